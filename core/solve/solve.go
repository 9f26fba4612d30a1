// Package solve tries every setting of a leg's dials.
package solve

import (
	"sync"
	"sync/atomic"

	"outbound/core/orbit"
)

// Result is how one setting ends.
type Result struct {
	Outcome orbit.Outcome
	Nearest float64 // closest approach to the target, in capture radii
}

// Table holds the result of every setting, in the order of Leg.Setting.
type Table struct {
	Leg     *orbit.Leg
	Results []Result
	Pulls   int64 // probe-body force evaluations made
}

// All flies every setting, without corrections, on the given number of threads.
func All(leg *orbit.Leg, threads int) *Table {
	sky := orbit.NewSky(leg)
	table := &Table{Leg: leg, Results: make([]Result, leg.Settings())}
	var next, steps atomic.Int64
	var workers sync.WaitGroup
	for range threads {
		workers.Go(func() {
			for n := int(next.Add(1)) - 1; n < len(table.Results); n = int(next.Add(1)) - 1 {
				flight := sky.Launch(leg.Setting(n))
				first := flight.Step
				flight.Finish()
				table.Results[n] = Result{flight.Outcome, flight.Nearest.Pos.Len() / leg.CaptureRadius}
				steps.Add(int64(flight.Step - first))
			}
		})
	}
	workers.Wait()
	table.Pulls = steps.Load() * int64(len(leg.Bodies))
	return table
}

// Clearing returns the settings that end in a capture.
func (t *Table) Clearing() []orbit.Aim {
	var aims []orbit.Aim
	for n, result := range t.Results {
		if result.Outcome == orbit.Captured {
			aims = append(aims, t.Leg.Setting(n))
		}
	}
	return aims
}
