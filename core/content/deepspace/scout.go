package deepspace

// Scout finds a seed's destinations in the background, one at a time and in the order asked.
// What it finds does not depend on when.
type Scout struct {
	Season int // whose stages it finds, from 1

	reports map[int]*report
	latest  *report
}

// report is a Find that may still be on its way.
type report struct {
	done chan struct{}
	find Find
}

// Send asks for a destination, unless it has been asked for.
func (s *Scout) Send(d Destination) { s.report(d) }

func (s *Scout) report(d Destination) *report {
	key := d.Stop*Lanes + d.Lane
	if s.reports[key] != nil {
		return s.reports[key]
	}
	if s.reports == nil {
		s.reports = map[int]*report{}
	}
	before, r := s.latest, &report{done: make(chan struct{})}
	s.reports[key] = r
	s.latest = r
	go r.fill(d, s.Season, before)
	return r
}

// fill has its own copy of the destination, so that asking again allocates nothing.
func (r *report) fill(d Destination, season int, before *report) {
	if before != nil {
		<-before.done
	}
	r.find = d.find(season)
	close(r.done)
}

// Found returns what is at a destination, or nil if that is not proved yet.
func (s *Scout) Found(d Destination) *Find {
	r := s.report(d)
	select {
	case <-r.done:
		return &r.find
	default:
		return nil
	}
}

// Await is Found, but waits.
func (s *Scout) Await(d Destination) *Find {
	r := s.report(d)
	<-r.done
	return &r.find
}

// Settle waits for all that has been asked.
func (s *Scout) Settle() {
	if s.latest != nil {
		<-s.latest.done
	}
}
