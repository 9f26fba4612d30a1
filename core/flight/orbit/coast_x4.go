//go:build goexperiment.simd && amd64

package orbit

import "simd/archsimd"

const (
	widthX4 = 4
	allX4   = 1<<widthX4 - 1 // a bit for each lane
)

type vectorX4 = archsimd.Float64x4

// coastX4 is coast for one width. What moves a probe is the operations of Flight.Advance, in the
// same order. Only the tests for events fuse a product with a sum, and slack covers their rounding.
//
// The divider is the bottleneck, so all other work must run in its shadow. That is why the loop has only rough tests,
// on the state before the kick: work that waits for a quotient fills the processor's queues, and starves the divider.
func coastX4(l *lanes, bodies []Motion, live int) {
	c := &l.course
	for i := range bodies {
		archsimd.BroadcastFloat64x4(bodies[i].Pos.X).Store(c.marks[i].x.atX4())
		archsimd.BroadcastFloat64x4(bodies[i].Pos.Y).Store(c.marks[i].y.atX4())
	}
	var zero vectorX4
	here, watches := &l.columns, &l.watches[0]
	for lane := 0; lane < live; lane += widthX4 {
		half := c.halfDt.getX4()
		oldVX, oldVY := here.vx.getX4(), here.vy.getX4()
		midX := half.Mul(oldVX).Add(here.x.getX4())
		midY := half.Mul(oldVY).Add(here.y.getX4())

		// Each is the least of some margins. A flight without room is flagged, and one without leeway is reviewed.
		room := c.bounds.getX4().Sub(squareX4(midX, midY))
		leeway := c.topSpeed.getX4().Sub(squareX4(oldVX, oldVY))
		pullX, pullY := zero, zero
		w := watches
		for m := &c.marks[0]; m != nil; m = m.next {
			awayX, awayY, squared := m.measureX4(midX, midY)
			leeway = leeway.Min(squared.Sub(w.keepOut.getX4()))
			squared.Min(w.nearest.getX4()).Store(w.nearest.atX4())
			w = w.next()
			if m.pulls {
				strength := m.mass.getX4().Div(squared.Mul(squared.Sqrt()))
				pullX = pullX.Sub(awayX.Mul(strength))
				pullY = pullY.Sub(awayY.Mul(strength))
			}
		}
		if c.holds {
			_, _, toTarget := c.target.measureX4(midX, midY)
			toTarget.Max(here.farthest.getX4()).Store(here.farthest.atX4())
			room = room.Min(here.outerEdge.getX4().Sub(toTarget))
		}

		dt := c.dt.getX4()
		vx, vy := pullX.Mul(dt).Add(oldVX), pullY.Mul(dt).Add(oldVY)
		vx.Mul(half).Add(midX).Store(here.x.atX4())
		vy.Mul(half).Add(midY).Store(here.y.atX4())
		vx.Store(here.vx.atX4())
		vy.Store(here.vy.atX4())

		if room.Min(leeway).Greater(zero).ToBits() != allX4 {
			midX.Store(here.midX.atX4())
			midY.Store(here.midY.atX4())
			pullX.Mul(half).Add(oldVX).Store(here.midVX.atX4())
			pullY.Mul(half).Add(oldVY).Store(here.midVY.atX4())
			calm, unhurt := c.reviewX4(here, watches, bodies, midX, midY, room)
			l.flags.raise(uint(lane), (calm&unhurt)^allX4, unhurt^allX4)
		}
		here, watches = here.skip(widthX4), watches.skip(widthX4)
	}
	archsimd.ClearAVXUpperBits() // Go's scalar code is SSE, which runs slowly until this is done
}

// reviewX4 makes close tests of a step, from its midpoint. It returns a bit for each flight that
// has room, is outside every edge and does not arrive; and a bit for each that strikes nothing.
func (c *course) reviewX4(here *columns, w *watch, bodies []Motion, x, y, room vectorX4) (calm, unhurt uint8) {
	var zero vectorX4
	unhurt = allX4
	m := &c.marks[0]
	for i := range bodies {
		awayX, awayY, squared := m.measureX4(x, y)
		relativeX := here.midVX.getX4().Sub(archsimd.BroadcastFloat64x4(bodies[i].Vel.X))
		relativeY := here.midVY.getX4().Sub(archsimd.BroadcastFloat64x4(bodies[i].Vel.Y))

		// Within half a step of the midpoint, the squared distance falls by no more than the size of this.
		// At a body's very centre it is NaN, which a comparison notices and Min may not.
		change := awayX.MulAdd(relativeX, awayY.Mul(relativeY)).Mul(c.wideDt.getX4())
		clearance := squared.Sub(m.lethal.getX4())
		unhurt &= clearance.Greater(change).ToBits()
		unhurt &= clearance.Add(change).Greater(zero).ToBits()

		room = room.Min(squared.Sub(w.edge.getX4()))
		if m == c.target {
			excess := squareX4(relativeX, relativeY).Sub(c.captureSpeed.getX4())
			room = room.Min(squared.Sub(here.captureRing.getX4()).Max(excess))
		}
		m, w = m.next, w.next()
	}
	return room.Greater(zero).ToBits(), unhurt
}

// measureX4 returns the way from the body to some probes, and its squared length. Flight.Advance takes the
// opposite way and adds its pull, to the same bits. This way round, the subtraction can load its operand.
func (m *mark) measureX4(x, y vectorX4) (awayX, awayY, squared vectorX4) {
	awayX, awayY = x.Sub(m.x.getX4()), y.Sub(m.y.getX4())
	return awayX, awayY, awayX.Mul(awayX).Add(awayY.Mul(awayY))
}

// squareX4 returns a squared length, for the tests only.
func squareX4(x, y vectorX4) vectorX4 { return x.MulAdd(x, y.Mul(y)) }

// The at methods return the place of the first vector, and the get methods load it.

func (w *wide) atX4() *[widthX4]float64 { return (*[widthX4]float64)(w[:]) }

func (w *wide) getX4() vectorX4 { return archsimd.LoadFloat64x4(w.atX4()) }

func (c *column) atX4() *[widthX4]float64 { return (*[widthX4]float64)(c[:]) }

func (c *column) getX4() vectorX4 { return archsimd.LoadFloat64x4(c.atX4()) }
