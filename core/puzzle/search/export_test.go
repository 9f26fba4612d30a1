package search

import "math"

// SkipGlance makes a new job start with the hauler, and with the tinkerer if asked. The stepper gets no turn.
func (j *Job) SkipGlance(tinkering bool) *Job {
	j.Work(0)
	if j.status == Searching {
		j.begin(exploring)
		j.shares.spent[byStepper] = math.MaxInt / 4
		if !tinkering {
			j.shares.spent[byTinkerer] = math.MaxInt / 4
		}
	}
	return j
}
