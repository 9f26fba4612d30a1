package story

import (
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/screen/scene"
	"outbound/core/screen/starmap"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// transcript is what the two closing screens share: numbered lines that are typed out, and the ways on.
type transcript struct {
	host       scene.Host
	tally      campaign.Tally
	unfinished scene.Place
	log        []campaign.LogLine
	lines      []string // the log, then its closing line
	typing     typewriter
	language   text.Language // of the lines
}

func newTranscript(host scene.Host, route campaign.Route) transcript {
	return transcript{host: host, tally: route.Tally(host.Progress()), unfinished: starmap.Unfinished(route, host.Progress())}
}

func (s *transcript) write(language text.Language, log []campaign.LogLine, closing string) {
	s.language = language
	s.log = log
	s.lines = nil
	for _, line := range log {
		s.lines = append(s.lines, line.Words)
	}
	s.lines = append(s.lines, closing)
}

// Done reports whether the whole log is on the screen.
func (s *transcript) Done() bool { return s.typing.done(s.lines) }

// offer adds the nth button along the foot of the screen.
func (s *transcript) offer(t scene.Tick, n float64, label text.Phrase, place scene.Place) {
	const width, gap = 170, 10
	area := scene.Middle(t.Screen)
	if t.Controls.Button(ui.Button{Rect: gfx.Box(area.X+64+n*(width+gap), area.Y+652, width, 40), Label: t.Printer.Say(label), InMenu: true}) {
		s.host.Go(place)
	}
}

func (s *transcript) offerWaysOn(t scene.Tick, first float64) {
	s.offer(t, first, text.ToUnfinished, s.unfinished)
	s.offer(t, first+1, text.DeepSpace, scene.DeepSpace.Place())
	s.offer(t, first+2, text.ToTitle, scene.Title.Place())
}

// drawLine draws as much of the nth line as has been typed, in a colour if it has been earned.
func (s *transcript) drawLine(v scene.View, n int, at gfx.Point, earned gfx.RGB) {
	words := s.typing.visible(s.lines, n)
	if words == "" {
		return
	}
	colour := ui.Dim
	if n < len(s.log) {
		v.Canvas.Text(v.Printer.Padded(n+1, 2), at, ui.Caption().In(ui.Accent.Alpha(0.7)))
		if s.log[n].Received {
			colour = earned
		}
	}
	v.Canvas.Text(words, at.Add(gfx.Pt(34, 0)), ui.Body().In(colour.Solid()))
}

func skipButton(t scene.Tick) bool {
	return t.Controls.Button(ui.Button{Rect: scene.Corner(t.Screen, 0), Label: t.Printer.Say(text.Skip), Keys: input.Confirm | input.Pause})
}
