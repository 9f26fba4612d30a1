package orbit

import "outbound/core/base/exact"

// SwarmSize is how many flights a swarm holds.
const SwarmSize = 1024

// Ending is how one flight of a swarm ended: what Flight.Finish leaves, bit for bit.
type Ending struct {
	Index    int // among the aims launched
	Outcome  Outcome
	Step     int
	Closest  float64
	Surveyed uint8
}

// Swarm flies many aims that ignite on the same step. They stay in step with each other,
// so the bodies stand in one place for all of them. The zero value is an empty swarm.
type Swarm struct {
	Endings []Ending // since Launch, in order of arrival; the caller may empty it

	// OnlyCaptures lets the swarm give up a flight that can no longer be captured.
	// It then ends as Adrift, with its figures so far.
	OnlyCaptures bool

	sky      *Sky
	step     int
	lastStep int // every flight's LastStep
	members  []member
	seats    []seat // of the flights under way, lane by lane
	lanes    *lanes // the kernel's copy, which runs ahead of the members; nil on the scalar path
	soonest  int    // no seat is due before this step
}

type member struct {
	Flight
	index int
}

type seat struct {
	member int32
	due    int32 // the next step that must be observed
}

// Launch replaces the swarm with as many of the first aims as fit and share a Wait notch,
// and returns how many that is.
func (s *Swarm) Launch(sky *Sky, aims []Aim) int {
	aims = aims[:min(len(aims), SwarmSize)]
	ignition := sky.IgnitionStep(aims[0])
	s.reset(sky, ignition, ignition+sky.Steps, len(aims))
	s.Endings = s.Endings[:0]
	berthed := sky.berthed(s.step)
	var headings [MaxNotches]exact.Vec // by Direction notch, each worked out once
	for index, aim := range aims {
		if aim[Wait] != aims[0][Wait] {
			break
		}
		heading := &headings[aim[Direction]]
		if *heading == (exact.Vec{}) {
			*heading = exact.Polar(1, sky.Heading(aim))
		}
		s.join(&berthed, index).ignite(aim, *heading)
		s.put(index)
	}
	return s.Live()
}

// CanFork reports whether a copy of a trunk can join the swarm now.
func (s *Swarm) CanFork(trunk *Swarm) bool {
	inStep := s.step == trunk.step && s.lastStep == trunk.lastStep
	return s.Live() == 0 || inStep && len(s.members)+trunk.Live() <= cap(s.members)
}

// Fork adds a copy of a trunk and of its endings, with a number added to each index. The copy makes its
// second burn now, and not the one that the trunk was launched with, which must not be past.
func (s *Swarm) Fork(trunk *Swarm, boost float64, firstIndex int) {
	if s.Live() == 0 {
		s.reset(trunk.sky, trunk.step, trunk.lastStep, SwarmSize)
	}
	for _, ending := range trunk.Endings {
		ending.Index += firstIndex
		s.Endings = append(s.Endings, ending)
	}
	for n := range trunk.seats {
		original := trunk.member(n)
		f := s.join(&original.Flight, firstIndex+original.index)
		f.boost = boost
		f.burn()
		f.burnStep = never
		s.put(s.Live() - 1)
	}
}

// reset removes the flights, and makes room for a number of new ones.
func (s *Swarm) reset(sky *Sky, step, lastStep, room int) {
	if cap(s.members) < room {
		s.members = make([]member, 0, room)
	}
	if s.lanes == nil && Lanes() > 1 {
		s.lanes = new(lanes)
	}
	if s.lanes != nil && s.lanes.course.sky != sky {
		s.lanes.prepare(sky, guessTopSpeed(sky))
	}
	s.sky = sky
	s.step = step
	s.lastStep = lastStep
	s.soonest = never
	s.members = s.members[:0]
	s.seats = s.seats[:0]
}

// join seats a copy of a flight in the next lane.
func (s *Swarm) join(f *Flight, index int) *Flight {
	n := len(s.members)
	s.seats = append(s.seats, seat{member: int32(n)})
	s.members = s.members[:n+1]
	m := &s.members[n]
	m.Flight = *f
	m.index = index
	return &m.Flight
}

// Live returns how many flights have not ended.
func (s *Swarm) Live() int { return len(s.seats) }

// Step returns the step of the leg's clock that the swarm takes next.
func (s *Swarm) Step() int { return s.step }

// Advance takes one step of every live flight, and returns the number of pulls: one for
// each flight and body, weightless or not.
func (s *Swarm) Advance() (pulls int) {
	pulls = s.Live() * len(s.sky.Bodies)
	if s.lanes != nil {
		s.advanceLanes()
	} else {
		s.advanceMembers()
	}
	s.step++
	if s.step >= s.lastStep {
		s.endAll()
	}
	return pulls
}

// Both ways go backwards, so that the flight which fills a gap has already taken this step.

func (s *Swarm) advanceMembers() {
	for n := s.Live() - 1; n >= 0; n-- {
		m := &s.members[s.seats[n].member]
		m.Advance()
		if s.isOver(m) {
			s.end(n, m)
		}
	}
}

// advanceLanes lets the kernel move every flight, and leaves each to which something
// might have happened to Flight.observe, which alone decides.
func (s *Swarm) advanceLanes() {
	live := s.Live()
	if s.step >= s.soonest {
		s.summonDue()
	}
	bodies := s.sky.midstep(s.step)
	coast(s.lanes, bodies, live)
	for !s.lanes.flags.empty() {
		n, grazing := s.lanes.flags.takeLast()
		if n >= live {
			// The last vector may reach past the live lanes. A copy of a live flight will seldom be flagged again.
			s.lanes.move(n, 0)
			continue
		}
		m := s.member(n)
		m.observe(s.lanes.midstep(n), bodies, grazing)
		if s.isOver(m) {
			s.end(n, m)
		} else {
			s.put(n)
		}
	}
}

// endAll ends the flights that have run out of time, with nothing else to observe.
func (s *Swarm) endAll() {
	for n := s.Live() - 1; n >= 0; n-- {
		s.end(n, s.member(n))
	}
}

// end records the ending of the flight in the nth lane, and moves the last one into its place.
func (s *Swarm) end(n int, m *member) {
	if m.Outcome == Flying {
		m.Outcome = Adrift
	}
	// Field by field, as a literal would take a slow detour through the stack.
	s.Endings = append(s.Endings, Ending{})
	ending := &s.Endings[len(s.Endings)-1]
	ending.Index, ending.Outcome, ending.Step = m.index, m.Outcome, m.Step
	ending.Closest, ending.Surveyed = m.Closest(), m.Surveyed()
	last := s.Live() - 1
	s.seats[n] = s.seats[last]
	s.seats = s.seats[:last]
	if s.lanes != nil {
		s.lanes.move(n, last)
	}
}

// member returns the flight in the nth lane, brought up to date if the kernel has run ahead.
func (s *Swarm) member(n int) *member {
	m := &s.members[s.seats[n].member]
	if s.lanes != nil {
		s.lanes.take(n, &m.Flight)
		m.Step = s.step
	}
	return m
}

// put hands the nth flight to the kernel.
func (s *Swarm) put(n int) {
	if s.lanes == nil {
		return
	}
	f := &s.members[s.seats[n].member].Flight
	s.lanes.put(n, f)
	due := f.due()
	if s.OnlyCaptures {
		due = min(due, f.lastChance())
	}
	s.seats[n].due = int32(due)
	s.soonest = min(s.soonest, due)
}
