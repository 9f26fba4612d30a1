package flight

import (
	"slices"

	"outbound/core/content/legs"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/screen/chart"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const rowHeight = 23

// terms writes the column at the right, from the top down. It sets the probe against what
// the leg asks: live in flight, and afterwards as it stood at the crux.
type terms struct {
	*chart.Chart
	scene    *Scene
	place    gfx.Rect // of the next row
	flown    *chart.Flown
	live     bool // the flight is under way, or was given up
	judged   bool
	read     bool // the shape and the timing are written
	forecast bool // the speed is the one that the preview expects
}

// termsFoot returns how far down the terms reach, by writing them unseen.
func (s *Scene) termsFoot(c *chart.Chart) float64 {
	opacity, layout := c.Canvas.Opacity, c.Canvas.Layout
	c.Canvas.Opacity = 0
	foot := s.writeTerms(c, true)
	c.Canvas.Opacity, c.Canvas.Layout = opacity, layout
	return foot
}

func (s *Scene) drawTerms(c *chart.Chart, withProbe bool) {
	c.DrawTankAt(tankCorner(c.Screen), s.share(), s.phase == Arrived || s.phase == Lost)
	s.writeTerms(c, withProbe)
}

func (s *Scene) writeTerms(c *chart.Chart, withProbe bool) (foot float64) {
	t := terms{Chart: c, scene: s, place: termsPlace(c.Screen), flown: s.latest}
	t.live = s.phase == Flying || s.phase == Trimming && c.Leg.Holds() || s.latest != nil && s.attempt.GivenUp
	t.judged = s.latest != nil && !t.live && !s.underWay()
	t.forecast = withProbe && s.forecasts()

	t.heading()
	for n := range c.Leg.Surveys {
		t.survey(n)
	}
	if len(c.Leg.Surveys) > 0 {
		t.place.Y += gap
	}
	if withProbe {
		t.course()
	}
	t.read = withProbe && t.reading()
	if c.Leg.Holds() {
		t.hold()
	} else {
		t.capture()
	}
	t.routes()
	if s.phase == Planning && !s.lessons.has(aiming) { // in flight the console has it
		t.row(c.Printer.Say(text.TimeLimit), s.duration(c.Printer, float64(s.sky.Steps)))
	}
	if s.phase == Planning && c.Leg.HasSecondBurn() {
		t.row(c.Printer.Say(text.TotalBurn), c.Printer.Speed(c.Leg.Cost(s.aim)*c.Leg.Mps))
	}
	if s.phase == Planning && c.Stakes != nil && s.ranked(c.View) && s.Simulation == nil { // laws take that room
		t.row(c.Printer.Say(text.ThriftLabel), c.Printer.Say(text.ThriftAdds, c.Printer.Count(c.Stakes.ThriftBonus())))
	}
	if best := s.attempt.Best(); s.phase == Planning && c.Stakes == nil && s.attempt.EverCleared() && best.Medal < progress.Gold {
		t.row(c.Printer.Say(text.OwnBest, c.Printer.Say(text.Medals[best.Medal])), c.Printer.Speed(best.DeltaV))
	}
	if s.phase == Planning && c.Stakes == nil && s.attempt.ParKnown() && s.attempt.HasPar() {
		t.row(c.Printer.Say(text.GoldAt), c.Printer.Speed(s.attempt.Bar.Gold))
	}
	return t.place.Y
}

// shadeTerms dims the top right corner out to the screen's edges, so that the column can be read over a sun.
func shadeTerms(v scene.View, solidTo float64) {
	const fade, fadeDown = 110, 50
	left, right := termsPlace(v.Screen).X-gap, v.Screen.W
	dark := art.Void.Alpha(0.93)
	v.Canvas.Rect(gfx.Box(left, 0, right-left, solidTo), dark)
	var none gfx.Colour
	v.Canvas.Band([2]gfx.Point{{X: left}, {X: left, Y: solidTo}}, dark, [2]gfx.Point{{X: left - fade}, {X: left - fade, Y: solidTo + fadeDown}}, none)
	v.Canvas.Band([2]gfx.Point{{X: left, Y: solidTo}, {X: right, Y: solidTo}}, dark, [2]gfx.Point{{X: left - fade, Y: solidTo + fadeDown}, {X: right, Y: solidTo + fadeDown}}, none)
}

func (t *terms) left() gfx.Point  { return gfx.Pt(t.place.X, t.place.Y+9) }
func (t *terms) right() gfx.Point { return gfx.Pt(t.place.Right(), t.place.Y+9) }

func (t *terms) heading() {
	if t.scene.showsVerdict() && t.scene.phase == Planning {
		// The console gave the verdict, and now has the dials again.
		cleared := t.flown.Failure == orbit.NoFailure
		ui.Mark(t.Canvas, t.left().Add(gfx.Pt(6, 0)), 5.5, cleared)
		verdict := t.scene.verdict(t.Chart)
		if cleared {
			verdict = t.Printer.Say(text.LastArrived)
		}
		next := t.Canvas.Paragraph(verdict, t.left().Add(gfx.Pt(20, 0)), t.place.W-20, ui.Body().In(ui.Verdict(cleared)))
		t.place.Y = next - 3
		return
	}
	t.Canvas.Text(t.Printer.Say(t.title()), t.left(), ui.Body())
	t.place.Y += 31
}

// title goes by the leg itself where it can, as a replay does not hold its kind.
func (t *terms) title() text.Phrase {
	switch {
	case t.Leg.Holds():
		return text.HoldTerms
	case t.scene.Leg.Kind == legs.TwoRoutes:
		return text.RoutesTerms
	case slices.ContainsFunc(t.Leg.Surveys, func(s orbit.Survey) bool { return !s.Optional }):
		return text.SurveyTerms
	}
	return text.CaptureTerms
}

func (t *terms) row(label, reading string) {
	t.Canvas.Text(label, t.left(), ui.Caption())
	t.Canvas.Text(reading, t.right(), ui.Caption().In(ui.Ink.Solid()).Aligned(gfx.Right))
	t.place.Y += rowHeight
}

// label says that a reading is the last flight's, once the dials have moved on from it.
func (t *terms) label(present, past text.Phrase) string {
	if t.judged && t.scene.reaimed() {
		return t.Printer.Say(past)
	}
	return t.Printer.Say(present)
}

// unknown is the reading of a gauge that has nothing to measure.
func (t *terms) unknown() string {
	if t.flown == nil {
		return t.Printer.Say(text.FlyToSee)
	}
	return "—"
}

func (t *terms) gauge(g ui.Gauge) {
	g.Draw(t.Canvas, t.place)
	t.place.Y += ui.GaugeHeight + 4
}

// survey ticks off the nth ring.
func (t *terms) survey(n int) {
	survey := t.Leg.Surveys[n]
	sign := t.left().Add(gfx.Pt(6, 0))
	judged := t.judged && (t.scene.phase == Arrived || t.scene.showsVerdict())
	passed := !t.judged && t.flown != nil && t.PassedBy(t.flown.Track, n) || judged && t.flown.Surveyed()>>n&1 != 0
	switch {
	case passed:
		ui.Mark(t.Canvas, sign, 5, true)
	case judged && !survey.Optional:
		ui.Mark(t.Canvas, sign, 5, false)
	default:
		chart.Ring(t.Canvas, sign, 5.5, survey)
	}
	t.Canvas.Text(t.BodyName(survey.Body), t.left().Add(gfx.Pt(20, 0)), ui.Caption().In(ui.Ink.Solid()))
	worth := t.worth(n)
	if judged && !passed && survey.Optional && t.Unreachable>>n&1 == 0 {
		missedBy := t.Length(t.flown.SurveyGap(n) - survey.Radius)
		worth = t.Printer.Say(text.MissedRingBy, missedBy)
		if missedBy == t.Length(0) {
			worth = t.Printer.Say(text.JustMissed)
		}
	}
	t.Canvas.Text(worth, t.right(), ui.Caption().In(chart.RingColour(survey).Alpha(0.85)).Aligned(gfx.Right))
	t.place.Y += rowHeight
}

// worth says what the nth ring is for, or which module it is out of reach without.
func (t *terms) worth(n int) string {
	stage := t.scene.Stage
	needs := campaign.Modules(stage.Leg.Needs[n])
	switch {
	case !t.Leg.Surveys[n].Optional:
		return t.Printer.Say(text.Required)
	case needs != 0 && needs&stage.Modules == 0:
		return t.Printer.Say(text.NeedsModule, needs.Names(t.Printer))
	case stage.Pays:
		return t.Printer.Say(text.OptionalPays, t.Printer.Signed(campaign.SurveyWatts, 1))
	}
	return t.Printer.Say(text.OptionalSurvey)
}

// relative returns the probe's motion as seen from the target, now.
func (t *terms) relative() orbit.Motion {
	probe, target := t.flown.At(t.Now), t.Leg.BodyAt(t.Leg.Target, t.Now)
	return orbit.Motion{Pos: probe.Pos.Sub(target.Pos), Vel: probe.Vel.Sub(target.Vel)}
}

func (t *terms) hold() {
	turn := t.scene.duration(t.Printer, float64(t.Leg.Hold.Steps))
	g := ui.Gauge{Label: t.label(text.TurnHeld, text.LastHeld), Reading: t.unknown(), Note: t.Printer.Say(text.TurnIs, turn)}
	outside := 0.0
	switch {
	case t.live:
		g.To = t.flown.HeldAt(t.Now)
		g.Reading = t.Percent(g.To)
		outside = t.OutsideBand(t.relative().Pos.Len())
	case t.judged:
		g.To = t.flown.Held()
		g.Reading = t.Percent(g.To)
		g.Judged = true
		g.Good = t.flown.Failure == orbit.NoFailure
	}
	if t.judged && g.To == 0 && t.flown.Crux.Ring == nil {
		outside = t.OutsideBand(t.flown.Crux.Distance)
	}
	t.gauge(g)
	if outside > 0 {
		t.row(t.Printer.Say(text.BandGap), t.Length(outside))
	}
}

// verdict says how the latest flight ended.
func (s *Scene) verdict(c *chart.Chart) string {
	phrases := [...]text.Phrase{
		orbit.NoFailure: text.Captured, orbit.Missed: text.Missed, orbit.TooFast: text.TooFast,
		orbit.OutOfTime: text.OutOfTime, orbit.Collided: text.Collided, orbit.Trespassed: text.Trespassed,
		orbit.Unsurveyed: text.Unsurveyed, orbit.LeftBand: text.LeftBand,
	}
	if s.sky.Holds() {
		phrases[orbit.NoFailure] = text.BandHeld
		phrases[orbit.Missed] = text.BandMissed
		phrases[orbit.OutOfTime] = text.BandLate
	}
	if s.attempt.GivenUp {
		return c.Printer.Say(text.GivenUp)
	}
	if s.latest.Crashed() && s.latest.Mark.Ring != nil { // the crash came of missing the ring
		return c.Printer.Say(text.Unsurveyed, c.BodyName(s.latest.Mark.Body))
	}
	return c.Printer.Say(phrases[s.latest.Failure], c.BodyName(s.latest.Culprit))
}
