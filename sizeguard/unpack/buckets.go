package unpack

import (
	"math/bits"
	"unsafe"
)

const (
	lineBits = 16 // waiting for this table takes much of the time; docs/size.md has the figures
	lineWays = 4
	treeSize = 15 // the nodes of a tree four bits deep, numbered from 1

	lineSize  = unsafe.Sizeof(line{})
	tableSize = lineSize << lineBits
)

// A line fills one of the processor's cache lines. It has a bucket of histories for each of four contexts.
type line struct {
	checks  uint32 // a byte of each context's hash
	buckets [lineWays][treeSize]history
}

// bucketTable holds the histories of as many contexts as fit, and forgets the least used.
type bucketTable struct {
	lines   [1 << lineBits]line
	found   [maxContexts]uint32 // for each current context, the offset just before its bucket
	touched uint32              // only keeps the compiler from dropping loads
}

// find looks up each context's bucket.
func (t *bucketTable) find(contexts []uint32, salt uint32) {
	const eachByte, topBits = 0x01010101, 0x80808080
	// Waiting for memory takes longer than anything else, so all lines are sent for at once.
	touched := uint32(0)
	for i, context := range contexts {
		salt = salt*0x6f4f2a45 + 1 // so that a small change in it cannot undo one in the context
		hash := uint32(uint64(context^salt) * 0x9e3779b97f4a7c15 >> 32)
		t.found[i] = hash
		touched += t.lines[hash>>(32-lineBits)].checks
	}
	t.touched = touched

	for i, hash := range t.found[:len(contexts)] {
		number := hash >> (32 - lineBits)
		l := &t.lines[number]
		differs := l.checks ^ hash&0xff*eachByte
		passed := (differs - eachByte) &^ differs & topBits
		way := uint32(bits.TrailingZeros32(passed)) / 8
		if passed == 0 {
			way = l.leastUsed()
			l.checks ^= differs & (0xff << (8 * way % 32))
			l.buckets[way] = [treeSize]history{}
		}
		t.found[i] = number*uint32(lineSize) + uint32(unsafe.Offsetof(l.buckets)) + way*treeSize - 1
	}
}

// leastUsed goes by the history of the first bit, as a later history has seen more.
func (l *line) leastUsed() uint32 {
	rank := func(way uint32) uint32 { return uint32(l.buckets[way][0])*lineWays + way }
	return min(rank(0), rank(1), rank(2), rank(3)) % lineWays
}

// atNode gives the history of a node in each bucket, at the offsets that find has found.
func (t *bucketTable) atNode(node uint32) *[tableSize - treeSize]history {
	return (*[tableSize - treeSize]history)(unsafe.Add(unsafe.Pointer(&t.lines), node))
}
