package expedition

import (
	"outbound/core/base/exact"
	"outbound/core/content/deepspace"
	"outbound/core/content/logbook"
	"outbound/core/content/text"
)

// Finding is what the probe notes on arriving somewhere. It follows from the seed and the stops so far.
type Finding struct {
	Line   text.Phrase // empty if there is no trace here, and no sighting left of the sort
	Trace  bool        // it is the latest trace of the seed's trail
	Traces int         // found so far
}

var sightings = [deepspace.SortCount][]text.Phrase{
	deepspace.World:   logbook.WorldSightings,
	deepspace.Wreck:   logbook.WreckSightings,
	deepspace.Anomaly: logbook.AnomalySightings,
}

// Findings returns the rim's, and then one for each visit. No line comes twice.
func (r *Run) Findings() []Finding {
	const leastFigure, figures = 12, 87
	trail := logbook.TrailOf(r.Seed)
	all := []Finding{{Line: trail.Traces[0], Trace: true, Traces: 1}}
	var sighted [deepspace.SortCount]int
	random := exact.Rand(r.Seed)
	distance := 0
	for n, visit := range r.route {
		distance += visit.Gained
		found := Finding{Traces: all[n].Traces}
		if found.Traces < logbook.Traces && distance >= logbook.TraceDistances[found.Traces] {
			found = Finding{Line: trail.Traces[found.Traces], Trace: true, Traces: found.Traces + 1}
		} else {
			figure := new(text.Printer).Count(leastFigure + random.Intn(figures))
			found.Line = r.deal(sightings[visit.Sort], sighted[visit.Sort]).With(text.Same(figure))
			sighted[visit.Sort]++
		}
		all = append(all, found)
	}
	return all
}
