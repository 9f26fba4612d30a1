package ttf

import (
	"image"
	"math"
	"slices"

	"outbound/fontpipe/subset"
)

// The flags of a point. Those for Y are the ones for X, shifted left.
const (
	onCurve        = 1 << 0
	shortX         = 1 << 1
	repeated       = 1 << 3
	sameOrPositive = 1 << 4
	overlapping    = 1 << 6
)

type glyphPoint struct {
	image.Point
	onCurve bool
}

// glyphSet is the tables that have an entry for each glyph, and the extremes that the headers state.
type glyphSet struct {
	glyf, loca, hmtx       table
	count                  int
	bounds                 image.Rectangle
	maxPoints, maxContours int
	maxAdvance, sumAdvance int
	minRightBearing        int
}

func encodeGlyphs(f *subset.Font) glyphSet {
	set := glyphSet{minRightBearing: math.MaxInt16}
	for _, g := range append([]subset.Glyph{f.Missing}, f.Glyphs...) {
		set.loca = set.loca.u32(len(set.glyf))
		set.add(g, f.Overlaps)
	}
	set.loca = set.loca.u32(len(set.glyf))
	return set
}

func (s *glyphSet) add(g subset.Glyph, overlaps bool) {
	var points []glyphPoint
	var ends []int
	for _, contour := range g.Contours() {
		points = append(points, contourPoints(contour)...)
		ends = append(ends, len(points)-1)
	}
	box, advance := boundsOf(points), round(g.Advance)
	s.count++
	s.hmtx = s.hmtx.u16(advance, box.Min.X)
	s.maxAdvance = max(s.maxAdvance, advance)
	s.sumAdvance += advance
	if len(points) == 0 {
		return
	}
	s.bounds = s.bounds.Union(box)
	s.maxPoints = max(s.maxPoints, len(points))
	s.maxContours = max(s.maxContours, len(ends))
	s.minRightBearing = min(s.minRightBearing, advance-box.Max.X)
	const instructions = 0
	s.glyf = s.glyf.u16(len(ends), box.Min.X, box.Min.Y, box.Max.X, box.Max.Y).u16(ends...).u16(instructions)
	s.glyf = appendPoints(s.glyf, points, overlaps).padded()
}

func boundsOf(points []glyphPoint) (box image.Rectangle) {
	for i, p := range points {
		if i == 0 {
			box = image.Rectangle{p.Point, p.Point}
		}
		box.Min = image.Pt(min(box.Min.X, p.X), min(box.Min.Y, p.Y))
		box.Max = image.Pt(max(box.Max.X, p.X), max(box.Max.Y, p.Y))
	}
	return box
}

// contourPoints gives a TrueType source's own points back, and approximates the cubics of a CFF one.
func contourPoints(contour subset.Contour) []glyphPoint {
	points := make([]glyphPoint, 0, 1+2*len(contour.Curves))
	add := func(p subset.Point, onCurve bool) {
		points = append(points, glyphPoint{image.Pt(round(p.X), round(p.Y)), onCurve})
	}
	pen := contour.Start
	if !startsInsideSpline(contour) {
		add(pen, true)
	}
	for i, curve := range contour.Curves {
		controls := curve[:len(curve)-1]
		if len(controls) == 2 {
			controls = quadraticControls(pen, curve)
		}
		for _, control := range controls {
			add(control, false)
		}
		pen = curve.End()
		closes := i == len(contour.Curves)-1 && pen == contour.Start
		if !closes && !contour.FlowsOn(i) {
			add(pen, true)
		}
	}
	return points
}

// startsInsideSpline reports whether the contour's start is itself a point that TrueType implies.
func startsInsideSpline(c subset.Contour) bool {
	if len(c.Curves) < 2 {
		return false
	}
	last := c.Curves[len(c.Curves)-1]
	return last.End() == c.Start && subset.Contour{Curves: []subset.Curve{last, c.Curves[0]}}.FlowsOn(0)
}

// quadraticControls cuts a cubic into equal parts, and gives each the control point of its nearest quadratic.
// With equal parts, the joints lie halfway between the controls to within the same error, so they are implied.
func quadraticControls(from subset.Point, cubic subset.Curve) []subset.Point {
	const tolerance = 0.5 // font units
	// The two ends ask for different control points. The error grows with the gap, and falls with the cube of the parts.
	gap := from.Towards(cubic[0], 1.5).Distance(cubic[2].Towards(cubic[1], 1.5))
	parts := max(1, math.Ceil(math.Cbrt(gap/6/tolerance)))
	blossom := func(r, s, t float64) subset.Point {
		a, b, c := from.Towards(cubic[0], r), cubic[0].Towards(cubic[1], r), cubic[1].Towards(cubic[2], r)
		return a.Towards(b, s).Towards(b.Towards(c, s), t)
	}
	var controls []subset.Point
	for part := range int(parts) {
		t0, t1 := float64(part)/parts, float64(part+1)/parts
		fromStart := blossom(t0, t0, t0).Towards(blossom(t0, t0, t1), 1.5)
		fromEnd := blossom(t1, t1, t1).Towards(blossom(t0, t1, t1), 1.5)
		controls = append(controls, fromStart.Towards(fromEnd, 0.5))
	}
	return controls
}

func appendPoints(out table, points []glyphPoint, overlaps bool) table {
	var xs, ys table
	var last image.Point
	flags := make([]byte, len(points))
	for i, p := range points {
		var xFlags, yFlags byte
		xs, xFlags = appendStep(xs, p.X-last.X)
		ys, yFlags = appendStep(ys, p.Y-last.Y)
		flags[i] = xFlags | yFlags<<1
		if p.onCurve {
			flags[i] |= onCurve
		}
		last = p.Point
	}
	if overlaps {
		flags[0] |= overlapping
	}
	return append(out, slices.Concat(packFlags(flags), xs, ys)...)
}

func appendStep(out table, step int) (table, byte) {
	switch {
	case step == 0:
		return out, sameOrPositive
	case step > 0 && step <= math.MaxUint8:
		return append(out, byte(step)), shortX | sameOrPositive
	case step < 0 && -step <= math.MaxUint8:
		return append(out, byte(-step)), shortX
	}
	return out.u16(step), 0
}

func packFlags(flags []byte) (out table) {
	for len(flags) > 0 {
		run := 1
		for run < len(flags) && run <= math.MaxUint8 && flags[run] == flags[0] {
			run++
		}
		if run > 2 {
			out = append(out, flags[0]|repeated, byte(run-1))
		} else {
			out = append(out, flags[:run]...)
		}
		flags = flags[run:]
	}
	return out
}
