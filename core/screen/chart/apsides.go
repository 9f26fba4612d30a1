package chart

import (
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/flight/sketch"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// apsides is when a path is first highest and first lowest over the heaviest body; 0 if it never is.
type apsides struct{ highest, lowest float64 }

func apsidesOf(track *orbit.Track, from, until int) (a apsides) {
	const settling = 10 // steps; a burn along the motion starts at one of the two, which says nothing
	hub := sketch.Heaviest(track.Sky.Leg)
	first := float64(from + settling)
	// From outside a pair of stars, the distance to either rises and falls with their own turning.
	rail := track.Sky.Bodies[hub].Rail
	outside := rail.Parent == orbit.Origin && track.At(first).Pos.Len() > 2*rail.Radius
	height := func(step float64) float64 {
		if outside {
			return track.At(step).Pos.Len()
		}
		return distance(track, hub, step)
	}
	before, now := height(first-1), height(first)
	for step := first; step < float64(min(until, track.Step)); step++ {
		after := height(step + 1)
		if a.highest == 0 && now > before && now >= after {
			a.highest = step
		}
		if a.lowest == 0 && now < before && now <= after {
			a.lowest = step
		}
		before = now
		now = after
	}
	return a
}

// forBurn drops the later of the two if it also comes after the burn, which will have moved it.
func (a apsides) forBurn(burn float64) apsides {
	switch {
	case a.highest > 0 && a.lowest > max(a.highest, burn):
		a.lowest = 0
	case a.lowest > 0 && a.highest > max(a.lowest, burn):
		a.highest = 0
	}
	return a
}

// labelStray names the highest or lowest point that took a flight out of its band.
func (c *Chart) labelStray(f *Flown, area gfx.Rect) {
	if f.Failure != orbit.LeftBand || c.Leg.Hold.Radius == 0 || sketch.Heaviest(c.Leg) != c.Leg.Target {
		return
	}
	after := apsidesOf(f.Track, int(f.Crux.Moment), f.Step)
	step, name := after.lowest, text.LowestPoint
	if f.Crux.Distance > c.Leg.Hold.Radius {
		step, name = after.highest, text.HighestPoint
	}
	if step == 0 { // the flight ended on its way there
		step = float64(f.Step)
	}
	c.LabelPoint(c.Printer.Say(name), f.Track, step, ui.Bad, area)
}

// drawApsides puts a bar across the path without the second burn, at its highest and lowest points.
func (c *Chart) drawApsides(p *Preview) {
	for _, step := range [2]float64{p.apsides.highest, p.apsides.lowest} {
		if step == 0 {
			continue
		}
		at := c.pathAt(&p.unburnt, step)
		along := c.pathAt(&p.unburnt, step+1).Sub(at)
		across := along.Left().Scale(13 / max(along.Len(), 1e-9))
		c.Canvas.Line(at.Sub(across), at.Add(across), 1.5, ui.Ink.Alpha(0.85))
	}
}

func (c *Chart) labelApsis(p *Preview, step float64, name text.Phrase, area gfx.Rect) {
	if step > 0 {
		c.floatNear(c.Printer.Say(name), c.pathAt(&p.unburnt, step), markRoom, area, ui.Caption().In(ui.Ink.Alpha(0.8)))
	}
}
