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

// obedient does what the director says, a quarter of a second late and twelve times a second.
// All that it adds is to end a sideways burn early, by as far as the stop point runs while it reacts.
type obedient struct {
	eyes     Lag
	helm     Helm
	director Director
	closing  float64 // metres by which the miss changed since the last look
	resting  int     // ticks until its last sideways burn has shown
}

func (f *obedient) Command(l *descent.Lander) descent.Command { return f.eyes.Relay(l, f.obey) }

func (f *obedient) obey(seen *descent.Lander) descent.Command {
	d := &f.director
	if seen.Tick%KeyTicks == 0 {
		before := d.Miss
		d.Update(seen)
		f.closing = d.Miss - before
	}
	f.resting--
	if expected := d.Miss + f.closing*(LagTicks/KeyTicks+1); expected*d.Miss < 0 {
		f.resting = LagTicks + KeyTicks
	}
	aligned := OffAim(seen, d.Aim) < BurnCone
	burn := d.Task == Slow || d.Task == Cross && d.Sinking || aligned && (d.Task == Lower || d.Task == Delay || d.Task == Shift && f.resting <= 0)
	return descent.Command{Turn: f.helm.Steer(seen, d.Aim, AimSlack), Burn: burn}
}

func TestAGeyserIsAnnouncedAndLeavesTheStopPointAlone(t *testing.T) {
	site := sites.New(sites.Europa).Without((*descent.Flow).IsFountain)
	still := site.Without((*descent.Flow).IsGeyser)
	random := exact.Rand(3)
	var d, without Director
	announced := 0
	for range 300 {
		l := descent.Handover(site, descent.Entry{Tangential: random.Range(-0.6, 0.6), Inward: 0.1})
		l.Angle = site.Flows[0].Middle()/site.Radius + random.Range(-1, 1)
		d.Update(&l)
		unblown := l
		unblown.Site = still
		without.Update(&unblown)
		if d.Stop != without.Stop || d.Task != without.Task {
			t.Fatalf("from %s: the geysers change the advice", describe(l))
		}
		end, calmEnd := Glide(l, HorizonTicks), Glide(unblown, HorizonTicks)
		moved := end.Position().Sub(calmEnd.Position()).Len()
		if d.Thrown && moved == 0 || !d.Thrown && moved > 15 {
			t.Errorf("from %s: announced %v, and the fall's end moves %.0f m", describe(l), d.Thrown, moved)
		}
		if d.Unsure != (moved > 8) {
			t.Errorf("from %s: unsure %v, and the fall's end moves %.0f m", describe(l), d.Unsure, moved)
		}
		if d.Thrown {
			announced++
		}
	}
	if announced < 10 {
		t.Errorf("only %d paths meet a geyser", announced)
	}
}

func TestASidewaysBurnIsAskedForOnlyWithTimeToTurnThereAndBack(t *testing.T) {
	for body := range sites.Count {
		var d Director
		asked := 0
		entry := sites.Trials()[3].Entry
		if body == sites.Rogue { // that fall ends on the cave's porch by itself
			entry = descent.Entry{Tangential: -0.5, Inward: 0.8}
		}
		for l := descent.Handover(sites.New(body), entry); d.Task != Slow; l = Glide(l, 6) {
			d.Update(&l)
			if d.Task != Shift {
				continue
			}
			asked++
			turned := l
			var h Helm
			for OffAim(&turned, d.Aim) > BurnCone/2 {
				turned.Step(descent.Command{Turn: h.Steer(&turned, d.Aim, 0)})
			}
			seconds, _ := cue(&turned)
			least := 0.5
			if math.Abs(d.Aim) < 15*exact.Degree { // such a burn slows the fall, and so makes its own time
				least = 0.2
			}
			if seconds < least {
				t.Errorf("body %d at %.1f s: the turn leaves %.1f s to burn in", body, l.Seconds(), seconds)
			}
		}
		if asked == 0 {
			t.Errorf("body %d: no sideways burn is asked for", body)
		}
	}
}

func TestTheInstrumentsAloneLeadToTheDestination(t *testing.T) {
	random := exact.Rand(12)
	for body := range sites.Count {
		const flights = 10
		arrivals := 0
		var pars []float64
		for range flights {
			entry := descent.Entry{Tangential: random.Range(-1, 1), Inward: random.Range(0, 0.6)}
			start := handover(body, entry)
			end, ace := Fly(start, new(obedient)), Fly(start, new(Ace))
			if end.Arrived() {
				arrivals++
				pars = append(pars, end.Used()/ace.Used())
			}
		}
		slices.Sort(pars)
		t.Logf("body %d: %d of %d arrive, with %.2f of par", body, arrivals, flights, pars)
		if arrivals < 7 {
			t.Errorf("body %d: want 7 at least", body)
		}
	}
}

func TestTheDirectorLeadsToTheDestinationInEveryTrial(t *testing.T) {
	for body := range sites.Count {
		for _, trial := range sites.Trials() {
			end := Fly(handover(body, trial.Entry), new(obedient))
			if !end.Arrived() {
				t.Errorf("body %d, %s: %s", body, trial.Name, describe(end))
			}
		}
	}
}

func TestTheDirectorLeadsToTheDestinationFromSteepEntries(t *testing.T) {
	const flights = 10
	random := exact.Rand(14)
	for body := range sites.Count {
		arrivals := 0
		for range flights {
			entry := descent.Entry{Tangential: random.Range(-0.8, 0.8), Inward: random.Range(1.3, 1.8)}
			if end := Fly(handover(body, entry), new(obedient)); end.Arrived() {
				arrivals++
			}
		}
		t.Logf("body %d: %d of %d arrive", body, arrivals, flights)
		if arrivals < 7 {
			t.Errorf("body %d: want 7 at least", body)
		}
	}
}

func TestAFallThatSlantsThroughTheShaftStopsUnderTheRoof(t *testing.T) {
	site := sites.New(sites.Rogue)
	pad, _ := site.Destination()
	l := descent.Handover(site, descent.Entry{})
	l.Angle, l.Radius = site.PadAngle(pad)-5/site.Radius, site.Radius+10
	l.Climb, l.Momentum = -10, l.Radius*(site.Spin*l.Radius+10)
	var d Director
	d.Update(&l)
	if site.Safe(d.Stop, l.Radius) || !site.Safe(d.Stop, d.StopRadius) {
		t.Errorf("the stop is %.0f m along and %.0f m up", (d.Stop-site.PadAngle(pad))*site.Radius, d.StopRadius-site.Radius)
	}
}
