package anomaly

import (
	"strings"

	"outbound/core/content/text"
	"outbound/core/puzzle"
)

// knot is an idea in which two laws have to change at once, and each takes a word from the other.
type knot struct {
	*weave
	words  [5]puzzle.Kind // in the order that the weave numbers them
	locked sentence       // out of the drone's reach
}

// weave is how a knot's words change places, whatever they are. Words 0 and 1 open as a sentence, and so do 2 and 3, if they have an IS.
type weave struct {
	right [2][2]int // the sentences that clear
	clue  text.Phrase
	// The shortest solutions come first. A digit is a word, = is IS, @ the drone and # a wall.
	rooms []string
}

var (
	swap = &weave{
		right: [2][2]int{{0, 3}, {2, 1}},
		clue:  text.Phrase{Ko: "남는 낱말은 미끼다", En: "The spare word is a lure"},
		rooms: []string{
			"##20#.. .#==.4# #.31... #...... #@..###",
			"#.#0#.# .4.=#.# 2=31.#. .....@# #.##..#",
			"##.##.. .#.4.#. ...2=3. .#.0=1. .@...##",
			"#...### #.#...@ #.0.2=3 ##=#.4. .#1##.#",
			"#...##. .2=3.#. .0=1.## ..4#... .@#.#.#",
			"#..#### ..#.... @0.2... #=4=..# .1#3...",
		},
	}
	passNoun = &weave{
		right: [2][2]int{{2, 1}, {4, 3}},
		clue:  borrowClue,
		rooms: []string{
			"#####.. @#..20. ..4.==. ###.31. ##.#.#.",
			"###.#.# ###.0.# .##.=24 #@..1=. ##...3.",
			"#..###. ....#.# .42..0. #@=.#=# .#3#.1#",
			"##..#.. ...2=3# ..4@0.# ...#=.# ...#1#.",
			"##@0#.# ##.=.24 .#.1.=. ##...3. #######",
			"#...#.. ###4#2. ##0=1=# ...@.3. ..#....",
		},
	}
	passProperty = &weave{
		right: [2][2]int{{0, 3}, {2, 4}},
		clue:  borrowClue,
		rooms: []string{
			"#..@#.# ...02.. #..==.. ###13.4 ###.###",
			"######. ####..4 ##.02=3 .#.=@.# ...1...",
			"#.@#### ..4...# 2=3#0.. ....=.# ###.1#.",
			"#...### .#...0@ ....4=# #.2=31. .#.#.#.",
			"#02##.. #==.#.. @13..4. .#....# ...#.##",
			"##..#.# #.0...# .2=.#.@ .=1#... 43...##",
		},
	}
	shareNoun = &weave{
		right: [2][2]int{{4, 1}, {4, 3}},
		clue:  crossClue,
		rooms: []string{
			"###.### #..#0.. ..2.=.. ##=41.@ .#3....",
			"#..##.# #20=1.# .=4..#. @3...## #.###.#",
			"##.###. .40=1.# #...... 2=3..#. #@.#..#",
			"#...##. .@4..## #...2=3 .#0=1.. ##.#..#",
			"#..#### .0=1.#. .4.##.@ ..2=3.# .#...#.",
			"#4..##. 2=3..#. #....## #0=1.## .#..@..",
		},
	}
	shareProperty = &weave{
		right: [2][2]int{{0, 4}, {2, 4}},
		clue:  crossClue,
		rooms: []string{
			"#.###2# #.#..=# #..@43. #.0=1.# ##...#.",
			"#..##.. ##.2..@ ###=.4. ...30=1 ...###.",
			"#..###. #..#.## #.0.2#. ..=.=## @41.3..",
			"#..#### .4.2#.. @0.=#.. .=.3..# .1##.#.",
			"#.#.#.. .#.2=3. ..0=1.# #.#.4.# #..#.@.",
			"#..#### .@..### .#0=12. ....#=# ##..43.",
		},
	}
	cross = &weave{
		right: [2][2]int{{0, 3}, {2, 1}},
		clue:  crossClue,
		rooms: []string{
			"#####.# .#.#.## .@....# #.2.0=1 ##.3..#",
			"##..#.. @2...#. #..0=1# ##..3.. ######.",
			"#@..### #20.#.# ..=.### #31.### .#..###",
			"###0### .#2=.#. ##.1.#. .....3@ ..#....",
			"##..#.. #2..#.# 0=13... ....... .###@#.",
			"######@ .#..... ..20=1# ...3.#. ...####",
		},
	}

	crossClue  = text.Phrase{Ko: "가로 문장과 세로 문장은 낱말 하나를 함께 쓸 수 있다", En: "A sentence across and a sentence down can share a word"}
	borrowClue = text.Phrase{Ko: "한 문장이 내놓은 낱말을 다른 문장이 쓴다", En: "One sentence needs the word that the other gives up"}
)

