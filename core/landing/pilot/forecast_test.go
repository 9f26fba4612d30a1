package pilot_test

import (
	"math"
	"slices"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/sites"
	"outbound/core/landing/descent"
	. "outbound/core/landing/pilot" //nolint:revive // these tests stand outside only because sites imports pilot
)

func cue(l *descent.Lander) (seconds float64, ok bool) {
	braking, ok := Brake(l)
	return braking.Seconds, ok
}

// bare returns a site with no hazards, whose every slope holds.
func bare(body sites.Body) *descent.Site {
	site := sites.New(body)
	site.Rocks, site.Flows = nil, nil
	site.MaxStep = site.Radius
	return site
}

// cueFollower does nothing, not even turn, until it sees the cue. From then on it holds
// Retrograde, burns while the cue says so, and stands up once it is slow.
type cueFollower struct {
	eyes  Lag
	helm  Helm
	cued  bool
	cueOf func(*descent.Lander) (float64, bool)
}

func (f *cueFollower) Command(l *descent.Lander) descent.Command {
	return f.eyes.Relay(l, func(seen *descent.Lander) descent.Command {
		seconds, ok := f.cueOf(seen)
		now := ok && seconds <= 0
		f.cued = f.cued || now
		if !f.cued {
			return descent.Command{}
		}
		aim := Retrograde(seen)
		if seen.Speed() < 1.3*seen.Site.Limit() {
			aim = exact.Clamp(aim, -seen.Site.MaxTilt/2, seen.Site.MaxTilt/2)
		}
		return descent.Command{Turn: f.helm.Steer(seen, aim, AimSlack), Burn: now && OffAim(seen, aim) < BurnCone}
	})
}

// shallow returns a lander low down and upright, crossing the ground at about orbital speed.
func shallow(site *descent.Site, random *exact.Rand) descent.Lander {
	for {
		l := descent.Handover(site, descent.Entry{})
		l.Radius, l.Angle = site.Radius*random.Range(1.3, 1.7), random.Range(0, exact.Turn)
		l.Momentum = math.Copysign(l.Radius*site.EscapeSpeed()*random.Range(0.45, 0.6), random.Range(-1, 1))
		l.Climb = -site.EscapeSpeed() * random.Range(0.05, 0.2)
		if seconds, ok := cue(&l); ok && seconds > 0 {
			return l
		}
	}
}

func TestBurningOnTheCueLands(t *testing.T) {
	random := exact.Rand(5)
	for body := range sites.Count {
		site := bare(body)
		for flown := 0; flown < 10; {
			start := shallow(site, &random)
			if flown%2 == 0 {
				start = descent.Handover(site, captured(&random))
			}
			if seconds, ok := cue(&start); !ok || seconds < 0 {
				continue
			}
			flown++
			if end := Fly(start, &cueFollower{cueOf: cue}); end.Outcome != descent.Landed {
				t.Errorf("body %d from %s: %s", body, describe(start), describe(end))
			}
		}
	}
}

func TestACueBlindToSidewaysSpeedCrashesShallowEntries(t *testing.T) {
	blind := func(l *descent.Lander) (float64, bool) {
		plumb := *l
		plumb.Momentum = l.Site.Spin * l.Radius * l.Radius
		return cue(&plumb)
	}
	site, random, crashes := bare(sites.Moon), exact.Rand(6), 0
	for range 12 {
		if Fly(shallow(site, &random), &cueFollower{cueOf: blind}).Outcome != descent.Landed {
			crashes++
		}
	}
	if crashes < 6 {
		t.Errorf("%d of 12 crashed, so these entries do not test the cue's use of sideways speed", crashes)
	}
}

func TestCueCountsDownInRealTime(t *testing.T) {
	for body := range sites.Count {
		l := descent.Handover(sites.New(body), descent.Entry{Tangential: 0.35, Inward: 0.3})
		due, _ := cue(&l)
		if due < 5 {
			t.Fatalf("body %d: cue in %.2f s at handover", body, due)
		}
		for l.Seconds() < due {
			l.Step(descent.Command{})
			if seconds, ok := cue(&l); !ok || math.Abs(l.Seconds()+seconds-due) > 0.1 {
				t.Fatalf("body %d at %.2f s: cue in %.2f s (ok %v), but was due at %.2f s", body, l.Seconds(), seconds, ok, due)
			}
		}
	}
}

