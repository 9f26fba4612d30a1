package wreck

import (
	"strings"

	"outbound/core/content/text"
)

// A knotted idea gives way to no single sentence, and the one that its first three words make is a lure.
// Its rooms are drawn, because too few random ones can be solved. All are entered in the middle of the
// left side. In a drawing a digit is one of the words, # is a wall, and o is all that is inside.

// knotSide is the width and height of a drawn room.
const knotSide = 5

// deliveryRooms suit a lock that is opened by pushing a thing into the hatch, and then changing what it is.
var deliveryRooms = []string{
	"..#.# ..13. .0#.o ..2.# #....",
	"..... ...o# .0... ...13 ....2",
	"#.#.. ..13# .0#.o ..2.. ....#",
	"...#. ....# .0..o ...1. #3.2#",
	".##.# ..... .0..o ..1.. .3#2#",
}

var knottedLocks = [...]idea{{
	// Coolant cannot be pushed, so it is delivered before it melts.
	name:  text.Phrase{Ko: "얼어붙은", En: "Frozen"},
	fixed: "danger is defeat coolant is sink", words: "solid is coolant push", hatch: "danger", inside: "solid",
	rooms: deliveryRooms,
}, {
	// Nothing can be pushed into what is STOP, so it has to become the danger first.
	name:  text.Phrase{Ko: "용접된", En: "Welded"},
	fixed: "solid is stop danger is defeat", words: "solid is sink danger", hatch: "solid",
	rooms: []string{
		"....# ..... ..0.. ..1.. #3.2#",
		"...#. .#.#. .0... #..1. #.3.2",
	},
}, {
	// One IS clears two things away in turn.
	name:  text.Phrase{Ko: "녹슨", En: "Rusted"},
	fixed: "danger is defeat solid is stop", words: "danger is floor solid", hatch: "solid danger",
	rooms: []string{
		"...3# .01.2 ..... ..#.. .....",
		"0#.3. ..1.. .2... ....# .###.",
		".#... .#3#. ..... 01.#. ..2..",
		"...#. .0... .1... 3..#. #2...",
	},
}, {
	// The coolant is PUSH on its way, and SINK when it is there.
	name:  text.Phrase{Ko: "메마른", En: "Parched"},
	fixed: "danger is defeat", words: "coolant is sink push", hatch: "danger", inside: "coolant",
	rooms: deliveryRooms,
}}

var knottedGoals = [...]idea{{
	// DEFEAT comes before WIN, so the danger needs another name.
	name:  text.Phrase{Ko: "의무실", En: "sick bay"},
	fixed: "danger is defeat", words: "danger is win chip", inside: "danger",
	rooms: []string{
		"o#... ...#. ..0.. ..1.. #3.2#",
		"o...# ....3 ..01. .#..2 ...#.",
		"..... .#0#o ....3 ...1. ....2",
		"##... ##3#. ..... 012#. ....o",
	},
}, {
	// Two sentences cross at the one IS.
	name:  text.Phrase{Ko: "창고", En: "store"},
	words: "bot is you chip win", adrift: "bot chip",
	rooms: []string{
		"#..3# .#.12 ..0.. #..4. ...#.",
		"#.... #3.#. ..2.. 01.#. .4..#",
		".0... .3214 ..... ..#.. .####",
	},
}, {
	// There is no port, so the sentence that wins has to lend its words to make one.
	name:  text.Phrase{Ko: "실험실", En: "laboratory"},
	fixed: "solid is stop", words: "port is win solid", inside: "solid",
	rooms: []string{
		"...3# .01.2 ..... ..#.. #o...",
		"..##. ##.3. ..1.o #.0.2 .#...",
		".#... ....# ..0.. 31.#. ..2o.",
		"#.3.. ..01. ....2 .#.#o .....",
	},
}, {
	// The port has to be moved off the danger before it is WIN.
	name:  text.Phrase{Ko: "원자로", En: "reactor"},
	fixed: "danger is defeat", words: "port is win push", inside: "port danger",
	rooms: []string{
		"#.... ..... ....3 .01o2 ....#",
		"..... ...0. ...1. ...o. ..32#",
	},
}, {
	// The hull itself has to go.
	name:  text.Phrase{Ko: "전망대", En: "lookout"},
	words: "port is win wall", adrift: "port",
	rooms: []string{
		"...3. .012. ..#.. ....# #....",
		"..### #..#. ..0.. ...1. .3.#2",
		"..... .#3## ..... 01..# ..2#.",
		"...#. ...0. ..... 31... #2#..",
	},
}}

// draw furnishes the room as one of an idea's drawings shows it.
func (f *fitting) draw(idea *idea, drawing string) {
	words := strings.Fields(idea.words)
	for y, row := range strings.Fields(drawing) {
		for x, mark := range row {
			at := cell{f.room.left + x, f.room.top + y}
			f.cramped = f.cramped || mark != '.' && !f.isFree(at)
			switch mark {
			case '.':
			case '#':
				f.put("wall", false, at)
			case 'o':
				f.pile(idea.inside, at)
			default:
				f.put(words[mark-'0'], true, at)
			}
		}
	}
}