var sunPulls = sentence{puzzle.Sun, puzzle.Pull}

// Neighbours differ in their weave, since a run meets them in turn.
var knots = [...]knot{
	{weave: passNoun, words: [5]puzzle.Kind{puzzle.Sun, puzzle.Pull, puzzle.Jupiter, puzzle.Win, puzzle.Comet}},
	{weave: shareProperty, words: [5]puzzle.Kind{puzzle.Sun, puzzle.Hot, puzzle.Jupiter, puzzle.Pull, puzzle.Push}},
	{weave: cross, words: [5]puzzle.Kind{puzzle.Jupiter, puzzle.Win, puzzle.Comet, puzzle.Pull}},
	{weave: passNoun, words: [5]puzzle.Kind{puzzle.Comet, puzzle.You, puzzle.Relay, puzzle.Win, puzzle.Jupiter}, locked: sunPulls},
	{weave: passProperty, words: [5]puzzle.Kind{puzzle.Sun, puzzle.Hot, puzzle.Jupiter, puzzle.Pull, puzzle.Push}},
	{weave: cross, words: [5]puzzle.Kind{puzzle.Jupiter, puzzle.You, puzzle.Comet, puzzle.Push}},
	{weave: passNoun, words: [5]puzzle.Kind{puzzle.Comet, puzzle.Win, puzzle.Jupiter, puzzle.Pull, puzzle.Sun}},
	{weave: swap, words: [5]puzzle.Kind{puzzle.Comet, puzzle.You, puzzle.Relay, puzzle.Win, puzzle.Jupiter}, locked: sunPulls},
	{weave: shareProperty, words: [5]puzzle.Kind{puzzle.Sun, puzzle.Push, puzzle.Jupiter, puzzle.Hot, puzzle.Pull}},
	{weave: passNoun, words: [5]puzzle.Kind{puzzle.Sun, puzzle.Push, puzzle.Jupiter, puzzle.You, puzzle.Comet}},
	{weave: cross, words: [5]puzzle.Kind{puzzle.Sun, puzzle.Push, puzzle.Jupiter, puzzle.Pull}},
	{weave: shareNoun, words: [5]puzzle.Kind{puzzle.Relay, puzzle.You, puzzle.Jupiter, puzzle.Moving, puzzle.Comet}, locked: sunPulls},
	{weave: swap, words: [5]puzzle.Kind{puzzle.Jupiter, puzzle.Win, puzzle.Comet, puzzle.Push, puzzle.Sun}},
	{weave: passNoun, words: [5]puzzle.Kind{puzzle.Comet, puzzle.You, puzzle.Jupiter, puzzle.Pull, puzzle.Sun}},
}

// pickRoom returns a drawing whose solution is the longer, the higher the level.
func (d *draft) pickRoom() string {
	const choices = 3
	rooms := d.knot.rooms
	first := int(d.between(0, float64(len(rooms)-choices)) + 0.5)
	return rooms[first+d.random.Intn(choices)]
}

// layKnot puts the knot's words in a room, and reports whether every position was tried.
func (d *draft) layKnot(drawing string) bool {
	r := room{draft: d}
	for y, row := range strings.Fields(drawing) {
		for x, mark := range row {
			r.draw(mark, cell{x, 1 + y})
		}
	}
	r.enclose([2]sentence{d.knot.locked})
	d.readKnot()
	return d.listWrongLaws(mostKnotPositions)
}

func (r *room) draw(mark rune, at cell) {
	switch mark {
	case '#':
	case '.':
		r.dig(at)
	case '@':
		r.dig(at)
		r.place(puzzle.Drone, false, at)
	case '=':
		r.put(puzzle.Is, at)
	default:
		r.put(r.knot.words[mark-'0'], at)
	}
}

// readKnot finds the right laws, by writing their sentences out on a board of their own.
func (d *draft) readKnot() {
	var page room
	for y, pair := range d.knot.right {
		page.write(sentence{d.knot.words[pair[subject]], d.knot.words[pair[predicate]]}, cell{0, y})
	}
	page.write(d.knot.locked, cell{0, 2})
	d.right = d.model.Read(&puzzle.New(puzzle.Board{Width: 3, Height: 3, Things: page.things}).Position)
}
