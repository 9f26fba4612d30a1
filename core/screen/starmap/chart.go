// Package starmap is the whole voyage on one chart, from Earth to the rim of the galaxy.
// Earth is at the origin, and each chapter lies a fixed number of times further out than the
// one before, so one step of the zoom's logarithm is one chapter.
package starmap

import (
	"math"
	"slices"

	"outbound/core/base/exact"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
)

const (
	// growth is how many times further out a chapter ends than it begins.
	growth = 6
	// reach is how far from Earth a chapter ends on the screen that shows it, in design units.
	reach = 1085
)

// stop is a stage's place on the chart.
type stop struct {
	*campaign.Stage
	at     exact.Vec
	n      int // the index on the path of the stage, or of the one that it branches from
	from   int // the stop before it, or −1 for Earth
	record progress.Record
	open   bool
}

// Chart is the stops, and how a player stands with each.
type Chart struct {
	route    campaign.Route
	stops    []stop
	reached  int
	chapters int
}

// NewChart lays the route out.
func NewChart(route campaign.Route) *Chart {
	c := &Chart{route: route, chapters: route[len(route)-1].Chapter.Number}
	places := pathPlaces(route)
	previous := -1
	for n := range route {
		c.stops = append(c.stops, stop{Stage: &route[n], at: places[n], n: n, from: previous})
		previous = len(c.stops) - 1
		for i := range route[n].Branches {
			c.addBranch(previous, i)
		}
	}
	return c
}

// stride is how much of the way across its chapter a stage takes, against a leg's 1.
func stride(stage *campaign.Stage) float64 {
	if stage.Board != nil {
		return 0.45
	}
	if stage.Simulation != nil {
		return 0.7
	}
	return 1
}

// pathPlaces spaces each chapter's stages evenly outwards, along a course that swings from side to side.
func pathPlaces(route campaign.Route) []exact.Vec {
	lengths := map[int]float64{}
	for n := range route {
		lengths[route[n].Chapter.Number] += stride(&route[n])
	}
	var places []exact.Vec
	gone := 0.0
	for n := range route {
		if route.OpensChapter(n) {
			gone = 0
		}
		gone += stride(&route[n])
		chapter := route[n].Chapter.Number
		share := gone / lengths[chapter]
		across := math.Sin(share*exact.Turn*1.15 + float64(chapter)*0.5)
		places = append(places, onScreenOf(chapter, gfx.Pt(exact.Lerp(reach/growth*0.6, reach, share), (30+65*share)*across+15)))
	}
	return places
}

// onScreenOf converts design units on a chapter's screen, with Y up, to the chart's own.
func onScreenOf(chapter int, offset gfx.Point) exact.Vec {
	return offset.Scale(math.Exp(-zoomOf(float64(chapter))))
}

// zoomOf returns the camera's zoom at a chapter, or between two.
func zoomOf(chapter float64) float64 { return math.Log(reach) - chapter*math.Log(growth) }

// addBranch puts a side route above its leg, and optional boards and simulations in a row under the path.
func (c *Chart) addBranch(anchor, i int) {
	from := c.stops[anchor]
	branch := stop{Stage: &from.Branches[i], n: from.n, from: anchor}
	chapter := branch.Chapter.Number
	branch.at = from.at.Add(onScreenOf(chapter, gfx.Pt(55+100*float64(i), 105)))
	if branch.Aboard() {
		const firstBoard, firstSimulation, pitch, row = reach - 530, reach - 220, 54, -158
		first := float64(firstSimulation)
		if branch.Board != nil {
			first = firstBoard
		}
		branch.at = onScreenOf(chapter, gfx.Pt(first+pitch*float64(i), row))
		branch.from = len(c.stops) // its own place, as no way leads to what is aboard
	}
	c.stops = append(c.stops, branch)
}

// Read notes how a player stands with every stop.
func (c *Chart) Read(p *progress.Progress) {
	c.reached = c.route.Reached(p)
	for i := range c.stops {
		s := &c.stops[i]
		s.record = p.Of(s.ID)
		s.open = campaign.Open(p, c.reached, s.n, s.Stage)
	}
}

// index returns where the stage with an ID is among the stops, or −1.
func (c *Chart) index(id string) int {
	return slices.IndexFunc(c.stops, func(s stop) bool { return s.ID == id })
}

// placeOf returns the map with a stage chosen, or with the furthest if there is no such stage.
func (c *Chart) placeOf(id string) scene.Place {
	return scene.Place{Screen: scene.Map, At: c.index(id) + 1}
}

// Chapters returns how many chapters the chart spans.
func (c *Chart) Chapters() int { return c.chapters }

// start returns where the way to a stop begins.
func (c *Chart) start(s *stop) exact.Vec {
	if s.from < 0 {
		return exact.Vec{}
	}
	return c.stops[s.from].at
}

// way returns a point on the way to a stop. It leaves and arrives heading outwards, so the ways join smoothly.
func (c *Chart) way(s *stop, along float64) exact.Vec {
	from := c.start(s)
	eased := along * along * (3 - 2*along)
	return exact.Vec{X: exact.Lerp(from.X, s.at.X, along), Y: exact.Lerp(from.Y, s.at.Y, 0.25*along+0.75*eased)}
}

// Course returns the point of the path that is a distance outwards from Earth. Past the last stop it goes straight on.
func (c *Chart) Course(distance float64) exact.Vec {
	var last exact.Vec
	for i := range c.stops {
		s := &c.stops[i]
		if s.Optional {
			continue
		}
		if distance <= s.at.X {
			return c.way(s, (distance-last.X)/(s.at.X-last.X))
		}
		last = s.at
	}
	return exact.Vec{X: distance, Y: last.Y}
}
