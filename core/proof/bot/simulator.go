package bot

import (
	"slices"

	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/flight/laws"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/proof/lawproof"
	"outbound/core/puzzle"
	"outbound/core/puzzle/boardfile"
	"outbound/core/screen/flight"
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

// Legislate follows the hints until they say that the laws will do.
func (b *Bot) Legislate(s *simulator.Scene) { b.followLawHints(s, "laws that will do", s.Approved) }

// followLawHints asks for a hint before every move, until a condition holds.
func (b *Bot) followLawHints(s *simulator.Scene, what string, condition func() bool) {
	b.Until(what, condition, b.tapping(func() input.Keys {
		if move, ok := s.Hinted(); ok {
			return simulator.MoveKeys(move)
		}
		return input.Hint
	}))
	b.Hold(0)
}

// Simulate takes the keys to the chart, ignites an aim and watches the flight to its end.
func (b *Bot) Simulate(s *simulator.Scene, aim orbit.Aim) {
	b.Until("the dials", func() bool { return s.Phase() == flight.Planning }, handsOff)
	if !s.Aiming() {
		b.Click(text.ToDials)
	}
	b.Wait(1)
	for _, dial := range [...]int{orbit.Direction, orbit.Power} {
		b.turn(dial, aim[dial], s.Aim)
	}
	b.Press(input.Space)
	b.Until("the end of the flight", func() bool { return s.Phase() != flight.Flying }, handsOff)
}

// clearSimulation follows the hints, flies the cheapest aim under the laws that they lead to, and goes on.
func (b *Bot) clearSimulation(stage campaign.Stage) {
	s, ok := Await[*simulator.Scene](b, "the simulation "+stage.ID)
	if !ok {
		return
	}
	b.Legislate(s)
	b.Simulate(s, lawproof.Solve(s.Attempt.World).Par)
	b.leave(false)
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
	b.Click(text.Route)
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
		b.Wait(settle / 6)
		b.Push(string(move))
	}
	b.Wait(2 * settle / 3)
	b.Simulate(s, first.Simulation.Par)
	b.Wait(settle / 4)
}

// firstLaws are the moves that mend the first simulation.
const firstLaws = "rrrd"

// sprawlingLaws are senseless, lie on a board that must scroll, and set something on it moving.
const sprawlingLaws = `OUTBOUND board 1
size 16x7
DRONE IS YOU . SUN IS PULL AND HOT . RELAY IS WIN . . .
. . . . . . . . . . . . . . . .
MARS AND JUPITER IS YOU . . . . . BOT IS MOVE . . .
. . . . . . . . . . . . . . . .
. drone . bot . sun . earth . moon . hole . comet . relay
. . . . . . . . . . . . . . . .
NOT . HOLE . PUSH . MOVE . WIN . AND . . . . .
`

// largeSimulation returns the text of a stage with those laws in place of its own.
func largeSimulation(stage campaign.Stage) []byte {
	board, err := boardfile.Parse([]byte(sprawlingLaws))
	if err != nil {
		panic(err)
	}
	file := stage.Simulation.AsText()
	file.Laws = &board
	return legfile.Format(file)
}

func simulatorScreens() []Screen {
	stages := Simulations()
	at := func(stage campaign.Stage, play func(*Bot, *simulator.Scene)) func(*Bot) {
		return func(b *Bot) {
			if s, ok := b.OpenSimulation(stage); ok {
				b.Wait(settle)
				play(b, s)
			}
		}
	}
	var screens []Screen
	for _, stage := range stages {
		screens = append(screens,
			Screen{"sim-" + stage.Simulation.ID, at(stage, func(*Bot, *simulator.Scene) {})},
			Screen{"sim-" + stage.Simulation.ID + "-solved", at(stage, func(b *Bot, s *simulator.Scene) {
				b.Legislate(s)
				b.Wait(settle / 2)
			})},
		)
	}
	first := stages[0]
	homecoming := stages[slices.IndexFunc(stages, func(s campaign.Stage) bool { return s.ID == "sim/homecoming" })]
	return append(screens,
		Screen{"simulator", at(first, func(b *Bot, _ *simulator.Scene) {
			b.Push(firstLaws)
			b.Wait(settle / 4)
		})},
		Screen{"simulator-miss", at(first, func(b *Bot, s *simulator.Scene) {
			b.Push(firstLaws)
			b.Simulate(s, s.Aim())
			b.Wait(settle)
		})},
		Screen{"simulator-capture", at(first, func(b *Bot, s *simulator.Scene) {
			b.Push(firstLaws)
			b.Simulate(s, first.Simulation.Par)
			b.Wait(settle)
		})},
		Screen{"simulator-again", at(first, func(b *Bot, s *simulator.Scene) {
			dear := first.Simulation.Par
			dear[orbit.Power] += 4
			b.Push(firstLaws)
			b.Simulate(s, dear)
			b.Wait(settle)
			b.Press(input.Retry)
			b.Wait(settle)
		})},
		Screen{"simulator-demonstration", func(b *Bot) {
			Await[*simulator.Watching](b, "the demonstration")
			b.Wait(3 * settle)
		}},
		Screen{"simulator-large", func(b *Bot) {
			b.Game.Open(largeSimulation(stages[4]))
			b.Wait(settle)
			b.Press(simulator.WaitKey)
		}},
		Screen{"simulator-hint", at(homecoming, func(b *Bot, s *simulator.Scene) {
			b.Press(input.Hint)
			b.Until("a hint", func() bool { _, hinted := s.Hinted(); return hinted }, handsOff)
		})},
		Screen{"simulator-senseless", at(homecoming, func(b *Bot, s *simulator.Scene) {
			b.followLawHints(s, "senseless laws", func() bool { return s.Attempt.World.Fault != laws.NoFault })
			b.Wait(settle / 2)
		})},
	)
}
