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

// waits is what a pilot sat through with no key down, in seconds.
type waits struct {
	flown, felt float64 // the longest wait, in the game's time and in the player's
	skipped     float64 // of the game's time, while a geyser was on the path
}

// fly goes down to the first braking burn, and adds that descent's waits.
func (w *waits) fly(t *testing.T, stage campaign.Stage, guided bool) {
	flight := attempt.NewDescent(stage, attempt.Scratch())
	flight.SetGuidance(guided)
	d := newDisplay(flight, true)
	var player obeyer
	var steps, ticks, realTicks float64
	for !flight.Ended() && d.ahead.Task != pilot.Slow {
		command := player.command(&d)
		steers := command != descent.Command{}
		d.countIdle(steers)
		pace := d.pace()
		geyserNear := d.ahead.Thrown && d.ahead.ThrownIn < 5
		if pace > 1 && (steers || geyserNear) {
			t.Fatalf("%s: time runs fast under a key, or just before a geyser", stage.ID)
		}
		if d.ahead.Thrown {
			w.skipped += float64(pace-1) / 60
		}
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
		if steers {
			steps, ticks = 0, 0
		}
		w.flown, w.felt = max(w.flown, steps/60), max(w.felt, ticks/60)
	}
	if realTicks < 2*60 && d.lander.Seconds() > 2 {
		t.Errorf("%s: only %.1f s of real time come before the burn", stage.ID, realTicks/60)
	}
}

func waitsAt(t *testing.T, body sites.Body, guided bool) (w waits) {
	for trial := range sites.Trials() {
		stage := campaign.TrialStage(sites.Moon, trial)
		stage.Landing.Body = body
		w.fly(t, stage, guided)
	}
	t.Logf("world %d: the longest wait of %.1f s takes %.1f s, and %.1f s are skipped before a geyser", body, w.flown, w.felt, w.skipped)
	return w
}

func TestALongCoastPassesQuicklyAndEndsInRealTime(t *testing.T) {
	bodies := []sites.Body{sites.FarInTurn(1, 0, 0.5), sites.FarInTurn(1, 3, 0.5), sites.FarInTurn(1, 6, 0.5)}
	for body := range sites.Count {
		bodies = append(bodies, body)
	}
	for _, body := range bodies {
		if waitsAt(t, body, true).felt > 8 {
			t.Errorf("world %d: want 8 s at most", body)
		}
	}
}

// The wait is longer here, as more of it passes in real time.
func TestTimeRunsFastWhileAGeyserOnThePathIsFarOff(t *testing.T) {
	geysers := sites.FarInTurn(1, 4, 0.5)
	for _, guided := range []bool{true, false} {
		w := waitsAt(t, geysers, guided)
		if w.felt > 10.5 || w.skipped < 8 {
			t.Errorf("with guidance %v: want a wait of 10.5 s at most, and 8 s skipped at least", guided)
		}
	}
}
