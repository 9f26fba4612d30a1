package flight

import (
	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
	"outbound/core/player/attempt"
	"outbound/core/screen/chart"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
)

// Panel is the chart and the dials in parts, for a screen that shares its room and its keys with them.
// It has no reach map or close-ups. Its leg has one burn, and its sky may change between flights.
type Panel struct{ s *Scene }

// NewPanel opens a leg at its opening aim.
func NewPanel(a *attempt.Flight, onward func()) Panel { return Panel{New(a, onward)} }

// Phase returns what the panel is doing.
func (p Panel) Phase() Phase { return p.s.phase }

// Age returns how many ticks the phase has lasted.
func (p Panel) Age() int { return p.s.phaseTicks }

// Aim returns where the dials stand.
func (p Panel) Aim() orbit.Aim { return p.s.aim }

// SetAim moves the dials.
func (p Panel) SetAim(aim orbit.Aim) { p.s.setAim(aim) }

// Preview returns the path that the chart predicts.
func (p Panel) Preview() []orbit.Motion { return p.s.Preview() }

// Show changes to another sky, and forgets the flights that were made in the last.
func (p Panel) Show(sky *orbit.Sky) {
	p.s.sky = sky
	p.s.latest = nil
	p.s.ghosts = nil
	p.s.setAim(p.s.aim)
}

// Retry goes back to the dials. A flight under way is given up.
func (p Panel) Retry() { p.s.Retry() }

// Close gives up a flight under way.
func (p Panel) Close() { p.s.Close() }

// Launch starts to show the flight that the attempt has ignited.
func (p Panel) Launch(t scene.Tick) { p.s.launch(t) }

// StepDials offers the dials.
func (p Panel) StepDials(t scene.Tick) { p.s.stepDials(t) }

// OfferIgnition reports whether the player ignites.
func (p Panel) OfferIgnition(t scene.Tick, disabled bool) bool { return p.s.offerIgnition(t, disabled) }

// OfferZoom offers a close look at the preview's sharpest bend, the probe in flight, or the miss.
func (p Panel) OfferZoom(t scene.Tick) {
	switch {
	case !p.s.offerZoom(t):
	case p.s.zoom == wholeChart:
		p.s.zoom = onCrux
	default:
		p.ZoomOut()
	}
}

// ZoomOut goes back to the whole chart.
func (p Panel) ZoomOut() { p.s.zoom = wholeChart }

// Step advances one tick, with the chart in an area. While planning it offers no buttons,
// and for a watcher only those of the playback.
func (p Panel) Step(t scene.Tick, area gfx.Rect, watched bool) {
	s := p.s
	s.watched = watched
	s.beginTick()
	switch {
	case s.phase == Planning:
		s.easeRewind()
	case s.phase == Flying && watched:
		s.stepPlayback(t)
	case watched:
	case s.phase == Flying:
		s.stepFlying(t)
	case s.phase == Trimming:
		s.stepTrimming(t)
	case s.phase == Arrived:
		s.stepArrived(t)
	default:
		s.stepLost(t)
	}
	t.Mix.Engine = float32(s.playback.thrust())
	s.stepOrbit()
	goal := s.goal(area, t.Calm)
	if s.zoom != wholeChart && s.phase == Planning && !s.previewWasFlown() {
		goal = chart.Frame(sharpestBend(s.Preview()), s.sky.ViewRadius/2.5, area)
	}
	s.camera.Follow(goal, s.probe(s.playback.clock).Pos, t.Calm)
}

// sharpestBend returns where a path turns fastest.
func sharpestBend(path []orbit.Motion) (at exact.Vec) {
	sharpest := -1.0
	for n := 1; n < len(path); n++ {
		turn := path[n].Vel.Sub(path[n-1].Vel).Len() / path[n].Vel.Len()
		if turn > sharpest {
			at, sharpest = path[n].Pos, turn
		}
	}
	return at
}

// Chart returns the chart of this frame.
func (p Panel) Chart(v scene.View, area gfx.Rect) chart.Chart {
	s := p.s
	now := exact.Lerp(s.playback.before, s.playback.clock, v.Blend)
	return chart.Chart{View: v, Leg: s.sky.Leg, World: s.camera.Shot(v.Blend).On(area.Centre()), Now: now}
}

// DrawFlight draws the target's ring, the paths and the probe.
func (p Panel) DrawFlight(c *chart.Chart, withRing, withProbe bool) {
	s := p.s
	age := (float64(s.phaseTicks) + c.Blend) / scene.TickRate
	switch {
	case s.phase == Arrived:
		c.DrawClamps(age)
	case withRing:
		c.DrawTarget(s.flying())
	}
	if withProbe {
		s.drawPaths(c, age)
		s.drawProbe(c, age)
		s.drawMark(c)
	}
}

// DrawTerms draws the two terms of capture at the top right.
func (p Panel) DrawTerms(c *chart.Chart, withProbe bool) { p.s.drawTerms(c, withProbe) }

// DrawConsole draws the dials, the flight's log or its verdict. Only a player is shown a clear's award.
func (p Panel) DrawConsole(c *chart.Chart, watched bool) {
	p.s.drawConsole(c)
	if p.s.phase == Arrived && !watched {
		p.s.drawAward(c.View)
	}
}

// Remedy says how to mend the latest miss or the plan that follows it. It is empty if there is none.
func (p Panel) Remedy(c *chart.Chart) string { return c.Say(p.s.remedyNow()) }

// LabelMiss names what the preview will hit, and says how the latest flight failed.
func (p Panel) LabelMiss(c *chart.Chart, area gfx.Rect) {
	if p.s.phase == Planning {
		c.AvoidPath(&p.s.preview.Track, float64(p.s.preview.Step))
	}
	p.s.labelMiss(c, area)
}
