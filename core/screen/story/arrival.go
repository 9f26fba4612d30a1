package story

import (
	"math"

	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/logbook"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Arrival is the picture and the line of log at the end of a leg or a landing, and Earth's reply.
type Arrival struct {
	Stage    campaign.Stage
	Entry    logbook.Entry
	Date     campaign.Date
	Decoded  bool // this clear has earned the chapter's hidden line
	Progress *progress.Progress
	Onward   func()
	// Side, if set, is a side route that has just opened, and Detour takes it.
	Side   *campaign.Stage
	Detour func()

	line, reply typewriter
	waited      int       // ticks since the line was sent
	said        [2]string // holds what lines returns, so that a frame allocates nothing
}

// waitTicks is how long the reply keeps the player: a little longer for each tenfold of the real delay.
func (s *Arrival) waitTicks() int {
	return int(scene.TickRate * min(0.5+0.45*math.Log10(1+s.Entry.Delay()), 3))
}

func (s *Arrival) lines(p *text.Printer) (line, reply []string) {
	s.said = [2]string{p.Say(s.Entry.Line), p.Say(s.Entry.Reply)}
	if !s.Entry.Answered() {
		return s.said[:1], nil
	}
	return s.said[:1], s.said[1:]
}

// Step types the line, waits out the delay and types the reply. Confirm finishes all that, and then goes on.
func (s *Arrival) Step(t scene.Tick) {
	line, reply := s.lines(t.Printer)
	switch {
	case !s.line.done(line):
		s.line.step(t, line)
	case s.waited < s.waitTicks():
		s.wait(t)
	default:
		s.reply.step(t, reply)
	}
	area := scene.Middle(t.Screen)
	next := ui.Button{Rect: gfx.Box(area.Right()-ui.Margin-150, area.Y+646, 150, 44), Label: t.Printer.Say(text.Next), Keys: input.Confirm, Look: ui.Primary}
	pressed := t.Controls.Button(next)
	finished := s.waited == s.waitTicks() && s.reply.done(reply)
	if pressed && finished || t.Controls.Pressed(input.Back) {
		s.Onward()
	} else if pressed {
		s.line.finish(line)
		s.waited = s.waitTicks()
		s.reply.finish(reply)
	}
	if s.Side == nil {
		return
	}
	side := gfx.Box(next.Right()-290, next.Y-54, 290, next.H)
	if t.Controls.Button(ui.Button{Rect: side, Label: t.Printer.Say(text.TakeSide, t.Printer.Say(s.Side.Name)), Keys: input.Survey}) {
		s.Detour()
	}
}

func (s *Arrival) wait(t scene.Tick) {
	s.waited++
	switch {
	case s.waited == 1:
		t.Controls.Play(sound.Send)
	case s.waited < s.waitTicks():
	case s.Entry.Answered():
		t.Controls.Play(sound.Radio)
		s.reply.wait = lineRest / 2
	default:
		t.Controls.Play(sound.Static)
	}
}

// place says where the probe is. Before a landing and after it, that names the destination.
func (s *Arrival) place(p *text.Printer) string {
	if s.Stage.Landing == nil && !s.Stage.ThenLands {
		return p.Say(s.Stage.Name)
	}
	destination := p.Say(s.Stage.Chapter.Site.World().Destination.Name)
	switch {
	case s.Stage.ThenLands:
		return p.Say(text.Above, destination)
	case s.Progress.Of(s.Stage.ID).Arrived:
		return destination
	}
	return p.Say(text.ShortOf, destination)
}

// date gives the voyage's age, and accounts for the time since the arrival before.
func (s *Arrival) date(p *text.Printer) string {
	age := p.Say(text.AfterLaunch, p.Lapse(s.Date.Age))
	switch {
	case s.Date.Coasted > 0:
		return p.Say(text.CoastedAndFlown, age, p.Lapse(s.Date.Flown), p.Lapse(s.Date.Coasted))
	case s.Date.Flown > 0 && s.Date.Flown < s.Date.Age:
		return p.Say(text.FlownFor, age, p.Lapse(s.Date.Flown))
	}
	return age
}

// Draw shows the picture over the log.
func (s *Arrival) Draw(v scene.View) {
	area := scene.Middle(v.Screen)
	if s.Stage.Landing != nil {
		ground := vista{View: v, Vista: logbook.Vistas[s.Stage.Landing.Body], sky: s.Stage.Chapter.Sky, horizon: area.Y + 430}
		ground.draw()
	} else {
		drawPortrait(v, s.Stage, s.Entry)
	}
	if s.Entry.LooksBack() {
		v.Canvas.Text(v.Printer.Say(text.TakenPassing, v.Printer.Name(s.Entry.Passed)), gfx.Pt(area.X+64, area.Y+40), ui.Caption())
	}
	shade := gfx.RGB(0).Alpha(0.88)
	v.Canvas.Gradient(gfx.Box(0, area.Y+490, v.Screen.W, 100), gfx.Colour{}, shade)
	v.Canvas.Rect(gfx.Box(0, area.Y+590, v.Screen.W, v.Screen.H), shade)

	line, reply := s.lines(v.Printer)
	at := gfx.Pt(area.X+64, area.Y+572)
	if s.Decoded {
		above := at.Add(gfx.Pt(0, -34))
		v.Canvas.Text(v.Printer.Say(text.LineDecoded, v.Printer.Say(text.WreckRecord[s.Stage.Chapter.Number-1])), above, ui.Body().In(ui.Prize.Solid()))
	}
	v.Canvas.Text(v.Printer.Say(text.ArrivalLine, s.place(v.Printer), v.Printer.Lapse(s.Entry.Distance), s.date(v.Printer)), at, ui.Caption().In(ui.Accent.Solid()))
	v.Canvas.Text(s.line.visible(line, 0), at.Add(gfx.Pt(0, 30)), ui.Figure())
	at.Y += 76
	switch {
	case s.waited == 0:
	case s.waited < s.waitTicks():
		share := float64(s.waited) / float64(s.waitTicks())
		v.Canvas.Text(v.Printer.Join(v.Printer.Say(text.Awaiting), " · ", v.Printer.Lapse(s.Entry.Delay()*share*share)), at, ui.Caption())
	case s.Entry.Answered():
		v.Canvas.Text(v.Printer.Say(text.ReplyAfter, v.Printer.Lapse(s.Entry.Delay())), at, ui.Caption())
		v.Canvas.Text(s.reply.visible(reply, 0), at.Add(gfx.Pt(0, 28)), ui.Figure().In(ui.Prize.Solid()))
	default:
		v.Canvas.Text(v.Printer.Say(text.NoReply, v.Printer.Lapse(s.Entry.Delay())), at, ui.Caption())
	}
}
