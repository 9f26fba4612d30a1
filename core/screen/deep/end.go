package deep

import (
	"math"

	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// The end unfolds in this order, in ticks.
const (
	pullBackTicks = 100 // the buttons wait for it too, so that a last press in the stage does not skip the log
	lineTicks     = 24
)

// logIndent leaves room for a stop's number before a line of the log.
const logIndent = 28

// End is the screen that closes a run: its route, its log and its score.
type End struct {
	host       Host
	run        *expedition.Run
	route      []waypoint
	missedName text.Phrase
	missed     *deepspace.Destination
	ticks      int
	log, trail []logLine
	onTrail    bool          // that is shown in place of the log
	language   text.Language // of the log
}

// NewEnd starts on the run's last stop.
func NewEnd(host Host, run *expedition.Run) *End {
	s := &End{host: host, run: run, route: waypoints(run), missed: lastMissed(run)}
	if s.missed != nil {
		s.missedName = run.NameOf(*s.missed)
	}
	return s
}

// Shared returns the result line.
func (s *End) Shared() (name text.Phrase, data []byte) {
	return text.ResultLine, []byte(s.run.Shared(&text.Printer{Language: s.language}))
}

func (s *End) rank() int { return s.host.Progress().Rank(s.run.Score()) }

// Step draws back, lets the log in line by line, and offers the ways on.
func (s *End) Step(t scene.Tick) {
	if s.log == nil || s.language != t.Printer.Language {
		s.language = t.Printer.Language
		s.log = composeLog(&text.Printer{Language: s.language}, s.run, s.route)
		s.trail = composeTrail(&text.Printer{Language: s.language}, s.run.Seed, s.route)
	}
	s.ticks++
	since := s.ticks - pullBackTicks
	switch {
	case since == 0 && (s.rank() == 0 || s.run.Score().Medal > progress.NoMedal):
		t.Controls.Play(sound.Medal)
	case since == 0:
		t.Controls.Play(sound.Radio)
	case since > 0 && since%lineTicks == 0 && since/lineTicks < len(s.log):
		t.Controls.Play(sound.Type)
	}
	if since >= 0 {
		s.offerWaysOn(t)
		s.offerOtherPage(t)
	}
}

func logPlace(screen gfx.Rect) gfx.Rect { return area(screen, ui.Margin, 368, 862, 218) }

// offerOtherPage turns between the log and the trail. The first line of each leaves room for the button.
func (s *End) offerOtherPage(t scene.Tick) {
	const width = 270
	plate, label := logPlace(t.Screen), s.trail[0].words
	if s.onTrail {
		label = t.Printer.Say(text.RunOver)
	}
	if t.Controls.Button(ui.Button{Rect: gfx.Box(plate.Right()-width-6, plate.Y+6, width, 27), Label: label, Keys: input.Survey}) {
		s.onTrail = !s.onTrail
	}
}

func (s *End) offerWaysOn(t scene.Tick) {
	button := func(n int, label text.Phrase) ui.Button {
		return ui.Button{Rect: scene.Action(t.Screen, n), Label: t.Printer.Say(label), InMenu: true}
	}
	if t.Controls.Button(button(0, text.FreshRun)) {
		setOut(s.host, freshSeed(s.host.Progress(), t.Controls.Now), t.Controls.Now)
	}
	if t.Controls.Button(button(1, text.FlyAgain)) {
		setOut(s.host, s.run.Seed, t.Controls.Now)
	}
	watch := button(2, text.WatchRun)
	watch.Disabled = len(s.run.Takes) == 0
	if t.Controls.Button(watch) {
		s.host.Watch(s.run.Takes, stopOf(s.run))
	}
	share := button(3, text.CopyResult)
	share.Shortcut = input.Copy
	t.Controls.Button(share)
	offerBack(t, s.host, scene.DeepSpace)
}

// Draw shows the whole route, and under it the log and the score.
func (s *End) Draw(v scene.View) {
	now := float64(s.ticks) + v.Blend
	c := chart{View: v, run: s.run, route: s.route, level: float64(s.run.Stop), spread: gfx.Ramp(now, 10, pullBackTicks)}
	if v.Calm {
		c.spread = 1
	}
	c.draw()
	probe := c.place(s.run.Stop).Add(gfx.Pt(c.radius(s.run.Stop)+24, -8))
	if s.missed != nil {
		s.drawMissed(&c, probe)
	}
	c.drawWake(probe)
	v.Gallery.Probe(art.Craft{At: probe, Size: 18, Heading: -0.5})
	v.Canvas.Avoid(probe, 16)
	v.Banner(text.Same(v.Printer.Say(text.RunLine, SeedDigits(v.Printer, s.run.Seed))), text.RunOver, text.Phrase{}, 0)

	shown := gfx.Ramp(now, pullBackTicks-30, pullBackTicks)
	v.Canvas.Opacity = shown
	s.drawPage(v, now)
	v.Canvas.Opacity = shown
	s.drawScore(v)
	s.drawBuild(v)
	ui.Plate(v.Canvas, scene.Console(v.Screen))
	left := scene.Column(v.Screen, 0)
	v.Canvas.Text(expedition.Line(v.Printer, s.run.Score()), left, ui.Body())
	v.Canvas.Text(v.Printer.Say(text.ResultHelp), left.Add(gfx.Pt(0, 26)), ui.Caption())
	v.Canvas.Text(v.Printer.Say(text.SeasonIs), left.Add(gfx.Pt(0, 47)), ui.Caption())
	c.label()
}

// drawPage shows the trail, or as much of the log as has come in. A line that tells of a stop has its number.
func (s *End) drawPage(v scene.View, now float64) {
	plate, lines := logPlace(v.Screen), s.log
	if s.onTrail {
		lines = s.trail
	}
	ui.Plate(v.Canvas, plate)
	at := plate.At(0, 0).Add(gfx.Pt(18, 22))
	for n, line := range lines {
		if !s.onTrail {
			v.Canvas.Opacity = gfx.Ramp(now-pullBackTicks-float64(n*lineTicks), 0, lineTicks)
		}
		if line.stop > 0 {
			v.Canvas.Text(v.Printer.Padded(line.stop, 2), at, ui.Caption().In(ui.Accent.Alpha(0.7)))
		}
		v.Canvas.Text(line.words, at.Add(gfx.Pt(logIndent, 0)), ui.Body().In(line.colour.Solid()))
		at.Y += min(28, 177/float64(len(lines)-1))
	}
}

// drawBuild shows the parts that the run ended with, beside the career that they have added to.
func (s *End) drawBuild(v scene.View) {
	career, plate := &s.host.Progress().Career, area(v.Screen, 720, 14, 388, 88)
	if rank, _ := career.Rank(); rank > s.run.Rank {
		drawPromotion(v, s.run.Rank, rank, plate)
		s.drawNewOrder(v, rank)
	} else {
		drawCareer(v, career, plate)
	}
	at := area(v.Screen, 690, 38, 0, 0).Centre()
	for part := deepspace.PartCount - 1; part >= 0; part-- {
		if s.run.Modules.Has(part) {
			at.X -= 20
			drawPart(v, part, at.Add(gfx.Pt(0, 8)), 38)
			v.Canvas.Text(partName(v.Printer, part), at.Add(gfx.Pt(0, 42)), ui.Caption().In(partColour(part)).Aligned(gfx.Centre))
			at.X -= 60
		}
	}
}

// drawNewOrder shows the sealed order that a promotion has opened, if it has.
func (s *End) drawNewOrder(v scene.View, rank progress.Rank) {
	if rank < progress.Pathfinder {
		return
	}
	plate := area(v.Screen, ui.Margin, 330, gfx.DesignWidth-2*ui.Margin, 32)
	ui.Plate(v.Canvas, plate)
	drawOrder(v, rank, plate.At(0, 0.5).Add(gfx.Pt(18, 0)))
}

// drawMissed shows the destination that the run did not reach.
func (s *End) drawMissed(c *chart, probe gfx.Point) {
	at := gfx.Pt(probe.X+60, c.overview(0, s.missed.Lane).Y)
	c.Canvas.Opacity = 0.6 * gfx.Ramp(c.spread, 0.8, 1)
	drawUnlitWay(c.Canvas, probe, at.Add(gfx.Pt(-16, 0)), 1)
	drawPicture(c.View, *s.missed, s.run.LastLeg(), at, 14)
	c.Canvas.Text(c.Printer.Say(s.missedName), at.Add(gfx.Pt(0, -math.Copysign(28, aside(s.missed.Lane)))), ui.Caption().In(ui.Ink.Solid()).Aligned(gfx.Centre))
	c.Canvas.Opacity = 1
}

// drawScore gives the light years and their medal, and stands the run among the ten best as bars.
func (s *End) drawScore(v scene.View) {
	p, plate := v.Printer, area(v.Screen, 896, 368, 360, 218)
	ui.Plate(v.Canvas, plate)
	inside := plate.Inset(22)
	rank, league := s.rank(), s.run.Score().League
	verdict, colour := p.Say(text.RunRank, p.Count(rank+1), p.Say(text.Leagues[league])), ui.Ink
	switch {
	case rank == 0 && league.FirstTries():
		verdict, colour = p.Say(text.NewRecord), ui.Prize
	case rank < 0:
		verdict = p.Say(text.RunUnrated)
	}
	v.Canvas.Text(lightYears(p, s.run.Distance), inside.At(0, 0).Add(gfx.Pt(0, 14)), gfx.Style{Size: 40, Colour: colour.Solid()})
	v.Canvas.Text(verdict, inside.At(0, 0).Add(gfx.Pt(0, 114)), ui.Body().In(colour.Solid()))
	goal := goalBar{goals: s.run.Goals, distance: s.run.Distance}
	goal.draw(v, gfx.Box(inside.X, inside.Y+75, inside.W-8, 6))
	goal.drawStanding(v, inside.At(0, 0).Add(gfx.Pt(0, 52)), true)
	if medal := s.run.Score().Medal; medal > progress.NoMedal {
		ui.Medal(v.Canvas, inside.At(1, 0).Add(gfx.Pt(-34, 14)), 11, medal)
		v.Canvas.Text(goal.toGo(p), inside.At(1, 0).Add(gfx.Pt(0, 52)), ui.Caption().Aligned(gfx.Right))
	}
	var best [progress.BestRuns]progress.RunScore
	copy(best[:], s.host.Progress().Table(league))
	if rank != 0 && best[0].Distance > 0 {
		v.Canvas.Text(p.Say(text.BestIs, lightYears(p, best[0].Distance)), inside.At(1, 0).Add(gfx.Pt(0, 114)), ui.Caption().Aligned(gfx.Right))
	}
	pitch := (inside.W + 6) / progress.BestRuns
	for n := range best {
		height := 2 + 40*float64(best[n].Distance)/float64(max(best[0].Distance, 1))
		shade := ui.Faint
		if n == rank {
			shade = colour
		}
		v.Canvas.Gradient(gfx.Box(inside.X+pitch*float64(n), inside.Bottom()-height, pitch-6, height), shade.Solid(), shade.Alpha(0.5))
	}
}
