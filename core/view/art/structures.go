package art

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/view/gfx"
)

const girder gfx.RGB = 0xb4c0d4

// relay is a ribbed dish between three solar vanes, so that it is not taken for the player's craft.
func (g *Gallery) relay(b Globe) {
	size := max(b.Radius, 7)
	for vane := range 3 {
		g.relayVane(b, size, vane)
	}
	g.relayDish(b, size)
}

func (g *Gallery) relayVane(b Globe, size float64, vane int) {
	sunward := exact.Polar(1, b.Sunward)
	boom := placed(b.Centre, size, b.Turned*3+float64(vane)*exact.Turn/3)
	g.Line(b.Centre, boom.at(1.85, 0), size*0.05, girder.Solid())
	for cell := range 10 { // five rows, with a cell on each side of the boom
		along := 0.85 + 0.19*float64(cell/2)
		side := float64(cell%2*2 - 1)
		sheen := 0.3 + 0.25*boom.ahead.Dot(sunward)/size + 0.4*lattice(int32(cell), int32(vane), 2)
		g.Polygon(blend(0x1c3576, 0x6c9cec, sheen),
			boom.at(along, side*0.04), boom.at(along+0.17, side*0.04), boom.at(along+0.17, side*0.3), boom.at(along, side*0.3))
	}
	g.Line(boom.at(0.82, -0.31), boom.at(0.82, 0.31), size*0.03, girder.Solid())
	blink := bell(math.Sin(b.Turned*90), 0.3)
	g.Spark(boom.at(1.88, 0), 3+size*0.25, starlight.Light(0.2+blink))
}

func (g *Gallery) relayDish(b Globe, size float64) {
	sunward := exact.Polar(1, b.Sunward)
	for step := range 36 { // a bowl is brightest on the side away from the light
		rim := exact.Polar(1, float64(step)*exact.Turn/36)
		g.To(b.Centre.Add(rim.Scale(size*0.68)), 0, blend(0x66748e, 0xf4f8ff, 0.55-0.45*rim.Dot(sunward)))
	}
	g.Fill()
	for rib := range 12 {
		g.Line(b.Centre, b.Centre.Add(exact.Polar(size*0.68, b.Turned*3+float64(rib)*exact.Turn/12)), size*0.012, hullDark.Alpha(0.6))
	}
	g.Ring(b.Centre, size*0.42, size*0.012, hullDark.Alpha(0.6))
	g.Ring(b.Centre, size*0.68, size*0.035, starlight.Solid())
	g.Line(b.Centre, b.Centre.Sub(sunward.Scale(size*0.4)), size*0.13, hullDark.Alpha(0.45))
	g.Disc(b.Centre, size*0.15, hullDark.Solid())
	g.Disc(b.Centre, size*0.08, gfx.RGB(0xe6d49c).Solid())
}

// station is a wheel of lit cabins on four spokes.
func (g *Gallery) station(b Globe) {
	const cabins = 36
	size := 1.5 * max(b.Radius, 7)
	sunward := exact.Polar(1, b.Sunward)
	for spoke := range 4 {
		boom := placed(b.Centre, size, b.Turned*6+float64(spoke)*exact.Turn/4)
		g.Line(b.Centre, boom.at(1, 0), size*0.06, girder.Solid().Shade(0.7))
		g.Polygon(panelBlue.Solid(), boom.at(0.35, 0.05), boom.at(0.75, 0.05), boom.at(0.75, 0.22), boom.at(0.35, 0.22))
	}
	g.Ring(b.Centre, size, size*0.24, hullDark.Solid())
	for cabin := range cabins {
		angle := b.Turned*6 + float64(cabin)*exact.Turn/cabins
		out := exact.Polar(1, angle)
		g.Arc(b.Centre, size, angle-0.075, angle+0.075, size*0.19, blend(0x66748e, 0xf4f8ff, 0.55+0.45*out.Dot(sunward)))
		g.Stroke()
		g.Disc(b.Centre.Add(out.Scale(size)), size*0.018, foil.Solid())
	}
	g.Disc(b.Centre, size*0.2, girder.Solid())
	g.Disc(b.Centre, size*0.1, hullDark.Solid())
}
