package unpack

const slotRing = 1024

// slotModel predicts offsets from the stack pointer.
type slotModel struct {
	lastSlot, slotBefore uint32
	choices              [slotUsed]uint32 // the likely values of the offset at hand
	slotOfRegister       [32]uint32
	slotOfForm           [256]uint32
	spills               [16]uint32 // offsets that were stored to and not read since, newest last
	spillCount           uint32
	slots                [slotRing]slot
}

// A slot is eight bytes of a stack frame, as they were last used.
type slot struct {
	function uint32 // plus one
	form     uint32
	value    uint32
	unread   bool
	next     uint32 // the offset that came after it
}

// The ways to say an offset, after those that pick one of the choices.
const (
	slotUsed = 11 + iota // by this function
	slotFresh
	slotArgument
	slotUneven
	slotNearby // and uneven
)

func (m *slotModel) slot(offset uint32) *slot { return &m.slots[offset/8%slotRing] }

func (m *codeModel) uses(offset uint32) uint32 { return truth(m.slot(offset).function == m.function+1) }

// choice returns the first choice that is offset, or slotUsed.
func (m *slotModel) choice(offset uint32) uint32 {
	way := uint32(slotUsed)
	for i := way; i > 0; i-- {
		if m.choices[i-1] == offset {
			way = i - 1
		}
	}
	return way
}

func (m *codeModel) slotWay(want uint32) uint32 {
	switch way := m.choice(want); {
	case way < slotUsed:
		return way
	case want%8 != 0:
		return slotUneven + truth(want-m.lastSlot+16 < 32)
	case want > m.frame && m.frame > 0:
		return slotArgument
	}
	return slotFresh - m.uses(want)
}

func (c *Coder) codeSlot(in *Instruction, want uint32) {
	m := &c.code
	form, last := uint32(in.Form), m.lastSlot
	ofRegister, ofForm, next := &m.slotOfRegister[m.registerOf(in)], &m.slotOfForm[form%256], &m.slot(last).next
	m.choices = [...]uint32{last + 8, last, last - 8, m.frame + 16, m.spill(), m.slotBefore + 8, *ofRegister, m.frame - 8, *ofForm - 8, *ofForm + 8, *ofForm}
	way := uint32(0)
	if c.packing() {
		way = m.slotWay(want)
	}
	registerWay, spillWay := m.choice(*ofRegister), m.choice(m.spill())
	neighbours := m.uses(last+8) + 2*m.uses(last-8)
	c.in(
		mix(m.shapes[0], in.shape()),
		mix4(m.kinds[1], form, m.choice(m.guess(1).Operand), m.slot(last).form),
		mix4(m.kinds[0], form, registerWay, neighbours),
		mix3(uint32(m.guess(0).way), m.choice(m.guess(0).Operand), m.matches[0].hits&7),
		mix4(form, registerWay, spillWay, m.choice(*ofForm)),
	)
	c.hint = mix4(form, m.choice(*next), spillWay, m.spillForm())
	way = c.symbol(fieldSlotWay, 0, 4, way)

	var offset uint32
	if way < slotUsed {
		offset = m.choices[way]
	} else {
		c.in(mix(m.frame, way), mix(in.shape(), way), mix3(m.function, *ofForm, m.inputs), mix(last, way), m.function)
		c.hint = mix(m.kinds[0], way)
		var from, shift uint32
		switch way {
		case slotNearby:
			from = last - 16
		case slotArgument:
			from, shift = m.frame, 3
		case slotUsed, slotFresh:
			shift = 3
		}
		offset = from + c.number(fieldSlot, (want-from)>>shift)<<shift
	}
	in.Operand, in.way = offset, uint8(way)
	*ofRegister, *ofForm, *next = offset, offset, offset
	m.lastSlot, m.slotBefore = offset, last
	m.useSlot(in)
}

func (m *codeModel) useSlot(in *Instruction) {
	s := m.slot(in.Operand)
	if m.uses(in.Operand) == 0 {
		s.value = 0
	}
	s.function, s.form, s.unread = m.function+1, uint32(in.Form), m.forms[in.Form].Result == NoResult
	if s.unread {
		m.spills[m.spillCount%uint32(len(m.spills))] = in.Operand
		m.spillCount++
	}
	for m.spillCount > 0 && !m.slot(m.spill()).unread {
		m.spillCount--
	}
}

// likelyFrame is the frame's size if that is known. The stack check before a large frame gives it away.
func (m *codeModel) likelyFrame() uint32 {
	const unchecked = 0x78
	if m.frame == 0 && int32(m.lastSlot) < 0 {
		return unchecked - m.lastSlot
	}
	return m.frame
}

// spill is the newest store that has not been read.
func (m *slotModel) spill() uint32 {
	return m.spills[(m.spillCount-1)%uint32(len(m.spills))]
}

// spillForm is one more than the form of that store, or 0 if there is none.
func (m *slotModel) spillForm() uint32 {
	return (m.slot(m.spill()).form + 1) * truth(m.spillCount > 0)
}
