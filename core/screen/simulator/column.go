package simulator

import (
	"outbound/core/content/text"
	"outbound/core/flight/laws"
	"outbound/core/puzzle"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// words is what the screen needs to know of a position, read once a move.
type words struct {
	loose    [puzzle.KindCount]bool // a tile of this word is in no sentence
	denies   bool                   // a NOT is in a sentence
	restless bool                   // something moves by itself, so waiting is a move
	frozen   bool                   // no move can be made
}

func readWords(game *puzzle.Game) words {
	w := words{frozen: game.Won() || game.Overflowed() || !game.HasYou()}
	for _, thing := range game.Things() {
		if thing.Word && !game.Live(thing) {
			w.loose[thing.Kind] = true
		}
		w.denies = w.denies || thing.Kind == puzzle.Not && game.Live(thing)
		w.restless = w.restless || game.Steers(thing)
	}
	return w
}

// column writes lines from the top of an area down, for as long as they fit.
type column struct {
	scene.View
	room     gfx.Rect // that is left
	hasFixed bool     // a law has been marked as fixed
}

func (c *column) skip(height float64) {
	c.room.Y += height
	c.room.H -= height
}

func (c *column) heading(words text.Phrase) {
	c.Canvas.Rect(gfx.Box(c.room.X, c.room.Y-18, c.room.W, 1), ui.Faint.Solid())
	c.Canvas.Text(c.Printer.Say(words), c.room.At(0, 0), ui.Body())
	c.skip(27)
}

// line writes an indented paragraph, and returns where the indent is. It reports false if there is no room.
func (c *column) line(words string, indent float64, style gfx.Style) (margin gfx.Point, fits bool) {
	margin = c.room.At(0, 0)
	height := c.Canvas.ParagraphHeight(words, c.room.W-indent, style) + 1
	if height > c.room.H {
		return margin, false
	}
	c.Canvas.Paragraph(words, margin.Add(gfx.Pt(indent, 0)), c.room.W-indent, style)
	c.skip(height)
	return margin, true
}

// drawLaws says each law as a sentence, and what the loose words would do.
func (s *Scene) drawLaws(v scene.View) {
	c := column{View: v, room: lawsArea(v.Screen)}
	if v.Tank != nil { // its plate stands at the foot
		c.room.H -= scene.TankHeight
	}
	if v.Stakes == nil && s.Attempt.EverCleared() {
		c.skip(scoreRoom)
	}
	c.heading(text.LawsOfTheSky)
	for body := range s.Attempt.Model.Leg.Bodies {
		s.sayLaws(&c, body)
	}
	if c.hasFixed {
		c.line(v.Printer.Say(text.FixedMeans), 0, ui.Caption())
	}
	s.sayMeanings(&c)
	if s.hasFarJupiter() {
		c.skip(6)
		c.line(v.Printer.Say(text.FarAliases), 0, ui.Caption())
	}
}

func (s *Scene) sayMeanings(c *column) {
	const indent, gap, headingRoom = 54, 10, 70
	titled := false
	for _, kind := range puzzle.AllKinds {
		// NOT has two meanings, so it needs its line even while it is in a sentence.
		wanted := s.words.loose[kind] || kind == puzzle.Not && s.words.denies || c.Stakes != nil && s.statesEnd(kind)
		if !wanted || text.SkyMeanings[kind] == (text.Phrase{}) || !titled && c.room.H < headingRoom {
			continue
		}
		if !titled {
			c.skip(20)
			c.heading(text.Glossary)
			titled = true
		}
		word := c.Printer.SkyWord(kind, puzzle.Is)
		if kind == puzzle.And { // its tile reads by what stands before it
			word = c.Printer.EveryForm(kind)
		}
		at, fits := c.line(c.Printer.Say(text.SkyMeanings[kind]), max(indent, c.Canvas.Measure(word, ui.Caption())+gap), ui.Caption())
		if fits {
			c.Canvas.Text(word, at, ui.Caption().In(art.Hue(kind).Solid()))
		}
	}
}

// statesEnd reports whether a word is YOU or WIN, and a sentence gives it to a body.
// On an expedition, the player may never have seen what they do in the sky.
func (s *Scene) statesEnd(word puzzle.Kind) bool {
	a := s.Attempt
	for body := range a.Model.Leg.Bodies {
		law := a.World.Laws[body]
		if a.Model.Named(body) && (word == puzzle.You && law.Is(laws.You) || word == puzzle.Win && law.Is(laws.Win)) {
			return true
		}
	}
	return false
}

// sayLaws writes what holds for a body. What the last change brought about stands out for a while.
func (s *Scene) sayLaws(c *column, body int) {
	own := &s.Attempt.Model.Leg.Bodies[body]
	law, before := s.Attempt.World.Laws[body], s.change.before[body]
	say := func(applies, changed bool, word puzzle.Kind, sentence text.Phrase) {
		if !applies {
			return
		}
		if changed {
			c.Canvas.Rect(gfx.Box(c.room.X-6, c.room.Y-10, c.room.W+6, 20), ui.Accent.Alpha(0.3*s.change.glow()))
		}
		words := c.Printer.Say(sentence, s.name(c.Printer, own.Kind), s.name(c.Printer, law.Form))
		canPassOn := word == puzzle.You || word == puzzle.Win // to a body that the board does name
		if !s.Attempt.Model.Named(body) && !canPassOn {
			words = c.Printer.Say(text.LawFixed, words)
			c.hasFixed = true
		}
		at, fits := c.line(words, 14, ui.Caption().In(ui.Ink.Solid()))
		if fits {
			c.Canvas.Rect(gfx.Box(at.X, at.Y-3, 7, 7), art.Hue(word).Solid())
		}
	}
	differs := func(traits laws.Traits) bool { return (law.Traits^before.Traits)&traits != 0 }
	const forces = laws.Pulls | laws.Pushes
	force := law.Traits & forces
	say(law.Gone, !before.Gone, puzzle.Not, text.LawGone)
	say(law.Is(laws.You), differs(laws.You), puzzle.You, text.LawYou)
	say(law.Is(laws.Win), differs(laws.Win), puzzle.Win, text.LawWin)
	say(law.Form != own.Kind, law.Form != before.Form, puzzle.Is, text.LawForm)
	weighs := own.Mass != 0 || law.Form != own.Kind
	say(force == laws.Pulls && weighs, differs(forces), puzzle.Pull, text.LawPulls)
	say(force == laws.Pushes && weighs, differs(forces), puzzle.Push, text.LawPushes)
	say(force == forces && weighs, differs(forces), puzzle.And, text.LawCancels)
	say(force == 0 && weighs && !law.Gone, differs(forces), puzzle.Wall, text.LawNoForce)
	say(force != 0 && !weighs, differs(forces), puzzle.Wall, text.LawTooLight)
	say(law.Is(laws.Hot), differs(laws.Hot), puzzle.Hot, text.LawHot)
	say(!law.Is(laws.Hot) && own.Hazard > own.Radius && !law.Gone, differs(laws.Hot), puzzle.Wall, text.LawCold)
	say(law.Is(laws.Moves) && own.Rail.Rate != 0, differs(laws.Moves), puzzle.Moving, text.LawMoves)
	say(law.Is(laws.Moves) && own.Rail.Rate == 0, differs(laws.Moves), puzzle.Wall, text.LawNoRail)
	say(s.stopped(body), differs(laws.Moves), puzzle.Wall, text.LawStands)
}
