// Package route puts the voyage's stages in order and reads a player's progress against them.
package route

import (
	"math"

	"outbound/core/descent"
	"outbound/core/gate"
	"outbound/core/orbit"
	"outbound/core/progress"
	"outbound/core/sites"
	"outbound/core/text"
	"outbound/core/voyage"
)

// Stage is a leg, or the landing that ends a chapter.
type Stage struct {
	ID      string
	Chapter int
	Place   int         // within the chapter, from 0
	Leg     *voyage.Leg // nil for a landing
	Heading text.Phrase
	Name    text.Phrase
}

// Route is every stage in order.
type Route []Stage

// Kind returns which body a landing site is on.
func Kind(body sites.Body) orbit.Kind {
	return [sites.Count]orbit.Kind{orbit.Moon, orbit.Mars, orbit.Europa, orbit.Rogue}[body]
}

// BodyID returns a site's name in saves and reports.
func BodyID(body sites.Body) string {
	return [sites.Count]string{"moon", "mars", "europa", "rogue"}[body]
}

// LandingName returns the title of a descent.
func LandingName(body sites.Body) text.Phrase {
	return text.Both(func(l *text.Printer) string { return l.Say(text.LandingOn, l.Name(Kind(body))) })
}

// New lays out the route.
func New() Route {
	var route Route
	for n, chapter := range voyage.Chapters() {
		title := text.Both(func(l *text.Printer) string { return l.Say(text.ChapterLine, l.Count(n+1), l.Say(chapter.Name)) })
		for place, leg := range chapter.Legs {
			heading := text.Both(func(l *text.Printer) string {
				return l.Say(text.LegLine, l.Say(title), l.Count(place+1), l.Count(len(chapter.Legs)))
			})
			route = append(route, Stage{leg.ID, n, place, leg, heading, leg.Name})
		}
		route = append(route, Stage{"land/" + BodyID(sites.Body(n)), n, len(chapter.Legs), nil, title, LandingName(sites.Body(n))})
	}
	return route
}

// Reached returns the index of the stage after the last one cleared: len(r) once the voyage is over.
func (r Route) Reached(p *progress.Progress) int {
	reached := 0
	for i, stage := range r {
		if p.Of(stage.ID).Cleared() {
			reached = i + 1
		}
	}
	return reached
}

// TrialID returns the name under which a landing trial is saved.
func TrialID(body sites.Body, trial gate.Trial) string {
	return "trial/" + BodyID(body) + "/" + trial.Name
}

// DeepID returns the name under which a Deep Space leg is saved. Legs count from 1.
func DeepID(seed, number int) string {
	var p text.Printer
	return p.Join("deep/", p.Padded(seed, 6), "/", p.Padded(number, 1))
}

// NearestTrial returns the index of the trial that an entry is most like, whichever way round it goes.
func NearestTrial(entry descent.Entry) int {
	nearest, least := 0, math.Inf(1)
	for i, trial := range gate.Trials() {
		if gap := math.Hypot(math.Abs(entry.Tangential)-trial.Entry.Tangential, entry.Inward-trial.Entry.Inward); gap < least {
			nearest, least = i, gap
		}
	}
	return nearest
}
