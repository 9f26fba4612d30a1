package orbit

import (
	"math"

	"outbound/core/base/exact"
)

//go:generate go run outbound/ci/widen

// width is how many flights the kernel moves at once. Tests narrow it.
var width = nativeWidth()

// Lanes returns how many flights move at once: 8 with AVX-512, 4 with AVX2, and 1 on the scalar path.
func Lanes() int { return width }

// widest is the most flights that one vector instruction moves.
const widest = 8

// column holds one number of every flight. Its spare end keeps the columns from sharing cache sets.
type column [SwarmSize + widest]float64

// wide holds one vector of any width, and fills a cache line.
type wide [widest]float64

func fill(numbers []float64, v float64) {
	for i := range numbers {
		numbers[i] = v
	}
}

// lanes is the kernel's copy of a swarm. Distances are squared.
// Every vector lies within a cache line, as values as large as this and its watches start a page.
type lanes struct {
	_ [0]func() // spares the exe an equality function, here and in the parts

	columns
	_       column // see columns.skip
	course  course
	watches []watch // by body, with spareWatches more
	flags   flags
}

type columns struct {
	_ [0]func()

	x, y, vx, vy column
	captureRing  column // negative while the flight cannot arrive in it
	farthest     column // from the target since the flight was put in its lane, on a leg with a band
	outerEdge    column // see Flight.calmRange

	midX, midY, midVX, midVY column // half-way through the latest step, in flagged lanes
}

// watch is how the flights stand to one body.
type watch struct {
	_ [0]func()

	nearest column // since the flight was put in its lane
	edge    column // a flight that is no further than this is flagged
	keepOut column // a nearer flight is reviewed: the widest of the edge, the capture ring and the mark's
}

// spareWatches keeps the kernel's pointer within the watches when it steps past the last body's.
const spareWatches = 2

// prepare readies the lanes for a leg, on which few flights are expected to exceed a speed.
func (l *lanes) prepare(sky *Sky, topSpeed float64) {
	l.course.plot(sky, topSpeed)
	if len(l.watches) < len(sky.Bodies)+spareWatches {
		l.watches = make([]watch, len(sky.Bodies)+spareWatches)
	}
	for body := range sky.Bodies {
		fill(l.watches[body].edge[:], 0)
		fill(l.watches[body].keepOut[:], l.course.marks[body].keepOut)
	}
}

// put copies a flight into a lane.
func (l *lanes) put(n int, f *Flight) {
	sky := l.course.sky
	l.x[n], l.y[n] = f.Pos.X, f.Pos.Y
	l.vx[n], l.vy[n] = f.Vel.X, f.Vel.Y
	for _, body := range sky.watched {
		w := &l.watches[body]
		w.nearest[n] = math.Inf(1)
		w.edge[n] = 0
		w.keepOut[n] = l.course.marks[body].keepOut
	}
	for i, survey := range sky.Surveys {
		if f.passed[i] == never {
			l.watches[survey.Body].flagWithin(n, survey.Radius*survey.Radius)
		}
	}
	l.captureRing[n] = -1
	if f.owed == 0 {
		l.captureRing[n] = sky.ringSquared
		l.watches[sky.Target].reviewWithin(n, sky.ringSquared)
	}
	if l.course.holds {
		inner, outer := f.calmRange()
		l.watches[sky.Target].flagWithin(n, inner)
		l.outerEdge[n] = outer
		l.farthest[n] = 0
	}
}

// flagWithin has the kernel flag a lane whenever it is no further than a distance from the body.
func (w *watch) flagWithin(n int, distance float64) {
	if distance > w.edge[n] {
		w.edge[n] = distance
	}
	w.reviewWithin(n, distance)
}

func (w *watch) reviewWithin(n int, distance float64) {
	if distance > w.keepOut[n] {
		w.keepOut[n] = distance
	}
}

// summon has the kernel flag a lane's next step.
func (l *lanes) summon(n int) { l.watches[l.course.sky.Target].flagWithin(n, math.Inf(1)) }

// take brings a flight up to date from its lane. A flagged lane's extremes already count the step that
// is yet to be observed, which does no harm: Flight.observe is about to count the same distances.
func (l *lanes) take(n int, f *Flight) {
	sky := l.course.sky
	f.Pos = exact.Vec{X: l.x[n], Y: l.y[n]}
	f.Vel = exact.Vec{X: l.vx[n], Y: l.vy[n]}
	f.gaps.nearest = min(f.gaps.nearest, l.watches[sky.Target].nearest[n])
	if l.course.holds {
		f.gaps.farthest = max(f.gaps.farthest, l.farthest[n])
	}
	for i, survey := range sky.Surveys {
		f.gaps.rings[i] = min(f.gaps.rings[i], l.watches[survey.Body].nearest[n])
	}
}

// midstep returns a flagged lane's motion half-way through its latest step.
func (l *lanes) midstep(n int) Motion {
	return Motion{exact.Vec{X: l.midX[n], Y: l.midY[n]}, exact.Vec{X: l.midVX[n], Y: l.midVY[n]}}
}

// move copies one lane to another.
func (l *lanes) move(to, from int) {
	l.x[to], l.y[to] = l.x[from], l.y[from]
	l.vx[to], l.vy[to] = l.vx[from], l.vy[from]
	l.captureRing[to] = l.captureRing[from]
	if l.course.holds {
		l.farthest[to], l.outerEdge[to] = l.farthest[from], l.outerEdge[from]
	}
	for _, body := range l.course.sky.watched {
		w := &l.watches[body]
		w.nearest[to], w.edge[to], w.keepOut[to] = w.nearest[from], w.edge[from], w.keepOut[from]
	}
}
