package unpack

// codeShape codes an instruction's form and registers.
func (c *Coder) codeShape(in, want *Instruction) {
	m := &c.code
	far, hits := m.guess(0), m.matches[0].hits
	c.trust = truth(hits&1 != 0) + truth(hits&7 == 7)
	// Where both matches agree, one step stands for several.
	if hits&3 == 3 && far.Form == m.guess(1).Form {
		c.in(mix4(m.kinds[1], uint32(far.Form), m.unspilled, m.stage()))
		c.hint = mix(m.shapes[0], hits&63)
		if c.flag(fieldAsMatched, want.isLike(far)) {
			m.copyShape(in, far)
			return
		}
		c.trust = letDown
	}

	c.in(
		m.kinds[1],
		mix3(m.kinds[3], m.unspilled, min(m.waiting, 2)),
		mix(m.landed.cause, m.shapes[0]),
		mix3(m.kinds[0], m.landed.cause, m.landed.test),
		mix4(uint32(far.Form), hits&7, c.trust, m.stage()),
		mix(m.value, m.kinds[0]),
	)
	c.hint = mix3(m.nextJump(), m.kindsUnread(), m.spillForm())
	in.Form = uint16(c.codeForm(uint32(want.Form)))
	form := &m.forms[in.Form]
	c.trust *= truth(far.Form == in.Form)
	if form.hasReg() {
		in.Reg = c.codeRegister(fieldRegister, in, want.Reg, far.Reg)
	}
	if form.hasBase() {
		in.Base = c.codeRegister(fieldBase, in, want.Base, far.Base)
	}
	if form.Mode == Indexed {
		in.Index = c.codeRegister(fieldIndex, in, want.Index, far.Index)
	}
}

func (m *codeModel) copyShape(in, from *Instruction) {
	in.Form, in.Reg, in.Base, in.Index = from.Form, from.Reg, from.Base, from.Index
	if m.forms[in.Form].hasReg() {
		m.noteRegister(in.Reg)
	}
	if m.forms[in.Form].hasBase() {
		m.noteRegister(in.Base)
	}
}

// codeForm takes one step for the commonest forms, and two for most others.
func (c *Coder) codeForm(want uint32) uint32 {
	const direct, rare = 8, 15
	const firstRare = direct + 16*(rare-direct)
	class := want
	if want >= direct {
		class = min(direct+(want-direct)/16, rare)
	}
	class = c.symbol(fieldForm, 0, 4, class)
	switch {
	case class < direct:
		return class
	case class < rare:
		return direct + 16*(class-direct) + c.symbol(fieldForm+1, class, 4, want-direct)
	}
	return firstRare + c.number(fieldRareForm, want-firstRare)
}

// stage says how far the function has come: whether it has a frame, has returned, and has labels waiting.
func (m *codeModel) stage() uint32 {
	return truth(m.frame == 0) + 2*m.returned + 4*truth(m.waiting == 0)
}
