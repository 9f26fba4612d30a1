package deep

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/deepspace"
	"outbound/core/flight/orbit"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// fuelColour is that of fuel to be gained.
const fuelColour gfx.RGB = 0x62e0f8

var sortColours = [deepspace.SortCount]gfx.RGB{ui.Accent, fuelColour, 0xe0b080, 0xf088e0}

// drawSort draws the icon of a sort of destination.
func drawSort(v scene.View, sort deepspace.Sort, at gfx.Point, radius float64) {
	colour := sortColours[sort]
	switch sort {
	case deepspace.Jump:
		v.Gallery.Spark(at, 1.5*radius, colour.Light(0.5))
		ui.MuchMore.Draw(v.Canvas, at, 0.5*radius, ui.Ink.Solid())
	case deepspace.World: // in no world's colours, as its sort is not known yet
		v.Canvas.Disc(at, 0.85*radius, ui.Faint.Solid())
		v.Canvas.Ring(at, 0.85*radius, 1.5, colour.Solid())
		drawDrop(v.Canvas, at, colour.Solid())
	case deepspace.Wreck:
		drawBody(v, orbit.Wreck, at, 0.8*radius)
	default:
		v.Gallery.Spark(at, 1.5*radius, colour.Light(0.6))
		for n := 0.0; n < 3; n++ { // word tiles, falling into one another
			corner := exact.Polar(radius*math.Pow(0.62, n), 0.4*n)
			side := corner.Left()
			v.Canvas.Polyline(1.5, colour.Solid(), at.Add(corner), at.Add(side), at.Sub(corner), at.Sub(side), at.Add(corner))
		}
	}
}

// drawPicture draws the landmark of a destination's leg, or without one its sort's icon.
func drawPicture(v scene.View, d deepspace.Destination, leg *orbit.Leg, at gfx.Point, radius float64) {
	if leg == nil {
		drawSort(v, d.Sort, at, radius)
		return
	}
	drawBody(v, d.Landmark(leg), at, radius)
}

// drawPart draws the icon of a part.
func drawPart(v scene.View, part deepspace.Part, at gfx.Point, size float64) {
	c, unit := v.Canvas, size/20
	spot := func(x, y float64) gfx.Point { return at.Add(gfx.Pt(x, y).Scale(unit)) }
	colour := partColour(part)
	switch part {
	case deepspace.Recycler:
		c.DashedRing(at, 7.5*unit, 2*unit, 3, 0, colour)
		c.Disc(at, 3.5*unit, fuelColour.Solid())
	case deepspace.Catapult:
		c.Polyline(2*unit, colour, spot(2, 7), spot(-8, 7), spot(1, -2))
		c.Disc(spot(5, -6), 3*unit, ui.Prize.Solid())
	case deepspace.Drill:
		c.Polygon(fuelColour.Solid(), spot(-5, -3), spot(5, -3), spot(0, 9))
		c.Line(spot(-7, -6), spot(7, -6), 4*unit, colour)
		c.Polyline(unit, ui.Ground.Solid(), spot(-4, 1), spot(4, -2), spot(3, 2), spot(-2, 4))
	case deepspace.Rudder:
		c.Ring(at, 5.5*unit, 1.8*unit, ui.Prize.Solid())
		for n := 0.0; n < 4; n++ {
			spoke := exact.Polar(8.5*unit, n*exact.Turn/8)
			c.Line(at.Sub(spoke), at.Add(spoke), 1.2*unit, ui.Prize.Solid())
		}
	case deepspace.Glass:
		c.Polyline(1.2*unit, colour, spot(0, -9), spot(6, -2), spot(4, 8), spot(-4, 8), spot(-6, -2), spot(0, -9), spot(-1, -1), spot(2, 2), spot(0, 8))
	case deepspace.Dice:
		c.Polygon(colour, spot(-7, -7), spot(7, -7), spot(7, 7), spot(-7, 7))
		for n := -4.0; n <= 4; n += 4 {
			c.Disc(spot(n, n), 1.5*unit, ui.Ground.Solid())
		}
	case deepspace.Ramjet: // a comet's tail reaches well beyond its size
		v.Gallery.Part(art.Part{Kind: part.Spec().Icon, Centre: spot(-2, -2), Size: 0.75 * size})
	default:
		v.Gallery.Part(art.Part{Kind: part.Spec().Icon, Centre: at, Size: size})
	}
}

// drawDrop draws the sign for fuel.
func drawDrop(c *gfx.Canvas, at gfx.Point, colour gfx.Colour) {
	c.Disc(at.Add(gfx.Pt(0, 1.5)), 3.5, colour)
	c.Polygon(colour, at.Add(gfx.Pt(0, -6)), at.Add(gfx.Pt(3.1, 0)), at.Add(gfx.Pt(-3.1, 0)))
}
