package anomaly

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/flight/laws"
	"outbound/core/flight/orbit"
	"outbound/core/puzzle"
)

// A sky is tried with long steps, which are cheap, and proved with the player's.
const (
	trialDt    = 0.02
	trialSteps = 125 // the trial's length in long steps, once the clock is set
	fineness   = 9
	sampled    = 5 // a first look takes every fifth notch
)

const (
	starMass  = 0.3
	outermost = 0.86
)

// cast gives the sky a body for each noun of the idea, and worlds without nouns for the ends that it leaves unsaid.
func (d *draft) cast() {
	add := func(kind orbit.Kind, radius, mass float64) int {
		d.Bodies = append(d.Bodies, orbit.Body{Kind: kind, Rail: orbit.Rail{Parent: orbit.Origin}, Radius: radius, Mass: mass})
		return len(d.Bodies) - 1
	}
	add(orbit.FarStars[d.random.Intn(len(orbit.FarStars))], 0.09, starMass)
	if d.idea.open == (sentence{puzzle.Sun, puzzle.Hot}) {
		d.Bodies[0].Hazard = 0.33
	}
	if d.has(puzzle.Jupiter) {
		add(orbit.FarGiants[d.random.Intn(len(orbit.FarGiants))], 0.062, 0.6*starMass)
	}
	if d.knot != nil {
		d.Bodies[1].Mass = starMass // every knot has a giant, and its law must matter as much as the star's
	}
	switch d.idea.answer {
	case puzzle.Sun:
		d.Bodies[1].Mass /= 6 // so that becoming a star is a great change
	case puzzle.Hole:
		d.Bodies[0].Mass /= 2 // or the hole would bend paths too sharply to aim
	}
	if d.has(puzzle.Comet) {
		// An end that the board must state rests on a body with a noun, where it lapses unless stated.
		d.Target = add(orbit.Comet, 0.028, 0)
		d.Berth.Parent = d.Target
	}
	if d.has(puzzle.Relay) {
		add(orbit.Relay, 0.03, 0)
	}
	worlds, first := orbit.FarWorlds[:], d.random.Intn(len(orbit.FarWorlds))
	if !d.has(puzzle.You) {
		d.Berth.Parent = add(worlds[first], 0.045, 0)
	}
	if !d.has(puzzle.Win) {
		d.Target = add(worlds[(first+1+d.random.Intn(len(worlds)-1))%len(worlds)], 0.04, 0)
	}
	d.Berth.Radius = 0.1
	d.CaptureSpeed = 3
	d.Bounds = 1.3
	d.ViewRadius = 1
	d.Km = 150e6
	d.Mps = 30_000
}

// trySky lays the bodies out round a trial flight under the right laws, and reports whether the stage is proved.
func (d *draft) trySky() bool {
	if !d.scatter() || !d.layTarget() || !d.wrongLawsMiss(sampled) || !d.isProved() {
		return false
	}
	d.Dt /= fineness
	d.Steps *= fineness
	d.PreviewSteps = int(d.between(0.82, 0.72) * trialSteps * fineness)
	return d.isProved()
}

// scatter puts the bodies anywhere, and aims a trial roughly at the star or the giant.
func (d *draft) scatter() bool {
	for body := 1; body < len(d.Bodies); body++ {
		d.settle(body, exact.Polar(d.random.Range(0.5, outermost), d.random.Range(0, exact.Turn)))
	}
	d.CaptureRadius = 0.1
	d.Dt = trialDt
	d.Steps = 150
	d.Opening = orbit.Aim{}
	power := float64(35+d.random.Intn(95)) / 100
	d.Dials = orbit.OneBurn(orbit.Unused(), orbit.Dial{First: power, Count: 1}, orbit.Unused())

	right := d.model.Apply(d.right)
	d.Berth.Parent = right.Leg.Berth.Parent
	d.Target = right.Leg.Target
	towards := d.BodyAt(0, 0).Pos
	if d.passesGiant() {
		towards = d.BodyAt(1, 0).Pos
	}
	aside := 1.2 // radians
	if d.idea.answer == puzzle.Push {
		aside = 0.6 // only a close pass tells a push from nothing
	}
	heading := towards.Sub(d.BodyAt(d.Berth.Parent, 0).Pos).Angle() + d.random.Range(-aside, aside)
	d.Berth.Phase = heading - exact.Turn/4
	return right.Fault == laws.NoFault
}

