package squeeze

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"outbound/sizeguard/unpack"
)

// Real programs are packed and restored in package pipeline. These are made to be awkward.

const base, page = 0x1_4000_0000, 0x1000

// program cuts code into functions of the given size. Their records and PC tables are made of data.
func program(code, data []byte, functionSize int) Program {
	memory := slices.Concat(make([]byte, page), code, []byte{0xc3})
	l := unpack.Layout{Base: base, Code: between(page, uint32(len(memory)))}
	var entries []uint32
	for at := l.Code.At; at < l.Code.End(); at += uint32(functionSize) {
		entries = append(entries, at)
	}
	here := func() uint32 { return uint32(len(memory)) }
	put := func(words ...uint32) { memory, _ = binary.Append(memory, binary.LittleEndian, words) }
	noise := rand.New(rand.NewPCG(uint64(len(code)), uint64(len(data))))

	memory = append(memory, make([]byte, -here()%page)...)
	l.Types = here()
	memory = append(memory, data...)
	l.Names = here()
	memory = append(memory, "main.f\x00go.1#aabcdefp\x00#\x00"...)
	l.PCTables = here()
	memory = append(memory, 0)
	var tables []uint32
	for range entries {
		tables = append(tables, here()-l.PCTables)
		for range 1 + noise.IntN(3) {
			memory = binary.AppendUvarint(binary.AppendUvarint(memory, 1+noise.Uint64N(200)), 1+noise.Uint64N(uint64(functionSize)))
		}
		memory = append(memory, 0)
	}
	const recordSize = 52
	l.FuncList, l.Funcs = here(), uint32(len(entries))
	for i, entry := range entries {
		put(entry-page, 8*l.Funcs+recordSize*uint32(i))
	}
	for i, entry := range entries {
		put(entry-page, noise.Uint32N(23), noise.Uint32(), 0, tables[i], 0, 0, 1, 0, 0, 1<<24, tables[noise.IntN(i+1)], noise.Uint32N(99)-9)
	}
	memory = append(memory, make([]byte, -here()%page)...)
	l.Size = here()
	return Program{Memory: memory, Layout: l, Entries: entries}
}

// roundTrip returns the size of the streams.
func roundTrip(t *testing.T, p Program) (int, Bill) {
	t.Helper()
	streams, bill, err := Encode(p)
	if err != nil {
		t.Fatal(err)
	}
	plan := unpack.Plan{Layout: p.Layout, Pointers: between(0, p.Layout.Size), Oddities: p.Layout.Size, StreamCount: uint32(len(streams))}
	memory := binary.LittleEndian.AppendUint32(make([]byte, p.Layout.Size), p.Layout.Size)
	for i, stream := range streams {
		plan.Streams[i] = uint32(len(memory))
		memory = append(memory, stream...)
	}
	room := new(unpack.Room)
	unpack.Work(memory, &plan, room)
	unpack.Finish(memory, &plan, room, base)
	for at, want := range p.Memory {
		if memory[at] != want {
			t.Fatalf("at %#x: got %#x, want %#x", at, memory[at], want)
		}
	}
	return len(slices.Concat(streams...)), bill
}

func random(size int, seed byte) []byte {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{seed}).Read(data)
	return data
}

func FuzzRoundTrip(f *testing.F) {
	pointers, _ := binary.Append(nil, binary.LittleEndian, slices.Repeat([]uint64{base + page, 0, 7, 1<<64 - 1, base + 2*page + 64}, 40))
	f.Add([]byte{}, []byte{}, uint8(0))
	f.Add(random(20_000, 1), random(20_001, 2), uint8(63))
	f.Add([]byte("\x74\x02\x75\x00\x90\xeb\xfd\xe8\xf4\xff\xff\xff\x0f\x1f\x40\x00\xeb\xcc\xcc\xcc\xe9"), pointers, uint8(20))
	padded := strings.Repeat("\x50", 25) + "\x74\x05\x0f\x1f\x44\x00\x00\xeb\xf9" + strings.Repeat("\x50", 29) + "\x90\xeb\xfe"
	decimals, _ := binary.Append(nil, binary.LittleEndian, slices.Repeat([]float64{0.1, -2.5, 1e-7, 9999999, 1e7, math.Pi, math.Copysign(0, -1), math.NaN()}, 8))
	f.Add([]byte(padded), decimals, uint8(255))
	f.Fuzz(func(t *testing.T, code, data []byte, functionSize uint8) {
		roundTrip(t, program(code, data, 1+int(functionSize)))
	})
}

