package descent

import (
	"math"

	"outbound/core/base/exact"
)

// Approach says how far round the body the destination lies from the handover. The capture is
// timed for it, so that from no arrival does the lander fall there by itself.
// A site of the first release has the zero Approach, and no destination.
type Approach struct {
	Lead    float64 // radians between the fall's end and the destination, for each second of the fall
	Widest  float64 // the most that this gap may be
	Longest float64 // the destination lies beyond the fall's end up to this far round, and otherwise short of it
	Short   float64 // the furthest round that it then lies, and where it lies if the fall has no end
}

func (a Approach) valid() bool {
	return within(a.Lead, 0, 1) && within(a.Widest, 0, math.Pi) && within(a.Longest, 0, math.Pi) && within(a.Short, 0, math.Pi)
}

// Destination returns the pad that the landing is meant for, which is the site's first.
func (s *Site) Destination() (Pad, bool) {
	if s.Approach.Lead == 0 || len(s.Pads) == 0 {
		return Pad{}, false
	}
	return s.Pads[0], true
}

// Porch returns the pad under a cavern's wide mouth, from which a tunnel leads to the destination.
// It is the site's last, and scores nothing.
func (s *Site) Porch() (Pad, bool) {
	if len(s.Pads) < 2 {
		return Pad{}, false
	}
	last := s.Pads[len(s.Pads)-1]
	return last, last.Score == 0
}

// PadAngle returns the body angle of a pad's middle.
func (s *Site) PadAngle(pad Pad) float64 { return float64(s.SampleAngle(pad.First+pad.Last) * 0.5) }

// PadHalf returns half a pad's width, in metres.
func (s *Site) PadHalf(pad Pad) float64 {
	return float64(s.SampleAngle(pad.Last-pad.First) * 0.5 * s.Radius)
}

// Arrived reports whether the lander stands on the destination.
func (l *Lander) Arrived() bool {
	if l.Outcome != Landed {
		return false
	}
	destination, named := l.Site.Destination()
	pad, paved := l.Pad()
	return named && paved && pad == destination
}

// Fall returns the body angle through which the lander would coast, with any wind, before it sank to a radius,
// whatever is in the way, and the time that it would take. It is not ok if that is over half a minute.
func (l Lander) Fall(radius float64) (angle, seconds float64, ok bool) {
	const stride, strides = 0.25, 120
	start := l.Angle
	for n := range strides {
		before := l
		l.move(stride, exact.Vec{X: l.Wind()})
		if l.Radius <= radius {
			share := exact.Clamp((before.Radius-radius)/max(before.Radius-l.Radius, 1e-9), 0, 1)
			seconds = float64((float64(n) + share) * stride)
			return exact.Lerp(before.Angle, l.Angle, share) - start - float64(l.Site.Spin*seconds), seconds, true
		}
	}
	return l.Angle - start, 0, false
}

// handoverAngle returns where a lander must start for the destination to lie as the Approach says.
func (l *Lander) handoverAngle() float64 {
	pad, named := l.Site.Destination()
	if !named {
		return 0
	}
	approach := l.Site.Approach
	fall, seconds, lands := l.Fall(l.Site.Radius)
	gap := min(float64(approach.Lead*seconds), approach.Widest)
	reach := math.Abs(fall) + gap
	switch {
	case !lands:
		reach = approach.Short
	case reach > approach.Longest:
		reach = min(math.Abs(fall)-gap, approach.Short)
	}
	return l.Site.PadAngle(pad) - math.Copysign(reach, fall)
}
