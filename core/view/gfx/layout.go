package gfx

import "slices"

// Label is a line of text as it was drawn.
type Label struct {
	Rect
	Words string
}

// Layout is where the frame's text and outlined boxes are. Labels that float use it to
// keep clear of the rest, and tests to find text that collides.
type Layout struct {
	Labels  []Label
	Boxes   []Rect
	avoided []Rect
}

// Overlaps reports whether two rectangles share any area.
func (r Rect) Overlaps(other Rect) bool {
	return r.X < other.Right() && other.X < r.Right() && r.Y < other.Bottom() && other.Y < r.Bottom()
}

// Holds reports whether another rectangle lies wholly inside.
func (r Rect) Holds(other Rect) bool {
	return r.X <= other.X && other.Right() <= r.Right() && r.Y <= other.Y && other.Bottom() <= r.Bottom()
}

// Cover paints over the whole screen, and forgets what was there.
func (c *Canvas) Cover(colour Colour) {
	c.Rect(c.Screen, colour)
	c.Layout = Layout{c.Layout.Labels[:0], c.Layout.Boxes[:0], c.Layout.avoided[:0]}
}

// Hide paints over a rectangle, and forgets the text that it covers.
func (c *Canvas) Hide(r Rect, colour Colour) {
	c.Rect(r, colour)
	c.Layout.Labels = slices.DeleteFunc(c.Layout.Labels, func(label Label) bool { return r.Holds(label.Rect) })
}

// Avoid keeps floating labels off a circle.
func (c *Canvas) Avoid(centre Point, radius float64) {
	const squareShare = 0.85 // a square of about the circle's area stands in for it
	c.Layout.avoided = append(c.Layout.avoided, Square(centre, squareShare*radius))
}

// Float draws a label beside a circle, on the first side (below, above, right, left) where
// it is inside an area and touches nothing drawn so far. With no such side it is left out, and Float reports false.
func (c *Canvas) Float(words string, centre Point, radius float64, area Rect, style Style) bool {
	half := Pt(c.Measure(words, style)/2+3, style.Size/2+2)
	for _, side := range [4]Point{{Y: 1}, {Y: -1}, {X: 1}, {X: -1}} {
		at := centre.Add(Pt(side.X*(radius+half.X+2), side.Y*(radius+half.Y+4)))
		place := Box(at.X-half.X, at.Y-half.Y, 2*half.X, 2*half.Y)
		if area.Holds(place) && c.Layout.free(place) {
			c.shadow(at, half)
			c.Text(words, at, style.Aligned(Centre))
			return true
		}
	}
	return false
}

// shadow darkens the ground under a label, so that it can be read over a glow or a path.
func (c *Canvas) shadow(centre, half Point) {
	const night RGB = 0x04060d
	height, dark := 4*half.Y, night.Alpha(0.6)
	c.To(centre.Add(Pt(-half.X-12, 0)), height, Colour{})
	c.To(centre.Add(Pt(4-half.X, 0)), height, dark)
	c.To(centre.Add(Pt(half.X-4, 0)), height, dark)
	c.To(centre.Add(Pt(half.X+12, 0)), height, Colour{})
	c.Glow()
}

func (l *Layout) free(place Rect) bool {
	for _, label := range l.Labels {
		if label.Overlaps(place) {
			return false
		}
	}
	return !slices.ContainsFunc(l.Boxes, place.Overlaps) && !slices.ContainsFunc(l.avoided, place.Overlaps)
}
