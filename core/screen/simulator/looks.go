package simulator

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/flight/laws"
	"outbound/core/flight/orbit"
	"outbound/core/puzzle"
	"outbound/core/screen/chart"
	"outbound/core/screen/flight"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Each law has a look on the chart. The no-go zone, the running rail, the probe and the ring are those of any leg.

// drawForces has arrowheads stream into each body that pulls, and out of each that pushes.
// The heavier the body, the further they reach. They are drawn last, so as to keep off the labels.
func (s *Scene) drawForces(c *chart.Chart, area gfx.Rect) {
	const (
		spokes, ranks = 12, 3
		widest        = 0.34 // in view radii, for the heaviest body of the leg
	)
	heaviest := s.Attempt.Model.Heaviest()
	for i, body := range c.Leg.Bodies {
		if body.Mass == 0 {
			continue
		}
		hue, way := art.Hue(puzzle.Pull), -1.0
		if body.Mass < 0 {
			hue, way = art.Hue(puzzle.Push), 1
		}
		strength := min(math.Sqrt(math.Abs(body.Mass)/heaviest), 1.5)
		reach := widest * strength * c.Leg.ViewRadius * c.World.Scale
		drift := 0.0
		if !c.Calm {
			drift = way * c.Clock * 0.7
		}
		centre := c.BodyAt(i, c.Now)
		for rank := range ranks {
			along := (float64(rank) + drift) / ranks
			along -= math.Floor(along)
			radius := body.Radius*c.World.Scale + 6 + reach*along
			colour := hue.Alpha(0.8 * math.Sin(along*math.Pi) * min(3*strength, 1))
			for spoke := range spokes {
				out := exact.Polar(1, float64(spoke)*exact.Turn/spokes)
				if tip := centre.Add(out.Scale(radius)); area.Contains(tip) && !nearALabel(c.Canvas, tip) {
					drawArrowhead(c, tip, out.Scale(way), colour)
				}
			}
		}
	}
}

func nearALabel(c *gfx.Canvas, point gfx.Point) bool {
	for _, label := range c.Layout.Labels {
		if label.Inset(-7).Contains(point) {
			return true
		}
	}
	return false
}

func drawArrowhead(c *chart.Chart, tip, ahead gfx.Point, colour gfx.Colour) {
	const size = 5
	back, aside := tip.Sub(ahead.Scale(size)), ahead.Left().Scale(size)
	c.Canvas.Polyline(1.5, colour, back.Add(aside), tip, back.Sub(aside))
}

// drawMarks shows what a law has taken away, the rivals under senseless laws, and which bodies have just changed.
func (s *Scene) drawMarks(c *chart.Chart) {
	world := s.Attempt.World
	for i, own := range s.Attempt.Model.Leg.Bodies {
		law, at := world.Laws[i], c.BodyAt(i, c.Now)
		radius := c.Leg.Bodies[i].Radius * c.World.Scale
		if law.Gone {
			c.Canvas.DashedRing(at, own.Radius*c.World.Scale, 1, 32, 0, ui.Dim.Alpha(0.5))
		}
		if law.Is(laws.Win) && art.Shines(law.Form) { // or the capture ring would be lost in the glare
			c.Canvas.Ring(at, c.Leg.CaptureRadius*c.World.Scale, 7, art.Void.Alpha(0.7))
		}
		if s.stopped(i) {
			centre := c.World.At(exact.Vec{})
			if own.Rail.Parent != orbit.Origin {
				centre = c.BodyAt(own.Rail.Parent, c.Now)
			}
			c.Canvas.DashedRing(centre, own.Rail.Radius*c.World.Scale, 1, 72, 0, ui.Faint.Solid())
		}
		if s.atFault(i) {
			c.Canvas.DashedRing(at, radius+faultRing, 1.5, 12, 0, ui.Bad.Solid())
			ui.Mark(c.Canvas, at.Add(exact.Polar(radius+26, -math.Pi/4)), 5, false)
		}
		if law != s.change.before[i] && s.change.easing() && !c.Calm {
			spread := s.change.share()
			c.Canvas.Halo(at, radius+110*spread, radius+150*spread, gfx.Colour{}, ui.Accent.Light(0.5*(1-spread)))
			c.Canvas.Ring(at, radius+150*spread, 2, ui.Ink.Alpha(1-spread))
		}
	}
}

