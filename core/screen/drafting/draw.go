package drafting

import (
	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/content/chapters"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/screen/chart"
	"outbound/core/screen/desk"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// paths are the flights that the chart shows while the solver is still at work.
type paths struct {
	sky     *orbit.Sky
	preview chart.Preview // of the opening aim, as the pilot will see it
	whole   orbit.Track   // the same to its end
	ends    [2]orbit.Track
	hasEnds bool // of the dial whose page is open
}

func (p *paths) setSky(leg *orbit.Leg) {
	p.sky = orbit.NewSky(leg)
	plan := orbit.Plan{Aim: leg.Opening}
	p.preview.Predict(p.sky, plan, leg.IgnitionStep(leg.Opening))
	p.whole.Fly(p.sky, plan)
}

func (p *paths) spread(dial int, isDial bool) {
	p.hasEnds = isDial
	if !isDial {
		return
	}
	for end := range p.ends {
		aim := p.sky.Opening
		aim[dial] = end * (p.sky.Dials[dial].Count - 1)
		p.ends[end].Fly(p.sky, orbit.Plan{Aim: aim})
	}
}

// Draw draws the screen.
func (s *Scene) Draw(v scene.View) {
	if s.picker != nil {
		s.picker.Draw(v)
		return
	}
	leg := &s.shown.Leg
	area := chartArea(v.Screen)
	c := chart.Chart{View: v, Leg: leg, World: s.camera.Shot(v.Blend).On(area.Centre()), Now: s.chartTime()}
	c.DrawStars(chapters.HomeSky) // as in its test flight
	c.DrawBodies()
	c.DrawTarget(nil)
	c.DrawSurveys(nil)
	s.drawPaths(&c)
	s.drawSubject(&c)
	c.DrawBerthed(leg.Opening)

	v.Shade()
	s.desk.DrawHeading(v, text.LegName(s.shown.Name), &s.name)
	if v.Prompts.InHand != ui.Mouse {
		v.Canvas.Text(v.Printer.Say(text.PagesHelp, v.Prompts.Prompt(input.Earlier), v.Prompts.Prompt(input.Later)), gfx.Pt(ui.Margin, listTop-10), ui.Caption())
	}
	s.drawPanel(v)
	s.drawHelp(v)
	s.drawLegend(v)
	s.drawFit(&c)
	desk.DrawAdvice(v, s.advice(v))
	ui.Plate(v.Canvas, scene.Console(v.Screen))
	s.drawVerdict(v)
	c.LabelGoals(nil, area)
	c.LabelBodies(area)
}

func (s *Scene) drawPaths(c *chart.Chart) {
	if s.paths.hasEnds {
		for end := range s.paths.ends {
			c.DrawAlternative(&s.paths.ends[end], 0)
		}
	} else {
		c.DrawAlternative(&s.paths.whole, float64(s.paths.preview.Step))
	}
	if par := s.solver.par; par != nil {
		s.drawPar(*c, par)
	}
	c.DrawPreview(&s.paths.preview)
}

// drawPar shows the cheapest flight that arrives, and where the target is by then.
func (s *Scene) drawPar(c chart.Chart, par *orbit.Track) {
	c.Leg = par.Sky.Leg
	c.Now = float64(par.Step)
	c.Canvas.Opacity = 0.7
	c.DrawWake(par, ui.Good)
	if !c.Leg.Holds() {
		c.Canvas.Ring(c.BodyAt(c.Leg.Target, c.Now), c.Leg.CaptureRadius*c.World.Scale, 1, ui.Good.Alpha(0.5))
	}
	c.Canvas.Opacity = 1
	ui.Mark(c.Canvas, c.World.At(par.Pos).Add(gfx.Pt(0, -12)), 5, true)
}

// drawSubject points out what the page is about.
func (s *Scene) drawSubject(c *chart.Chart) {
	circle := func(centre exact.Vec, radius float64) {
		c.Canvas.DashedRing(c.World.At(centre), radius*c.World.Scale, 1, 72, 0, ui.Ink.Alpha(0.55))
	}
	leg := c.Leg
	switch s.page {
	case berthPage:
		circle(s.middleOf(leg.Berth), leg.Berth.Radius)
	case flightPage:
		circle(exact.Vec{}, leg.Bounds)
	case chartPage:
		circle(leg.ViewCentre, leg.ViewRadius)
	}
	if s.drag.over && s.drag.page <= s.lastPage() && c.Prompts.InHand == ui.Mouse {
		c.Canvas.Ring(c.World.At(leg.RailAt(*railOn(s.shown, s.drag.page), c.Now).Pos), 22, 2, ui.Accent.Solid())
	}
	if body, ok := s.page.body(); ok {
		drawBrackets(c.Canvas, c.BodyAt(body, c.Now), leg.Bodies[body].Radius*c.World.Scale+8)
	}
}

func drawBrackets(c *gfx.Canvas, centre gfx.Point, half float64) {
	const arm = 6
	for _, side := range [4]gfx.Point{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}} {
		corner := centre.Add(side.Scale(half))
		c.Line(corner, corner.Add(gfx.Pt(-side.X*arm, 0)), 1.5, ui.Ink.Solid())
		c.Line(corner, corner.Add(gfx.Pt(0, -side.Y*arm)), 1.5, ui.Ink.Solid())
	}
}

