package pipeline

import (
	"bytes"
	"debug/pe"
	"encoding/binary"
	"encoding/xml"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"golang.org/x/arch/x86/x86asm"

	"outbound/sizeguard/pack"
	"outbound/sizeguard/strip"
	"outbound/sizeguard/unpack"
)

// Wine forgives much that Windows does not, so this file reads the finished exe
// as a strict loader would. It shares no parsing with the packer.

const page = 0x1000

// image is an exe and the memory that a loader would map it to.
type image struct {
	*pe.File
	*pe.OptionalHeader64
	fileSize uint32
	memory   []byte
}

func load(exe []byte) image {
	file := must(pe.NewFile(bytes.NewReader(exe)))
	header := file.OptionalHeader.(*pe.OptionalHeader64)
	memory := make([]byte, header.SizeOfImage)
	for _, s := range file.Sections {
		if s.Size > 0 {
			copy(memory[s.VirtualAddress:][:s.VirtualSize], must(s.Data()))
		}
	}
	return image{file, header, uint32(len(exe)), memory}
}

func (m image) word(at uint32) uint32 { return binary.LittleEndian.Uint32(m.memory[at:]) }

func (m image) pointer(at uint32) uint64 { return binary.LittleEndian.Uint64(m.memory[at:]) }

func (m image) setPointer(at uint32, to uint64) { binary.LittleEndian.PutUint64(m.memory[at:], to) }

func (m image) plan() (plan unpack.Plan) {
	must(binary.Decode(m.memory[m.AddressOfEntryPoint-uint32(unsafe.Sizeof(plan)):], binary.LittleEndian, &plan))
	return plan
}

// sectionOf names the section that holds all of a data directory.
func (m image) sectionOf(index int) string {
	d := m.DataDirectory[index]
	for _, s := range m.Sections {
		if d.Size > 0 && d.VirtualAddress >= s.VirtualAddress && d.VirtualAddress+d.Size <= s.VirtualAddress+s.VirtualSize {
			return s.Name
		}
	}
	return ""
}

func (m image) relocations() (pointers []uint32) {
	d := m.DataDirectory[pe.IMAGE_DIRECTORY_ENTRY_BASERELOC]
	for block := d.VirtualAddress; block < d.VirtualAddress+d.Size; block += m.word(block + 4) {
		for at := block + 8; at < block+m.word(block+4); at += 2 {
			if entry := uint32(binary.LittleEndian.Uint16(m.memory[at:])); entry>>12 == 10 {
				pointers = append(pointers, m.word(block)+entry%page)
			}
		}
	}
	return pointers
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}

func checkForLoader(t *testing.T, exe, unpacked []byte) {
	stripped, _, err := strip.Strip(unpacked)
	if err != nil {
		t.Fatal(err)
	}
	packed, game := load(exe), load(stripped)
	t.Run("sections", func(t *testing.T) { checkSections(t, packed) })
	t.Run("headers", func(t *testing.T) { checkHeaders(t, packed, game) })
	t.Run("manifest", func(t *testing.T) { checkManifest(t, packed) })
	t.Run("order", func(t *testing.T) { checkOrder(t, packed) })
	t.Run("protection", func(t *testing.T) { checkProtection(t, packed, game) })
	t.Run("at its own base", func(t *testing.T) { checkRestore(t, load(exe), load(stripped)) })
	t.Run("rebased", func(t *testing.T) {
		const base = 0x7ff6_1234_0000
		moved := load(must(pack.Rebase(exe, base)))
		expect(t, "base", moved.ImageBase, base)
		checkRestore(t, moved, load(stripped))
	})
}

func checkSections(t *testing.T, m image) {
	const r, w, x = pe.IMAGE_SCN_MEM_READ, pe.IMAGE_SCN_MEM_WRITE, pe.IMAGE_SCN_MEM_EXECUTE
	names, access := []string{".bss", ".text", ".rdata", ".rsrc", ".reloc"}, []uint32{r | w, r | x, r, r, r}
	expect(t, "sections", len(m.Sections), len(names))
	expect(t, "alignments", [2]uint32{m.SectionAlignment, m.FileAlignment}, [2]uint32{page, 0x200})
	expect(t, "header alignment", m.SizeOfHeaders%m.FileAlignment, 0)
	address, offset := uint32(page), m.SizeOfHeaders
	for i, s := range m.Sections {
		expect(t, "name", s.Name, names[i])
		expect(t, s.Name+" access", s.Characteristics&(r|w|x), access[i])
		expect(t, s.Name+" address", s.VirtualAddress, address)
		if i == 0 {
			expect(t, "empty section's raw size and pointer", [2]uint32{s.Size, s.Offset}, [2]uint32{})
		} else {
			expect(t, s.Name+" raw pointer", s.Offset, offset)
			expect(t, s.Name+" raw size", s.Size, (s.VirtualSize+0x1ff)&^0x1ff)
		}
		address += (s.VirtualSize + page - 1) &^ (page - 1)
		offset += s.Size
	}
	expect(t, "image size", m.SizeOfImage, address)
	expect(t, "file size", m.fileSize, offset)
}

