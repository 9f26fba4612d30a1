package unpack

import "math/bits"

// valueModel guesses at what each register holds. A value is a digest of where it came from, such as a field at
// some offset or a function's result. It goes along through moves and spills, and often stands in for its type.
type valueModel struct {
	values      [32]uint32
	value       uint32                 // the latest made or moved
	lastOffsets [1 << valueBits]uint32 // by the value that they were added to
}

const valueBits = 12

// passing has a bit for each of the registers that most often pass arguments and results.
const passing = 1<<0 | 1<<1 | 1<<3 | 1<<6 | 1<<7 | 1<<vectors

// receive gives new values to those registers.
func (m *valueModel) receive(from uint32) {
	for left := uint32(passing); left != 0; left &= left - 1 {
		r := uint32(bits.TrailingZeros32(left))
		m.values[r] = mix(from, r)
	}
	m.value = m.values[0]
}

func (m *codeModel) followValues(in *Instruction, form *Form) {
	const move, firstFields = 0x89, 32
	if form.Mode == Call {
		m.receive(in.Operand + 2)
	}
	if form.Result == NoResult {
		if form.Mode == Stack && form.hasReg() {
			m.slot(in.Operand).value = m.values[m.registerOf(in)]
		}
		return
	}
	value := mix3(uint32(in.Form), in.Operand, in.Immediate[0])
	switch {
	case form.Mode == Register && form.Opcode[0] == move:
		value = m.values[in.Reg%16]
	case form.Mode == Stack && m.slot(in.Operand).value != 0:
		value = m.slot(in.Operand).value
	case form.Mode == Stack:
		value = uint32(in.Form)
	case form.Mode == Based && in.Operand < firstFields:
		value = mix(value, m.values[in.Base%16])
	}
	m.value, m.values[m.results%32] = value, value
}
