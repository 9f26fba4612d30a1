package descent

import (
	"math"

	"outbound/core/base/exact"
)

// Flow is gas that blows through a zone on a timer: a gust, a wind, or a geyser.
type Flow struct {
	Zone
	Push   exact.Vec // m/s² at full strength, X towards increasing angle and Y up
	Spread float64   // m/s² away from the zone's middle
	Twist  float64   // rad/s by which it leans the lander the same way

	Period, First, Seconds float64 // it starts at First, and again each Period, and blows for Seconds
}

// Age returns the time since the flow last started.
func (f *Flow) Age(seconds float64) float64 {
	since := seconds - f.First
	return since - float64(f.Period*math.Floor(since/f.Period))
}

// Strength swells from 0 to 1 and back during each blow.
func (f *Flow) Strength(seconds float64) float64 {
	share := f.Age(seconds) / f.Seconds
	return max(float64(4*share*(1-share)), 0)
}

// IsGeyser reports whether the flow comes out of the ground.
func (f *Flow) IsGeyser() bool { return f.Push.Y > 0 }

// IsFountain reports whether the flow is a geyser that only lifts, so that a lander can ride it.
func (f *Flow) IsFountain() bool { return f.IsGeyser() && f.Spread == 0 }

// IsWind reports whether the flow blows for longer than a descent lasts.
func (f *Flow) IsWind() bool { return f.Seconds > 120 }

// FindFlow returns the site's first flow of a kind, or nil.
func (s *Site) FindFlow(isKind func(*Flow) bool) *Flow {
	for i := range s.Flows {
		if isKind(&s.Flows[i]) {
			return &s.Flows[i]
		}
	}
	return nil
}

// Fountain returns the site's fountain, or nil.
func (s *Site) Fountain() *Flow { return s.FindFlow((*Flow).IsFountain) }

// Without returns a copy of the site that lacks the flows of a kind.
func (s *Site) Without(isKind func(*Flow) bool) *Site {
	rest := *s
	rest.Flows = nil
	for i := range s.Flows {
		if !isKind(&s.Flows[i]) {
			rest.Flows = append(rest.Flows, s.Flows[i])
		}
	}
	return &rest
}

// Wind returns the sideways acceleration that the winds give the lander.
func (l *Lander) Wind() (push float64) {
	for i := range l.Site.Flows {
		if flow := &l.Site.Flows[i]; flow.IsWind() {
			push += float64(flow.Push.X * flow.Felt(l))
		}
	}
	return push
}

// Felt returns the share of its full strength with which the flow blows on a lander.
// It fades towards the top of its zone.
func (f *Flow) Felt(l *Lander) float64 {
	height := l.Radius - l.Site.Radius
	if height >= f.High || !f.spans(l.Along(), 0) {
		return 0
	}
	return float64(f.Strength(l.Seconds()) * min(3*(f.High-height)/(f.High-f.Low), 1))
}

func (f *Flow) valid(s *Site) bool {
	return f.Zone.valid(s) && f.Push.Len() <= 1000 && within(f.Spread, 0, 1000) && within(f.Twist, 0, 20) &&
		within(f.Period, 0.1, 600) && within(f.First, 0, f.Period) && within(f.Seconds, 0.1, f.Period-0.1)
}

// blown returns the acceleration and the rate of turn that the flows give the lander.
func (l *Lander) blown() (push exact.Vec, twist float64) {
	for i := range l.Site.Flows {
		flow := &l.Site.Flows[i]
		felt := flow.Felt(l)
		if felt == 0 {
			continue
		}
		outward := math.Copysign(felt, l.Along()-flow.Middle())
		push = push.Add(flow.Push.Scale(felt))
		push.X += float64(flow.Spread * outward)
		twist += float64(flow.Twist * outward)
	}
	return push, twist
}
