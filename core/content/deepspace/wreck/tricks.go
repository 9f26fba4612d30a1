package wreck

import "outbound/core/content/text"

// trick is one idea for a puzzle, with the cabins that cannot be won without it.
type trick struct {
	fixed  string // sentences of three words, one for each plaque
	pieces string // what the letters of a drawing stand for, as a board file writes them
	clue   text.Phrase
	gentle bool     // it needs only words that the first set of boards teaches
	cabins []string // the shortest solution comes first
}

// Neighbours are unlike each other, since a run meets them in turn.
var tricks = [...]trick{{
	fixed:  "WALL IS STOP ARC IS DEFEAT",
	pieces: "DRONE IS YOU PORT IS WIN port+arc arc",
	clue:   text.Phrase{Ko: "가야 할 곳이 꼭 남일 필요는 없다", En: "The goal need not be somebody else"},
	gentle: true,
	cabins: []string{
		"#g##### #..#### ..dhabc ..e@.## ..f..##",
		"####abc ###gd.# ##..e@# ##..f.# #....##",
		"#..#### #d.abc# #e.g### .f..### ..@####",
	},
}, {
	fixed:  "DRONE IS YOU WALL IS STOP PORT IS WIN ARC IS DEFEAT COOLANT IS SINK",
	pieces: "CRATE IS PUSH COOLANT crate port arc",
	clue:   text.Phrase{Ko: "옮길 수 있을 때 옮기고, 그다음에 녹인다", En: "Move it while you can, and melt it afterwards"},
	gentle: true,
	cabins: []string{
		"###@##f ##.e.g. ..ad..# ##.bc.# ###..##",
		"##@##f# ##..eg. ##adc.# ...b.## ###..##",
		"#####.# #.#.#a# #.d.b.# #e@..c. fg#..##",
	},
}, {
	fixed:  "DRONE IS YOU WALL IS STOP PORT IS WIN ARC IS DEFEAT",
	pieces: "DRONE IS FLOAT port arc",
	clue:   text.Phrase{Ko: "떠 있는 동안에는 목표에도 닿지 않는다", En: "What floats cannot touch the goal either"},
	cabins: []string{
		"#..#.## #..a.e. .@b..ed ....#c. ##.##.#",
		".#.##.# ....#d# ...#.a. @c.##b. .....e.",
		"##@.### ..#.### deab.## #...c.# .......",
	},
}, {
	fixed:  "DRONE IS YOU WALL IS STOP ARC IS DEFEAT",
	pieces: "PORT IS WIN ARC arc arc",
	clue:   text.Phrase{Ko: "위험한 것은 이름부터 바꾼다", En: "Give the danger another name first"},
	gentle: true,
	cabins: []string{
		"e.....# #@..... .da...# #.b.#.# ##c...#",
		"######. ##.@.d. ##..abc ###...e ###...#",
	},
}, {
	fixed:  "DRONE IS YOU WALL IS STOP PORT IS WIN DOOR IS STOP DOOR IS SHUT",
	pieces: "KEY IS OPEN TEXT key port door",
	clue:   text.Phrase{Ko: "낱말도 열쇠가 된다", En: "A word can be a key"},
	cabins: []string{
		"#..#.@# g.a.e.# #fb..d. ##c#... ####...",
		"#...@.# ##ead.# ##.b.gf ###c#.# ###.###",
		"#.@###f #d####. ....a.g e...b## ....c.#",
	},
}, {
	fixed:  "WALL IS STOP ARC IS DEFEAT",
	pieces: "DRONE IS YOU BOT PORT IS WIN bot port arc",
	clue:   text.Phrase{Ko: "‘나’는 넘겨줄 수 있다", En: "YOU can be handed over"},
	gentle: true,
	cabins: []string{
		"##.@... h#d.e.. i..abc. ##.g#j# ##..f##",
		"##..g## #@f.### #ieda.# #h.jb## ....c##",
		"..##.## h..fe@# .id.g.# ##abc## ##.####",
	},
}, {
	fixed:  "DRONE IS YOU WALL IS STOP ARC IS DEFEAT",
	pieces: "PORT IS WIN PULL port+arc arc",
	clue:   text.Phrase{Ko: "밀 수 없는 것은 끌어낸다", En: "What cannot be pushed can be towed"},
	cabins: []string{
		"####e.# ###fa@# ###.b.. ...dc.# ####..#",
		"##.e### ##..### #.a..## ..b..## ..c.d@#",
		"#.##### .a....# .b.##@# .c..d.e .######",
	},
}, {
	fixed:  "DRONE IS YOU WALL IS STOP PORT IS WIN ARC IS DEFEAT BOT IS YOU",
	pieces: "DRONE HAS BOT port arc",
	clue:   text.Phrase{Ko: "부서져도 뒤를 이을 것이 있으면 된다. 두 번이라도", En: "You may be destroyed if you leave an heir, even twice"},
	cabins: []string{
		".###### dee...# eb..a.# ..c..## #.#@###",
		"#.##### e.#d### .a.e.## .bec..# ...@.##",
	},
}, {
	fixed:  "DRONE IS YOU WALL IS STOP COOLANT IS SINK",
	pieces: "PORT IS WIN CRATE PUSH crate port coolant",
	clue:   text.Phrase{Ko: "문장을 헐어 쓰고, 나중에 다시 짓는다", En: "Take the sentence apart, and build it again later"},
	gentle: true,
	cabins: []string{
		"#####.. #h..a.g #@dfbe. ###.c.. #######",
		"#.....# #...@.# #.hda.# ##.fbe. g#..c##",
		"###..## ###f@.# gh.ae## #.db... #..c###",
	},
}, {
	fixed:  "DRONE IS YOU WALL IS STOP PORT IS WIN DOOR IS STOP",
	pieces: "DOOR IS HOT IS MELT port door",
	clue:   text.Phrase{Ko: "뜨거우면서 녹는 것은 스스로 녹는다", En: "What is both HOT and MELT melts itself"},
	cabins: []string{
		"##..### #.d.g## ..a.e## .@b...f ##c#.##",
		"###.f.# ###abc# ##.d.g. #.e.... #..@###",
		".#####. f#a..e@ ..b..d. g.c...# #######",
	},
}, {
	fixed:  "DRONE IS YOU WALL IS STOP PORT IS WIN ARC IS DEFEAT",
	pieces: "CRATE IS PUSH DRONE crate port arc",
	clue:   text.Phrase{Ko: "짐을 먼저 보내고, 그 짐이 된다", En: "Send the cargo ahead, and then become it"},
	gentle: true,
	cabins: []string{
		"##..### ##f..d# ..ggec. ...ab## ....@.#",
		"####.## #f.ea@. #.gb.## #d.c..# ##....#",
	},
}, {
	fixed:  "DRONE IS YOU WALL IS STOP ARC IS DEFEAT",
	pieces: "PORT IS WIN NOT port+arc STOP arc",
	clue:   text.Phrase{Ko: "하나만 빼면, 나머지에는 드론도 든다", En: "Everything else includes the drone"},
	cabins: []string{
		"###@... ###.da. ####.b. ###e.cg ####f##",
		"##...## ##..... d.abc.# ####f.# ###e@##",
	},
}, {
	fixed:  "DRONE IS YOU WALL IS STOP ARC IS HOT DRONE IS MELT",
	pieces: "PORT IS WIN YOU port arc",
	clue:   text.Phrase{Ko: "갈 수 없으면 오게 한다", En: "If you cannot go to it, let it come to you"},
	cabins: []string{
		"#e#.### #f..### .@.a.## ...b... #..cd.#",
		"###..## #...d@# #.....# #abc### #..e###",
		"....### #.af.## .@b.d## .fc..## ##e####",
	},
}, {
	fixed:  "DRONE IS YOU WALL IS STOP PORT IS WIN CRATE HAS PORT ARC IS DEFEAT",
	pieces: "CRATE IS PUSH WEAK crate+arc arc",
	clue:   text.Phrase{Ko: "깨뜨릴 자리부터 고른다", En: "Choose where it is to break"},
	cabins: []string{
		"#...### ##a.##@ #.e.bd. ##..c.# ##....#",
		"####### ##.fd.# #@b.ec. ##..a.. ##....#",
		"##..a.# ###.b.# #..fe.# ..dc..# ##.@###",
	},
}, {
	fixed:  "DRONE IS YOU WALL IS STOP PORT IS WIN ARC IS DEFEAT BOT IS YOU BOT IS FLOAT",
	pieces: "DRONE IS BOT port arc",
	clue:   text.Phrase{Ko: "건널 때의 몸과 닿을 때의 몸이 다르다", En: "Cross in one body, and arrive in another"},
	cabins: []string{
		"###e.c. ##..b.. ##.a.ee ##@..e. #####.d",
		"####dc. #...e.. #.@a.be ##....# ##.#...",
		"####.## ###ea.. ###.b## #@c...# ###..d#",
	},
}, {
	fixed:  "DRONE IS YOU WALL IS STOP PORT IS WIN ARC IS DEFEAT",
	pieces: "DRONE IS MOVE port arc",
	clue:   text.Phrase{Ko: "한 번에 두 칸을 가면 사이의 칸은 밟지 않는다", En: "Two steps at once skip the cell between"},
	cabins: []string{
		"####... ##..#.. ##dae@. ##.b#c. ###e...",
	},
}, {
	fixed:  "WALL IS STOP ARC IS DEFEAT",
	pieces: "DRONE IS YOU CRATE PORT WIN crate port+arc arc",
	clue:   text.Phrase{Ko: "가로 문장과 세로 문장은 낱말 하나를 함께 쓸 수 있다", En: "A sentence across and a sentence down can share a word"},
	gentle: true,
	cabins: []string{
		"#...### g@..e.. ..d.abc .....f. #.h####",
		"####..# #he.gd# #..abc. #.f@... ##.....",
		"##....# ##@.d.g ##e#abc ##..f.h #....##",
	},
}, {
	fixed:  "DRONE IS YOU WALL IS STOP",
	pieces: "TEXT IS PULL PORT WIN port",
	clue:   text.Phrase{Ko: "벽에 붙은 낱말은 당겨서 뗀다", En: "A word against the wall can be pulled off it"},
	cabins: []string{
		"####f## ##.b.d# ##.ac.# ##...@# #####e#",
		"#d##@.# #.b.c.# e.a#.## #f...## #...###",
	},
}, {
	fixed:  "DRONE IS YOU WALL IS STOP CRATE IS PORT PORT IS WIN ARC IS DEFEAT",
	pieces: "CRATE IS CRATE IS PUSH crate+arc arc",
	clue:   text.Phrase{Ko: "저 자신인 동안에는 다른 것이 되지 않는다", En: "While it is itself, it becomes nothing else"},
	cabins: []string{
		"#.#..## .afe..# .b..d@. #c..### #..####",
		"#..@### ..ad### .gb..## .fc.### ##..e##",
		"##...## ..abc.. ...#fd# #.@.e.. ####..#",
	},
}, {
	fixed:  "DRONE IS YOU WALL IS STOP PORT IS WIN COOLANT IS SINK CRATE IS CRATE",
	pieces: "CRATE IS PUSH HAS PORT crate coolant",
	clue:   text.Phrase{Ko: "가라앉은 짐은 속에 든 것을 남긴다", En: "Sunken cargo leaves what it held"},
	cabins: []string{
		"#.g#### .afe### .b...## .cd#### #...@##",
		"##.#### ##@#### .#..abc .d.f.g# ...e...",
		"####... .@##... .ad..e# #b....# #c##.fg",
	},
}}
