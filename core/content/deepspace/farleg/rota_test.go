package farleg

import (
	"strings"
	"testing"

	"outbound/core/content/legs"
	"outbound/core/flight/orbit"
	"outbound/core/proof/audit"
)

func TestNoRouteOrRemarkComesTwiceInSixStopsWhicheverLanesAreTaken(t *testing.T) {
	for seed := range 300 {
		routeAt, remarkAt := map[route]int{}, map[string]int{}
		for n := range 30 * 8 {
			p := Place{Seed: seed, Stop: n / 8, Lane: n % 4, Lands: n%8 < 4}
			route, remark := p.course().route, p.system(0).remarks[0].En
			soon := func(last int, met bool) bool { return met && last < p.Stop && p.Stop-last < 6 }
			if last, met := routeAt[route]; soon(last, met) || p.Lands && p.Kind() == legs.Hold {
				t.Fatalf("%+v has %+v, and stop %d had that route", p, p.course(), last)
			}
			if last, met := remarkAt[remark]; soon(last, met) {
				t.Fatalf("%+v says %q, as stop %d did", p, remark, last)
			}
			routeAt[route], remarkAt[remark] = p.Stop, p.Stop
		}
	}
}

func TestAPlacesLegIsFairAndOnItsCourseAndEarlyOnesAreSteady(t *testing.T) {
	for n := range 24 {
		p := Place{Seed: 1000 + n, Stop: n % 12, Lane: n / 2 % 4, Lands: n%5 < 2}
		leg := p.Leg(float64(p.Stop)/11, orbit.IceWorld)
		dealt := sketch{Leg: *leg, order: &order{route: p.course().route}}
		if leg.Kind != p.Kind() || p.Lands && leg.Bodies[leg.Target].Kind != orbit.IceWorld {
			t.Errorf("%+v has a leg of kind %d to a body of kind %d", p, leg.Kind, leg.Bodies[leg.Target].Kind)
		}
		if dealt.order.route != window && !strings.HasSuffix(leg.Briefing.En, dealt.advice().En) {
			t.Errorf("%+v is briefed %q", p, leg.Briefing.En)
		}
		const slack = 1.1 // the bound is checked with long steps
		if p.Stop < len(mostSwings) && (swingOf(&leg.Leg) > slack*mostSwings[p.Stop] || leg.Bodies[0].Mass < 1) {
			t.Errorf("%+v swings by %.3f in %s", p, swingOf(&leg.Leg), leg.Name.En)
		}
		report := audit.Measure(leg, 1)
		checkFlights(t, report)
		checkKind(t, report)
	}
}

// BenchmarkSwing gives the largest swing of a run's first leg, in season 2 and in season 3. Run it with -benchtime 1x.
func BenchmarkSwing(b *testing.B) {
	var second, third float64
	for seed := range uint32(100) {
		second = max(second, swingOf(&New(seed, 0, legs.Transfer, targetOf(seed)).Leg))
		third = max(third, swingOf(&Place{Seed: int(seed)}.Leg(0, orbit.Relay).Leg))
	}
	b.ReportMetric(second, "season2")
	b.ReportMetric(third, "season3")
}
