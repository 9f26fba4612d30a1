package farleg

import "outbound/core/flight/orbit"

func (s *sketch) needsThought() bool { return !s.order.offMiddle || !middleClears(&s.Leg.Leg) }

// middleClears reports whether a leg is cleared from the middle of its dials, or from a few notches along one of them.
func middleClears(leg *orbit.Leg) bool {
	const reach = 3
	middle := leg.Middle()
	sky := orbit.NewSky(leg)
	var track orbit.Track
	for n := range len(middle) * (2*reach + 1) {
		aim := middle
		aim[n%len(middle)] += n/len(middle) - reach
		if !leg.Reaches(aim) {
			continue
		}
		track.Fly(sky, orbit.Plan{Aim: aim})
		if track.Outcome == orbit.Captured {
			return true
		}
	}
	return false
}
