package menu

import (
	"outbound/core/base/input"
	"outbound/core/content/chapters"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/puzzle"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// boardSet is one chapter's boards.
type boardSet struct {
	chapter *chapters.Chapter
	stages  []campaign.Stage
	open    bool
}

// Repairs offers the boards that have been reached, a set a row, and in the last row the editors.
type Repairs struct {
	host  scene.Host
	route campaign.Route
	sets  []boardSet
	pages pages
}

// The places of the editors' tiles, which count down so as not to depend on how many boards there are.
var (
	BoardEditorTile = scene.Place{Screen: scene.Repairs, At: -1}
	LegEditorTile   = scene.Place{Screen: scene.Repairs, At: -2}
)

// NewRepairs opens with the focus on the nth board or an editor's tile. Until a board is reached, it is on an editor.
func NewRepairs(host scene.Host, route campaign.Route, focus int) *Repairs {
	s := &Repairs{host: host, route: route}
	for _, chapter := range chapters.All() {
		set := boardSet{chapter: chapter}
		for place := range chapter.Boards {
			set.stages = append(set.stages, campaign.BoardStage(chapter, place))
		}
		if set.stages != nil {
			s.sets = append(s.sets, set)
		}
	}
	s.unlock()
	columns := len(s.sets[0].stages)
	switch {
	case focus < 0:
		focus = len(s.sets)*columns - 1 - focus
	case !s.sets[0].open:
		focus = len(s.sets) * columns
	}
	s.pages = newPages(len(s.sets)+1, columns, focus)
	return s
}

// unlock follows the progress, which grows under this screen when a save is read late.
func (s *Repairs) unlock() {
	for n := range s.sets {
		s.sets[n].open = s.route.BoardsOpen(s.host.Progress(), s.sets[n].chapter)
	}
}

// Step offers the boards.
func (s *Repairs) Step(t scene.Tick) {
	s.unlock()
	s.pages.step(t)
	for place := range s.pages.shown() {
		row := s.pages.row(place)
		if row < len(s.sets) {
			s.offerSet(t, place, row)
		} else {
			s.offerOwn(t, place)
		}
	}
	offerBack(t, s.host)
}

// ownTiles is how many the last row has.
const ownTiles = 3

// offerOwn fills the last row.
func (s *Repairs) offerOwn(t scene.Tick, place int) {
	if t.Controls.Button(ui.Button{Rect: tilePlace(t.Screen, place, 0, ownTiles), Label: t.Printer.Say(text.Editor), Look: ui.Tile, InMenu: true}) {
		s.host.Go(scene.Editor.Place())
	}
	if t.Controls.Button(ui.Button{Rect: tilePlace(t.Screen, place, 1, ownTiles), Label: t.Printer.Say(text.LegEditor), Look: ui.Tile, InMenu: true}) {
		s.host.Go(scene.LegEditor.Place())
	}
	t.Controls.Button(ui.Button{Rect: tilePlace(t.Screen, place, 2, ownTiles), Label: t.Printer.Say(text.Paste), Shortcut: input.Paste, Look: ui.Tile, InMenu: true})
}

func (s *Repairs) offerSet(t scene.Tick, place, row int) {
	set := s.sets[row]
	for n, stage := range set.stages {
		if t.Controls.Button(ui.Button{Rect: tilePlace(t.Screen, place, n, s.pages.columns), Label: stage.ID, Look: ui.Tile, InMenu: true, Disabled: !set.open}) {
			s.host.Play(stage, scene.Place{Screen: scene.Repairs, At: s.pages.tile(row, n)})
		}
	}
}

// Draw shows which boards have been repaired.
func (s *Repairs) Draw(v scene.View) {
	v.Sky(art.Sky{Drift: gfx.Pt(-v.Clock, 0), Roll: 3, Band: 0.7})
	v.Banner(text.Subtitle, text.RepairMenu, text.RepairHelp, 800)
	s.pages.draw(v)
	for place := range s.pages.shown() {
		row := s.pages.row(place)
		if row < len(s.sets) {
			s.drawSet(v, place, s.sets[row])
			continue
		}
		footer := drawTile(v, tilePlace(v.Screen, place, 0, ownTiles), v.Printer.Say(text.MyBoards), v.Printer.Say(text.Editor))
		v.Canvas.Text(v.Printer.Say(text.EditorPitch), footer.At(0, 0.5), ui.Caption())
		footer = drawTile(v, tilePlace(v.Screen, place, 1, ownTiles), v.Printer.Say(text.MyLegs), v.Printer.Say(text.LegEditor))
		v.Canvas.Text(v.Printer.Say(text.LegEditorPitch), footer.At(0, 0.5), ui.Caption())
		footer = drawTile(v, tilePlace(v.Screen, place, 2, ownTiles), v.Printer.Say(text.FromOthers), v.Printer.Say(text.Paste))
		v.Canvas.Text(v.Printer.Say(text.PastePitch), footer.At(0, 0.5), ui.Caption())
		v.Gallery.Part(art.Part{Kind: puzzle.Drone, Centre: tileRow(v.Screen, place).At(0, 0.5).Add(gfx.Pt(30, 0)), Size: 60, Clock: v.Clock})
	}
}

func (s *Repairs) drawSet(v scene.View, place int, set boardSet) {
	kind := campaign.Kind(set.chapter.Site)
	drawRowHeading(v, place, kind, v.Printer.Name(kind), v.Printer.Say(text.RepairSet, v.Printer.Count(set.chapter.Number)))
	for n, stage := range set.stages {
		name := v.Printer.Say(stage.Name)
		if !set.open {
			v.Canvas.Opacity = lockedOpacity
			name = locked
		}
		footer := drawTile(v, tilePlace(v.Screen, place, n, s.pages.columns), v.Printer.Say(boardRole(stage)), name)
		if s.host.Progress().Of(stage.ID).Cleared() {
			ui.Judgement(v.Canvas, stage.Verdict(v.Printer, s.host.Progress()), footer.At(0, 0.5), ui.Caption(), true)
		}
		v.Canvas.Opacity = 1
	}
}

func boardRole(stage campaign.Stage) text.Phrase {
	switch {
	case stage.FitsModules():
		return text.ModuleBoard
	case stage.Place < chapters.PathBoards:
		return text.OnPath
	}
	return text.Optional
}
