package flight

import (
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
)

// routes names the route of a clear on a leg that has two, and the one that was not taken.
type routes struct {
	flown, other text.Phrase
	cheaper      text.Phrase // par's
}

// routesOf tells them apart by the way round the central body where the dials reach both ways, and else by time.
func routesOf(flown, par *orbit.Track) routes {
	const quick = 0.65 // of par's time
	if !goesEitherWay(flown.Sky) {
		if float64(flown.Step-flown.First) < quick*float64(par.Step-par.First) {
			return routes{text.ShortWay, text.LongWay, text.LongWay}
		}
		return routes{text.LongWay, text.ShortWay, text.LongWay}
	}
	anti := anticlockwise(flown.States[0])
	return routes{wayRound(anti), wayRound(!anti), wayRound(anticlockwise(par.States[0]))}
}

func wayRound(anticlockwise bool) text.Phrase {
	if anticlockwise {
		return text.Anticlockwise
	}
	return text.Clockwise
}

func anticlockwise(m orbit.Motion) bool { return m.Pos.Cross(m.Vel) > 0 }

func goesEitherWay(sky *orbit.Sky) bool {
	var right, left orbit.Aim
	left[orbit.Direction] = sky.Dials[orbit.Direction].Count - 1
	return anticlockwise(sky.Launch(right).Motion) != anticlockwise(sky.Launch(left).Motion)
}

// routes writes them after a clear.
func (t *terms) routes() {
	r := t.scene.routes
	if t.scene.phase != Arrived || r == (routes{}) {
		return
	}
	t.place.Y += gap
	t.row(t.Printer.Say(text.RouteFlown), t.Printer.Say(r.flown))
	t.row(t.Printer.Say(text.OtherRoute), t.Printer.Say(r.other))
	t.row(t.Printer.Say(text.CheaperRoute), t.Printer.Say(r.cheaper))
}
