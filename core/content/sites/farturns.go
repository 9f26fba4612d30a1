package sites

import (
	"slices"

	"outbound/core/base/exact"
	"outbound/core/landing/descent"
)

// task is what a thrifty world asks of a pilot. With no hazard named, any of the climate's may be drawn.
type task struct {
	hazard *farHazard
	skill  skill
}

// tasks come in rounds, each harder than the last. The first is open ground in still air.
var tasks = [...]task{
	{hazard: &boulders}, {hazard: &island}, {hazard: &summit},
	{hazard: &cliff, skill: galeSkill}, {hazard: &geyserField}, {hazard: &windyGorge},
	{skill: plumeSkill}, {skill: caveSkill}, {hazard: &pillars},
	{hazard: &stormyIsland}, {hazard: &sinkhole}, {hazard: &summit, skill: galeSkill},
}

const tasksInRound = 3

// FarInTurn returns the nth world on a run's map, from 0. The run's seed orders each round
// of tasks, and after the last round all but the first come again.
func FarInTurn(run uint32, nth int, level float64) Body {
	turn := nth
	if turn >= len(tasks) {
		turn = tasksInRound + (nth-tasksInRound)%(len(tasks)-tasksInRound)
	}
	first := turn - turn%tasksInRound
	shift := int(uint32(exact.Hash(run).Int(first)>>32) % tasksInRound)
	turn = first + (turn+shift)%tasksInRound
	return search(uint32(exact.Hash(run).Int(nth)), level, provedThrifty, func(random *exact.Rand) Body {
		number := random.Intn(firstThrifty/grades/len(tasks))*len(tasks) + turn
		return firstThrifty + Body(number)*grades
	})
}

// Thrifty reports whether the body is a world of FarInTurn, where the tank is filled to suit the entry.
func (b Body) Thrifty() bool { return firstThrifty <= b && b < firstDemanding }

// Eased returns the entry with which a descent to the body begins. An expedition pays for every crash,
// so a thrifty world's fall is slow enough to leave time for aiming.
func (b Body) Eased(entry descent.Entry) descent.Entry {
	const steepest = 1.1 // circular speeds
	if b.Thrifty() {
		entry.Inward = min(entry.Inward, steepest)
	}
	return entry
}

func (b Body) task() task {
	switch {
	case b.Thrifty():
		return tasks[int(b-firstThrifty)/grades%len(tasks)]
	case b.Demanding():
		return task{skill: skill(b/grades) % skills}
	}
	return task{}
}

// suits reports whether a task can be set in a climate. A sea would flood a cave.
func (t task) suits(c *climate) bool {
	if t.hazard != nil {
		return slices.Contains(c.hazards, t.hazard)
	}
	return t.skill != caveSkill || c.sea.Colour == 0
}
