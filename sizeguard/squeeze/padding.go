package squeeze

import (
	"bytes"

	"outbound/sizeguard/unpack"
)

// foldPadding makes the padding that package unpack can work out a part of the instruction after it.
func (f *function) foldPadding(memory []byte) {
	var folded []decoded
	for i := 0; i < len(f.code); i++ {
		d := f.code[i]
		if count, pad := f.paddingAt(i, memory); pad != unpack.NoPad {
			i += count
			d = f.code[i]
			d.Pad = pad
			if pad == unpack.PadAfterMarks {
				d.entry = f.code[i-count].at
			}
		}
		folded = append(folded, d)
	}
	f.code = folded
}

// paddingAt counts the instructions, from number first on, that are such padding.
func (f *function) paddingAt(first int, memory []byte) (count int, pad unpack.Pad) {
	start := f.code[first].at
	var line [unpack.CodeLine]byte
	filling := line[start%unpack.CodeLine : unpack.PadLine(line[:], start%unpack.CodeLine)]
	if len(filling) == 0 || !bytes.HasPrefix(memory[start:], filling) {
		return 0, unpack.NoPad
	}
	end := start + uint32(len(filling))
	for i, d := range f.code[first:] {
		switch {
		case d.at < end && (i == 0 || !f.jumpedTo[d.at]):
			continue
		case d.at != end, d.size+unpack.LongestJump < end-start, f.jumpedTo[start] && f.jumpedTo[end]:
			return 0, unpack.NoPad
		case f.jumpedTo[end]:
			return i, unpack.PadBeforeMarks
		}
		return i, unpack.PadAfterMarks
	}
	return 0, unpack.NoPad
}
