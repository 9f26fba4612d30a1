package gopkg

import (
	"math"

	"outbound/fontpipe/subset"
)

func appendNumbers(data []byte, values ...int) []byte {
	for _, n := range values {
		if n > wideNumber && n <= math.MaxInt8 {
			data = append(data, byte(n))
		} else {
			data = append(data, wideNumber&0xff, byte(n>>16), byte(n>>8), byte(n))
		}
	}
	return data
}

// encoder snaps a font's units to a grid.
type encoder struct {
	grid       int
	unitsPerEm float64
}

func (e encoder) snap(units float64) int {
	return int(math.Floor(units*float64(e.grid)/e.unitsPerEm + 0.5))
}

func (e encoder) snapPoint(p subset.Point) point {
	return point{float32(e.snap(p.X)), float32(e.snap(-p.Y))}
}

func (e encoder) glyph(g subset.Glyph) []byte {
	data := appendNumbers(nil, e.snap(g.Advance))
	for _, contour := range g.Contours() {
		last := middleOfEm(e.grid)
		for _, s := range e.segments(contour) {
			data = appendNumbers(data, int(s.kind))
			for _, p := range s.points[:s.kind.storedPoints()] {
				if s.kind != kindUpright {
					data = appendNumbers(data, int(p.x-last.x))
				}
				if s.kind != kindLevel {
					data = appendNumbers(data, int(p.y-last.y))
				}
				last = p
			}
		}
	}
	return appendNumbers(data, int(kindEnd))
}

// segments gives each curve its shortest kind, and leaves out what the grid has made needless.
func (e encoder) segments(contour subset.Contour) []segment {
	start := e.snapPoint(contour.Start)
	pen := start
	segments := append(make([]segment, 0, 1+len(contour.Curves)), segment{kindStart, [3]point{start}})
	for i, curve := range contour.Curves {
		s := segment{kind: segmentKind(len(curve))}
		for n, p := range curve {
			s.points[n] = e.snapPoint(p)
		}
		end := s.points[len(curve)-1]
		closes := i == len(contour.Curves)-1 && end == start
		inSpline := segments[len(segments)-1].kind == kindSpline // which needs this curve's control point
		straight := !inSpline && isStraight(pen, s.points[:len(curve)])
		switch {
		case contour.FlowsOn(i):
			s.kind = kindSpline
		case straight && (end == pen || closes):
			continue
		case straight:
			s = segment{lineKind(pen, end), [3]point{end}}
		case closes && s.kind == kindQuadratic:
			s.kind = kindClosingQuadratic
		case closes:
			s.kind = kindClosingCubic
		}
		segments = append(segments, s)
		pen = end
	}
	return segments
}

func lineKind(from, to point) segmentKind {
	switch {
	case from.y == to.y:
		return kindLevel
	case from.x == to.x:
		return kindUpright
	}
	return kindLine
}

// isStraight reports whether a curve's control points lie on its chord.
func isStraight(from point, curve []point) bool {
	to := curve[len(curve)-1]
	for _, p := range curve {
		if (p.x-from.x)*(to.y-from.y) != (p.y-from.y)*(to.x-from.x) {
			return false
		}
		if (p.x-from.x)*(to.x-p.x) < 0 || (p.y-from.y)*(to.y-p.y) < 0 {
			return false
		}
	}
	return true
}

// kerning returns what readKerning reads. The grid makes more glyphs kern alike, so they are grouped again.
func (e encoder) kerning(fine subset.Kerning) []byte {
	k := subset.Classify(len(fine.Row), func(first int) []int16 {
		if fine.Row[first] == 0 {
			return nil
		}
		row := make([]int16, len(fine.Column))
		for second, column := range fine.Column {
			row[second] = int16(e.snap(float64(fine.Values[fine.Row[first]][column])))
		}
		return row
	})
	if k.IsEmpty() {
		return nil
	}
	const box = 0
	data := appendNumbers(nil, len(k.Values[0]))
	data = appendNumbers(appendNumbers(data, box), k.Row...)
	data = appendNumbers(appendNumbers(data, box), k.Column...)
	for _, row := range k.Values {
		for _, value := range row {
			data = appendNumbers(data, int(value))
		}
	}
	return data
}
