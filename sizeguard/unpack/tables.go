package unpack

// PCColumns is how many kinds of PC table a function can have: its stack
// depth, then the five of internal/abi.
const PCColumns = 6

// Tables says where the runtime's and Windows' tables about functions are.
type Tables struct {
	Names, PCTables, FuncList uint32
	Funcs                     uint32 // how many there are
	Code                      uint32 // what entries count from
	Unwind                    Span
}

// The offsets in runtime._func, which ends in a list of PC tables and one of other data.
const (
	recordName          = 4
	recordStackTable    = 16
	recordPCDataCount   = 28
	recordFuncDataCount = 43
	recordSize          = 44
)

const (
	funcAlignment   = 32
	funcDataColumns = 8
	unwindEntrySize = 12
)

// MeasurePCTable returns the size of the PC table at data[at:], and how much code it covers.
// It is pairs of varints, a value and a length, through a zero that opens any pair but the first.
//
//go:nosplit
func MeasurePCTable(data []byte, at uint32) (size, covers uint32) {
	end := at
	for end == at || data[end] != 0 {
		for data[end] >= 0x80 {
			end++
		}
		end++
		for shift, more := uint32(0), true; more; shift += 7 {
			covers += uint32(data[end]&0x7f) << (shift & 31)
			more = data[end] >= 0x80
			end++
		}
	}
	return end + 1 - at, covers
}

// Predict turns most offsets in the tables into zeroes, by subtracting what they
// would be if each thing followed the one before. With undo it restores them.
// A wrong guess costs bytes and does no other harm.
//
//go:nosplit
func Predict(memory []byte, t *Tables, undo bool) {
	p := predictor{memory, t, undo}
	// These steps read the function list, so they need it in plain form.
	if undo {
		p.functions()
	}
	p.unwindEntries()
	p.stackChecks()
	p.pcData()
	p.funcData()
	if !undo {
		p.functions()
	}
}

type predictor struct {
	memory []byte
	*Tables
	undo bool
}

//go:nosplit
func (p *predictor) word(at uint32) uint32 { return load(p.memory, int(at)) }

// swap exchanges a word and its difference from guess. Either way it returns the word.
//
//go:nosplit
func (p *predictor) swap(at, guess uint32) uint32 {
	value := p.word(at)
	if p.undo {
		store(p.memory, int(at), value+guess)
		return value + guess
	}
	store(p.memory, int(at), value-guess)
	return value
}

//go:nosplit
func (p *predictor) swapByte(at, guess uint32) {
	if !p.undo {
		guess = -guess
	}
	p.memory[at] += byte(guess)
}

// swapTable is swap for the offset of a PC table, where 0 means none and stays 0.
// It trades the guess with 1, and moves the guess past the table.
//
//go:nosplit
func (p *predictor) swapTable(at uint32, guess *uint32) (covers uint32) {
	before := p.word(at)
	after := before
	switch before {
	case 0:
		return 0
	case 1:
		after = *guess
	case *guess:
		after = 1
	}
	store(p.memory, int(at), after)
	if p.undo {
		before = after
	}
	size, covers := MeasurePCTable(p.memory, p.PCTables+before)
	*guess = before + size
	return covers
}

//go:nosplit
func (p *predictor) record(i uint32) uint32 { return p.FuncList + p.word(p.FuncList+8*i+4) }

//go:nosplit
func (p *predictor) stackTable(record uint32) (size, covers uint32) {
	if table := p.word(record + recordStackTable); table != 0 {
		return MeasurePCTable(p.memory, p.PCTables+table)
	}
	return 0, 0
}

//go:nosplit
func (p *predictor) funcDataList(record uint32) (at, count uint32) {
	return record + recordSize + 4*p.word(record+recordPCDataCount), uint32(p.memory[record+recordFuncDataCount])
}

// functions takes each function's length from its stack table.
//
//go:nosplit
func (p *predictor) functions() {
	var entry, name, next uint32
	table := uint32(1)
	for i := range p.Funcs {
		entry = p.swap(p.FuncList+8*i, entry)
		record := p.FuncList + p.swap(p.FuncList+8*i+4, next)
		p.swap(record, entry)
		for name = p.swap(record+recordName, name); p.memory[p.Names+name] != 0; {
			name++
		}
		name++
		entry = (entry + p.swapTable(record+recordStackTable, &table) + funcAlignment - 1) &^ (funcAlignment - 1)
		list, count := p.funcDataList(record)
		next = list + 4*count - p.FuncList
	}
}

// unwindEntries guesses that the next function with a stack frame has the next entry.
//
//go:nosplit
func (p *predictor) unwindEntries() {
	const frameless = 4 // the longest stack table with one depth
	at := p.Unwind.At
	for i := uint32(0); i < p.Funcs && at < p.Unwind.End(); i++ {
		record := p.record(i)
		size, covers := p.stackTable(record)
		if size <= frameless {
			continue
		}
		start := p.swap(at, p.Code+p.word(record))
		for i+1 < p.Funcs && p.Code+p.word(p.record(i+1)) <= start {
			i++
		}
		if start < p.Code+p.word(record) {
			i-- // the entry was an earlier function's, so this one's may be next
		}
		p.swap(at+4, start+covers)
		at += unwindEntrySize
	}
}

// stackChecks works on the code. Most functions open with a jump to their end, to grow
// the stack, and close with a jump back. Less the function's length, those jumps all look alike.
//
//go:nosplit
func (p *predictor) stackChecks() {
	const (
		jump, shortJump           = 0xe9, 0xeb
		escape, shortJumpIfAtMost = 0x0f, 0x76
		stackLimit                = 0x1066 // the operand 16(R14)
		opening                   = 16     // bytes within which the check starts
	)
	for i := range p.Funcs {
		record := p.record(i)
		start := p.Code + p.word(record)
		_, length := p.stackTable(record)
		if length < 2*opening {
			continue
		}
		if end := start + length; p.memory[end-5] == jump {
			p.swap(end-4, -length)
		} else if p.memory[end-2] == shortJump {
			p.swapByte(end-1, -length)
		}
		at := start
		for at < start+opening && uint16(p.word(at)) != stackLimit {
			at++
		}
		if at < start+opening && p.memory[at+2] == escape {
			p.swap(at+4, length)
		} else if at < start+opening && p.memory[at+2] == shortJumpIfAtMost {
			p.swapByte(at+3, length)
		}
	}
}

// pcData expects the tables a column at a time, as package strip leaves them.
//
//go:nosplit
func (p *predictor) pcData() {
	table := uint32(1)
	for column := range uint32(PCColumns - 1) {
		for i := range p.Funcs {
			if record := p.record(i); column < p.word(record+recordPCDataCount) {
				p.swapTable(record+recordSize+4*column, &table)
			}
		}
	}
}

// funcData leaves alone an offset that has come up before, as it repeats. A new one
// becomes its distance beyond the farthest so far, counted down from "none".
//
//go:nosplit
func (p *predictor) funcData() {
	const none = 1<<32 - 1
	var farthest [funcDataColumns]uint32
	for i := range p.Funcs {
		list, count := p.funcDataList(p.record(i))
		for column := range min(count, funcDataColumns) {
			top := &farthest[max(column, 1)] // the first two share their stack maps
			if before := p.word(list + 4*column); before > *top && before != none {
				after := none - (before - *top)
				store(p.memory, int(list+4*column), after)
				if p.undo {
					before = after
				}
				*top = before
			}
		}
	}
}