// passesGiant decides whether a trial is aimed at the giant, rather than the star.
func (d *draft) passesGiant() bool {
	if d.knot == nil {
		return d.idea.open[subject] == puzzle.Jupiter || d.idea.answer == puzzle.Jupiter
	}
	star, giant := d.right[0].Gravity(), d.right[1].Gravity()
	return giant != 0 && (star == 0 || d.random.Intn(2) == 0)
}

// settle puts a body's rail through a place. Those that the idea can set moving get an orbit's rate.
func (d *draft) settle(body int, place exact.Vec) {
	rail := &d.Bodies[body].Rail
	rail.Radius = place.Len()
	rail.Phase = place.Angle()
	noun, named := laws.NounFor(d.Bodies[body].Kind)
	if named && noun != puzzle.Sun && d.has(puzzle.Moving) {
		rail.Rate = math.Sqrt(starMass/rail.Radius) / rail.Radius
	}
}

// layTarget puts the target where the trial has flown far enough.
func (d *draft) layTarget() bool {
	leg := d.model.Apply(d.right).Leg
	leg.CaptureRadius = 0
	leg.Bodies[d.Target].Radius = 0
	trial := orbit.NewSky(&leg).Launch(orbit.Aim{})
	start := trial.Pos
	path, wanted := 0.0, d.random.Range(1.1, 1.9)
	for path < wanted && trial.Outcome == orbit.Flying && !isLeaving(trial.Motion) {
		trial.Advance()
		path += float64(trial.Vel.Len() * trialDt)
	}
	if trial.Outcome != orbit.Flying || path < 0.95 || trial.Pos.Sub(start).Len() < 0.6 {
		return false
	}
	d.settle(d.Target, trial.Pos)
	leg = d.model.Apply(d.right).Leg
	rail := &leg.Bodies[d.Target].Rail
	rail.Phase -= float64(rail.Rate * trialDt * float64(trial.Step))
	d.Bodies[d.Target].Rail.Phase = rail.Phase
	closing := trial.Vel.Sub(leg.BodyAt(d.Target, float64(trial.Step)).Vel)
	d.CaptureRadius = d.Bodies[d.Target].Radius + d.between(0.06, 0.05)
	d.CaptureSpeed = math.Ceil(115*closing.Len()) / 100
	d.Dt *= float64(trial.Step) / trialSteps
	d.Steps = trialSteps * 5 / 4
	d.spreadDials()
	return d.isSpacious()
}

func isLeaving(probe orbit.Motion) bool {
	return probe.Pos.Len() > outermost && probe.Pos.Dot(probe.Vel) > 0
}

// isSpacious reports whether the bodies stand clear of each other, with room for rings and labels.
func (d *draft) isSpacious() bool {
	const gap = 0.22
	for i := range d.Bodies {
		for j := range i {
			if d.BodyAt(i, 0).Pos.Sub(d.BodyAt(j, 0).Pos).Len() < d.Bodies[i].Lethal()+d.Bodies[j].Lethal()+gap {
				return false
			}
		}
	}
	return true
}

// spreadDials opens the dials round the trial's aim, which is seldom in the middle.
func (d *draft) spreadDials() {
	const directions, directionStep, powers, powerStep = 31, 1.5, 21, 0.01
	d.Dials[orbit.Direction] = orbit.Dial{First: -(directions / 2) * directionStep, Step: directionStep, Count: directions}
	d.Berth.Phase += float64(d.random.Range(-17, 17) * exact.Degree)
	power := &d.Dials[orbit.Power]
	step := powerStep * math.Ceil(4*power.First)
	*power = orbit.Dial{First: power.First - float64(step*float64(6+d.random.Intn(7))), Step: step, Count: powers}
}
