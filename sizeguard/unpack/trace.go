package unpack

const pastBits = 16

// traceModel remembers the instructions so far.
type traceModel struct {
	// Digests of the latest one, two and more instructions: their shapes, and their forms alone.
	shapes, kinds [5]uint32
	whole         uint32 // of the latest, with its numbers

	matches [2]match // by a long run of shapes, and by a short one
	count   uint32
	recent  [2][1 << matchBits]uint32 // where each run last ended, under a check of its digest
	past    [1 << pastBits]Instruction
}

// A match follows an earlier run of instructions that is like the current one.
type match struct{ at, hits uint32 }

// guess is what a match expects next.
func (m *traceModel) guess(i int) *Instruction { return &m.past[m.matches[i].at%(1<<pastBits)] }

func (m *codeModel) learn(in *Instruction) {
	form := &m.forms[in.Form]
	if form.Mode >= Plain {
		m.landed = label{}
	}
	shape := in.shape()
	whole := mix3(shape, in.Operand, in.Immediate[0])
	m.followRegisters(in, form)
	m.followValues(in, form)
	if form.Mode == Call {
		shape = whole
	}
	for i := len(m.shapes) - 1; i > 0; i-- {
		m.shapes[i], m.kinds[i] = mix(m.shapes[i-1], shape), mix(m.kinds[i-1], uint32(in.Form))
	}
	m.whole, m.shapes[0], m.kinds[0] = whole, shape, uint32(in.Form)
	m.count++

	// A match that holds stays. One that has just been found counts as having hit.
	for i, context := range [2]uint32{m.shapes[4], m.shapes[2]} {
		match := &m.matches[i]
		match.hits = match.hits<<1 | truth(in.isLike(m.guess(i)))
		match.at++
		recent := &m.recent[i][spread(context, matchBits)]
		check := spread(context, 32-pastBits+matchBits) << pastBits
		holds := match.hits&7 == 7
		if !holds && (*recent^check)>>pastBits == 0 {
			match.at = *recent
			if i == 0 {
				match.hits = 0x1f
			}
			if m.matches[0].hits&3 == 0 {
				m.matches[0].at = match.at
			}
		}
		*recent = check | m.count%(1<<pastBits)
	}
	m.past[(m.count-1)%(1<<pastBits)] = *in
}
