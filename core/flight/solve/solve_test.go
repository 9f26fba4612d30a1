package solve_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/chapters"
	"outbound/core/flight/orbit"
	"outbound/core/flight/solve"
)

// smallLeg is the first real leg with short flights and dials of the given sizes.
func smallLeg(directions, powers, waits int) *orbit.Leg {
	leg := chapters.Legs()[0].Leg
	leg.Steps = 100
	for dial, count := range []int{directions, powers, waits} {
		leg.Dials[dial].Count = count
	}
	leg.Dials[orbit.Wait].Step = 7
	return &leg
}

func flyAlone(sky *orbit.Sky, aim orbit.Aim) solve.Result {
	f := sky.Launch(aim)
	f.Finish()
	return solve.ResultOf(&f)
}

func TestSurveyOfRealLegsEqualsSingleFlightsBitForBit(t *testing.T) {
	random := exact.Rand(1)
	for _, leg := range chapters.Legs() {
		sky, aims := orbit.NewSky(&leg.Leg), []orbit.Aim{leg.Par}
		for n := range 400 {
			aim := leg.Setting(random.Intn(leg.Settings()))
			if n < 300 {
				aim[orbit.Wait] = leg.Par[orbit.Wait]
			}
			aims = append(aims, aim)
		}
		survey := solve.NewSurvey(sky, aims)
		for !survey.Done() {
			budget := 1 + random.Intn(50_000)
			if made := survey.Work(budget); made >= budget+orbit.SwarmSize*len(leg.Bodies) || made < budget && !survey.Done() {
				t.Fatalf("%s: made %d pulls on a budget of %d", leg.ID, made, budget)
			}
		}
		for n, aim := range aims {
			if got, want := survey.Results[n], flyAlone(sky, aim); got != want {
				t.Fatalf("%s: aim %v gives %+v, but %+v alone", leg.ID, aim, got, want)
			}
		}
	}
}

func TestAllFliesEachSettingOnceOnAnyNumberOfThreads(t *testing.T) {
	leg := smallLeg(37, 19, 3)
	sky := orbit.NewSky(leg)
	var want []solve.Result
	var pulls int64
	for n := range leg.Settings() {
		want = append(want, flyAlone(sky, leg.Setting(n)))
		pulls += int64(want[n].Steps * len(leg.Bodies))
	}
	for _, threads := range []int{1, 2, 5} {
		if table := solve.All(leg, threads); !slices.Equal(table.Results, want) || table.Pulls != pulls {
			t.Errorf("%d threads: wrong results, or %d pulls for %d", threads, table.Pulls, pulls)
		}
	}
}

func TestReachIsCoarseFirstAndExactInTheEnd(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {300, 1}, {2, 150}, {41, 30}} {
		leg := smallLeg(size[0], size[1], 2)
		table, reach := solve.All(leg, 1), solve.NewReach(orbit.NewSky(leg), orbit.Aim{orbit.Wait: 1}, orbit.Direction, orbit.Power)
		if _, known := reach.At(0, 0); known {
			t.Errorf("%v: a result before any work", size)
		}
		reach.Work(128 * leg.Steps * len(leg.Bodies))
		for _, aim := range solve.Settings(leg) {
			got, known := reach.At(aim[orbit.Direction], aim[orbit.Power])
			if !known || !nearby(table, aim, got) {
				t.Fatalf("%v: the first picture shows %+v at %v", size, got, aim)
			}
		}
		for !reach.Done() {
			reach.Work(1000)
		}
		for _, aim := range solve.Settings(leg)[size[0]*size[1]:] {
			if got, _ := reach.At(aim[orbit.Direction], aim[orbit.Power]); got != table.Results[leg.Index(aim)] {
				t.Fatalf("%v: the finished map shows %+v at %v", size, got, aim)
			}
		}
		if _, known := reach.At(size[0], 0); known {
			t.Errorf("%v: a result off the map", size)
		}
	}
}

// nearby reports whether a cell within three notches, at the second Wait notch, has the result.
func nearby(table *solve.Table, aim orbit.Aim, result solve.Result) bool {
	for n := range 49 {
		cell := orbit.Aim{aim[orbit.Direction] + n%7 - 3, aim[orbit.Power] + n/7 - 3, 1}
		if table.Leg.Reaches(cell) && table.Results[table.Leg.Index(cell)] == result {
			return true
		}
	}
	return false
}

