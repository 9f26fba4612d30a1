package unpack

// A Mode is the kind of an instruction's main operand.
type Mode uint8

// The modes. Those before Plain are marks in the code, and have no bytes.
const (
	FunctionEnd Mode = iota
	Landing          // of the jumps ahead that are Operand places down the waiting list
	Anchor           // for later jumps back
	Plain
	InOpcode // register Base
	Call     // of function number Operand
	JumpAhead
	JumpBack
	Register // from here on there is a ModRM byte
	Stack
	Based
	Indexed
	Global     // at address Operand
	FuncGlobal // function number Operand
)

// A Result says which of an instruction's registers gets a value. It only helps to predict.
type Result uint8

// The results.
const (
	NoResult Result = iota
	InReg
	InBase
)

const escape = 0x0f // opens the longer opcodes

// A Form is an instruction less its registers and numbers.
type Form struct {
	Mode      Mode
	Prefix    uint8 // or 0
	REX       uint8 // the bits that do not come from registers, or 0
	Extension uint8 // 8 plus the opcode's part of the ModRM byte, or 0 if that is a register
	Immediate uint8 // its size, or that of a jump's distance
	Result    Result
	Padded    bool  // whether any instruction of this form has a Pad
	Length    uint8 // of the opcode
	Opcode    [15]byte
}

// An Instruction is one of x86-64, or a mark.
type Instruction struct {
	Form      uint16
	Reg, Base uint8
	Index     uint8 // with the scale above its four bits
	way       uint8 // in which the operand was coded
	Pad       Pad   // only the packer sets it
	Operand   uint32
	Immediate [2]uint32
}

// Assemble writes an instruction in the shortest way, as Go does, and returns its end.
// What it writes for a distance is the operand as it stands.
func (f *Form) Assemble(in *Instruction, out []byte, at uint32) uint32 {
	const noIndex, needsSIB, needsOffset = 4, 4, 5
	put := func(value, size uint32) {
		for range size {
			out[at] = byte(value)
			value >>= 8
			at++
		}
	}
	put(uint32(f.Prefix), truth(f.Prefix != 0))
	rex := f.REX | in.Reg>>3<<2 | in.Index>>3&1<<1 | in.Base>>3
	put(uint32(0x40|rex), truth(rex != 0))
	for _, b := range f.Opcode[:f.Length] {
		put(uint32(b), 1)
	}

	reg, base := uint32(in.Reg|f.Extension)&7<<3, uint32(in.Base&7)
	switch f.Mode {
	case InOpcode:
		out[at-1] += byte(base)
	case Call:
		put(in.Operand, 4)
	case Register:
		put(0xc0|reg|base, 1)
	case Global, FuncGlobal:
		put(reg|needsOffset, 1)
		put(in.Operand, 4)
	case Stack, Based, Indexed:
		index := uint32(noIndex << 3)
		switch f.Mode {
		case Stack:
			base = needsSIB
		case Indexed:
			index = uint32(in.Index>>4<<6 | in.Index&7<<3)
		}
		mod := truth(in.Operand != 0 || base == needsOffset) + truth(in.Operand+128 > 255)
		if f.Mode == Indexed || base == needsSIB {
			put(mod<<6|reg|needsSIB|(index|base)<<8, 2)
		} else {
			put(mod<<6|reg|base, 1)
		}
		put(in.Operand, mod*mod)
	}
	put(in.Immediate[0], min(uint32(f.Immediate), 4))
	put(in.Immediate[1], uint32(f.Immediate)&8/2)
	return at
}

func (f *Form) hasReg() bool { return f.Mode >= Register && f.Extension == 0 }

func (f *Form) hasBase() bool {
	return 1<<(f.Mode&31)&(1<<InOpcode|1<<Register|1<<Based|1<<Indexed) != 0
}

// shape is a digest of all but an instruction's numbers.
func (in *Instruction) shape() uint32 {
	return mix(uint32(in.Form)|uint32(in.Reg)<<16|uint32(in.Base)<<24, uint32(in.Index)<<12|uint32(in.way)<<20)
}

func (in *Instruction) isLike(other *Instruction) bool {
	return uint32(in.Form^other.Form)|uint32(in.Reg^other.Reg)|uint32(in.Base^other.Base)|uint32(in.Index^other.Index) == 0
}
