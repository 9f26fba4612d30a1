package pilot

import (
	"outbound/core/base/exact"
	"outbound/core/landing/descent"
)

// lift returns the speed that the site's fountain will take off a fall with the engine off.
func lift(l descent.Lander) (speed float64) {
	const stride = 10
	fountain := l.Site.Fountain()
	for end := l.Tick + horizonTicks; l.Outcome == descent.Flying && l.Tick < end; {
		speed += float64(fountain.Push.Y * fountain.Felt(&l) * (float64(stride) / descent.TicksPerSecond))
		l.Advance(stride, exact.Vec{})
		if l.Climb > 0 && speed > 0 { // thrown back: the next eruption is another ride
			break
		}
	}
	return speed
}

// Lateness returns the seconds by which a fall comes after the best moment to meet the site's
// fountain, negative if it comes before. It is not ok if there is no such meeting ahead.
func Lateness(l *descent.Lander) (seconds float64, ok bool) {
	fountain := l.Site.Fountain()
	if fountain == nil {
		return 0, false
	}
	// A fall gains most if it is two thirds down the column just before the eruption, as braking holds it back.
	const before = 0.8 // seconds
	mark := l.Site.Radius + fountain.High/3
	_, falling, falls := l.Fall(mark)
	// To wait is easier than to hurry, so a fall that is very late counts as early for the next eruption.
	earliest := float64(fountain.Period * 0.7)
	return fountain.Age(l.Seconds()+falling+before+earliest) - earliest, falls && l.Radius > mark
}
