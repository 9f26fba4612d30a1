package campaign

import (
	"math"
	"strconv"

	"outbound/core/base/exact"
	"outbound/core/content/boards"
	"outbound/core/content/chapters"
	"outbound/core/content/legs"
	"outbound/core/content/simulator"
	"outbound/core/content/sites"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/landing/descent"
	"outbound/core/player/progress"
)

// Stage is one thing to play. Exactly one of Leg, Landing, Board and Simulation is set.
type Stage struct {
	ID      string // stored in saves and replays
	Chapter *chapters.Chapter
	Place   int // among the chapter's legs and landing, its boards, or its simulations, from 0
	Heading text.Phrase
	Name    text.Phrase

	Leg        *legs.Leg
	Landing    *Landing
	Board      *boards.Board
	Simulation *simulator.Stage

	Optional  bool    // it lies off the path
	Interlude bool    // it is a simulation on the path between two legs
	Branches  []Stage // the optional stages that passing this one opens

	Modules   Modules // that the probe has here
	ThenLands bool    // a descent follows this leg's capture
	Haze      float64 // ring radii by which the chart's estimate is vaguer, until a flight has been made
	Pays      bool    // a clear adds transmitter power

	Homemade bool        // a player made it, so its reach map costs nothing
	LeadsTo  text.Phrase // names the screen after a clear, if that is not the next stage
}

// Landing is where a descent is flown, and how it begins.
type Landing struct {
	Body    sites.Body
	Entry   descent.Entry
	Finding text.Phrase // at an expedition's destination; the voyage has its logbook
}

// Lands reports whether the stage is a landing.
func (s Stage) Lands() bool { return s.Landing != nil }

// FitsModules reports whether the stage is the board that fits the next chapter's modules.
func (s Stage) FitsModules() bool { return s.Board != nil && s.Place == chapters.PathBoards-1 }

// LayoutID names the record that holds a board's fewest moves. A board that has been redrawn
// keeps its medal under its ID, but the moves counted there were made on another layout.
func (s Stage) LayoutID() string {
	if s.Board == nil || s.Board.Redrawn == 0 {
		return s.ID
	}
	return s.ID + "/" + strconv.Itoa(s.Board.Redrawn+1)
}

// Verdict returns the fewest moves of a cleared board, or says that it was cleared only by hints, or on an old layout.
func (s Stage) Verdict(p *text.Printer, saved *progress.Progress) string {
	turns := saved.Of(s.LayoutID()).Turns
	if saved.Of(s.ID).Best.Guided {
		return p.Say(text.UsedHints)
	}
	if turns == 0 {
		return p.Say(text.Repaired)
	}
	return p.Say(text.TurnCount, p.Count(turns))
}

// With returns the stage with modules fitted.
func (s Stage) With(modules Modules) Stage {
	s.Modules = modules
	if s.Leg != nil {
		fitted := *s.Leg
		fitted.Leg = modules.Leg(fitted.Leg)
		s.Leg = &fitted
	}
	return s
}

// Site builds the ground of a landing.
func (s Stage) Site() *descent.Site {
	return s.Modules.Site(sites.ForEntry(s.Landing.Body, s.Landing.Entry))
}

// ChapterTitle returns a chapter's number and name, lasting as long as the printer's strings do.
func ChapterTitle(p *text.Printer, chapter *chapters.Chapter) text.Phrase {
	return text.Same(p.Say(text.ChapterLine, p.Count(chapter.Number), p.Say(chapter.Name)))
}

func chapterTitle(chapter *chapters.Chapter) text.Phrase {
	return text.Both(func(p *text.Printer) string { return p.Say(ChapterTitle(p, chapter)) })
}

// hazeOf grows once the player has had a chapter in which to learn the correction.
func hazeOf(chapter *chapters.Chapter) float64 {
	const clearChapters, step = 2, 0.45
	return step * float64(max(chapter.Number-clearChapters, 0))
}

