package pilot_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/sites"
	"outbound/core/landing/descent"
	. "outbound/core/landing/pilot" //nolint:revive // these tests stand outside only because sites imports pilot
)

// captured returns an entry from anywhere that capture allows, slightly outward arrivals too.
// A quarter arrive at the very limit.
func captured(random *exact.Rand) descent.Entry {
	arrival := exact.Polar(min(random.Range(0.48, 1.17), 1), random.Range(-0.1, math.Pi+0.1))
	return descent.CaptureBurn(arrival.X, arrival.Y)
}

func handover(body sites.Body, entry descent.Entry) descent.Lander {
	return descent.Handover(sites.ForEntry(body, entry), entry)
}

func describe(l descent.Lander) string {
	limit := l.Site.Limit()
	return fmt.Sprintf("outcome %d at %.1f s, %.0f m up, climb %.2f lv, sideways %.2f lv, tilt %.0f°, Δv %.2f",
		l.Outcome, l.Seconds(), l.Altitude(), l.Climb/limit, l.Sideways()/limit, l.Tilt/exact.Degree, l.Used()/l.Site.EscapeSpeed())
}

func TestPilotsLandFromAllThatCaptureAllows(t *testing.T) {
	for _, c := range []struct {
		name    string
		flights int
		reserve float64 // share of the tank
		new     func() Pilot
	}{
		{"assist", 600, 0.1, func() Pilot { return new(Assist) }},
		{"human", 200, 0.03, func() Pilot { return new(Human) }},
	} {
		for body := range sites.Count {
			t.Run(fmt.Sprint(c.name, body), func(t *testing.T) {
				t.Parallel()
				site, random := sites.New(body), exact.Rand(body)
				var used, seconds, touchdown float64
				for range c.flights / int(sites.Count) {
					entry := captured(&random)
					end := Fly(handover(body, entry), c.new())
					if end.Outcome != descent.Landed || end.Seconds() > 45 || end.Fuel < c.reserve*site.Tank {
						t.Fatalf("from %+v: %s", entry, describe(end))
					}
					used, seconds, touchdown = max(used, end.Used()), max(seconds, end.Seconds()), max(touchdown, end.Speed())
				}
				t.Logf("worst: Δv %.2f, %.1f s, touchdown %.2f lv", used/site.EscapeSpeed(), seconds, touchdown/site.Limit())
			})
		}
	}
}

// From these entries, the cheapest way down is thrown back up by the plume again and again.
func TestAssistLeavesThePlumeInGoodTime(t *testing.T) {
	for _, entry := range []descent.Entry{
		{Tangential: -1.340691912896952, Inward: 1.4840974343663245},
		{Tangential: -1.278267180992379, Inward: 1.5381914750764272},
		{Tangential: -1.26396225130086, Inward: 1.5499675568496458},
	} {
		if end := Fly(handover(sites.Europa, entry), new(Assist)); end.Outcome != descent.Landed || end.Seconds() > 40 {
			t.Errorf("from %+v: %s", entry, describe(end))
		}
	}
}

func TestAssistTakesOverFromAFlailingPlayer(t *testing.T) {
	random := exact.Rand(9)
	for body := range sites.Count {
		site, flown := sites.New(body), 0
		for range 60 {
			l := descent.Handover(site, captured(&random))
			for range random.Intn(9) {
				command := descent.Command{Turn: int8(random.Intn(3) - 1), Burn: random.Intn(3) == 0}
				for range 50 {
					l.Step(command)
				}
			}
			// Allow the time to turn right round, and the fuel that was wasted.
			l.Fuel = site.Tank
			escaping := l.Climb > 0 && l.Speed() > 1.4*site.EscapeSpeed() // no tank brings that back
			if braking, cued := Brake(&l); l.Outcome != descent.Flying || escaping || cued && braking.Seconds < 2.5 {
				continue
			}
			flown++
			if end := Fly(l, new(Assist)); end.Outcome != descent.Landed {
				t.Errorf("body %d from %s: %s", body, describe(l), describe(end))
			}
		}
		if flown < 20 {
			t.Errorf("body %d: only %d of 60 could be handed to the assist", body, flown)
		}
	}
}

