package menu

import (
	"outbound/core/base/input"
	"outbound/core/content/chapters"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/puzzle"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// puzzleSet is one chapter's boards, or its simulations.
type puzzleSet struct {
	chapter *chapters.Chapter
	stages  []campaign.Stage
	open    []bool // for each stage
	columns int
}

// Repairs offers the puzzles that have been reached, a set a row. The first page has the boards
// and the editors, and the second the simulations.
type Repairs struct {
	host  scene.Host
	route campaign.Route
	sets  []puzzleSet // the editors' row has an empty one
	pages pages
	read  progress.Mark // the progress that the sets show
}

// How many tiles fill a row of each sort.
const boardTiles, ownTiles, simulationTiles = 8, 3, 6

// The places of the editors' tiles, which count down so as not to depend on how many boards there are.
var (
	BoardEditorTile = scene.Place{Screen: scene.Repairs, At: -1}
	LegEditorTile   = scene.Place{Screen: scene.Repairs, At: -2}
)

// NewRepairs opens with the focus on the nth tile or an editor's. Until a board is reached, it is on an editor.
func NewRepairs(host scene.Host, route campaign.Route, focus int) *Repairs {
	s := &Repairs{host: host, route: route}
	var simulations []puzzleSet
	for _, chapter := range chapters.All() {
		boards, skies := puzzleSet{chapter: chapter, columns: boardTiles}, puzzleSet{chapter: chapter, columns: simulationTiles}
		for place := range chapter.Boards {
			boards.stages = append(boards.stages, campaign.BoardStage(chapter, place))
		}
		for place := range chapter.Simulations {
			skies.stages = append(skies.stages, campaign.SimulationStage(chapter, place))
		}
		if boards.stages != nil {
			s.sets = append(s.sets, boards)
		}
		simulations = append(simulations, skies)
	}
	firstEditor := len(s.sets) * boardTiles
	switch {
	case focus < 0:
		focus = firstEditor - 1 - focus
	case !s.isOpen(s.sets[0].stages[0]):
		focus = firstEditor
	}
	s.sets = append(append(s.sets, puzzleSet{}), simulations...)
	s.readProgress()
	s.pages = newPages(len(s.sets), boardTiles, focus)
	return s
}

// readProgress notes which puzzles are open. In a save of many voyages, that is too slow to ask in every frame.
func (s *Repairs) readProgress() {
	s.read = s.host.Progress().Mark()
	for n := range s.sets {
		set := &s.sets[n]
		set.open = nil
		for _, stage := range set.stages {
			set.open = append(set.open, s.isOpen(stage))
		}
	}
}

func (s *Repairs) isOpen(stage campaign.Stage) bool {
	if stage.Board != nil {
		return s.route.BoardsOpen(s.host.Progress(), stage.Chapter)
	}
	return s.route.IsOpen(s.host.Progress(), stage.ID)
}

// Step offers the puzzles.
func (s *Repairs) Step(t scene.Tick) {
	if s.read != s.host.Progress().Mark() { // a save may be read late
		s.readProgress()
	}
	s.pages.step(t)
	tile := s.pages.tile(s.pages.row(0), 0)
	for place := range s.pages.shown() {
		set := s.sets[s.pages.row(place)]
		if set.stages == nil {
			s.offerOwn(t, place)
			tile += ownTiles
		}
		for n, stage := range set.stages {
			if t.Controls.Button(ui.Button{Rect: tilePlace(t.Screen, place, n, set.columns), Label: stage.ID, Look: ui.Tile, InMenu: true, Disabled: !set.open[n]}) {
				s.host.Play(stage, scene.Place{Screen: scene.Repairs, At: tile})
			}
			tile++
		}
	}
	offerBack(t, s.host)
}

// offerOwn fills the editors' row.
func (s *Repairs) offerOwn(t scene.Tick, place int) {
	if t.Controls.Button(ui.Button{Rect: tilePlace(t.Screen, place, 0, ownTiles), Label: t.Printer.Say(text.Editor), Look: ui.Tile, InMenu: true}) {
		s.host.Go(scene.Editor.Place())
	}
	if t.Controls.Button(ui.Button{Rect: tilePlace(t.Screen, place, 1, ownTiles), Label: t.Printer.Say(text.LegEditor), Look: ui.Tile, InMenu: true}) {
		s.host.Go(scene.LegEditor.Place())
	}
	t.Controls.Button(ui.Button{Rect: tilePlace(t.Screen, place, 2, ownTiles), Label: t.Printer.Say(text.Paste), Shortcut: input.Paste, Look: ui.Tile, InMenu: true})
}

// Draw shows which puzzles have been solved.
func (s *Repairs) Draw(v scene.View) {
	v.Sky(art.Sky{Drift: gfx.Pt(-v.Clock, 0), Roll: 3, Band: 0.7})
	v.Banner(text.Subtitle, text.RepairMenu, text.RepairHelp, 800)
	s.pages.draw(v)
	for place := range s.pages.shown() {
		if set := s.sets[s.pages.row(place)]; set.stages != nil {
			s.drawSet(v, place, set)
			continue
		}
		footer := drawTile(v, tilePlace(v.Screen, place, 0, ownTiles), v.Printer.Say(text.MyBoards), v.Printer.Say(text.Editor))
		v.Canvas.Text(v.Printer.Say(text.EditorPitch), footer.At(0, 0.5), ui.Caption())
		footer = drawTile(v, tilePlace(v.Screen, place, 1, ownTiles), v.Printer.Say(text.MyLegs), v.Printer.Say(text.LegEditor))
		v.Canvas.Text(v.Printer.Say(text.LegEditorPitch), footer.At(0, 0.5), ui.Caption())
		footer = drawTile(v, tilePlace(v.Screen, place, 2, ownTiles), v.Printer.Say(text.FromOthers), v.Printer.Say(text.Paste))
		v.Canvas.Text(v.Printer.Say(text.PastePitch), footer.At(0, 0.5), ui.Caption())
		v.Gallery.Part(art.Part{Kind: puzzle.Drone, Centre: rowEmblem(v.Screen, place), Size: 60, Clock: v.Clock})
		drawRowName(v, place, v.Printer.Say(text.MakeAndShare), v.Printer.Say(text.Editors))
	}
}

func (s *Repairs) drawSet(v scene.View, place int, set puzzleSet) {
	kind, heading := campaign.Kind(set.chapter.Site), text.RepairSet
	if set.stages[0].Simulation != nil {
		heading = text.SimulatorLine
	}
	drawRowHeading(v, place, kind, v.Printer.Name(kind), v.Printer.Say(heading, v.Printer.Count(set.chapter.Number)))
	for n, stage := range set.stages {
		name := v.Printer.Say(stage.Name)
		if !set.open[n] {
			v.Canvas.Opacity = lockedOpacity
			name = locked
		}
		footer := drawTile(v, tilePlace(v.Screen, place, n, set.columns), v.Printer.Say(puzzleRole(stage)), name)
		switch record := s.host.Progress().Of(stage.ID); {
		case !record.Cleared():
		case stage.Simulation != nil:
			drawScore(v, footer, record.Best)
		default:
			ui.Judgement(v.Canvas, stage.Verdict(v.Printer, s.host.Progress()), footer.At(0, 0.5), ui.Caption(), true)
		}
		v.Canvas.Opacity = 1
	}
}

func puzzleRole(stage campaign.Stage) text.Phrase {
	switch {
	case stage.FitsModules():
		return text.ModuleBoard
	case stage.Optional:
		return text.Optional
	}
	return text.OnPath
}