// legStages returns the legs on a chapter's path. Each side route is a branch of the leg before it.
func legStages(chapter *chapters.Chapter) (path []Stage) {
	title := chapterTitle(chapter)
	for place, leg := range chapter.Legs {
		stage := Stage{ID: leg.ID, Chapter: chapter, Place: place, Name: leg.Name, Leg: leg, Pays: true, Optional: leg.Side, Haze: hazeOf(chapter)}
		if !leg.Side {
			path = append(path, stage)
			continue
		}
		stage.Heading = text.Both(func(p *text.Printer) string { return p.Say(text.SideLine, p.Say(title)) })
		from := &path[len(path)-1]
		from.Branches = append(from.Branches, stage)
	}
	for n := range path {
		path[n].Heading = text.Both(func(p *text.Printer) string {
			return p.Say(text.LegLine, p.Say(title), p.Count(n+1), p.Count(len(path)))
		})
	}
	path[len(path)-1].ThenLands = true
	return path
}

// Kind returns which body a landing site is on.
func Kind(body sites.Body) orbit.Kind {
	return body.World().Kind
}

// BodyID returns a site's name in saves and reports.
func BodyID(body sites.Body) string {
	return body.World().ID
}

// LandingName returns the title of a descent.
func LandingName(body sites.Body) text.Phrase {
	return text.Both(func(p *text.Printer) string { return p.Say(text.LandingOn, p.Name(Kind(body))) })
}

// LandingID returns the name under which the voyage's landing on a body is saved.
func LandingID(body sites.Body) string { return "land/" + BodyID(body) }

func landingStage(chapter *chapters.Chapter) Stage {
	return Stage{
		ID: LandingID(chapter.Site), Chapter: chapter, Place: len(chapter.Legs),
		Heading: chapterTitle(chapter), Name: LandingName(chapter.Site),
		Landing: &Landing{Body: chapter.Site}, Pays: true,
	}
}

// BoardStage returns any of a chapter's boards, on the path or not.
func BoardStage(chapter *chapters.Chapter, place int) Stage {
	board := &chapter.Boards[place]
	optional := place >= chapters.PathBoards
	heading := text.Both(func(p *text.Printer) string {
		set := p.Count(chapter.Number)
		if !optional {
			return p.Say(text.RepairLine, set, p.Count(place+1), p.Count(chapters.PathBoards))
		}
		return p.Say(text.ExtraLine, set, p.Count(place+1-chapters.PathBoards), p.Count(len(chapter.Boards)-chapters.PathBoards))
	})
	return Stage{
		ID: "board/" + board.ID, Chapter: chapter, Place: place, Heading: heading, Name: board.Name,
		Board: board, Optional: optional, Pays: optional,
	}
}

// Setting returns the chapter that lands on a body, whose music and sky go with it.
func Setting(body sites.Body) *chapters.Chapter {
	for _, chapter := range chapters.All() {
		if chapter.Site == body {
			return chapter
		}
	}
	return chapters.Beyond()
}

const trialPrefix = "trial/"

// TrialStage returns a body's nth landing trial.
func TrialStage(body sites.Body, n int) Stage {
	trial := sites.Trials()[n]
	heading := text.Both(func(p *text.Printer) string { return p.Join(p.Say(text.Trials), " · ", p.Say(text.Entries[n])) })
	return Stage{
		ID: trialPrefix + BodyID(body) + "/" + trial.Name, Chapter: Setting(body), Place: n, Heading: heading, Name: LandingName(body),
		Landing: &Landing{Body: body, Entry: trial.Entry},
	}
}

// NearestTrial returns the index of the trial that an entry is most like, whichever way round it goes.
func NearestTrial(entry descent.Entry) int {
	nearest, least := 0, math.Inf(1)
	for i, trial := range sites.Trials() {
		gap := exact.Vec{X: math.Abs(entry.Tangential) - trial.Entry.Tangential, Y: entry.Inward - trial.Entry.Inward}.Len()
		if gap < least {
			nearest, least = i, gap
		}
	}
	return nearest
}

// Stages returns every stage that the game ships, on the path or not, without modules.
func Stages() []Stage {
	var stages []Stage
	for _, stage := range New().All {
		stages = append(stages, *stage)
	}
	for body := range sites.Count {
		for n := range sites.Trials() {
			stages = append(stages, TrialStage(body, n))
		}
	}
	return stages
}