func TestAssistTakesOverNearTheGround(t *testing.T) {
	random := exact.Rand(10)
	for body := range sites.Count {
		site := sites.New(body)
		for range 150 {
			l := descent.Handover(site, descent.Entry{})
			l.Angle, l.Tilt = random.Range(0, exact.Turn), random.Range(-0.7, 0.7)
			l.Radius = max(site.Floor(l.Angle, l.Radius), site.Radius) + random.Range(30, 60)
			l.Climb = random.Range(-0.7, 2) * site.Limit()
			l.Momentum = l.Radius * (site.Spin*l.Radius + random.Range(-2, 2)*site.Limit())
			if end := Fly(l, new(Assist)); end.Outcome != descent.Landed {
				t.Errorf("body %d from %s: %s", body, describe(l), describe(end))
			}
		}
	}
}

// inCave returns a lander that is under the rogue planet's roof, or under one of its openings.
func inCave(site *descent.Site, random *exact.Rand) descent.Lander {
	pad, _ := site.Destination()
	l := descent.Handover(site, descent.Entry{})
	l.Angle = site.PadAngle(pad) + random.Range(-28, 115)/site.Radius
	l.Radius = site.Radius + random.Range(-20, -8)
	l.Tilt = random.Range(-0.35, 0.35)
	l.Climb = random.Range(-0.4, 0.2) * site.Limit()
	l.Momentum = l.Radius * (site.Spin*l.Radius + random.Range(-0.8, 0.8)*site.Limit())
	return l
}

func TestAssistTakesOverInTheCave(t *testing.T) {
	site, random := sites.New(sites.Rogue), exact.Rand(7)
	for range 200 {
		l := inCave(site, &random)
		if end := Fly(l, new(Assist)); end.Outcome != descent.Landed {
			t.Errorf("from %s: %s", describe(l), describe(end))
		}
	}
}

func TestAssistTakesOverAnywhereOnTheWayIntoTheCave(t *testing.T) {
	for _, trial := range sites.Trials() {
		for _, p := range []Pilot{new(obedient), NewLagged(Careful)} { // by the mouth, and by the shaft
			for l := handover(sites.Rogue, trial.Entry); l.Outcome == descent.Flying; l.Step(p.Command(&l)) {
				if l.Radius > l.Site.Radius+30 || l.Tick%20 != 0 {
					continue
				}
				if end := Fly(l, new(Assist)); end.Outcome != descent.Landed {
					t.Errorf("%s, %T, from %s: %s", trial.Name, p, describe(l), describe(end))
				}
			}
		}
	}
}

func TestAssistLooksCalm(t *testing.T) {
	random := exact.Rand(11)
	for flight := range 100 {
		l := descent.Handover(sites.New(sites.Body(flight)%sites.Count), captured(&random))
		var (
			assist            Assist
			last              descent.Command
			turns, switchedAt int
		)
		for l.Outcome == descent.Flying {
			command := assist.Command(&l)
			if command.Turn != 0 && command.Turn != last.Turn {
				turns++
			}
			if command.Burn != last.Burn {
				if switchedAt > 0 && l.Tick-switchedAt < 6 {
					t.Fatalf("flight %d: the engine chatters: %s", flight, describe(l))
				}
				switchedAt = l.Tick
			}
			last = command
			l.Step(command)
		}
		if turns > 25 {
			t.Errorf("flight %d: %d separate turns", flight, turns)
		}
	}
}

