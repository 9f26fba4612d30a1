package orbit

import (
	"cmp"
	"fmt"
	"testing"

	"outbound/core/base/exact"
)

// crowded is a random leg with coarse steps, fast moons and small bodies, so that flights
// end in every way and many only just miss.
func crowded(random *exact.Rand) *Leg {
	leg := kepler()
	leg.Bodies = []Body{{Rail: Rail{Parent: Origin}, Mass: 1, Radius: random.Range(0.02, 0.3)}}
	for i := range 1 + random.Intn(6) {
		leg.Bodies = append(leg.Bodies, Body{
			Rail:   Rail{random.Intn(i+2) - 1, random.Range(0.2, 1.5), random.Range(-4, 4), random.Range(0, exact.Turn)},
			Mass:   float64(random.Intn(3)) * random.Range(0, 0.03),
			Radius: random.Range(0.002, 0.05), Hazard: float64(random.Intn(2)) * random.Range(0, 0.1),
		})
	}
	leg.Target = random.Intn(len(leg.Bodies))
	leg.CaptureRadius, leg.CaptureSpeed = random.Range(0.1, 0.4), random.Range(0.3, 3)
	leg.Dials = OneBurn(Dial{-180, 9, 1 + random.Intn(40)}, Dial{0, 0.15, 1 + random.Intn(9)}, Dial{0, 17, 2})
	leg.Dt, leg.Steps, leg.Bounds = random.Range(0.005, 0.06), 1+random.Intn(300), random.Range(1.5, 4)
	if random.Intn(2) == 0 {
		leg.Dials[Direction].Count = 1 + random.Intn(8)
		leg.Dials[Moment] = Dial{float64(random.Intn(3)), float64(random.Intn(90)), 3}
		leg.Dials[Boost] = Dial{-0.3, 0.3, 3}
	}
	for range random.Intn(MaxSurveys + 1) {
		leg.Surveys = append(leg.Surveys, Survey{random.Intn(len(leg.Bodies)), random.Range(0.2, 1), random.Intn(2) == 0})
	}
	if random.Intn(3) == 0 {
		leg.Hold = Hold{float64(random.Intn(3)) * random.Range(0, 0.6), 1 + random.Intn(40)}
	}
	return leg
}

// checkSwarm flies every setting in swarms and alone, and counts the outcomes.
func checkSwarm(t *testing.T, leg *Leg, outcomes map[Outcome]int) {
	t.Helper()
	checkThisSwarm(t, &Swarm{}, NewSky(leg), outcomes)
}

func checkThisSwarm(t *testing.T, swarm *Swarm, sky *Sky, outcomes map[Outcome]int) {
	t.Helper()
	leg := sky.Leg
	var aims []Aim
	for n := range leg.Settings() {
		aims = append(aims, leg.Setting(n))
	}
	for len(aims) > 0 {
		launched, pulls := swarm.Launch(sky, aims), 0
		for swarm.Live() > 0 {
			pulls += swarm.Advance()
		}
		seen := map[int]bool{}
		for _, got := range swarm.Endings {
			aim := aims[got.Index]
			f := sky.Launch(aim)
			f.Finish()
			if want := (Ending{got.Index, f.Outcome, f.Step, f.Closest(), f.Surveyed()}); got != want {
				t.Fatalf("aim %v ends as %+v in a swarm and as %+v alone", aim, got, want)
			}
			pulls -= (f.Step - leg.IgnitionStep(aim)) * len(leg.Bodies)
			seen[got.Index] = true
			outcomes[f.Outcome]++
		}
		if len(seen) != launched || pulls != 0 {
			t.Fatalf("%d of %d flights ended, and %d pulls too many were counted", len(seen), launched, pulls)
		}
		aims = aims[launched:]
	}
}

// onEachPath runs a test on every path that this processor and build have.
func onEachPath(t *testing.T, test func(*testing.T)) {
	t.Helper()
	own := width
	defer func() { width = own }()
	for _, width = range []int{1, 4, 8} {
		if width <= own {
			t.Run(fmt.Sprint(width, " lanes"), test)
		}
	}
}

func TestSwarmEndsLikeSingleFlightsBitForBit(t *testing.T) {
	onEachPath(t, func(t *testing.T) {
		random, outcomes := exact.Rand(4), map[Outcome]int{}
		for range 200 {
			checkSwarm(t, crowded(&random), outcomes)
		}
		if min(outcomes[Captured], outcomes[Struck], outcomes[Adrift]) < 1000 {
			t.Errorf("too few of some outcome to tell: %v", outcomes)
		}
	})
}

// Fine steps leave the kernel's margins narrow, where coarse ones send most near misses to Flight.Advance anyway.
func TestFullSwarmWithFineStepsEndsLikeSingleFlights(t *testing.T) {
	onEachPath(t, func(t *testing.T) {
		random := exact.Rand(7)
		for range 8 {
			leg := crowded(&random)
			leg.Dials = OneBurn(Dial{-180, 3, 120}, Dial{0, 0.3, 9}, Unused())
			leg.Dt, leg.Steps = 0.002, 500
			checkSwarm(t, leg, map[Outcome]int{})
		}
	})
}

// One swarm flies every leg here, so this also shows that nothing is left over from the last.
func TestABadGuessAtTheTopSpeedChangesNoEnding(t *testing.T) {
	onEachPath(t, func(t *testing.T) {
		random := exact.Rand(9)
		var swarm Swarm
		for range 150 {
			leg := crowded(&random)
			leg.Dt, leg.Steps = random.Range(0.02, 0.3), 40
			sky := NewSky(leg)
			if width > 1 {
				swarm.lanes = cmp.Or(swarm.lanes, new(lanes))
				swarm.lanes.prepare(sky, random.Range(0, 2))
			}
			checkThisSwarm(t, &swarm, sky, map[Outcome]int{})
		}
	})
}

