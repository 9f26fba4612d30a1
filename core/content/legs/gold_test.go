package legs_test

import (
	"math"
	"strings"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/proof/audit"
)

// trait is something to measure of a flight.
type trait int

const (
	departure trait = iota // the ignition time
	firstBurn              // its Δv
	duration
	arrival   // speed
	laps      // round the leg's first body
	height    // the furthest from that body
	depth     // the nearest to it
	lateDepth // the nearest to it after the second burn
	stray     // the distance from the target at the end
	pass      // the distance of the first fly-by
	toPass    // the time until that
	traitCount
)

func traitsOf(sky *orbit.Sky, aim orbit.Aim) [traitCount]float64 {
	var track orbit.Track
	track.Fly(sky, orbit.Plan{Aim: aim})
	traits := [traitCount]float64{
		departure: float64(track.First),
		firstBurn: sky.Dials[orbit.Power].At(aim[orbit.Power]),
		duration:  float64(track.Step - track.First),
		arrival:   track.Nearest.Vel.Len(),
		stray:     track.States[len(track.States)-1].Pos.Sub(sky.BodyAt(sky.Target, float64(track.Step)).Pos).Len(),
		depth:     math.Inf(1),
		lateDepth: math.Inf(1),
	}
	place := func(n int) exact.Vec { return track.States[n].Pos.Sub(sky.BodyAt(0, float64(track.First+n)).Pos) }
	for n := 1; n < len(track.States); n++ {
		at := place(n)
		traits[laps] += exact.Wrap(at.Angle()-place(n-1).Angle()) / exact.Turn
		traits[height] = max(traits[height], at.Len())
		traits[depth] = min(traits[depth], at.Len())
		if track.First+n > sky.BurnStep(aim) {
			traits[lateDepth] = min(traits[lateDepth], at.Len())
		}
	}
	if passes := track.FlyBys(nil); len(passes) > 0 {
		traits[pass] = passes[0].Distance
		traits[toPass] = float64(passes[0].Step - track.First)
	}
	return traits
}

const lower, higher = -1, 1

// claims is what each gold idea says of par, against the other flights that clear.
var claims = map[string]map[trait]float64{
	"apogee":      {height: lower},
	"parking":     {lateDepth: lower},
	"rendezvous":  {laps: higher, departure: lower},
	"free-return": {height: lower, pass: higher},
	"moon":        {height: lower},
	"window":      {depth: higher, laps: higher},
	"perihelion":  {duration: higher},
	"lagrange":    {stray: higher},
	"swing-by":    {height: higher, duration: higher},
	"inner-tour":  {depth: higher},
	"mars":        {toPass: higher, depth: higher},
	"jupiter":     {pass: lower},
	"grand-tour":  {arrival: lower, duration: higher},
	"rings":       {depth: higher},
	"ring-watch":  {depth: higher},
	"moons":       {toPass: higher, departure: lower},
	"europa":      {arrival: higher},
	"heliopause":  {duration: higher, arrival: lower},
	"binary":      {pass: lower},
	"second-sun":  {firstBurn: lower, arrival: lower},
	"black-hole":  {depth: lower},
	"u-turn":      {firstBurn: higher, height: higher},
	"rogue":       {toPass: higher, departure: lower},
}

func TestEachLegHasItsOwnGoldIdeaWhichIsTrueOfPar(t *testing.T) {
	const mostFlights = 60
	eachReport(t, func(t *testing.T, r *audit.Report) {
		leg, idea := r.Leg, r.Leg.GoldIdea
		costsDiffer := len(leg.Arrivals) > 1
		if costsDiffer != (idea != text.Phrase{}) || costsDiffer != (claims[leg.ID] != nil) || strings.ContainsAny(idea.Ko+idea.En, "0123456789") {
			t.Fatalf("its idea is %q, and claims %v", idea.En, claims[leg.ID])
		}
		sky := orbit.NewSky(&leg.Leg)
		par := traitsOf(sky, leg.Par)
		flights, bettered := 0, map[trait]int{}
		for n := 0; n < r.Clear; n += 1 + r.Clear/mostFlights {
			flights++
			other := traitsOf(sky, r.Clearing[n])
			for trait, way := range claims[leg.ID] {
				if (par[trait]-other[trait])*way > 0 {
					bettered[trait]++
				}
			}
		}
		for trait := range claims[leg.ID] {
			if 3*bettered[trait] < 2*flights {
				t.Errorf("in trait %d, par is as claimed against only %d of %d flights", trait, bettered[trait], flights)
			}
		}
	})
}
