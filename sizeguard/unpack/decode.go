package unpack

// Decode fills text from a raw LZMA stream that has no end marker.
// The model must be zeroed. The stream is trusted: a bad one may panic.
//
//go:nosplit
func Decode(text, stream []byte, m *Model) {
	d := rangeDecoder{stream: stream, next: 5, width: 1<<32 - 1, code: loadBig(stream, 1)}
	var state State
	var recent Recent
	for pos := 0; pos < len(text); {
		phase := pos & (Phases - 1)
		if d.bit(&m.IsMatch[state][phase]) == 0 {
			trees := m.LiteralTrees(text, pos)
			if state.FollowsMatch() {
				text[pos] = d.literalAfterMatch(trees, text[pos-int(recent[0])-1])
			} else {
				text[pos] = byte(d.tree(trees[:], 8))
			}
			pos++
			state = state.AfterLiteral()
			continue
		}

		length := 1
		if d.bit(&m.IsRepeat[state]) == 0 {
			length = d.length(&m.MatchLength, phase)
			recent.Promote(len(recent)-1, d.distance(m, length))
			state = state.AfterMatch()
		} else {
			index := 0
			for index < len(m.IsOlderThan) && d.bit(&m.IsOlderThan[index][state]) == 1 {
				index++
			}
			if index > 0 || d.bit(&m.IsLongRepeat[state][phase]) == 1 {
				length = d.length(&m.RepeatLength, phase)
			}
			recent.Promote(index, recent[index])
			state = state.AfterRepeat(length)
		}
		for end, back := pos+length, int(recent[0])+1; pos < end; pos++ {
			text[pos] = text[pos-back]
		}
	}
}

type rangeDecoder struct {
	stream      []byte
	next        int
	width, code uint32
}

//go:nosplit
func (d *rangeDecoder) refill() {
	if d.width < RangeFloor {
		d.width <<= 8
		d.code = d.code<<8 | uint32(d.stream[d.next])
		d.next++
	}
}

//go:nosplit
func (d *rangeDecoder) bit(p *Prob) uint32 {
	d.refill()
	split := d.width >> ProbBits * p.Chance()
	if d.code < split {
		d.width = split
		p.Learn(0)
		return 0
	}
	d.width -= split
	d.code -= split
	p.Learn(1)
	return 1
}

// evenBits reads bits that no model predicts.
//
//go:nosplit
func (d *rangeDecoder) evenBits(count uint32) (value uint32) {
	for range count {
		d.refill()
		d.width >>= 1
		value <<= 1
		if d.code >= d.width {
			d.code -= d.width
			value++
		}
	}
	return value
}

//go:nosplit
func (d *rangeDecoder) tree(tree []Prob, bits uint32) uint32 {
	node := uint32(1)
	for range bits {
		node = node<<1 | d.bit(&tree[node])
	}
	return node - 1<<bits
}

// reversedTree reads a value whose lowest bit comes first.
//
//go:nosplit
func (d *rangeDecoder) reversedTree(tree []Prob, bits uint32) (value uint32) {
	path := d.tree(tree, bits)
	for range bits {
		value = value<<1 | path&1
		path >>= 1
	}
	return value
}

// literalAfterMatch leans on the byte that the match would have given next,
// up to the first bit that differs from it.
//
//go:nosplit
func (d *rangeDecoder) literalAfterMatch(trees *[0x300]Prob, expected byte) byte {
	node := uint32(1)
	for agrees := true; agrees && node < 0x100; expected <<= 1 {
		hint := uint32(expected >> 7)
		bit := d.bit(&trees[(1+hint)<<8+node])
		node = node<<1 | bit
		agrees = bit == hint
	}
	for node < 0x100 {
		node = node<<1 | d.bit(&trees[node])
	}
	return byte(node)
}

//go:nosplit
func (d *rangeDecoder) length(m *LengthModel, phase int) int {
	if d.bit(&m.AboveLow) == 0 {
		return MinMatch + int(d.tree(m.Low[phase][:], 3))
	}
	if d.bit(&m.AboveMid) == 0 {
		return MinMatch + ShortLengths + int(d.tree(m.Mid[phase][:], 3))
	}
	return MinMatch + 2*ShortLengths + int(d.tree(m.High[:], 8))
}

//go:nosplit
func (d *rangeDecoder) distance(m *Model, length int) uint32 {
	slot := d.tree(m.SlotTree(length), SlotBits)
	base, bits := SlotRange(slot)
	if base < NearDistances {
		return base + d.reversedTree(m.NearTree(slot, base), bits)
	}
	base += d.evenBits(bits-AlignBits) << AlignBits
	return base + d.reversedTree(m.Align[:], AlignBits)
}