// faultRing is how far the mark of a fault stands off a body.
const faultRing = 16

// atFault reports whether a body is one of two starts or targets, or is told to be two others.
func (s *Scene) atFault(body int) bool {
	world := s.Attempt.World
	law := world.Laws[body]
	return law.Is(laws.You) && world.Count(laws.You) > 1 || law.Is(laws.Win) && world.Count(laws.Win) > 1 || law.Torn
}

// drawFan shows how far the direction dial turns, as that is why the probe cannot simply be pointed at the target.
func drawFan(c *chart.Chart) {
	const reach, slices = 120, 12
	at := c.World.At(c.Leg.RailAt(c.Leg.Berth, c.Now).Pos)
	first := c.World.Angle(c.Leg.Heading(orbit.Aim{}))
	dial := c.Leg.Dials[orbit.Direction]
	slice := (dial.First - dial.Last()) * exact.Degree / slices
	light := ui.Accent.Light(0.4)
	for n := range slices {
		from := at.Add(exact.Polar(reach, first+slice*float64(n)))
		to := at.Add(exact.Polar(reach, first+slice*float64(n+1)))
		c.Canvas.Band([2]gfx.Point{at, at}, light, [2]gfx.Point{from, to}, gfx.Colour{})
	}
}

// stopped reports whether a body that has a rail to run on is standing still.
func (s *Scene) stopped(body int) bool {
	law := s.Attempt.World.Laws[body]
	return s.Attempt.Model.Leg.Bodies[body].Rail.Rate != 0 && !law.Is(laws.Moves) && !law.Gone
}

// labelBodies names each body with what the laws have made of it, the target first.
func (s *Scene) labelBodies(c *chart.Chart, area gfx.Rect) {
	if s.Phase() == flight.Arrived {
		return
	}
	world := s.Attempt.World
	for _, targets := range [...]bool{true, false} {
		for i := range c.Leg.Bodies {
			if world.Laws[i].Is(laws.Win) != targets {
				continue
			}
			body, style := c.Leg.Bodies[i], ui.Caption().In(ui.Ink.Alpha(0.85))
			radius := max(body.Hazard, chart.Glare(body)*body.Radius)
			if world.Laws[i].Gone {
				radius = s.Attempt.Model.Leg.Bodies[i].Radius
			}
			if targets && world.Count(laws.Win) == 1 {
				radius, style = max(radius, c.Leg.CaptureRadius), style.In(ui.Accent.Solid())
			}
			if s.atFault(i) {
				radius += faultRing / c.World.Scale
			}
			floatOutwards(c.Canvas, s.label(c.Printer, i), c.BodyAt(i, c.Now), radius*c.World.Scale, area, style)
		}
	}
}

// floatOutwards tries further out when the preview wraps a body too closely for its label.
func floatOutwards(c *gfx.Canvas, words string, centre gfx.Point, radius float64, area gfx.Rect, style gfx.Style) {
	const tries, stride = 4, 12
	for n := range tries {
		if c.Float(words, centre, radius+stride*float64(n), area, style) {
			return
		}
	}
}

func (s *Scene) label(p *text.Printer, body int) string {
	law, own := s.Attempt.World.Laws[body], s.Attempt.Model.Leg.Bodies[body].Kind
	words := s.name(p, own)
	if law.Form != own {
		words = p.Join(words, " = ", s.name(p, law.Form))
	}
	switch {
	case law.Gone:
		return p.Say(text.GoneLabel, words)
	case law.Is(laws.Win):
		words = p.Say(text.TargetLabel, words)
	case law.Is(laws.You):
		words = p.Say(text.HomeLabel, words)
	}
	add := func(applies bool, note text.Phrase) {
		if applies {
			words = p.Join(words, " · ", p.Say(note))
		}
	}
	mass := s.Attempt.World.Leg.Bodies[body].Mass
	add(mass > 0, text.PullsLabel)
	add(mass < 0, text.PushesLabel)
	add(law.Is(laws.Pulls) && law.Is(laws.Pushes), text.CancelsLabel)
	add(law.Is(laws.Hot), text.NoGo)
	add(s.stopped(body), text.StandsLabel)
	return words
}
