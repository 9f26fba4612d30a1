package game

import (
	"outbound/core/content/text"
	"outbound/core/flight/rating"
	"outbound/core/player/attempt"
	"outbound/core/screen/scene"
)

// pendingPar solves a player's own leg while it is being flown, and then gives the attempt its par.
type pendingPar struct {
	rating  *rating.Rating // nil on any other screen, and once the par is given
	attempt *attempt.Flight
}

func (p *pendingPar) work(ticks float64) {
	if p.rating == nil {
		return
	}
	p.rating.Work(ticks)
	if p.rating.Done() && p.rating.Clear > 0 {
		p.attempt.Rate(p.rating.Par, p.rating.Arrivals)
		p.rating = nil
	}
}

func (p *pendingPar) draw(v scene.View) {
	switch {
	case p.rating == nil:
	case p.rating.Done():
		v.Badge(v.Printer.Say(text.NoPar))
	case v.Clock < 1: // most legs are solved by then
	case p.rating.Progress() == 0:
		v.Badge(v.Printer.Say(text.RatingLaws))
	default:
		v.Badge(v.Printer.Say(text.RatingPar, v.Printer.Quantity(100*p.rating.Progress(), 0, "%")))
	}
}
