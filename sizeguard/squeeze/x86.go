package squeeze

import (
	"bytes"
	"encoding/binary"
	"strings"

	"outbound/sizeguard/unpack"
)

// What follows each opcode, sixteen to a line: m is a ModRM byte, and M and Z add an immediate of one
// or four bytes. b, w and z are an immediate alone, r is a register in the opcode, and j and J are jumps.
const (
	oneByteOpcodes = "" +
		"mmmmbz..mmmmbz.." + "mmmmbz..mmmmbz.." + "mmmmbz..mmmmbz.." + "mmmmbz..mmmmbz.." +
		"................" + "rrrrrrrrrrrrrrrr" + "...m....zZbM...." + "jjjjjjjjjjjjjjjj" +
		"MZ.Mmmmmmmmmmmmm" + "................" + "........bz......" + "rrrrrrrrrrrrrrrr" +
		"MMw...MZ..w..b.." + "mmmm....mmmmmmmm" + "bbbbbbbbJJ.j...." + "......mm......mm"
	twoByteOpcodes = "" +
		"mmmm.........m.." + "mmmmmmmmmmmmmmmm" + "mmmm....mmmmmmmm" + "........m.M....." +
		"mmmmmmmmmmmmmmmm" + "mmmmmmmmmmmmmmmm" + "mmmmmmmmmmmmmmmm" + "MMMMmmm.mmmmmmmm" +
		"JJJJJJJJJJJJJJJJ" + "mmmmmmmmmmmmmmmm" + "...mMm.....mMmmm" + "mmmmmmmmmmMmmmmm" +
		"mmMmMMMmrrrrrrrr" + "mmmmmmmmmmmmmmmm" + "mmmmmmmmmmmmmmmm" + "mmmmmmmmmmmmmmmm"

	prefixes        = "\x66\xf0\xf2\xf3\x64\x65"
	extendedOpcodes = "\x80\x81\x83\x8f\xc0\xc1\xc6\xc7\xd0\xd1\xd2\xd3\xf6\xf7\xfe\xff"

	longestInstruction = 24 // that decode can read, with room to spare
)

// decoded is an instruction. The operand of a jump or a global is its distance.
type decoded struct {
	form unpack.Form
	unpack.Instruction
	at, size uint32
	entry    uint32 // where jumps to it land, which may be on its padding
}

// decode splits up the instruction that code starts with. Whatever would
// not assemble to the same bytes comes back as a plain form, so any bytes will do.
func decode(code []byte) decoded {
	var window, again [longestInstruction]byte
	copy(window[:], code)
	r := reader{code: window[:]}
	d := r.instruction()
	d.size, d.form.Result = r.at, result(d.form)
	size := d.form.Assemble(&d.Instruction, again[:], 0)
	if size != d.size || !bytes.HasPrefix(code, again[:size]) || isLongNop(d.form) {
		return plain(code[:min(int(d.size), len(code))])
	}
	return d
}

func plain(code []byte) decoded {
	d := decoded{form: unpack.Form{Mode: unpack.Plain}}
	d.size = uint32(copy(d.form.Opcode[:], code))
	d.form.Length = uint8(d.size)
	return d
}

// isLongNop tells the instructions whose operands mean nothing.
func isLongNop(f unpack.Form) bool { return f.Opcode[0] == 0x0f && f.Opcode[1] == 0x1f }

// result knows the common instructions, and guesses at the rest.
func result(f unpack.Form) unpack.Result {
	const compareExtension = 8 + 7
	first, second := f.Opcode[0], f.Opcode[1]
	compares := first&0xf8 == 0x38 || first&^1 == 0x84 || first < 0x84 && f.Extension == compareExtension || first == 0x0f && second == 0x2e
	stores := first < 0x40 && first != 0x0f && first&2 == 0 || first&^1 == 0x88 || first == 0x0f && second == 0x11
	switch {
	case compares:
		return unpack.NoResult
	case f.Mode >= unpack.Register && f.Extension == 0 && !stores:
		return unpack.InReg
	case f.Mode == unpack.Register || f.Mode == unpack.InOpcode:
		return unpack.InBase
	}
	return unpack.NoResult
}

