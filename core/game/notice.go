package game

import (
	"outbound/core/content/text"
	"outbound/core/screen/circuit"
	"outbound/core/screen/deep"
	"outbound/core/screen/drafting"
	"outbound/core/screen/scene"
	"outbound/core/screen/workshop"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// notice is a passing message over any screen.
type notice struct {
	message   text.Phrase
	ticksLeft int
	local     bool // it is about one screen, and goes with it
	arrived   bool // that screen has been on show, so a fade now leads away from it
}

func (n *notice) show(message text.Phrase) {
	*n = notice{message: message, ticksLeft: 7 * scene.TickRate}
}

// showLocal is for a message about the screen on show, or the one that is being faded to.
func (n *notice) showLocal(message text.Phrase) {
	n.show(message)
	n.local = true
}

func (n *notice) step(leaving bool) {
	n.arrived = n.arrived || !leaving
	if leaving && n.local && n.arrived {
		n.ticksLeft = min(n.ticksLeft, fadeTicks)
	}
	n.ticksLeft = max(n.ticksLeft-1, 0)
}

func (n *notice) draw(v scene.View, over scene.Scene) {
	if n.ticksLeft == 0 {
		return
	}
	v.Canvas.Opacity = gfx.Ramp(float64(n.ticksLeft), 0, 20)
	words, style := v.Printer.Say(n.message), ui.Body()
	width := min(v.Canvas.Measure(words, style)+48, v.Screen.W-2*ui.Margin)
	plate := gfx.Box((v.Screen.W-width)/2, 14, width, 46)
	if v.Tank != nil {
		plate.Y += scene.TankHeight
	}
	switch over.(type) {
	case *workshop.Scene:
		plate = overHelp(v.Screen)
		plate.W = max(width, plate.W-circuit.SideWidth-10)
	case *drafting.Scene:
		plate = overHelp(v.Screen)
	case *deep.End: // a promotion is announced along the top
		plate.Y = v.Screen.Centre().Y - 2*plate.H
	}
	v.Canvas.Hide(plate, ui.Ground.Solid())
	v.Canvas.Outline(plate, ui.Accent.Solid())
	v.Canvas.Clipped(words, plate.At(0, 0.5).Add(gfx.Pt(24, 0)), plate.W-47, style)
}

// overHelp covers the whole line of advice. An editor's next step is written along the top, so its notices go here.
func overHelp(screen gfx.Rect) gfx.Rect {
	const height = 28
	console := scene.Console(screen)
	return gfx.Box(console.X, scene.Help(screen).Y-height/2, console.W, height)
}
