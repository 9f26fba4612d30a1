package sites

import (
	"testing"

	"outbound/core/base/exact"
	"outbound/core/landing/descent"
	"outbound/core/landing/pilot"
)

func TestThePlainDescentToEuropaMeetsAnEruption(t *testing.T) {
	const flights = 40
	random, met := exact.Rand(3), 0
	for range flights {
		entry := descent.Entry{Tangential: random.Range(-1.5, 1.5), Inward: random.Range(0, 1.3)}
		site := ForEntry(Europa, entry)
		if !site.Valid() {
			t.Fatalf("from %+v the site is invalid", entry)
		}
		strongest, plain := 0.0, pilot.NewLagged(pilot.Careful)
		for l := descent.Handover(site, entry); l.Outcome == descent.Flying; l.Step(plain.Command(&l)) {
			for i := range site.Flows {
				strongest = max(strongest, site.Flows[i].Felt(&l))
			}
		}
		if strongest > 0.5 {
			met++
		}
	}
	t.Logf("%d of %d meet one", met, flights)
	if met < flights*9/10 {
		t.Error("want nine tenths")
	}
}