type reader struct {
	code []byte
	at   uint32
}

func (r *reader) byte() byte {
	r.at++
	return r.code[r.at-1]
}

// signed reads a number of up to four bytes.
func (r *reader) signed(size uint8) uint32 {
	unused := 32 - 8*size
	value := int32(binary.LittleEndian.Uint32(r.code[r.at:])<<unused) >> unused
	r.at += uint32(size)
	return uint32(value)
}

func (r *reader) instruction() decoded {
	d := decoded{form: unpack.Form{Mode: unpack.Plain}}
	f := &d.form
	if strings.IndexByte(prefixes, r.code[0]) >= 0 {
		f.Prefix = r.byte()
	}
	var rex byte
	if r.code[r.at]&0xf0 == 0x40 {
		rex = r.byte()
	}
	if rex&8 != 0 || rex == 0x40 {
		f.REX = rex &^ 7
	}
	start := r.at
	follows := r.opcode()
	f.Length = uint8(copy(f.Opcode[:], r.code[start:r.at]))
	first, last := f.Opcode[0], &f.Opcode[f.Length-1]

	wide := uint8(4)
	if f.Prefix == 0x66 {
		wide = 2
	}
	switch follows {
	case 'b', 'M', 'j':
		f.Immediate = 1
	case 'w':
		f.Immediate = 2
	case 'z', 'Z', 'J':
		f.Immediate = wide
	}
	switch follows {
	case 'j', 'J':
		f.Mode = unpack.JumpAhead
	case 'r':
		f.Mode, d.Base = unpack.InOpcode, *last&7|rex&1<<3
		*last &^= 7
		switch first & 0xf8 {
		case 0xb0:
			f.Immediate = 1
		case 0xb8:
			f.Immediate = max(wide, rex&8)
		}
	case 'm', 'M', 'Z':
		r.operands(&d, rex)
		if strings.IndexByte(extendedOpcodes, first) >= 0 || first == 0x0f && (*last&0xf0 == 0x90 || *last == 0xba) {
			f.Extension, d.Reg = 8|d.Reg&7, 0
		}
		if isTest := f.Extension == 8; isTest && first == 0xf6 {
			f.Immediate = 1
		} else if isTest && first == 0xf7 {
			f.Immediate = wide
		}
	}
	d.Immediate[0] = r.signed(min(f.Immediate, 4))
	d.Immediate[1] = r.signed(f.Immediate & 8 / 2)
	return d
}

// opcode reads one, with any VEX or EVEX prefix, and says what follows.
func (r *reader) opcode() byte {
	table := byte(1)
	switch first := r.byte(); first {
	case 0x0f:
		if second := r.code[r.at]; second == 0x38 || second == 0x3a {
			table = 2 + r.byte()&2/2
		}
	case 0xc5:
		r.at++
	case 0xc4:
		table = r.byte() & 3
		r.at++
	case 0x62:
		table = r.byte() & 3
		r.at += 2
	default:
		return oneByteOpcodes[first]
	}
	return [...]byte{'m', twoByteOpcodes[r.byte()], 'm', 'M'}[table]
}

func (r *reader) operands(d *decoded, rex byte) {
	const hasSIB, noIndex, noBase, stackPointer = 4, 4, 5, 4
	modRM := r.byte()
	mod, base := modRM>>6, modRM&7
	d.Reg, d.form.Mode = modRM>>3&7|rex&4<<1, unpack.Based
	switch {
	case mod == 3:
		d.form.Mode, d.Base = unpack.Register, base|rex&1<<3
		return
	case mod == 0 && base == noBase:
		d.form.Mode, d.Operand = unpack.Global, r.signed(4)
		return
	case base == hasSIB:
		sib := r.byte()
		base = sib & 7
		if index := sib>>3&7 | rex&2<<2; index != noIndex {
			d.form.Mode, d.Index = unpack.Indexed, sib>>6<<4|index
		}
		if mod == 0 && base == noBase {
			mod = 2
		}
	}
	d.Base, d.Operand = base|rex&1<<3, r.signed(mod*mod)
	if d.form.Mode == unpack.Based && d.Base == stackPointer {
		d.form.Mode, d.Base = unpack.Stack, 0
	}
}
