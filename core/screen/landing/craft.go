package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/landing/descent"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// landerMetres is the lander's height. From afar it is drawn larger than life.
const landerMetres = 6.2

func (w *world) craft() art.Craft {
	return art.Craft{
		At: w.view.At(w.at), Size: max(landerMetres*w.view.Scale, 24), Heading: -math.Pi/2 - w.tilt,
		Thrust: w.d.thrust, Clock: w.Clock,
	}
}

func (w *world) drawLander() {
	craft, age := w.craft(), w.downSeconds()
	if w.look.Dark && w.d.lander.Outcome != descent.TooFast {
		w.drawRadar()
		w.drawLamp(craft.At)
	}
	switch w.d.lander.Outcome {
	case descent.TooFast:
		craft.At = craft.At.Lerp(w.groundBelow(0), gfx.Ramp(age, 0, 0.5))
		w.drawCrash(craft, age)
		ui.Mark(w.Canvas, craft.At.Add(gfx.Pt(0, -craft.Size*1.3)), 8, false)
		return
	case descent.Toppled, descent.Tipped, descent.Struck:
		fallen := gfx.Ramp(age, 0, 0.7)
		craft.Heading = -math.Pi/2 - exact.Lerp(w.tilt, math.Copysign(1.75, w.fallsLeft()), fallen)
		craft.At = craft.At.Lerp(w.groundBelow(0).Sub(gfx.Pt(0, craft.Size*0.33)), fallen)
	case descent.Landed:
		craft.Heading = -math.Pi/2 - w.tilt*gfx.Ramp(age, 0.45, 0)
		ui.Mark(w.Canvas, craft.At.Add(gfx.Pt(0, -craft.Size*1.6)), 9*gfx.Ramp(age, 0.2, 0.5), true)
		w.plantFeet(&craft)
		w.settle(&craft, age)
	default:
		w.plantFeet(&craft)
	}
	w.Gallery.Lander(craft)
}

// fallsLeft is positive if a lander that goes over falls to the left: downhill on a slope,
// and otherwise the way that it leant.
func (w *world) fallsLeft() float64 {
	if w.d.lander.Outcome == descent.Tipped {
		return w.groundBelow(-3).Y - w.groundBelow(3).Y
	}
	return w.tilt
}

// plantFeet lets each leg feel for the ground, as the simulation knows only the point between them.
func (w *world) plantFeet(craft *art.Craft) {
	altitude := w.groundBelow(0).Y - craft.At.Y
	for leg := range craft.Reach {
		foot := exact.Polar(craft.Size*art.FootSpread*float64(2*leg-1), craft.Heading).Left()
		gap := w.groundBelow(foot.X/w.view.Scale).Y - craft.At.Y - foot.Y - altitude
		craft.Reach[leg] = exact.Clamp(gap/craft.Size, -0.5, 0.7) * gfx.Ramp(altitude/w.view.Scale, 6, 1)
	}
}

// settle lets the body sink on its legs and spring back, the further the harder it touched.
func (w *world) settle(craft *art.Craft, age float64) {
	sunk := 0.22 * w.d.lander.Speed() / w.d.site.Limit() * math.Sin(age*11) * gfx.Ramp(age, 0.9, 0)
	craft.At.Y += sunk * craft.Size
	craft.Reach[0] -= sunk
	craft.Reach[1] -= sunk
}

// jolt shakes the camera after a crash.
func (w *world) jolt() gfx.Point {
	if w.Calm || w.d.lander.Outcome != descent.TooFast {
		return gfx.Point{}
	}
	age := w.downSeconds()
	return gfx.Pt(math.Sin(age*61), math.Sin(age*47)).Scale(7 * gfx.Ramp(age, 0.5, 0))
}

// drawCrash draws the scar, the smouldering wreck in it and, at first, the blast.
func (w *world) drawCrash(craft art.Craft, age float64) {
	metre := w.view.Scale
	w.drawPatch(0, 19, art.Void.Solid())
	w.Gallery.Flare(craft.At.Add(gfx.Pt(0, 1.5*metre)), gfx.Pt(20, 7).Scale(metre), 0, art.Void.Solid())
	for n := -4; n <= 4; n++ {
		w.Canvas.To(w.groundBelow(float64(n)*1.5).Add(gfx.Pt(0, (3.6-0.22*float64(n*n)+0.5*grain(n, 2))*metre)), 0, w.soil.deep.Solid())
	}
	w.Canvas.To(craft.At, 0, art.Void.Solid())
	w.Canvas.Fill()
	for n := range 12 {
		thrown := float64(n%2*2-1) * (5.5 + 0.12*float64(n*n)*gfx.Ramp(age, -0.4, 0.5))
		w.drawStone(&column{sample: n, top: w.groundBelow(thrown), down: gfx.Pt(0, metre), lit: 0.7}, 0.4+0.3*grain(n, 3), 1.2-0.07*float64(n), 1, w.soil.top.Solid())
	}
	for n := range 14 {
		rise := math.Mod(age*0.22+float64(n)/14, 1)
		w.Gallery.Spark(craft.At.Add(gfx.Pt(rise*rise*7+grain(n, 1)*rise*2, -1-rise*20).Scale(metre)), (2+7*rise)*metre, ui.Dim.Alpha(0.5*(1-rise)*gfx.Ramp(rise, 0, 0.1)*min(age, 1)))
	}
	craft.At.Y += 0.2 * metre
	craft.Heading = -0.35
	w.Gallery.Crashed(craft, w.groundBelow(11*gfx.Ramp(age, -0.4, 0.5)))
	w.Gallery.Spark(craft.At, 4*metre, ui.Prize.Light(0.35+0.1*math.Sin(age*7)))
	if !w.Calm {
		w.Gallery.Spark(craft.At, 120+700*age, ui.Ink.Light(1.5*gfx.Ramp(age, 0.5, 0)))
		w.Gallery.Flare(craft.At, gfx.Pt(300+900*age, 16), 0, ui.Accent.Light(gfx.Ramp(age, 0.7, 0)))
	}
}
