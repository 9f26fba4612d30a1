package sites

import (
	"outbound/core/base/exact"
	"outbound/core/content/text"
)

// skill is what a demanding world asks of a pilot, of those that the voyage teaches.
type skill int

const (
	plainSkill skill = iota // none: the hazard is one of its climate's
	galeSkill
	plumeSkill
	caveSkill
	skills
)

// Demanding reports whether the body is a world of FarDemanding.
func (b Body) Demanding() bool { return firstDemanding <= b && b < firstFar }

// addGale sets a gale over whatever hazard the world has. As on Mars, the air is still near the ground.
func (w *World) addGale(random *exact.Rand, hazard *farHazard) {
	strength := exact.Lerp(0.24, 0.4, w.severity)
	gale := text.Phrase{Ko: "상공에는 강풍이 왼쪽으로 분다.", En: "Above it, a gale blows to the left."}
	if random.Intn(2) == 0 {
		strength = -strength
		gale = text.Phrase{Ko: "상공에는 강풍이 오른쪽으로 분다.", En: "Above it, a gale blows to the right."}
	}
	w.hazard = func(t *terrain) {
		hazard.build(t)
		t.wind(float64(0.94*w.radius), strength)
		t.wind(max(t.heightAt(0), 0)+55, -strength)
	}
	w.drag = 0.004
	w.airHeight = float64(0.94 * w.radius)
	w.Briefing = joined(hazard.briefing, gale)
}

// makeFountain makes the destination erupt, as on Europa.
func (w *World) makeFountain(random *exact.Rand) {
	w.hazard = (*terrain).borehole
	w.steep = true
	w.Destination = farDestination(random, []Landmark{Derrick}, w.Destination.width)
	w.Briefing = text.Phrase{
		Ko: "목적지가 10초마다 분출한다. 분출을 타고 감속하거나, 그친 틈에 내린다.",
		En: "The pad erupts every 10 seconds. Brake on the plume, or land between eruptions.",
	}
}

// makeCave puts the destination in a cave, as on the rogue planet.
func (w *World) makeCave(random *exact.Rand) {
	const leastRadius = 240 // or the tunnel would run into the next pad
	shaft := exact.Lerp(18, 13, w.severity)
	w.hazard = func(t *terrain) { t.tunnel(shaft) }
	w.steep = true
	w.radius = max(w.radius, leastRadius)
	w.Destination = farDestination(random, []Landmark{WarmVent}, shaft+shaft)
	w.Briefing = rogue.Briefing
}

// demand changes a far world so that it asks for a skill.
func (w *World) demand(s skill, random *exact.Rand, hazard *farHazard) {
	switch s {
	case plainSkill:
		return
	case galeSkill:
		w.addGale(random, hazard)
	case plumeSkill:
		w.makeFountain(random)
	case caveSkill:
		w.makeCave(random)
	}
	w.reserve = 0.2
}
