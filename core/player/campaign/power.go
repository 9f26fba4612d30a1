package campaign

import (
	"math"

	"outbound/core/content/sites"
	"outbound/core/player/progress"
)

// The transmitter power that is paid besides a medal's.
const (
	BoardWatts  = 0.4 // for a simulation, or an optional board
	SurveyWatts = 0.5 // for each optional ring that a clear passes
	padWatts    = 0.2 // for each point of a landing's pad
)

// LandingWatts returns the power of a landing: twice its medal's, and its pad's.
func LandingWatts(medal progress.Medal, padPoints int) float64 {
	return float64(2*medal.Watts()) + float64(padWatts*float64(padPoints))
}

// RingWatts returns the part of a leg's power that came from optional rings.
func RingWatts(score progress.Score) float64 {
	const rounding = 1e-9
	rings := (score.Watts - score.Medal.Watts()) / SurveyWatts
	if math.Abs(rings-math.Round(rings)) > rounding {
		// Before save 4, any medal could pay up to gold's power for its fuel, so only what lies above that is surely a ring's.
		rings = math.Ceil((score.Watts - progress.Gold.Watts()) / SurveyWatts)
	}
	return SurveyWatts * max(math.Round(rings), 0)
}

// Watts returns the transmitter power that a record of the stage gives.
func (s Stage) Watts(record progress.Record) float64 {
	switch {
	case !s.Pays || !record.Cleared():
		return 0
	case record.Best.Guided:
		return BoardWatts / 2
	case s.Aboard():
		return BoardWatts
	}
	return record.Best.Watts
}

// WattsLeft returns the power that gold would add to a record, or for a puzzle any win.
func (s Stage) WattsLeft(record progress.Record) float64 {
	most := progress.Gold.Watts() + float64(RingWatts(record.Best))
	switch {
	case !s.Pays || record.Best.Medal == progress.Gold || record.Revealed:
		return 0
	case s.Aboard():
		most = BoardWatts
	case s.Lands():
		most = LandingWatts(progress.Gold, sites.DestinationPoints)
	}
	return max(most-s.Watts(record), 0)
}

// Promising returns the ID of the stage behind the player that has most power left to give, and that power.
// It looks in one chapter or, given 0, in all. Of equals it takes the earliest, which is the easiest.
func (r Route) Promising(p *progress.Progress, chapter int) (id string, watts float64) {
	const visible = 0.05 // less would be shown as no difference
	reached := r.Reached(p)
	for n, stage := range r.All {
		left := stage.WattsLeft(p.Of(stage.ID))
		if n < reached && (chapter == 0 || chapter == stage.Chapter.Number) && left > watts+visible {
			id, watts = stage.ID, left
		}
	}
	return id, watts
}
