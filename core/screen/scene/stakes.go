package scene

import (
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Tank is an expedition's fuel and its sky, as a stage shows them to a player or a watcher.
type Tank interface {
	// DrawTank takes its plate's top right corner, the next ignition's share of the most Δv, and whether the latest try has ended.
	DrawTank(v View, corner gfx.Point, share float64, ended bool)
	DrawSky(View, art.Sky)
}

// Stakes is what an expedition has riding on a stage. Elsewhere there are none:
// trying is free, and so are hints and the reach map.
type Stakes interface {
	Tank
	// Open reports whether the stage may still be tried. A clear closes it, as does a dry tank.
	Open() bool
	Dry() bool
	// Cost returns the fuel of an ignition.
	Cost(share float64) int
	// CorrectionCost returns the fuel of a mid-course burn, besides that of its Δv.
	CorrectionCost() int
	// ThriftBonus returns the per cent of distance that a flight worth silver adds.
	ThriftBonus() int
	// LandingTerms says what a landing pays, given its speed limit.
	LandingTerms(p *text.Printer, limit float64) string
	// SoftSpeed returns the touchdown speed under which a landing pays more, or 0 if none does.
	SoftSpeed(limit float64) float64
	// DrawGains draws what a clear has given in the console, from a column on.
	DrawGains(v View, column int)
}

// Closed reports whether the stage can only be left.
func (t Tick) Closed() bool { return t.Stakes != nil && !t.Stakes.Open() }

// The size of the tank's plate.
const (
	TankWidth  = 256
	TankHeight = 59
)

// TankCorner returns the usual top right corner of that plate, left of the small buttons.
func TankCorner(screen gfx.Rect) gfx.Point { return gfx.Pt(Corner(screen, 1).X-44, 10) }

// DrawTank draws the expedition's fuel, if the stage is part of one.
func (v View) DrawTank(share float64, ended bool) {
	v.DrawTankAt(TankCorner(v.Screen), share, ended)
}

// DrawTankAt is DrawTank with the plate's top right corner elsewhere.
func (v View) DrawTankAt(corner gfx.Point, share float64, ended bool) {
	if v.Tank != nil {
		v.Tank.DrawTank(v, corner, share, ended)
	}
}

// Ignition declares the button that starts a flight, with its cost. Once the stage is closed, it leads onward.
func (t Tick) Ignition(share float64, disabled bool) Choice {
	if t.Closed() {
		return t.Choose(false, text.Next)
	}
	label := t.Printer.Say(text.Ignite)
	if t.Stakes != nil {
		label = t.Printer.Say(text.IgniteFor, t.Printer.Count(t.Stakes.Cost(share)))
	}
	if t.Controls.Button(ui.Button{Rect: Action(t.Screen, 0), Label: label, Keys: input.Confirm, Look: ui.Primary, Disabled: disabled}) {
		return Again
	}
	return Undecided
}
