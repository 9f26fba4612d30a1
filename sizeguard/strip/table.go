package strip

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"

	"outbound/sizeguard/pclntab"
)

// rewriteTable lays the pclntab out anew, in an order in which the stub can work out most offsets.
func (p *program) rewriteTable(functions []*function, keepLines, keepNames bool) error {
	build := p.table.Build()
	w := tableWriter{pcTables: []byte{0}}
	for _, f := range functions {
		d := p.describe(f, keepLines)
		if !keepNames && !p.needsName(f) {
			d.name = aliasPrefix(f.Name) + pclntab.Alias{Build: build, Entry: f.Entry}.String()
		}
		w.descriptions = append(w.descriptions, d)
	}
	w.funcs = make([]pclntab.Func, len(functions))
	w.writeNames(keepLines)
	w.writePCTables()
	w.writeFuncData()

	old := p.table
	var fileIndex, fileNames []byte
	if keepLines {
		fileIndex, fileNames = old.Data[old.FileIndex:old.FileNames], old.Data[old.FileNames:old.PCTables]
	}
	header, m := old.Header, p.module
	table := make([]byte, binary.Size(header))
	place := func(part []byte, offset *uint64, view *pclntab.Slice, elementSize int) {
		table = append(table, make([]byte, -len(table)&(pointerSize-1))...)
		*offset = uint64(len(table))
		*view = sliceAt(m.Header+*offset, len(part)/elementSize)
		table = append(table, part...)
	}
	place(w.names, &header.Names, &m.Names, 1)
	place(fileIndex, &header.FileIndex, &m.FileIndex, 4)
	place(fileNames, &header.FileNames, &m.FileNames, 1)
	place(w.pcTables, &header.PCTables, &m.PCTables, 1)
	place(w.records(uint32(m.MaxPC-m.Text)), &header.FuncList, &m.Records, 1)
	header.FuncCount = uint64(len(functions))
	m.Entries = sliceAt(m.Records.Data, len(functions)+1)
	m.FuncData = m.Header + uint64(len(table))
	table = append(table, w.funcData...)
	room := old.Data[:m.Buckets-m.Header]
	if len(table) > len(room) {
		return errors.New("the function table has outgrown its room")
	}
	copy(table, encode(header))
	clear(room)
	copy(room, table)
	copy(p.Memory[old.ModuleAt:], encode(*m))
	p.rewriteBuckets(functions)
	return nil
}

func sliceAt(data uint64, length int) pclntab.Slice {
	return pclntab.Slice{Data: data, Len: uint64(length), Cap: uint64(length)}
}

// rewriteBuckets writes runtime.findfunctab with only a round number of a function before each page, which packs small.
// The runtime searches on from there.
func (p *program) rewriteBuckets(functions []*function) {
	const page, bucketSize, round = 4096, 20, 32
	buckets := p.Memory[p.address(p.module.Buckets):p.address(p.module.TableEnd)]
	clear(buckets)
	first := 0
	for at := p.address(p.module.MinPC); at < p.address(p.module.MaxPC); at += page {
		for first+1 < len(functions) && functions[first+1].at <= at {
			first++
		}
		binary.LittleEndian.PutUint32(buckets, uint32(first-first%round))
		buckets = buckets[min(bucketSize, len(buckets)):]
	}
}

type tableWriter struct {
	descriptions              []description
	funcs                     []pclntab.Func
	names, pcTables, funcData []byte
}

func (w *tableWriter) addName(name string) uint32 {
	at := uint32(len(w.names))
	w.names = append(append(w.names, name...), 0)
	return at
}

func (w *tableWriter) writeNames(keepLines bool) {
	offsets := map[string]uint32{}
	for i, d := range w.descriptions {
		w.funcs[i].Record = d.Record
		w.funcs[i].NameOffset = w.addName(d.name)
		offsets[d.name] = w.funcs[i].NameOffset
	}
	for i := range w.descriptions {
		d := &w.descriptions[i]
		for _, call := range d.inlined {
			if _, written := offsets[call.Name]; !written {
				offsets[call.Name] = w.addName(call.Name)
			}
			call.NameOffset = offsets[call.Name]
			if !keepLines {
				call.StartLine = 0
			}
			d.funcData[pclntab.FuncDataInlineTree] = append(d.funcData[pclntab.FuncDataInlineTree], encode(call.CallRecord)...)
		}
	}
}

// writePCTables gives each function its own copy, a kind at a time. That takes more room than
// sharing equal tables as the linker does, but packs smaller, as each follows the one before.
func (w *tableWriter) writePCTables() {
	add := func(runs pclntab.Runs) uint32 {
		if runs == nil {
			return 0
		}
		at := uint32(len(w.pcTables))
		w.pcTables = append(w.pcTables, runs.Encode()...)
		return at
	}
	for i, d := range w.descriptions {
		w.funcs[i].StackTable = add(d.stack)
	}
	for kind := range pclntab.PCDataKinds {
		for i, d := range w.descriptions {
			w.funcs[i].PCData = append(w.funcs[i].PCData, add(d.pcData[kind]))
		}
	}
	for i, d := range w.descriptions {
		w.funcs[i].FileTable = add(d.files)
	}
	for i, d := range w.descriptions {
		w.funcs[i].LineTable = add(d.rows)
	}
}

// writeFuncData writes once all that is the same but for zeroes at its end.
func (w *tableWriter) writeFuncData() {
	gist := func(data []byte) string { return string(bytes.TrimRight(data, "\x00")) }
	longest, offsets := map[string][]byte{}, map[string]uint32{}
	for _, d := range w.descriptions {
		for _, data := range d.funcData {
			if len(data) > len(longest[gist(data)]) {
				longest[gist(data)] = data
			}
		}
	}
	add := func(data []byte) uint32 {
		if data == nil {
			return pclntab.NoFuncData
		}
		if _, written := offsets[gist(data)]; !written {
			offsets[gist(data)] = uint32(len(w.funcData))
			w.funcData = append(w.funcData, longest[gist(data)]...)
		}
		return offsets[gist(data)]
	}
	for i, d := range w.descriptions {
		w.funcs[i].FuncData = []uint32{add(d.funcData[pclntab.FuncDataArgsMap]), add(d.funcData[pclntab.FuncDataLocalsMap])}
	}
	for kind := pclntab.FuncDataStackObjects; kind < pclntab.FuncDataKinds; kind++ {
		for i, d := range w.descriptions {
			w.funcs[i].FuncData = append(w.funcs[i].FuncData, add(d.funcData[kind]))
		}
	}
}

// records returns the list of entries, which closes with the end of the code, and then the records that it points at.
func (w *tableWriter) records(end uint32) []byte {
	var entries []uint32
	var records []byte
	for _, f := range w.funcs {
		entries = append(entries, f.Entry, uint32(8*len(w.funcs)+4+len(records)))
		pcData, funcData := trim(f.PCData, 0), trim(f.FuncData, pclntab.NoFuncData)
		f.PCDataCount, f.FuncDataCount = uint32(len(pcData)), uint8(len(funcData))
		records = append(records, encode(f.Record)...)
		records = append(records, encode(slices.Concat(pcData, funcData))...)
	}
	return append(encode(append(entries, end)), records...)
}

func trim(list []uint32, none uint32) []uint32 {
	for len(list) > 0 && list[len(list)-1] == none {
		list = list[:len(list)-1]
	}
	return list
}

func encode[T pclntab.Header | pclntab.Record | pclntab.CallRecord | pclntab.Module | []uint32](value T) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, value) // fails only for a type of no fixed size
	return data
}
