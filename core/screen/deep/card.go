package deep

import (
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/player/expedition"
	"outbound/core/player/replay"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// choice is something to do at a stop: a destination, or the landing on the world just reached.
type choice struct {
	deepspace.Destination
	name    text.Phrase
	landing bool
	payouts []expedition.Payout // if the next try reaches it
	parts   []deepspace.Part    // of which it lets the probe take one
	glow    float64             // eases to 1 while it has the focus
}

// button returns the choice's place: a node of the map, or for a landing a plate under the world.
func (c *choice) button(screen gfx.Rect, run *expedition.Run) gfx.Rect {
	if c.landing {
		world := mapPlace(screen, run, 0, c.Lane)
		return gfx.Box(world.X-44, world.Y+bodyRadius+10, 128, 34)
	}
	return nodeBox(mapPlace(screen, run, 1, c.Lane))
}

func (c *choice) open(run *expedition.Run) bool { return c.landing || run.Affords(c.Destination) }

// tank returns what the choice would take and give at the first try.
func (c *choice) tank(run *expedition.Run) tank {
	t := tank{fuel: run.Fuel, parts: run.Modules}
	after := run.Standing
	if !c.landing {
		t.toll = run.Due(c.Destination)
		t.risk = expedition.Burn(after, c.Destination, 1)
		after = expedition.Try(after, c.Destination, 1, true)
	}
	if after.Orbiting {
		after = expedition.Land(after, c.Destination, expedition.OnTarget)
	}
	if c.open(run) {
		t.parts = after.Modules
		t.gain = after.Fuel - t.left()
	}
	return t
}

func (c *choice) landingFuel(run *expedition.Run) int {
	return c.Fuel + run.Modules.Gain(deepspace.Drill)
}

// drawButton marks the choice while it has the focus. The map draws the destinations themselves.
func (c *choice) drawButton(v scene.View, run *expedition.Run, place gfx.Rect) {
	if c.landing {
		ui.Plate(v.Canvas, place)
		v.Canvas.Text(v.Printer.Say(text.LandNow), place.At(0, 0.5).Add(gfx.Pt(14, 0)), ui.Body())
		drawDrop(v.Canvas, place.At(1, 0.5).Add(gfx.Pt(-58, 0)), fuelColour.Solid())
		v.Canvas.Text(v.Printer.Signed(float64(c.landingFuel(run)), 0), place.At(1, 0.5).Add(gfx.Pt(-50, 0)), ui.Body().In(fuelColour.Solid()))
	}
	v.Canvas.Rect(place, ui.Accent.Light(0.14*c.glow))
	v.Canvas.Outline(place, ui.Accent.Alpha(0.35+0.65*c.glow))
	frame := place.Inset(-3)
	v.Canvas.Polyline(2, ui.Ink.Alpha(c.glow), frame.At(0.5, 0), frame.At(1, 0), frame.At(1, 1), frame.At(0, 1), frame.At(0, 0), frame.At(0.5, 0))
}

// drawCard gives the choice's terms in full, under the map.
func (c *choice) drawCard(v scene.View, run *expedition.Run) {
	p, console := v.Printer, scene.Console(v.Screen)
	card := gfx.Box(console.X, console.Y-76, console.W, 70)
	ui.Plate(v.Canvas, card)
	drawPicture(v, c.Destination, foundLeg(run, c.Destination), card.At(0, 0.5).Add(gfx.Pt(48, 0)), 27)
	name, nature, cost := p.Say(c.name), c.nature(p, run), c.cost(p, run)
	if c.landing {
		name, nature, cost = p.Say(text.LandHere, name), p.Say(text.Sorts[c.Sort]), crashNote(p, run)
	} else {
		right := card.At(1, 0).Add(gfx.Pt(-22, 24))
		v.Canvas.Text(p.Join("+", lightYears(p, expedition.Gain(run.Standing, c.Destination))), right, ui.Heading().In(ui.Prize.Solid()).Aligned(gfx.Right))
		v.Canvas.Text(c.reckoning(p, run), right.Add(gfx.Pt(0, 28)), ui.Caption().In(ui.Ink.Alpha(0.8)).Aligned(gfx.Right))
	}
	left := card.At(0, 0).Add(gfx.Pt(96, 23))
	v.Canvas.Text(name, left, ui.Figure())
	v.Canvas.Text(nature, left.Add(gfx.Pt(0, 27)), ui.Caption().In(sortColours[c.Sort].Solid()))
	v.Canvas.Text(cost, left.Add(gfx.Pt(300, 0)), ui.Body())
	if c.open(run) {
		v.Canvas.Text(c.prize(p, run), left.Add(gfx.Pt(300, 26)), ui.Body().In(sortColours[c.Sort].Solid()))
	} else {
		ui.Judgement(v.Canvas, p.Say(text.CannotPay), left.Add(gfx.Pt(300, 26)), ui.Body(), false)
	}
}

// drawParts says what each part on offer does, in rows that end at a point.
func (c *choice) drawParts(v scene.View, last gfx.Point) {
	const pitch = 22
	for n, part := range c.parts {
		at := last.Add(gfx.Pt(12, -pitch*float64(len(c.parts)-1-n)))
		drawPartRow(v, part, at, ui.Ink.Alpha(0.85))
	}
}

// foundLeg returns an offer's leg, or nil if it has none or is not found yet.
func foundLeg(run *expedition.Run, d deepspace.Destination) *orbit.Leg {
	if find := run.Scout.Found(d); find != nil && find.Leg != nil {
		return &find.Leg.Leg
	}
	return nil
}

// reckoning shows how the parts and the streak make a destination's own light years into those to be gained, if they change them.
func (c *choice) reckoning(p *text.Printer, run *expedition.Run) (line string) {
	factor := func(source text.Phrase, percent int) {
		if percent != 0 {
			line = p.Join(line, " × ", p.Say(source, p.Fixed(1+float64(percent)/100, 2)))
		}
	}
	distance, percent := expedition.Boost(run.Standing, c.Destination)
	factor(text.PartsFactor, percent)
	factor(text.StreakFactor, expedition.StreakBonus(expedition.Try(run.Standing, c.Destination, 0, true)))
	switch {
	case distance != c.Distance:
		return p.Join("(", p.Count(c.Distance), " + ", p.Count(distance-c.Distance), ")", line)
	case line != "":
		return p.Join(p.Count(distance), line)
	}
	return ""
}

// nature names a destination's sort, its kind of leg and, once that is found, its system.
func (c *choice) nature(p *text.Printer, run *expedition.Run) string {
	words := p.Say(text.Sorts[c.Sort])
	if c.Sort == deepspace.Jump || c.Sort == deepspace.World {
		words = p.Join(words, " · ", p.Say(text.LegKinds[c.LegKind(run.Edition.Season())]))
	}
	if find := run.Scout.Found(c.Destination); find != nil && find.Leg != nil {
		words = p.Join(words, " · ", p.Say(find.Leg.Name))
	}
	return words
}

func (c *choice) cost(p *text.Printer, run *expedition.Run) string {
	toll := p.Say(text.TollPaid)
	if due := run.Due(c.Destination); due > 0 {
		toll = p.Say(text.Toll, p.Count(due))
	}
	if c.Sort == deepspace.Wreck {
		return p.Say(text.TriesFree, toll)
	}
	return p.Say(text.PerIgnition, toll, p.Count(expedition.Burn(run.Standing, c.Destination, 1)))
}

func (c *choice) prize(p *text.Printer, run *expedition.Run) (line string) {
	switch c.Sort {
	case deepspace.World:
		line = p.Say(text.WorldGives, p.Count(c.landingFuel(run)))
		switch run.Edition {
		case replay.SecondEdition:
			line = listed(p, line, p.Say(text.SoftGives, p.Count(expedition.SoftBonus)))
		case replay.PresentEdition:
			line = p.Say(text.AndLander, line)
		}
		return line
	case deepspace.Wreck:
		line = p.Say(text.WreckGives, p.Count(c.Fuel))
	}
	switch {
	case len(c.parts) > 0:
		return listed(p, line, p.Say(text.PartsHere, p.Count(expedition.ScrapFuel)))
	case c.Sort != deepspace.Wreck:
		return p.Say(text.SortHelps[c.Sort])
	case run.Modules.Has(c.Module):
		return line
	}
	return listed(p, line, p.Join(partName(p, c.Module), ": ", partLine(p, c.Module)))
}
