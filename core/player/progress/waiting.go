package progress

import (
	"cmp"
	"slices"

	"outbound/core/player/replay"
)

// Leads reports whether a run has gone further than another playing of it, or as far in more takes.
func (e *Expedition) Leads(other Expedition) bool {
	distance, takes := e.reach()
	otherDistance, otherTakes := other.reach()
	return cmp.Or(distance-otherDistance, takes-otherTakes) > 0
}

func (e *Expedition) reach() (distance, takes int) {
	all, _ := replay.Decode([]byte(e.Replay)) // what cannot be read has gone nowhere
	if len(all) == 0 {
		return 0, 0
	}
	return all[len(all)-1].Standing.Distance, len(all)
}

// runs returns the present run, and then those that wait.
func (p *Progress) runs() []Expedition { return append([]Expedition{p.Expedition}, p.Waiting...) }

// versionIn returns the same run as some others have it. It does not exist if they lack it.
func (e *Expedition) versionIn(runs []Expedition) Expedition {
	for _, run := range runs {
		if run.Began == e.Began && run.Seed == e.Seed {
			return run
		}
	}
	return Expedition{}
}

// rebaseRuns keeps every run that either side has played since base. The last one played
// is the present one, and the others wait. A run that both have played goes on from the further.
func (p *Progress) rebaseRuns(base, saved *Progress) {
	ours, theirs, before := p.runs(), saved.runs(), base.runs()
	all := slices.Concat(ours, theirs)
	if p.Expedition == base.Expedition {
		all = slices.Concat(theirs, ours)
	}
	var kept []Expedition
	for _, run := range all {
		run = mergeRun(run.versionIn(before), run.versionIn(ours), run.versionIn(theirs))
		worthWaiting := !run.Ended && run.Replay != "" && run.versionIn(kept) != run
		if run.Exists() && (kept == nil || worthWaiting) {
			kept = append(kept, run)
		}
	}
	p.Waiting = nil
	for n, run := range kept {
		if n == 0 {
			p.Expedition = run
		} else {
			p.Waiting = append(p.Waiting, run)
		}
	}
}

func mergeRun(base, ours, theirs Expedition) Expedition {
	if ours == base || theirs != base && (!ours.Exists() || theirs.Leads(ours)) {
		return theirs
	}
	return ours
}
