// Package solve tries every setting of a leg's dials.
package solve

import (
	"sync"
	"sync/atomic"

	"outbound/core/flight/orbit"
)

// Result is how one setting ends.
type Result struct {
	Nearest  float64 // Flight.Closest
	Steps    int     // from ignition to the end
	Outcome  orbit.Outcome
	Surveyed uint8 // Flight.Surveyed
}

// ResultOf returns the result of a finished flight.
func ResultOf(f *orbit.Flight) Result {
	ignition := f.LastStep - f.Sky.Steps
	return Result{f.Closest(), f.Step - ignition, f.Outcome, f.Surveyed()}
}

func resultOfEnding(ending *orbit.Ending, ignition int) Result {
	return Result{ending.Closest, ending.Step - ignition, ending.Outcome, ending.Surveyed}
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
	pile := batches{leg: leg, threads: threads}
	var dealing sync.Mutex
	take := func() (from, to int) {
		dealing.Lock()
		defer dealing.Unlock()
		return pile.next()
	}
	var pulls atomic.Int64
	var workers sync.WaitGroup
	for range threads {
		workers.Go(func() {
			w := hire()
			defer dismiss(w)
			w.sky = sky
			w.record = func(setting int, result Result) { table.Results[setting] = result }
			made := 0
			for from, to := take(); from < to; from, to = take() {
				w.start(from, to)
				for w.busy() {
					made += w.advance()
				}
			}
			pulls.Add(int64(made))
		})
	}
	workers.Wait()
	table.Pulls = pulls.Load()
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
