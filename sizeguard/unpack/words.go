package unpack

// The kinds of word. A pointer has eight bytes, like a decimal, and an offset four. Pointers and offsets each have four ways to be said.
const (
	wordZero = iota
	wordZeroes
	wordSmall
	wordOther
	wordOnes
	wordDecimal
	wordOffset  = 8
	wordPointer = 12
)

const (
	wayKnown = iota
	wayNew
	wayAhead  // a little past the word itself
	wayColumn // a little past the last in its column
)

const columnBits = 12

type wordModel struct {
	// Words that follow the same kinds are taken for a column of a table. This is the last value in each.
	columns [1 << columnBits]uint32
}

// codeWords suits type descriptors and other tables. The span is a multiple of four bytes.
func (c *Coder) codeWords(span Span) {
	var kinds, shapes, lastAddress uint32
	for at := span.At; at < span.End(); {
		place := mix(shapes&0xfff, at&4)
		column := &c.words.columns[spread(place, columnBits)]
		kind, want := c.classify(at, span.End(), *column)
		c.trust = 0
		c.in(kinds&0xfff, mix(kinds&0xf, at&7), shapes)
		c.hint = mix(kinds&0xf, at&31)
		kind = c.symbol(fieldWordKind, 0, 4, kind)

		value, whole, shape := uint32(0), uint64(0), kind
		c.in(mix(place, lastAddress>>pageBits), kind, *column, mix(lastAddress>>pageBits, kind), place)
		c.hint = mix3(kind, place, at&31)
		switch {
		case kind == wordSmall:
			value = c.number(fieldWord, want)
		case kind == wordOther:
			value = c.symbol(fieldWord, 0, 32, want)
		case kind == wordDecimal:
			whole = c.decimal(c.wantedLong(at))
			value = uint32(whole >> 32)
		case kind == wordOnes:
			value--
		case kind >= wordOffset:
			shape &^= 3
			switch kind & 3 {
			case wayAhead:
				value = at + c.number(fieldWordStep, want-at)
			case wayColumn:
				value = *column + c.number(fieldWordStep, want-*column)
			default:
				value = c.address(kind&3 == wayKnown, want)
			}
			lastAddress = value
		}
		*column = value

		c.charge(at)
		switch {
		case kind >= wordPointer:
			store64(c.Memory, at, c.Layout.Base+uint64(value))
			at += 4
		case kind >= wordOffset:
			store(c.Memory, at, value-c.Layout.Types)
		case kind == wordZeroes, kind == wordDecimal:
			store64(c.Memory, at, whole)
			at += 4
		default:
			store(c.Memory, at, value)
		}
		at += 4

		kinds, shapes = kinds<<4|kind, shapes<<4|shape
	}
}

// classify picks the kind of the word that is wanted, and returns what it stands for.
func (c *Coder) classify(at, end, column uint32) (kind, value uint32) {
	const small, near = 1 << 10, 1 << 8
	l := c.Layout
	value = c.wanted(at)
	whole := c.wantedLong(at)
	wide := at%8 == 0 && at+8 <= end
	switch {
	case wide && whole == 0:
		return wordZeroes, 0
	case wide && whole-l.Base < uint64(l.Size):
		kind, value = wordPointer, value-uint32(l.Base)
	case wide && IsDecimal(whole):
		return wordDecimal, 0
	case value == 0:
		return wordZero, 0
	case value < small:
		return wordSmall, value
	case value == 1<<32-1:
		return wordOnes, value
	case value < max(l.Names-l.Types, l.Code.Size) && value < l.Size-l.Types:
		kind, value = wordOffset, value+l.Types
	default:
		return wordOther, value
	}
	switch {
	case value-at < near:
		return kind + wayAhead, value
	case c.addresses.knows(value):
		return kind + wayKnown, value
	case value-column < near:
		return kind + wayColumn, value
	}
	return kind + wayNew, value
}
