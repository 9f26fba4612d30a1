// Package attempt holds the rules of trying a stage: what counts as an attempt, what it
// scores, and what is kept of it. A screen, a bot and a replay all drive the same types.
package attempt

import (
	"outbound/core/landing/descent"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
)

// Ledger is where attempts are entered: in a player's progress, and in the run's replay.
type Ledger struct {
	Progress *progress.Progress
	Run      *replay.Run
	Route    campaign.Route // whose power an award adds up; nil if none is kept
	Stake    Stake          // nil outside an expedition
}

// Stake is an expedition, which pays for each attempt.
type Stake interface {
	// Allows reports whether a stage may be attempted now.
	Allows(stage string) bool
	// Hold is told how an attempt under way will count if the game goes no further.
	Hold(Result)
	Enter(Result)
}

// allows reports whether another attempt may begin.
func (l Ledger) allows(stage string) bool { return l.Stake == nil || l.Stake.Allows(stage) }

// Scratch returns a ledger that nobody keeps, for attempts that are only watched or tried out.
func Scratch() Ledger { return Ledger{Progress: new(progress.Progress), Run: new(replay.Run)} }

// Result is a finished attempt. A failed one has the zero Score.
type Result struct {
	Take  replay.Take // sealed
	Score progress.Score

	Entry   descent.Entry    // that a capture leaves for the landing
	Burned  float64          // a flight's share of the most Δv that its dials allow
	Arrived bool             // a landing is at its destination
	Aided   bool             // it had the assist, or guidance that is not free
	Turns   int              // of a won board
	Active  campaign.Modules // on that board at the win
}

// Award is what an attempt has earned.
type Award struct {
	progress.Score
	Pays   bool             // the stage adds transmitter power at all
	Gained float64          // the power added, over what earlier clears gave
	Left   float64          // and what gold would add
	ToGoal float64          // the power that the voyage's next reward still needs; 0 without a route, or if none is left
	Line   bool             // the power added has earned a line of the log or of the answer
	Fitted campaign.Modules // from now on, if the stage fits any
}

// Enter records an attempt at a stage.
func (l Ledger) Enter(stage campaign.Stage, result Result) Award {
	if l.Stake != nil {
		l.Stake.Enter(result)
	}
	l.Run.Add(result.Take)
	record := l.Progress.Edit(stage.ID)
	before := stage.Watts(*record)
	record.Add(result.Score)
	if result.Score.Medal == progress.NoMedal {
		return Award{}
	}
	record.Entry = result.Entry
	if result.Arrived {
		record.Arrive(result.Score.DeltaV)
	}
	award := Award{Score: result.Score, Pays: stage.Pays, Gained: stage.Watts(*record) - before}
	if stage.Pays && l.Route != nil {
		tally := l.Route.Tally(l.Progress)
		award.ToGoal = tally.ToGoal()
		award.Line = tally.EarnedLineBy(award.Gained)
	}
	if !stage.Aboard() {
		award.Left = stage.WattsLeft(*record)
	}
	if stage.FitsModules() {
		record.Earn(int(result.Active))
		award.Fitted = campaign.Earned(*record)
	}
	layout := l.Progress.Edit(stage.LayoutID())
	layout.Best.Medal = max(layout.Best.Medal, result.Score.Medal)
	layout.Solved(result.Turns)
	return award
}
