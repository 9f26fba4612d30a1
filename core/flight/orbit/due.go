package orbit

// summonDue makes the burns that are timed for this step, and has every flight with something timed for it observed.
func (s *Swarm) summonDue() {
	s.soonest = never
	for n, seat := range s.seats {
		if int(seat.due) > s.step {
			s.soonest = min(s.soonest, int(seat.due))
			continue
		}
		if s.members[seat.member].burnStep == s.step {
			s.member(n).burn()
			s.put(n)
		}
		s.lanes.summon(n)
	}
}

// due returns the next step that is special by the clock: the second burn, or the last of a turn.
func (f *Flight) due() int {
	due := never
	if f.burnStep >= f.Step {
		due = f.burnStep
	}
	if f.entered != never {
		due = min(due, f.entered+f.Sky.Hold.Steps-1)
	}
	return due
}

// lastChance returns the last step in which a flight that is outside the band can usefully enter it, or never.
// A stay that begins in step e is whole no sooner than in step e + Hold.Steps - 1, and the flight's
// last step is LastStep - 1. So one that begins later is never whole, whatever burn is made.
func (f *Flight) lastChance() int {
	if !f.Sky.Holds() || f.entered != never {
		return never
	}
	return f.LastStep - f.Sky.Hold.Steps
}

// isOver reports whether a flight has ended, or is to be given up.
func (s *Swarm) isOver(m *member) bool {
	return m.Outcome != Flying || s.OnlyCaptures && m.Step > m.lastChance()
}
