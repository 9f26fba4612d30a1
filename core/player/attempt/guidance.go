package attempt

import (
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
)

// Guidance is whether hints may show a board's next move, and what that costs.
// A solution that was shown takes silver at most, and half the power.
type Guidance struct {
	record func() progress.Record // nil if the board is no part of a voyage
	guided bool                   // a move has been shown since the board was last restarted
	ever   bool                   // or at any time on this visit
}

func newGuidance(stage campaign.Stage, ledger Ledger) Guidance {
	if ledger.Route == nil || ledger.Stake != nil {
		return Guidance{}
	}
	return Guidance{record: func() progress.Record { return ledger.Progress.Of(stage.ID) }}
}

// free reports whether there is nothing left for an unaided solution to earn.
func (g *Guidance) free() bool {
	return g.record == nil || g.record().Cleared() && !g.record().Best.Guided
}

// ShowsMoves reports whether a hint may give the next move with no more being asked.
func (g *Guidance) ShowsMoves() bool { return g.guided || g.free() }

// AcceptGuidance has the player take the cost of being shown moves.
func (g *Guidance) AcceptGuidance() {
	g.guided = !g.free()
	g.ever = g.guided
}

// note follows an input that has changed the board. A restart begins an unaided try, and undoing it ends that.
func (g *Guidance) note(in replay.Input, turnsBefore int) {
	switch {
	case in == replay.Restart:
		g.guided = false
	case in == replay.Undo && turnsBefore == 0:
		g.guided = g.ever
	}
}

// limit returns what is left of a clear's score.
func (g *Guidance) limit(score progress.Score) progress.Score {
	if g.guided && score.Medal != progress.NoMedal {
		score.Medal = min(score.Medal, progress.Silver)
		score.Guided = true
	}
	return score
}