func BenchmarkAll(b *testing.B) {
	for _, leg := range chapters.Legs() {
		b.Run(leg.ID, func(b *testing.B) {
			var pulls int64
			for b.Loop() {
				pulls += solve.All(&leg.Leg, 1).Pulls
			}
			b.ReportMetric(float64(pulls)/1e6/b.Elapsed().Seconds(), "Mpulls/s")
		})
	}
}

func BenchmarkReach(b *testing.B) {
	for _, leg := range chapters.Legs() {
		b.Run(leg.ID, func(b *testing.B) {
			sky := orbit.NewSky(&leg.Leg)
			for b.Loop() {
				solve.NewReach(sky, leg.Par, orbit.Direction, orbit.Power).Work(math.MaxInt)
			}
		})
	}
}

func TestAllFliesEachSharedFirstArcOnce(t *testing.T) {
	leg := smallLeg(11, 9, 2)
	leg.Dials[orbit.Moment] = orbit.Dial{First: 10, Step: 40, Count: 3}
	leg.Dials[orbit.Boost] = orbit.Dial{First: -0.1, Step: 0.1, Count: 3}
	sky, table := orbit.NewSky(leg), solve.All(leg, 2)
	for n, got := range table.Results {
		if want := flyAlone(sky, leg.Setting(n)); got != want {
			t.Fatalf("aim %v gives %+v, but %+v alone", leg.Setting(n), got, want)
		}
	}
	const stepsPerFirstBurn = 90 + 3*(90+50+10) // the trunk, and three branches from each fork
	if want := int64(11 * 9 * 2 * stepsPerFirstBurn * len(leg.Bodies)); table.Pulls != want {
		t.Errorf("%d pulls, want %d", table.Pulls, want)
	}
}

func TestParAndTheArrivalsCountBothBurns(t *testing.T) {
	leg := &orbit.Leg{Dials: [orbit.DialCount]orbit.Dial{orbit.Unused(), {First: 0.1, Step: 0.1, Count: 3}, orbit.Unused(), orbit.Unused(), {First: -0.4, Step: 0.2, Count: 4}}}
	table := &solve.Table{Leg: leg, Results: make([]solve.Result, leg.Settings())}
	cheapest := orbit.Aim{orbit.Power: 2, orbit.Boost: 2}
	for _, aim := range []orbit.Aim{{}, {orbit.Power: 1, orbit.Boost: 3}, {orbit.Power: 2, orbit.Boost: 1}, cheapest} {
		table.Results[leg.Index(aim)].Outcome = orbit.Captured
	}
	if f := table.Judge(); f.Par != cheapest || !slices.Equal(f.Arrivals, []int32{1, 1, 2}) {
		t.Errorf("par is %v and the arrivals are %v", f.Par, f.Arrivals)
	}
}

func TestSweepJudgesLikeAllAndFliesLessOnALegWithABand(t *testing.T) {
	bands := 0
	for _, chapterLeg := range chapters.Legs() {
		leg := chapterLeg.Leg
		if !leg.Holds() {
			continue
		}
		bands++
		for dial := range leg.Dials { // narrowed to par's neighbours, of which some clear
			d, from := &leg.Dials[dial], max(chapterLeg.Par[dial]-2, 0)
			*d = orbit.Dial{First: d.At(from), Step: d.Step, Count: min(d.Count, 6)}
		}
		leg.Opening = orbit.Aim{}
		table, sweep := solve.All(&leg, 1), solve.NewSweep(orbit.NewSky(&leg))
		for !sweep.Done() {
			sweep.Work(100_000)
		}
		got, want := sweep.Judge(), table.Judge()
		if !reflect.DeepEqual(got, want) || want.Clear == 0 || sweep.Pulls >= table.Pulls {
			t.Errorf("%s: %+v in %d pulls, but %+v in %d", chapterLeg.ID, got, sweep.Pulls, want, table.Pulls)
		}
	}
	if bands == 0 {
		t.Error("no leg has a band")
	}
}

func TestAllForksMoreBurnsThanASwarmHolds(t *testing.T) {
	leg := smallLeg(3, 2, 2)
	leg.Steps = 30
	leg.Dials[orbit.Moment] = orbit.Dial{First: 0, Step: 0.5, Count: 70} // some share a step, and some come after the end
	leg.Dials[orbit.Boost] = orbit.Dial{First: -0.1, Step: 0.01, Count: 19}
	sky := orbit.NewSky(leg)
	for n, got := range solve.All(leg, 2).Results {
		if want := flyAlone(sky, leg.Setting(n)); got != want {
			t.Fatalf("aim %v gives %+v, but %+v alone", leg.Setting(n), got, want)
		}
	}
}
