package unpack

// Most of the stub is packed too. Only Open, and the little that it calls, is in the exe as it stands.

// Open decodes the rest of the stub, and must come before Work.
func Open(memory []byte, plan *Plan, room *Room) {
	c := Coder{Model: &room.stub.Model, Memory: memory, Stream: memory[plan.StubStream:]}
	c.Stub(plan.Stub.Span)
}

// Stub codes a whole stream of machine code, by the bytes before each.
func (c *Coder) Stub(span Span) {
	c.Start()
	past := uint32(0)
	for at := span.At; at < span.End(); at++ {
		c.in(past&0xff, past&0xffff, past&0xffffff, past, past&0xff00, past&0xff00f8)
		past = past<<8 | c.symbol(fieldByte, 0, 8, c.wanted(at))
		c.Memory[at] = byte(past)
	}
}
