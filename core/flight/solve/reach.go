package solve

import "outbound/core/flight/orbit"

// coarseCells is the most cells in a reach map's first picture.
const coarseCells = 128

// Reach maps one dial against another, with the rest held. It flies a coarse grid first,
// then halves the spacing until every cell is known.
type Reach struct {
	survey        *Survey
	columns, rows int
	coarsest      int   // the first grid's spacing, a power of two
	order         []int // each cell's place in the survey
}

// NewReach prepares the map of any two dials but Wait through an aim.
func NewReach(sky *orbit.Sky, aim orbit.Aim, across, up int) *Reach {
	r := &Reach{columns: sky.Dials[across].Count, rows: sky.Dials[up].Count, coarsest: 1}
	for r.cellsAt(r.coarsest) > coarseCells {
		r.coarsest *= 2
	}
	r.order = make([]int, r.cellsAt(1))
	aims := make([]orbit.Aim, 0, len(r.order))
	for spacing := r.coarsest; spacing > 0; spacing /= 2 {
		for row := 0; row < r.rows; row += spacing {
			for column := 0; column < r.columns; column += spacing {
				if spacing == r.coarsest || (column|row)&spacing != 0 {
					r.order[row*r.columns+column] = len(aims)
					aim[across] = column
					aim[up] = row
					aims = append(aims, aim)
				}
			}
		}
	}
	r.survey = NewSurvey(sky, aims)
	r.survey.lead = r.cellsAt(r.coarsest)
	return r
}

func (r *Reach) cellsAt(spacing int) int {
	return ((r.columns-1)/spacing + 1) * ((r.rows-1)/spacing + 1)
}

// Work makes about the given number of pulls.
func (r *Reach) Work(pulls int) { r.survey.Work(pulls) }

// Done reports whether every cell has its own result.
func (r *Reach) Done() bool { return r.survey.Done() }

// At returns a cell's own result or, until it has one, that of the nearest cell of the
// finest grid that does. It reports false before that, and for a cell off the map.
func (r *Reach) At(column, row int) (Result, bool) {
	if column < 0 || column >= r.columns || row < 0 || row >= r.rows {
		return Result{}, false
	}
	for spacing := 1; spacing <= r.coarsest; spacing *= 2 {
		cell := snap(row, spacing, r.rows)*r.columns + snap(column, spacing, r.columns)
		if result := r.survey.Results[r.order[cell]]; result.Outcome != orbit.Flying {
			return result, true
		}
	}
	return Result{}, false
}

// snap returns the nearest multiple of spacing among a dial's count notches.
func snap(notch, spacing, count int) int { return min(notch+spacing/2, count-1) &^ (spacing - 1) }
