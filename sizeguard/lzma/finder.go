package lzma

import (
	"encoding/binary"
	"math/bits"

	"outbound/sizeguard/unpack"
)

// searchDepth bounds the work at one position on degenerate input.
const searchDepth = 256

// finder lists the earlier occurrences of each position's text. Positions that
// share their first two bytes form a binary search tree, ordered by the text
// that follows and with newer positions nearer the root. One walk down both
// meets the nearest match of every length and makes the position the new root.
type finder struct {
	text     []byte
	roots    [1 << 16]link
	children [][2]link // the lesser and the greater subtree
	found    []packet
}

// A link is a position plus one, or 0 for none.
type link uint32

func newFinder(text []byte) *finder {
	return &finder{text: text, children: make([][2]link, len(text))}
}

// insert leaves the matches at pos in found. It must see every position, in order.
func (f *finder) insert(pos int) {
	f.found = f.found[:0]
	ahead := lookahead(f.text, pos)
	if len(ahead) < unpack.MinMatch {
		return
	}
	root := &f.roots[binary.LittleEndian.Uint16(ahead)]
	next := *root
	*root = link(pos + 1)

	// The walk splits the old tree in two. Each side has an open link, and a
	// prefix that everything still below it is known to share with pos.
	open := [2]*link{&f.children[pos][0], &f.children[pos][1]}
	var shared [2]int
	longest := 0
	for depth := 0; next != 0 && depth < searchDepth; depth++ {
		other := int(next - 1)
		length := min(shared[0], shared[1])
		length += commonPrefix(ahead[length:], f.text[other+length:])
		if length > longest {
			longest = length
			f.found = append(f.found, packet{kind: match, length: uint16(length), distance: uint32(pos - other - 1)})
		}
		if length == len(ahead) {
			*open[0], *open[1] = f.children[other][0], f.children[other][1]
			return
		}
		side := 0
		if f.text[other+length] > ahead[length] {
			side = 1
		}
		*open[side], shared[side] = next, length
		open[side] = &f.children[other][1-side]
		next = *open[side]
	}
	*open[0], *open[1] = 0, 0
}

// lookahead is the text that one packet at pos could cover.
func lookahead(text []byte, pos int) []byte {
	return text[pos:min(pos+unpack.MaxMatch, len(text))]
}

// commonPrefix needs b to be at least as long as a.
func commonPrefix(a, b []byte) int {
	n := 0
	for ; n+8 <= len(a); n += 8 {
		if diff := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); diff != 0 {
			return n + bits.TrailingZeros64(diff)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}
