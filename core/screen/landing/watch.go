package landing

import (
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/player/attempt"
	"outbound/core/screen/scene"
	"outbound/core/view/ui"
)

// lingerTicks pass after a take's last.
const lingerTicks = 170

// Watching is the screen on which a recorded descent flies itself.
type Watching struct {
	display
	take   *attempt.DescentReplay
	onward func()
}

// Watch starts a take.
func Watch(take *attempt.DescentReplay, onward func()) *Watching {
	w := &Watching{newDisplay(take.Descent, false), take, onward}
	w.enter(Descending)
	return w
}

// Step advances one tick.
func (w *Watching) Step(t scene.Tick) {
	w.beginTick()
	if w.phase == Descending {
		w.playNext(t)
	} else if w.phaseTicks == lingerTicks {
		w.onward()
	}
	w.endTick(t)
}

func (w *Watching) playNext(t scene.Tick) {
	if t.Controls.Button(ui.Button{Rect: scene.Action(t.Screen, 1), Label: t.Printer.Say(text.Skip), Keys: input.Confirm}) {
		w.onward()
	}
	for range w.stepsThisTick(t, true) {
		w.take.Next()
	}
	w.follow(t)
	if w.take.GivenUp() {
		w.enter(Down)
	}
}

// Draw draws the descent, and how it ended.
func (w *Watching) Draw(v scene.View) {
	w.draw(v, false)
	if w.take.GivenUp() {
		drawJudgement(v, v.Printer.Say(text.GivenUp), "", false)
	} else if w.phase == Down {
		w.drawVerdict(v)
		w.drawContact(v)
	}
}
