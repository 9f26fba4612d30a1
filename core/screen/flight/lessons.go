package flight

import (
	"outbound/core/content/chapters"
	"outbound/core/content/legs"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
)

// lesson is a set of things that a leg can ask of the player.
type lesson int

const (
	aiming lesson = 1 << iota
	powering
	waiting
	burningAgain
	switching
	leading
	surveying
	detouring
	holding
	choosing
	needingTwoBurns
	correcting
)

func (l lesson) has(other lesson) bool { return l&other != 0 }

func asked(leg *legs.Leg) (all lesson) {
	add := func(l lesson, asks bool) {
		if asks {
			all |= l
		}
	}
	add(aiming, leg.Dials[orbit.Direction].Turns())
	add(powering, leg.Dials[orbit.Power].Turns())
	add(waiting, leg.Dials[orbit.Wait].Turns())
	add(burningAgain, secondBurn().turn(&leg.Leg))
	add(switching, firstBurn().turn(&leg.Leg) && secondBurn().turn(&leg.Leg))
	add(leading, leg.Bodies[leg.Target].Rail.Rate != 0)
	add(correcting, leg.Trim > 0)
	add(holding, leg.Holds())
	add(choosing, leg.Kind == legs.TwoRoutes)
	add(needingTwoBurns, leg.Kind == legs.TwoBurns)
	for _, survey := range leg.Surveys {
		add(surveying, !survey.Optional)
		add(detouring, survey.Optional)
	}
	return all
}

// lessonsOf returns what a leg asks that none on the path before it has. A leg outside the voyage teaches nothing.
func lessonsOf(id string) lesson {
	var known lesson
	for _, chapter := range chapters.All() {
		for _, leg := range chapter.Legs {
			if leg.ID == id {
				return asked(leg) &^ known
			}
			if !leg.Side {
				known |= asked(leg)
			}
		}
	}
	return 0
}

// farLessons returns what an expedition's leg teaches. The player may have flown no more
// than the first chapter, and meets the kinds of leg in any order.
func farLessons(leg *legs.Leg) lesson {
	const kinds = holding | surveying | choosing | needingTwoBurns
	// There is no transmitter to earn power for, and a correction is explained in flight.
	known := detouring | correcting
	for _, first := range legs.EarthAndMoon() {
		if !first.Side {
			known |= asked(first)
		}
	}
	return asked(leg) &^ (known &^ kinds)
}

// goalLesson picks the one thing to say about a leg's goal. It returns 0 if nothing is new.
func goalLesson(lessons lesson) (lesson, text.Phrase) {
	for _, taught := range [...]struct {
		lesson lesson
		words  text.Phrase
	}{
		{holding, text.HoldHelp},
		{surveying, text.SurveyHelp},
		{choosing, text.RoutesHelp},
		{needingTwoBurns, text.TwoBurnsHelp},
		{detouring, text.OptionalHelp},
		{leading, text.LeadHelp},
	} {
		if lessons.has(taught.lesson) {
			return taught.lesson, taught.words
		}
	}
	return 0, text.Phrase{}
}
