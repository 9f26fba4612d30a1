package orbit

import (
	"math"

	"outbound/core/base/exact"
)

// Motion is a position with its velocity.
type Motion struct{ Pos, Vel exact.Vec }

// RailAt returns the motion along a rail at a step of the leg's clock, whole or not.
func (l *Leg) RailAt(rail Rail, step float64) Motion {
	offset := exact.Polar(rail.Radius, rail.Phase+float64(rail.Rate*l.Dt*step))
	m := Motion{offset, offset.Left().Scale(rail.Rate)}
	if rail.Parent != Origin {
		parent := l.BodyAt(rail.Parent, step)
		m = Motion{m.Pos.Add(parent.Pos), m.Vel.Add(parent.Vel)}
	}
	return m
}

// BodyAt returns a body's motion at a step of the leg's clock.
func (l *Leg) BodyAt(body int, step float64) Motion { return l.RailAt(l.Bodies[body].Rail, step) }

// topSpeed returns a speed that nothing on the rail exceeds.
func (l *Leg) topSpeed(rail Rail) float64 {
	speed := math.Abs(float64(rail.Radius * rail.Rate))
	if rail.Parent != Origin {
		speed += l.topSpeed(l.Bodies[rail.Parent].Rail)
	}
	return speed
}

// Heading returns the direction of the departure burn, in radians on the chart.
func (l *Leg) Heading(aim Aim) float64 {
	quarter := 90.0
	if l.Berth.Rate < 0 {
		quarter = -90
	}
	around := l.Berth.Phase + float64(l.Berth.Rate*l.Dt*float64(l.IgnitionStep(aim)))
	return around + float64((quarter+l.Dials[Direction].At(aim[Direction]))*exact.Degree)
}

// Sky is a leg with every body's motion worked out once, for all its flights to share.
// It does not change after NewSky, so flights may run in parallel.
type Sky struct {
	*Leg
	midsteps []Motion // by step, then by body
	fields   []field  // by body
	watched  []int    // the bodies whose distance a flight keeps: the target, and each with a ring

	ringSquared     float64 // of the capture ring; negative on a leg with a band
	innerSquared    float64 // of the band
	outerSquared    float64
	halfDt          float64
	halfStepSquared float64 // turns a squared speed into the squared stretch of half a step, with slack
}

// field is what a step needs of a body besides its motion.
type field struct {
	mass   float64
	danger float64 // the lethal radius plus the most that the body moves in half a step, with slack
}

// slack widens the quick tests that rule an event out, so that rounding cannot hide one.
const slack = 1 + 1e-6

// NewSky tabulates a valid leg.
func NewSky(leg *Leg) *Sky {
	steps := int(leg.Dials[Wait].Last()) + leg.Steps
	sky := &Sky{Leg: leg, midsteps: make([]Motion, 0, steps*len(leg.Bodies))}
	sky.halfDt = leg.Dt / 2
	sky.halfStepSquared = leg.Dt * leg.Dt / 4 * slack
	sky.ringSquared = leg.CaptureRadius * leg.CaptureRadius
	if leg.Holds() {
		inner, outer := leg.Band()
		sky.innerSquared = inner * inner
		sky.outerSquared = outer * outer
		sky.ringSquared = -1
	}
	for _, body := range leg.Bodies {
		stretch := float64(leg.topSpeed(body.Rail) * leg.Dt / 2)
		sky.fields = append(sky.fields, field{body.Mass, (body.Lethal() + stretch) * slack})
	}
	sky.watched = []int{leg.Target}
	for _, survey := range leg.Surveys {
		sky.watched = append(sky.watched, survey.Body)
	}
	for step := range steps {
		for body := range leg.Bodies {
			sky.midsteps = append(sky.midsteps, leg.BodyAt(body, float64(step)+0.5))
		}
	}
	return sky
}

// midstep returns all the bodies' motions half-way through a step.
func (s *Sky) midstep(step int) []Motion {
	n := len(s.Bodies)
	return s.midsteps[step*n : (step+1)*n]
}
