// Package campaign puts the voyage's stages in order and reads a player's progress against them.
package campaign

import (
	"slices"

	"outbound/core/content/chapters"
	"outbound/core/content/text"
	"outbound/core/player/progress"
)

// Route is every stage on the voyage's path, in order. Side routes, optional boards and optional simulations are its stages' Branches.
type Route []Stage

// New lays out the route.
func New() Route {
	var route Route
	for _, chapter := range chapters.All() {
		for _, leg := range legStages(chapter) {
			route = append(route, leg)
			if place := slices.Index(chapter.Interludes, leg.ID); place >= 0 {
				route = append(route, SimulationStage(chapter, place))
			}
		}
		landing := landingStage(chapter)
		onPath := min(len(chapter.Boards), chapters.PathBoards)
		for place := onPath; place < len(chapter.Boards); place++ {
			landing.Branches = append(landing.Branches, BoardStage(chapter, place))
		}
		route = append(route, landing)
		for place := range onPath {
			route = append(route, BoardStage(chapter, place))
		}
		if len(chapter.Simulations) > len(chapter.Interludes) {
			first := SimulationStage(chapter, 0)
			for place := 1; place < len(chapter.Simulations); place++ {
				first.Branches = append(first.Branches, SimulationStage(chapter, place))
			}
			route = append(route, first)
		}
	}
	return route
}

// All yields each stage on the path followed by its branches, all with its index.
func (r Route) All(yield func(n int, stage *Stage) bool) {
	for n := range r {
		if !yield(n, &r[n]) {
			return
		}
		for i := range r[n].Branches {
			if !yield(n, &r[n].Branches[i]) {
				return
			}
		}
	}
}

// Index returns a stage's place on the path, or −1 if it is not on it.
func (r Route) Index(id string) int {
	return slices.IndexFunc(r, func(stage Stage) bool { return stage.ID == id })
}

// Reached returns the index of the furthest stage that may be played: len(r) once the voyage is over.
// An interlude never bars the way, because a save may be older than it.
func (r Route) Reached(p *progress.Progress) int {
	reached := 0
	for n := range r {
		if p.Of(r[n].ID).Passed() || r[n].Interlude && reached == n {
			reached = n + 1
		} else if p.Inherits(r[n].ID) {
			reached = n
		}
	}
	return reached
}

// Resumed returns the index of the stage from which the voyage goes on: the furthest, unless
// the player left off at the interlude before it.
func (r Route) Resumed(p *progress.Progress) int {
	reached := r.Reached(p)
	if reached == 0 || !r[reached-1].Interlude {
		return reached
	}
	interlude := r[reached-1].ID
	if p.Has(interlude) && !p.Of(interlude).Passed() && !p.Has(r[reached].ID) {
		return reached - 1
	}
	return reached
}

// Open reports whether a stage that All yields may be played, given what Reached returns.
func Open(p *progress.Progress, reached, n int, stage *Stage) bool {
	if stage.Optional {
		return n < reached || p.Inherits(stage.ID)
	}
	return n <= reached
}

// IsOpen is Open for the stage with an ID.
func (r Route) IsOpen(p *progress.Progress, id string) bool {
	for n, stage := range r.All {
		if stage.ID == id {
			return Open(p, r.Reached(p), n, stage)
		}
	}
	return false
}

// BoardsOpen reports whether the voyage has come to a chapter's boards.
func (r Route) BoardsOpen(p *progress.Progress, chapter *chapters.Chapter) bool {
	landing := slices.IndexFunc(r, func(stage Stage) bool { return stage.Lands() && stage.Chapter.Number == chapter.Number })
	return r.Reached(p) > landing
}

// OpensChapter reports whether the nth stage is the first of its chapter.
func (r Route) OpensChapter(n int) bool {
	return n == 0 || n < len(r) && r[n].Chapter != r[n-1].Chapter
}

// Prepared returns a stage of the voyage as this player meets it: with the modules that they
// have fitted and, for a landing, the entry that their latest capture left.
func (r Route) Prepared(p *progress.Progress, stage Stage) Stage {
	if stage.Aboard() {
		return stage
	}
	if stage.Landing != nil {
		approach := r[r.Index(stage.ID)-1]
		landing := *stage.Landing
		landing.Entry = p.Of(approach.ID).Entry
		stage.Landing = &landing
	}
	stage = stage.With(r.Fitted(p, stage.Chapter))
	if stage.Modules != 0 {
		stage.Heading = text.Both(func(p *text.Printer) string {
			return p.Say(text.FittedLine, p.Say(stage.Heading), stage.Modules.Names(p))
		})
	}
	return stage
}
