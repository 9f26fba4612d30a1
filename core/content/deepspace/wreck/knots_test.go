package wreck

import (
	"slices"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/puzzle"
)

// lazyPositions ends a search that would roam the whole board once the walls are gone.
const lazyPositions = 10_000

// lazyWins reports whether every compartment gives way to a player who changes the rules in one move at most.
// Otherwise that player may push anything anywhere.
func lazyWins(w *wreck) bool {
	for n := range w.rooms {
		if !oneChangePasses(w, n) {
			return false
		}
	}
	return true
}

// entering plays the solution until the drone is in the nth room.
func (w *wreck) entering(n int) *puzzle.Game {
	game := puzzle.New(w.board)
	for _, move := range w.moves {
		if slices.ContainsFunc(game.Things(), w.rooms[n].holdsDrone) {
			break
		}
		game.Step(move)
	}
	return game
}

func (r *room) holdsDrone(thing puzzle.Thing) bool {
	return thing.Kind == puzzle.Drone && !thing.Word && r.holds(cell{thing.X, thing.Y})
}

func oneChangePasses(w *wreck, n int) bool {
	probe := w.entering(n).Probe()
	type state struct {
		key     uint64
		changed bool
	}
	type visit struct {
		changes []puzzle.Change
		changed bool
	}
	isIn := func(room int) bool {
		return room >= 0 && room < len(w.rooms) && slices.ContainsFunc(probe.Things(), w.rooms[room].holdsDrone)
	}
	seen := map[state]bool{}
	for queue := []visit{{}}; len(queue) > 0 && len(seen) < lazyPositions; queue = queue[1:] {
		from := queue[0]
		probe.Load(from.changes)
		for move := range puzzle.Wait {
			probe.Try(move)
			now := state{probe.Key(), from.changed || probe.Rewrote()}
			if from.changed && probe.Rewrote() || seen[now] || isIn(n-1) {
				continue
			}
			if probe.Won() || isIn(n+1) {
				return true
			}
			seen[now] = true
			queue = append(queue, visit{probe.Save(nil), now.changed})
		}
	}
	return false
}

func TestOneSentenceACompartmentWinsPlainWrecksButNoKnottedOne(t *testing.T) {
	for _, grade := range []int{3, knottedLockGrade, knottedGoalGrade} {
		wins := 0
		var lengths []int
		for seed := range uint32(*wrecks) {
			w := generate(seed, grade)
			if w.grade != grade || !played(w.board, w.moves).Won() {
				t.Fatalf("seed %d gave no board of grade %d that is won", seed, grade)
			}
			if lazyWins(w) {
				wins++
			}
			lengths = append(lengths, len(w.moves))
		}
		slices.Sort(lengths)
		t.Logf("grade %d: the lazy player wins %d of %d; median %d moves, most %d", grade, wins, *wrecks, lengths[*wrecks/2], slices.Max(lengths))
		if grade > topGrade && wins > 0 || grade <= topGrade && 2*wins < *wrecks {
			t.Errorf("grade %d: the lazy player wins %d of %d", grade, wins, *wrecks)
		}
	}
}

func TestEveryDrawingIsSolvedButNotByOneSentence(t *testing.T) {
	for n, ideas := range [][]idea{knottedLocks[:], knottedGoals[:]} {
		for _, drawn := range ideas {
			for _, drawing := range drawn.rooms {
				one := drawn
				one.rooms = []string{drawing}
				plan := []*idea{&knottedLocks[1], &goals[0]}
				plan[n] = &one
				random := exact.Rand(1)
				w := &wreck{random: &random}
				if !w.build(plan) || oneChangePasses(w, n) {
					t.Errorf("%s fails in %q", drawn.name.En, drawing)
				}
			}
		}
	}
}
