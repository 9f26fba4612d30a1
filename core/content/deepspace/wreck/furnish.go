package wreck

import (
	"slices"
	"strings"

	"outbound/core/base/exact"
	"outbound/core/puzzle"
)

// cast is the nouns that an idea's "solid" and "danger" stand for.
type cast struct{ solid, danger puzzle.Kind }

func (c cast) kind(name string) puzzle.Kind {
	switch name {
	case "solid":
		return c.solid
	case "danger":
		return c.danger
	}
	kind, _ := puzzle.KindNamed(name)
	return kind
}

// fitting is one try at laying an idea out in a room.
type fitting struct {
	cast
	random  *exact.Rand
	room    *room
	berths  []cell // that are still free
	taken   []cell
	things  []puzzle.Thing
	cramped bool // something found no place
}

// placeTries is how many random places are tried for one thing.
const placeTries = 20

// furnish lays out an idea. With more clutter it adds the decoy, and then loosens a second word.
func (f *fitting) furnish(idea *idea, clutter int) {
	f.fix(idea.fixed)
	f.pile(idea.hatch, f.room.hatch)
	if idea.porch != "" {
		at := f.room.porch()
		f.cramped = f.cramped || !f.isFree(at)
		f.put(idea.porch, false, at)
	}
	f.setAdrift(strings.Fields(idea.adrift))
	if idea.knotted() {
		f.draw(idea, idea.rooms[f.random.Intn(len(idea.rooms))])
		return
	}
	f.sentence(idea.standing, false)
	f.sentence(idea.wanted, clutter > 1)
	for name := range strings.FieldsSeq(idea.spare) {
		f.loosen(name)
	}
	if clutter%2 == 1 && idea.decoy != "" {
		f.loosen(idea.decoy)
	}
	for name := range strings.FieldsSeq(idea.inside) {
		f.put(name, false, f.freeCell(f.random.Intn(2)))
	}
	for range f.random.Intn(3) {
		f.put("wall", false, f.freeCell(0))
	}
}

func (f *fitting) put(name string, word bool, at cell) {
	thing := object(f.kind(name), at)
	thing.Word = word
	f.things = append(f.things, thing)
	f.taken = append(f.taken, at)
}

func (f *fitting) pile(objects string, at cell) {
	for name := range strings.FieldsSeq(objects) {
		f.put(name, false, at)
	}
}

// fix writes sentences outside the hull.
func (f *fitting) fix(sentences string) {
	var at cell
	for n, name := range strings.Fields(sentences) {
		if n%3 == 0 {
			at = f.berth()
		}
		f.put(name, true, cell{at.x + n%3, at.y})
	}
}

func (f *fitting) setAdrift(names []string) {
	if len(names) == 0 {
		return
	}
	at := f.berth()
	for n, name := range names {
		f.put(name, false, cell{at.x + 2 - len(names) + 2*n, at.y})
	}
}

// berth takes the free place outside the hull that is nearest to the room.
func (f *fitting) berth() cell {
	if len(f.berths) == 0 {
		f.cramped = true
		return cell{}
	}
	away := func(c cell) int { return max(c.x-f.room.left, f.room.left-c.x) }
	nearest := 0
	for n, c := range f.berths {
		if away(c) < away(f.berths[nearest]) {
			nearest = n
		}
	}
	at := f.berths[nearest]
	f.berths = append(f.berths[:nearest:nearest], f.berths[nearest+1:]...)
	return at
}

// sentence sets three words in a line, but for those that are marked, and perhaps one more.
func (f *fitting) sentence(sentence string, loosenAnother bool) {
	if sentence == "" {
		return
	}
	line, another := f.freeLine(), f.random.Intn(3)
	f.taken = append(f.taken, line[:]...)
	for n, name := range strings.Fields(sentence) {
		switch {
		case name[0] == '-':
		case name[0] == '?':
			f.loosen(name[1:])
		case loosenAnother && n == another:
			f.loosen(name)
		default:
			f.put(name, true, line[n])
		}
	}
}

// loosen drops a word clear of the walls, from which it could never be pushed away.
func (f *fitting) loosen(name string) { f.put(name, true, f.freeCell(1)) }

func (f *fitting) isFree(c cell) bool { return f.room.holds(c) && !slices.Contains(f.taken, c) }

func (f *fitting) anyCell(margin int) cell {
	r := f.room
	return cell{r.left + margin + f.random.Intn(r.width-2*margin), r.top + margin + f.random.Intn(r.height-2*margin)}
}

func (f *fitting) freeCell(margin int) cell {
	for range placeTries {
		at := f.anyCell(margin)
		if f.isFree(at) {
			return at
		}
	}
	f.cramped = true
	return cell{}
}

// freeLine returns three free cells that read across or down.
func (f *fitting) freeLine() (line [3]cell) {
	for range placeTries {
		first, down := f.anyCell(0), f.random.Intn(2)
		free := true
		for n := range line {
			line[n] = cell{first.x + n*(1-down), first.y + n*down}
			free = free && f.isFree(line[n])
		}
		if free {
			return line
		}
	}
	f.cramped = true
	return line
}
