package unpack

// Go pads its code so that no jump, with the comparison before it, reaches the end of a line.
// The padding always fills the line, so all that is coded is whether there is any.

const (
	// CodeLine is the length of those lines.
	CodeLine = 32
	// LongestJump is how far past a comparison its jump can end.
	LongestJump = 6
)

// A Pad says how an instruction is moved to the start of the next line.
type Pad uint8

// The kinds of pad. Jumps to an instruction land on its padding or after it.
const (
	NoPad Pad = iota
	PadAfterMarks
	PadBeforeMarks
)

// PadLine fills the rest of a line as Go's assembler does, and returns its end.
func PadLine(out []byte, at uint32) uint32 {
	const longest, wider, nop, longNop = 9, 0x66, 0x90, 0x1f
	const operands = 0x84_80_00_44_40_00 // the ModRM byte that makes a long NOP of three bytes, of four, and so on
	for at%CodeLine != 0 {
		size := min(-at%CodeLine, longest)
		if size == 2 || size == 6 || size == longest {
			out[at] = wider
			at++
			size--
		}
		out[at] = nop
		if size > 1 {
			for i, bytes := at, escape|longNop<<8|uint64(operands)>>(8*(size-3))&0xff<<16; i < at+size; i++ {
				out[i] = byte(bytes)
				bytes >>= 8
			}
		}
		at += size
	}
	return at
}

// codePad codes the padding before an instruction that would take up a span, and returns where the instruction goes.
func (c *Coder) codePad(in *Instruction, span Span, want Pad) uint32 {
	m := &c.code
	used := span.At%CodeLine + span.Size
	if !m.forms[in.Form].Padded || used+LongestJump < CodeLine {
		return span.At
	}
	room := CodeLine - min(used, CodeLine)
	anchored := m.anchored > 0 && m.anchor(1) == span.At
	marked := anchored || m.landed.cause != 0
	c.trust = 0
	c.in(mix(uint32(in.Form), room), mix3(uint32(in.Form), room, m.kinds[0]))
	if !c.flag(fieldPad, want != NoPad) {
		return span.At
	}
	at := PadLine(c.Memory, span.At)
	if marked && c.flag(fieldPad+1, want == PadBeforeMarks) {
		if anchored {
			m.anchors[(m.anchored-1)%MaxLabels] = at
		}
		if m.landed.cause != 0 {
			c.aimAll(m.landed, at)
		}
	}
	return at
}
