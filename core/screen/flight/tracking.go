package flight

import (
	"outbound/core/base/exact"
	"outbound/core/base/sound"
	"outbound/core/flight/orbit"
	"outbound/core/flight/solve"
	"outbound/core/screen/scene"
)

// The share of the way to its crux after which a flight's outcome is known. Where it can be
// corrected that is early enough to act on, and elsewhere late enough to leave some doubt.
const correctableFix, plainFix = 0.3, 0.7

// A fly-by magnifies a correction that is made before it, so the outcome is known by this share of the way there.
const flyByFix = 0.4

const (
	recheckSteps = 45  // after which a rescue is looked for afresh
	warningTicks = 200 // for which playback is slow, once a rescue is called for
)

// tracking is what is learnt of a flight as it goes. It only reads the flight, and so changes no result.
type tracking struct {
	fix     int              // the step from which the estimate is exact
	rescue  orbit.Correction // that would turn the miss into a clear, if rescuable
	checkAt int              // the step at which to look for one next; 0 once there is no call to
	warning int              // ticks left

	rescuable bool
	offered   bool // the player has had the correction's dials on this flight
}

// beginTracking starts on the flight that has just been ignited. It keeps the haze that the plan had.
func (s *Scene) beginTracking() {
	share := plainFix
	if s.sky.Trim > 0 {
		share = correctableFix
	}
	first := s.latest.First
	steps := share * (s.latest.Crux.Moment - float64(first))
	if s.sky.Trim > 0 && len(s.latest.FlyBys) > 0 {
		steps = min(steps, flyByFix*float64(s.latest.FlyBys[0].Step-first))
	}
	s.tracking = tracking{fix: first + 1 + int(steps)}
	s.track(first)
}

// track reads the flight afresh, with the corrections made before a step.
func (s *Scene) track(step int) {
	plan := s.attempt.Plan
	for len(plan.Corrections) > 0 && plan.Corrections[len(plan.Corrections)-1].Step >= step {
		plan.Corrections = plan.Corrections[:len(plan.Corrections)-1]
	}
	s.predict(plan, step)
	s.tracking.rescuable = false
	s.tracking.checkAt = max(step, s.tracking.fix)
}

// predict shows a plan as well as it is known at a step of its flight.
func (s *Scene) predict(plan orbit.Plan, step int) {
	s.preview.PredictVia(s.sky, plan, step, s.via())
	s.preview.Sharpen(s.sharpness(float64(step)))
}

func (s *Scene) sharpness(step float64) float64 {
	first := float64(s.latest.First)
	return exact.Clamp((step-first)/(float64(s.tracking.fix)-first), 0, 1)
}

// stepTracking sharpens the estimate, and sounds what it comes to.
func (s *Scene) stepTracking(t scene.Tick) {
	k := &s.tracking
	k.warning = max(k.warning-1, 0)
	if !s.preview.Sure() {
		s.preview.Sharpen(s.sharpness(s.playback.clock))
		if s.preview.Arrives() {
			t.Controls.Play(sound.Ping)
		}
	}
	if k.checkAt == 0 || s.playback.clock < float64(k.checkAt) {
		return
	}
	known := k.rescuable
	if s.seekRescue(int(s.playback.clock)) && !known && !k.offered {
		k.warning = warningTicks
		t.Controls.Play(sound.Alarm)
	}
}

// seekRescue reports whether the flight misses, and a correction at a step could still save it.
func (s *Scene) seekRescue(step int) bool {
	k := &s.tracking
	k.rescuable = false
	k.checkAt = 0
	if !s.watched && s.attempt.CorrectionsLeft() > 0 && s.latest.Outcome != orbit.Captured && step >= k.fix {
		k.rescue, k.rescuable = solve.Rescue(s.sky, s.attempt.Plan, step)
	}
	if k.rescuable {
		k.checkAt = step + recheckSteps
	}
	return k.rescuable
}

// stopsSkip opens the correction in place of the flight's end, once a flight, if that could save it.
func (s *Scene) stopsSkip() bool {
	step := max(int(s.playback.clock), s.tracking.fix)
	if s.tracking.offered || !s.seekRescue(step) {
		return false
	}
	s.playback.burn = burn{}
	s.beginTrimming(step)
	return true
}

// Warns reports whether the screen says that the flight will miss, and that a correction can save it.
func (s *Scene) Warns() bool { return s.underWay() && s.tracking.rescuable }

// urges reports whether that warning is fresh.
func (s *Scene) urges() bool { return s.Warns() && s.tracking.warning > 0 }

// tracks reports whether the flight under way has yet to reach the place that its reading is about.
func (s *Scene) tracks() bool {
	return s.phase == Flying && s.playback.clock < s.preview.Outlook.Mark.Moment
}
