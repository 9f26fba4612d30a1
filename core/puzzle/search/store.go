package search

import (
	"math/bits"
	"slices"

	"outbound/core/puzzle"
)

// node is the address of a record in the store. Zero is none.
type node = uint32

// A record is these words, then the position's changes, then the moves that led to it from its parent.
const (
	parentField = iota
	nextField   // in its queue
	sizeField   // the number of changes, below the number of words of moves
	headerWords

	sizeBits     = 16
	moveBits     = 3
	movesPerWord = 32 / moveBits
	chunkWords   = 1 << sizeBits

	// The table of keys comes a page at a time, so that no tick has to clear all of it.
	pageKeys = 1 << 15
	pageWork = pageKeys
)

// store holds the positions that a search has reached, within a fixed amount of memory.
type store struct {
	pages     [][]uint64 // keys, by open addressing
	keys      int        // how many entries of the pages are in use
	work      int        // spent on new pages
	count     int
	maxKeys   int
	chunks    [][]uint32
	maxChunks int
	end       node
}

func floorPowerOfTwo(n int) int { return 1 << bits.Len(uint(n)/2) }

func newStore(bytes int) store {
	keys := floorPowerOfTwo(bytes / 40)
	return store{pages: make([][]uint64, keys/pageKeys+1), maxKeys: keys, maxChunks: min((bytes-8*keys)/(4*chunkWords), 1<<16-1)}
}

// reset forgets everything. Keys is a power of two; a search that needs few runs faster in a small table.
func (s *store) reset(keys int) {
	s.keys = min(keys, s.maxKeys)
	for n := 0; n*pageKeys < s.keys; n++ {
		clear(s.pages[n][:min(s.keys, len(s.pages[n]))])
	}
	s.count = 0
	s.end = 1 // address 0 means none
}

// visit reports whether a key is new, and remembers it.
func (s *store) visit(key uint64) bool {
	key |= 1 // 0 marks a free entry
	for at := key >> 32; ; at++ {
		at &= uint64(s.keys - 1)
		page := &s.pages[at/pageKeys]
		if *page == nil {
			*page = make([]uint64, min(s.maxKeys, pageKeys))
			if at >= pageKeys { // a small search costs only its turns, on which the boards made from seeds depend
				s.work += pageWork
			}
		}
		switch entry := &(*page)[at%pageKeys]; *entry {
		case key:
			return false
		case 0:
			*entry = key
			s.count++
			return true
		}
	}
}

func (s *store) crowded() bool { return s.count > s.keys/8*7 }

// add returns a new node, or none if the memory is used up.
func (s *store) add(parent node, moves []puzzle.Move, changes []puzzle.Change) node {
	moveWords := (len(moves) + movesPerWord - 1) / movesPerWord
	size := node(headerWords + len(changes) + moveWords)
	if s.end%chunkWords+size > chunkWords {
		s.end += chunkWords - s.end%chunkWords
	}
	chunk := int(s.end / chunkWords)
	if chunk >= s.maxChunks || size > chunkWords {
		return 0
	}
	if chunk == len(s.chunks) {
		s.chunks = append(s.chunks, make([]uint32, chunkWords))
	}
	n := s.end
	s.end += size
	record := s.record(n)
	record[parentField] = parent
	record[nextField] = 0
	record[sizeField] = uint32(moveWords<<sizeBits | len(changes))
	copy(record[headerWords:], changes)
	packed := s.packedMoves(n)
	clear(packed)
	for i, m := range moves {
		word := &packed[i/movesPerWord]
		*word = *word<<moveBits | uint32(m+1)
	}
	return n
}

func (s *store) record(n node) []uint32 { return s.chunks[n/chunkWords][n%chunkWords:] }

func (s *store) changes(n node) []puzzle.Change {
	record := s.record(n)
	return record[headerWords:][:uint16(record[sizeField])]
}

func (s *store) packedMoves(n node) []uint32 {
	record := s.record(n)
	return record[headerWords+len(s.changes(n)):][:record[sizeField]>>sizeBits]
}

// path returns the moves from the root to a node.
func (s *store) path(n node) (moves []puzzle.Move) {
	for ; n != 0; n = s.record(n)[parentField] {
		for _, word := range slices.Backward(s.packedMoves(n)) {
			for ; word != 0; word >>= moveBits {
				moves = append(moves, puzzle.Move(word&(1<<moveBits-1)-1))
			}
		}
	}
	slices.Reverse(moves)
	return moves
}

// depth returns the length of a node's path.
func (s *store) depth(n node) (moves int) {
	for ; n != 0; n = s.record(n)[parentField] {
		s.work += 8
		for _, word := range s.packedMoves(n) {
			moves += (bits.Len32(word) + moveBits - 1) / moveBits
		}
	}
	return moves
}

// queue is a first-in, first-out list that runs through the records.
type queue struct{ head, tail node }

func (s *store) push(q *queue, n node) {
	if q.head == 0 {
		q.head = n
	} else {
		s.record(q.tail)[nextField] = n
	}
	q.tail = n
}

func (s *store) pop(q *queue) node {
	n := q.head
	q.head = s.record(n)[nextField]
	return n
}
