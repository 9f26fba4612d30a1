package obedient

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
)

// WaiterClears reports whether a leg falls to a player who leaves the burns as an aim has them,
// points nearly along the probe's motion or against it, and tries every ignition time.
func WaiterClears(sky *orbit.Sky, aim orbit.Aim) bool {
	const nearly = 6 * exact.Degree
	directions := sky.Dials[orbit.Direction]
	for direction := range directions.Count {
		sideways, _ := exact.SinCos(directions.At(direction) * exact.Degree)
		if directions.Turns() && math.Abs(sideways) > nearly {
			continue
		}
		for wait := range sky.Dials[orbit.Wait].Count {
			aim[orbit.Direction], aim[orbit.Wait] = direction, wait
			flight := sky.Launch(aim)
			flight.Finish()
			if flight.Outcome == orbit.Captured {
				return true
			}
		}
	}
	return false
}