func checkHeaders(t *testing.T, m, game image) {
	expect(t, "subsystem", [3]uint16{m.Subsystem, m.MajorSubsystemVersion, m.MinorSubsystemVersion}, [3]uint16{pe.IMAGE_SUBSYSTEM_WINDOWS_GUI, 6, 1})
	expect(t, "stack", [2]uint64{m.SizeOfStackReserve, m.SizeOfStackCommit}, [2]uint64{game.SizeOfStackReserve, game.SizeOfStackCommit})
	const aslrAndDEP = pe.IMAGE_DLLCHARACTERISTICS_DYNAMIC_BASE | pe.IMAGE_DLLCHARACTERISTICS_HIGH_ENTROPY_VA | pe.IMAGE_DLLCHARACTERISTICS_NX_COMPAT
	expect(t, "ASLR and DEP", m.DllCharacteristics&aslrAndDEP, aslrAndDEP)
	expect(t, "relocations stripped", m.Characteristics&pe.IMAGE_FILE_RELOCS_STRIPPED, 0)
	expect(t, "symbol table", m.PointerToSymbolTable, 0)
	text := m.Section(".text")
	expect(t, "entry point in .text", m.AddressOfEntryPoint-text.VirtualAddress < text.VirtualSize, true)

	const exceptions = pe.IMAGE_DIRECTORY_ENTRY_EXCEPTION
	expect(t, "exception directory", m.DataDirectory[exceptions], game.DataDirectory[exceptions])
	homes := [16]string{
		pe.IMAGE_DIRECTORY_ENTRY_IMPORT: ".rdata", pe.IMAGE_DIRECTORY_ENTRY_IAT: ".rdata", exceptions: ".bss",
		pe.IMAGE_DIRECTORY_ENTRY_RESOURCE: ".rsrc", pe.IMAGE_DIRECTORY_ENTRY_BASERELOC: ".reloc",
	}
	for index, home := range homes {
		expect(t, "a directory's section", m.sectionOf(index), home)
		expect(t, "a directory is unused", m.DataDirectory[index] == pe.DataDirectory{}, home == "")
	}
	expect(t, "relocation block alignment", m.DataDirectory[pe.IMAGE_DIRECTORY_ENTRY_BASERELOC].Size%4, 0)
}

func checkManifest(t *testing.T, m image) {
	tree := m.Section(".rsrc").VirtualAddress
	expect(t, "tree first", m.DataDirectory[pe.IMAGE_DIRECTORY_ENTRY_RESOURCE].VirtualAddress, tree)
	node := tree
	for _, id := range []uint32{24, 1, 0} { // manifest, of the process, in no language
		entry := node + 16
		for m.word(entry) < id {
			entry += 8
		}
		expect(t, "resource ID", m.word(entry), id)
		node = tree + m.word(entry+4)&^(1<<31)
	}
	var manifest struct {
		Execution struct {
			Level string `xml:"level,attr"`
		} `xml:"trustInfo>security>requestedPrivileges>requestedExecutionLevel"`
	}
	if err := xml.Unmarshal(m.memory[m.word(node):][:m.word(node+4)], &manifest); err != nil {
		t.Fatal(err)
	}
	expect(t, "execution level", manifest.Execution.Level, "asInvoker")
}

