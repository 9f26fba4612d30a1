package unpack

// PCColumns is how many kinds of PC table a function can have: its stack
// depth, then the five of internal/abi.
const PCColumns = 6

const depthColumn, stackMapColumn, boundsColumn = 0, 2, 5

// A run is a stretch of code with one value in a PC table. Values count from 0, where the runtime's count from -1.
type run struct {
	Span
	value uint32
	next  uint32 // the address of the next run in the table
}

func (r run) following(data []byte) run {
	change, at := loadVarint(data, r.next)
	r.At, r.value = r.End(), r.value+unfold(change)
	r.Size, r.next = loadVarint(data, at)
	return r
}

func (c *Coder) wantedAfter(r run) run {
	if !c.packing() {
		return r
	}
	return r.following(c.Script.Source)
}

func storeRun(memory []byte, at, change, size uint32) (end uint32) {
	return storeVarint(memory, storeVarint(memory, at, fold(change)), size)
}

// fitsStops reports whether the wanted table covers the function, and changes only at stops.
func (c *Coder) fitsStops(r run, kinds, end uint32) bool {
	if !c.packing() {
		return false
	}
	for _, s := range c.code.stops[:c.code.stopCount] {
		if s.kinds&kinds != 0 && s.at == r.End() && int32(r.value) >= 0 && r.Size != 0 && c.Script.Source[r.next] != 0 {
			r = c.wantedAfter(r)
		}
	}
	return int32(r.value) >= 0 && r.Size != 0 && r.End() == end && c.Script.Source[r.next] == 0
}

// codePCTable codes the table at an address, and returns its end. Most tables need only a value for each stop.
func (c *Coder) codePCTable(table, column uint32, function Span) uint32 {
	const same, rise, other = 0, 1, 2
	m := &c.code
	kinds := atDepth*truth(column == depthColumn) + atCall*truth(column == stackMapColumn || column == boundsColumn)
	want := c.wantedAfter(run{Span: Span{At: function.At}, next: table})
	c.in(column)
	if !c.flag(fieldAsGuessed, c.fitsStops(want, kinds, function.End())) {
		return c.codeRuns(table, column)
	}
	var value, written, top, codes, last uint32
	from := function.At
	for i := range m.stopCount + 1 {
		s := stop{at: function.At, kinds: kinds}
		if i > 0 {
			s = m.stops[i-1]
		}
		if s.kinds&kinds == 0 || s.at == function.End() {
			continue
		}
		if s.at == want.End() {
			want = c.wantedAfter(want)
		}
		risen := top + 1
		what, state := mix(s.what, column), mix(min(value, 2), column)
		if column == depthColumn {
			risen = m.frame + 9 // with the frame pointer
			c.in(mix(what, last), mix(what, codes&0xff))
		} else {
			c.in(mix4(state, s.why, value, top), what, mix(what, s.why))
			c.hint = state
		}
		code := other + want.value
		switch want.value {
		case value:
			code = same
		case risen:
			code = rise
		}
		code = c.number(fieldPCValue, code)
		c.charge(table)
		codes, last = codes<<8|code&0xff, s.what
		if code == same {
			continue
		}
		if s.at != from {
			table = storeRun(c.Memory, table, value-written, s.at-from)
			written, from = value, s.at
		}
		value = code - other
		if code == rise {
			value = risen
		}
		top = max(top, value)
	}
	return storeRun(c.Memory, table, value-written, function.End()-from) + 1
}

// codeRuns codes any table, as it stands.
func (c *Coder) codeRuns(table, column uint32) uint32 {
	var value, changes, sizes uint32
	for want := (run{next: table}); ; {
		want = c.wantedAfter(want)
		c.in(mix(changes&0xff, column), mix(changes&0xffffff, column), mix(value, column), mix(sizes&0xff, changes&0xff))
		change := c.signed(fieldPCChange, want.value-value)
		if change == 0 && sizes != 0 {
			return table + 1
		}
		value, changes = value+change, changes<<8|change&0xff
		c.in(mix(changes&0xff, column), mix(changes&0xffff, sizes&0xff), mix(sizes&0xffff, changes&0xff), mix(sizes&0xff00, column))
		size := c.number(fieldPCSize, want.Size)
		sizes = sizes<<8 | size&0xff | 1<<31
		c.charge(table)
		table = storeRun(c.Memory, table, change, size)
	}
}
