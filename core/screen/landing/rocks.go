package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/sites"
	"outbound/core/landing/descent"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// hangs reports whether a rock is an overhang, as against a boulder.
func (w *world) hangs(rock descent.Zone) bool {
	site := w.d.site
	return site.Radius+rock.Low > site.GroundRadius(rock.Middle()/site.Radius)+1
}

func (w *world) seesZone(zone descent.Zone) bool {
	return w.Canvas.Sees(w.point(zone.Middle(), zone.Low), (zone.Half()+zone.High-zone.Low+20)*w.view.Scale)
}

func (w *world) drawRocks() {
	for n, rock := range w.d.site.Rocks {
		switch {
		case !w.seesZone(rock):
		case sites.IsSea(rock):
			w.drawSea(rock)
		case w.hangs(rock):
			w.drawOverhang(rock, n)
		default:
			w.drawBoulder(rock, n)
		}
	}
}

// drawBoulder draws a block with a lit top, a face to the sun and a face away, and its shadow.
func (w *world) drawBoulder(rock descent.Zone, seed int) {
	site := w.d.site
	angle := rock.Middle() / site.Radius
	s, half := w.spotAt(angle), rock.Half()
	tall := site.Radius + rock.High - site.GroundRadius(angle)
	corner := func(n int, right, above float64) gfx.Point {
		return s.at(half*(right+0.14*grain(seed, 80+n)), tall*(above+0.08*grain(seed, 90+n)))
	}
	leftFoot, foot, rightFoot := s.at(-half*1.05, -0.9), s.at(half*0.25, -1.5), s.at(half*1.1, -0.9)
	left, peak, crown := corner(0, -1.12, 0.55), corner(1, -0.55, 1), corner(2, 0.5, 0.97)
	right, heart := corner(3, 1.1, 0.5), corner(4, 0.1, 0.6)

	lit, echo := w.lightOn(s.origin)
	stone := w.soil.top.Solid().Shade(lit * (1 + 0.12*grain(seed, 7)))
	w.Canvas.Polygon(w.soil.deep.Alpha(0.55*w.near), leftFoot, foot, s.at(half*1.1+tall*0.9, -1.9), s.at(half+tall*0.6, -0.3))
	w.Canvas.Polygon(stone.Shade(0.5), leftFoot, left, peak, crown, right, rightFoot, foot)
	w.Canvas.Polygon(stone.Shade(0.32).Mix(w.soil.hill.Solid(), 0.35), heart, right, rightFoot, foot)
	w.Canvas.Polygon(stone.Shade(0.92), leftFoot, left, heart, foot)
	w.Canvas.Polygon(stone.Mix(w.soil.lit.Solid().Shade(lit), 0.65), left, peak, crown, heart)
	if w.look.Dark { // or it would be black against black
		for _, at := range [...]gfx.Point{leftFoot, left, peak, crown, right, rightFoot} {
			w.traceEdge(at, lit, echo)
		}
		w.Canvas.Stroke()
	}
}

// traceEdge adds a point to a rock's outline, which in the dark is the radar's blue.
func (w *world) traceEdge(at gfx.Point, lit, echo float64) {
	w.Canvas.To(at, 1.3+echo, w.soil.lit.Solid().Shade(lit).Mix(ui.Accent.Solid(), min(echo+0.5, 1)*gfx.Ramp(lit, 0.6, 0.1)))
}

// outward returns 1 if a rock lies at a greater angle than the destination, and otherwise −1.
func (w *world) outward(rock descent.Zone) float64 {
	return math.Copysign(1, rock.Middle()-w.d.site.Along(w.d.goal.angle))
}

// drawCaverns draws the far wall of the hollow under each overhang, out to the destination.
func (w *world) drawCaverns() {
	const strips = 12
	site := w.d.site
	for n, rock := range site.Rocks {
		if !w.hangs(rock) || !w.seesZone(rock) {
			continue
		}
		middle := site.Along(w.d.goal.angle)
		end := rock.Middle() + w.outward(rock)*(rock.Half()+3)
		if porch, ok := site.Porch(); ok && w.outward(rock) > 0 {
			end = site.Along(site.PadAngle(porch)) + 2*site.PadHalf(porch)
		}
		floor := site.GroundRadius(w.d.goal.angle) - site.Radius - 2
		var wall band
		for i := range strips + 1 {
			share := float64(i) / strips
			along := exact.Lerp(middle, end, share)
			facet := 1 + 0.3*grain(i, n)*min(float64(i), 1)
			top := w.point(along+grain(i, n+5)*min(float64(i), 1), rock.High-2.5+1.5*grain(i*i, 3))
			foot := w.soil.rock.Solid().Shade(0.25).Mix(warmth.Solid().Shade(0.55*facet), (1-share)*(1-share))
			w.join(&wall, band{[2]gfx.Point{top, w.point(along, floor)}, [2]gfx.Colour{w.soil.haze.Solid().Shade(0.6 * facet), foot}}, i > 0)
		}
		if !w.rooted(rock) {
			w.drawButtress(rock, floor)
		}
	}
}

