package unpack

// A stop is a place in a function where a PC table is likely to change.
type stop struct {
	at, kinds uint32
	what, why uint32 // the instruction, and the test that jumped to it or else a digest of the code before it
}

// The kinds of stop.
const (
	atDepth = 1 << iota // past a move of the stack pointer, or a return
	atCall
)

type stopModel struct {
	stopCount uint32
	sinceCall uint32 // a bit for each kind of instruction that may change which variables live
	stops     [1 << 14]stop
}

func (m *codeModel) stop(at, kinds, what uint32) {
	why := m.landed.test
	if why == 0 {
		why = m.sinceCall
	}
	if m.stopCount < uint32(len(m.stops)) {
		m.stops[m.stopCount] = stop{at, kinds, what, why}
		m.stopCount++
	}
}

// noteStops takes where an instruction's padding starts, and where it starts and ends itself.
func (m *codeModel) noteStops(in *Instruction, at, start, end uint32) {
	const (
		push, pop, ret         = 0x50, 0x58, 0xc3
		store, address, jump   = 0x89, 0x8d, 0xe9
		indirect, indirectCall = 0xff, 8 + 2
	)
	form := &m.forms[in.Form]
	opcode := form.Opcode[0]
	switch {
	case form.Mode == Call || opcode == indirect && form.Extension == indirectCall:
		if start == at+1 { // that may be no padding, but a NOP that the compiler asked for
			m.stop(at, atCall, 0)
			at = start
		}
		m.stop(at, atCall, in.Operand*truth(form.Mode == Call)+2)
		m.sinceCall = 0
	case form.Mode == Stack:
		m.sinceCall |= 1 << (truth(opcode == store) + 2*truth(opcode == address))
	case form.Mode == JumpAhead || form.Mode == JumpBack:
		m.sinceCall |= 8 << truth(opcode&^2 == jump)
	case m.movesStack(in):
		if step := int32(in.Immediate[0]); m.frame == 0 {
			m.frame = uint32(max(step, -step)) &^ 7
		}
		fallthrough
	case opcode == push || opcode == pop || opcode == ret:
		m.stop(end, atDepth, uint32(in.Form)+2)
		m.returned |= truth(opcode == ret)
	}
}
