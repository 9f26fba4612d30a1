package squeeze

import (
	"bytes"
	"encoding/binary"
	"slices"

	"outbound/sizeguard/unpack"
)

const longestPiece = 1 << 17

// dataJobs covers all that the code's streams left out.
func (e *encoder) dataJobs() []job {
	pieces := e.powers()
	trial := newTrial()
	for _, span := range slices.Concat(e.missing(between(0, e.Entries[0])), e.missing(between(e.Layout.Code.End(), e.Layout.Size))) {
		pieces = append(pieces, e.divide(span, trial)...)
	}
	total := 0
	for _, piece := range pieces {
		total += work(piece)
	}
	// When time runs out, the longest stretches give way, last first. They are mostly embedded files.
	for i := len(pieces) - 1; i >= 0 && total > dataStreams*dataShare; i-- {
		if piece := &pieces[i]; piece.Method == unpack.Bytes && piece.Size >= longestPiece {
			total -= work(*piece)
			piece.Method = unpack.Bulk
			total += work(*piece)
		}
	}
	jobs := make([]job, min(total/dataShare+1, dataStreams))
	done := 0
	for _, piece := range pieces {
		j := &jobs[done*len(jobs)/(total+1)]
		j.pieces = append(j.pieces, piece)
		done += work(piece)
	}
	return jobs
}

// powers finds strconv's table of the powers of ten, and counts it as unpacked.
func (e *encoder) powers() []unpack.Piece {
	const count = 696
	table := make([]byte, count*unpack.PowerSize)
	unpack.WritePowers(table, unpack.Span{Size: uint32(len(table))})
	at := bytes.Index(e.Memory, table)
	if at < 0 {
		return nil
	}
	copy(e.unpacked[at:], table)
	return []unpack.Piece{{Method: unpack.Powers, Span: between(uint32(at), uint32(at+len(table)))}}
}

// work estimates the time that a piece takes to unpack.
func work(piece unpack.Piece) int {
	switch piece.Method {
	case unpack.Stored, unpack.Powers:
		return 0
	case unpack.Bulk:
		return int(piece.Size) / 3
	default:
		return int(piece.Size)
	}
}

// missing leaves out what is right already, which is mostly zeroes.
func (e *encoder) missing(within unpack.Span) []unpack.Span {
	const longestGap = 40 // that is cheaper to code than to skip
	var spans []unpack.Span
	for at := within.At; at < within.End(); at++ {
		if e.unpacked[at] == e.Memory[at] {
			continue
		}
		start, end := max(within.At, at&^7), min(within.End(), at&^7+8)
		if n := len(spans) - 1; n >= 0 && start-spans[n].End() < longestGap {
			spans[n] = between(spans[n].At, end)
		} else {
			spans = append(spans, between(start, end))
		}
		at = end - 1
	}
	return spans
}

// divide picks a method for each block of a span.
func (e *encoder) divide(span unpack.Span, trial trial) []unpack.Piece {
	const block, storedBlock = 1 << 8, 1 << 13
	var pieces []unpack.Piece
	for at := span.At; at < span.End(); {
		method, end := unpack.Bytes, min(at+block, span.End())
		switch {
		case at+storedBlock <= span.End() && (at-span.At)%storedBlock == 0 && trial.isDense(e.Memory[at:at+storedBlock]):
			method, end = unpack.Stored, at+storedBlock
		case (at|end)%4 == 0 && e.looksLikeWords(e.Memory[at:end]):
			method = unpack.Words
		}
		if n := len(pieces) - 1; n >= 0 && pieces[n].Method == method && pieces[n].Size < longestPiece {
			pieces[n].Size += end - at
		} else {
			pieces = append(pieces, unpack.Piece{Method: method, Span: between(at, end)})
		}
		at = end
	}
	return pieces
}

func (e *encoder) looksLikeWords(data []byte) bool {
	l := e.Layout
	score := 0
	for word := range slices.Chunk(data[:len(data)&^7], 8) {
		value := binary.LittleEndian.Uint64(word)
		low, high := uint32(value), uint32(value>>32)
		if unpack.IsDecimal(value) || value-l.Base < uint64(l.Size) {
			score += 4
		} else if min(low, high) > 1<<16 && max(low, high) < l.Names-l.Types {
			score++
		}
	}
	return score*48 >= len(data)
}