func TestAssistShowsWhatItIsDoing(t *testing.T) {
	l := descent.Handover(sites.New(sites.Moon), descent.Entry{Tangential: 1})
	var assist Assist
	var firsts []Phase
	seen := map[Phase]bool{}
	for l.Outcome == descent.Flying {
		command := assist.Command(&l)
		phase := assist.Phase()
		if phase == Coasting && command.Burn || phase == BrakingFall && !command.Burn {
			t.Fatalf("phase %d with burn %v: %s", phase, command.Burn, describe(l))
		}
		if !seen[phase] {
			seen[phase], firsts = true, append(firsts, phase)
		}
		l.Step(command)
	}
	if want := []Phase{BrakingSideways, Coasting, BrakingFall, Settling}; !slices.Equal(firsts, want) {
		t.Errorf("phases first came in the order %v, want %v", firsts, want)
	}
}

func TestHumanSeesNothingForAQuarterSecond(t *testing.T) {
	l := descent.Handover(sites.New(sites.Moon), descent.Entry{})
	var human Human
	for range 100 {
		l.Step(human.Command(&l))
	}
	l.Climb = -l.Site.EscapeSpeed()
	shock := l.Tick
	for l.Outcome == descent.Flying && !human.Command(&l).Burn {
		l.Step(descent.Command{})
	}
	if got := l.Tick - shock; got != 15 {
		t.Errorf("reacted after %d ticks, want 15", got)
	}
}

func TestNothingTurnsNaN(t *testing.T) {
	site := sites.New(sites.Mars)
	for name, change := range map[string]func(*descent.Lander){
		"zero speed":  func(l *descent.Lander) { l.Momentum = site.Spin * l.Radius * l.Radius },
		"zero height": func(l *descent.Lander) { l.Radius = site.GroundRadius(l.Angle) },
		"underground": func(l *descent.Lander) { l.Radius = site.GroundRadius(l.Angle) - 1 },
		"empty tank":  func(l *descent.Lander) { l.Fuel = 0 },
	} {
		for _, p := range []Pilot{new(Assist), new(Ace), new(Human), new(None)} {
			l := descent.Handover(site, descent.Entry{})
			change(&l)
			end := Fly(l, p)
			for _, state := range []descent.Lander{l, end} {
				seconds, _ := cue(&state)
				points, _ := Coast(state, nil)
				sum := seconds + points[len(points)-1].Len() + TargetSink(&state) + SpareLean(&state) + state.Speed() + state.Tilt + state.Fuel
				if math.IsNaN(sum) || math.IsInf(sum, 0) {
					t.Errorf("%s, %T: cue %v, target %v, %s", name, p, seconds, TargetSink(&state), describe(state))
				}
			}
		}
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	path := make([]exact.Vec, 0, CoastPoints)
	for _, p := range []Pilot{new(Assist), new(Ace), new(Human), NewLagged(Careful)} {
		l := descent.Handover(sites.New(sites.Mars), descent.Entry{Tangential: 0.5, Inward: 1.2})
		if allocations := testing.AllocsPerRun(300, func() {
			l.Step(p.Command(&l))
			Coast(l, path)
			cue(&l)
		}); allocations > 0 {
			t.Errorf("%T: %v allocations a tick", p, allocations)
		}
	}
}

// Each flight is planned for the same world without its hazard, and aimed 8 m past the pad's end.
func TestEachHazardSpoilsAFlightThatIgnoresIt(t *testing.T) {
	random := exact.Rand(13)
	for body := range sites.Count {
		const flights = 20
		site, harmless, spoilt := sites.New(body), bare(body), 0
		pad, _ := site.Destination()
		for range flights {
			flown := descent.Handover(site, captured(&random))
			planned := flown
			planned.Site = harmless
			guided := AimedPast(harmless, site.PadHalf(pad)+8)
			for planned.Outcome == descent.Flying {
				command := guided.Command(&planned)
				planned.Step(command)
				flown.Step(command)
			}
			flown = Fly(flown, new(None))
			if planned.Outcome == descent.Landed && flown.Outcome != descent.Landed {
				spoilt++
			}
		}
		t.Logf("body %d: %d of %d are spoilt", body, spoilt, flights)
		if spoilt < flights/4 {
			t.Errorf("body %d: want a quarter at least", body)
		}
	}
}
