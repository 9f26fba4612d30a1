// Package progress is what a player has achieved: scores, medals and the save file.
package progress

import (
	"math/bits"
	"slices"

	"outbound/core/landing/descent"
)

// Record is a player's history with one stage, in one voyage.
type Record struct {
	Voyage   int
	Stage    string
	Attempts int
	Failures int
	Best     Score         // the clear that gave most power, with the best medal and softest touchdown of any
	Entry    descent.Entry // what the latest capture left for the landing that follows
	Revealed bool          // the leg's reach map has been shown, which holds it to silver

	// For a landing.
	Arrived     bool    // it has reached its destination
	BestArrival float64 // the least Δv that did; 0 if none has, or if a save older than version 4 cannot tell

	// For a board.
	Skipped bool
	Turns   int // the fewest of any win
	Modules int // a campaign.Modules
}

// Cleared reports whether the stage has ever been cleared.
func (r Record) Cleared() bool { return r.Best.Medal != NoMedal }

// Passed reports whether the voyage may go on from the stage.
func (r Record) Passed() bool { return r.Cleared() || r.Skipped }

// Progress is everything that is saved.
type Progress struct {
	Settings
	Records   []Record
	Draft     Draft
	LegDraft  LegDraft
	DeepSeed  int    // the seed last flown in Deep Space
	Voyage    int    // the one being played, from 0; Of and Edit see only its records
	Inherited string // the stage that the first voyage had reached in a version 1 save

	Expedition Expedition
	Waiting    []Expedition // runs whose place another copy of the game has taken; never changed in place
	Best       table        // of the FirstEdition
	Career     Career
	Flown      []int // the seeds that attempts have been made on; never changed in place

	// UnreadDrafts are drafts that this version cannot decode, kept for one that can. They are never changed in place.
	UnreadDrafts [][]byte

	edits int // of records, since loading
}

// MaxVoyages is how many voyages a save can hold.
const MaxVoyages = 99

// Mark is equal to an earlier one as long as the progress has not changed.
type Mark struct {
	settings                       Settings
	edits, draft, deepSeed, voyage int
	expedition                     Expedition
	best                           table
	career                         Career
}

// Mark returns how the progress stands.
func (p *Progress) Mark() Mark {
	return Mark{p.Settings, p.edits, p.Draft.Revision + p.LegDraft.Revision, p.DeepSeed, p.Voyage, p.Expedition, p.Best, p.Career}
}

// Clone returns a copy that shares nothing with the original.
func (p *Progress) Clone() Progress {
	clone := *p
	clone.Records, clone.Draft.Board.Things = slices.Clone(p.Records), slices.Clone(p.Draft.Board.Things)
	return clone
}

// Of returns a stage's record, which is empty if it has never been tried.
func (p *Progress) Of(stage string) Record {
	if i := p.find(p.Voyage, stage); i >= 0 {
		return p.Records[i]
	}
	return Record{Voyage: p.Voyage, Stage: stage}
}

// Has reports whether a stage has a record.
func (p *Progress) Has(stage string) bool { return p.find(p.Voyage, stage) >= 0 }

func (p *Progress) find(voyage int, stage string) int {
	return slices.IndexFunc(p.Records, func(r Record) bool { return r.Voyage == voyage && r.Stage == stage })
}

// Edit returns a stage's record for changing, valid until the next call.
func (p *Progress) Edit(stage string) *Record {
	p.edits++
	return p.record(p.Voyage, stage)
}

func (p *Progress) record(voyage int, stage string) *Record {
	if i := p.find(voyage, stage); i >= 0 {
		return &p.Records[i]
	}
	p.Records = append(p.Records, Record{Voyage: voyage, Stage: stage})
	return &p.Records[len(p.Records)-1]
}

// Add counts an attempt. A failed one has the zero Score.
func (r *Record) Add(score Score) {
	r.Attempts++
	if score.Medal == NoMedal {
		r.Failures++
	}
	r.keepBest(score)
}

// Arrive notes the Δv of a landing at its destination.
func (r *Record) Arrive(deltaV float64) {
	r.Arrived = true
	if r.BestArrival == 0 || deltaV > 0 && deltaV < r.BestArrival {
		r.BestArrival = deltaV
	}
}

// Solved notes a board's win in a number of turns.
func (r *Record) Solved(turns int) {
	if r.Turns == 0 || turns > 0 && turns < r.Turns {
		r.Turns = turns
	}
}

// Earn notes the modules of a win. One with fewer than before takes none away.
func (r *Record) Earn(modules int) {
	if bits.OnesCount(uint(modules)) >= bits.OnesCount(uint(r.Modules)) {
		r.Modules = modules
	}
}

func (r *Record) keepBest(score Score) {
	if score.Medal == NoMedal {
		return
	}
	best := r.Best
	if !r.Cleared() {
		best = score
	}
	if score.beats(best) {
		best.Guided = score.Guided
		best.Watts = score.Watts
		best.DeltaV = score.DeltaV
		best.Aim = score.Aim
	}
	best.Medal = max(best.Medal, score.Medal)
	best.Touchdown = min(best.Touchdown, score.Touchdown)
	r.Best = best
}

// Merge takes in whatever another copy of the game has achieved since both started.
func (p *Progress) Merge(other Progress) {
	p.edits++
	p.Inherited = further(p.Inherited, other.Inherited)
	p.mergeExpeditions(&other)
	for i, theirs := range other.Records {
		// Records only ever grow at the end, so nearly all are in the same place in both.
		var ours *Record
		if i < len(p.Records) && p.Records[i].Voyage == theirs.Voyage && p.Records[i].Stage == theirs.Stage {
			ours = &p.Records[i]
		} else {
			ours = p.record(theirs.Voyage, theirs.Stage)
		}
		if !ours.Cleared() {
			ours.Entry = theirs.Entry
		}
		ours.Attempts = max(ours.Attempts, theirs.Attempts)
		ours.Failures = max(ours.Failures, theirs.Failures)
		ours.keepBest(theirs.Best)
		ours.Solved(theirs.Turns)
		ours.Skipped = ours.Skipped || theirs.Skipped
		ours.Revealed = ours.Revealed || theirs.Revealed
		if theirs.Arrived {
			ours.Arrive(theirs.BestArrival)
		}
		theirs.Earn(ours.Modules)
		ours.Modules = theirs.Modules
	}
}
