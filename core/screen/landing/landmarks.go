package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/sites"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// The colours of what is built, and of what comes out of the ground.
const (
	steel  gfx.RGB = 0xb9c4d8
	foil   gfx.RGB = 0xd8b65a
	panel  gfx.RGB = 0x27447f
	vapour gfx.RGB = 0x8fe0ff
	warmth gfx.RGB = 0xff5f86
)

// lattice draws a braced tower that narrows to its top.
func (s sketch) lattice(foot, top, tall float64, bays int) {
	for bay := range bays {
		low, high := tall*float64(bay)/float64(bays), tall*float64(bay+1)/float64(bays)
		wide, narrow := exact.Lerp(foot, top, low/tall), exact.Lerp(foot, top, high/tall)
		s.strut(0.12, steel.Solid().Shade(0.7), -wide, low, narrow, high)
		s.strut(0.12, steel.Solid().Shade(0.7), wide, low, -narrow, high)
		s.strut(0.12, steel.Solid().Shade(0.8), -narrow, high, narrow, high)
	}
	s.strut(0.26, steel.Solid(), -foot, 0, -top, tall)
	s.strut(0.26, steel.Solid().Shade(0.6), foot, 0, top, tall)
	s.glow(0, tall+0.6, 3.5, ui.Prize.Light(0.9+0.6*math.Sin(s.Clock*3)))
}

// hut draws a half cylinder with lit windows. It is dug in, so that no lander comes down inside it.
func (s sketch) hut(half, tall float64) {
	depth := tall + 3.5
	s.Canvas.Opacity *= s.near
	s.strut(1.1, s.soil.deep.Solid(), 0, 0, 0, -depth)
	s.strut(0.4, steel.Solid(), -0.9, 0.1, 0.9, 0.1)
	s.origin = s.spot.at(0, -depth)
	s.glow(0, tall/2, 4*half, s.soil.deep.Solid())
	for n := range 11 {
		corner := exact.Polar(1, float64(n)*math.Pi/10)
		s.Canvas.To(s.spot.at(corner.X*half, math.Sqrt(max(corner.Y, 0))*tall), 0, ui.Ink.Solid().Shade(s.lit*(0.68-0.3*corner.X)))
	}
	s.Canvas.Fill()
	s.shape(ui.Faint.Solid(), -half, 0, -half, 0.5, half, 0.5, half, 0)
	for n := -1.0; n <= 1; n++ {
		right := n * half * 0.45
		s.shape(ui.Prize.Solid(), right-0.4, tall*0.4, right-0.4, tall*0.62, right+0.4, tall*0.62, right+0.4, tall*0.4)
		s.glow(right, tall*0.5, 1.6, ui.Prize.Light(0.4))
	}
	s.Canvas.Opacity = s.opacity
}

// drawDestination draws what stands beside the pad, and the beam that shows it from afar.
func (w *world) drawDestination() {
	middle := w.beside(0)
	if !w.d.goal.named || !w.Canvas.Sees(middle.origin, 120+60*w.view.Scale) {
		return
	}
	switch w.d.record.Destination.Landmark {
	case sites.OldStage:
		w.drawOldStage()
	case sites.Mast:
		w.drawStation()
	case sites.Derrick:
		w.drawDerrick()
	case sites.WarmVent:
		w.drawWarmVent()
	case sites.Monoliths:
		w.drawMonoliths()
	case sites.Crystals:
		w.drawCrystals()
	case sites.Hulk:
		w.drawHulk()
	}
	beam := exact.Lerp(1.2, 0.15, gfx.Ramp(w.view.Scale, 1, 3.5)) * gfx.Ramp(w.downSeconds(), 1, 0)
	for n := range 5 {
		share := float64(n) / 4
		w.Canvas.To(middle.spot.at(0, share*(40+70/w.view.Scale)), 2.4*w.d.goal.half*w.view.Scale, ui.Prize.Light(beam*(1-share)*(1-share)))
	}
	w.Canvas.Glow()
	if w.d.lander.Arrived() {
		age := w.downSeconds()
		w.Gallery.Flare(middle.origin, gfx.Pt(30+60*age, 4+5*age).Scale(w.view.Scale), 0, ui.Prize.Light(0.8*gfx.Ramp(age, 0, 0.3)*gfx.Ramp(age, 2, 0.3)))
	}
}

