package farleg

import (
	"slices"
	"strconv"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/legs"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
	"outbound/core/proof/audit"
	"outbound/core/proof/blind"
	"outbound/core/proof/navigator"
)

// targets has a world, a star, a giant and a craft first.
var targets = [...]orbit.Kind{orbit.IceWorld, orbit.RedDwarf, orbit.RingedGiant, orbit.Wreck, orbit.LavaWorld, orbit.Pulsar, orbit.OceanWorld}

func levelOf(seed uint32) float64 { return float64(seed%3) / 2 }

func targetOf(seed uint32) orbit.Kind { return targets[int(seed)%len(targets)] }

func TestEveryLegIsFairAndOfItsKind(t *testing.T) {
	for seed := uint32(1); seed <= 30; seed++ {
		kind := legs.Kind(seed) % legs.KindCount
		t.Run(strconv.Itoa(int(seed)), func(t *testing.T) {
			leg := New(seed, levelOf(seed), kind, targetOf(seed))
			if !leg.Valid() || leg.Kind != kind || leg.Bodies[leg.Target].Kind != targetOf(seed) || leg.Briefing.Ko == "" {
				t.Fatalf("this was not ordered:\n%s", legfile.Format(leg.AsText()))
			}
			report := audit.Measure(leg, 1)
			checkFlights(t, report)
			checkKind(t, report)
		})
	}
}

func checkFlights(t *testing.T, report *audit.Report) {
	t.Helper()
	leg := report.Leg
	if !report.Fair() || report.Par != leg.Par || !slices.Equal(report.Arrivals, leg.Arrivals) {
		t.Errorf("par is %v, but the solver finds %+v", leg.Par, report.Fairness)
	}
	if report.Lengths.At(0) < ShortestFlight || report.Lengths.At(1) > LongestFlight {
		t.Errorf("clears last from %v to %v steps", report.Lengths.At(0), report.Lengths.At(1))
	}
	if report.Reaches.At(1) > 1.01 {
		t.Errorf("a clear goes out to %v view radii", report.Reaches.At(1))
	}
	if leg.PreviewSteps <= int(leg.Dials[orbit.Moment].Last()) {
		t.Error("the preview ends before the latest second burn")
	}
	for _, body := range leg.Bodies {
		if body.Kind < orbit.AmberStar {
			t.Errorf("body of kind %d belongs at home", body.Kind)
		}
	}
}

func checkKind(t *testing.T, report *audit.Report) {
	t.Helper()
	leg := report.Leg
	twoBurns := leg.Kind == legs.TwoBurns || leg.Kind == legs.Hold
	if leg.HasSecondBurn() != twoBurns || leg.Holds() != (leg.Kind == legs.Hold) || (len(leg.Surveys) > 0) != (leg.Kind == legs.Survey) {
		t.Errorf("its burns, band or rings do not suit kind %d", leg.Kind)
	}
	for _, check := range report.NeedChecks(1) {
		if check.Miss() > 0 {
			t.Error(check)
		}
	}
	if leg.Kind == legs.TwoRoutes && len(report.Families()) != 2 {
		t.Errorf("%d families clear it", len(report.Families()))
	}
}

// New falls back on these. A target's class shapes a leg, and for a band so does the very star.
func TestTheLastResortAlwaysGivesALeg(t *testing.T) {
	for kind := range legs.KindCount {
		sorts := slices.Clone(targets[:4])
		if kind == legs.Hold {
			sorts = append(append(sorts, orbit.BlackHole), orbit.FarStars[:]...)
		}
		for _, target := range sorts {
			if search(0, 0, kind, target) == nil {
				t.Errorf("no leg of kind %d goes to a body of kind %d", kind, target)
			}
		}
	}
}

// ignitions returns, in order, how many the navigator and each blind climber need on some legs.
func ignitions(kind legs.Kind, level float64, seeds uint32) (reading, guessing []int) {
	const limit = 60
	for seed := range seeds {
		sky := orbit.NewSky(&New(1000+seed, level, kind, targetOf(seed)).Leg)
		flights, _ := navigator.Ignitions(sky, 15)
		reading = append(reading, flights)
		for _, climber := range blind.Climbers() {
			flights, cleared := climber.Flights(sky, sky.Opening, limit)
			if !cleared {
				flights = limit
			}
			guessing = append(guessing, flights)
		}
	}
	slices.Sort(reading)
	slices.Sort(guessing)
	return reading, guessing
}

func TestReadingTheChartPays(t *testing.T) {
	var reading, guessing int
	for kind := range legs.KindCount {
		read, guessed := ignitions(kind, 0.5, 3)
		reading += read[len(read)/2]
		guessing += guessed[len(guessed)/2]
	}
	if reading > 5*int(legs.KindCount) || guessing < 3*reading {
		t.Errorf("over the five kinds, the medians add up to %d for the navigator and %d for the blind bot", reading, guessing)
	}
}

// A run's replay holds only its seed, so a change here changes what stored runs mean.
func TestSeedsGiveTheSameLegsOnEveryMachine(t *testing.T) {
	const want = 0xeb3187c3e5eba99f
	var hash exact.Hash
	for seed := range uint32(15) {
		leg := New(seed, levelOf(seed), legs.Kind(seed)%legs.KindCount, targetOf(seed))
		leg.Briefing.Ko, leg.Briefing.En = "", "" // no replay holds the wording, so it may change
		for _, letter := range legfile.Format(leg.AsText()) {
			hash = hash.Int(int(letter))
		}
	}
	if hash != want {
		t.Errorf("the legs hash to %#x", hash)
	}
}

func BenchmarkNew(b *testing.B) {
	for kind := range legs.KindCount {
		b.Run(strconv.Itoa(int(kind)), func(b *testing.B) {
			for seed := uint32(0); b.Loop(); seed++ {
				New(seed, levelOf(seed), kind, targetOf(seed))
			}
		})
	}
}

// BenchmarkIgnitions gives the figures that difficulty is tuned by. Run it with -benchtime 1x.
func BenchmarkIgnitions(b *testing.B) {
	const seeds = 49
	for kind := range legs.KindCount {
		for level := range 2 {
			b.Run("kind"+strconv.Itoa(int(kind))+"/level"+strconv.Itoa(level), func(b *testing.B) {
				reading, guessing := ignitions(kind, float64(level), seeds)
				withinTen, _ := slices.BinarySearch(reading, 11)
				b.ReportMetric(float64(reading[seeds/2]), "navigator")
				b.ReportMetric(float64(reading[seeds*9/10]), "p90")
				b.ReportMetric(100*float64(withinTen)/seeds, "%within10")
				b.ReportMetric(float64(guessing[len(guessing)/2]), "blind")
			})
		}
	}
}
