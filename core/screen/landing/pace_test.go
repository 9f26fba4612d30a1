package landing

import (
	"math"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/sites"
	"outbound/core/landing/descent"
	"outbound/core/landing/pilot"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
)

// obeyer turns to the guidance's arrow and burns when told to.
type obeyer struct{ turning bool }

func (o *obeyer) command(d *display) (command descent.Command) {
	turn, task := exact.Wrap(d.ahead.Aim-d.lander.Tilt), d.ahead.Task
	o.turning = math.Abs(turn) > turnSlack || o.turning && math.Abs(turn) > 2*exact.Degree
	if o.turning {
		command.Turn = int8(math.Copysign(1, turn))
	}
	moves := task == pilot.Lower || task == pilot.Shift || task == pilot.Delay
	command.Burn = task == pilot.Slow || moves && !o.turning
	return command
}

// longestWait flies down to the first braking burn, and returns the longest time with no key down,
// in the game's seconds and in the player's.
func longestWait(t *testing.T, stage campaign.Stage) (flown, felt float64) {
	flight := attempt.NewDescent(stage, attempt.Scratch())
	flight.SetGuidance(true)
	d := newDisplay(flight, true)
	var player obeyer
	var steps, ticks, realTicks float64
	for !flight.Ended() && d.ahead.Task != pilot.Slow {
		command := player.command(&d)
		steers := command != descent.Command{}
		d.countIdle(steers)
		pace := d.pace()
		for range pace {
			flight.Step(command)
		}
		d.ahead.update(d.lander)
		steps += float64(pace)
		ticks++
		realTicks++
		if pace > 1 {
			realTicks = 0
		}
		if steers || d.ahead.Thrown { // a geyser on the path calls for a key
			steps, ticks = 0, 0
		}
		if steers && pace > 1 {
			t.Errorf("%s: time runs fast under a key", stage.ID)
		}
		flown, felt = max(flown, steps/60), max(felt, ticks/60)
	}
	if realTicks < 2*60 && d.lander.Seconds() > 2 {
		t.Errorf("%s: only %.1f s of real time come before the burn", stage.ID, realTicks/60)
	}
	return flown, felt
}

func TestALongCoastPassesQuicklyAndEndsInRealTime(t *testing.T) {
	for world := range sites.Count + 1 {
		var flown, felt float64
		for trial := range sites.Trials() {
			stage := campaign.TrialStage(world%sites.Count, trial)
			if world == sites.Count {
				stage.Landing.Body = sites.FarInTurn(1, 2*trial, 0.5)
			}
			game, player := longestWait(t, stage)
			flown, felt = max(flown, game), max(felt, player)
		}
		t.Logf("world %d: the longest wait of %.1f s takes %.1f s", world, flown, felt)
		if felt > 8 {
			t.Errorf("world %d: want 8 s at most", world)
		}
	}
}
