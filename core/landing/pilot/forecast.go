package pilot

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/landing/descent"
)

// CoastPoints is the most that Coast appends.
const CoastPoints = 120

const (
	strideTicks  = 15 // between the points of a path, and in one stride of a rough forecast
	horizonTicks = (CoastPoints - 1) * strideTicks

	reactionSeconds = 0.35 // a person's lag, and a little to spare
	cueThrust       = 0.93 // the share of the thrust that the cue counts on, as nobody aims perfectly

	// Speeds in landing limits.
	stoppedSpeed = 0.4 // a braking burn is over
	softSpeed    = 0.7 // a touchdown needs no more braking
)

// Coast appends the next half minute of the engine-off path, in the body's turning frame.
// The first point is the lander and, when the path hits, the last is the point of impact.
// It takes the flight's own steps, so the points stay put for as long as the engine is off.
func Coast(l descent.Lander, path []exact.Vec) (points []exact.Vec, hits bool) {
	path = append(path, l.Position())
	for n := 1; n < CoastPoints && l.Outcome == descent.Flying; n++ {
		for next := (l.Tick/strideTicks + 1) * strideTicks; l.Tick < next && l.Outcome == descent.Flying; {
			l.Advance(1, exact.Vec{})
		}
		path = append(path, l.Position())
	}
	return path, touched(&l)
}

// Braking is the latest burn against the velocity that still stops the lander.
type Braking struct {
	Seconds float64        // until a player must turn to Retrograde and burn; zero or less means now
	Tilt    float64        // Retrograde as the burn begins
	End     descent.Lander // where the burn ends, whether or not it is in time
}

// Brake forecasts the braking burn. It is not ok when the next half minute holds no impact,
// or only one soft enough to need no burn.
func Brake(l *descent.Lander) (b Braking, ok bool) {
	impact := glide(*l, horizonTicks)
	if l.Outcome != descent.Flying || !touched(&impact) || isSoft(&impact) {
		return Braking{}, false
	}
	// Bisect for the last moment from which a burn still stops the lander.
	last := *l
	for late := impact.Tick; late-last.Tick > 1; {
		ticks := (late - last.Tick) / 2
		trial := glide(last, ticks)
		_, stops := brake(trial)
		if stops && trial.Outcome == descent.Flying {
			last = trial
		} else {
			late = last.Tick + ticks
		}
	}
	b.Tilt = Retrograde(&last)
	turn := offAim(&last, b.Tilt) / l.Site.TurnRate
	b.Seconds = last.Seconds() - l.Seconds() - turn - reactionSeconds
	b.End, _ = brake(last)
	return b, true
}

// Halt returns the lander at the end of a braking burn for which it turns and fires at once.
// It is still flying if there is room to stop.
func Halt(l *descent.Lander) descent.Lander {
	turn := offAim(l, Retrograde(l)) - burnCone
	end, _ := brake(glide(*l, int(turn/l.Site.TurnRate*descent.TicksPerSecond)))
	return end
}

// glide returns the lander after some engine-off ticks, taken in long strides.
func glide(l descent.Lander, ticks int) descent.Lander {
	for ; ticks > 0 && l.Outcome == descent.Flying; ticks -= strideTicks {
		l.Advance(min(ticks, strideTicks), exact.Vec{})
	}
	return l
}

// brake holds most of the thrust against the velocity until the lander has all but stopped,
// or has hit. It reports whether that left room to land.
func brake(l descent.Lander) (end descent.Lander, stops bool) {
	// The faster the lander crosses the ground, the more room it needs to stand up in.
	const berthSeconds = 0.6
	thrust, stopped := cueThrust*l.Site.Thrust(), float64(stoppedSpeed*l.Site.Limit())
	roomy := true
	for l.Outcome == descent.Flying {
		velocity := l.Velocity()
		speed := velocity.Len()
		if speed <= stopped {
			return l, roomy
		}
		roomy = roomy && l.Altitude() >= berthSeconds*(math.Abs(velocity.X)-float64(stopped/2))
		// Strides shorten near the end, where the velocity swings round quickly.
		ticks := min(int(speed/thrust*(descent.TicksPerSecond/4))+1, strideTicks)
		l.Advance(ticks, velocity.Scale(-thrust/speed))
	}
	return l, roomy && touched(&l) && isSoft(&l)
}

func touched(l *descent.Lander) bool { return l.Outcome != descent.Flying && l.Outcome != descent.Lost }

func isSoft(l *descent.Lander) bool { return l.Speed() < softSpeed*l.Site.Limit() }
