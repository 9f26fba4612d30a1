package art

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/view/gfx"
)

const tarnish gfx.RGB = 0xb09a94

// wreck is a larger cousin of the probe, broken in two, with a beacon that still blinks.
func (g *Gallery) wreck(b Globe) {
	unit, heading := 1.9*max(b.Radius, 7), b.Turned*3-1.5
	stern := g.stencil(b.Centre.Sub(exact.Polar(0.5*unit, heading)), unit, heading)
	stern.tornWing(-1, 11)
	stern.tornWing(1, 6)
	stern.brokenDrum(0.2, 1)
	stern.hull()
	g.Spark(stern.at(0.1, 0.16), 0.6*unit, Void.Solid())

	bow := g.stencil(stern.at(1.02, 0.2), unit, heading+0.55)
	bow.brokenDrum(0.3, -1)
	bow.dish()
	g.Spark(bow.at(0.4, -0.22), 0.4*unit, Void.Solid())
	g.Spark(bow.at(0.65, 0), 3+0.3*unit, gfx.RGB(0xff4860).Light(0.6+bell(math.Sin(b.Turned*60), 0.3)))
	if stern.detailed() {
		stern.debris(b.Turned)
	}
}

// brokenDrum is a plated hull that runs one way from a place, and ends in bare ribs.
func (s *stencil) brokenDrum(from, way float64) {
	const radius, plated = 0.2, 0.26
	end := from + way*plated
	for n := range 6 {
		side, torn := radius*(0.38*float64(n)-0.95), lattice(int32(n), int32(way), 3)
		reach := end + way*(0.06+0.16*torn)
		s.line(0.012, girder.Solid().Shade(0.4+0.5*torn), end, side, reach, side, reach+way*0.04, side+0.1*(torn-0.5))
	}
	s.line(0.016, hullGrey.Solid(), end+way*0.06, -radius, end+way*0.06, radius)
	s.lathe(tarnish.Solid(), min(from, end), radius, max(from, end), radius)
	for n := range 3 {
		seam := from + way*plated*float64(n)/3
		s.line(0.006, Void.Alpha(0.6), seam, -radius, seam, radius)
	}
	s.Spark(s.at(end, 0.05), 0.35*s.unit, Void.Solid())
}

// tornWing is rows of cells on a spar, with more missing towards the tip.
func (s *stencil) tornWing(side float64, rows int) {
	const root, pitch = 0.34, 0.066
	s.line(0.016, hullGrey.Solid(), -0.1, side*0.2, -0.1, side*(root+pitch*float64(rows)), -0.02, side*(root+pitch*float64(rows+1)))
	for cell := range 4 * rows {
		row, wear := float64(cell/4), lattice(int32(cell), int32(side), 2)
		x, y := -0.25+0.075*float64(cell%4), root+pitch*row
		if wear > 0.7*row/float64(rows) {
			s.box(blend(0x182c60, 0x587cc0, wear*wear), x, side*y, x+0.069, side*(y+0.06))
		}
	}
}

// debris is shards that tumble away from the break.
func (s *stencil) debris(turned float64) {
	random := exact.Rand(3)
	for range 40 {
		away := exact.Polar(random.Range(0.1, 0.9)*random.Range(0.3, 1), random.Range(0.9, 2.2))
		spin := random.Range(0, exact.Turn) + turned*random.Range(-60, 60)
		shard := s.stencil(s.at(0.7+away.X, away.Y*random.Range(-1, 1)), s.unit*random.Range(0.004, 0.02), spin)
		shard.shape(tarnish.Solid().Shade(0.7+0.4*math.Sin(spin)), -1, -0.5, 1.2, 0, -0.4, 0.7)
	}
}
