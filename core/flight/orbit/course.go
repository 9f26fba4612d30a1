package orbit

import "math"

// course is what the kernel knows of a leg. Distances and speeds are squared.
// Each number fills a vector, so that the kernel's loop has nothing to broadcast.
type course struct {
	_ [0]func() // spares the exe an equality function

	dt, halfDt, bounds wide
	topSpeed           wide // a faster flight needs a review
	wideDt             wide // with slack
	captureSpeed       wide
	marks              [MaxBodies]mark // by body

	sky    *Sky
	target *mark
	holds  bool
}

// mark is a body as the kernel sees it. The loop follows pointers because the compiler has no indexed load of a vector.
type mark struct {
	_ [0]func()

	x, y    wide // in this step
	mass    wide
	lethal  wide
	keepOut float64 // a nearer flight needs a review
	next    *mark
	pulls   bool
	_       [47]byte // fills the cache line
}

// plot fills in the course.
//
// The kernel leaves out the pull of a weightless body. That is ±0, and adding it changes no sum but −0, which
// a sum that starts at +0 never is. At the body's very centre it is NaN, but there the flight strikes it either way.
// A body that is not solid is struck only through that NaN, so its pull stays in.
func (c *course) plot(sky *Sky, topSpeed float64) {
	c.sky = sky
	fill(c.dt[:], sky.Dt)
	fill(c.halfDt[:], sky.halfDt)
	fill(c.bounds[:], sky.Bounds*sky.Bounds/slack)
	fill(c.topSpeed[:], topSpeed*topSpeed)
	fill(c.wideDt[:], sky.Dt*slack)
	fill(c.captureSpeed[:], sky.CaptureSpeed*sky.CaptureSpeed*slack)
	c.target = &c.marks[sky.Target]
	c.holds = sky.Holds()

	stretch := longestStretch(sky, topSpeed)
	var next *mark
	for body := len(sky.fields) - 1; body >= 0; body-- {
		field := sky.fields[body]
		lethal, keepOut := sky.Bodies[body].Lethal(), field.danger+stretch
		if !sky.solid(body) {
			lethal, keepOut = 0, 1e-50
		}
		m := &c.marks[body]
		fill(m.mass[:], field.mass)
		m.keepOut = keepOut * keepOut * slack
		fill(m.lethal[:], lethal*lethal*slack)
		m.pulls = field.mass != 0 || !sky.solid(body)
		m.next = next
		next = m
	}
}

// guessTopSpeed returns a speed that few of a leg's flights exceed. A bad guess only costs more reviews.
func guessTopSpeed(sky *Sky) float64 {
	deepest := 0.0
	for _, field := range sky.fields {
		deepest = max(deepest, math.Abs(field.mass)/field.danger)
	}
	launch := sky.topSpeed(sky.Berth) + sky.TopCost()
	return math.Sqrt(float64(launch*launch) + float64(2*deepest))
}

// longestStretch returns the most that a probe flies in half a step, if it begins the step under a speed
// and its midpoint is at least that stretch outside every body's danger. Such a step strikes nothing.
func longestStretch(sky *Sky, speed float64) float64 {
	coasting := float64(speed * sky.halfDt)
	pull := 0.0
	for _, field := range sky.fields {
		distance := field.danger + coasting
		pull += math.Abs(field.mass) / (distance * distance)
	}
	return coasting + float64(pull*sky.halfDt*sky.halfDt)
}