// rooted reports whether an overhang grows out of the ground at its outer end.
func (w *world) rooted(rock descent.Zone) bool {
	site := w.d.site
	return site.GroundRadius((rock.Middle()+w.outward(rock)*rock.Half())/site.Radius) > site.Radius+rock.Low
}

// drawButtress draws the part of the far wall that carries a roof with no root. It fades
// towards the floor, so as not to seem to block the tunnel.
func (w *world) drawButtress(rock descent.Zone, floor float64) {
	const cuts = 10
	var pier band
	for i := range cuts + 1 {
		share := float64(i) / cuts
		height, waist := exact.Lerp(rock.Low+3, floor, share), share-0.6
		half := rock.Half() * (0.3 + 1.7*waist*waist + 0.04*grain(i, 12))
		edges := [2]gfx.Point{w.point(rock.Middle()-half, height), w.point(rock.Middle()+half, height)}
		stone, shown := w.soil.rock.Solid().Shade(0.26), 1-0.75*share
		w.join(&pier, band{edges, [2]gfx.Colour{stone.Mix(warmth.Solid(), 0.08+0.2*share).Fade(shown), stone.Shade(0.6).Fade(shown)}}, i > 0)
	}
}

// drawOverhang draws a ledge in beds, from its tip to its root, with icicles lit from below.
func (w *world) drawOverhang(rock descent.Zone, seed int) {
	const cuts, beds = 14, 3
	outward := w.outward(rock)
	tip := rock.Middle() - outward*rock.Half()
	rooted := w.rooted(rock)
	var tops, bottoms [cuts + 1]gfx.Point
	var strips [beds]band
	for i := range cuts + 1 {
		share := float64(i) / cuts
		along := tip + outward*share*2*rock.Half()
		blunt, root := gfx.Ramp(min(share, 1-share), 0.14, -0.05), 0.0
		if rooted {
			along += outward * share * 4
			blunt, root = gfx.Ramp(share, 0.14, -0.05), gfx.Ramp(share, 0.55, 1)
		}
		shown := 1.0
		if rooted && i == cuts { // the last cut melts into the ground, so as to leave no seam
			along += outward * 5
			shown = 0
		}
		tops[i] = w.point(along, rock.High+0.35*grain(i, seed)-1.6*blunt)
		bottoms[i] = w.point(along, rock.Low+0.6+0.6*grain(i, seed+9)+1.8*blunt-4*root)
		lit, echo := w.lightOn(tops[i])
		c := column{lit: max(lit, 0.4), echo: echo}
		for bed := range beds {
			upper, lower := float64(bed)/beds, float64(bed+1)/beds
			tone := c.shade(w.soil.top.Solid().Mix(w.soil.rock.Solid(), min(upper*2.5, 1))).Shade(1 - 0.5*upper*share)
			under := tone.Shade(0.6).Mix(warmth.Solid().Shade(0.5), lower*lower*lower*0.7*(1-share))
			w.join(&strips[bed], band{[2]gfx.Point{tops[i].Lerp(bottoms[i], upper), tops[i].Lerp(bottoms[i], lower)}, [2]gfx.Colour{tone.Fade(shown), under.Fade(shown)}}, i > 0)
		}
	}
	for i := range cuts - 3 {
		length := 1.6 * grain(i, seed+20)
		if length < 0 {
			continue
		}
		glow := warmth.Solid().Shade(0.75 - 0.05*float64(i))
		drop := bottoms[i].Sub(tops[i])
		w.Canvas.Polygon(glow.Mix(w.soil.rock.Solid(), 0.45), bottoms[i], bottoms[i].Lerp(bottoms[i+1], 0.5),
			bottoms[i].Lerp(bottoms[i+1], 0.25).Add(drop.Scale(w.view.Scale*(0.5+length)/drop.Len())))
	}
	for i := cuts; i >= 0; i-- {
		lit, echo := w.lightOn(tops[i])
		w.traceEdge(tops[i], lit, echo)
	}
	for i, bottom := range bottoms {
		w.Canvas.To(bottom, 1.3, warmth.Alpha(0.9*(1-float64(i)/cuts)))
	}
	w.Canvas.Stroke()
}
