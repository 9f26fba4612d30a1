package expedition

import (
	"outbound/core/base/exact"
	"outbound/core/content/deepspace"
	"outbound/core/content/deepspace/anomaly"
	"outbound/core/content/deepspace/wreck"
	"outbound/core/content/sites"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/replay"
)

// deal returns a run's nth of some lines, from 0. Once it has had them all it gets none, so that no line comes twice.
func (r *Run) deal(lines []text.Phrase, nth int) text.Phrase {
	if nth >= len(lines) {
		return text.Phrase{}
	}
	random := exact.Rand(r.Seed)
	return lines[(random.Intn(len(lines))+nth)%len(lines)]
}

// setScene gives a wreck or an anomaly an opening line that the run has not had. It changes a copy, as the scout keeps its finds.
func (r *Run) setScene(stage *campaign.Stage, sort deepspace.Sort) {
	earlier := 0
	for n := range r.route {
		if r.route[n].Sort == sort {
			earlier++
		}
	}
	switch {
	case sort == deepspace.Wreck:
		board := *stage.Board
		board.Briefing = r.deal(wreck.Briefings[:], earlier)
		stage.Board = &board
	case sort == deepspace.Anomaly && r.Edition == replay.PresentEdition: // before that, the line was a clue
		simulation := *stage.Simulation
		simulation.Briefing = r.deal(anomaly.CopyBriefings[:], earlier)
		stage.Simulation = &simulation
	}
}

// findingOn returns a line for a world's landmark that no earlier world of the run has had.
func (r *Run) findingOn(body sites.Body) text.Phrase {
	landmark, earlier := body.World().Destination.Landmark, 0
	counted := body
	for n := range r.Takes {
		descent := r.Takes[n].Descent
		if descent == nil || descent.Body == body || descent.Body == counted {
			continue
		}
		counted = descent.Body
		if counted.World().Destination.Landmark == landmark {
			earlier++
		}
	}
	return r.deal(landmark.Findings(), earlier)
}
