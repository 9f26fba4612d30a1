package deep

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// The chart of a stop, in design units. Each stop behind is smaller and nearer than the next by
// the same shares, so that a route of any length fits between the galaxy and the probe.
const (
	probeX     = 250
	mapWidth   = 883 // from there to the icons of the last column
	firstLaneY = 152
	lanePitch  = 86
	bodyRadius = 30
	shrink     = 0.6
	crowd      = 0.38
)

// waypoint is where a run has been: the rim, or a destination.
type waypoint struct {
	expedition.Visit
	name     text.Phrase
	distance int // from the rim
	found    expedition.Finding
}

func waypoints(run *expedition.Run) []waypoint {
	findings := run.Findings()
	all := []waypoint{{name: text.Departure, found: findings[0]}}
	all[0].Lane = deepspace.FirstLane
	for n, visit := range run.Route() {
		all = append(all, waypoint{visit, run.NameOf(visit.Destination), all[n].distance + visit.Gained, findings[n+1]})
	}
	return all
}

// aside returns how far a lane is from the middle of the map, in lanes.
func aside(lane int) float64 { return float64(lane) - (deepspace.Lanes-1)/2.0 }

// mapPlace returns where a lane is, some stops ahead of the probe.
func mapPlace(screen gfx.Rect, run *expedition.Run, stops float64, lane int) gfx.Point {
	return area(screen, probeX+stops*mapWidth/float64(1+run.Sight()), firstLaneY+lanePitch*float64(lane), 0, 0).Centre()
}

// chart draws a route once.
type chart struct {
	scene.View
	run    *expedition.Run
	route  []waypoint
	level  float64 // the waypoint that the camera is on, or between two
	spread float64 // from 0, the view from the probe, to 1, the whole route from side to side
}

// ahead returns where a destination that is not reached yet is on the canvas.
func (c *chart) ahead(d deepspace.Destination) gfx.Point {
	return mapPlace(c.Screen, c.run, float64(d.Stop+1)-c.level, d.Lane)
}

// size is 1 for the nth waypoint until the probe is past it, and then shrinks.
func (c *chart) size(n int) float64 { return math.Pow(shrink, max(c.level-float64(n), 0)) }

// place returns where the nth waypoint is on the canvas.
func (c *chart) place(n int) gfx.Point {
	w, last := &c.route[n], len(c.route)-1
	near := mapPlace(c.Screen, c.run, (math.Pow(crowd, c.level-float64(n))-1)*crowd/(1-crowd), w.Lane)
	near.Y -= lanePitch * aside(w.Lane) * (1 - c.size(n))
	// Going half by stops and half by light years leaves a short hop room for its name.
	share := (float64(n)/float64(max(last, 1)) + float64(w.distance)/float64(max(c.route[last].distance, 1))) / 2
	return near.Lerp(c.overview(share*min(930, 220*float64(last)), w.Lane), c.spread)
}

// overview returns a place in the view of the whole route.
func (c *chart) overview(along float64, lane int) gfx.Point {
	return area(c.Screen, 190+along, 230+50*aside(lane), 0, 0).Centre()
}

func (c *chart) radius(n int) float64 {
	return exact.Lerp(bodyRadius*c.size(n), exact.Clamp(260/float64(len(c.route)), 6, 24), c.spread)
}

// draw draws the sky, the ways taken, and the waypoints.
func (c *chart) draw() {
	drawStars(c.View, c.level)
	galaxy := exact.Lerp(56+170*math.Pow(0.6, c.level), 130, c.spread)
	c.Gallery.Galaxy(c.place(0).Add(gfx.Pt(-0.66*galaxy, 0.16*galaxy)), galaxy, 0.85)
	for lane := range deepspace.Lanes {
		c.Canvas.Line(c.overview(60, lane), c.overview(1066, lane), 1, ui.Dim.Alpha(0.14*c.spread))
	}
	for n := 1; n < len(c.route); n++ {
		c.drawWay(n)
	}
	c.Gallery.Spark(c.place(0), 14, ui.Ink.Light(0.8))
	for n := 1; n < len(c.route); n++ {
		at, radius := c.place(n), c.radius(n)
		c.Canvas.Avoid(at, radius)
		drawPicture(c.View, c.route[n].Destination, c.route[n].Leg, at, radius)
	}
}

// drawWay lights the way to the nth waypoint, in gold if it took one try. A thread strays from it for each miss.
func (c *chart) drawWay(n int) {
	const mostThreads = 8
	w := &c.route[n]
	from, to := c.place(n-1), c.place(n)
	random := exact.Rand(n)
	for range min(w.Misses, mostThreads) {
		stray := gfx.Pt(0, random.Range(-0.7, 0.7)*min(to.X-from.X, 100))
		for share := 0.0; share <= 1; share += 0.125 {
			c.Canvas.To(along(from, to, share).Add(stray.Scale(share*share)), 1, ui.Dim.Alpha(0.8*(1-share*share)))
		}
		c.Canvas.Stroke()
	}
	colour := ui.Accent
	if w.Misses == 0 {
		colour = ui.Prize
	}
	drawLitWay(c.Canvas, from, to, colour)
}

// drawWake streams sparks along the whole route and round the probe, for the highest ranks.
func (c *chart) drawWake(probe gfx.Point) {
	const sparks = 6 // on each way
	if c.run.Rank < progress.Pathfinder {
		return
	}
	colour := wakeColours[c.run.Rank-progress.Pathfinder]
	c.Gallery.Spark(probe, 46, colour.Light(0.5))
	for n := range sparks * (len(c.route) - 1) {
		_, share := math.Modf((float64(n) + c.Clock) / sparks)
		c.Gallery.Spark(along(c.place(n/sparks), c.place(n/sparks+1), share), 0.5*c.radius(n/sparks+1), colour.Light(0.9))
	}
}

// label names the waypoints that are large enough, wherever there is room.
func (c *chart) label() {
	for n := len(c.route) - 1; n > 0; n-- {
		c.Canvas.Opacity = max(gfx.Ramp(c.radius(n), 11, 16), c.spread)
		if n == len(c.route)-1 { // a stop's banner names it
			c.Canvas.Opacity = c.spread
		}
		if c.Canvas.Opacity > 0 {
			c.Canvas.Float(c.Printer.Say(c.route[n].name), c.place(n), c.radius(n)+4, c.Screen, ui.Caption().In(ui.Ink.Solid()))
		}
	}
	c.Canvas.Opacity = 1
}
