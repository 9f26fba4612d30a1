package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/view/gfx"
)

// drawBuried draws what lies within the strata: cracks in ice, and stones elsewhere.
func (w *world) drawBuried(c *column) {
	random := exact.Rand(c.sample)
	chance, depth := random.Float(), skinMetres+random.Range(1, 5)*random.Range(0.5, 5)
	if !w.Canvas.Sees(c.top, 12*w.view.Scale) {
		return
	}
	shown := w.detail * gfx.Ramp(depth, 36, 0)
	icy := w.look.Soil.Icy
	switch {
	case icy && chance < 0.12:
		light, lean, right := c.shade(w.soil.lit.Light(0.55*w.detail)), random.Range(-1.6, 1.6), 0.0
		w.Canvas.Polygon(light.Fade(0.1), c.at(0, 2), c.at(lean*4, depth+8), c.at(lean*2+5, depth*0.6+5))
		for n := 0.0; n < 6; n++ {
			w.Canvas.To(c.at(right, 2+n*(depth+10)/5), (0.22-0.03*n)*w.view.Scale, light.Fade(1-n/5))
			right += lean + random.Range(-1.2, 1.2)
		}
		w.Canvas.Stroke()
	case icy || chance > 0.25:
		size, speck := random.Range(0.12, 0.3), c.shade(w.soil.top.Alpha(0.6*shown))
		w.Canvas.Band([2]gfx.Point{c.at(-1.5*size, depth), c.at(0, depth-size)}, speck, [2]gfx.Point{c.at(0.3*size, depth+size), c.at(1.4*size, depth)}, speck.Fade(0.5))
	default:
		w.drawStone(c, depth, 0.35+8*chance*chance*random.Range(0.5, 2.5), 0.7, w.soil.rock.Solid().Mix(w.soil.top.Solid(), 0.5).Fade(shown))
	}
}

// drawLying draws what lies on the ground, which gives the eye something to judge drift by.
func (w *world) drawLying(c *column) {
	if _, paved := w.d.site.PadAt(float64(c.sample) * exact.Turn / maxColumns); paved || !w.Canvas.Sees(c.top, 4*w.view.Scale) {
		return
	}
	random := exact.Rand(c.sample + maxColumns)
	chance, depth, size := random.Float(), random.Range(0.5, 1.7), random.Range(0.5, 1)*random.Range(0.5, 1.3)
	stone, shadow := w.soil.top.Alpha(w.detail), w.soil.deep.Alpha(0.45*w.detail)
	switch {
	case chance < 0.2 && w.look.Soil.Icy:
		w.drawStone(c, depth, size*0.7, 3, stone)
	case chance < 0.24:
		w.Canvas.Polygon(shadow, c.at(-size, depth+size*0.3), c.at(size*0.5, depth-size*0.3), c.at(size*2.3, depth+size*0.45))
		w.drawStone(c, depth, size, 1, stone)
	case chance < 0.4 && math.Abs(c.slope) < 0.35:
		// A crater's far wall and near rim; on other bodies, only the crest of a ripple.
		for side := -1.0; side < 2; side += 2 {
			for n := -3.0; n <= 3; n++ {
				bulge := math.Sqrt(1 - n*n/9)
				w.Canvas.To(c.at(n*size*0.6, 1.3+side*bulge*size*0.25-n*size*0.6*c.slope), bulge*(0.2-0.06*side)*w.view.Scale, shadow)
			}
			w.Canvas.Stroke()
			if !w.look.Soil.Cratered {
				break
			}
			shadow = c.shade(w.soil.lit.Alpha(0.8 * w.detail))
		}
	}
}

// drawStone draws a stone with one face to the sun and one away.
func (w *world) drawStone(c *column, depth, size, tall float64, colour gfx.Colour) {
	peak, base := c.at(size*0.5*grain(c.sample, 30), depth-size*tall), c.at(size*0.2, depth+size*0.4)
	left, right := c.at(-size, depth+size*0.25), c.at(size, depth+size*0.25)
	w.Canvas.Polygon(c.shade(colour.Shade(0.45)), left, peak, c.at(size*0.85, depth-size*tall*0.45), right, base)
	w.Canvas.Polygon(c.shade(colour.Shade(1.12)), left, c.at(-size*0.75, depth-size*tall*0.55), peak, base)
}
