package pack

import (
	"bytes"
	"debug/pe"
	"encoding/binary"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"outbound/sizeguard/toolchain"
)

// The finished file is read in package pipeline. These tests are about what pack refuses.

// checkedStub is a small Go exe: the stub, but with its bounds checks left in.
func checkedStub(t *testing.T) []byte {
	t.Helper()
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	exe, err := toolchain.Workspace{Dir: root}.Build(stubPackage, filepath.Join(t.TempDir(), "stub.exe"), "-ldflags=-w")
	if err != nil {
		t.Fatal(err)
	}
	return exe
}

func wantRefusal(t *testing.T, exe []byte, reason string) {
	t.Helper()
	if _, err := Pack(exe, Stub{}, nil); err == nil || !strings.Contains(err.Error(), reason) {
		t.Errorf("got %v, want a refusal that says %q", err, reason)
	}
}

func TestRefusesWhatTheStubWouldLose(t *testing.T) {
	exe := checkedStub(t)
	file, h, err := parse(exe)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := loadGame(exe); err != nil {
		t.Fatal(err)
	}

	for _, index := range []int{0, 4, 6, 7, 8, 9, 10, 11, 13, 14, 15} {
		changed := h
		changed.optional.DataDirectory[index] = pe.DataDirectory{VirtualAddress: pageSize, Size: 8}
		head := changed.encode()
		wantRefusal(t, slices.Concat(head, exe[len(head):]), fmt.Sprintf("data directory %d ", index))
	}

	wantRefusal(t, bytes.ReplaceAll(exe, []byte(kernel32), []byte("advapi32.dll")), "advapi32.dll")

	writable := bytes.Clone(exe)
	writable[len(h.encode())+binary.Size(pe.SectionHeader32{})-1] |= pe.IMAGE_SCN_MEM_WRITE >> 24
	wantRefusal(t, writable, "both writable and executable")

	narrow := bytes.Clone(exe)
	narrow[int(file.Section(".reloc").Offset)+binary.Size(relocationBlock{})+1] = 3 << 4
	wantRefusal(t, narrow, "relocation kind 3")
}

func TestRefusesAStubThatCallsTheRuntime(t *testing.T) {
	if _, err := liftStub(checkedStub(t)); !errors.Is(err, errRefersOutside) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyCodeThatCanMoveIsLifted(t *testing.T) {
	for name, tc := range map[string]struct {
		code    string
		escapes bool
	}{
		"call inside":    {"\xe8\x00\x00\x00\x00\xc3", false},
		"own address":    {"\x48\x8d\x05\xf9\xff\xff\xff", false},
		"call past end":  {"\xe8\x01\x00\x00\x00\xc3", true},
		"jump before":    {"\xeb\xfd", true},
		"global":         {"\x48\x8b\x05\x00\x10\x00\x00\xc3", true},
		"absolute":       {"\x48\x8b\x04\x25\x00\x10\x00\x00", true},
		"thread storage": {"\x65\x4d\x8b\x36", true},
	} {
		all := functionList{{name: name, at: pageSize, code: []byte(tc.code)}}
		if _, err := all.lift(nil, name); errors.Is(err, errRefersOutside) != tc.escapes || (err != nil) != tc.escapes {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, err := (functionList{{code: []byte("\xe8\x00")}}).lift(nil, ""); err == nil {
		t.Error("half an instruction passed")
	}
}

func TestResourcesAreSortedWithTheTreeFirst(t *testing.T) {
	const at = 0x5000
	tree, err := resourceTree(nil, []Resource{{24, 1, []byte("c")}, {3, 2, []byte("bb")}, {3, 1, []byte("aaa")}})
	if err != nil {
		t.Fatal(err)
	}
	section := tree.section(at)
	word := func(offset uint32) uint32 { return binary.LittleEndian.Uint32(section[offset:]) }
	var got []string
	treeEnd, dataStart := uint32(0), uint32(len(section))
	var walk func(offset uint32, path []uint32)
	walk = func(offset uint32, path []uint32) {
		if offset&subdirectory == 0 {
			data := word(offset) - at
			got = append(got, fmt.Sprint(path, string(section[data:][:word(offset+4)])))
			treeEnd, dataStart = max(treeEnd, offset+16), min(dataStart, data)
			return
		}
		offset -= subdirectory
		for i := range word(offset+12) >> 16 {
			walk(word(offset+20+8*i), append(path, word(offset+16+8*i)))
		}
	}
	walk(subdirectory, nil)
	if want := []string{"[3 1 0]aaa", "[3 2 0]bb", "[24 1 0]c"}; !slices.Equal(got, want) || dataStart < treeEnd {
		t.Errorf("got %q, want %q; the tree ends at %d and the data starts at %d", got, want, treeEnd, dataStart)
	}

	if _, err := resourceTree(nil, []Resource{Manifest(), Manifest()}); err == nil {
		t.Error("two resources with one ID passed")
	}
}

func TestAnExeKeepsItsOwnResources(t *testing.T) {
	const at, english, icons = 0x5000, 1033, 14
	icon := &resourceNode{name: []uint16{'A', 'P', 'P'}, children: []*resourceNode{{id: english, data: []byte("own")}}}
	own := &resourceNode{id: icons, children: []*resourceNode{icon}}
	own.child(7).child(english).data = []byte("also")
	tree, err := resourceTree([]*resourceNode{own}, []Resource{{icons, 1, []byte("ours")}, Manifest()})
	if err != nil {
		t.Fatal(err)
	}
	section := tree.section(at)
	var got resourceNode
	if err := (resourceReader{at, section}).fill(&got, 0, 0); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(&got, tree) || len(got.children) != 2 || bytes.Contains(section, []byte("ours")) {
		t.Errorf("got %q", section)
	}
	if err := (resourceReader{at, section[:len(section)/2]}).fill(&resourceNode{}, 0, 0); !errors.Is(err, errResources) {
		t.Errorf("half a section: got %v", err)
	}
}
