package sites

import (
	"outbound/core/landing/descent"
	"outbound/core/landing/pilot"
)

// ForEntry builds a body's site as a lander from an entry meets it. The eruptions round a fountain are
// set so that the plain descent comes too early: no arrival rides it, or misses it, by luck.
func ForEntry(b Body, entry descent.Entry) *descent.Site {
	const early = 2 // seconds
	site := New(b)
	if site.Fountain() == nil {
		return site
	}
	l := descent.Handover(site.Without((*descent.Flow).IsGeyser), entry)
	plain := pilot.Guided{Style: pilot.Bold}
	for l.Outcome == descent.Flying && l.Altitude() > 0.7*site.Radius {
		l.Step(plain.Command(&l))
	}
	l.Site = site
	late, _ := pilot.Lateness(&l)
	for i := range site.Flows {
		flow := &site.Flows[i]
		flow.First = flow.Period - flow.Age(-late-early)
	}
	return site
}
