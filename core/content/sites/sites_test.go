package sites

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"outbound/core/landing/descent"
	"outbound/core/landing/pilot"
)

// build stops a test at a site that cannot be built.
func build(t *testing.T, body Body) *descent.Site {
	t.Helper()
	if missing := lacks(body.World()); len(missing) > 0 {
		t.Fatalf("site %d lacks %q", body, missing)
	}
	return New(body)
}

func TestSitesAreValidAndRepeatable(t *testing.T) {
	for body := range Count {
		site := build(t, body)
		if !site.Valid() || !reflect.DeepEqual(site, New(body)) {
			t.Errorf("body %d is invalid, or differs between calls", body)
		}
		if got := site.Gravity / site.Limit() / 0.45; math.Abs(got-1.7) > 0.01 {
			t.Errorf("body %d: gravity is %v limits per unslowed second, want 1.7", body, got)
		}
	}
}

func TestPadsAreFlatSpreadAndScoreByNarrowness(t *testing.T) {
	for body := range Count {
		site := build(t, body)
		if porch, ok := site.Porch(); ok { // it belongs to the destination, so it is not spread out like the rest
			run := site.Ground[porch.First : porch.Last+1]
			if slices.Min(run) != slices.Max(run) || !site.Safe(site.PadAngle(porch), 2*site.Radius) {
				t.Errorf("body %d: the porch is not flat, or not open to the sky", body)
			}
			site.Pads = site.Pads[:len(site.Pads)-1]
		}
		if count := len(site.Pads); count < 5 || count > 8 {
			t.Errorf("body %d has %d pads", body, count)
		}
		for n, pad := range site.Pads {
			if run := site.Ground[pad.First : pad.Last+1]; slices.Min(run) != slices.Max(run) {
				t.Errorf("body %d: %+v is not flat", body, pad)
			}
			next := site.Pads[(n+1)%len(site.Pads)]
			if gap := (next.First - pad.Last + samples) % samples; gap < samples/24 || gap > samples/4 {
				t.Errorf("body %d: %d samples from %+v to %+v", body, gap, pad, next)
			}
			if n == 0 || n == len(site.Pads)-1 { // the destination scores most, whatever its width
				continue
			}
			if wider := pad.Last - pad.First - (next.Last - next.First); wider*(pad.Score-next.Score) > 0 {
				t.Errorf("body %d: the wider of %+v and %+v scores more", body, pad, next)
			}
		}
	}
}

func TestTheMoonIsGentlestAndTheRoguePlanetRoughest(t *testing.T) {
	var slopes []float64
	for body := range Rogue + 1 {
		site, climb := build(t, body), 0.0
		for i := range samples {
			climb += math.Abs(site.GroundRadius(site.SampleAngle(i+1)) - site.GroundRadius(site.SampleAngle(i)))
		}
		slopes = append(slopes, climb/(2*math.Pi*site.Radius))
	}
	if slices.Min(slopes) != slopes[Moon] || slices.Max(slopes) != slopes[Rogue] {
		t.Errorf("mean slopes %.2f", slopes)
	}
}

func TestADestinationIsSafeAndHasAHazardBesideIt(t *testing.T) {
	for body := range Count {
		site := build(t, body)
		pad, named := site.Destination()
		middle := site.PadAngle(pad)
		for metres := -10.0; metres <= 10; metres++ {
			if !named || !site.Without((*descent.Flow).IsFountain).Safe(middle+metres/site.Radius, 2*site.Radius) {
				t.Fatalf("body %d: %v m from the destination's middle is not safe", body, metres)
			}
		}
		zones := slices.Clone(site.Rocks)
		for _, flow := range site.Flows {
			zones = append(zones, flow.Zone)
		}
		near := func(z descent.Zone) bool {
			return math.Abs(z.Middle()-site.Along(middle))-z.Half() < site.PadHalf(pad)+10
		}
		if !slices.ContainsFunc(zones, near) {
			t.Errorf("body %d has no hazard within 10 m of its destination", body)
		}
	}
}

// Safe leaves out a fountain's pad, to keep the assist off it, so this sets a lander down there.
func TestALanderCanStandOnAFountainsPadAtAnyMoment(t *testing.T) {
	site := build(t, Europa)
	pad, _ := site.Destination()
	for metres := -10.0; metres <= 10; metres += 2 {
		for tick := 0; tick < int(site.Fountain().Period*descent.TicksPerSecond); tick += 10 {
			l := descent.Handover(site, descent.Entry{})
			l.Tick, l.Tilt = tick, 0
			l.Angle = site.PadAngle(pad) + metres/site.Radius + site.Spin*l.Seconds()
			l.Radius = site.GroundRadius(l.BodyAngle()) + 1
			l.Momentum = site.Spin * l.Radius * l.Radius
			l.Climb = -0.7 * site.Limit()
			if end := pilot.Fly(l, new(pilot.None)); !end.Arrived() || end.Tick > tick+descent.TicksPerSecond {
				t.Fatalf("%v m from the middle at tick %d: outcome %d at tick %d", metres, tick, end.Outcome, end.Tick)
			}
		}
	}
}

func TestSomeGroundIsUnsafeButSafeGroundIsNeverFar(t *testing.T) {
	for body := range Count {
		site := build(t, body)
		unsafe, sinceRoom, run := 0, 0, 0
		for metres := range int(site.Girth()) {
			run++
			sinceRoom++
			if !site.Safe(float64(metres)/site.Radius, 2*site.Radius) {
				unsafe++
				run = 0
			}
			if run > 8 {
				sinceRoom = 0
			}
			if sinceRoom > 150 {
				t.Fatalf("body %d has no room to land in the 150 m before %d m", body, metres)
			}
		}
		share := float64(unsafe) / site.Girth()
		t.Logf("body %d: %.0f%% of the ground is unsafe", body, 100*share)
		if share < 0.1 {
			t.Errorf("body %d: want a tenth at least", body)
		}
	}
}
