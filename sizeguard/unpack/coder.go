// Package unpack is the code that runs in a packed exe before the game does.
//
// It also packs: given a Script, the same models write a stream in place of reading one.
// So each function that codes a value takes the value wanted, which counts only when
// packing, and returns the value coded.
//
// The packer lifts this package's machine code out of a Go binary and runs it with no Go runtime
// behind it. So no function may allocate, store a pointer, use a global, jump through a table
// or call another package. The packer checks that.
package unpack

import "math/bits"

// A Script holds what only the packer knows.
type Script struct {
	Source           []byte        // the memory to arrive at, and Slack bytes more
	Forms            []Form        // of the instructions, commonest first
	Instructions     []Instruction // all of the code
	Function, Unwind uint32        // the number of its first function, and the address of its first unwind entry
	Bill             []uint32      // receives the bits spent, by address
}

// Slack is how far the models may read past the end of a script's source, or of a stream.
const Slack = 16

// Model is all that a Coder learns. It starts as zeroed memory.
type Model struct {
	predictor
	addresses addressModel
	bytes     byteModel
	words     wordModel
	code      codeModel
	records   recordModel
}

// A Coder fills memory from one stream, with a binary arithmetic code.
type Coder struct {
	*Model
	Memory []byte
	Stream []byte
	Script *Script // nil when unpacking
	Layout *Layout

	position          int // in the stream
	low, high, window uint64
	billed, pieceEnd  uint32
}

func (c *Coder) packing() bool { return canPack && c.Script != nil }

// Start must come before the first piece.
func (c *Coder) Start() {
	c.start()
	c.open()
}

// Close returns the stream that has been written.
func (c *Coder) Close() []byte {
	c.flush()
	return c.Stream[:c.position]
}

// open starts with the whole range. A reader runs a window's length ahead of a writer.
func (c *Coder) open() {
	if !c.packing() {
		c.flush()
	}
	c.low, c.high = 0, 1<<64-1
}

func (c *Coder) flush() {
	for range 8 {
		c.shift()
	}
}

func (c *Coder) shift() {
	if c.packing() {
		c.Stream[c.position] = byte(c.low >> 56)
	}
	c.window = c.window<<8 | uint64(c.Stream[c.position])
	c.position++
	c.low <<= 8
	c.high = c.high<<8 | 0xff
}

// bit codes a bit that is 1 with the given chance.
func (c *Coder) bit(chance, want uint32) uint32 {
	middle := c.low + (c.high-c.low)>>chanceBits*uint64(chance)
	if !c.packing() {
		want = truth(c.window <= middle)
	}
	// The processor would often guess a branch wrong.
	one := -uint64(want)
	c.high += (middle - c.high) & one
	c.low += (middle + 1 - c.low) &^ one
	return want
}

// charge bills an address for all that was coded since the last charge.
func (c *Coder) charge(at uint32) {
	if c.packing() {
		spent := max(c.billed, uint32(8*c.position+bits.LeadingZeros64(c.high-c.low)))
		c.Script.Bill[at] += spent - c.billed
		c.billed = spent
	}
}

// wanted is the word that an address should come to hold, or 0 when unpacking.
func (c *Coder) wanted(at uint32) uint32 {
	if !c.packing() {
		return 0
	}
	return load(c.Script.Source, at)
}

func (c *Coder) wantedLong(at uint32) uint64 {
	return uint64(c.wanted(at+4))<<32 | uint64(c.wanted(at))
}

// number codes any value, and small ones in fewer steps: first its class, then its place in that.
func (c *Coder) number(f field, want uint32) uint32 {
	const direct, widest = 6, 15
	const offset = direct - 4 // the first class after the direct ones has four values
	class := want
	if want >= direct {
		class = min(uint32(bits.Len32(want-offset))+direct-3, widest)
	}
	class = c.symbol(f, 0, 4, class)
	if class < direct {
		return class
	}
	width := class - direct + 2
	if class == widest {
		width = c.symbol(f+1, 1, 5, uint32(bits.Len32(want-offset))-1)
	}
	first := 1<<width + uint32(offset)
	return first + c.symbol(f+1, width, width, want-first)
}

// signed is number for a value that may be a little below zero.
func (c *Coder) signed(f field, want uint32) uint32 {
	return unfold(c.number(f, fold(want)))
}

func (c *Coder) flag(f field, want bool) bool { return c.symbol(f, 0, 1, truth(want)) != 0 }
