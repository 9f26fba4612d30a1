package farleg

import (
	"slices"

	"outbound/core/base/exact"
	"outbound/core/content/legs"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
)

// system is a sort of place. Lengths are in view radii, and the central mass is 1.
type system struct {
	name           text.Phrase
	remarks        [2]text.Phrase
	centres        []orbit.Kind // one of these stands in the middle
	binary         bool         // two do, sharing a rail
	radius, hazard float64      // of a central body, before it is varied
	km, mps        float64
}

// A star can be the target in the first systems, and must be in the very first. The last has no room for a giant.
const starSystems = 3

// These number the systems that season 3 deals.
const binarySystem = 2

var steadySystems = [...]int{3, 1, 4, 8, 5, 6, 7}

var systems = [...]system{
	{
		text.Phrase{Ko: "이중성", En: "Double star"},
		[2]text.Phrase{{Ko: "목표도 작은 별이다.", En: "The target is a small star too."}, {Ko: "작은 별이 큰 별을 돈다.", En: "A small sun circles a large one."}},
		orbit.FarStars[:3], false, 0.11, 0, 3e9, 10_000,
	},
	{
		text.Phrase{Ko: "블랙홀", En: "Black hole"},
		[2]text.Phrase{{Ko: "시계가 하루 4초씩 늦는다.", En: "The clock loses 4 s a day here."}, {Ko: "별빛이 휘어 고리로 보인다.", En: "Starlight bends into a ring here."}},
		[]orbit.Kind{orbit.BlackHole}, false, 0.072, 0.13, 1.3e8, 100_000,
	},
	{
		text.Phrase{Ko: "쌍성계", En: "Binary"},
		[2]text.Phrase{{Ko: "두 별이 서로를 돈다.", En: "Two suns circle each other."}, {Ko: "일식이 아흐레마다 온다.", En: "An eclipse comes every nine days."}},
		orbit.FarStars[:4], true, 0.055, 0, 7e8, 20_000,
	},
	{
		text.Phrase{Ko: "행성계", En: "Planetary system"},
		[2]text.Phrase{{Ko: "태양을 빼닮은 별이다.", En: "This star is almost the Sun's twin."}, {Ko: "전파는 잡히지 않는다.", En: "Nothing here is transmitting."}},
		[]orbit.Kind{orbit.AmberStar}, false, 0.1, 0, 6e8, 20_000,
	},
	{
		text.Phrase{Ko: "적색 왜성", En: "Red dwarf"},
		[2]text.Phrase{{Ko: "1조 년은 더 탈 별이다.", En: "This star has a trillion years left."}, {Ko: "플레어가 하루 세 번 인다.", En: "It flares three times a day."}},
		[]orbit.Kind{orbit.RedDwarf}, false, 0.085, 0, 4e7, 30_000,
	},
	{
		text.Phrase{Ko: "백색 왜성", En: "White dwarf"},
		[2]text.Phrase{{Ko: "다 타고 남은 별이다.", En: "This star has already burnt out."}, {Ko: "한 숟갈이 5톤인 별이다.", En: "A spoonful of this star weighs 5 t."}},
		[]orbit.Kind{orbit.WhiteDwarf}, false, 0.055, 0.1, 9e7, 30_000,
	},
	{
		text.Phrase{Ko: "청색 거성", En: "Blue giant"},
		[2]text.Phrase{{Ko: "차폐판 온도 640 K.", En: "The heat shield reads 640 K."}, {Ko: "수명이 천만 년인 별이다.", En: "This star will last ten million years."}},
		[]orbit.Kind{orbit.BlueStar}, false, 0.12, 0.2, 9e8, 40_000,
	},
	{
		text.Phrase{Ko: "펄서", En: "Pulsar"},
		[2]text.Phrase{{Ko: "잡음이 초당 30회 온다.", En: "Static, thirty times a second."}, {Ko: "지름 20 km짜리 별이다.", En: "This star is 20 km across."}},
		[]orbit.Kind{orbit.Pulsar}, false, 0.05, 0.17, 7e7, 50_000,
	},
	{
		text.Phrase{Ko: "위성계", En: "Moon system"},
		[2]text.Phrase{{Ko: "자기장이 지구의 14배다.", En: "The magnetic field is 14 times Earth's."}, {Ko: "폭풍 하나가 지구보다 크다.", En: "One of its storms is wider than Earth."}},
		orbit.FarGiants[:], false, 0.1, 0.18, 1.5e6, 10_000,
	},
}

// class is what matters of a kind of body to the shape of a leg.
type class int

const (
	world class = iota
	giant
	star
	craft
)

func classOf(kind orbit.Kind) class {
	switch {
	case slices.Contains(orbit.FarStars[:], kind), kind == orbit.BlackHole:
		return star
	case slices.Contains(orbit.FarGiants[:], kind):
		return giant
	case kind == orbit.Relay, kind == orbit.Station, kind == orbit.Wreck:
		return craft
	}
	return world
}

// route is the shape of the flight that a leg is built round.
type route int

const (
	climb     route = iota // out to the target's rail
	fall                   // in to it
	window                 // either, with a choice of time instead of direction
	dive                   // down past the centre, and up again
	swing                  // past a giant on a rail in between
	slingshot              // down, a burn at the bottom, and out beyond the berth
	loft                   // up, a brake at the top, and in below the berth
	crossing               // to the far side of the centre, either way round
	lower                  // down to a band round the centre
	raise                  // up to one
	escort                 // up to a craft, to keep it company for a turn
	routeCount
)

var routes = [legs.KindCount][]route{
	legs.Transfer:  {climb, fall, window, dive, swing},
	legs.TwoBurns:  {slingshot, loft},
	legs.Survey:    {climb, fall, dive},
	legs.TwoRoutes: {crossing},
	legs.Hold:      {lower, raise},
}

// order is what a sketch is asked to be.
type order struct {
	level  float64
	kind   legs.Kind
	target orbit.Kind
	system system
	route  route

	mostSwing float64 // 0 allows any
	offMiddle bool    // the middle of the dials must not clear
	bare      bool    // no body stands by that the route does not need
}

func newOrder(level float64, kind legs.Kind, route route, target orbit.Kind, random *exact.Rand) *order {
	class := classOf(target)
	choice := systems[1:]
	switch class {
	case star:
		choice = systems[:starSystems]
	case giant:
		choice = choice[:len(choice)-1]
	}
	o := &order{level: level, kind: kind, target: target, system: choice[random.Intn(len(choice))], route: route}
	switch {
	case kind == legs.Hold && class == craft:
		o.route = escort
	case kind == legs.Hold:
		o.system = systemRound(target)
	case class == star && o.system.binary:
		o.system.name = text.Phrase{Ko: "삼중성", En: "Triple star"}
	}
	return o
}

// systemRound returns the system that has a body in the middle.
func systemRound(centre orbit.Kind) system {
	around := systems[len(systems)-1]
	if classOf(centre) == world {
		around.hazard = 0
		around.km = 9e4
		around.mps = 3000
	}
	for _, s := range systems {
		if len(s.centres) == 1 && s.centres[0] == centre {
			around = s
		}
	}
	around.centres = []orbit.Kind{centre}
	return around
}

// between returns a value that goes from easy to hard with the level.
func (o *order) between(easy, hard float64) float64 { return exact.Lerp(easy, hard, o.level) }
