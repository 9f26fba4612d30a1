package attempt

import (
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/puzzle"
)

// Repair is a visit to a board. Undo is free, so only a win is entered in the ledger.
type Repair struct {
	Guidance
	Stage campaign.Stage
	Game  *puzzle.Game
	Award Award // of the latest win

	recorder *replay.Recorder
	ledger   Ledger
}

// NewRepair starts a board.
func NewRepair(stage campaign.Stage, board puzzle.Board, ledger Ledger) *Repair {
	return newRepair(stage, replay.NewRecorder(stage.ID, board), ledger)
}

func newRepair(stage campaign.Stage, recorder *replay.Recorder, ledger Ledger) *Repair {
	return &Repair{Guidance: newGuidance(stage, ledger), Stage: stage, Game: recorder.Game, recorder: recorder, ledger: ledger}
}

// Board returns the opening position.
func (r *Repair) Board() puzzle.Board { return r.recorder.Take().Repair.Board }

// EverCleared reports whether the board has been won, on this visit or an earlier one.
func (r *Repair) EverCleared() bool { return r.ledger.Progress.Of(r.Stage.ID).Cleared() }

// Give plays an input, and reports whether anything changed.
func (r *Repair) Give(in replay.Input) (changed bool) {
	turns := r.Game.Turns()
	if !r.recorder.Give(in) {
		return false
	}
	r.note(in, turns)
	if in < replay.Undo && r.Game.Won() && r.ledger.allows(r.Stage.ID) {
		r.enterWin()
	}
	return true
}

func (r *Repair) enterWin() {
	result := Result{Take: r.recorder.Take(), Score: r.limit(progress.Score{Medal: progress.Gold}), Active: campaign.ActiveModules(r.Game)}
	if !r.guided { // the hint's way is the shortest, and no record of the player's
		result.Turns = r.Game.Turns()
	}
	r.Award = r.ledger.Enter(r.Stage, result)
}

// RepairReplay plays a recorded board again. A long game on a large board takes seconds
// to check, so it is checked input by input.
type RepairReplay struct {
	*Repair
	take  *replay.Take
	given int
}

// NewRepairReplay starts at a take's opening position.
func NewRepairReplay(stage campaign.Stage, take *replay.Take) *RepairReplay {
	return &RepairReplay{Repair: newRepair(stage, take.Again(), Scratch()), take: take}
}

// Next returns the recorded input that is due, if there is one and all so far went as recorded.
func (r *RepairReplay) Next() (in replay.Input, ok bool) {
	if r.given == len(r.take.Repair.Inputs) || r.Difference() != 0 {
		return 0, false
	}
	r.given++
	return r.take.Repair.Inputs[r.given-1], true
}

// Difference returns the input, counted from 1, that has not gone as recorded; 0 if all have.
func (r *RepairReplay) Difference() int {
	if r.recorder.Follows(r.take) {
		return 0
	}
	return r.given
}
