package sites

import (
	"slices"

	"outbound/core/landing/descent"
	"outbound/core/landing/pilot"
)

// ForEntry builds a body's site as a lander from an entry meets it.
func ForEntry(b Body, entry descent.Entry) *descent.Site {
	site := timed(New(b), entry)
	if b.Thrifty() {
		return rationed(site, entry)
	}
	return site
}

// timed returns a site with the eruptions round its fountain set so that the plain descent
// from an entry comes too early: no arrival rides it, or misses it, by luck.
func timed(site *descent.Site, entry descent.Entry) *descent.Site {
	const early = 2 // seconds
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
	set := *site
	set.Flows = slices.Clone(site.Flows)
	for i := range set.Flows {
		flow := &set.Flows[i]
		flow.First = flow.Period - flow.Age(-late-early)
	}
	return &set
}
