package chart

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Meeting is the two velocities that decide a capture.
type Meeting struct {
	Moment        float64
	Probe, Target exact.Vec
	Outward       exact.Vec // from the centre of the target's rail
}

// Speed returns the probe's speed as seen from the target.
func (m Meeting) Speed() float64 { return m.Probe.Sub(m.Target).Len() }

func meetingAt(track *orbit.Track, step float64) Meeting {
	leg := track.Sky.Leg
	target := leg.BodyAt(leg.Target, step)
	hub := hubAt(leg, leg.Bodies[leg.Target].Rail, step)
	return Meeting{step, track.At(step).Vel, target.Vel, target.Pos.Sub(hub)}
}

// approach returns the meeting as the probe enters the ring, before the target's own pull has swung it round.
func (f *Flown) approach() Meeting {
	step := f.Meeting.Moment
	for step > float64(f.First) && distance(f.Track, f.Sky.Target, step) < f.Sky.CaptureRadius {
		step--
	}
	return meetingAt(f.Track, step)
}

// meetingOf returns a flight's arrival or closest approach. If that is inside the ring and too fast,
// it returns the slowest moment of the pass, as any one under the limit would have done.
func meetingOf(track *orbit.Track) Meeting {
	leg := track.Sky.Leg
	nearest := float64(track.Nearest.Step) + 0.5
	slowest := meetingAt(track, nearest)
	slowest.Probe = slowest.Target.Add(track.Nearest.Vel) // the very figure that was judged
	for _, way := range [2]float64{-1, 1} {
		for step := nearest + way; float64(track.First) < step && step < float64(track.Step); step += way {
			if distance(track, leg.Target, step) > leg.CaptureRadius {
				break
			}
			here := meetingAt(track, step)
			if leg.CaptureSpeed < here.Speed() && here.Speed() < slowest.Speed() {
				slowest = here
			}
		}
	}
	return slowest
}

// Remedy says why the speeds differ, and how to bring them together.
func (m Meeting) Remedy() text.Phrase {
	relative := m.Probe.Sub(m.Target)
	along := relative.Dot(m.Target)
	steep := math.Abs(relative.Cross(m.Target)) > math.Abs(along)
	switch {
	case m.Target.Len() < m.Speed()/4:
		return text.RushedPast
	case m.Probe.Dot(m.Target) < 0:
		return text.MetHeadOn
	case steep && relative.Dot(m.Outward) > 0:
		return text.ClimbedSteeply
	case steep:
		return text.FellSteeply
	case along < 0:
		return text.Overtaken
	}
	return text.Overtook
}

// velocityTips returns where the arrows of a meeting start and end, both to one scale.
func (c *Chart) velocityTips(f *Flown) (from, probe, target gfx.Point) {
	const longest = 72.0
	const margin = 40 // room for a label beyond a tip
	m := f.Meeting
	from = c.pathAt(f.Track, f.Mark.Moment)
	scale := longest / max(m.Probe.Len(), m.Target.Len())
	tip := func(velocity exact.Vec) gfx.Point {
		return from.Add(exact.Polar(scale*velocity.Len(), c.World.Angle(velocity.Angle())))
	}
	// Arrows that would leave the chart move back, until the probe's ends at the cross.
	inside := gfx.Box(0, 0, c.Screen.W, scene.Console(c.Screen).Y).Inset(margin)
	if !inside.Contains(tip(m.Probe)) || !inside.Contains(tip(m.Target)) {
		from = from.Lerp(tip(m.Probe), -1-markRoom/longest)
	}
	return from, tip(m.Probe), tip(m.Target)
}

// drawVelocities sets the probe's velocity against the target's. The gap between their tips is the arrival speed.
func (c *Chart) drawVelocities(f *Flown) {
	from, probe, target := c.velocityTips(f)
	c.Canvas.To(probe, 1.2, ui.Ink.Alpha(0.8))
	c.Canvas.To(target, 1.2, ui.Ink.Alpha(0.8))
	c.Canvas.Dash(3)
	c.arrow(from, target, 2.5, ui.Accent.Solid())
	c.arrow(from, probe, 2.5, ui.Bad.Solid())
}

func (c *Chart) labelVelocities(f *Flown, area gfx.Rect) {
	from, probe, target := c.velocityTips(f)
	c.floatNear(c.Printer.Say(text.ProbeVelocity), probe, 4, area, ui.Caption().In(ui.Bad.Solid()))
	if target.Sub(from).Len() > arrowHead {
		c.floatNear(c.Printer.Say(text.TargetVelocity), target, 4, area, ui.Caption().In(ui.Accent.Solid()))
	}
}
