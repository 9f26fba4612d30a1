package attempt

import "outbound/core/flight/orbit"

// hintAfter is how many misses in a row bring a hint.
const hintAfter = 3

// Hint returns a dial and the notches by which it should rise, or 0 notches if there is no hint.
// The ignition time comes first, and then the dial that is furthest off.
//
// It leads to the leg's safe aim, which is a dear one, so that obeying it clears the leg and leaves gold to be found.
// Once the leg has been cleared it would only mislead.
// It goes by the latest flight and not by the dials, or turning them would find that aim with no flight at all.
func (f *Flight) Hint() (dial, notches int) {
	safe, flown := f.Stage.Leg.Safe, f.Plan.Aim
	if !f.Stage.Leg.HasHints() || f.Misses < hintAfter || f.EverCleared() {
		return 0, 0
	}
	if off := safe[orbit.Wait] - flown[orbit.Wait]; off != 0 {
		return orbit.Wait, off
	}
	return furthestOff(flown, safe)
}

// furthestOff returns the dial in which two aims differ most, and the notches that take it from one to the other.
func furthestOff(from, to orbit.Aim) (dial, notches int) {
	for n := range from {
		if off := to[n] - from[n]; off*off > notches*notches {
			dial, notches = n, off
		}
	}
	return dial, notches
}
