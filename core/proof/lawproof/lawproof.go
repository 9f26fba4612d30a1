// Package lawproof proves a stage of the simulator: it finds every set of laws that the board
// can reach, and flies every setting under each. The exe does not link it.
package lawproof

import (
	"slices"
	"strconv"

	"outbound/core/content/simulator"
	"outbound/core/flight/laws"
	"outbound/core/flight/orbit"
	"outbound/core/flight/solve"
	"outbound/core/puzzle"
	"outbound/core/puzzle/search"
)

// The standards that a stage meets.
const (
	MaxClearingSets = 3
	MinShare        = 0.03 // of the settings under the right laws: the sentence must be what wins, not the aim
	MaxLuck         = 0.1  // of the players who push at random
)

const memory = 64 << 20

// Proof is all that is known of a stage.
type Proof struct {
	Findings  []*laws.Finding // one for each set of laws that can be reached; the opening's is first
	Clearing  []*laws.Finding
	Complete  bool // every position of the board was tried
	Positions int
	Way       []puzzle.Move // the shortest to laws that clear
	Par       orbit.Aim     // the cheapest setting under any of them

	stage *simulator.Stage
	study *laws.Study
}

// Prove does all the work on a stage.
func Prove(stage *simulator.Stage) *Proof {
	study := laws.NewStudy(stage.Model(), memory)
	study.Explore()
	study.Finish()
	p := &Proof{Findings: study.Findings, Complete: study.Status() == search.Impossible, Positions: study.Positions(), stage: stage, study: study}
	for _, finding := range p.Findings {
		if !finding.Clears() {
			continue
		}
		if len(p.Clearing) == 0 || stage.Cost(finding.Par) < stage.Cost(p.Par) {
			p.Par = finding.Par
		}
		p.Clearing = append(p.Clearing, finding)
	}
	study.Seek(puzzle.New(stage.Board))
	study.Finish()
	p.Way = study.Moves()
	return p
}

// Solve flies every setting under one set of laws.
func Solve(world *laws.World) solve.Fairness { return solve.All(&world.Leg, 1).Judge() }

// OpeningClears reports whether the leg can be cleared without touching a word.
func (p *Proof) OpeningClears() bool { return p.Findings[0].Clears() }

// Flaws returns each way in which the stage falls short.
func (p *Proof) Flaws() (flaws []string) {
	flaw := func(applies bool, words string) {
		if applies {
			flaws = append(flaws, words)
		}
	}
	flaw(!p.Complete, "the board has too many positions to try")
	flaw(p.Findings[0].Fault != laws.NoFault, "the opening laws are senseless")
	flaw(p.OpeningClears(), "the opening laws clear it")
	flaw(len(p.Clearing) == 0 || len(p.Clearing) > MaxClearingSets, strconv.Itoa(len(p.Clearing))+" sets of laws clear it")
	for _, finding := range p.Clearing {
		flaw(!finding.Fair() || finding.Share < MinShare, "it is not fair under laws that let "+strconv.Itoa(finding.Clear)+" settings clear")
	}
	flaw(len(p.Clearing) > 0 && p.Par != p.stage.Par, "par is direction "+strconv.Itoa(p.Par[orbit.Direction])+" power "+strconv.Itoa(p.Par[orbit.Power]))
	return flaws
}

// changes counts the laws of a set that are not the opening's. A body's force, motion, heat and
// form are one law each, and so are where the flight starts and where it ends.
func (p *Proof) changes(f *laws.Finding) (count int) {
	for body, law := range f.Laws {
		was := p.Findings[0].Laws[body]
		if law.Gone {
			count++
			continue
		}
		differ := law.Traits ^ was.Traits
		gained := law.Traits &^ was.Traits
		for _, changed := range [...]bool{
			differ&(laws.Pulls|laws.Pushes) != 0, differ&laws.Moves != 0, differ&laws.Hot != 0,
			gained&laws.You != 0, gained&laws.Win != 0, law.Form != was.Form,
		} {
			if changed {
				count++
			}
		}
	}
	return count
}

// LawsNeeded returns the fewest laws that must differ from the opening's at once.
func (p *Proof) LawsNeeded() (fewest int) {
	for i, finding := range p.Clearing {
		if i == 0 || p.changes(finding) < fewest {
			fewest = p.changes(finding)
		}
	}
	return fewest
}

// ForcesChoice reports whether the board is short of words: whichever sentences clear it, the
// board can make a new one of no use that can never stand together with them.
func (p *Proof) ForcesChoice() bool {
	for _, answer := range p.Clearing {
		if !p.hasRival(answer) {
			return false
		}
	}
	return len(p.Clearing) > 0
}

func (p *Proof) hasRival(answer *laws.Finding) bool {
	for _, lure := range p.Findings {
		together := func(f *laws.Finding) bool { return p.says(f, answer) && p.says(f, lure) }
		useless := lure.Fault == laws.NoFault && !lure.Clears() && !p.says(p.Findings[0], lure)
		if useless && !slices.ContainsFunc(p.Findings, together) {
			return true
		}
	}
	return false
}

// says reports whether one set of laws has every sentence of another.
func (p *Proof) says(whole, part *laws.Finding) bool {
	for body, own := range p.stage.Bodies {
		law, within := part.Laws[body], whole.Laws[body]
		if law.Traits&^within.Traits != 0 || law.Gone && !within.Gone || law.Form != own.Kind && law.Form != within.Form {
			return false
		}
	}
	return true
}
