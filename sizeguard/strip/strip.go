// Package strip blanks what a Go exe knows only for printing tracebacks, so that
// it packs to almost nothing. Locations then print as "?:0", and arguments not at all.
// Function names stay: the runtime reads them to decide whether a panic may be recovered.
package strip

import (
	"errors"
	"fmt"
	"slices"

	"outbound/sizeguard/pclntab"
	"outbound/sizeguard/unpack"
)

// Lines returns a copy of exe with no file names or line numbers. No code moves,
// so an address in the copy can still be looked up in the original.
func Lines(exe []byte) ([]byte, error) {
	exe = slices.Clone(exe)
	t, err := pclntab.Find(exe)
	if err != nil {
		return nil, fmt.Errorf("strip: %w", err)
	}
	// The linker shares equal PC tables. A copy for each use takes more room but packs
	// smaller, because the stub can then work out every offset for itself.
	old, kept := t.Data[t.PCTables:t.FuncList], []byte{0}
	keep := func(offset *uint32) {
		if at := *offset; at != 0 {
			size, _ := unpack.MeasurePCTable(old, at)
			*offset = uint32(len(kept))
			kept = append(kept, old[at:][:size]...)
		}
	}
	for i := range t.Funcs {
		f := &t.Funcs[i]
		f.FileTable, f.LineTable, f.FileIndex, f.StartLine = 0, 0, 0, 0
		blank(f.PCData, pclntab.PCDataArgsLive, 0)
		blank(f.FuncData, pclntab.FuncDataArgs, pclntab.NoFuncData)
		blank(f.FuncData, pclntab.FuncDataArgsLive, pclntab.NoFuncData)
	}
	for column := range unpack.PCColumns {
		for i := range t.Funcs {
			if f := &t.Funcs[i]; column == 0 {
				keep(&f.StackTable)
			} else if column <= len(f.PCData) {
				keep(&f.PCData[column-1])
			}
		}
	}
	for _, f := range t.Funcs {
		if len(f.PCData) >= unpack.PCColumns {
			return nil, fmt.Errorf("strip: %s has an unknown kind of PC table", f.Name)
		}
		if err := t.Write(f); err != nil {
			return nil, err
		}
	}
	if len(kept) > len(old) {
		return nil, errors.New("strip: the PC tables outgrew the room that the line tables left")
	}
	clear(t.Data[t.FileIndex:t.FuncList])
	copy(old, kept)
	return exe, nil
}

func blank(list []uint32, index int, none uint32) {
	if index < len(list) {
		list[index] = none
	}
}
