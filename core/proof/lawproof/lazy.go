package lawproof

import (
	"slices"

	"outbound/core/base/exact"
	"outbound/core/content/simulator"
	"outbound/core/flight/laws"
	"outbound/core/flight/orbit"
	"outbound/core/flight/solve"
	"outbound/core/puzzle"
	"outbound/core/puzzle/search"
)

// The hasty, wordy and lucky players never look at the chart while they push. Each then aims
// perfectly, so it wins exactly when the laws that it has left standing can be cleared.

// HastyWins reports whether it is enough to make the nearest change of laws that is not senseless.
func (p *Proof) HastyWins() bool {
	for _, finding := range p.Findings[1:] {
		if finding.Fault == laws.NoFault {
			return finding.Clears()
		}
	}
	return false
}

// Detours counts the changes of laws, none senseless, that a player who tries each in turn
// from the nearest flies in vain.
func (p *Proof) Detours() (count int) {
	for _, finding := range p.Findings[1:] {
		if finding.Clears() {
			break
		}
		if finding.Fault == laws.NoFault {
			count++
		}
	}
	return count
}

// WordyWins reports whether it is enough to make as many sentences as can stand at once, by the shortest way.
func (p *Proof) WordyWins() bool {
	var wordiest *laws.Finding
	most := 0
	counted := map[uint64]bool{}
	count := func(position *puzzle.Position) bool {
		if counted[position.RulesKey()] {
			return false
		}
		counted[position.RulesKey()] = true
		finding, sentences := p.study.Of(position), len(position.Rules())
		if finding.Fault == laws.NoFault && sentences > most {
			wordiest = finding
			most = sentences
		}
		return false
	}
	job := search.NewWith(puzzle.New(p.stage.Board), memory, search.Options{Shortest: true, Until: count})
	for job.Status() == search.Searching {
		job.Work(search.TickWork)
	}
	return wordiest != nil && wordiest.Clears()
}

// Luck returns the share of seeded players who win after a hundred moves at random.
func (p *Proof) Luck() float64 {
	const players, moves = 200, 100
	random := exact.Rand(1)
	probe := puzzle.New(p.stage.Board).Probe()
	wins := 0
	for range players {
		probe.Load(nil)
		for range moves {
			probe.Try(puzzle.Move(random.Intn(int(puzzle.Wait))))
			probe.Keep()
		}
		if p.study.Of(&probe.Position).Clears() {
			wins++
		}
	}
	return float64(wins) / players
}

// OnePressWins reports whether, under any laws that clear, a player who does not read the chart can arrive
// with a single coarse press of a dial, or with as many fine ones as that is worth.
func (p *Proof) OnePressWins() bool {
	const coarsePress = 5 // notches
	return p.ClearsNear(p.stage.Opening, coarsePress)
}

// MiddleWins reports whether it is enough to click the middle of both dials, and nudge them by two notches.
func (p *Proof) MiddleWins() bool {
	const nudge = 2
	return p.ClearsNear(p.stage.Middle(), nudge)
}

// ClearsNear reports whether any laws let an aim clear that is at most so many notches from another.
func (p *Proof) ClearsNear(from orbit.Aim, notches int) bool {
	isNear := func(aim orbit.Aim) bool { return aim.NotchesTo(from) <= notches }
	return slices.ContainsFunc(p.Clearing, func(finding *laws.Finding) bool {
		return slices.ContainsFunc(solve.All(&finding.Leg, 1).Clearing(), isNear)
	})
}

// LazyWins names the lazy players who get through.
func (p *Proof) LazyWins() (winners []string) {
	if p.HastyWins() {
		winners = append(winners, "the nearest change clears it")
	}
	if p.WordyWins() {
		winners = append(winners, "making every sentence clears it")
	}
	if p.Luck() > MaxLuck {
		winners = append(winners, "pushing at random clears it")
	}
	if p.OnePressWins() && p.stage != simulator.All()[0] { // the first teaches the dials too
		winners = append(winners, "one press of a dial clears it")
	}
	if p.MiddleWins() {
		winners = append(winners, "the middle of the dials clears it")
	}
	return winners
}
