package flight

import (
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/player/attempt"
	"outbound/core/screen/scene"
	"outbound/core/view/ui"
)

// How long a watched take stays on its dials, its arrival and its miss.
const (
	watchPlanTicks    = 85
	watchArrivalTicks = 170
	watchMissTicks    = 100
)

// Watching is the screen on which a recorded flight flies itself.
type Watching struct {
	leg  *Scene
	take *attempt.FlightReplay
}

// Watch starts a take.
func Watch(take *attempt.FlightReplay, onward func()) *Watching {
	leg := New(take.Flight, onward)
	leg.watched = true
	leg.setAim(take.Aim())
	return &Watching{leg, take}
}

// Step advances one tick.
func (w *Watching) Step(t scene.Tick) {
	s := w.leg
	s.beginTick()
	switch s.phase {
	case Planning:
		if s.phaseTicks > watchPlanTicks {
			w.take.Start()
			s.launch(t)
		}
	case Flying:
		s.stepPlayback(t)
	case Arrived:
		w.linger(t, watchArrivalTicks)
	default:
		w.linger(t, watchMissTicks)
	}
	s.endTick(t)
}

func (w *Watching) linger(t scene.Tick, ticks int) {
	next := t.Controls.Button(ui.Button{Rect: scene.Action(t.Screen, 0), Label: t.Printer.Say(text.Next), Keys: input.Confirm})
	if next || w.leg.phaseTicks == ticks {
		w.leg.onward()
	}
}

// Draw draws the flight without advice, scores or the reach map.
func (w *Watching) Draw(v scene.View) {
	s := w.leg
	c := s.chart(v)
	s.drawFlight(&c)
	if s.phase == Arrived {
		s.drawLog(v, float64(s.attempt.End), 3)
	}
	s.drawLabels(&c)
}
