package solve

import "outbound/core/flight/orbit"

// batchSettings is about the most settings in a batch, counting every second burn.
const batchSettings = 3 * orbit.SwarmSize

// batches deals out a leg's first burns, which are its first settings, in runs that share a Wait notch.
type batches struct {
	leg     *orbit.Leg
	threads int
	dealt   int
}

// next returns a run of settings, which is empty once all are dealt. The last runs are short, so that threads finish together.
func (b *batches) next() (from, to int) {
	dials := &b.leg.Dials
	perWait := dials[orbit.Direction].Count * dials[orbit.Power].Count
	left := perWait*dials[orbit.Wait].Count - b.dealt
	from = b.dealt
	if left > 0 {
		most := min(batchSettings/secondBurns(b.leg), orbit.SwarmSize)
		most = max(min(most, left/b.threads), most/4, 1)
		leftOfWait := perWait - from%perWait
		b.dealt += leftOfWait / ((leftOfWait + most - 1) / most)
	}
	return from, b.dealt
}

func secondBurns(leg *orbit.Leg) int {
	return leg.Dials[orbit.Moment].Count * leg.Dials[orbit.Boost].Count
}

// worker flies each first arc of a batch once, in the trunk, and forks it into the branch at every second burn.
// While the branch has room the two fly side by side, so that it fills up with the forks of several moments.
type worker struct {
	sky    *orbit.Sky
	record func(setting int, result Result)

	from          int       // the batch's first setting
	next          orbit.Aim // the first of the batch, with the second burn to be forked next
	forking       bool      // there is such a burn
	ignition      int
	aims          []orbit.Aim
	trunk, branch orbit.Swarm
}

func (w *worker) start(from, to int) {
	w.aims = w.aims[:0]
	w.next = w.sky.Setting(from)
	aim := w.next
	aim[orbit.Moment] = w.sky.Dials[orbit.Moment].Count - 1 // the trunk's own burn must not come before a fork
	for range to - from {
		w.aims = append(w.aims, aim)
		aim[orbit.Direction]++
		if aim[orbit.Direction] == w.sky.Dials[orbit.Direction].Count {
			aim[orbit.Direction] = 0
			aim[orbit.Power]++
		}
	}
	w.ignition = w.sky.IgnitionStep(w.next)
	w.forking = secondBurns(w.sky.Leg) > 1
	w.from = from
	if w.forking {
		w.trunk.Launch(w.sky, w.aims)
	} else {
		w.branch.Launch(w.sky, w.aims)
	}
}

// busy reports whether the batch is unfinished.
func (w *worker) busy() bool { return w.forking || w.branch.Live() > 0 }

// advance does the next small thing, and returns the pulls that it took.
func (w *worker) advance() (pulls int) {
	switch {
	case !w.forking || !w.branch.CanFork(&w.trunk):
		pulls = w.branch.Advance()
	case w.trunk.Live() == 0 || w.trunk.Step() >= w.sky.BurnStep(w.next):
		w.fork()
	case w.branch.Live() > 0:
		pulls = w.trunk.Advance() + w.branch.Advance()
	default:
		pulls = w.trunk.Advance()
	}
	for n := range w.branch.Endings {
		ending := &w.branch.Endings[n]
		w.record(w.from+ending.Index, resultOfEnding(ending, w.ignition))
	}
	w.branch.Endings = w.branch.Endings[:0]
	return pulls
}

func (w *worker) fork() {
	boost := w.sky.Dials[orbit.Boost]
	w.branch.Fork(&w.trunk, boost.At(w.next[orbit.Boost]), w.sky.Index(w.next)-w.from)
	w.next[orbit.Boost]++
	if w.next[orbit.Boost] == boost.Count {
		w.next[orbit.Boost] = 0
		w.next[orbit.Moment]++
	}
	w.forking = w.next[orbit.Moment] < w.sky.Dials[orbit.Moment].Count
}

// idle holds workers for All to use again. Fresh memory for their swarms would cost a small leg more than its flights.
var idle = make(chan *worker, 8)

func hire() *worker {
	select {
	case w := <-idle:
		return w
	default:
		return new(worker)
	}
}

func dismiss(w *worker) {
	w.record = nil // lets go of the table
	select {
	case idle <- w:
	default:
	}
}
