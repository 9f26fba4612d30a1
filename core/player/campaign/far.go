package campaign

import (
	"strconv"
	"strings"

	"outbound/core/content/chapters"
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/landing/descent"
	"outbound/core/player/replay"
)

const landingSuffix = "/land"

// IsFar reports whether a stage's name claims it for an expedition.
func IsFar(id string) bool { return strings.HasPrefix(id, replay.ExpeditionPrefix) }

// farID returns the name of a destination's stage in replays: its seed, stop and lane, the last two from 1.
func farID(d *deepspace.Destination) string {
	var p text.Printer
	return p.Join(replay.ExpeditionPrefix, p.Padded(d.Seed, deepspace.SeedDigits), "/", p.Padded(d.Stop+1, 1), "/", p.Padded(d.Lane+1, 1))
}

// FarDestination returns the destination that an expedition's stage leads to, or is the landing on.
func FarDestination(id string) (d deepspace.Destination, landing, ok bool) {
	id, landing = strings.CutSuffix(id, landingSuffix)
	rest := strings.TrimPrefix(id, replay.ExpeditionPrefix)
	next := func() int {
		var digits string
		digits, rest, _ = strings.Cut(rest, "/")
		n, _ := strconv.Atoi(digits) // whatever does not parse fails the comparison of IDs
		return n
	}
	seed := next()
	stop := next() - 1
	if !deepspace.IsSeed(seed) || stop < 0 || stop >= deepspace.MostStops {
		return d, false, false
	}
	for _, offer := range deepspace.Column(seed, stop) {
		if farID(&offer) == id && (!landing || offer.Sort == deepspace.World) {
			return offer, landing, true
		}
	}
	return d, false, false
}

func farStage(d *deepspace.Destination, season int) Stage {
	heading := text.Both(func(p *text.Printer) string {
		return p.Say(text.DeepLine, p.Padded(d.Seed, deepspace.SeedDigits), p.Count(d.Stop+1))
	})
	return Stage{ID: farID(d), Chapter: chapters.Beyond(), Heading: heading, Name: d.Name(season)}
}

// FarStage returns what is played to reach a destination.
func FarStage(d deepspace.Destination, find *deepspace.Find) Stage {
	stage := farStage(&d, find.Season)
	stage.Leg = find.Leg
	stage.Board = find.Board
	stage.Simulation = find.Simulation
	stage.ThenLands = d.Sort == deepspace.World
	return stage
}

// FarLanding returns the descent to a destination's world.
func FarLanding(d deepspace.Destination, find *deepspace.Find, entry descent.Entry) Stage {
	stage := farStage(&d, find.Season)
	stage.ID += landingSuffix
	stage.Landing = &Landing{Body: find.Body, Entry: find.Body.Eased(entry)}
	return stage
}
