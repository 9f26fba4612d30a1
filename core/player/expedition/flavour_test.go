package expedition

import (
	"testing"

	"outbound/core/content/boards"
	"outbound/core/content/deepspace"
	"outbound/core/content/simulator"
	"outbound/core/content/sites"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/replay"
)

func TestNoWreckAnomalyOrLandingRepeatsALine(t *testing.T) {
	const rounds, fewestLines = 10, 25
	for seed := range 4 {
		run := &Run{Seed: seed, Standing: Start(seed, replay.PresentEdition)}
		seen := map[text.Phrase]bool{}
		hear := func(line text.Phrase) {
			if seen[line] {
				t.Errorf("seed %d repeats %q", seed, line)
			}
			if line != (text.Phrase{}) {
				seen[line] = true
			}
		}
		for nth := range rounds {
			for _, sort := range []deepspace.Sort{deepspace.Wreck, deepspace.Anomaly} {
				stage := campaign.Stage{Board: new(boards.Board), Simulation: new(simulator.Stage)}
				run.setScene(&stage, sort)
				hear(stage.Board.Briefing)
				hear(stage.Simulation.Briefing)
				run.route = append(run.route, Visit{Destination: deepspace.Destination{Sort: sort}})
			}
			world := sites.FarInTurn(uint32(seed), nth, 0)
			line := run.findingOn(world)
			hear(line)
			descent := replay.Take{Descent: &replay.Descent{Body: world}}
			run.Takes = append(run.Takes, descent, descent)
			if run.findingOn(world) != line {
				t.Errorf("seed %d finds something else on a second descent", seed)
			}
		}
		if len(seen) < fewestLines {
			t.Errorf("seed %d has only %d lines", seed, len(seen))
		}
	}
}
