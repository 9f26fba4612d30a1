package attempt

import (
	"slices"

	"outbound/core/landing/descent"
	"outbound/core/landing/pilot"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
)

// Descent is a visit to a landing. Every descent that has begun is entered in the ledger,
// whether it ends on the ground or is given up.
type Descent struct {
	Stage  campaign.Stage
	Lander descent.Lander
	Award  Award // once it has ended
	Tally  Tally

	handover  descent.Lander
	par       pilot.Rehearsal
	goldSlack float64
	commands  []descent.Command
	assist    *pilot.Assist  // nil while the player flies
	foreseen  descent.Lander // where the assist will leave it
	guidance  bool           // the director's arrow and words, and the burn countdown
	aided     bool           // this descent has had the assist, or guidance that is not free
	ledger    Ledger
}

// NewDescent holds a landing at its handover.
func NewDescent(stage campaign.Stage, ledger Ledger) *Descent {
	return newDescent(stage, stage.Site(), ledger)
}

func newDescent(stage campaign.Stage, site *descent.Site, ledger Ledger) *Descent {
	handover := descent.Handover(site, stage.Landing.Entry)
	d := &Descent{
		Stage: stage, Lander: handover, handover: handover, par: pilot.NewRehearsal(handover), ledger: ledger,
		commands: make([]descent.Command, 0, descent.MaxTicks), goldSlack: stage.Landing.Body.World().GoldSlack,
	}
	d.guidance = d.guidesFree()
	return d
}

// Work does about a millisecond of finding par.
func (d *Descent) Work() { d.par.Work() }

// ParKnown reports whether Bar can answer at once.
func (d *Descent) ParKnown() bool { return d.par.Done() }

// Bar returns the Δv that each medal allows.
func (d *Descent) Bar() progress.Bar {
	ace := d.par.Best()
	return landingBar(&ace, d.goldSlack)
}

// Best returns the least Δv known to have reached the destination, or 0 if none is.
func (d *Descent) Best() float64 { return d.ledger.Progress.Of(d.Stage.ID).BestArrival }

// SetGuidance shows the guidance or hides it, for this descent and the next.
func (d *Descent) SetGuidance(on bool) { d.guidance = on }

// Guidance reports whether the player is told where to point and when to burn.
func (d *Descent) Guidance() bool { return d.guidance }

// guidesFree reports whether guidance costs nothing: at the site that teaches, and on the far worlds
// of every season but the second.
func (d *Descent) guidesFree() bool {
	body := d.Stage.Landing.Body
	return body.Teaches() || campaign.IsFar(d.Stage.ID) && !body.Demanding()
}

// Aided reports whether the descent has had an aid that costs something, or will have once it goes on.
func (d *Descent) Aided() bool { return d.aided || d.guidance && !d.guidesFree() }

// Open reports whether another descent may be made. In an expedition, a landing or an empty tank closes the site.
func (d *Descent) Open() bool { return d.ledger.allows(d.Stage.ID) }

// Ended reports whether the lander is down or lost.
func (d *Descent) Ended() bool { return d.Lander.Outcome != descent.Flying }

// Last returns the latest command, whoever gave it.
func (d *Descent) Last() descent.Command {
	if len(d.commands) == 0 {
		return descent.Command{}
	}
	return d.commands[len(d.commands)-1]
}

// SetAssist hands the controls to the assist, or takes them back.
func (d *Descent) SetAssist(on bool) {
	d.assist = nil
	if on {
		d.assist = new(pilot.Assist)
		d.foreseen = d.assist.Foresee(&d.Lander)
	}
}

// Assist returns the assist while it has the controls, and otherwise nil.
func (d *Descent) Assist() *pilot.Assist { return d.assist }

// AssistFails reports whether the assist was engaged with too little height or fuel to land.
func (d *Descent) AssistFails() bool { return d.assist != nil && d.foreseen.Outcome != descent.Landed }

// AssistRunsDry reports whether the assist, having the controls, will empty the tank.
func (d *Descent) AssistRunsDry() bool { return d.assist != nil && d.foreseen.Fuel == 0 }

// Step flies one tick. While the assist has the controls, its command stands in for the one given.
func (d *Descent) Step(command descent.Command) {
	begins := len(d.commands) == 0
	if d.Ended() || begins && !d.Open() {
		return
	}
	if d.assist != nil {
		command = d.assist.Command(&d.Lander)
	}
	d.step(command)
	if d.Ended() {
		d.enter()
	} else if begins && d.ledger.Stake != nil {
		d.ledger.Stake.Hold(Result{Take: d.Take()})
	}
}

func (d *Descent) step(command descent.Command) {
	d.aided = d.Aided() || command.Assisted
	d.commands = append(d.commands, command)
	fuel := d.Lander.Fuel
	d.Lander.Step(command)
	d.Tally.add(&d.Lander, fuel-d.Lander.Fuel)
}

// Fly lets a pilot fly the rest of the descent.
func (d *Descent) Fly(p pilot.Pilot) {
	for !d.Ended() {
		d.Step(p.Command(&d.Lander))
	}
}

// Restart goes back to the handover. A descent that is under way counts as a failure.
func (d *Descent) Restart() {
	if len(d.commands) > 0 && !d.Ended() {
		d.enter()
	}
	d.Lander = d.handover
	d.Award = Award{}
	d.Tally = Tally{}
	d.aided = false
	d.commands = d.commands[:0]
	d.SetAssist(false)
}

// Take returns the descent so far, sealed.
func (d *Descent) Take() replay.Take {
	landing := d.Stage.Landing
	flown := replay.Descent{Body: landing.Body, Site: *d.Lander.Site, Entry: landing.Entry, Commands: slices.Clone(d.commands)}
	return replay.Take{Stage: d.Stage.ID, Descent: &flown}.Sealed()
}

func (d *Descent) enter() {
	result := Result{Take: d.Take(), Arrived: d.Lander.Arrived(), Aided: d.aided}
	if d.Lander.Outcome == descent.Landed {
		result.Score = scoreLanding(d.Bar(), &d.Lander, d.aided)
	}
	if result.Arrived {
		d.Tally.Beaten = max(d.Best()-d.Lander.Used(), 0)
	}
	d.Award = d.ledger.Enter(d.Stage, result)
}

// DescentReplay flies a recorded descent again.
type DescentReplay struct {
	*Descent
	script []descent.Command
}

// NewDescentReplay starts at a take's handover.
func NewDescentReplay(stage campaign.Stage, take *replay.Take) *DescentReplay {
	recorded := take.Descent
	stage.Landing = &campaign.Landing{Body: recorded.Body, Entry: recorded.Entry}
	return &DescentReplay{Descent: newDescent(stage, &recorded.Site, Scratch()), script: recorded.Commands}
}

// Next flies the next recorded tick, if there is one.
func (r *DescentReplay) Next() {
	if len(r.commands) < len(r.script) {
		r.step(r.script[len(r.commands)])
	}
}

// GivenUp reports whether the take has run out with the lander still flying.
func (r *DescentReplay) GivenUp() bool { return len(r.commands) == len(r.script) && !r.Ended() }
