package sites

import (
	"flag"
	"math"
	"slices"
	"strconv"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
	"outbound/core/landing/descent"
	"outbound/core/landing/pilot"
)

var farWorlds = flag.Int("worlds", 13, "far worlds to fly at each level")

func TestAnyNumberIsACompleteWorldWithSafeGroundAtItsDestination(t *testing.T) {
	bodies := []Body{-1, Count, math.MaxInt, math.MinInt}
	random := exact.Rand(1)
	for range 300 {
		bodies = append(bodies, Body(random.Uint64())|firstFar)
	}
	kinds, hazards := map[orbit.Kind]bool{}, map[string]bool{}
	for _, body := range bodies {
		site, w := build(t, body), body.World()
		if !site.Valid() {
			t.Fatalf("body %d is invalid", body)
		}
		pad, _ := site.Destination()
		for _, metres := range []float64{-6, 0, 6} {
			if !site.Safe(site.PadAngle(pad)+metres/site.Radius, 2*site.Radius) {
				t.Errorf("body %d: %v m from the destination's middle is not safe", body, metres)
			}
		}
		if slices.ContainsFunc(site.Rocks, IsSea) != (w.Look.Sea.Colour != 0) {
			t.Errorf("body %d: its seas and its look disagree", body)
		}
		kinds[w.Kind] = true
		hazards[w.Briefing.En[:16]] = true
	}
	if len(kinds) != len(orbit.FarWorlds) || len(hazards) != 10 {
		t.Errorf("%d kinds and %d hazards", len(kinds), len(hazards))
	}
}

func TestADemandingWorldHasWhatItsSeedAsksFor(t *testing.T) {
	for n := range Body(400) {
		body := firstDemanding + n*7
		site := build(t, body)
		_, cave := site.Porch()
		has := [skills]bool{galeSkill: site.FindFlow((*descent.Flow).IsWind) != nil, plumeSkill: site.Fountain() != nil, caveSkill: cave}
		for s := galeSkill; s < skills; s++ {
			if !site.Valid() || has[s] != (body.task().skill == s) {
				t.Fatalf("body %d is invalid, or has %v for skill %d", body, has, body.task().skill)
			}
		}
		for _, pad := range site.Pads {
			if run := site.Ground[pad.First : pad.Last+1]; cave && slices.Min(run) != slices.Max(run) {
				t.Errorf("body %d: the cave has cut into %+v", body, pad)
			}
		}
	}
	for seed := range uint32(skills) {
		if body := FarDemanding(seed, 0.5); !body.Demanding() || body.task().skill != skill(seed) {
			t.Errorf("seed %d gives body %d", seed, body)
		}
	}
}

func captured(random *exact.Rand) descent.Entry {
	arrival := exact.Polar(min(random.Range(0.48, 1.17), 1), random.Range(-0.1, math.Pi+0.1))
	return descent.CaptureBurn(arrival.X, arrival.Y)
}

// The entries are not those of the proof.
func TestFarWorldsCanBeFlownFromAnyCapture(t *testing.T) {
	t.Run("plain", func(t *testing.T) { flyFarWorlds(t, Far) })
	t.Run("demanding", func(t *testing.T) { flyFarWorlds(t, FarDemanding) })
	t.Run("thrifty", func(t *testing.T) {
		flyFarWorlds(t, func(seed uint32, level float64) Body { return FarInTurn(seed, int(seed%1e3)%len(tasks), level) })
	})
}

func flyFarWorlds(t *testing.T, generate func(seed uint32, level float64) Body) {
	t.Parallel()
	const flightsEach = 4
	random := exact.Rand(2)
	for _, level := range []float64{0, 0.5, 1} {
		var aceArrived, assistLanded, arrived, crashed int
		var seconds []float64
		for seed := range uint32(*farWorlds) {
			body := generate(seed+uint32(level*1e6), level)
			for range flightsEach {
				entry := captured(&random)
				start := descent.Handover(ForEntry(body, entry), entry)
				ace := pilot.NewRehearsal(start)
				if ace.Arrives() {
					aceArrived++
				}
				if pilot.Fly(start, new(pilot.Assist)).Outcome == descent.Landed {
					assistLanded++
				}
				end := pilot.Fly(start, pilot.NewLagged(pilot.Careful))
				seconds = append(seconds, end.Seconds())
				if end.Arrived() {
					arrived++
				}
				if end.Outcome != descent.Landed {
					crashed++
				}
			}
		}
		slices.Sort(seconds)
		flights := len(seconds)
		t.Logf("level %v, of %d: the ace arrives in %d and the assist lands in %d; the lagged pilot arrives in %d and crashes in %d, taking %.0f s at the median and %.0f s at the 95th percentile",
			level, flights, aceArrived, assistLanded, arrived, crashed, seconds[flights/2], seconds[flights*95/100])
		if min(aceArrived, assistLanded) < flights*98/100 || arrived < flights*3/4 || seconds[flights*9/10] > 45 {
			t.Errorf("level %v is too hard, or too slow", level)
		}
	}
}

func TestTheProofPassesTheLastResortAndRefusesARoofedPad(t *testing.T) {
	site := New(provedFar)
	if !proved(site) || !proved(New(provedDemanding)) || !proved(New(provedThrifty)) {
		t.Error("a last resort fails the proof")
	}
	middle := site.Girth() / 2
	site.Rocks = append(site.Rocks, descent.Zone{From: middle - 40, To: middle + 40, Low: -30, High: 40})
	if proved(site) {
		t.Error("a pad inside a rock passes the proof")
	}
}

func TestSeedsGiveTheSameWorldsEverywhere(t *testing.T) {
	if hash, want := hashWorlds(Far, firstFar), exact.Hash(0x316219833a6f29bf); hash != want {
		t.Errorf("got %#x, want %#x", hash, want)
	}
	if hash, want := hashWorlds(FarDemanding, firstDemanding), exact.Hash(0xef83103ad2a69738); hash != want {
		t.Errorf("of demanding worlds, got %#x, want %#x", hash, want)
	}
}

func hashWorlds(generate func(seed uint32, level float64) Body, first Body) exact.Hash {
	var hash exact.Hash
	for seed := range uint32(6) {
		hash = hash.Int(int(generate(seed, float64(seed)/5)))
	}
	for n := range Body(100) {
		site := New(first + n)
		hash = hash.Floats(site.Radius, site.Gravity, site.Spin, site.Drag, site.AirHeight, site.MaxTilt, site.Tank)
		for _, height := range site.Ground {
			hash = hash.Int(int(height))
		}
		for _, rock := range site.Rocks {
			hash = hash.Floats(rock.From, rock.To, rock.Low, rock.High)
		}
		for _, flow := range site.Flows {
			hash = hash.Floats(flow.From, flow.To, flow.Low, flow.High, flow.Push.X, flow.Push.Y, flow.Period, flow.First)
		}
	}
	return hash
}

func BenchmarkFar(b *testing.B) {
	for _, level := range []float64{0, 1} {
		b.Run(strconv.FormatFloat(level, 'g', -1, 64), func(b *testing.B) {
			for seed := uint32(0); b.Loop(); seed++ {
				Far(seed, level)
			}
		})
	}
}
