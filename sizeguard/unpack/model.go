// Package unpack is the code that runs in a packed exe before the game does.
//
// The packer lifts this package's machine code out of a Go binary and runs it
// with no Go runtime behind it. So every function is nosplit, and none may
// allocate, use a global or call another package. The packer checks that.
package unpack

// LZMA's lc and pb parameters, as they pack a Go exe best. Its lp is 0.
const (
	LiteralContextBits = 4 // of the previous byte, which help to predict a literal
	PhaseBits          = 2 // of the position, which help to predict a packet
	Phases             = 1 << PhaseBits
)

// The shape of an LZMA stream.
const (
	MinMatch = 2
	MaxMatch = MinMatch + 2*ShortLengths + 256 - 1

	ShortLengths  = 8   // lengths in each of the two short ranges
	LengthClasses = 4   // lengths that have distance slots of their own
	SlotBits      = 6   // a slot gives a distance's size and top two bits
	NearDistances = 128 // below this, every bit of a distance is modelled
	AlignBits     = 4   // from there on, only these lowest bits are

	ProbBits   = 11
	RangeFloor = 1 << 24 // a narrower range moves on by one byte
)

// Prob is the chance that the next bit is 0. It is kept as the distance from
// even odds, so that zeroed memory is a fresh Model.
type Prob int16

// Chance is in units of 2^-ProbBits.
//
//go:nosplit
func (p Prob) Chance() uint32 { return uint32(p + 1<<(ProbBits-1)) }

// Learn moves p a thirty-second of the way towards bit.
//
//go:nosplit
func (p *Prob) Learn(bit uint32) {
	if bit == 0 {
		*p += Prob((1<<ProbBits - p.Chance()) >> 5)
	} else {
		*p -= Prob(p.Chance() >> 5)
	}
}

// LengthModel predicts a match's length.
type LengthModel struct {
	AboveLow, AboveMid Prob
	Low, Mid           [Phases][ShortLengths]Prob
	High               [256]Prob
}

// Model holds every prediction. Encoder and decoder teach theirs the same bits.
// From the lengths on, the innermost arrays are binary trees with the root at 1.
type Model struct {
	IsMatch, IsLongRepeat [states][Phases]Prob
	IsRepeat              [states]Prob
	IsOlderThan           [3][states]Prob // which recent distance a repeat uses

	MatchLength, RepeatLength LengthModel

	Slot     [LengthClasses][1 << SlotBits]Prob
	Near     [NearDistances]Prob
	Align    [1 << AlignBits]Prob
	Literals [1 << LiteralContextBits][0x300]Prob
}

// LiteralTrees returns the trees for the literal at text[pos]: a plain one,
// then one for each value of the bit that the last match would have given.
//
//go:nosplit
func (m *Model) LiteralTrees(text []byte, pos int) *[0x300]Prob {
	if pos == 0 {
		return &m.Literals[0]
	}
	return &m.Literals[text[pos-1]>>(8-LiteralContextBits)]
}

// SlotTree returns the tree for the distance slot of a match of this length.
//
//go:nosplit
func (m *Model) SlotTree(length int) []Prob {
	return m.Slot[min(length-MinMatch, LengthClasses-1)][:]
}

// NearTree returns the tree for the low bits of a near slot that starts at base.
//
//go:nosplit
func (m *Model) NearTree(slot, base uint32) []Prob { return m.Near[base-slot:] }

// SlotRange returns a slot's first distance and the number of bits below it.
// Distances count from 0, the previous byte.
//
//go:nosplit
func SlotRange(slot uint32) (base, bits uint32) {
	if slot < 4 {
		return slot, 0
	}
	bits = slot/2 - 1
	return (2 | slot&1) << bits, bits
}

// State sums up the kinds of the last few packets.
type State uint8

const states = 12

// FollowsMatch reports whether the last packet was anything but a literal.
//
//go:nosplit
func (s State) FollowsMatch() bool { return s >= 7 }

// AfterLiteral is the state after one plain byte.
//
//go:nosplit
func (s State) AfterLiteral() State {
	if s >= 10 {
		return s - 6
	}
	return s - min(s, 3)
}

// AfterMatch is the state after a match at a new distance.
//
//go:nosplit
func (s State) AfterMatch() State {
	if s.FollowsMatch() {
		return 10
	}
	return 7
}

// AfterRepeat is the state after a match at a recent distance.
//
//go:nosplit
func (s State) AfterRepeat(length int) State {
	switch {
	case s.FollowsMatch():
		return 11
	case length == 1:
		return 9
	}
	return 8
}

// Recent holds the last four distances, newest first.
type Recent [4]uint32

// Promote puts distance first, in place of the entry at index.
//
//go:nosplit
func (r *Recent) Promote(index int, distance uint32) {
	for ; index > 0; index-- {
		r[index] = r[index-1]
	}
	r[0] = distance
}
