package puzzle

// The IDs of the words. Saves, replays and hashes store them, so none ever changes. A new word takes
// the next number, whatever its class, and a row in the table below.
const (
	Drone    Kind = 0
	Bot      Kind = 1
	Port     Kind = 2
	Wall     Kind = 3
	Crate    Kind = 4
	Arc      Kind = 5
	Coolant  Kind = 6
	Plasma   Kind = 7
	Wire     Kind = 8
	Floor    Kind = 9
	Chip     Kind = 10
	Key      Kind = 11
	Door     Kind = 12
	Scope    Kind = 13
	Thruster Kind = 14
	Tank     Kind = 15
	Text     Kind = 16
	Is       Kind = 17
	And      Kind = 18
	Not      Kind = 19
	Has      Kind = 20
	On       Kind = 21
	You      Kind = 22
	Win      Kind = 23
	Stop     Kind = 24
	Push     Kind = 25
	Pull     Kind = 26
	Moving   Kind = 27 // the word MOVE
	Shift    Kind = 28
	Sink     Kind = 29
	Defeat   Kind = 30
	Hot      Kind = 31
	Melt     Kind = 32
	Open     Kind = 33
	Shut     Kind = 34
	Float    Kind = 35
	Weak     Kind = 36
	Active   Kind = 37
	Sun      Kind = 38
	Earth    Kind = 39
	Moon     Kind = 40
	Mars     Kind = 41
	Jupiter  Kind = 42
	Comet    Kind = 43
	Hole     Kind = 44
	Relay    Kind = 45
)

