package pack

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"
)

// A Resource is data that Windows reads without running the exe, so it stays unpacked.
type Resource struct {
	Type, ID uint16
	Data     []byte
}

// Manifest says that the exe needs no privileges, so Windows neither guesses
// that it is an installer nor redirects its files.
func Manifest() Resource {
	const manifestType, processManifest = 24, 1
	return Resource{Type: manifestType, ID: processManifest, Data: []byte(
		`<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">` +
			`<trustInfo xmlns="urn:schemas-microsoft-com:asm.v3"><security><requestedPrivileges>` +
			`<requestedExecutionLevel level="asInvoker" uiAccess="false"/>` +
			`</requestedPrivileges></security></trustInfo></assembly>`)}
}

type resourceDirectory struct {
	_       [14]byte
	Entries uint16
}

type resourceEntry struct{ ID, Offset uint32 }

type resourceLeaf struct{ Address, Size, _, _ uint32 }

const (
	subdirectory    = 1 << 31 // marks an entry's offset
	neutralLanguage = 0
)

// resourceSection writes a tree of types, IDs and languages, then the data.
func resourceSection(at uint32, resources []Resource) ([]byte, error) {
	resources = slices.SortedFunc(slices.Values(resources), func(a, b Resource) int {
		return cmp.Or(cmp.Compare(a.Type, b.Type), cmp.Compare(a.ID, b.ID))
	})
	var types [][]Resource
	for i, r := range resources {
		if i == 0 || r.Type != resources[i-1].Type {
			types = append(types, nil)
		} else if r.ID == resources[i-1].ID {
			return nil, fmt.Errorf("two resources have type %d and ID %d", r.Type, r.ID)
		}
		types[len(types)-1] = append(types[len(types)-1], r)
	}

	var out resourceWriter
	var leaves []uint32
	root := out.directory(len(types))
	for i, ofType := range types {
		out.setEntry(root, i, ofType[0].Type, subdirectory|out.size())
		ids := out.directory(len(ofType))
		for j, r := range ofType {
			out.setEntry(ids, j, r.ID, subdirectory|out.size())
			languages := out.directory(1)
			out.setEntry(languages, 0, neutralLanguage, out.size())
			leaves = append(leaves, out.size())
			out.add(encode(resourceLeaf{}))
		}
	}
	for i, r := range resources {
		copy(out.data[leaves[i]:], encode(resourceLeaf{Address: at + out.size(), Size: uint32(len(r.Data))}))
		out.add(padded(r.Data, 8))
	}
	return out.data, nil
}

type resourceWriter struct{ data []byte }

func (w *resourceWriter) size() uint32 { return uint32(len(w.data)) }

func (w *resourceWriter) add(data []byte) { w.data = append(w.data, data...) }

// directory adds a directory with blank entries, and returns their offset.
func (w *resourceWriter) directory(entries int) int {
	w.add(encode(resourceDirectory{Entries: uint16(entries)}))
	offset := len(w.data)
	w.add(encode(make([]resourceEntry, entries)))
	return offset
}

func (w *resourceWriter) setEntry(entries, index int, id uint16, offset uint32) {
	entry := resourceEntry{ID: uint32(id), Offset: offset}
	copy(w.data[entries+index*binary.Size(entry):], encode(entry))
}
