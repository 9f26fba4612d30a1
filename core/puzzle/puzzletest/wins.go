package puzzletest

import "outbound/core/puzzle"

// WinsWithout tries every position that can be reached without a forbidden move, which is judged once it is made.
func WinsWithout(board puzzle.Board, forbidden func(*puzzle.Probe) bool) bool {
	probe := puzzle.New(board).Probe()
	seen := map[uint64]bool{probe.Key(): true}
	for queue := [][]puzzle.Change{nil}; len(queue) > 0; queue = queue[1:] {
		probe.Load(queue[0])
		for move := range puzzle.Wait + 1 {
			probe.Try(move)
			if seen[probe.Key()] || forbidden(probe) {
				continue
			}
			if probe.Won() {
				return true
			}
			seen[probe.Key()] = true
			queue = append(queue, probe.Save(nil))
		}
	}
	return false
}