// wordTable is the only list of the words. Everything else asks it.
var wordTable = [...]Word{
	Drone:   {Name: "drone", Class: Object, Hue: 0xf0f5ff, Tile: Wording{"드론", "DRONE"}},
	Bot:     {Name: "bot", Class: Object, Hue: 0xb79cff, Tile: Wording{"로봇", "BOT"}},
	Port:    {Name: "port", Class: Object, Hue: 0xf6e7a4, Tile: Wording{"단자", "PORT"}},
	Wall:    {Name: "wall", Class: Object, Hue: 0x8ea2c8, Tile: Wording{"벽", "WALL"}},
	Crate:   {Name: "crate", Class: Object, Hue: 0xd2b08e, Tile: Wording{"상자", "CRATE"}},
	Arc:     {Name: "arc", Class: Object, Hue: 0xff7d96, Tile: Wording{"방전", "ARC"}},
	Coolant: {Name: "coolant", Class: Object, Hue: 0x5cb4ff, Tile: Wording{"냉각수", "COOLANT"}, HyphenAt: 4},
	Plasma:  {Name: "plasma", Class: Object, Hue: 0xf078e6, Tile: Wording{"플라스마", "PLASMA"}, HyphenAt: 4},
	Wire:    {Name: "wire", Class: Object, Hue: 0x62d0dc, Tile: Wording{"전선", "WIRE"}},
	Floor:   {Name: "floor", Class: Object, Hue: 0x8590a6, Tile: Wording{"바닥", "FLOOR"}},
	Chip:    {Name: "chip", Class: Object, Hue: 0xa9c4ff, Tile: Wording{"칩", "CHIP"}},
	Key:     {Name: "key", Class: Object, Hue: 0xeee070, Tile: Wording{"열쇠", "KEY"}},
	Door:    {Name: "door", Class: Object, Hue: 0xd890b4, Tile: Wording{"문", "DOOR"}},
	Scope: {
		Name: "scope", Class: Module, Hue: 0x9fe6ff, Tile: Wording{"망원경", "SCOPE"},
		Meaning: Wording{"예측선이 길어진다", "a longer preview"},
	},
	Thruster: {
		Name: "thruster", Class: Module, Hue: 0x9fe6ff, Tile: Wording{"추력기", "THRUSTER"}, HyphenAt: 6,
		Meaning: Wording{"궤도를 한 번 더 수정할 수 있다", "one more correction"},
	},
	Tank: {
		Name: "tank", Class: Module, Hue: 0x9fe6ff, Tile: Wording{"탱크", "TANK"},
		Meaning: Wording{"연료가 늘어난다", "more fuel"},
	},
	Text: {
		Name: "text", Class: AllWords, Hue: 0xe8b8e0, Tile: Wording{"글자", "TEXT"},
		Meaning: Wording{"낱말 타일을 가리킨다", "means the word tiles"},
	},
	Is: {
		Name: "is", Class: Verb, Hue: 0xe2ebfa, Tile: Wording{"는", "IS"}, AfterConsonant: "은",
		Meaning: Wording{"성질을 주거나 바꾼다", "gives a property, or transforms"},
	},
	And: {
		Name: "and", Class: Joiner, Hue: 0xe2ebfa, Tile: Wording{"와", "AND"}, AfterConsonant: "과", AfterProperty: "이고",
		Meaning: Wording{"낱말을 잇는다", "joins words"},
	},
	Not: {
		Name: "not", Class: Joiner, Hue: 0xff9aac, Tile: Wording{"≠", "NOT"},
		Meaning: Wording{"뒤 낱말을 부정한다. 이름 앞에 놓으면 그것을 뺀 모든 것이다", "negates the next word. Before a name, it means all the others"},
	},
	Has: {
		Name: "has", Class: Verb, Hue: 0xe2ebfa, Tile: Wording{"깨지면", "HAS"},
		Meaning: Wording{"부서지면 뒤 낱말의 물체를 남긴다", "A HAS B: A leaves B if destroyed"},
	},
	On: {
		Name: "on", Class: Joiner, Hue: 0xe2ebfa, Tile: Wording{"@", "ON"},
		Meaning: Wording{"뒤의 것과 겹쳐 있을 때만 성립한다", "only while on the next noun"},
	},
	You: {
		Name: "you", Class: Property, Hue: 0xf0f5ff, Tile: Wording{"나", "YOU"}, Motion: MovesItself,
		Meaning: Wording{"내가 조종한다", "you control it"},
		Does:    Wording{"{0은/는} 내가 조종한다", "{0} is under your control"},
		DoesNot: Wording{"{0은/는} 조종할 수 없다", "{0} is not under your control"},
	},
	Win: {
		Name: "win", Class: Property, Hue: 0xf6e7a4, Tile: Wording{"승리", "WIN"},
		Meaning: Wording{"그 물체에 닿으면 수리가 끝난다", "marks the thing to reach"},
		Does:    Wording{"{0}에 닿으면 수리가 끝난다", "{0} is the goal: touch it to finish"},
		DoesNot: Wording{"{0은/는} 목표가 아니다", "{0} is not the goal"},
	},
	Stop: {
		Name: "stop", Class: Property, Hue: 0x8ea2c8, Tile: Wording{"막음", "STOP"},
		Meaning: Wording{"지나갈 수 없다", "nothing passes"},
		Does:    Wording{"{0은/는} 길을 막는다", "{0} blocks the way"},
		DoesNot: Wording{"{0은/는} 길을 막지 않는다", "{0} does not block the way"},
	},
	Push: {
		Name: "push", Class: Property, Hue: 0xd2b08e, Tile: Wording{"밀림", "PUSH"}, InSky: "밀어냄",
		Meaning: Wording{"밀 수 있다", "it can be pushed"},
		Does:    Wording{"{0은/는} 밀 수 있다", "{0} can be pushed"},
		DoesNot: Wording{"{0은/는} 밀 수 없다", "{0} cannot be pushed"},
	},
	Pull: {
		Name: "pull", Class: Property, Hue: 0xc4a4c8, Tile: Wording{"끌림", "PULL"}, InSky: "당김", Motion: MovesOthers,
		Meaning: Wording{"당기면 끌려온다", "it follows behind"},
		Does:    Wording{"{0은/는} 당기면 끌려온다", "{0} can be pulled"},
		DoesNot: Wording{"{0은/는} 끌려오지 않는다", "{0} cannot be pulled"},
	},
	Moving: {
		Name: "move", Class: Property, Hue: 0xb79cff, Tile: Wording{"이동", "MOVE"}, Motion: MovesItself | FollowsFacing,
		Meaning: Wording{"스스로 나아간다", "it moves by itself"},
		Does:    Wording{"{0은/는} 스스로 나아간다", "{0} moves by itself"},
		DoesNot: Wording{"{0은/는} 스스로 나아가지 않는다", "{0} does not move by itself"},
	},
	Shift: {
		Name: "shift", Class: Property, Hue: 0x62d0dc, Tile: Wording{"운반", "SHIFT"}, Motion: MovesOthers | FollowsFacing,
		Meaning: Wording{"올라선 것을 옮긴다", "it carries what is on it"},
		Does:    Wording{"{0은/는} 올라선 것을 실어 나른다", "{0} carries what is on it"},
		DoesNot: Wording{"{0은/는} 아무것도 실어 나르지 않는다", "{0} carries nothing"},
	},
	Sink: {
		Name: "sink", Class: Property, Hue: 0x5cb4ff, Tile: Wording{"침몰", "SINK"},
		Meaning: Wording{"닿은 것과 함께 사라진다", "it goes with what it touches"},
		Does:    Wording{"{0은/는} 닿은 것과 함께 사라진다", "{0} vanishes with what it touches"},
		DoesNot: Wording{"{0은/는} 닿은 것을 가라앉히지 않는다", "{0} sinks nothing"},
	},
	Defeat: {
		Name: "defeat", Class: Property, Hue: 0xff7d96, Tile: Wording{"패배", "DEFEAT"}, HyphenAt: 2,
		Meaning: Wording{"닿으면 내가 부서진다", "it destroys YOU"},
		Does:    Wording{"{0}에 닿으면 내가 부서진다", "{0} destroys you at a touch"},
		DoesNot: Wording{"{0은/는} 나를 부수지 않는다", "{0} does not defeat you"},
	},
	Hot: {
		Name: "hot", Class: Property, Hue: 0xf078e6, Tile: Wording{"뜨거움", "HOT"},
		Meaning: Wording{"녹는 것을 없앤다", "it destroys MELT"},
		Does:    Wording{"{0은/는} 뜨거워서, 녹는 것을 없앤다", "{0} is hot, and destroys what melts"},
		DoesNot: Wording{"{0은/는} 뜨겁지 않다", "{0} is not hot"},
	},
	Melt: {
		Name: "melt", Class: Property, Hue: 0xa9c4ff, Tile: Wording{"녹아내림", "MELT"},
		Meaning: Wording{"뜨거운 것에 녹는다", "HOT destroys it"},
		Does:    Wording{"{0은/는} 뜨거운 것에 닿으면 녹는다", "{0} melts on anything hot"},
		DoesNot: Wording{"{0은/는} 녹지 않는다", "{0} does not melt"},
	},
	Open: {
		Name: "open", Class: Property, Hue: 0xeee070, Tile: Wording{"해제", "OPEN"},
		Meaning: Wording{"잠긴 것을 열고 함께 사라진다", "it goes with one SHUT"},
		Does:    Wording{"{0은/는} 잠긴 것을 열고 함께 사라진다", "{0} opens one shut thing; both vanish"},
		DoesNot: Wording{"{0은/는} 잠긴 것을 열지 못한다", "{0} opens nothing"},
	},
	Shut: {
		Name: "shut", Class: Property, Hue: 0xd890b4, Tile: Wording{"잠김", "SHUT"},
		Meaning: Wording{"해제하는 것과 함께 사라진다", "it goes with one OPEN"},
		Does:    Wording{"{0은/는} 잠겨 있고, 해제되면 사라진다", "{0} is shut, and vanishes when opened"},
		DoesNot: Wording{"{0은/는} 잠겨 있지 않다", "{0} is not shut"},
	},
	Float: {
		Name: "float", Class: Property, Hue: 0xc8ecff, Tile: Wording{"공중", "FLOAT"},
		Meaning: Wording{"떠 있는 것끼리만 닿는다", "it touches only FLOAT"},
		Does:    Wording{"{0은/는} 떠 있어서, 뜬 것에만 닿는다", "{0} floats, and touches only what floats"},
		DoesNot: Wording{"{0은/는} 뜨지 않는다", "{0} does not float"},
	},
	Weak: {
		Name: "weak", Class: Property, Hue: 0xb4b8c4, Tile: Wording{"약함", "WEAK"},
		Meaning: Wording{"부딪히면 부서진다", "any knock breaks it"},
		Does:    Wording{"{0은/는} 부딪히기만 해도 부서진다", "{0} breaks at any knock"},
		DoesNot: Wording{"{0은/는} 부딪혀도 부서지지 않는다", "{0} does not break at a knock"},
	},
	Active: {
		Name: "active", Class: Property, Hue: 0x9fe6ff, Tile: Wording{"가동", "ACTIVE"}, HyphenAt: 2,
		Meaning: Wording{"모듈을 켠다", "switches a module on"},
		Does:    Wording{"{0이/가} 켜진다", "{0} is switched on"},
		DoesNot: Wording{"{0은/는} 켜지지 않는다", "{0} stays off"},
	},
	Sun:     {Name: "sun", Class: Object, Hue: 0xffe08a, Tile: Wording{"태양", "SUN"}, Body: true},
	Earth:   {Name: "earth", Class: Object, Hue: 0x74b8ff, Tile: Wording{"지구", "EARTH"}, Body: true},
	Moon:    {Name: "moon", Class: Object, Hue: 0xc9ced8, Tile: Wording{"달", "MOON"}, Body: true},
	Mars:    {Name: "mars", Class: Object, Hue: 0xf58f94, Tile: Wording{"화성", "MARS"}, Body: true},
	Jupiter: {Name: "jupiter", Class: Object, Hue: 0xe6cba6, Tile: Wording{"목성", "JUPITER"}, Body: true, HyphenAt: 4},
	Comet:   {Name: "comet", Class: Object, Hue: 0xa5e4ff, Tile: Wording{"혜성", "COMET"}, Body: true},
	Hole:    {Name: "hole", Class: Object, Hue: 0xb79cff, Tile: Wording{"블랙홀", "HOLE"}, Body: true},
	Relay:   {Name: "relay", Class: Object, Hue: 0x7fdce6, Tile: Wording{"중계기", "RELAY"}, Body: true},
}