// checkOrder follows the entry code, noting which field of the plan or which import each call
// or jump takes its target from. checkRestore covers the work of the calls into Go.
func checkOrder(t *testing.T, m image) {
	var p unpack.Plan
	fields := map[uintptr]string{
		unsafe.Offsetof(p.Open): "Open", unsafe.Offsetof(p.Work): "Work", unsafe.Offsetof(p.Finish): "Finish", unsafe.Offsetof(p.GameEntry): "GameEntry",
	}
	imports := must(m.ImportedSymbols())[(m.plan().Calls-m.DataDirectory[pe.IMAGE_DIRECTORY_ENTRY_IAT].VirtualAddress)/8:]
	var got []string
	fieldIn := map[x86asm.Reg]string{}
	fromRIP := false
	for at := int(m.AddressOfEntryPoint); !slices.Contains(got, "ExitThread") && len(got) < 20; {
		inst := must(x86asm.Decode(m.memory[at:], 64))
		at += inst.Len
		target, direct := inst.Args[0].(x86asm.Reg)
		slot, indirect := inst.Args[0].(x86asm.Mem)
		source, _ := inst.Args[1].(x86asm.Mem)
		switch transfers := inst.Op == x86asm.CALL || inst.Op == x86asm.JMP; {
		case transfers && direct:
			got = append(got, fieldIn[target])
		case transfers && indirect:
			got = append(got, strings.TrimSuffix(imports[slot.Disp/8], ":kernel32.dll"))
		case source.Base == x86asm.R12 && target >= x86asm.EAX && target < x86asm.RAX:
			fieldIn[target-x86asm.EAX+x86asm.RAX] = fields[uintptr(source.Disp)]
		case source.Base == x86asm.RIP && target == x86asm.R12:
			fromRIP = true
		case inst.Op == x86asm.SUB && target == x86asm.RSP:
			expect(t, "stack alignment, with the return address", inst.Args[1].(x86asm.Imm)%16, 8)
		}
	}
	const want = "VirtualAlloc Open VirtualProtect FlushInstructionCache CreateThread Work WaitForSingleObject CloseHandle Finish VirtualFree " +
		"VirtualProtect FlushInstructionCache GameEntry Work ExitThread"
	expect(t, "order", strings.Join(got, " "), want)
	expect(t, "plan found from RIP", fromRIP, true)
	expect(t, "plan's own address", m.plan().Self+uint32(unsafe.Sizeof(p)), m.AddressOfEntryPoint)
}

// checkProtection wants each of the game's pages as Windows would have left it.
func checkProtection(t *testing.T, m, game image) {
	const readOnly, readWrite, executeRead = 0x02, 0x04, 0x20
	plan := m.plan()
	expect(t, "the list's end", plan.Protections[len(plan.Protections)-1].Size, 0)
	expect(t, "the inner stub's access", plan.Stub.Flags, executeRead)
	expect(t, "the inner stub's end", plan.Stub.End(), m.Section(".text").VirtualAddress)
	expect(t, "the inner stub shares no page with the game", plan.Stub.At&^(page-1) >= game.Section(".reloc").VirtualAddress, true)
	for _, s := range game.Sections {
		want := uint32(readOnly)
		switch {
		case s.Characteristics&pe.IMAGE_SCN_MEM_DISCARDABLE != 0:
			continue
		case s.Characteristics&pe.IMAGE_SCN_MEM_EXECUTE != 0:
			want = executeRead
			expect(t, "flushed range", plan.Code, unpack.Span{At: s.VirtualAddress, Size: s.VirtualSize})
		case s.Characteristics&pe.IMAGE_SCN_MEM_WRITE != 0:
			want = readWrite
		}
		for at := s.VirtualAddress; at < s.VirtualAddress+s.VirtualSize; at += page {
			got := uint32(readWrite)
			for _, p := range plan.Protections {
				if at >= p.At && at < p.End() {
					got = p.Flags
				}
			}
			expect(t, s.Name+" page", got, want)
		}
	}
}

// checkRestore runs the stub's Go half on the packed exe. The result must be
// what a loader makes of the unpacked game at the same base.
func checkRestore(t *testing.T, m, game image) {
	own := m.relocations()
	expect(t, "own relocations", len(own), 1)
	expect(t, "relocated pointer", m.pointer(own[0]), m.ImageBase)

	addresses := map[string]uint64{}
	for _, exe := range []image{m, game} {
		for i, name := range must(exe.ImportedSymbols()) {
			if addresses[name] == 0 {
				addresses[name] = 0x7fff_0000_0000 + uint64(len(addresses))
			}
			exe.setPointer(exe.DataDirectory[pe.IMAGE_DIRECTORY_ENTRY_IAT].VirtualAddress+8*uint32(i), addresses[name])
		}
	}
	for _, at := range game.relocations() {
		game.setPointer(at, game.pointer(at)-game.ImageBase+m.ImageBase)
	}

	plan := m.plan()
	expect(t, "game's entry point", plan.GameEntry, game.AddressOfEntryPoint)
	expect(t, "room", plan.RoomSize, unpack.RoomSize(int(plan.StreamCount)))

	// One thread must do, as Windows may refuse more.
	room := new(unpack.Room)
	unpack.Work(m.memory, &plan, room)
	unpack.Finish(m.memory, &plan, room, m.ImageBase)
	if end := game.Section(".reloc").VirtualAddress; !bytes.Equal(m.memory[:end], game.memory[:end]) {
		t.Error("the restored game differs from the loaded one")
	}
}
