package descent

import (
	"math"

	"outbound/core/base/exact"
)

// Zone is a box that follows the curve of the body. From and To are metres along the circle of
// the site's Radius from body angle 0, and Low and High are metres above it.
type Zone struct{ From, To, Low, High float64 }

// Middle returns how far along the ground the zone's middle is.
func (z Zone) Middle() float64 { return float64((z.From + z.To) * 0.5) }

// Half returns half the zone's width.
func (z Zone) Half() float64 { return float64((z.To - z.From) * 0.5) }

func (z Zone) spans(along, margin float64) bool { return z.From-margin < along && along < z.To+margin }

func (z Zone) valid(s *Site) bool {
	return within(z.From, 0, z.To-0.1) && z.To <= s.Girth() && within(z.Low, -s.Radius, z.High-0.1) && z.High <= s.Radius
}

// strike finds what share of a move, given in the body's frame, comes before the lander first meets a rock.
func (s *Site) strike(fromRadius, fromAngle, toRadius, toAngle float64) (share float64, struck bool) {
	along, height := s.Along(fromAngle), fromRadius-s.Radius
	run, rise := float64((toAngle-fromAngle)*s.Radius), toRadius-fromRadius
	lowest := min(height, height+rise)
	share = 1
	for i := range s.Rocks {
		rock := &s.Rocks[i]
		if lowest > rock.High || !rock.spans(along, s.Stance+math.Abs(run)) {
			continue
		}
		enterAcross, leaveAcross := crossing(along, run, rock.From-s.Stance, rock.To+s.Stance)
		enterDown, leaveDown := crossing(height, rise, rock.Low-s.Stature, rock.High)
		enter := max(enterAcross, enterDown, 0)
		if enter <= min(leaveAcross, leaveDown, share) {
			share = enter
			struck = true
		}
	}
	return share, struck
}

// crossing returns the shares of a move at which it enters and leaves a range.
func crossing(from, move, low, high float64) (enter, leave float64) {
	switch {
	case move > 0:
		return (low - from) / move, (high - from) / move
	case move < 0:
		return (high - from) / move, (low - from) / move
	case within(from, low, high):
		return 0, 1
	}
	return 1, 0
}

// Floor returns the distance from the centre of what a lander would meet by sinking straight
// down from a radius: a rock, or else the ground.
func (s *Site) Floor(bodyAngle, radius float64) float64 {
	floor, along := s.GroundRadius(bodyAngle), s.Along(bodyAngle)
	for i := range s.Rocks {
		rock := &s.Rocks[i]
		if rock.spans(along, s.Stance) && s.Radius+rock.Low-s.Stature < radius {
			floor = max(floor, s.Radius+rock.High)
		}
	}
	return floor
}

// Steep reports whether the ground at a body angle would tip a lander over.
func (s *Site) Steep(bodyAngle float64) bool {
	foot := s.Stance / s.Radius
	return math.Abs(s.GroundRadius(bodyAngle+foot)-s.GroundRadius(bodyAngle-foot)) > s.MaxStep
}

// Safe reports whether a lander that sinks straight down from a radius meets ground that it can
// stand on, clear of every geyser.
func (s *Site) Safe(bodyAngle, radius float64) bool {
	if s.Steep(bodyAngle) || s.Floor(bodyAngle, radius) > s.GroundRadius(bodyAngle) {
		return false
	}
	for i := range s.Flows {
		if s.Flows[i].IsGeyser() && s.Flows[i].spans(s.Along(bodyAngle), 0) {
			return false
		}
	}
	return true
}

// Girth returns the length of the circle of Radius.
func (s *Site) Girth() float64 { return float64(exact.Turn * s.Radius) }

// Along converts any body angle to metres along that circle, from 0 up to Girth.
func (s *Site) Along(bodyAngle float64) float64 {
	return float64((exact.Wrap(bodyAngle-math.Pi) + math.Pi) * s.Radius)
}

func (s *Site) hazardsValid() bool {
	for _, rock := range s.Rocks {
		if !rock.valid(s) {
			return false
		}
	}
	for _, flow := range s.Flows {
		if !flow.valid(s) {
			return false
		}
	}
	return len(s.Rocks) <= MaxHazards && len(s.Flows) <= MaxHazards
}
