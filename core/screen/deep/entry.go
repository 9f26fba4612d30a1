package deep

import (
	"outbound/core/base/input"
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Entry is the screen on which a run is chosen.
type Entry struct {
	host    Host
	today   forecast
	league  progress.League // whose table is shown
	waiting expedition.Queue
}

// NewEntry opens it.
func NewEntry(host Host) *Entry {
	s := &Entry{host: host, league: progress.FirstTry}
	if len(host.Progress().Table(s.league)) == 0 {
		s.league = s.nextLeague()
	}
	return s
}

// nextLeague returns the next that has any runs, or else the one that is shown.
func (s *Entry) nextLeague() progress.League {
	for n := progress.League(1); n < progress.LeagueCount; n++ {
		if league := (s.league + n) % progress.LeagueCount; len(s.host.Progress().Table(league)) > 0 {
			return league
		}
	}
	return s.league
}

// area returns a rectangle of the design-sized middle of the screen.
func area(screen gfx.Rect, x, y, w, h float64) gfx.Rect {
	middle := scene.Middle(screen)
	return gfx.Box(middle.X+x, middle.Y+y, w, h)
}

const (
	tableHeading = 54
	tablePitch   = 36
)

func tablePlace(screen gfx.Rect) gfx.Rect {
	return area(screen, 856, 126, 400, tableHeading+progress.BestRuns*tablePitch+10)
}

func tableRow(screen gfx.Rect, n int) gfx.Rect {
	table := tablePlace(screen)
	return gfx.Box(table.X+8, table.Y+tableHeading+float64(n)*tablePitch, table.W-16, tablePitch-2)
}

// Step runs the menu and the table.
func (s *Entry) Step(t scene.Tick) {
	p := t.Printer
	s.today.follow(Today(t))
	place := area(t.Screen, ui.Margin, 124, 420, 40)
	item := func(label text.Phrase, note string) bool {
		button := ui.Button{Rect: place, Label: p.Say(label), Note: note, Look: ui.Listed, InMenu: true}
		place.Y += place.H + 4
		return t.Controls.Button(button)
	}
	run := s.host.Expedition()
	over := run != nil && run.Over()
	if run != nil && !over && item(text.ContinueRun, runNote(p, run)) {
		s.host.Go(stopOf(run))
	}
	if other := s.waiting.Next(s.host.Progress()); other != nil && item(text.OtherRun, runNote(p, other)) {
		expedition.TakeUpWaiting(s.host.Progress())
		s.host.Go(stopOf(other))
	}
	today := p.Join("#", SeedDigits(p, Today(t)))
	if s.host.Progress().HasFlown(Today(t)) {
		today = listed(p, today, p.Say(text.Flown))
	}
	if item(text.TodaysRun, today) {
		setOut(s.host, Today(t), t.Controls.Now)
	}
	if item(text.FreshRun, "") {
		setOut(s.host, freshSeed(s.host.Progress(), t.Controls.Now), t.Controls.Now)
	}
	if item(text.ChooseSeed, "") {
		s.host.Go(scene.Place{Screen: scene.DeepSeed, At: s.host.Progress().DeepSeed})
	}
	if item(text.Hangar, "") {
		s.host.Cover(&hangar{s.host})
	}
	if over && item(text.LastRun, lightYears(p, run.Distance)) {
		s.host.Go(stopOf(run))
	}
	for n, best := range s.host.Progress().Table(s.league) {
		if t.Controls.Button(ui.Button{Rect: tableRow(t.Screen, n), Label: SeedDigits(p, best.Seed), Look: ui.Bare, InMenu: true}) {
			setOut(s.host, best.Seed, t.Controls.Now)
		}
	}
	table := tablePlace(t.Screen)
	turn := ui.Button{Rect: gfx.Box(table.Right()-198, table.Y+12, 190, 32), Label: p.Say(text.Leagues[s.nextLeague()]), Keys: input.Retry}
	if s.nextLeague() != s.league && t.Controls.Button(turn) {
		s.league = s.nextLeague()
	}
	offerBack(t, s.host, scene.Title)
}

func runNote(p *text.Printer, run *expedition.Run) string {
	return p.Join("#", SeedDigits(p, run.Seed), " · ", lightYears(p, run.Distance))
}

// Draw shows the galaxy left behind, what lies ahead, and the best runs.
func (s *Entry) Draw(v scene.View) {
	drawBackdrop(v, text.DeepHelp)
	s.today.draw(v, 390, text.TodaysTerms)
	drawCareer(v, &s.host.Progress().Career, area(v.Screen, 456, 462, 388, 88))
	s.drawTable(v)
	console := scene.Console(v.Screen)
	ui.Plate(v.Canvas, console)
	for sort := range deepspace.SortCount {
		at := console.At(float64(sort)/4, 0.5).Add(gfx.Pt(52, 0))
		drawSort(v, sort, at, 27)
		v.Canvas.Text(v.Printer.Say(text.Sorts[sort]), at.Add(gfx.Pt(48, -13)), ui.Figure())
		v.Canvas.Text(v.Printer.Say(text.SortHelps[sort]), at.Add(gfx.Pt(48, 15)), ui.Caption().In(ui.Ink.Alpha(0.8)))
	}
}

func (s *Entry) drawTable(v scene.View) {
	p, plate := v.Printer, tablePlace(v.Screen)
	ui.Plate(v.Canvas, plate)
	table := s.host.Progress().Table(s.league)
	v.Canvas.Text(p.Say(text.Leagues[s.league]), plate.At(0, 0).Add(gfx.Pt(20, 28)), ui.Body())
	if len(table) > 0 {
		help := text.BestRunsHelp
		if s.league < progress.FirstTry {
			help = text.SeasonHelp
		}
		v.Canvas.Text(p.Say(help), plate.At(1, 1).Add(gfx.Pt(-8, 16)), ui.Caption().Aligned(gfx.Right))
	}
	for n := range progress.BestRuns {
		row := tableRow(v.Screen, n)
		left := row.At(0, 0.5)
		v.Canvas.Text(p.Count(n+1), left.Add(gfx.Pt(28, 0)), ui.Caption().Aligned(gfx.Right))
		if n >= len(table) {
			v.Canvas.Rect(gfx.Box(left.X+44, left.Y, row.W-56, 1), ui.Faint.Alpha(0.5))
			continue
		}
		best, colour := table[n], ui.Accent
		if n == 0 {
			colour = ui.Prize
		}
		v.Canvas.Rect(gfx.Box(left.X+44, row.Bottom()-5, (row.W-56)*float64(best.Distance)/float64(table[0].Distance), 2), colour.Alpha(0.6))
		v.Canvas.Text(p.Join("#", SeedDigits(p, best.Seed)), left.Add(gfx.Pt(44, -2)), ui.Body().In(ui.Ink.Alpha(0.8)))
		v.Canvas.Text(p.Say(text.StopCount, p.Count(best.Stops)), left.Add(gfx.Pt(132, -2)), ui.Caption())
		ui.Medal(v.Canvas, left.Add(gfx.Pt(240, -2)), 6, best.Medal)
		v.Canvas.Text(lightYears(p, best.Distance), left.Add(gfx.Pt(row.W-12, -2)), ui.Body().Aligned(gfx.Right))
	}
}