func TestAFunctionWithMoreJumpsThanThereIsRoomFor(t *testing.T) {
	var code []byte
	const far = 2 * unpack.MaxLabels
	for _, distance := range []int32{5 * far, -5 * far} {
		jump := binary.LittleEndian.AppendUint32([]byte{0xe9}, uint32(distance))
		code = append(code, bytes.Repeat(jump, far+100)...)
	}
	code = append(code, "\xe9\x00\x00\x02\x00"...) // over all the rest
	code = append(code, bytes.Repeat([]byte{0x74, 0}, unpack.MaxJumps)...)
	roundTrip(t, program(code, nil, len(code)+1))
}

func TestTheBillFindsWhatIsDear(t *testing.T) {
	const size = 1 << 16
	p := program(nil, slices.Concat(bytes.Repeat([]byte("again! "), size/7+1)[:size], random(size, 3)), 1)
	packed, bill := roundTrip(t, p)
	cost := func(from, to uint32) int { return int(bill[to]-bill[from]) / 8 }
	start := p.Layout.Types
	if text := cost(start, start+size); text > 200 {
		t.Errorf("repeated text costs %d bytes", text)
	}
	if noise := cost(start+size, start+2*size); noise < size-50 || noise > size+50 {
		t.Errorf("%d random bytes cost %d, so they were not just stored", size, noise)
	}
	if total := cost(0, p.Layout.Size); total > packed || total < packed-50 {
		t.Errorf("the bill is %d bytes, and the streams are %d", total, packed)
	}
}

func TestDecodeSplitsUpWhatGoWrites(t *testing.T) {
	for code, want := range map[string]struct {
		mode unpack.Mode
		unpack.Instruction
	}{
		"\x4c\x89\x44\x24\x40":                     {unpack.Stack, unpack.Instruction{Reg: 8, Operand: 0x40}},
		"\xf2\x0f\x11\xa4\x24\x88\x00\x00\x00":     {unpack.Stack, unpack.Instruction{Reg: 4, Operand: 0x88}},
		"\x49\x8b\x45\x00":                         {unpack.Based, unpack.Instruction{Base: 13}},
		"\x4a\x8b\x04\xca":                         {unpack.Indexed, unpack.Instruction{Base: 2, Index: 3<<4 | 9}},
		"\x48\x83\xec\x10":                         {unpack.Register, unpack.Instruction{Base: 4, Immediate: [2]uint32{16}}},
		"\x83\x3d\x10\x00\x00\x00\x01":             {unpack.Global, unpack.Instruction{Operand: 16, Immediate: [2]uint32{1}}},
		"\x49\xb9\x01\x00\x00\x00\x02\x00\x00\x00": {unpack.InOpcode, unpack.Instruction{Base: 9, Immediate: [2]uint32{1, 2}}},
		"\xc5\xfe\x6f\x4e\x20":                     {unpack.Based, unpack.Instruction{Reg: 1, Base: 6, Operand: 0x20}},
		"\x0f\x1f\x44\x00\x00":                     {mode: unpack.Plain},
	} {
		if d := decode([]byte(code + "\xc3")); d.form.Mode != want.mode || d.Instruction != want.Instruction || int(d.size) != len(code) {
			t.Errorf("% x: got %+v", code, d)
		}
	}
}