// A probe that starts a step at rest has no stretch but what the kick gives it.
func TestSwarmStrikesABodyThatOnlyTheKickReaches(t *testing.T) {
	onEachPath(t, func(t *testing.T) {
		leg := shot(0, 1)
		leg.Berth = Rail{Parent: Origin, Radius: 1}
		leg.Bodies = []Body{{Rail: Rail{Parent: Origin}, Mass: 1, Radius: 0.9}}
		leg.Target, leg.CaptureRadius, leg.Dt = 0, 0.1, 1
		leg.Dials = OneBurn(Unused(), Unused(), Unused())
		sky, swarm, outcomes := NewSky(leg), Swarm{}, map[Outcome]int{}
		if width > 1 {
			swarm.lanes = new(lanes)
			swarm.lanes.prepare(sky, 0.01)
		}
		checkThisSwarm(t, &swarm, sky, outcomes)
		if outcomes[Struck] != 1 {
			t.Errorf("outcomes %v", outcomes)
		}
	})
}

func TestSwarmStrikesABodyAtItsVeryCentre(t *testing.T) {
	onEachPath(t, func(t *testing.T) {
		for _, mass := range []float64{1, 0} {
			for _, hold := range []Hold{{}, {0, 5}} { // the band makes a weightless target a mere mark
				leg, outcomes := shot(0, 1), map[Outcome]int{}
				leg.Berth.Radius, leg.Bodies[0].Mass = 0, mass
				leg.Target, leg.Hold = 0, hold
				checkSwarm(t, leg, outcomes)
				if outcomes[Struck] != 1 {
					t.Errorf("mass %v and band %v: outcomes %v", mass, hold, outcomes)
				}
			}
		}
	})
}

func TestGivingUpLosesNoCapture(t *testing.T) {
	onEachPath(t, func(t *testing.T) {
		random := exact.Rand(8)
		var givenUp, justInTime int
		for range 300 {
			leg := crowded(&random)
			leg.Steps = 1 + random.Intn(60)
			leg.Hold = Hold{random.Range(0, 1), 1 + random.Intn(20)}
			sky, swarm := NewSky(leg), Swarm{OnlyCaptures: true}
			aims := make([]Aim, 100)
			for n := range aims {
				aims[n] = leg.Setting(random.Intn(leg.Settings()))
				aims[n][Wait] = 0
			}
			swarm.Launch(sky, aims)
			for swarm.Live() > 0 {
				swarm.Advance()
			}
			for _, got := range swarm.Endings {
				f := sky.Launch(aims[got.Index])
				f.Finish()
				if (got.Outcome == Captured) != (f.Outcome == Captured) {
					t.Fatalf("aim %v ends as %+v in a swarm that gives up, and as %v alone", aims[got.Index], got, f.Outcome)
				}
				if got.Step < f.Step {
					givenUp++
				}
				if f.Outcome == Captured && f.Step == f.LastStep {
					justInTime++
				}
			}
		}
		if givenUp < 1000 || justInTime < 10 {
			t.Errorf("too few to tell: %d given up, %d captured in the last step", givenUp, justInTime)
		}
	})
}

func TestGrazingTestHidesNoStrike(t *testing.T) {
	random := exact.Rand(5)
	for range 200 {
		leg := crowded(&random)
		quick, thorough := NewSky(leg), NewSky(leg)
		thorough.fields[0].danger = 1e9
		for range 100 {
			aim := leg.Setting(random.Intn(leg.Settings()))
			got, want := quick.Launch(aim), thorough.Launch(aim)
			got.Finish()
			want.Finish()
			want.Sky = quick
			if got != want {
				t.Fatalf("aim %v ends as %+v, but as %+v when every step is swept", aim, got, want)
			}
		}
	}
}

func TestForksEndLikeFlightsLaunchedWithTheirBurn(t *testing.T) { onEachPath(t, checkForks) }

func checkForks(t *testing.T) {
	random := exact.Rand(6)
	var trunk, branch Swarm
	for range 300 {
		leg := crowded(&random)
		leg.Dials[Moment] = Dial{float64(random.Intn(40)), 30, 2}
		leg.Dials[Boost] = Dial{-0.3, 0.4, 2}
		sky := NewSky(leg)
		aims := make([]Aim, leg.Dials[Direction].Count)
		for n := range aims {
			aims[n] = Aim{Direction: n, Moment: 1}
		}
		trunk.Launch(sky, aims)
		for trunk.Live() > 0 && trunk.Step() < leg.BurnStep(Aim{}) {
			trunk.Advance()
		}
		branch.Endings = nil
		for boost := range 2 {
			branch.Fork(&trunk, leg.Dials[Boost].At(boost), boost*len(aims))
		}
		for branch.Live() > 0 {
			branch.Advance()
		}
		if len(branch.Endings) != 2*len(aims) {
			t.Fatalf("%d flights ended in two copies of %d", len(branch.Endings), len(aims))
		}
		for _, got := range branch.Endings {
			f := sky.Launch(Aim{Direction: got.Index % len(aims), Boost: got.Index / len(aims)})
			f.Finish()
			if want := (Ending{got.Index, f.Outcome, f.Step, f.Closest(), f.Surveyed()}); got != want {
				t.Fatalf("it ends as %+v in a fork and as %+v alone", got, want)
			}
		}
	}
}
