package sites

import (
	"outbound/core/base/exact"
	"outbound/core/landing/descent"
	"outbound/core/landing/pilot"
)

// A far world's number is its seed, and each generator has its own range of numbers.
// The remainder by grades says how severe the world is, and the quotient which task it sets.
const (
	firstThrifty   = 1 << 28 // FarInTurn, for season 3
	firstDemanding = 1 << 29 // FarDemanding, for season 2
	firstFar       = 1 << 30 // Far, for season 1
	grades         = 16
)

const (
	farTries = 12

	// These are offered if no try passes the proof.
	provedFar       Body = firstFar
	provedDemanding Body = firstDemanding
	provedThrifty   Body = firstThrifty

	longestLanding = 42 // seconds
)

// proofEntries span what a capture can leave. Each is flown both ways round, as the ground turns.
var proofEntries = [...]descent.Entry{
	{Inward: 0.1},
	{Tangential: 0.35, Inward: 0.3},
	{Tangential: 1},
	{Tangential: 0.5, Inward: 1.5},
	{Tangential: 1.5, Inward: 0.9},
}

// Far returns a generated world that is proved fit to land on. The level runs from 0, easy, to 1.
func Far(seed uint32, level float64) Body {
	return search(seed, level, provedFar, func(random *exact.Rand) Body {
		return firstFar + Body(random.Intn(firstFar/grades))*grades
	})
}

// FarDemanding is Far with the voyage's skills. Of four seeds in a row, one has a gale, one a fountain and one a cave.
func FarDemanding(seed uint32, level float64) Body {
	return search(seed, level, provedDemanding, func(random *exact.Rand) Body {
		const kinds = int(skills)
		number := random.Intn(firstDemanding/grades/kinds)*kinds + int(seed%uint32(skills))
		return firstDemanding + Body(number)*grades
	})
}

// search returns the first of the worlds drawn that passes the proof at a level.
func search(seed uint32, level float64, lastResort Body, draw func(*exact.Rand) Body) Body {
	random := exact.Rand(seed)
	grade := Body(exact.Clamp(level, 0, 1) * (grades - 1))
	for range farTries {
		body := draw(&random) + grade
		if proved(New(body)) {
			return body
		}
	}
	return lastResort
}

// proved reports whether the ace arrives and the assist lands in good time, from every entry of the proof.
func proved(site *descent.Site) bool {
	for _, entry := range proofEntries {
		for range 2 {
			entry.Tangential = -entry.Tangential
			start := descent.Handover(timed(site, entry), entry)
			ace := pilot.NewRehearsal(start)
			if !ace.Arrives() {
				return false
			}
			end := pilot.Fly(start, new(pilot.Assist))
			if end.Outcome != descent.Landed || end.Seconds() > longestLanding {
				return false
			}
		}
	}
	return true
}
