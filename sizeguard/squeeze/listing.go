package squeeze

import (
	"cmp"
	"errors"
	"slices"

	"outbound/sizeguard/unpack"
)

// A listing is some of a program's code, as the instructions and marks that unpack codes.
type listing struct {
	Program
	forms        []unpack.Form
	numbers      map[unpack.Form]uint16
	padded       map[unpack.Form]bool
	instructions []unpack.Instruction
	calls        int
}

// A function is one that is being listed.
type function struct {
	unpack.Span
	code                          []decoded
	entries, jumpedTo, returnedTo map[uint32]bool // instructions, by address
	waiting, anchors              []uint32        // newest last
	jumps                         int
}

// list covers the functions from number first up to next.
func list(p Program, first, next int) (*listing, error) {
	l := &listing{Program: p, numbers: map[unpack.Form]uint16{}, padded: map[unpack.Form]bool{}}
	for number := first; number < next; number++ {
		f := p.disassemble(number)
		l.addFunction(f)
		aligned := f.End() + -f.End()%unpack.FunctionAlignment
		l.addMark(unpack.FunctionEnd, p.entry(number+1)-aligned)
	}
	if len(l.forms) > unpack.MaxForms {
		return nil, errors.New("the code has more kinds of instruction than the stub has room for")
	}
	l.sortForms()
	return l, nil
}

func (p Program) disassemble(number int) *function {
	entry, padding, next := p.entry(number), p.unpadded(number), p.entry(number+1)
	f := &function{Span: unpack.Span{At: entry}, entries: map[uint32]bool{}, jumpedTo: map[uint32]bool{}, returnedTo: map[uint32]bool{}}
	for f.End() < padding {
		d := decode(p.Memory[f.End():next])
		d.at, d.entry = f.End(), f.End()
		f.Size += d.size
		if target := f.End() + d.Immediate[0]; d.form.Mode == unpack.JumpAhead {
			f.jumpedTo[target] = true
			f.returnedTo[target] = f.returnedTo[target] || target > entry && target < f.End()
		}
		f.code = append(f.code, d)
	}
	f.foldPadding(p.Memory)
	for _, d := range f.code {
		f.entries[d.entry] = true
	}
	return f
}

func (l *listing) add(d decoded) {
	number, known := l.numbers[d.form]
	if !known {
		number = uint16(len(l.forms))
		l.numbers[d.form], l.forms = number, append(l.forms, d.form)
	}
	d.Form = number
	if d.Pad != unpack.NoPad {
		l.padded[d.form] = true
	}
	l.instructions = append(l.instructions, d.Instruction)
}

func (l *listing) addMark(mode unpack.Mode, operand uint32) {
	l.add(decoded{form: unpack.Form{Mode: mode}, Instruction: unpack.Instruction{Operand: operand}})
}

func (l *listing) addFunction(f *function) {
	for _, d := range f.code {
		if i := slices.Index(f.waiting, d.entry); i >= 0 {
			l.addMark(unpack.Landing, uint32(len(f.waiting)-1-i))
			f.waiting = slices.Delete(f.waiting, i, i+1)
		}
		if f.returnedTo[d.entry] {
			l.addMark(unpack.Anchor, 0)
			f.anchors = append(f.anchors, d.entry)
		}
		switch d.form.Mode {
		case unpack.Global:
			l.resolveGlobal(&d)
		case unpack.JumpAhead:
			l.resolveJump(&d, f)
		}
		l.add(d)
	}
}

// call returns the number of the function at an address, if there is one and room to link it.
func (l *listing) call(address uint32) (uint32, bool) {
	number, found := slices.BinarySearch(l.Entries, address)
	if !found || l.calls == unpack.MaxCalls {
		return 0, false
	}
	l.calls++
	return uint32(number), true
}

func (l *listing) resolveGlobal(d *decoded) {
	end := d.at + d.size
	d.Operand += end
	if d.Operand >= l.Layout.Size {
		d.form, d.Instruction = plain(l.Memory[d.at:end]).form, unpack.Instruction{Pad: d.Pad}
		return
	}
	if d.form.Immediate != 0 {
		return
	}
	if number, ok := l.call(d.Operand); ok {
		d.form.Mode, d.Operand = unpack.FuncGlobal, number
	}
}

// resolveJump turns a distance into a label, an anchor or a function. Any other stays, as a plain number.
func (l *listing) resolveJump(d *decoded, f *function) {
	const call = 0xe8
	end := d.at + d.size
	distance, target := d.Immediate[0], end+d.Immediate[0]
	local := f.entries[target] && d.form.Opcode[0] != call && d.form.Immediate != 2
	ahead := local && target >= end && f.jumps < unpack.MaxJumps
	label, anchor := slices.Index(f.waiting, target), slices.Index(f.anchors, target)
	d.Immediate[0] = 0
	f.jumps++
	switch {
	case ahead && label >= 0:
		d.Operand = uint32(len(f.waiting) - label)
	case ahead && len(f.waiting) < unpack.MaxLabels:
		f.waiting = append(f.waiting, target)
	case local && target == f.At:
		d.form.Mode = unpack.JumpBack
	case local && anchor >= 0 && len(f.anchors)-anchor <= unpack.MaxLabels:
		d.form.Mode, d.Operand = unpack.JumpBack, uint32(len(f.anchors)-anchor)
	default:
		d.form.Mode, d.Immediate[0] = unpack.Plain, distance
		if d.form.Immediate != 4 {
			return
		}
		if number, ok := l.call(target); ok {
			d.form.Mode, d.form.Immediate, d.Operand, d.Immediate[0] = unpack.Call, 0, number, 0
		}
	}
}

// sortForms gives the commonest forms the smallest numbers, which take the fewest steps.
func (l *listing) sortForms() {
	uses := make([]int, len(l.forms))
	for _, in := range l.instructions {
		uses[in.Form]++
	}
	slices.SortStableFunc(l.forms, func(a, b unpack.Form) int { return cmp.Compare(uses[l.numbers[b]], uses[l.numbers[a]]) })
	ranks := make([]uint16, len(l.forms))
	for rank, form := range l.forms {
		ranks[l.numbers[form]] = uint16(rank)
		l.forms[rank].Padded = l.padded[form]
	}
	for i := range l.instructions {
		l.instructions[i].Form = ranks[l.instructions[i].Form]
	}
}
