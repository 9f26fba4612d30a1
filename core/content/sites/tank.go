package sites

import (
	"outbound/core/landing/descent"
	"outbound/core/landing/pilot"
)

// rationed returns a site whose tank is small enough for hovering to show, and still lets the assist land.
func rationed(site *descent.Site, entry descent.Entry) *descent.Site {
	const assists = 1.05 // the least that it holds, in descents by the assist
	pars := 1.8          // and in descents by the ace
	if _, cave := site.Porch(); cave || site.Fountain() != nil {
		pars = 2.8 // the safe way is far dearer than the ace's
	}
	start := descent.Handover(site, entry)
	rehearsal := pilot.NewRehearsal(start)
	ace, assist := rehearsal.Best(), pilot.Fly(start, new(pilot.Assist))
	cut := *site
	if ace.Arrived() {
		cut.Tank = min(max(pars*ace.Used(), assists*assist.Used()), site.Tank)
	}
	return &cut
}