func (s *Scene) drawPanel(v scene.View) {
	panel := panelPlace(v.Screen, len(s.lines))
	below := linePlace(v.Screen, len(s.lines))
	prose := s.prose(v)
	if prose != "" {
		panel.H += v.Canvas.ParagraphHeight(prose, below.W, ui.Body()) + panelInset
	}
	ui.Plate(v.Canvas, panel)
	title := gfx.Pt(below.X, panel.Y+panelTitle/2)
	v.Canvas.Text(s.pageName(v.Printer, s.page), title, ui.Figure())
	v.Canvas.Text(s.summary(v.Printer), gfx.Pt(below.Right(), title.Y), ui.Caption().Aligned(gfx.Right))
	s.drawLines(v)
	v.Canvas.Paragraph(prose, gfx.Pt(below.X, below.Y+panelInset+2), below.W, ui.Body())
}

// summary is what a page's lines come to.
func (s *Scene) summary(p *text.Printer) string {
	leg := s.shown
	if n, ok := s.page.dial(); ok && leg.Dials[n].Turns() {
		return p.Say(text.FromTo, s.dialReading(p, n, leg.Dials[n].First), s.dialReading(p, n, leg.Dials[n].Last()))
	}
	if s.page == flightPage {
		return p.Say(text.StepCount, p.Count(leg.Steps))
	}
	return ""
}

// prose stands under a page's lines.
func (s *Scene) prose(v scene.View) string {
	switch {
	case s.briefing.Active:
		return v.Printer.Join(s.briefing.Text, "_")
	case s.page == targetPage:
		return v.Printer.Say(text.GoalIdeas)
	case s.page == sharePage:
		return v.Printer.Say(text.Phrase(s.shown.Briefing))
	case s.page == lawsPage && s.shown.Laws != nil:
		return v.Printer.Say(text.LawsAre, v.Printer.Count(s.shown.Laws.Width), v.Printer.Count(s.shown.Laws.Height))
	}
	return ""
}

func (s *Scene) drawHelp(v scene.View) {
	switch {
	case s.name.Active:
		v.Advise(v.Printer.Say(s.name.Help()), true)
		return
	case s.briefing.Active:
		v.Advise(v.Printer.Say(s.briefing.Help()), true)
		return
	case s.onCommands:
		return
	}
	v.Advise(v.Printer.Say(s.lines[s.focus].Help), false)
	if v.Prompts.InHand != ui.Mouse {
		key := v.Prompts.Prompt
		keys := v.Printer.Say(text.DraftingHelp, key(input.Up), key(input.Down), key(input.Left), key(input.Right), key(input.Coarse))
		v.Canvas.Text(keys, gfx.Pt(v.Screen.W-ui.Margin, scene.Help(v.Screen).Y), ui.Caption().Aligned(gfx.Right))
	}
}
