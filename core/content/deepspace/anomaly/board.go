package anomaly

import (
	"slices"

	"outbound/core/flight/laws"
	"outbound/core/puzzle"
	"outbound/core/puzzle/search"
)

// The largest board. The first row holds the drone's own rules, and the last the locked laws. The room lies between.
const (
	width  = 7
	height = 7
)

// mostPositions bounds the time that a board takes to prove.
const (
	mostPositions     = 2500
	mostKnotPositions = 20_000
)

type cell struct{ x, y int }

func (c cell) plus(step cell) cell  { return cell{c.x + step.x, c.y + step.y} }
func (c cell) minus(step cell) cell { return cell{c.x - step.x, c.y - step.y} }

// room is a board being dug out of solid wall.
type room struct {
	*draft
	things []puzzle.Thing
	floor  []cell // every cell that is not wall
	spoilt bool   // something fell outside the room, or on a word
}

// tryBoard digs a board, and reports whether it reaches the right laws in a fitting number of moves.
func (d *draft) tryBoard() bool {
	r := room{draft: d}
	along := cell{1, 0}
	if d.random.Intn(2) == 0 {
		along = cell{0, 1}
	}
	first := cell{d.random.Intn(width), 1 + d.random.Intn(height-2)}
	ends := [2]cell{first, first.plus(along).plus(along)}
	slot, across := ends[d.idea.end], r.turned(along)
	r.put(d.idea.open[d.idea.end], slot)
	r.put(puzzle.Is, first.plus(along))
	r.put(d.idea.open[1-d.idea.end], ends[1-d.idea.end])
	r.dig(slot.plus(across))
	r.dig(slot.minus(across))
	// Either spare word may have the longer way, so that the layout does not tell them apart.
	for _, word := range [...]puzzle.Kind{d.idea.answer, d.idea.decoy} {
		if word != none {
			r.put(word, r.digWay(slot, r.turned(along)))
		}
	}
	if r.spoilt {
		return false
	}
	r.widen()
	r.enclose(d.idea.locked)

	mended := d.Board
	mended.Things = slices.Clone(mended.Things)
	mended.Things[0].Kind = d.idea.answer // the word DRONE is no law, so it serves for none
	d.right = d.model.Read(&puzzle.New(mended).Position)
	return d.explore()
}

// turned returns a step at a right angle to another, either way.
func (r *room) turned(step cell) cell {
	sign := 2*r.random.Intn(2) - 1
	return cell{sign * step.y, sign * step.x}
}

func inRoom(c cell) bool { return c.x >= 0 && c.x < width && c.y > 0 && c.y < height-1 }

func (r *room) dig(c cell) {
	r.spoilt = r.spoilt || !inRoom(c)
	if !slices.Contains(r.floor, c) {
		r.floor = append(r.floor, c)
	}
}

func (r *room) taken(c cell) bool {
	return slices.ContainsFunc(r.things, func(t puzzle.Thing) bool { return t.X == c.x && t.Y == c.y })
}

func (r *room) place(kind puzzle.Kind, word bool, c cell) {
	r.things = append(r.things, puzzle.Thing{Kind: kind, Word: word, X: c.x, Y: c.y})
}

func (r *room) put(word puzzle.Kind, c cell) {
	r.spoilt = r.spoilt || r.taken(c)
	r.dig(c)
	r.place(word, true, c)
}

// digWay works backwards from a word's last push, and returns where the word starts.
// It makes room for the drone behind the word, and round each corner.
func (r *room) digWay(to, push cell) cell {
	turns := r.random.Intn(2 + int(1.5*r.level))
	for {
		for range 1 + r.random.Intn(2) {
			to = to.minus(push)
			r.dig(to)
		}
		behind := to.minus(push)
		r.dig(behind)
		if turns == 0 {
			return to
		}
		turns--
		push = r.turned(push)
		r.dig(behind.minus(push))
	}
}

// widen digs a little more, and puts the drone anywhere.
func (r *room) widen() {
	for size := max(len(r.floor)+2, 17); len(r.floor) < size; {
		step := r.turned([...]cell{{1, 0}, {0, 1}}[r.random.Intn(2)])
		next := r.floor[r.random.Intn(len(r.floor))].plus(step)
		if inRoom(next) {
			r.dig(next)
		}
	}
	free := slices.DeleteFunc(slices.Clone(r.floor), r.taken)
	r.place(puzzle.Drone, false, free[r.random.Intn(len(free))])
}

// enclose adds the locked sentences and the walls, and joins the board to the sky.
func (r *room) enclose(sentences [2]sentence) {
	r.write(sentence{puzzle.Drone, puzzle.You}, cell{0, 0})
	r.write(sentence{puzzle.Wall, puzzle.Stop}, cell{4, 0})
	below := 0 // the first row under the room
	for _, c := range r.floor {
		below = max(below, c.y+1)
	}
	rows := below
	for n, locked := range sentences {
		if locked[subject] != none {
			r.write(locked, cell{4 * n, below})
			rows = below + 1
		}
	}
	for n := range width * rows {
		c := cell{n % width, n / width}
		if !r.taken(c) && !slices.Contains(r.floor, c) {
			r.place(puzzle.Wall, false, c)
		}
	}
	r.Board = puzzle.Board{Width: width, Height: rows, Things: r.things}
	if r.random.Intn(3) == 0 {
		transpose(&r.Board)
	}
	r.model = laws.NewModel(&r.Leg.Leg, r.Board)
}

// transpose mirrors a board in the one way that leaves its sentences readable.
func transpose(board *puzzle.Board) {
	board.Width, board.Height = board.Height, board.Width
	for n := range board.Things {
		thing := &board.Things[n]
		thing.X, thing.Y = thing.Y, thing.X
	}
}

func (r *room) write(s sentence, at cell) {
	for n, word := range [...]puzzle.Kind{s[subject], puzzle.Is, s[predicate]} {
		r.place(word, true, at.plus(cell{n, 0}))
	}
}

// explore reports whether the right laws lie a fitting number of moves away, and lists the wrong ones.
func (d *draft) explore() bool {
	d.wrong = d.wrong[:0]
	way := d.search(true, mostPositions)
	fewest, most := d.between(4, 9), d.between(12, 20)
	if d.idea.answer == none {
		fewest = 4 // a sentence can be broken in too many ways to keep them all far off
	}
	moves := float64(len(way.Moves()))
	if way.Status() != search.Solved || moves < fewest || moves > most {
		return false
	}
	return d.listWrongLaws(mostPositions)
}

// listWrongLaws reports whether it got through every position.
func (d *draft) listWrongLaws(positions int) bool {
	// With only the opening's for wrong laws, there would be nothing to choose.
	return d.search(false, positions).Status() == search.Impossible && len(d.wrong) > 1
}

// search goes through the board's positions, as far as the right laws or to the end.
func (d *draft) search(toRight bool, positions int) *search.Job {
	var read []uint64 // rules that are known not to be sought
	visit := func(position *puzzle.Position) bool {
		if slices.Contains(read, position.RulesKey()) {
			return false
		}
		set := d.model.Read(position)
		if toRight && set == d.right {
			return true
		}
		read = append(read, position.RulesKey())
		if set != d.right && !slices.Contains(d.wrong, set) {
			d.wrong = append(d.wrong, set)
		}
		return false
	}
	job := search.NewWith(puzzle.New(d.Board), memory, search.Options{Shortest: true, Until: visit})
	for job.Status() == search.Searching && job.Positions() < positions {
		job.Work(search.TickWork / 8)
	}
	return job
}
