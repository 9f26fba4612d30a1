// Package flight is the screen on which a leg is planned and flown.
package flight

import (
	"cmp"
	"math"

	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/legs"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/flight/solve"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/screen/chart"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
)

// Phase is what the screen is doing.
type Phase int

// The phases.
const (
	Planning Phase = iota
	Flying
	Trimming // time stands still while a correction is set
	Arrived
	Lost // the moment after a miss
)

const (
	lostTicks   = 50
	settleTicks = 30  // before a result's buttons work, so that skipping does not press them
	reviewTicks = 170 // after which an arrival pulls back to show the whole flight
	ghostsShown = 2
)

// Scene is the screen.
type Scene struct {
	campaign.Stage
	Leave func() // goes back to an expedition's stop

	attempt *attempt.Flight
	sky     *orbit.Sky
	onward  func()
	dials   []int // those that turn
	lessons lesson
	watched bool // a recorded flight flies itself

	leadBody int          // by which the departure is timed
	remedy   chart.Remedy // for the latest miss
	replan   chart.Remedy // for the plan
	routes   routes       // of the latest clear
	hinted   hinted
	spare    chart.Rehearsal // for the trials that advice makes

	phase      Phase
	phaseTicks int
	aim        orbit.Aim
	arrows     arrowDials
	preview    chart.Preview
	tracking   tracking
	trimming   trimming
	playback   playback
	passing    passing
	orbit      liveOrbit
	rewind     float64 // how far the clock still is from the ignition time after a flight

	latest *chart.Flown   // the flight on show; nil before the first, and after one is given up
	ghosts []*chart.Flown // the last few that were flown out
	reach  reachMap

	camera   chart.Camera
	zoom     zoom
	pointing int // ticks for which the dials are still pointed out
}

// New opens a leg at its opening aim.
func New(a *attempt.Flight, onward func()) *Scene {
	s := &Scene{Stage: a.Stage, attempt: a, sky: a.Sky, onward: onward, playback: playback{speed: 1}}
	for dial, notches := range s.sky.Dials {
		if notches.Turns() {
			s.dials = append(s.dials, dial)
		}
	}
	s.lessons = lessonsOf(s.ID)
	if a.Staked() {
		s.lessons = farLessons(s.Leg)
	}
	s.leadBody = s.Leg.LeadBody(a.ParTrack())
	if campaign.IsDeep(s.ID) && s.Leg.Kind != legs.Survey && !s.sky.Dials[orbit.Direction].Turns() {
		s.leadBody = s.sky.Target // whose angle the briefing gives
	}
	s.arrows = firstBurn()
	if s.lessons.has(burningAgain) || !firstBurn().turn(s.sky.Leg) && secondBurn().turn(s.sky.Leg) {
		s.arrows = secondBurn()
	}
	s.setAim(s.sky.Opening)
	return s
}

// Resume brings back the player's best clear, if there is one: its dials and its path.
func (s *Scene) Resume() {
	aim, known := s.attempt.BestAim()
	if !known || s.attempt.Staked() {
		return
	}
	s.setAim(aim)
	track := new(orbit.Track)
	track.Fly(s.sky, orbit.Plan{Aim: aim})
	if track.Outcome != orbit.Captured { // it took a correction
		return
	}
	best := chart.Study(track)
	s.remember(orbit.Plan{Aim: aim}, best)
}

// Phase returns what the screen is doing.
func (s *Scene) Phase() Phase { return s.phase }

// Aim returns where the dials stand.
func (s *Scene) Aim() orbit.Aim { return s.aim }

// Sky returns the leg as the chart shows it.
func (s *Scene) Sky() *orbit.Sky { return s.sky }

// Clock returns the step of the leg that is on show.
func (s *Scene) Clock() float64 { return s.playback.clock }

// Shot returns where the camera is.
func (s *Scene) Shot() gfx.Shot { return s.camera.Shot(1) }

