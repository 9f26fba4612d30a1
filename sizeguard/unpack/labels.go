package unpack

// What the label model has room for, in one function.
const (
	MaxLabels = 1 << 12 // that wait at one time, and also anchors within reach
	MaxJumps  = 1 << 16
)

// A jump ahead does not say how far it goes. It joins a list of waiting labels, as a new one or as
// one more jump to an old one, and a Landing later says which label has come.
// A jump back counts anchors, and 0 is the function's start.
type labelModel struct {
	waiting, anchored uint32
	lastLabel         uint32
	landed            label // the one that has just come, if any
	jumped            uint16

	labels  [MaxLabels]label
	anchors [MaxLabels]uint32
	jumps   [MaxJumps]jump // a ring
}

type label struct {
	lastJump    uint16
	early       bool   // made before the function has a frame, as by its stack check
	cause, test uint32 // digests of that jump and the instruction before it: of their forms, and of more. A cause is never 0
}

type jump struct {
	end      uint32
	size     uint8
	first    bool
	previous uint16 // to the same label
}

// label counts down the waiting list from the newest.
func (m *labelModel) label(depth uint32) *label { return &m.labels[(m.waiting-1-depth)%MaxLabels] }

func (c *Coder) codeLabel(in *Instruction, want uint32) {
	m := &c.code
	form := uint32(in.Form)
	c.in(mix(form, m.label(1).cause), mix3(m.kinds[0], form, m.lastLabel))
	c.hint = m.waiting
	if m.forms[in.Form].Mode != Landing || m.waiting > 1 {
		in.Operand = c.number(fieldLabel, want)
	}
	m.lastLabel = mix(in.Operand, form)
}

// await adds a jump to a label. The operand is 0 for a new one, or one more than its depth.
func (m *codeModel) await(in *Instruction, end uint32) {
	form := &m.forms[in.Form]
	m.waiting += truth(in.Operand == 0)
	l := m.label(max(in.Operand, 1) - 1)
	m.jumped++
	m.jumps[m.jumped] = jump{end, form.Immediate, in.Operand == 0, l.lastJump}
	condition := (form.Opcode[0] ^ form.Opcode[1]) & 15
	*l = label{m.jumped, m.frame == 0, mix(m.kinds[0], uint32(in.Form)) | 1<<31, mix(m.whole, uint32(condition))}
}

func (c *Coder) land(depth, at uint32) {
	m := &c.code
	l := m.label(depth)
	if l.early {
		m.stop(at, atCall|atDepth, 1)
		m.unspilled = m.inputs
	}
	m.landed = *l
	c.aimAll(*l, at)
	for ; depth > 0; depth-- {
		*m.label(depth) = *m.label(depth - 1)
	}
	m.waiting--
}

func (m *codeModel) anchor(operand uint32) uint32 {
	if operand == 0 {
		return m.entry
	}
	return m.anchors[(m.anchored-operand)%MaxLabels]
}

// aimAll makes every jump to a label lead to target.
func (c *Coder) aimAll(l label, target uint32) {
	m := &c.code
	for j := &m.jumps[l.lastJump]; ; j = &m.jumps[j.previous] {
		c.aim(j.end, j.size, target)
		if j.first {
			return
		}
	}
}

// aim fills in the distance of the jump that ends at end.
func (c *Coder) aim(end uint32, size uint8, target uint32) {
	if size == 1 {
		c.Memory[end-1] = byte(target - end)
	} else {
		store(c.Memory, end-4, target-end)
	}
}

// nextJump describes the last jump to the newest label.
func (m *labelModel) nextJump() uint32 {
	return uint32(m.jumps[m.label(0).lastJump].size) + 8*truth(m.label(0).early)
}
