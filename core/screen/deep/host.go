// Package deep is the screens of an expedition in Deep Space: choosing a run, its stops,
// its end, and the tank as its stages show it.
package deep

import (
	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/screen/scene"
	"outbound/core/view/ui"
)

// Host is what an expedition's screens may ask of the game.
type Host interface {
	scene.Host
	// Expedition returns the saved run, over or not, and nil if none has ever begun.
	Expedition() *expedition.Run
	// Venture fades to a stage of that run.
	Venture(campaign.Stage)
	// Watch fades to a replay, which leads back to a place.
	Watch(takes []replay.Take, back scene.Place)
}

// Open reports whether the player has finished chapter one, on any voyage.
func Open(p *progress.Progress, route campaign.Route) bool {
	last := 0
	for !route.OpensChapter(last + 1) {
		last++
	}
	for i := range p.Records {
		if p.Records[i].Stage == route[last].ID && p.Records[i].Passed() {
			return true
		}
	}
	return route.Reached(p) > last || p.Expedition.Exists()
}

// Today returns the seed of today's expedition.
func Today(t scene.Tick) int { return t.Controls.Now.Day() % deepspace.Seeds }

// SeedDigits writes a seed.
func SeedDigits(p *text.Printer, seed int) string { return p.Padded(seed, deepspace.SeedDigits) }

func lightYears(p *text.Printer, distance int) string {
	return p.Say(text.LightYears, p.Count(distance))
}

// stopOf returns the place of a run's present stop, or of its end.
func stopOf(run *expedition.Run) scene.Place {
	return scene.Place{Screen: scene.DeepStop, At: run.Stop}
}

// rivalOf returns the best distance of any other run in a run's league, or 0.
func rivalOf(saved *progress.Progress, run progress.RunScore) int {
	for place, best := range saved.Table(run.League) {
		if place != saved.Rank(run) {
			return best.Distance
		}
	}
	return 0
}

// freshSeed returns one that has not been flown, has other weather than the last, and is no date of the coming years.
func freshSeed(saved *progress.Progress, now input.Moment) int {
	const lowest = 500_000
	random := exact.Rand(now)
	seed := lowest + random.Intn(deepspace.Seeds-lowest)
	last := deepspace.WeatherOf(saved.Expedition.Seed)
	for seed < deepspace.Seeds-1 && (saved.HasFlown(seed) || deepspace.WeatherOf(seed).Name == last.Name) {
		seed++
	}
	return seed
}

// setOut begins a run. If that would end another, it asks first.
func setOut(host Host, seed int, now input.Moment) {
	begin := func() {
		expedition.Begin(host.Progress(), seed, now)
		host.Go(scene.DeepStop.Place())
	}
	run := host.Expedition()
	if run == nil || run.Over() || len(run.Takes) == 0 {
		begin()
		return
	}
	host.Cover(&question{host: host, run: run, words: text.AskReplace, yes: text.EndAndSetOut, then: begin})
}

func offerBack(t scene.Tick, host Host, to scene.Screen) {
	if t.Controls.Button(ui.Button{Rect: scene.Corner(t.Screen, 0), Label: t.Printer.Say(text.Back), Keys: input.Back}) {
		host.Go(to.Place())
	}
}
