package unpack

import "math/bits"

// The offsets in runtime._func, which ends in a list of PC tables and one of other data.
const (
	recordName          = 4
	recordArguments     = 8
	recordStackTable    = 16
	recordPCDataCount   = 28
	recordFlags         = 40
	recordFuncDataCount = 43
	recordSize          = 44
)

// Each word has a column number, which keeps its statistics apart. The record's own words come first.
const (
	columnPCTables = recordSize / 4
	columnFuncData = columnPCTables + PCColumns
	columnExtra    = columnFuncData + funcDataColumns
)

// UnwindEntrySize is that of a RUNTIME_FUNCTION.
const UnwindEntrySize = 12

const (
	funcDataColumns = 8
	noFuncData      = 1<<32 - 1
)

type recordModel struct {
	nextTable      [PCColumns]uint32
	farthestData   [funcDataColumns]uint32
	outline        uint32 // a digest of the function's code
	sofar          uint32 // and of its record up to here
	record, unwind uint32 // where the next is expected
}

// codeRecord codes a function's place in the list, and its record with its PC tables.
func (c *Coder) codeRecord(function Span) {
	l, m := c.Layout, &c.records
	m.outline, m.sofar = c.code.shapes[3], mix(min(c.code.stopCount, 8), truth(c.code.frame != 0))
	listed := l.FuncList + 8*c.code.function
	entry := c.guessed(listed, columnExtra, function.At-l.Code.At)
	m.record = c.guessed(listed+4, columnExtra+1, m.record)
	record := l.FuncList + m.record
	c.guessed(record, 0, entry)
	for at := uint32(4); at < recordSize; at += 4 {
		switch at {
		case recordStackTable:
			c.codeTableOffset(record+at, depthColumn, function)
		case recordArguments, recordPCDataCount, recordFlags:
			c.inRecord(at / 4)
			// The count of other data is the top byte of the flags, and is the one that varies.
			turn := int(8 * truth(at == recordFlags))
			value := bits.RotateLeft32(c.number(fieldRecord, bits.RotateLeft32(c.wanted(record+at), turn)), -turn)
			c.settle(record+at, value, value)
		default:
			c.guessed(record+at, at/4, 0)
		}
	}
	at := record + recordSize
	for column := range load(c.Memory, record+recordPCDataCount) {
		c.codeTableOffset(at, min(column+1, PCColumns-1), function)
		at += 4
	}
	for column := range uint32(c.Memory[record+recordFuncDataCount]) {
		c.codeFuncData(at, column%funcDataColumns)
		at += 4
	}
	m.record = at - l.FuncList
}

// codeUnwindEntry codes what Windows needs to know of a function, if anything.
func (c *Coder) codeUnwindEntry(function Span) {
	l, m := c.Layout, &c.records
	m.outline = c.code.stops[0].at - function.At
	c.in(m.outline, min(c.code.stopCount, 4))
	if m.unwind < l.Unwind.End() && c.flag(fieldAsGuessed, c.wanted(m.unwind) == function.At) {
		store(c.Memory, m.unwind, function.At)
		c.guessed(m.unwind+4, columnExtra+2, function.End())
		c.inRecord(columnExtra + 3)
		value := l.Unwind.End() + c.number(fieldRecord, c.wanted(m.unwind+8)-l.Unwind.End())
		c.settle(m.unwind+8, value, value)
		m.unwind += UnwindEntrySize
	}
}

func (c *Coder) inRecord(column uint32) {
	m := &c.records
	c.in(column, m.sofar, mix(m.outline, column))
	c.hint = min(c.code.stopCount, 16)
}

// settle stores a word of a record. Its gist is the part that helps to predict others.
func (c *Coder) settle(at, value, gist uint32) {
	m := &c.records
	m.sofar = mix(m.sofar, gist)
	store(c.Memory, at, value)
	c.charge(at)
}

// guessed codes a word that is nearly always the guess.
func (c *Coder) guessed(at, column, guess uint32) uint32 {
	want := c.wanted(at)
	c.in(column, mix(c.records.outline, column))
	value := guess
	if !c.flag(fieldAsGuessed, want == guess) {
		value += c.signed(fieldRecord, want-guess)
	}
	store(c.Memory, at, value)
	c.charge(at)
	return value
}

// codeTableOffset expects each column's tables one after another, as package strip leaves them.
func (c *Coder) codeTableOffset(at, column uint32, function Span) {
	next := &c.records.nextTable[column]
	c.inRecord(columnPCTables + column)
	if c.flag(fieldRecord, c.wanted(at) == 0) {
		c.settle(at, 0, 0)
		return
	}
	offset := c.guessed(at, columnPCTables+column, *next)
	c.settle(at, offset, 1)
	if offset >= *next {
		*next = c.codePCTable(c.Layout.PCTables+offset, column, function) - c.Layout.PCTables
	}
}

// codeFuncData expects an offset that has come up before, or one a little past the farthest so far.
func (c *Coder) codeFuncData(at, column uint32) {
	const none, old, fresh = 0, 1, 2
	farthest := &c.records.farthestData[max(column, 1)] // the first two share their stack maps
	want := c.wanted(at)
	c.inRecord(columnFuncData + column)
	switch c.symbol(fieldFuncData, 0, 2, truth(want != noFuncData)+truth(want != noFuncData && want > *farthest)) {
	case none:
		c.settle(at, noFuncData, none)
	case old:
		value := c.number(fieldOldData, want)
		c.settle(at, value, value+fresh+1)
	default:
		*farthest += c.number(fieldNewData, want-*farthest)
		c.settle(at, *farthest, fresh)
	}
}
