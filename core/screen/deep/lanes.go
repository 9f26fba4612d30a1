package deep

import (
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// A node is a destination on the map ahead: its icon, with its figures on the right.
const (
	nodeLeft   = 27 // of the icon's centre
	nodeWidth  = 150
	nodeHeight = 52
	iconRadius = 18
)

func nodeBox(icon gfx.Point) gfx.Rect {
	return gfx.Box(icon.X-nodeLeft, icon.Y-nodeHeight/2, nodeWidth, nodeHeight)
}

// node is a destination in sight.
type node struct {
	deepspace.Destination
	open  bool             // some choice leads to it
	parts []deepspace.Part // that it would offer now
	lit   float64          // eases to 1 while the choice in focus does
}

// outlook is the columns in sight. The first has the offers.
type outlook [][deepspace.Lanes]node

func newOutlook(run *expedition.Run) outlook {
	o := make(outlook, 1+run.Sight())
	for n := range o {
		for lane, d := range deepspace.Column(run.Seed, run.Stop+n) {
			o[n][lane].Destination = d
			o[n][lane].parts = d.Salvage(run.Modules).List()
			for _, offer := range run.Offers() {
				o[n][lane].open = o[n][lane].open || run.Modules.Leads(offer.Lane, lane, n)
			}
		}
	}
	return o
}

// light eases towards showing where a choice leads. A landing closes no way, and nor does no choice.
func (o outlook) light(c *choice, parts deepspace.Parts) {
	for n := range o {
		for lane := range o[n] {
			d := &o[n][lane]
			d.lit *= 0.75
			if d.open && (c == nil || c.landing || parts.Leads(c.Lane, lane, n)) {
				d.lit += 0.25
			}
		}
	}
}

// draw draws the ways from the probe on, and the nodes over them. The focus is a lane.
func (o outlook) draw(c *chart, run *expedition.Run, probe gfx.Point, focus int) {
	opacity := c.Canvas.Opacity
	way := func(from gfx.Point, to *node, lit float64) {
		end := nodeBox(c.ahead(to.Destination)).At(0, 0.5)
		c.Canvas.Opacity = opacity * (1 - lit)
		drawUnlitWay(c.Canvas, from, end, 0.4)
		c.Canvas.Opacity = opacity * lit / (1 + 0.5*float64(to.Stop-run.Stop))
		drawLitWay(c.Canvas, from, end, ui.Accent)
	}
	// All the rudder's ways would be a tangle, so only the choice in focus shows them.
	for n := range o {
		for lane := range o[n] {
			to := &o[n][lane]
			if n == 0 && to.open {
				way(probe, to, to.lit)
			}
			for before := 0; n > 0 && before < deepspace.Lanes; before++ {
				from := &o[n-1][before]
				steered := n == 1 && before == focus && run.Modules.Has(deepspace.Rudder)
				if from.open && (steered || deepspace.NoParts.Leads(before, lane, 1)) {
					way(nodeBox(c.ahead(from.Destination)).At(1, 0.5), to, from.lit)
				}
			}
		}
	}
	for n := range o {
		for lane := range o[n] {
			c.Canvas.Opacity = opacity
			o[n][lane].draw(c.View, run, c.ahead(o[n][lane].Destination))
		}
	}
	c.Canvas.Opacity = opacity
}

// chancyParts add to a distance or not by how the probe gets there, so the map leaves them out beyond the offers.
const chancyParts = 1<<deepspace.Ramjet | 1<<deepspace.Rudder | 1<<deepspace.Sail | 1<<deepspace.Dice

func (d *node) draw(v scene.View, run *expedition.Run, at gfx.Point) {
	p, box := v.Printer, nodeBox(at)
	if !d.open {
		v.Canvas.Opacity *= 0.22
		drawSort(v, d.Sort, at, iconRadius)
		return
	}
	standing, tollColour := run.Standing, ui.Ink.Alpha(0.85)
	switch {
	case d.Stop > run.Stop:
		standing = replay.Standing{Edition: run.Edition, Streak: run.Streak, Modules: run.Modules &^ chancyParts}
		v.Canvas.Rect(box, ui.Ground.Alpha(0.8))
		v.Canvas.Opacity *= 0.45 + 0.55*d.lit
	case run.Affords(d.Destination):
		ui.Plate(v.Canvas, box)
	default:
		v.Canvas.Opacity *= 0.6
		tollColour = ui.Bad.Solid()
		ui.Plate(v.Canvas, box)
	}
	v.Canvas.Rect(gfx.Box(box.X, box.Y, 2, box.H), sortColours[d.Sort].Alpha(0.8))
	if d.Sort == deepspace.World && d.Stop == run.Stop {
		drawPicture(v, d.Destination, foundLeg(run, d.Destination), at, iconRadius)
	} else {
		drawSort(v, d.Sort, at, iconRadius)
	}
	toll, gain := expedition.Due(standing, d.Destination), expedition.Gain(standing, d.Destination)
	d.drawIntel(v, run, box.At(0, 0).Add(gfx.Pt(2, -14)))
	v.Canvas.Text(lightYears(p, gain), at.Add(gfx.Pt(27, -11)), ui.Body().In(ui.Prize.Solid()))
	drawDrop(v.Canvas, at.Add(gfx.Pt(31, 12)), ui.Dim.Solid())
	figure, style := p.Signed(float64(-toll), 0), ui.Caption().In(tollColour)
	if toll == 0 {
		figure = "0"
	}
	v.Canvas.Text(figure, at.Add(gfx.Pt(39, 12)), style)
	if d.Fuel > 0 {
		v.Canvas.Text(p.Signed(float64(d.Fuel), 0), at.Add(gfx.Pt(45+v.Canvas.Measure(figure, style), 12)), style.In(fuelColour.Solid()))
	}
	if d.Sort == deepspace.Wreck && run.Edition == replay.FirstEdition && !run.Modules.Has(d.Module) {
		drawPart(v, d.Module, box.At(1, 0).Add(gfx.Pt(-15, 15)), 26)
	}
}

// drawIntel shows what the player's rank reveals of a destination, rightwards from a point.
func (d *node) drawIntel(v scene.View, run *expedition.Run, at gfx.Point) {
	if run.Rank >= progress.Navigator && d.Sort <= deepspace.World && d.Stop > run.Stop { // an offer's card names its kind
		v.Canvas.Text(v.Printer.Say(text.LegKinds[d.LegKind(run.Edition.Season())]), at, ui.Caption())
	}
	if run.Rank >= progress.Pilot && run.Edition > replay.FirstEdition {
		for n, part := range d.parts {
			drawPart(v, part, at.Add(gfx.Pt(10+24*float64(n), 0)), 20)
		}
	}
}
