package gfx

import "outbound/core/base/exact"

// Point is a place on the canvas in design units, with Y down.
type Point = exact.Vec

// Pt returns a Point.
func Pt(x, y float64) Point { return Point{X: x, Y: y} }

// Rect is an upright rectangle in design units.
type Rect struct{ X, Y, W, H float64 }

// Box returns a Rect.
func Box(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Square returns the rectangle that reaches a distance from a centre on every side.
func Square(centre Point, reach float64) Rect {
	return Rect{centre.X - reach, centre.Y - reach, 2 * reach, 2 * reach}
}

// Right returns the X of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the Y of the lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// At returns the point at the given fractions of the width and height.
func (r Rect) At(across, down float64) Point { return Pt(r.X+r.W*across, r.Y+r.H*down) }

// Centre returns the middle.
func (r Rect) Centre() Point { return r.At(0.5, 0.5) }

// Inset moves every edge inwards.
func (r Rect) Inset(by float64) Rect { return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by} }

// Contains reports whether the point is inside.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Screens are designed at this size. A window of another shape gets more room on one axis.
const (
	DesignWidth  = 1280
	DesignHeight = 720
)

// Fit returns a window's extent in design units, and its pixels per unit.
func Fit(width, height int) (screen Rect, scale float64) {
	w, h := float64(max(width, 1)), float64(max(height, 1))
	scale = min(w/DesignWidth, h/DesignHeight)
	return Rect{W: w / scale, H: h / scale}, scale
}

// Ramp eases from 0 to 1 as x goes from start to end.
func Ramp(x, start, end float64) float64 {
	t := (x - start) * (1 / (end - start)) // inlined with constants, this does not divide
	if t <= 0 {
		return 0
	}
	if t >= 1 {
		return 1
	}
	return t * t * (3 - 2*t)
}
