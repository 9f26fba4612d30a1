package wreck

import "strings"

// sketch is a drawing in parts that can be changed one at a time.
type sketch struct {
	ground [cabinCells]byte
	places [12]struct{ x, y, down int } // of the drone, and then of each piece
}

// count returns the number of pieces.
func (t *trick) count() int { return len(strings.Fields(t.pieces)) }

func (q *quarry) fresh() (s sketch) {
	for n := range s.ground {
		s.ground[n] = "........#"[q.random.Intn(9)]
	}
	for range 3 { // bites out of the corners give the hull its shape
		wide, high, corner := 1+q.random.Intn(3), 1+q.random.Intn(2), q.random.Intn(4)
		for n := range wide * high {
			x, y := n%wide, n/wide
			s.ground[(y+corner/2*(cabinHeight-high))*cabinWidth+x+corner%2*(cabinWidth-wide)] = '#'
		}
	}
	for n := range s.places {
		q.scatter(&s, n)
		s.places[n].x = 1 + q.random.Intn(cabinWidth-2) // a word by the hull can seldom be moved
		s.places[n].y = 1 + q.random.Intn(cabinHeight-2)
	}
	if q.spreads && strings.Contains(q.pieces, " port ") {
		q.guardPort(&s)
	}
	return s
}

// guardPort puts the port, which is the last piece but one, in a niche behind the last.
func (q *quarry) guardPort(s *sketch) {
	y := q.random.Intn(cabinHeight)
	port := &s.places[q.count()-1]
	port.x, port.y = 0, y
	for row := range cabinHeight {
		s.ground[row*cabinWidth] = '#'
	}
	s.ground[y*cabinWidth+1] = q.lastMark()[0]
	for n := range q.count() - 1 {
		s.places[n].x = max(s.places[n].x, 2+n%2)
	}
}

func (q *quarry) scatter(s *sketch, n int) {
	place := &s.places[n]
	place.x = q.random.Intn(cabinWidth)
	place.y = q.random.Intn(cabinHeight)
	place.down = q.random.Intn(2)
}

func (q *quarry) changed(s sketch) sketch {
	for range 1 + q.random.Intn(3) {
		piece := q.random.Intn(1 + q.count())
		switch q.random.Intn(5) {
		case 0:
			q.scatter(&s, piece)
		case 1:
			s.places[piece].x += q.random.Intn(3) - 1
			s.places[piece].y += q.random.Intn(3) - 1
		default:
			marks := q.groundMarks()
			s.ground[q.random.Intn(cabinCells)] = marks[q.random.Intn(len(marks))]
		}
	}
	return s
}

// draw returns "" if pieces overlap or fall outside.
func (q *quarry) draw(s *sketch) string {
	cabin := s.ground
	var taken [cabinCells]bool
	loose := q.count()
	if q.spreads {
		loose--
	}
	for n := range 1 + loose {
		place, mark := s.places[n], byte('@')
		if n > 0 {
			mark = byte('a' + n - 1)
		}
		for _, first := range q.standing {
			if along := n - 1 - first; along == 1 || along == 2 {
				place = s.places[first+1]
				place.x += along * (1 - place.down)
				place.y += along * place.down
			}
		}
		at := place.y*cabinWidth + place.x
		if uint(place.x) >= cabinWidth || uint(place.y) >= cabinHeight || taken[at] {
			return ""
		}
		taken[at] = true
		cabin[at] = mark
	}
	return string(cabin[:])
}

// groundMarks returns what may lie where no piece does, each as often as it should be tried.
func (q *quarry) groundMarks() string {
	if q.spreads {
		return "..##" + q.lastMark()
	}
	return "..##"
}

func (t *trick) lastMark() string { return string(rune('a' + t.count() - 1)) }
