package game

import (
	"outbound/core/content/chapters"
	"outbound/core/content/legs"
	simulations "outbound/core/content/simulator"
	"outbound/core/content/text"
	"outbound/core/flight/legfile"
	"outbound/core/flight/rating"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/editor"
	"outbound/core/puzzle"
	"outbound/core/screen/drafting"
	"outbound/core/screen/flight"
	"outbound/core/screen/menu"
	"outbound/core/screen/scene"
	"outbound/core/screen/simulator"
)

// userLegID is the stage name of every leg that is not the game's own.
const userLegID = "leg"

// userLeg plays a leg that is not the game's own. Its par is the rating's, and never the one that its text claims.
func (o *order) userLeg(file legfile.Leg, rated *rating.Rating, heading, leadsTo text.Phrase, edit, onward func()) visit {
	ledger := o.unscoredLedger()
	file.Claims = legfile.Claims{}
	file.Name = legfile.Words(text.LegName(file.Name))
	stage := campaign.Stage{ID: userLegID, Chapter: chapters.Beyond(), Heading: heading, Name: text.Phrase(file.Name), Homemade: true, LeadsTo: leadsTo}
	stage.Chapter.Sky = chapters.HomeSky
	v := visit{role: playing, music: stage.Chapter.Music, exitLabel: text.LegEditor, exit: edit, par: pendingPar{rating: rated}}
	if file.Laws == nil {
		stage.Leg = legs.FromText(userLegID, &file)
		v.par.attempt = attempt.NewFlight(stage, ledger)
		v.scene = flight.New(v.par.attempt, onward)
	} else {
		stage.Simulation = simulations.FromText(userLegID, &file)
		simulation := attempt.NewSimulation(stage, ledger)
		v.par.attempt = simulation.Flight
		v.scene = simulator.New(simulator.Setup{Attempt: simulation, Onward: onward, LeaveLabel: text.LegEditor, Leave: edit})
	}
	v.par.attempt.Unrate()
	return v
}

// droppedLeg plays a leg from a file, and offers it to the editor.
func (o *order) droppedLeg(leg *legfile.Leg) visit {
	edit := func() {
		o.game.screens.show(func() visit {
			s := o.drafting()
			s.Open(leg, "")
			return editorVisit(s)
		})
	}
	return o.userLeg(*leg, rating.New(leg), text.OpenedLeg, text.ToTitle, edit, o.goer(scene.Title.Place()))
}

func (o *order) drafting() *drafting.Scene {
	if o.legEditor == nil {
		o.legEditor = editor.NewLeg(&o.Progress().LegDraft)
	}
	var s *drafting.Scene
	back := func() { o.backToEditor(s) }
	test := func() {
		o.game.screens.show(func() visit { return o.userLeg(*s.Leg(), s.Rating(), text.TestFlight, text.ToEditor, back, back) })
	}
	s = drafting.New(drafting.Setup{
		Editor: o.legEditor, Shelf: o.game.LegShelf, Notify: o.Notify,
		Test:     test,
		EditLaws: func(board puzzle.Board) { o.game.screens.show(func() visit { return o.editLaws(s, board) }) },
		Back:     o.goer(menu.LegEditorTile),
	})
	return s
}

// editLaws opens a leg's board in the board editor, from which the way back hands it to the leg.
func (o *order) editLaws(leg *drafting.Scene, board puzzle.Board) visit {
	s := o.workshop()
	if !s.Open(board, "") {
		return editorVisit(leg)
	}
	s.OfLaws = true
	s.Back = func() {
		leg.SetLaws(s.Editor.Visible())
		o.backToEditor(leg)
	}
	return editorVisit(s)
}
