package wreck

import (
	"slices"

	"outbound/core/base/exact"
	"outbound/core/puzzle"
)

// A board's first and last rows lie outside the hull, and hold the fixed sentences.
const (
	height   = 9
	berthGap = 4 // from the start of one fixed sentence to the next
)

type cell struct{ x, y int }

// room is the floor of one compartment.
type room struct {
	left, top, width, height int
	entry                    cell // where the drone starts, or comes in
	hatch                    cell // in the wall towards the next; the last room has none
}

func (r *room) holds(c cell) bool {
	return c.x >= r.left && c.x < r.left+r.width && c.y >= r.top && c.y < r.top+r.height
}

// porch returns the floor in front of the hatch.
func (r *room) porch() cell { return cell{min(max(r.hatch.x, r.left), r.left+r.width-1), r.hatch.y} }

// hull is a row of compartments, in the order that they are visited.
type hull struct {
	width  int
	rooms  []room
	berths []cell // where three things fit in a row outside
}

func newHull(random *exact.Rand, count int) hull {
	h := hull{width: 1, rooms: make([]room, count)}
	for n := range h.rooms {
		r := room{left: h.width, top: 2, width: 4, height: 5}
		if count < 3 {
			r.width += random.Intn(3)
		}
		if r.width == 6 || random.Intn(3) == 0 {
			r.height = 4
			r.top += random.Intn(2)
		}
		h.rooms[n] = r
		h.width += r.width + 1
	}
	if random.Intn(3) == 0 {
		slices.Reverse(h.rooms)
	}
	first := &h.rooms[0]
	first.entry = cell{first.left + random.Intn(first.width), 4}
	for n := range count - 1 {
		from, to := &h.rooms[n], &h.rooms[n+1]
		y := 3 + random.Intn(3)
		from.hatch = cell{to.left - 1, y}
		to.entry = cell{to.left, y}
		if to.left < from.left {
			from.hatch.x = from.left - 1
			to.entry.x = from.left - 2
		}
	}
	h.moor()
	return h
}

// knottedHull has two rooms of the shape that drawings need.
func knottedHull() hull {
	const top, middle = 2, 2 + knotSide/2
	h := hull{width: 1}
	for range 2 {
		h.rooms = append(h.rooms, room{h.width, top, knotSide, knotSide, cell{h.width, middle}, cell{h.width + knotSide, middle}})
		h.width += knotSide + 1
	}
	h.moor()
	return h
}

// moor spreads the berths along the first and last rows.
func (h *hull) moor() {
	across := (h.width + 1) / berthGap
	for n := range 2 * across {
		h.berths = append(h.berths, cell{n % across * (h.width - 3) / (across - 1), n / across * (height - 1)})
	}
}

// walls returns whatever touches a floor, but for the hatches.
func (h *hull) walls() (walls []puzzle.Thing) {
	for n := range h.width * height {
		c := cell{n % h.width, n / h.width}
		near, open := false, false
		for i, r := range h.rooms {
			round := room{left: r.left - 1, top: r.top - 1, width: r.width + 2, height: r.height + 2}
			near = near || round.holds(c)
			open = open || r.holds(c) || c == r.hatch && i < len(h.rooms)-1
		}
		if near && !open {
			walls = append(walls, object(puzzle.Wall, c))
		}
	}
	return walls
}

func object(kind puzzle.Kind, at cell) puzzle.Thing {
	return puzzle.Thing{Kind: kind, X: at.x, Y: at.y}
}
