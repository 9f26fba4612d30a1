package main

import (
	"encoding/json"
	"os"
	"slices"
	"time"

	"outbound/core/base/exact"
	"outbound/core/content/chapters"
	"outbound/core/content/deepspace"
	"outbound/core/flight/orbit"
	"outbound/core/flight/solve"
	"outbound/core/player/replay"
)

const ticksPerSecond = 60

type ticksCommand struct {
	Seeds int `arg:""`
}

// waits is how long a player waits, in seconds. The reach map gets one call a tick, and Deep Space a goroutine of its own.
type waits struct {
	FirstPicture, WholeMap, DeepSpace spread
	ReachCall                         spread // how long the calls take
}

// spread is a sample of times in seconds.
type spread []float64

func (s spread) quantile(q float64) float64 {
	return slices.Sorted(slices.Values(s))[int(q*float64(len(s)-1))]
}

// workUntil times a call a tick, and returns how long that many ticks last.
func (s *spread) workUntil(done func() bool, work func(pulls int)) (seconds float64) {
	ticks := 0
	for ; !done(); ticks++ {
		start := time.Now()
		work(solve.TickPulls())
		*s = append(*s, time.Since(start).Seconds())
	}
	return float64(ticks) / ticksPerSecond
}

func (c ticksCommand) Run() error {
	var w waits
	for _, leg := range chapters.Legs() {
		sky := orbit.NewSky(&leg.Leg)
		across, up := orbit.Direction, orbit.Power
		if leg.HasSecondBurn() {
			across, up = orbit.Moment, orbit.Boost
		}
		for _, aim := range []orbit.Aim{leg.Opening, leg.Par} {
			reach := solve.NewReach(sky, aim, across, up)
			first := w.ReachCall.workUntil(func() bool { return covered(reach, leg.Dials[across], leg.Dials[up]) }, reach.Work)
			w.FirstPicture = append(w.FirstPicture, first)
			w.WholeMap = append(w.WholeMap, first+w.ReachCall.workUntil(reach.Done, reach.Work))
		}
	}
	random := exact.Rand(1)
	for n := range c.Seeds {
		started := time.Now()
		scout := replay.PresentEdition.Scout()
		for _, d := range deepspace.NoParts.Offers(random.Intn(deepspace.Seeds), n%15, deepspace.FirstLane) {
			scout.Await(d)
		}
		w.DeepSpace = append(w.DeepSpace, time.Since(started).Seconds())
	}
	return json.NewEncoder(os.Stdout).Encode(w)
}

// covered reports whether every cell has something to show.
func covered(reach *solve.Reach, across, up orbit.Dial) bool {
	for row := range up.Count {
		for column := range across.Count {
			if _, known := reach.At(column, row); !known {
				return false
			}
		}
	}
	return true
}
