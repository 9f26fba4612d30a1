package campaign

import (
	"outbound/core/content/chapters"
	"outbound/core/content/legs"
	"outbound/core/content/simulator"
	"outbound/core/content/text"
	"outbound/core/player/replay"
)

// Aboard reports whether the stage is played inside the probe, as a board or a simulation is.
func (s Stage) Aboard() bool { return s.Board != nil || s.Simulation != nil }

// SimulationStage returns any of a chapter's simulations, on the path or not.
func SimulationStage(chapter *chapters.Chapter, place int) Stage {
	simulation, count := chapter.Simulations[place], len(chapter.Simulations)
	interlude := place < len(chapter.Interludes)
	optional := place > 0 && !interlude
	heading := text.Both(func(p *text.Printer) string {
		set := p.Count(chapter.Number)
		if optional {
			return p.Say(text.ExtraSimulatorLine, set, p.Count(place), p.Count(count-1))
		}
		if interlude {
			set = p.Join(set, "-", p.Count(place+1))
		}
		return p.Say(text.SimulatorLine, set)
	})
	return Stage{
		ID: "sim/" + simulation.ID, Chapter: chapter, Place: place, Heading: heading, Name: simulation.Name,
		Simulation: simulation, Optional: optional, Interlude: interlude, Pays: true,
	}
}

// WatchedSimulation returns a take's own stage, with the words and the sky of this release's stage of that name.
func WatchedSimulation(take *replay.Take, known Stage) Stage {
	own := &simulator.Stage{Leg: legs.Leg{Name: text.Simulator, Leg: take.Simulation.Leg}, Board: take.Simulation.Board}
	stage := Stage{ID: take.Stage, Chapter: chapters.Beyond(), Simulation: own}
	if known.Simulation != nil {
		own.Name = known.Name
		own.Briefing = known.Simulation.Briefing
		stage.Chapter = known.Chapter
	}
	stage.Name = own.Name
	return stage
}