func TestPaddingBeforeAComparisonIsFolded(t *testing.T) {
	const push, longJump = 0x50, "\x0f\x84\x00\x00\x00\x00"
	for at := uint32(unpack.CodeLine - 12); at < unpack.CodeLine; at++ {
		line := bytes.Repeat([]byte{push}, unpack.CodeLine)
		unpack.PadLine(line, at)
		p := program(append(line, "\x48\x3d\x00\x00\x01\x00"+longJump...), nil, 100)
		if code := p.disassemble(0).code; len(code) != int(at)+3 || code[at].Pad == unpack.NoPad {
			t.Errorf("padding from %d is not part of the comparison after it: %+v", at, code[at:])
		}
		roundTrip(t, p)
	}
}

func TestJumpsLandAnywhereAroundPadding(t *testing.T) {
	const size, nop, jumpIf = 1 << 15, 0x90, 0x74
	noise := rand.New(rand.NewPCG(1, 2))
	code := make([]byte, size+unpack.CodeLine)
	for at := uint32(0); at < size; {
		switch noise.IntN(8) {
		case 0:
			at = unpack.PadLine(code, at)
		case 1, 2, 3:
			at += uint32(copy(code[at:], []byte{jumpIf, byte(noise.IntN(48) - 24)}))
		default:
			code[at] = nop
			at++
		}
	}
	for _, functionSize := range []int{64, 77, size} {
		roundTrip(t, program(code, nil, functionSize))
	}
}

func TestNumbersThatCanBeWorkedOutAreCheap(t *testing.T) {
	var data []byte
	for power := int64(-348); power < 348; power++ {
		top, bottom := new(big.Int).Lsh(big.NewInt(1), 2000), big.NewInt(1)
		top.Mul(top, new(big.Int).Exp(big.NewInt(10), big.NewInt(max(power, 0)), nil))
		bottom.Exp(big.NewInt(10), big.NewInt(max(-power, 0)), nil)
		first := top.Quo(top, bottom).Rsh(top, uint(top.BitLen()-128)).Bytes()
		data = binary.LittleEndian.AppendUint64(data, binary.BigEndian.Uint64(first))
		data = binary.LittleEndian.AppendUint64(data, binary.BigEndian.Uint64(first[8:]))
	}
	for _, digits := range random(1024, 5) {
		data = binary.LittleEndian.AppendUint64(data, math.Float64bits(float64(int8(digits))/1000))
	}
	if size, _ := roundTrip(t, program(nil, data, 1)); size > 1700 {
		t.Errorf("the powers of ten and 1,024 decimals of a byte each take %d bytes", size)
	}
}

func TestLongStretches(t *testing.T) {
	repeated := slices.Concat(bytes.Repeat([]byte("#..#"), 50_000), []byte("!"), bytes.Repeat([]byte{0x80}, 50_000))
	if size, _ := roundTrip(t, program(nil, repeated, 1)); size > 300 {
		t.Errorf("repeats take %d bytes", size)
	}

	// More than there is time for, so that some goes in bulk.
	large := program(nil, bytes.Repeat(random(1000, 4), (dataStreams*dataShare+longestPiece)/1000+1), 1)
	if size, _ := roundTrip(t, large); size > 6000 {
		t.Errorf("a thousand bytes over and over take %d", size)
	}
}

func TestCallsReachFunctionsInOtherStreams(t *testing.T) {
	const functionSize, functions, callSize = 1005, codeShare/1000 + 1, 5
	var code []byte
	for i := range functions {
		distance := (functions-1-2*i)*functionSize - callSize // to the function as far from the other end
		code = binary.LittleEndian.AppendUint32(append(code, 0xe8), uint32(distance))
		code = append(code, bytes.Repeat([]byte("\x48\xb8constant"), 100)...)
	}
	p := program(code, nil, functionSize)
	if jobs, _ := (&encoder{Program: p}).codeJobs(); len(jobs) != 2 {
		t.Fatalf("the code has %d streams", len(jobs))
	}
	roundTrip(t, p)
}
