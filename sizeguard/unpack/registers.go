package unpack

const stackPointer, framePointer, goroutine, vectors = 4, 5, 14, 16

// reserved has a bit for each register that is never an argument.
const reserved = 1<<stackPointer | 1<<framePointer | 1<<goroutine

// registerModel follows which registers are in use. It numbers the vector registers after the others.
type registerModel struct {
	registers uint32 // the latest named, four bits each
	results   uint32 // the latest written, a byte each

	// Sets, with a bit for each register.
	named     uint32 // come up since the last call, by the number in the instruction
	live      uint32 // the same, with the vectors apart
	unread    uint32 // holding a value that is yet to be used
	written   uint32 // set by this function
	inputs    uint32 // read before that, so its arguments
	unspilled uint32 // the arguments that are yet to be saved, in the code that grows the stack
}

func (m *registerModel) noteRegister(r uint8) {
	m.registers = m.registers<<4 | uint32(r&15)
	m.named |= 1 << (r & 15)
}

func (m *codeModel) registerOf(in *Instruction) uint32 {
	form := &m.forms[in.Form]
	return uint32(in.Reg&15) + vectors*(truth(form.Opcode[0] == escape)&truth(form.Opcode[1] < 0x80))
}

func (m *codeModel) movesStack(in *Instruction) bool {
	form := &m.forms[in.Form]
	return form.Mode == Register && in.Base == stackPointer && form.Immediate != 0
}

func (m *codeModel) followRegisters(in *Instruction, form *Form) {
	reg, base := m.registerOf(in), uint32(in.Base&15)
	base |= reg & vectors * truth(form.Mode == Register)
	used := truth(form.hasReg())<<reg | truth(form.hasBase())<<base
	m.unread &^= used
	m.unspilled &^= used
	m.live |= used
	if form.Result != NoResult {
		if form.Result == InBase {
			reg = base
		}
		m.results = m.results<<8 | reg
		m.unread |= 1 << reg
		m.written |= 1 << reg
	}
	m.inputs |= used &^ m.written
	if form.Mode == Call {
		m.named, m.live, m.unread = 0, 0, 0
		m.results, m.written = 1<<32-1, 1<<32-1
	}
}

func (c *Coder) codeRegister(f field, in *Instruction, want, guess uint8) uint8 {
	m := &c.code
	form := uint32(in.Form)
	if f == fieldRegister {
		bank := m.registerOf(in) & vectors
		role := uint32(m.forms[in.Form].Result) + bank
		c.in(
			mix(form, m.unread>>bank%(1<<vectors)),
			mix(m.shapes[0], in.shape()),
			mix4(m.kinds[0], form, m.registers&0xff, m.landed.cause),
			mix3(m.unspilled, role, m.live>>bank%(1<<vectors)),
		)
		c.hint = mix3(m.results&0xff, role, m.unread>>(m.results%32)&1)
	} else {
		c.in(
			mix3(form, m.registers&0xf, m.lastUnread()),
			mix(m.kinds[1], m.registers&0xffff),
			mix(m.shapes[0], form),
			mix(m.named, form),
			in.shape(),
		)
		c.hint = m.results & 0xff
	}
	value := uint8(c.symbol(f, 0, 4+2*truth(f == fieldIndex), uint32(want)))
	m.noteRegister(value)
	c.trust *= truth(value == guess)
	return value
}

// kindsUnread has a bit for the general registers, and one for the vectors.
func (m *registerModel) kindsUnread() uint32 {
	return truth(m.unread%(1<<vectors) != 0) + 2*truth(m.unread>>vectors != 0)
}

// lastUnread is the latest result that is yet to be used, or 32.
func (m *registerModel) lastUnread() uint32 {
	for results := m.results; results != 0; results >>= 8 {
		if m.unread>>(results%32)&1 != 0 {
			return results % 32
		}
	}
	return 32
}
