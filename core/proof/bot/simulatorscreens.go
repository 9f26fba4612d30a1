package bot

import (
	"slices"

	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/flight/laws"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/puzzle/boardfile"
	"outbound/core/screen/simulator"
)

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
		Screen{"simulator-zoom", at(first, func(b *Bot, _ *simulator.Scene) {
			b.Push(firstLaws)
			b.Click(text.ToDials)
			b.Click(text.ZoomIn)
			b.Wait(settle)
		})},
		Screen{"simulator-clue", at(first, func(b *Bot, _ *simulator.Scene) {
			b.Press(input.Hint)
			b.Wait(settle)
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
			dear[orbit.Power] += 2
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
			b.askForMove(input.Hint, s)
		})},
		Screen{"simulator-senseless", at(homecoming, func(b *Bot, s *simulator.Scene) {
			b.followHints(input.Hint, s, simulator.MoveKeys, "senseless laws", func() bool { return s.Attempt.World.Fault != laws.NoFault })
			b.Wait(settle / 2)
		})},
	)
}