// Preview returns the path that the chart predicts.
func (s *Scene) Preview() []orbit.Motion { return s.preview.States }

// Step advances one tick.
func (s *Scene) Step(t scene.Tick) {
	s.beginTick()
	switch s.phase {
	case Planning:
		s.stepPlanning(t)
	case Flying:
		s.stepFlying(t)
	case Trimming:
		s.stepTrimming(t)
	case Arrived:
		s.stepArrived(t)
	case Lost:
		s.stepLost(t)
	}
	s.stepPointing(t)
	s.endTick(t)
}

func (s *Scene) beginTick() {
	s.phaseTicks++
	s.playback.beginTick()
	switch {
	case s.reviewing(): // the bodies go back to where the path ends
		s.playback.clock = exact.Lerp(s.playback.clock, float64(s.attempt.End), 0.08)
	case s.phase == Arrived && !s.sky.Holds(): // the bodies glide to a stop
		s.playback.clock += stepsPerTick * math.Exp(-float64(s.phaseTicks)/12)
	}
}

func (s *Scene) endTick(t scene.Tick) {
	t.Mix.Engine = float32(s.playback.thrust())
	s.stepPassing(t)
	s.stepOrbit()
	s.stepCamera(t)
}

// Work fills in the reach map or, without it, looks round a near miss.
func (s *Scene) Work(ticks float64) {
	if s.reach.solved != nil {
		s.reach.solved.Work(solve.PullsIn(ticks))
	} else {
		s.attempt.StudyMiss(solve.PullsIn(ticks))
	}
}

// Retry goes back to the dials, which stay as they were. A flight under way is given up.
func (s *Scene) Retry() {
	if s.underWay() {
		s.attempt.GiveUp(int(s.playback.clock))
		s.latest = nil
	}
	s.playback.burn = burn{}
	s.rewind = s.playback.clock - float64(s.sky.IgnitionStep(s.aim))
	s.setAim(s.aim)
	s.enter(Planning)
}

// Close ends a flight under way, so that leaving it counts as an attempt.
func (s *Scene) Close() {
	if s.underWay() {
		s.attempt.Leave(int(s.playback.clock))
		s.Retry()
	}
}

func (s *Scene) underWay() bool { return s.phase == Flying || s.phase == Trimming }

func (s *Scene) enter(phase Phase) {
	s.phase = phase
	s.phaseTicks = 0
}

// setAim shows a new aim in this very frame, with no easing.
func (s *Scene) setAim(aim orbit.Aim) {
	step := s.sky.IgnitionStep(aim)
	s.aim = aim
	s.reach.confirming = 0
	s.preview.Haze = s.attempt.Haze()
	s.preview.PredictVia(s.sky, orbit.Plan{Aim: aim}, step, s.via())
	s.replan = s.planRemedy()
	s.playback.jump(float64(step) + s.rewind)
}

// probe returns the probe's motion at a moment of the present phase.
func (s *Scene) probe(step float64) orbit.Motion {
	if s.phase == Planning {
		return s.sky.RailAt(s.sky.Berth, step)
	}
	return orbit.Motion{Pos: chart.Position(s.latest.Track, step), Vel: s.latest.At(step).Vel}
}

func (s *Scene) stepArrived(t scene.Tick) {
	if s.phaseTicks < settleTicks {
		return
	}
	if s.phaseTicks == 2*settleTicks && s.attempt.Award.Medal > progress.Bronze {
		t.Controls.Play(sound.Medal)
	}
	onward := cmp.Or(s.LeadsTo, text.Next)
	if s.ThenLands {
		onward = text.Land
	}
	switch t.Choose(true, onward) {
	case scene.Again:
		s.Retry()
	case scene.Onward:
		s.onward()
	}
}

func (s *Scene) stepLost(t scene.Tick) {
	if s.phaseTicks > lostTicks || t.Controls.Pressed(input.Anything) {
		s.Retry()
	}
}
