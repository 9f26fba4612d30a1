package flight

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/screen/chart"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const (
	moveInTicks = 50
	passTicks   = 130 // at full closeness
	passReach   = 1.1 // how far that lasts to either side of the closest point, in closest distances
)

// passing slows playback and moves the camera in at a fly-by.
type passing struct {
	closeUp       chart.CloseUp
	earlier       chart.Ellipse // the orbit before it; the close-up outlasts a flight that is given up
	level, before float64       // from 0 to 1: at this tick, and at the previous one
	engaged       bool
	seen          [orbit.MaxBodies]bool // bodies that have had their close-up on this visit
}

func (p *passing) share(blend float64) float64 {
	return gfx.Ramp(exact.Lerp(p.before, p.level, blend), 0, 1)
}

// slowingAt returns the factor on the pace at a level. It falls evenly in log space, as the zoom rises.
func slowingAt(closeUp chart.CloseUp, level float64) float64 {
	slowest := min(2*passReach*closeUp.Steps/passTicks/stepsPerTick, 1)
	return math.Pow(slowest, gfx.Ramp(level, 0, 1))
}

// stepsToGo returns how far from its closest point a fly-by should be when it has moved in to a level.
func stepsToGo(closeUp chart.CloseUp, level float64) float64 {
	steps := passReach * closeUp.Steps
	for ; level < 1; level += 1.0 / moveInTicks {
		steps += stepsPerTick * slowingAt(closeUp, level)
	}
	return steps
}

// slowing returns the factor on the pace at a step. On the way in it makes up for any
// lateness, which would take long at the slowest pace.
func (p *passing) slowing(clock float64) float64 {
	if p.level == 0 {
		return 1
	}
	slowing := slowingAt(p.closeUp, p.level)
	ahead := float64(p.closeUp.Step) - clock
	if p.engaged && ahead > passReach*p.closeUp.Steps {
		slowing *= ahead / stepsToGo(p.closeUp, p.level)
	}
	return min(slowing, 1)
}

func (s *Scene) stepPassing(t scene.Tick) {
	p := &s.passing
	p.before = p.level
	free := s.phase == Flying && !s.urges() // a close-up would hide the warning
	if !free || s.playback.clock > float64(p.closeUp.Step)+passReach*p.closeUp.Steps {
		p.engaged = false
	}
	if free && p.level == 0 {
		s.lookAhead(t)
	}
	change := float64(s.playback.speed) / moveInTicks
	if s.phase != Flying {
		change = 2.0 / moveInTicks
	}
	if !p.engaged {
		change = -change
	}
	p.level = exact.Clamp(p.level+change, 0, 1)
}

// lookAhead engages a fly-by that is coming up. A player who is trying again and again gets
// each body's close-up once, and then only on the flight that clears.
func (s *Scene) lookAhead(t scene.Tick) {
	p := &s.passing
	for _, flyBy := range s.latest.FlyBys {
		ahead := float64(flyBy.Step) - s.playback.clock
		if ahead <= 0 || flyBy.Step > s.attempt.End || p.seen[flyBy.Body] && s.latest.Failure != orbit.NoFailure {
			continue
		}
		closeUp := chart.NewCloseUp(s.latest.Track, flyBy)
		if ahead <= stepsToGo(closeUp, 0) {
			p.closeUp = closeUp
			p.earlier = s.latest.EllipseAt(float64(flyBy.Step - 1))
			p.engaged = true
			p.seen[flyBy.Body] = true
			t.Controls.Play(sound.FlyBy)
		}
		return
	}
}

// drawGain counts up the speed that the body gives, as the probe goes round it. In a dive it gives the speed itself.
func (s *Scene) drawGain(c *chart.Chart) {
	closeUp := s.passing.closeUp
	strength := gfx.Ramp(s.passing.share(c.Blend), 0.5, 1)
	if strength == 0 {
		return
	}
	reach := passReach * closeUp.Steps
	given := gfx.Ramp(c.Now-float64(closeUp.Step), -reach, 0.6*reach)
	at := scene.Help(c.Screen).Add(gfx.Pt(0, -44))
	caption, figure := text.FlyByOf, c.Gain(closeUp.FlyBy, given)
	if chart.IsDive(closeUp.FlyBy) {
		caption = text.DiveAt
		figure = c.Printer.Speed(s.probe(c.Now).Vel.Len() * s.sky.Mps)
	}
	c.Canvas.Opacity = strength
	if !chart.IsDive(closeUp.FlyBy) && !c.Calm {
		c.DrawInset(s.passing.earlier, s.orbit.shown(c.Blend), s.probe(c.Now).Pos, insetPlace(c.Screen))
	}
	c.Gallery.Flare(at.Add(gfx.Pt(90, -20)), gfx.Pt(420, 220), 0, art.Void.Alpha(1))
	c.Canvas.Text(c.Printer.Say(caption, c.BodyName(closeUp.Body)), at.Add(gfx.Pt(0, -42)), ui.Body().In(ui.Accent.Solid()))
	c.Canvas.Text(figure, at, gfx.Style{Size: 40, Colour: ui.Ink.Solid()}.Tabular())
	c.Canvas.Opacity = 1
}

// expectFlyBy has the next body's close-up painted before it is needed.
func (s *Scene) expectFlyBy(c *chart.Chart) {
	if s.phase != Flying {
		return
	}
	for _, flyBy := range s.latest.FlyBys {
		if float64(flyBy.Step) > c.Now {
			c.Gallery.Expect(s.sky.Bodies[flyBy.Body].Kind)
			return
		}
	}
}
