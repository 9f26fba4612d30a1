package deep

import (
	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const seedDigits = deepspace.SeedDigits

// Seed is the screen on which a seed is typed, or a pasted one is offered.
type Seed struct {
	host   Host
	seed   int
	terms  forecast
	ticks  int // since the screen appeared, which is all the chance that the core has
	cursor int // the digit that is typed next
}

// NewSeed opens on a seed.
func NewSeed(host Host, seed int) *Seed { return &Seed{host: host, seed: seed} }

// Types reports that the number pad gives digits here, and not arrows.
func (s *Seed) Types() bool { return true }

func digitPlace(screen gfx.Rect, n int) gfx.Rect {
	return area(screen, ui.Margin+float64(n)*72, 180, 60, 68)
}

// digit returns the unit and the value of the seed's nth digit from the left.
func (s *Seed) digit(n int) (unit, value int) {
	unit = 1
	for range seedDigits - 1 - n {
		unit *= 10
	}
	return unit, s.seed / unit % 10
}

// turn moves the nth digit on by some steps, coming round after 9.
func (s *Seed) turn(t scene.Tick, n, steps int) {
	unit, value := s.digit(n)
	s.seed += ((value+10+steps)%10 - value) * unit
	t.Controls.Play(sound.Type)
}

// Step edits the seed by typing over it, with the arrows, or by clicking its digits.
func (s *Seed) Step(t scene.Tick) {
	s.ticks++
	for typed := range 10 {
		if t.Controls.Pressed(input.Digit(typed)) {
			_, value := s.digit(s.cursor)
			s.turn(t, s.cursor, typed-value)
			s.cursor = (s.cursor + 1) % seedDigits
		}
	}
	s.cursor = (s.cursor + seedDigits + t.Controls.Axis(input.Left|input.Backspace, input.Right)) % seedDigits
	if steps := t.Controls.Axis(input.Down, input.Up); steps != 0 {
		s.turn(t, s.cursor, steps)
	}
	for n := range seedDigits {
		if t.Controls.Button(ui.Button{Rect: digitPlace(t.Screen, n), Look: ui.Tile}) {
			s.turn(t, n, 1)
		}
	}
	if t.Controls.Button(ui.Button{Rect: area(t.Screen, ui.Margin, 366, 420, 40), Label: t.Printer.Say(text.OtherSeed), Keys: input.Retry}) {
		random := exact.Rand(s.seed*1000 + s.ticks)
		s.seed = random.Intn(deepspace.Seeds)
		s.cursor = 0
	}
	if t.Controls.Button(ui.Button{Rect: area(t.Screen, ui.Margin, 300, 420, 56), Label: t.Printer.Say(text.SetOut), Keys: input.Confirm, Look: ui.Primary}) {
		setOut(s.host, s.seed, t.Controls.Now)
	}
	s.terms.follow(s.seed)
	offerBack(t, s.host, scene.DeepSpace)
}

// Draw shows the seed, and how far it has been flown.
func (s *Seed) Draw(v scene.View) {
	drawBackdrop(v, text.SeedHelp)
	s.terms.draw(v, 432, text.SeedTerms)
	first := digitPlace(v.Screen, 0)
	v.Canvas.Text(v.Printer.Say(v.Prompts.Wording(text.Seed, text.SeedByMouse)), gfx.Pt(first.X, first.Y-18), ui.Caption())
	digits := SeedDigits(v.Printer, s.seed)
	for n := range digits {
		place := digitPlace(v.Screen, n)
		v.Canvas.Rect(place, ui.Ground.Alpha(0.88))
		v.Canvas.Text(digits[n:n+1], place.Centre(), ui.Heading().Aligned(gfx.Centre))
		if n == s.cursor {
			v.Canvas.Rect(gfx.Box(place.X+12, place.Bottom()-12, place.W-24, 2), ui.Accent.Solid())
		}
	}
	p, saved := v.Printer, s.host.Progress()
	if !saved.HasFlown(s.seed) {
		return
	}
	note := p.Say(text.SeedFlown)
	if best := max(saved.BestOn(s.seed, progress.FirstTry), saved.BestOn(s.seed, progress.Repeat)); best > 0 {
		note = listed(p, note, p.Say(text.BestIs, lightYears(p, best)))
	}
	v.Canvas.Text(note, gfx.Pt(first.X, first.Bottom()+25), ui.Body().In(ui.Prize.Solid()))
}
