package explorer

import (
	"testing"

	"outbound/core/content/deepspace/farleg"
	"outbound/core/content/legs"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/proof/navigator"
)

// BenchmarkScope gives the navigator's mean ignitions on a leg, without the Scope and with it. Run it with -benchtime 1x.
func BenchmarkScope(b *testing.B) {
	const count = 60
	var means [campaign.Scope + 1]float64
	for n := range uint32(count) {
		leg := farleg.New(n, float64(n%3)/2, legs.Kind(n)%legs.KindCount, orbit.Relay)
		for modules := range campaign.Scope + 1 {
			fitted := modules.Leg(leg.Leg)
			flights, _ := navigator.Ignitions(orbit.NewSky(&fitted), patience)
			means[modules] += float64(flights) / count
		}
	}
	b.ReportMetric(means[0], "without")
	b.ReportMetric(means[campaign.Scope], "with")
}
