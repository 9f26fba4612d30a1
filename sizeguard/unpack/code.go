package unpack

import "unsafe"

// What the code model has room for, in one stream.
const (
	MaxForms = 1 << 16
	MaxCalls = 1 << 19
)

// Padding fills the room between functions, which start on multiples of FunctionAlignment.
const (
	Padding           = 0xcc
	FunctionAlignment = 32
)

type codeModel struct {
	function, entry uint32 // the current one's number and address
	frame           uint32 // its size
	returned        uint32 // 1 once it has
	callCount       uint32

	traceModel
	registerModel
	valueModel
	slotModel
	operandModel
	labelModel
	stopModel
	forms [MaxForms]Form
	calls [MaxCalls]uint32 // the end of each instruction that holds a function's number
}

// codeFunctions codes one function after another: its instructions, then its tables.
func (c *Coder) codeFunctions(span Span) {
	m := &c.code
	var script Script
	if c.packing() {
		script = *c.Script
	}
	m.function = c.number(fieldPiece, script.Function)
	c.records.unwind = c.number(fieldPiece, script.Unwind)
	c.codeForms(script.Forms)
	m.enter(span.At)
	var none Instruction
	for at, i := span.At, 0; m.entry < span.End(); i++ {
		want := &none
		if c.packing() {
			want = &script.Instructions[i]
		}
		var in Instruction
		c.codeInstruction(&in, want)
		if m.forms[in.Form].Mode == FunctionEnd {
			c.charge(at)
			function := Span{m.entry, at - m.entry}
			c.codeRecord(function)
			c.codeUnwindEntry(function)
		}
		end := c.place(&in, at, want.Pad)
		c.charge(at)
		m.learn(&in)
		at = end
	}
}

// enter starts on the function at an address.
func (m *codeModel) enter(at uint32) {
	m.entry, m.frame, m.returned, m.anchored, m.stopCount, m.spillCount = at, 0, 0, 0, 0, 0
	m.written, m.inputs, m.unspilled = reserved, 0, 0
	m.receive(1)
}

// link turns the function numbers in this model's code into distances. It needs the whole function list.
func (m *codeModel) link(memory []byte, l *Layout) {
	for _, end := range m.calls[:m.callCount] {
		store(memory, end-4, l.Code.At+load(memory, l.FuncList+8*load(memory, end-4))-end)
	}
}

func (c *Coder) codeForms(wanted []Form) {
	type raw = [unsafe.Sizeof(Form{})]byte
	for i := range c.number(fieldPiece, uint32(len(wanted))) {
		form := &c.code.forms[i]
		if c.packing() {
			*form = wanted[i]
		}
		all, last := uint32(0), uint32(0)
		for j := uint32(0); j < uint32(unsafe.Offsetof(form.Opcode))+uint32(form.Length); j++ { //nolint:intrange // the length arrives on the way
			b := &(*raw)(unsafe.Pointer(form))[j]
			c.in(j, mix(j, last), mix(all, j))
			last = c.symbol(fieldFormByte, 0, 8, uint32(*b))
			*b, all = byte(last), mix(all, last)
		}
	}
}

func (c *Coder) codeInstruction(in, want *Instruction) {
	c.codeShape(in, want)
	form := &c.code.forms[in.Form]
	switch form.Mode {
	case FunctionEnd, Landing, JumpAhead, JumpBack:
		c.codeLabel(in, want.Operand)
		return
	case Call, FuncGlobal:
		c.codeCallee(in, want.Operand)
	case Stack:
		c.codeSlot(in, want.Operand)
	case Based, Indexed:
		c.codeOffset(in, want.Operand)
	case Global:
		c.codeGlobal(in, want.Operand)
	}
	if form.Immediate != 0 {
		c.codeImmediate(in, want.Immediate)
	}
}

// place writes an instruction or acts on a mark, and returns where the next goes.
func (c *Coder) place(in *Instruction, at uint32, pad Pad) uint32 {
	m := &c.code
	form := &m.forms[in.Form]
	switch form.Mode {
	case FunctionEnd:
		for end := at + -at%FunctionAlignment + in.Operand; at != end; at++ {
			c.Memory[at] = Padding
		}
		m.function++
		m.enter(at)
	case Landing:
		c.land(in.Operand, at)
	case Anchor:
		m.anchors[m.anchored%MaxLabels] = at
		m.anchored++
	default:
		end := form.Assemble(in, c.Memory, at)
		start := c.codePad(in, Span{at, end - at}, pad)
		if start != at {
			end = form.Assemble(in, c.Memory, start)
		}
		m.noteStops(in, at, start, end)
		switch form.Mode {
		case Call, FuncGlobal:
			m.calls[m.callCount] = end
			m.callCount++
		case Global:
			store(c.Memory, end-4-uint32(form.Immediate), in.Operand-end)
		case JumpAhead:
			m.await(in, end)
		case JumpBack:
			c.aim(end, form.Immediate, m.anchor(in.Operand))
		}
		return end
	}
	return at
}
