package bot

import (
	"slices"

	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/flight/laws"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/proof/lawproof"
	"outbound/core/puzzle"
	"outbound/core/screen/flight"
	"outbound/core/screen/repair"
	"outbound/core/screen/simulator"
)

// OpenSimulation goes from the title to a simulation, as a player who has come that far.
func (b *Bot) OpenSimulation(stage campaign.Stage) (*simulator.Scene, bool) {
	b.OpenOnMap(stage.ID)
	return Await[*simulator.Scene](b, "the simulation "+stage.ID)
}

// Push makes moves on a simulation's board, given as letters.
func (b *Bot) Push(moves string) {
	for _, letter := range moves {
		move, _ := puzzle.MoveLettered(letter)
		b.Press(simulator.MoveKeys(move))
	}
}

// Legislate takes the shortest way to laws that will do, without a hint.
func (b *Bot) Legislate(s *simulator.Scene) {
	study := laws.NewStudy(s.Attempt.Model, repair.HintMemory)
	study.Seek(s.Attempt.Game)
	study.Finish()
	b.makeMoves(study.Moves(), simulator.MoveKeys)
}

// LegislateByHints follows the hints until they say that the laws will do.
func (b *Bot) LegislateByHints(s *simulator.Scene) {
	b.followHints(input.Hint, s, simulator.MoveKeys, "laws that will do", s.Approved)
}

// Simulate takes the keys to the chart, ignites an aim and watches the flight to its end.
func (b *Bot) Simulate(s *simulator.Scene, aim orbit.Aim) {
	b.awaitPlanning(s.Phase)
	if !s.Aiming() {
		b.Click(text.ToDials)
	}
	b.Wait(1)
	for _, dial := range [...]int{orbit.Direction, orbit.Power} {
		b.turn(dial, aim[dial], s.Aim)
	}
	b.Press(input.Space)
	b.WaitFor("the end of the flight", func() bool { return s.Phase() != flight.Flying })
}

// clearSimulation mends the laws, flies the cheapest aim under them, and goes on.
func (b *Bot) clearSimulation(stage campaign.Stage) {
	s, ok := Await[*simulator.Scene](b, "the simulation "+stage.ID)
	if !ok {
		return
	}
	b.Legislate(s)
	b.Simulate(s, lawproof.Solve(s.Attempt.World).Par)
	b.Click(text.Next)
}

// Simulations returns the stages of the simulator, in the order of the voyage.
func Simulations() (stages []campaign.Stage) {
	for _, stage := range campaign.New().All {
		if stage.Simulation != nil {
			stages = append(stages, *stage)
		}
	}
	return stages
}

// ClearExtraSimulations goes from the final log to the map, and plays the optional simulations from the last to the first.
func (b *Bot) ClearExtraSimulations() {
	b.Click(text.ToUnfinished)
	for _, stage := range slices.Backward(Simulations()) {
		if stage.Optional {
			b.departFor(stage.ID)
			b.clearSimulation(stage)
		}
	}
}

// Showcase plays the first simulation at a pace that can be followed, and calls watch after each tick of it.
func (b *Bot) Showcase(watch func()) {
	first := Simulations()[0]
	s, ok := b.OpenSimulation(first)
	if !ok {
		return
	}
	b.Wait(settle)
	b.Watch = watch
	for _, move := range firstLaws {
		world := s.Attempt.World
		b.Wait(settle / 12)
		b.Push(string(move))
		if s.Attempt.World != world {
			b.Wait(2 * settle / 3)
		}
	}
	b.Simulate(s, first.Simulation.Par)
	b.Wait(settle / 4)
}

// firstLaws are the moves that mend the first simulation.
const firstLaws = "rrrdullldrrurd"
