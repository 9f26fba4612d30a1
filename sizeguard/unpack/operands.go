package unpack

import "math/bits"

type operandModel struct {
	offsetOf [16]uint32 // by base register
	global   uint32     // the latest
	called   [1 << 16]bool
}

// codeOffset codes an offset from a register other than the stack pointer.
// Most are a little past the last one, or a small multiple of eight.
func (c *Coder) codeOffset(in *Instruction, want uint32) {
	const other, small = 3, 4
	m := &c.code
	form := uint32(in.Form)
	last, base := m.offsetOf[in.Base%16], m.values[in.Base%16]
	ofValue := &m.lastOffsets[spread(base, valueBits)]
	c.in(form, mix3(m.kinds[0], m.value, form), base, mix3(form, last, *ofValue))
	c.hint = mix(m.kinds[1], form)
	way := uint32(other)
	if step := bits.RotateLeft32(want-last, -3); step < other && want > 16 {
		way = step
	} else if words := bits.RotateLeft32(want, -3); words < 16-small {
		way = small + words
	}
	way = c.symbol(fieldOffset, 0, 4, way)
	switch {
	case way < other:
		in.Operand = last + 8*way
	case way == other:
		low := c.symbol(fieldOffset+1, 0, 3, want)
		in.Operand = c.signed(fieldWideOffset, uint32(int32(want)>>3))<<3 | low
	default:
		in.Operand = 8 * (way - small)
	}
	in.way, m.offsetOf[in.Base%16] = uint8(way), in.Operand
	*ofValue = in.Operand
}

// codeCallee codes a function's number. One that has not been called yet is often close by.
func (c *Coder) codeCallee(in *Instruction, want uint32) {
	const near = 32
	m := &c.code
	c.in(mix(m.unread, m.landed.test), m.values[0], m.shapes[0], mix(m.kinds[2], in.shape()))
	c.hint = in.shape()
	if c.flag(fieldNearCallee, !m.called[uint16(want)] && want-m.function+near < 2*near) {
		c.in(uint32(in.Form))
		in.Operand = m.function + c.signed(fieldNearCallee, want-m.function)
	} else {
		in.Operand = c.symbol(fieldCallee, 0, uint32(bits.Len32(c.Layout.Funcs)), want)
	}
	m.called[uint16(in.Operand)] = true
}

// codeGlobal codes a variable's address. The first ways are the words around the last one.
func (c *Coder) codeGlobal(in *Instruction, want uint32) {
	const known, fresh = 6, 7
	m := &c.code
	first := m.global - 16
	way := bits.RotateLeft32(want-first, -3)
	if way >= known {
		way = fresh - truth(c.addresses.knows(want))
	}
	c.in(mix(m.kinds[0], uint32(in.Form)), uint32(in.Form))
	c.hint = in.shape()
	way = c.symbol(fieldGlobalWay, 0, 3, way)
	m.global = first + 8*way
	if way >= known {
		m.global = c.address(way == known, want)
	}
	in.Operand, in.way = m.global, uint8(way)
}

func (c *Coder) codeImmediate(in *Instruction, want [2]uint32) {
	m := &c.code
	form := uint32(in.Form)
	// The linker sorts strings by length, so the page of the last address hints at that.
	c.in(0, form, mix(m.kinds[1], form), mix3(m.global>>pageBits, form, m.kinds[0]))
	c.hint = mix(form, m.guess(0).Immediate[0])
	wide, whole := m.forms[in.Form].Immediate == 8, uint64(want[1])<<32|uint64(want[0])
	if wide && c.flag(fieldAsGuessed, IsDecimal(whole)) {
		whole = c.decimal(whole)
		in.Immediate = [2]uint32{uint32(whole), uint32(whole >> 32)}
		return
	}
	if frame := m.likelyFrame(); frame != 0 && m.movesStack(in) && c.flag(fieldAsGuessed, want[0] == frame) {
		in.Immediate[0] = frame
		return
	}
	in.Immediate[0] = c.signed(fieldImmediate, want[0])
	if wide {
		c.in(0, in.Immediate[0], m.guess(0).Immediate[1])
		in.Immediate[1] = c.signed(fieldImmediate, want[1])
	}
}
