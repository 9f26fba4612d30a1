//go:build goexperiment.simd && amd64

package orbit

import (
	"math"
	"simd/archsimd"
)

// Vectorised reports whether swarms use the AVX2 kernel on this processor.
func Vectorised() bool { return archsimd.X86.AVX2() }

// coast moves each pack by one step, with the operations of Flight.Advance in the same
// order. A pack in which a flight might end is left as it was, and has its bit set in
// the result.
func coast(sky *Sky, step int, packs []pack) (eventful uint64) {
	bodies := sky.midstep(step)
	fields, target := sky.fields[:len(bodies)], &bodies[sky.Target]
	limits := [...]float64{
		sky.Dt / 2, math.MaxFloat64, sky.Bounds * sky.Bounds,
		sky.CaptureRadius * sky.CaptureRadius, sky.CaptureSpeed * sky.CaptureSpeed * slack,
	}
	dt, half, far := all(sky.Dt), all(limits[0]), all(limits[1])
	bounds, ring, slow := all(limits[2]), all(limits[3]), all(limits[4])
	halfStepSquared, targetX, targetY := all(sky.halfStepSquared), all(target.Pos.X), all(target.Pos.Y)
	var zero archsimd.Float64x4
	for n := range packs {
		p := &packs[n]
		vx, vy := load(&p.vx), load(&p.vy)
		x, y := load(&p.x).Add(vx.Mul(half)), load(&p.y).Add(vy.Mul(half))
		pullX, pullY, clearance := zero, zero, far
		for i := range bodies {
			toX, toY := all(bodies[i].Pos.X).Sub(x), all(bodies[i].Pos.Y).Sub(y)
			squared := norm(toX, toY)
			distance := squared.Sqrt()
			strength := all(fields[i].mass).Div(squared.Mul(distance))
			pullX, pullY = pullX.Add(toX.Mul(strength)), pullY.Add(toY.Mul(strength))
			clearance = clearance.Min(distance.Sub(all(fields[i].danger)))
		}
		midVX, midVY := vx.Add(pullX.Mul(half)), vy.Add(pullY.Mul(half))
		toTarget := norm(x.Sub(targetX), y.Sub(targetY))
		grazing := clearance.LessEqual(zero).Or(clearance.Mul(clearance).LessEqual(norm(midVX, midVY).Mul(halfStepSquared)))
		arriving := toTarget.LessEqual(ring).And(norm(midVX.Sub(all(target.Vel.X)), midVY.Sub(all(target.Vel.Y))).LessEqual(slow))
		if grazing.Or(arriving).Or(norm(x, y).Greater(bounds)).ToBits() != 0 {
			eventful |= 1 << n
			continue
		}
		vx, vy = vx.Add(pullX.Mul(dt)), vy.Add(pullY.Mul(dt))
		vx.Store(&p.vx)
		vy.Store(&p.vy)
		x.Add(vx.Mul(half)).Store(&p.x)
		y.Add(vy.Mul(half)).Store(&p.y)
		load(&p.nearest).Min(toTarget).Store(&p.nearest)
	}
	// Go's scalar code is SSE, which Intel processors run slowly until this is done.
	archsimd.ClearAVXUpperBits()
	return eventful
}

func all(v float64) archsimd.Float64x4 { return archsimd.BroadcastFloat64x4(v) }

func load(v *[lanes]float64) archsimd.Float64x4 { return archsimd.LoadFloat64x4(v) }

// norm returns the squared lengths of four vectors.
func norm(x, y archsimd.Float64x4) archsimd.Float64x4 { return x.Mul(x).Add(y.Mul(y)) }
