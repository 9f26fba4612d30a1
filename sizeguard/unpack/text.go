package unpack

const (
	matchBits = 16
	textBits  = 22
)

type byteModel struct {
	text          [1 << textBits]byte // a ring of all the bytes so far
	count         uint32
	past          uint64                    // the last eight
	match, length uint32                    // where the last piece left off
	recent        [2][1 << matchBits]uint32 // where a long and a short run of bytes last ended
}

// A match of these lengths is first asked whether it goes on, or at once how far.
const sureMatch, longMatch = 16, 400

// codeBytes predicts each byte from those before it, and from the last place where those came up.
// In bulk it uses only the cheapest contexts.
func (c *Coder) codeBytes(span Span, bulk bool) {
	const cheapest = 2
	m := &c.bytes
	past, match, length := m.past, m.match, min(m.length, sureMatch)
	var character uint32 // the latest in UTF-8, which may be unfinished
	var word, misses, repeats uint32
	for at := span.At; at < span.End(); at++ {
		want, guess, last4 := c.wanted(at)&0xff, uint32(m.text[match%(1<<textBits)]), uint32(past)
		value, sure := guess, length >= sureMatch
		c.trust = 0
		c.in(guess<<8|last4&0xff, mix(guess, last4), min(length, 64)/4)
		if length == longMatch {
			repeats = c.number(fieldRepeat, c.repeats(Span{at, span.End() - at}, match))
		}
		if repeats > 0 {
			repeats--
		} else if !sure || !c.flag(fieldRepeat, want == guess) {
			c.trust = truth(length > 0) + truth(length > 7) + truth(sure)
			c.in(
				mix3(guess, min(length, 15), misses&15),
				last4&0xffff,
				last4&0xffffff,
				mix(last4, uint32(past>>32)&0xff),
				last4&0xf0f0f0f0,
				// The top bits of UTF-8 say what kind of text this is.
				mix3(last4&0xc0c0c0c0, uint32(past>>32)&0xc0c0, character),
				word,
			)
			c.hint = mix(guess, last4&0xff)
			f := fieldByte
			if bulk {
				f, c.count = fieldBulk, cheapest
				c.contexts[1], c.hint = last4&0xff, last4&0xff0000
			}
			value = c.symbol(f, 0, 8, want)
		}
		c.Memory[at] = byte(value)
		c.charge(at)

		m.text[m.count%(1<<textBits)] = byte(value)
		m.count++
		past = past<<8 | uint64(value)
		word = mix(word, value) * (truth(value|0x20-'a' < 26) | value>>7)
		if value&0xc0 != 0x80 {
			character = 0
		}
		character = character<<8 | value
		misses = misses<<1 | truth(value != guess)
		length = (length + 1) * truth(value == guess)
		match++
		for i, context := range [2]uint32{mix(uint32(past), uint32(past>>32)), uint32(past)} {
			recent := &m.recent[i][spread(context, matchBits)]
			check := spread(context, 32-textBits+matchBits) << textBits
			if same := uint32(8 >> i); length < same && (*recent^check)>>textBits == 0 {
				match, length, misses = *recent, same, 0
			}
			*recent = check | m.count%(1<<textBits)
		}
	}
	m.past, m.match, m.length = past, match, length
}

// repeats counts how many of the wanted bytes go on as the match does.
func (c *Coder) repeats(span Span, match uint32) (count uint32) {
	m := &c.bytes
	distance := (m.count-match-1)%(1<<textBits) + 1
	for ; c.packing() && count < span.Size; count++ {
		guess := m.text[(match+count)%(1<<textBits)]
		if count >= distance {
			guess = c.Script.Source[span.At+count-distance]
		}
		if guess != c.Script.Source[span.At+count] {
			break
		}
	}
	return count
}
