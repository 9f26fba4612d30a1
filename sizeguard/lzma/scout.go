package lzma

// batchSize is how many positions' matches change hands at once.
const batchSize = 1 << 12

// A scout runs a finder ahead of the parser, on another core. What it finds
// depends only on the text, so the stream does not depend on timing.
type scout struct {
	batches chan *batch
	current *batch
	end     int // the first position past current
}

type batch struct {
	found  []packet
	starts [batchSize + 1]uint32 // of each position's share of found
}

func newScout(text []byte) *scout {
	// With room for every batch, the goroutine ends even if the parser leaps the last.
	s := &scout{batches: make(chan *batch, len(text)/batchSize+1)}
	go func() {
		finder := newFinder(text)
		for start := 0; start < len(text); start += batchSize {
			b := new(batch)
			for i := range min(batchSize, len(text)-start) {
				finder.insert(start + i)
				b.found = append(b.found, finder.found...)
				b.starts[i+1] = uint32(len(b.found))
			}
			s.batches <- b
		}
	}()
	return s
}

// matches returns ever longer and farther matches at pos. Each call must ask
// for a later position than the one before.
func (s *scout) matches(pos int) []packet {
	for ; s.end <= pos; s.end += batchSize {
		s.current = <-s.batches
	}
	i := pos % batchSize
	return s.current.found[s.current.starts[i]:s.current.starts[i+1]]
}
