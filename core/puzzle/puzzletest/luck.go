package puzzletest

import (
	"outbound/core/base/exact"
	"outbound/core/puzzle"
)

// LuckyWins counts the seeded players who win a board within two hundred moves at random.
func LuckyWins(board puzzle.Board, players int) (wins int) {
	random := exact.Rand(1)
	probe := puzzle.New(board).Probe()
	for range players {
		probe.Load(nil)
		for turn := 0; turn < 200 && !probe.Won(); turn++ {
			probe.Continue(puzzle.Move(random.Intn(int(puzzle.Wait))))
		}
		if probe.Won() {
			wins++
		}
	}
	return wins
}
