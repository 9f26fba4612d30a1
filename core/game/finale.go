package game

import (
	"math"

	"outbound/core/art"
	"outbound/core/gfx"
	"outbound/core/input"
	"outbound/core/route"
	"outbound/core/scene"
	"outbound/core/sound"
	"outbound/core/text"
	"outbound/core/ui"
)

// Finale is the last transmission, made of the player's own figures.
type Finale struct {
	g      *Game
	log    []route.LogLine
	lines  []string // the log, then its closing line
	typing typewriter
}

func (g *Game) finale() scene.Scene {
	p := &text.Printer{Language: g.progress.Language}
	s := &Finale{g: g, log: g.route.Tally(&g.progress).Log(p), typing: typewriter{wait: -scene.TickRate}}
	received := 0
	for _, line := range s.log {
		if s.lines = append(s.lines, line.Words); line.Received {
			received++
		}
	}
	s.lines = append(s.lines, p.Say(text.LogEnd, p.Count(received), p.Count(len(s.log))))
	g.music = sound.Ending
	g.front.Play(sound.Radio)
	return s
}

// Done reports whether the whole log is on the screen.
func (s *Finale) Done() bool { return s.typing.done(s.lines) }

// Step types the log, and then offers the way on.
func (s *Finale) Step(t scene.Tick) {
	s.typing.step(t, s.lines)
	if !s.Done() {
		if t.Button(ui.Button{Rect: scene.Corner(t.Screen, 0), Label: t.Say(text.Skip), Keys: input.Confirm | input.Pause}) {
			s.typing.finish(s.lines)
		}
		return
	}
	choice := func(n int, label text.Phrase) bool {
		place := gfx.Box(stage(t.Screen).X+80+float64(n)*170, stage(t.Screen).Y+640, 160, 40)
		return t.Button(ui.Button{Rect: place, Label: t.Say(label), InMenu: true})
	}
	if choice(0, text.ToTitle) {
		s.g.show(s.g.title)
	}
	if choice(1, text.Route) {
		s.g.show(s.g.routeMap)
	}
	if choice(2, text.DeepSpace) {
		s.g.show(s.g.deepSpace)
	}
}

// Draw shows the log, with the whole galaxy behind the probe.
func (s *Finale) Draw(v scene.View) {
	area := stage(v.Screen)
	v.Sky(art.Sky{Drift: gfx.Pt(v.Clock*0.5, 0)})
	v.Rect(v.Screen, art.Void.Alpha(0.72))
	v.Galaxy(area.At(0.76, 0.42), 330+130*math.Exp(-v.Clock/14), 1)
	v.Probe(art.Craft{At: area.At(0.85, 0.8).Add(gfx.Pt(0, 3*math.Sin(v.Clock*0.4))), Size: 34, Heading: -1.95})

	at := gfx.Pt(area.X+80, area.Y+84)
	v.Text(v.Say(text.LogTitle), at, ui.Heading())
	at.Y += 30
	for n := range s.lines {
		style := ui.Body()
		if n == len(s.log) || !s.log[n].Received {
			style.Colour = ui.Dim.Solid()
		}
		if at.Y += 33; n == len(s.log)-len(text.LogBeyond) || n == len(s.log) {
			at.Y += 22
		}
		if words := s.typing.visible(s.lines, n); words != "" {
			if n < len(s.log) {
				v.Text(v.Padded(n+1, 2), at, ui.Caption().In(ui.Accent.Alpha(0.7)))
			}
			v.Text(words, at.Add(gfx.Pt(34, 0)), style)
		}
	}
}