// drawOldStage draws the half of a lander that its crew left behind, and their flag.
func (w *world) drawOldStage() {
	s := w.beside(1.32)
	for _, side := range [2]float64{-1, 1} {
		s.strut(0.3, foil.Solid(), side*2.9, 4.3, side*4.3, 3.2, side*5.6, 0.2)
		s.strut(0.16, steel.Solid(), side*2.9, 2.1, side*5, 1.5)
		s.strut(0.35, foil.Solid().Shade(0.8), side*4.8, 0.15, side*6.4, 0.15)
		s.shape(ui.Faint.Solid(), side*2.2, 4.5, side*2.9, 5.9, side*3.3, 5.8, side*2.9, 4.5)
	}
	s.shape(ui.Faint.Solid(), -0.6, 2, 0.6, 2, 1.2, 0.7, -1.2, 0.7)
	s.shape(foil.Solid().Shade(1.15), -3.1, 2, -3.1, 4.5, -1.3, 4.6, -1.3, 1.8)
	s.shape(foil.Solid().Shade(0.8), -1.3, 1.8, -1.3, 4.6, 1.3, 4.6, 1.3, 1.8)
	s.shape(ui.Ground.Solid().Mix(foil.Solid(), 0.3), 1.3, 1.8, 1.3, 4.6, 3.1, 4.5, 3.1, 2)
	s.strut(0.22, steel.Solid(), -3.2, 4.6, 3.2, 4.6)
	for _, rail := range [2]float64{-0.45, 0.45} {
		s.strut(0.1, ui.Ink.Solid(), rail, 4.6, rail, 0.6)
	}
	for rung := 1.0; rung < 4.5; rung += 0.7 {
		s.strut(0.1, ui.Ink.Solid(), -0.45, rung, 0.45, rung)
	}

	// Sunlight has bleached the flag.
	flag := w.beside(-1.2)
	flag.strut(0.14, steel.Solid(), 0, 0, 0, 6)
	for fold := range 4 {
		left, sag := float64(fold)*0.85, 0.12*float64(fold%2)
		flag.shape(ui.Ink.Solid().Shade(1-2*sag), left, 5.9, left+0.85, 5.9, left+0.85, 3.9-sag, left, 3.78+sag)
	}
}

// drawStation draws a weather mast, whose sock shows the gusts, and its hut and panels.
func (w *world) drawStation() {
	mast, wind := w.beside(1.3), w.gust()
	mast.lattice(1.3, 0.3, 21, 9)
	mast.strut(0.14, steel.Solid(), -2.2, 15, 2.2, 15)
	mast.shape(ui.Ink.Solid(), -3.2, 13.6, -2.7, 14.6, -1.9, 15.6, -1.2, 16, -1.8, 14.4)
	sock := exact.Polar(1.1, -math.Pi/2+0.15+wind*1.45+0.08*wind*math.Sin(w.Clock*14))
	for n := range 5 {
		stripe := [2]gfx.RGB{ui.Ink, warmth}[n%2]
		from, to := sock.Scale(float64(n)), sock.Scale(float64(n+1))
		mast.strut(1.2-0.17*float64(n), stripe.Solid(), from.X, 20+from.Y, to.X, 20+to.Y)
	}
	w.beside(-1.3).hut(4.2, 3.8)
	for n := range 2 {
		array := w.beside(1.52 + 0.2*float64(n))
		array.strut(0.18, steel.Solid(), 0, -0.5, 0, 2.2)
		array.shape(panel.Solid(), -1.8, 1.3, -1.2, 2.7, 1.8, 3.4, 1.2, 2)
		array.strut(0.1, steel.Solid(), -1.2, 2.7, 1.8, 3.4)
	}
}

// drawDerrick draws a drilling tower, and its hole down to the light of the sea.
func (w *world) drawDerrick() {
	tower := w.beside(1.28)
	tower.strut(1.3, w.soil.deep.Alpha(w.near), 0, -2, 0, -46)
	for n := range 8 {
		sunk := cycle(n, w.Clock*0.12)
		tower.glow(0, -2-44*sunk, 1.4, ui.Prize.Light(w.near*(1-sunk)))
	}
	tower.strut(0.2, ui.Prize.Alpha(0.8*w.near), 0, 15, 0, -46)
	w.Gallery.Flare(tower.spot.at(0, -42), gfx.Pt(60, 22).Scale(w.view.Scale), 0, vapour.Light(0.35*w.near))
	tower.lattice(3, 0.7, 16, 5)
	tower.shape(ui.Faint.Solid(), -3.6, 0, -3.6, 1.2, 3.6, 1.2, 3.6, 0)
	tower.shape(foil.Solid(), -0.8, 6, -0.8, 8.4, 0.8, 8.4, 0.8, 6)
	w.beside(-1.26).hut(3.2, 3)
}

// drawWarmVent draws cracks that glow with the planet's own heat, and the motes that rise from them.
func (w *world) drawWarmVent() {
	floor, breath := w.beside(0), 0.85+0.15*math.Sin(w.Clock*1.3)
	w.Gallery.Flare(floor.spot.at(0, 2), gfx.Pt(52, 30).Scale(w.view.Scale), floor.up.Left().Angle(), warmth.Light(0.55*breath))
	for crack := range 9 {
		s, right := w.beside(float64(crack-4)*0.42+0.15*grain(crack, 4)), 0.0
		for n := range 7 {
			fade := 1 - float64(n)/6
			w.Canvas.To(s.spot.at(right, -1.8-float64(n)*(2.4+grain(crack, 2))), (0.08+0.3*fade)*w.view.Scale, warmth.Solid().Mix(ui.Ink.Solid(), 0.6*fade*fade).Fade(fade*breath))
			right += 1.8 * grain(crack*9+n, 1)
		}
		w.Canvas.Stroke()
		s.glow(0, -4, 9, warmth.Light(0.35*breath))
	}
	for n := range 40 {
		rise := cycle(n, w.Clock*(0.07+0.03*grain(n, 5)))
		right := grain(n, 6)*exact.Lerp(26, 10, min(rise*2, 1)) + 1.5*math.Sin(w.Clock+float64(n))
		floor.glow(right, rise*55, 0.7+1.5/w.view.Scale, warmth.Light(1.6*(1-rise)*gfx.Ramp(rise, 0, 0.08)))
	}
}
