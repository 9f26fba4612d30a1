package landing

import (
	"math"
	"slices"

	"outbound/core/base/exact"
	"outbound/core/content/sites"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// soil is a site's ground and horizon, in colours that can be drawn with.
type soil struct {
	lit, top, rock, deep gfx.RGB
	haze, hill           gfx.RGB
	sea, spray           gfx.RGB // spray is what comes out of a geyser
}

func soilOf(look *sites.Look) soil {
	spray := vapour
	if look.Sea.Molten {
		spray = warmth
	}
	return soil{
		sea: gfx.RGB(look.Sea.Colour), spray: spray,
		lit: gfx.RGB(look.Soil.Lit), top: gfx.RGB(look.Soil.Top), rock: gfx.RGB(look.Soil.Rock), deep: gfx.RGB(look.Soil.Deep),
		haze: gfx.RGB(look.Horizon.Haze), hill: gfx.RGB(look.Horizon.Hill),
	}
}

const (
	sunward    = -2.05 // on the screen, so that nobody lands in the dark by chance
	maxColumns = 720
	strata     = 8
	bedStride  = 3   // columns from one corner of a stratum to the next
	skinMetres = 2.4 // the ground's lit top, on which shadows and dust lie
)

// column is one ground sample as it appears on the canvas.
type column struct {
	sample       int
	top, down    gfx.Point // down is one metre long
	height, mean float64   // above the site's radius, here and hereabouts
	slope        float64   // positive where it faces the sun
	lit, echo    float64
	glare        float64 // from the engine
}

// at returns the point some metres below the surface, and some to the right.
func (c *column) at(right, below float64) gfx.Point {
	return c.top.Add(c.down.Scale(below)).Sub(c.down.Left().Scale(right))
}

// shade lights a colour of the ground.
func (c *column) shade(colour gfx.Colour) gfx.Colour {
	blue := c.glare + 0.6*c.echo
	colour.R *= float32(c.lit + 0.3*blue)
	colour.G *= float32(c.lit + 0.6*blue)
	colour.B *= float32(c.lit + blue)
	return colour
}

// grain returns a repeatable number from −1 to 1.
func grain(n, salt int) float64 {
	h := uint32(n)*0x9e3779b1 + uint32(salt)*0x85ebca6b
	h = (h ^ h>>15) * 0x2c1b3c6d
	return float64(int32((h^h>>13)*0x297a2d39)) / (1 << 31)
}

// ridge runs straight between grains that are a stride apart, and closes after maxColumns.
func ridge(n, stride, salt int) float64 {
	knot := n / stride
	return exact.Lerp(grain(knot, salt), grain((knot+1)%(maxColumns/stride), salt), float64(n%stride)/float64(stride))
}

func wrapped(n, count int) int { return (n%count + count) % count }

// drawGround draws the body as a globe under a crust cut in section, with hills behind.
func (w *world) drawGround() {
	floor := w.d.site.Radius + float64(slices.Min(w.d.site.Ground))/100
	var room [maxColumns + 1]column
	half := w.halfSpan(floor)
	columns := w.survey(room[:0], half)
	w.drawAir(floor, half)
	for layer := 2; layer >= 0 && w.near > 0; layer-- {
		w.drawHills(layer, floor, half)
	}
	w.drawCaverns()
	centre := w.view.At(exact.Vec{})
	if w.near < 1 {
		w.Gallery.Body(art.Globe{Kind: w.d.record.Kind, Centre: centre, Radius: floor * w.view.Scale, Turned: w.view.Angle(0), Sunward: sunward})
	}
	if w.near > 0 {
		for corner := range 72 {
			w.Canvas.To(centre.Add(exact.Polar(floor*w.view.Scale, float64(corner)*exact.Turn/72)), 0, w.soil.deep.Alpha(w.near))
		}
		w.Canvas.Fill()
	}
	w.drawCrust(columns, w.d.site.Radius-floor)
	if w.near > 0 {
		w.drawStrata(columns)
	}
	for i := 0; i < len(columns) && w.detail > 0; i++ {
		w.drawBuried(&columns[i])
	}
	if w.near > 0 {
		w.drawSkin(columns)
	}
	for i := range columns {
		c := &columns[i]
		edge := c.shade(w.soil.lit.Solid()).Mix(ui.Accent.Solid(), min(c.echo+0.35, 1)*gfx.Ramp(c.lit, 0.6, 0.1))
		w.Canvas.To(c.top, 1+0.3*w.near+c.echo, edge)
	}
	w.Canvas.Stroke()
	for i := 0; i < len(columns) && w.detail > 0; i++ {
		w.drawLying(&columns[i])
	}
}

// halfSpan returns how many columns each way from the lander can be on the screen.
func (w *world) halfSpan(floor float64) int {
	centre, half := w.view.At(exact.Vec{}), 8
	for ; half < maxColumns/2; half += 8 {
		out := exact.Polar(w.view.Scale, float64(half-12)*exact.Turn/maxColumns)
		if out.Y*(floor-50) > w.Screen.W/2 || centre.Y-max(out.X*(w.d.site.Radius+45), out.X*(floor-50)) > w.Screen.H {
			break
		}
	}
	return half
}

func (w *world) survey(columns []column, half int) []column {
	site, middle := w.d.site, int(w.angle/exact.Turn*maxColumns)
	height := func(n int) float64 {
		return float64(site.Ground[wrapped(n, maxColumns)*len(site.Ground)/maxColumns]) / 100
	}
	centre, sun := w.view.At(exact.Vec{}), exact.Polar(1, sunward)
	up, turn := exact.Polar(1, w.view.Angle(float64(middle-half)*exact.Turn/maxColumns)), exact.Polar(1, -exact.Turn/maxColumns)
	for n := middle - half; n <= middle+half; n++ {
		c := column{sample: wrapped(n, maxColumns), down: up.Scale(-w.view.Scale), height: height(n), lit: daylight(up.Dot(sun))}
		c.top = centre.Sub(c.down.Scale(site.Radius + c.height))
		before, after := height(n-1), height(n+1)
		c.mean = (height(n-4) + before + after + height(n+4)) / 4
		c.slope = (before - after) / (2 * site.Radius * exact.Turn / maxColumns)
		c.glare = w.glare * gfx.Ramp(c.top.Sub(w.blast).Len()/w.view.Scale, 26, 0)
		if w.look.Dark {
			c.lit, c.echo = w.nightLight(c.top)
		}
		columns = append(columns, c)
		up = up.Scale(turn.X).Add(up.Left().Scale(turn.Y))
	}
	return columns
}

func daylight(facing float64) float64 { return 0.13 + 0.87*gfx.Ramp(facing, -0.3, 0.75) }

// band is a cut across a strip of ground, from one depth and colour to another.
type band struct {
	edge    [2]gfx.Point
	colours [2]gfx.Colour
}

// join carries a strip on to its next cut, and fills the stretch between if it is drawn.
func (w *world) join(from *band, to band, drawn bool) {
	if drawn {
		w.Canvas.Quad([4]gfx.Point{from.edge[0], to.edge[0], to.edge[1], from.edge[1]}, [4]gfx.Colour{from.colours[0], to.colours[0], to.colours[1], from.colours[1]})
	}
	*from = to
}

// drawCrust fills the relief above the globe, and blends it in. From close by it is the rock behind the strata.
func (w *world) drawCrust(columns []column, lowest float64) {
	var relief, blend band
	for i := range columns {
		c := &columns[i]
		base, deep := c.at(0, c.height+lowest+1+14*w.near), w.soil.deep.Solid()
		high, low := w.soil.top.Solid(), w.soil.top.Solid()
		if w.soil.sea != 0 && !w.look.Sea.Molten { // from afar, only the islands show
			low = w.soil.sea.Solid()
			high = low.Mix(high, gfx.Ramp(c.height, -6, -2))
		}
		top := c.shade(high.Shade(0.85+0.3*exact.Clamp(c.slope, -1, 0.6))).Mix(c.shade(w.soil.rock.Solid()), w.near)
		foot := c.shade(low.Shade(0.8)).Mix(deep, w.near)
		w.join(&relief, band{[2]gfx.Point{c.top, base}, [2]gfx.Colour{top, foot}}, i > 0)
		w.join(&blend, band{[2]gfx.Point{base, base.Add(c.down.Scale(14))}, [2]gfx.Colour{foot}}, i > 0 && w.near < 1)
	}
}

// seam returns the depth of the top of a stratum.
func (w *world) seam(c *column, layer int) float64 {
	k := float64(layer)
	level := w.look.Soil.Drape*c.mean + 14*(1-w.look.Soil.Drape) - k*(2.3+0.5*k) + grain(layer, 9) - 2
	return max(c.height-level+w.look.Soil.Jagged*(ridge(c.sample, 9, layer)+0.4*grain(c.sample, layer+strata)), 0)
}

// drawStrata lays down beds that each darken towards the bright lip of the next.
func (w *world) drawStrata(columns []column) {
	var beds, lips [strata]band
	var tones [strata]gfx.Colour
	for layer := range tones {
		tones[layer] = w.soil.rock.Solid().Mix(w.soil.top.Solid(), 0.22*float64(layer%2)).Mix(w.soil.deep.Solid(), float64(layer)/strata).Fade(w.near)
	}
	feather := max(w.Canvas.Pixel(), 0.7) / w.view.Scale
	first := bedStride + wrapped(-columns[0].sample, bedStride)
	for i := first; i < len(columns)-bedStride; i += bedStride {
		c := &columns[i]
		above, sunk := 0.0, *c
		for n := i - bedStride + 1; n < i+bedStride; n++ { // a long edge must not bridge a hollow
			line := exact.Lerp(c.height, columns[i+int(math.Copysign(bedStride, float64(n-i)))].height, math.Abs(float64(n-i))/bedStride)
			above = max(above, line-columns[n].height)
		}
		roof := above
		for layer := range strata {
			below := max(w.seam(c, layer+1), above)
			top, bottom, tone := c.at(0, above), c.at(0, below), sunk.shade(tones[layer])
			drawn := i > first && (below > roof || beds[layer].edge[0] != beds[layer].edge[1]) && top.Y < w.Screen.H+40
			foot := tone.Shade(0.68)
			if layer == strata-1 {
				foot = gfx.Colour{}
			}
			w.join(&beds[layer], band{[2]gfx.Point{top, bottom}, [2]gfx.Colour{tone, foot}}, drawn)
			// The lip fades upwards over the bed above, which smooths the hard edge between them.
			w.join(&lips[layer], band{[2]gfx.Point{c.at(0, above-feather), top}, [2]gfx.Colour{{}, tone}}, drawn && above > roof)
			// The engine's and the lamp's light reach only a little way in.
			reach := gfx.Ramp(below, 20, 0)
			above = below
			sunk.glare = c.glare * reach * 0.6
			if w.look.Dark {
				sunk.lit = exact.Lerp(starlight, c.lit, reach)
			}
		}
	}
}

// drawSkin is the top of the ground, seen at a glancing angle and shaded by its slope.
func (w *world) drawSkin(columns []column) {
	var skin, overhang, fringe band
	for i := range columns {
		c := &columns[i]
		depth := skinMetres * (1 + 0.3*ridge(c.sample, 5, 20) + 0.12*w.look.Soil.Jagged*grain(c.sample, 21))
		tone := c.shade(w.soil.top.Solid().Mix(w.soil.lit.Solid(), gfx.Ramp(c.slope, -0.1, 0.7)*0.7).Mix(w.soil.rock.Solid(), gfx.Ramp(c.slope, 0, -0.7))).Fade(w.near)
		lip := c.at(0, depth)
		w.join(&skin, band{[2]gfx.Point{c.top, lip}, [2]gfx.Colour{tone, tone.Shade(0.8)}}, i > 0)
		w.join(&overhang, band{[2]gfx.Point{lip, c.at(0, depth+2)}, [2]gfx.Colour{w.soil.deep.Alpha(0.5 * w.detail)}}, i > 0 && w.detail > 0)
		w.join(&fringe, band{[2]gfx.Point{lip, c.at(0, depth+1.2*w.Canvas.Pixel()/w.view.Scale)}, [2]gfx.Colour{tone.Shade(0.8)}}, i > 0)
	}
}
