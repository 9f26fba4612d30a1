package game

import (
	"outbound/core/content/chapters"
	"outbound/core/content/logbook"
	"outbound/core/player/campaign"
	"outbound/core/screen/scene"
	"outbound/core/screen/starmap"
	"outbound/core/screen/story"
)

// liftOff returns the opening of the chapter that begins with the nth stage.
func (o *order) liftOff(n int) visit {
	var previous *chapters.Chapter
	if n > 0 {
		previous = o.route[n-1].Chapter
		o.Progress().Edit(o.route[n].ID) // its record says that the probe has left the ground
	}
	chapter := o.route[n].Chapter
	onward := o.goer(scene.Place{Screen: scene.Voyage, At: n})
	return visit{scene: story.NewLiftOff(chapter, previous, onward), music: chapter.Music}
}

// after returns where the voyage goes on from its nth stage.
func (o *order) after(n int) scene.Place {
	reached := o.route.Reached(o.Progress())
	if o.revisits(n, reached) {
		return starmap.PlaceOf(o.route, n)
	}
	if o.route.OpensChapter(n+1) && reached == n { // the player first sees what the chapter has opened
		return starmap.PlaceOf(o.route, n+1)
	}
	if o.route.OpensChapter(n + 1) {
		return scene.Place{Screen: scene.LiftOff, At: n + 1}
	}
	return scene.Place{Screen: scene.Voyage, At: n + 1}
}

// revisits reports whether the nth stage was picked from the map, and is followed by one that has been passed too.
func (o *order) revisits(n, reached int) bool {
	return n+1 < reached && !o.route[n].ThenLands && o.Progress().Of(o.route[n+1].ID).Passed()
}

// arriving returns what to do once a stage, which is about to be played, is cleared. The first
// clear is followed by its picture and its line of log; after that the map holds the line.
func (o *order) arriving(stage campaign.Stage, then scene.Place) func() {
	entry, logged := logbook.Of(stage.ID)
	if !logged || o.Progress().Of(stage.ID).Cleared() {
		return o.goer(then)
	}
	arrival := &story.Arrival{Stage: stage, Entry: entry, Progress: o.Progress(), Onward: o.goer(then)}
	if stage.Leg != nil && len(stage.Branches) > 0 {
		arrival.Side = &stage.Branches[0]
		arrival.Detour = func() { o.Play(o.route.Prepared(o.Progress(), *arrival.Side), then) }
	}
	goldsToLine := func() int { return o.route.Tally(o.Progress()).GoldsToLine(stage.Chapter.Number) }
	hidden := goldsToLine() > 0
	return func() {
		arrival.Date = o.route.DateOf(o.Progress(), stage.ID)
		arrival.Decoded = hidden && goldsToLine() == 0
		o.game.screens.show(func() visit { return visit{scene: arrival} })
	}
}
