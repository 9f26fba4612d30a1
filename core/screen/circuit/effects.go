package circuit

import (
	"math"
	"slices"

	"outbound/core/base/exact"
	"outbound/core/puzzle"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const (
	effectTicks = 36
	maxEffects  = 256 // a turn on a crowded board can have thousands of events
)

type effect struct {
	puzzle.Event
	ticks int
}

// React starts the effects for a turn's events.
func (b *Board) React(events []puzzle.Event) {
	for _, event := range events {
		if event.What == puzzle.Moved || len(b.effects) == maxEffects {
			continue
		}
		if event.What == puzzle.Blocked {
			b.lean(event)
		}
		b.effects = append(b.effects, effect{Event: event})
	}
}

// lean moves a blocked thing into what stopped it; easing brings it back.
func (b *Board) lean(event puzzle.Event) {
	for i := range b.sprites {
		if s := &b.sprites[i]; s.ID == event.ID {
			s.at = s.cell().Lerp(gfx.Pt(float64(event.ToX), float64(event.ToY)), 0.22)
		}
	}
}

func (b *Board) stepEffects() {
	for i := range b.effects {
		b.effects[i].ticks++
	}
	b.effects = slices.DeleteFunc(b.effects, func(e effect) bool { return e.ticks >= effectTicks })
}

func (b *Board) drawEffects(v scene.View, g grid) {
	for _, e := range b.effects {
		age := (float64(e.ticks) + v.Blend) / effectTicks
		from, to := g.at(gfx.Pt(float64(e.X), float64(e.Y))), g.at(gfx.Pt(float64(e.ToX), float64(e.ToY)))
		hue, left, spread := art.Hue(e.Kind), 1-age, math.Sqrt(age)
		switch e.What {
		case puzzle.Blocked:
			v.Gallery.Spark(from.Lerp(to, 0.5), g.size*0.5, ui.Ink.Light(gfx.Ramp(age, 0.4, 0)*0.6))
		case puzzle.SentenceFormed:
			reach := to.Sub(from).Scale(g.size / 2 / to.Sub(from).Len())
			v.Canvas.To(from.Sub(reach), g.size*1.7, ui.Accent.Light(0.7*left*left))
			v.Canvas.To(to.Add(reach), g.size*1.7, ui.Accent.Light(0.7*left*left))
			v.Canvas.Glow()
			if !v.Calm {
				v.Gallery.Spark(from.Lerp(to, min(age*2.5, 1)), g.size*1.4, ui.Ink.Light(left))
			}
		case puzzle.SentenceBroken:
			v.Canvas.To(from, 3*left, ui.Ink.Alpha(left))
			v.Canvas.To(to, 3*left, ui.Ink.Alpha(left))
			v.Canvas.Dash(g.size / 7)
			scatter(v, from.Lerp(to, 0.5), g.size*spread, left, ui.Dim)
		case puzzle.Transformed, puzzle.Made:
			v.Gallery.Spark(from, g.size*1.4, hue.Light(left))
			v.Canvas.DashedRing(from, g.size*(0.85-0.45*spread), 2, 8, age*3, ui.Ink.Alpha(left))
		case puzzle.Sunk:
			v.Canvas.Ring(from, g.size*0.8*spread, 2, art.Hue(puzzle.Sink).Alpha(left))
			v.Canvas.Ring(from, g.size*0.45*spread, 2, hue.Alpha(left))
		case puzzle.Won:
			if !v.Calm {
				v.Gallery.Spark(from, g.size*4, ui.Good.Light(left))
			}
			v.Canvas.DashedRing(from, g.size*2*spread, 6*left, 16, age, ui.Good.Alpha(left))
			v.Canvas.Ring(from, g.size*3*spread, 3, ui.Good.Alpha(left))
		default:
			v.Gallery.Spark(from, g.size*1.3, hue.Light(left*left))
			scatter(v, from, g.size*0.9*spread, left, hue)
		}
	}
}

func scatter(v scene.View, centre gfx.Point, radius, opacity float64, hue gfx.RGB) {
	for n := range 9 {
		out := exact.Polar(radius*(0.55+0.15*float64(n%4)), float64(n)*2.4)
		v.Canvas.Line(centre.Add(out.Scale(0.8)), centre.Add(out), 2.5, hue.Alpha(opacity))
	}
}
