// Package strip blanks the file and line tables of a Go exe, so that they pack
// to almost nothing. Locations then print as "?:0". Function names stay: the
// runtime reads them to decide whether a panic may be recovered.
package strip

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// signature opens the pclntab of Go 1.20 and later on amd64.
var signature = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// header is runtime.pcHeader. Its offsets count from its own start.
type header struct {
	Signature                                       [8]byte
	FuncCount, FileCount, _                         uint64
	Names, FileIndex, FileNames, PCTables, FuncList uint64
}

// function is runtime._func. The offsets of PCDataCount more PC tables follow it.
type function struct {
	Entry, Name, Args, DeferReturn    uint32
	StackTable, FileTable, LineTable  uint32
	PCDataCount, FileIndex, StartLine uint32
	ID, Flags, _, FuncDataCount       uint8
}

var errLayout = errors.New("strip: the pclntab is not laid out as in Go 1.26")

// Lines returns a copy of exe with no file names or line numbers. Nothing moves,
// so an address in the copy can still be looked up in the original.
func Lines(exe []byte) ([]byte, error) {
	exe = slices.Clone(exe)
	table, h, err := findTable(exe)
	if err != nil {
		return nil, err
	}
	funcs, pcTables := table[h.FuncList:], table[h.PCTables:h.FuncList]

	// The linker shares equal PC tables whatever their use, so it is the ones
	// still in use that are copied back, rather than the line tables erased.
	original := slices.Clone(pcTables)
	clear(pcTables)
	for i := range h.FuncCount {
		inUse, err := blankFunction(funcs, i)
		if err != nil {
			return nil, err
		}
		for _, offset := range inUse {
			if int(offset) >= len(original) {
				return nil, errLayout
			}
			if offset != 0 {
				copy(pcTables[offset:], firstPCTable(original[offset:]))
			}
		}
	}
	clear(table[h.FileIndex:h.PCTables])
	return exe, nil
}

// findTable searches, as an exe linked with -s has no symbol for the pclntab.
func findTable(exe []byte) ([]byte, header, error) {
	for rest := exe; ; rest = rest[1:] {
		at := bytes.Index(rest, signature)
		if at < 0 {
			return nil, header{}, errLayout
		}
		rest = rest[at:]
		var h header
		size, err := binary.Decode(rest, binary.LittleEndian, &h)
		if err == nil && h.FuncCount > 0 && h.FuncCount < uint64(len(rest)) &&
			slices.IsSorted([]uint64{uint64(size), h.Names, h.FileIndex, h.FileNames, h.PCTables, h.FuncList, h.FuncList + 8*h.FuncCount, uint64(len(rest))}) {
			return rest, h, nil
		}
	}
}

// blankFunction clears the index-th function's location, and returns the offsets
// of the PC tables that it still needs.
func blankFunction(funcs []byte, index uint64) ([]uint32, error) {
	entry, offset := binary.LittleEndian.Uint32(funcs[8*index:]), binary.LittleEndian.Uint32(funcs[8*index+4:])
	record := funcs[min(int(offset), len(funcs)):]
	var f function
	size, err := binary.Decode(record, binary.LittleEndian, &f)
	if err != nil || f.Entry != entry || int(f.PCDataCount) > (len(record)-size)/4 {
		return nil, errLayout
	}
	inUse := []uint32{f.StackTable}
	for i := range int(f.PCDataCount) {
		inUse = append(inUse, binary.LittleEndian.Uint32(record[size+4*i:]))
	}
	f.FileTable, f.LineTable, f.FileIndex, f.StartLine = 0, 0, 0, 0
	_, err = binary.Encode(record, binary.LittleEndian, f)
	return inUse, err
}

// firstPCTable returns the table that data starts with: pairs of varints,
// up to a zero that opens any pair but the first.
func firstPCTable(data []byte) []byte {
	end := 0
	for varints := 0; end < len(data); end++ {
		opensPair := end > 0 && varints%2 == 0 && data[end-1] < 0x80
		if opensPair && data[end] == 0 {
			break
		}
		if data[end] < 0x80 {
			varints++
		}
	}
	return data[:end]
}