func TestTheStopPointIsWhereBurningOnTheCueEnds(t *testing.T) {
	// The cue allows 0.35 s to react, and this pilot takes all of it.
	unhurried := func(l *descent.Lander) (float64, bool) {
		seconds, ok := cue(l)
		return seconds + 0.35 - float64(LagTicks)/descent.TicksPerSecond, ok
	}
	for body := range sites.Count {
		trials := sites.Trials()
		for _, trial := range trials[:2] {
			start := descent.Handover(bare(body), trial.Entry)
			braking, _ := Brake(&start)
			end := Fly(start, &cueFollower{cueOf: unhurried})
			if miss := (end.BodyAngle() - braking.End.BodyAngle()) * end.Site.Radius; math.Abs(miss) > 10 {
				t.Errorf("body %d, %s: it ends %.0f m from the stop point", body, trial.Name, miss)
			}
		}
	}
}

func TestTheForecastsHoldInTheCave(t *testing.T) {
	site, random := sites.New(sites.Rogue), exact.Rand(8)
	var worst float64
	for range 200 {
		l := inCave(site, &random)
		points, _ := Coast(l, nil)
		if end := Fly(l, new(None)); points[len(points)-1] != end.Position() {
			t.Errorf("from %s the path ends at %v, and the fall at %v", describe(l), points[len(points)-1], end.Position())
		}

		l.Tilt = Retrograde(&l)
		bar, braked := Halt(&l), l
		for braked.Outcome == descent.Flying && braked.Speed() > 0.4*site.Limit() {
			braked.Tilt = Retrograde(&braked)
			braked.Step(descent.Command{Burn: true})
		}
		gap := bar.Position().Sub(braked.Position()).Len()
		worst = max(worst, gap)
		if gap > 1.5 || bar.Outcome == descent.Flying && braked.Outcome != descent.Flying {
			t.Errorf("from %s the brake bar is %.1f m from %s", describe(l), gap, describe(braked))
		}
	}
	t.Logf("the brake bar is %.1f m out at worst", worst)
}

// A pilot who brakes with time in hand stops a little short, and more so in a deep place.
func TestAStopPointInTheCavesMouthIsNearerThanHalfAPad(t *testing.T) {
	start := handover(sites.Rogue, sites.Trials()[1].Entry)
	porch, _ := start.Site.Porch()
	destination, _ := start.Site.Destination()
	braking, _ := Brake(&start)
	end := Fly(start, &cueFollower{cueOf: cue})
	pad, _ := end.Pad()
	miss := math.Abs(end.BodyAngle()-braking.End.BodyAngle()) * end.Site.Radius
	if end.Outcome != descent.Landed || pad != porch || miss > start.Site.PadHalf(destination) {
		t.Errorf("%.0f m from the stop point, on %+v: %s", miss, pad, describe(end))
	}
}

func TestAnOrbitHasNoImpactAndNoCue(t *testing.T) {
	l := descent.Handover(sites.New(sites.Moon), descent.Entry{Tangential: 1})
	if points, hits := Coast(l, nil); hits || len(points) != CoastPoints {
		t.Errorf("%d points, hits %v", len(points), hits)
	}
	if seconds, ok := cue(&l); ok {
		t.Errorf("cue in %v s", seconds)
	}
}

func TestCoastIsTheFlightBitForBit(t *testing.T) {
	for body := range sites.Count {
		l := descent.Handover(sites.New(body), descent.Entry{Tangential: -0.5, Inward: 0.4})
		for range 7 {
			l.Step(descent.Command{Burn: true})
		}
		points, hits := Coast(l, nil)
		flown := []exact.Vec{l.Position()}
		for l.Outcome == descent.Flying {
			l.Step(descent.Command{})
			if l.Tick%StrideTicks == 0 || l.Outcome != descent.Flying {
				flown = append(flown, l.Position())
			}
		}
		if !hits || !slices.Equal(points, flown) {
			t.Errorf("body %d: path ends at %v (hits %v), flight at %v", body, points[len(points)-1], hits, l.Position())
		}
	}
}

func BenchmarkCoastAndCue(b *testing.B) {
	for name, entry := range map[string]descent.Entry{"drop": {}, "orbit": {Tangential: 1}, "grazing": {Tangential: 0.76}} {
		b.Run(name, func(b *testing.B) {
			l, path := descent.Handover(sites.New(sites.Mars), entry), make([]exact.Vec, 0, CoastPoints)
			for b.Loop() {
				Coast(l, path)
				cue(&l)
			}
		})
	}
}
