package expedition_test

import (
	"testing"

	"outbound/core/flight/orbit"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
)

func TestOnlyACheapFlightGoesFurther(t *testing.T) {
	for medal, thrifty := range map[progress.Medal]bool{progress.Bronze: false, progress.Silver: true, progress.Gold: true} {
		saved, run, world, flight := begin()
		plain := expedition.Gain(run.Standing, world)
		flight.Ignite(aimFor(t, flight.Sky, flight.Bar, medal))
		flight.Finish()
		if extra := run.Distance - plain; extra != run.Route()[0].Thrift || extra > 0 != thrifty || 5*extra > plain {
			t.Errorf("medal %d goes %d light years, where the map says %d", medal, run.Distance, plain)
		}
		if resumed := afterKill(t, saved); resumed.Standing != run.Standing {
			t.Errorf("medal %d resumes as %+v, want %+v", medal, resumed.Standing, run.Standing)
		}
	}
}

// aimFor returns a setting that arrives with a medal.
func aimFor(t *testing.T, sky *orbit.Sky, bar progress.Bar, medal progress.Medal) orbit.Aim {
	t.Helper()
	var track orbit.Track
	for n := range sky.Settings() {
		track.Fly(sky, orbit.Plan{Aim: sky.Setting(n)})
		if failure, _ := track.Failure(); failure == orbit.NoFailure && bar.Medal(track.DeltaV*sky.Mps) == medal {
			return sky.Setting(n)
		}
	}
	t.Fatalf("no setting earns medal %d", medal)
	return orbit.Aim{}
}

func TestACorrectionIsPaidForAtOnce(t *testing.T) {
	saved, run, world, flight := begin()
	flight.Ignite(flight.Sky.Opening)
	before := run.Left()
	flight.Correct(orbit.Correction{Step: flight.Track.First + 1, Along: 1})
	if paid := before - run.Left(); paid < world.Burn/2 || paid > world.Burn {
		t.Errorf("it takes %d, where an ignition takes at most %d", paid, world.Burn)
	}
	if resumed := afterKill(t, saved); resumed.Fuel != run.Left() {
		t.Errorf("it leaves %d of fuel, and %d after a kill", run.Left(), resumed.Fuel)
	}
}
