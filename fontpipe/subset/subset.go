// Package subset takes from a font what some characters need, in the font's own units with Y up.
package subset

import (
	"math"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
)

// Font is what every output format is written from.
type Font struct {
	Names     Names
	Metrics   Metrics
	Aspect    font.Aspect
	Embedding int     // the fsType bits, by which the font limits embedding
	Missing   Glyph   // stands in for any other character
	Glyphs    []Glyph // in the order of their characters
	Kerning   Kerning
	Overlaps  bool // contours may cross, as a variable font's do
}

// Metrics are the measures of a line. Descent is positive below the baseline.
type Metrics struct {
	UnitsPerEm, Ascent, Descent, LineGap, XHeight, CapHeight float64
}

// Glyph is one character's shape.
type Glyph struct {
	Char    rune
	Advance float64
	outline []font.Segment
}

// Point is a place in a glyph.
type Point struct{ X, Y float64 }

// Towards returns the point a fraction t of the way to another.
func (p Point) Towards(to Point, t float64) Point {
	return Point{p.X + (to.X-p.X)*t, p.Y + (to.Y-p.Y)*t}
}

// Distance is how far away another point is.
func (p Point) Distance(to Point) float64 { return math.Hypot(to.X-p.X, to.Y-p.Y) }

// Curve is a Bézier curve without its first point: one point for a line, two for a quadratic, three for a cubic.
type Curve []Point

// End is where the curve stops.
func (c Curve) End() Point { return c[len(c)-1] }

// Contour is a closed path. A line from its last curve back to Start is implied.
type Contour struct {
	Start  Point
	Curves []Curve
}

// FlowsOn reports whether curve i is a quadratic that ends halfway between its control and that of
// the next quadratic. Both formats leave such a point out.
func (c Contour) FlowsOn(i int) bool {
	const slack = 0.01 // the source computes in float32
	if i+1 == len(c.Curves) || len(c.Curves[i]) != 2 || len(c.Curves[i+1]) != 2 {
		return false
	}
	return c.Curves[i][0].Towards(c.Curves[i+1][0], 0.5).Distance(c.Curves[i].End()) < slack
}

// Contours returns the glyph's closed paths. It builds them at each call, which is quicker than holding all of a large font's in memory.
func (g Glyph) Contours() []Contour {
	var contours []Contour
	// All curves share two arrays, as a large font has millions of points.
	points := make([]Point, 0, 2*len(g.outline))
	curves := make([]Curve, 0, len(g.outline))
	firstCurve := 0
	for _, segment := range g.outline {
		firstPoint := len(points)
		for _, p := range segment.ArgsSlice() {
			points = append(points, Point{float64(p.X), float64(p.Y)})
		}
		curve := Curve(points[firstPoint:])
		if segment.Op == ot.SegmentOpMoveTo || contours == nil {
			contours = append(contours, Contour{Start: curve.End()})
			firstCurve = len(curves)
			continue
		}
		curves = append(curves, curve)
		contours[len(contours)-1].Curves = curves[firstCurve:]
	}
	for i := range contours {
		contours[i].dropClosingLine()
	}
	return contours
}

func (c *Contour) dropClosingLine() {
	last := len(c.Curves) - 1
	if last >= 0 && len(c.Curves[last]) == 1 && c.Curves[last].End() == c.Start {
		c.Curves = c.Curves[:last]
	}
}

func hollowBox(unitsPerEm float32) Glyph {
	const advance, left, right, top, stroke = 80, 10, 70, 92, 8
	unit := unitsPerEm / 128
	to := func(op ot.SegmentOp, x, y float32) font.Segment {
		return font.Segment{Op: op, Args: [3]font.SegmentPoint{{X: x * unit, Y: y * unit}}}
	}
	rectangle := func(x0, y0, x1, y1 float32) []font.Segment {
		const move, line = ot.SegmentOpMoveTo, ot.SegmentOpLineTo
		return []font.Segment{to(move, x0, y0), to(line, x0, y1), to(line, x1, y1), to(line, x1, y0)}
	}
	// The inner rectangle runs the other way round, which makes it a hole.
	inner := rectangle(right-stroke, stroke, left+stroke, top-stroke)
	return Glyph{Advance: float64(advance * unit), outline: append(rectangle(left, 0, right, top), inner...)}
}
