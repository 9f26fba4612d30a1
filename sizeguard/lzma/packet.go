package lzma

import (
	"math/bits"

	"outbound/sizeguard/unpack"
)

type packetKind uint8

const (
	literal packetKind = iota
	match              // copies from a new distance
	repeat             // copies from a recent one
)

// A packet is one step of the stream.
type packet struct {
	distance uint32 // from 0, the previous byte; for a repeat, an index into Recent
	length   uint16
	kind     packetKind
}

// history is what earlier packets change about the coding of the next one.
type history struct {
	recent unpack.Recent
	state  unpack.State
}

func (h history) after(p packet) history {
	switch p.kind {
	case literal:
		h.state = h.state.AfterLiteral()
	case match:
		h.recent.Promote(len(h.recent)-1, p.distance)
		h.state = h.state.AfterMatch()
	case repeat:
		h.recent.Promote(int(p.distance), h.recent[p.distance])
		h.state = h.state.AfterRepeat(int(p.length))
	}
	return h
}

// A bitSink takes the bits of a packet, to encode them or to add up their price.
type bitSink interface {
	bit(p *unpack.Prob, bit uint32)
	evenBits(value, count uint32)
}

// packetWriter spells packets out as bits.
type packetWriter struct {
	text  []byte
	model *unpack.Model
	out   bitSink
}

func (w *packetWriter) write(pos int, past history, p packet) {
	phase := pos % unpack.Phases
	w.kind(past.state, phase, p)
	switch {
	case p.kind == literal:
		w.literal(pos, past)
	case p.kind == match:
		w.length(&w.model.MatchLength, phase, int(p.length))
		w.slot(int(p.length), slotOf(p.distance))
		w.withinSlot(p.distance)
	case p.length > 1:
		w.length(&w.model.RepeatLength, phase, int(p.length))
	}
}

// flag writes a yes or no, and returns it.
func (w *packetWriter) flag(p *unpack.Prob, yes bool) bool {
	var bit uint32
	if yes {
		bit = 1
	}
	w.out.bit(p, bit)
	return yes
}

func (w *packetWriter) kind(state unpack.State, phase int, p packet) {
	m := w.model
	if !w.flag(&m.IsMatch[state][phase], p.kind != literal) || !w.flag(&m.IsRepeat[state], p.kind == repeat) {
		return
	}
	for index := range m.IsOlderThan {
		if !w.flag(&m.IsOlderThan[index][state], int(p.distance) > index) {
			break
		}
	}
	if p.distance == 0 {
		w.flag(&m.IsLongRepeat[state][phase], p.length > 1)
	}
}

func (w *packetWriter) literal(pos int, past history) {
	trees := w.model.LiteralTrees(w.text, pos)
	agrees := past.state.FollowsMatch()
	var expected byte
	if agrees {
		expected = w.text[pos-int(past.recent[0])-1]
	}
	node := uint32(1)
	for shift := 7; shift >= 0; shift-- {
		bit, index := uint32(w.text[pos]>>shift&1), node
		if agrees {
			hint := uint32(expected >> shift & 1)
			index += (1 + hint) << 8
			agrees = bit == hint
		}
		w.out.bit(&trees[index], bit)
		node = node<<1 | bit
	}
}

func (w *packetWriter) length(m *unpack.LengthModel, phase, length int) {
	n := uint32(length - unpack.MinMatch)
	switch {
	case !w.flag(&m.AboveLow, n >= unpack.ShortLengths):
		w.tree(m.Low[phase][:], n, 3)
	case !w.flag(&m.AboveMid, n >= 2*unpack.ShortLengths):
		w.tree(m.Mid[phase][:], n-unpack.ShortLengths, 3)
	default:
		w.tree(m.High[:], n-2*unpack.ShortLengths, 8)
	}
}

func (w *packetWriter) slot(length int, slot uint32) {
	w.tree(w.model.SlotTree(length), slot, unpack.SlotBits)
}

func (w *packetWriter) withinSlot(distance uint32) {
	slot := slotOf(distance)
	base, count := unpack.SlotRange(slot)
	if base < unpack.NearDistances {
		w.reversedTree(w.model.NearTree(slot, base), distance-base, count)
		return
	}
	w.out.evenBits((distance-base)>>unpack.AlignBits, count-unpack.AlignBits)
	w.reversedTree(w.model.Align[:], distance, unpack.AlignBits)
}

func (w *packetWriter) tree(tree []unpack.Prob, value, count uint32) {
	for node := uint32(1); count > 0; count-- {
		bit := value >> (count - 1) & 1
		w.out.bit(&tree[node], bit)
		node = node<<1 | bit
	}
}

func (w *packetWriter) reversedTree(tree []unpack.Prob, value, count uint32) {
	w.tree(tree, bits.Reverse32(value)>>(32-count), count)
}

func slotOf(distance uint32) uint32 {
	if distance < 4 {
		return distance
	}
	top := uint32(bits.Len32(distance)) - 1
	return 2*top + distance>>(top-1)&1
}
