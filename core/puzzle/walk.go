package puzzle

// WalkTowards returns a shortest walk to a cell of the board, or as near to it as YOU can get without
// touching anything. The walk may end in a win. There is none if more than YOU would move or change meanwhile.
func (p *Position) WalkTowards(x, y int) []Move {
	probe, r := p.Probe(), new(Router)
	probe.Survey(&r.Terrain, 0)
	if !r.Calm {
		return nil
	}
	wanted := cellAt(x, y)
	if r.onlyWins(wanted) {
		r.free.add(wanted)
		r.reach.flood(r.free[:p.height])
	}
	// Of cells that are as near to the wanted one, the nearest to YOU is best.
	cost := func(c cell) int { return c.stepsTo(wanted)*2*MaxSide + c.stepsTo(r.start) }
	best := r.start
	for c := range cell(cellCount) {
		if probe.within(&r.reach, c) && cost(c) < cost(best) {
			best = c
		}
	}
	return probe.spellWalk(r, r.reach, r.start, best, nil)
}

func (t *Terrain) onlyWins(c cell) bool {
	return t.cells[goal].has(c) && !t.cells[movable].has(c) && !t.cells[hazard].has(c) && !t.cells[barrier].has(c)
}
