package farleg

import (
	"outbound/core/base/exact"
	"outbound/core/content/legs"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
)

// course is a route, flown as some kind of leg.
type course struct {
	kind  legs.Kind
	route route
}

// rota has the courses of six stops in a row. No route is in two rows, so none can be met twice in six stops,
// whichever lanes are taken. The first course of a row can lead to a landing.
var rota = [...][]course{
	{{legs.Transfer, climb}, {legs.Survey, climb}},
	{{legs.Transfer, window}, {legs.TwoRoutes, crossing}},
	{{legs.Transfer, fall}, {legs.Survey, fall}},
	{{legs.TwoBurns, slingshot}, {legs.Hold, raise}, {legs.Hold, escort}},
	{{legs.Transfer, swing}, {legs.Transfer, dive}, {legs.Survey, dive}},
	{{legs.TwoBurns, loft}, {legs.Hold, lower}},
}

// likeRow pairs the rows that are about as hard. Each map has some of the pairs the other way round.
var likeRow = [len(rota)]int{2, 1, 0, 5, 4, 3}

// bareStops is how many of a run's first stops have no stray world to get in the way.
const bareStops = 3

// Place is where a leg is on an expedition's map. From season 3 on, that decides its course and its system.
type Place struct {
	Seed, Stop, Lane int
	Lands            bool // a landing follows
}

// draw returns a number below a limit, which is the same all over the map. Each purpose gets another.
func (p Place) draw(purpose, limit int) int {
	random := exact.Rand(exact.Hash(p.Seed).Int(-1 - purpose))
	return random.Intn(limit)
}

func (p Place) course() course {
	row := p.Stop % len(rota)
	if p.draw(min(row, likeRow[row]), 2) == 1 {
		row = likeRow[row]
	}
	courses := rota[row]
	dealt := courses[(p.draw(len(rota)+row, len(courses))+p.Lane+p.Stop/len(rota))%len(courses)]
	// A run opens with the leg that everybody knows, and a held orbit leaves no entry for a landing.
	if p.Stop == 0 || p.Lands && dealt.kind == legs.Hold {
		return courses[0]
	}
	return dealt
}

// Kind returns the kind of the place's leg.
func (p Place) Kind() legs.Kind { return p.course().kind }

// system deals those with one centre in turn, and their remarks too. Late in a run, every fourth stop is a binary.
func (p Place) system(skipped int) system {
	const binaryEvery = 4
	turn := p.draw(2*len(rota), 4*len(steadySystems)) + p.Stop + skipped
	number, remark := steadySystems[turn%len(steadySystems)], turn/len(steadySystems)
	if p.Stop >= len(mostSwings) && turn%binaryEvery == 0 && p.Kind() != legs.Hold {
		number, remark = binarySystem, turn/binaryEvery
	}
	dealt := systems[number]
	only := [...][2]text.Phrase{dealt.remarks, laterRemarks[number]}[remark/2%2][remark%2]
	dealt.remarks = [2]text.Phrase{only, only}
	return dealt
}

// Leg returns the place's leg, proved. A place that Lands keeps the target given, and any other may pick its own.
func (p Place) Leg(level float64, target orbit.Kind) *legs.Leg {
	course := p.course()
	random := exact.Rand(exact.Hash(p.Seed).Int(p.Stop).Int(p.Lane))
	for try := range orders {
		// A few systems have no room for a few routes.
		o := &order{level: level, kind: course.kind, route: course.route, system: p.system(try / 2 * 3), target: target, bare: p.Stop < bareStops, offMiddle: true}
		if p.Stop < len(mostSwings) {
			o.mostSwing = mostSwings[p.Stop]
		}
		if !p.Lands {
			o.target = o.jumpTarget(&random)
		}
		if leg := o.fill(&random); leg != nil {
			return leg
		}
	}
	return New(uint32(p.Seed), 0, course.kind, target)
}

// jumpTarget returns a relay, or a body that is clearly lighter than the system's centre.
func (o *order) jumpTarget(random *exact.Rand) orbit.Kind {
	centre := o.system.centres[0]
	switch {
	case o.kind == legs.Hold || classOf(centre) == giant || random.Intn(2) == 0:
		return orbit.Relay
	case centre == orbit.BlackHole:
		return orbit.FarStars[random.Intn(len(orbit.FarStars))]
	}
	return orbit.FarGiants[random.Intn(len(orbit.FarGiants))]
}
