package unpack

// A Method is a way to code a piece of memory.
type Method uint32

// The methods.
const (
	End    Method = iota // of the stream
	Bytes                // text, or anything else
	Bulk                 // the same, less well and much sooner
	Words                // numbers and pointers
	Stored               // what does not compress
	Powers               // the table that WritePowers makes
	Code                 // the script's instructions, and the tables about them wherever they are
)

// A Piece is a span of memory and how it is coded. A later piece may overwrite an earlier one.
type Piece struct {
	Method
	Span
}

// Layout says where the parts of a Go program are.
type Layout struct {
	Base                      uint64 // what its pointers count from
	Size                      uint32
	Code, Unwind              Span
	Types                     uint32
	Names, PCTables, FuncList uint32
	Funcs                     uint32 // how many there are
}

// Piece codes one piece, and reports whether more follow.
func (c *Coder) Piece(want Piece) bool {
	c.trust = 0
	c.in(0)
	method := Method(c.number(fieldPiece, uint32(want.Method)))
	c.in(1)
	span := Span{At: c.pieceEnd + c.signed(fieldPiece, want.At-c.pieceEnd)}
	c.in(2)
	span.Size = c.number(fieldPiece, want.Size)
	c.pieceEnd = span.End()
	switch method {
	case Bytes, Bulk:
		c.codeBytes(span, method == Bulk)
	case Words:
		c.codeWords(span)
	case Stored:
		c.codeStored(span)
	case Powers:
		WritePowers(c.Memory, span)
	case Code:
		c.codeFunctions(span)
	}
	return method != End
}

// codeStored passes bytes by the arithmetic code. That starts afresh after them.
func (c *Coder) codeStored(span Span) {
	if c.packing() {
		c.flush()
	}
	for at := span.At; at < span.End(); at++ {
		if c.packing() {
			c.Stream[c.position] = byte(c.wanted(at))
		}
		c.Memory[at] = c.Stream[c.position]
		c.position++
		c.charge(at)
	}
	c.open()
}
