package pack

import (
	"bytes"
	"debug/pe"
	"encoding/binary"
	"errors"
	"slices"

	"outbound/sizeguard/unpack"
)

const (
	pageSize      = 0x1000
	fileAlignment = 0x200

	peOffsetField = 0x3c // where the DOS header holds the offset of the signature
	peSignature   = "PE\x00\x00"
)

// headers are the start of an exe, up to its section table.
type headers struct {
	prefix   []byte // the DOS program and the PE signature
	file     pe.FileHeader
	optional pe.OptionalHeader64
}

func parse(exe []byte) (*pe.File, headers, error) {
	file, err := pe.NewFile(bytes.NewReader(exe))
	if err != nil {
		return nil, headers{}, err
	}
	optional, ok := file.OptionalHeader.(*pe.OptionalHeader64)
	if !ok || file.Machine != pe.IMAGE_FILE_MACHINE_AMD64 || !bytes.HasPrefix(exe, []byte("MZ")) {
		return nil, headers{}, errors.New("not a Windows x64 exe")
	}
	prefix := exe[:int(binary.LittleEndian.Uint32(exe[peOffsetField:]))+len(peSignature)]
	return file, headers{prefix: prefix, file: file.FileHeader, optional: *optional}, nil
}

func (h *headers) encode() []byte {
	return slices.Concat(h.prefix, encode(h.file), encode(h.optional))
}

func (h *headers) directory(index int) unpack.Span {
	d := h.optional.DataDirectory[index]
	return unpack.Span{At: d.VirtualAddress, Size: d.Size}
}

func (h *headers) setDirectory(index int, span unpack.Span) {
	h.optional.DataDirectory[index] = pe.DataDirectory{VirtualAddress: span.At, Size: span.Size}
}

// bytesAt returns the part of exe that Windows maps at span.
func bytesAt(exe []byte, file *pe.File, span unpack.Span) ([]byte, error) {
	for _, s := range file.Sections {
		start := int64(span.At) - int64(s.VirtualAddress)
		end := start + int64(span.Size)
		if start >= 0 && end <= int64(s.Size) && int64(s.Offset)+end <= int64(len(exe)) {
			return exe[s.Offset:][start:end], nil
		}
	}
	return nil, errors.New("an address lies outside the file")
}

// A section is one part of the packed exe.
type section struct {
	name  string
	flags uint32
	unpack.Span
	data []byte // empty where Windows supplies zeroes
}

func newSection(name string, flags, at uint32, data []byte) section {
	return section{name: name, flags: flags, Span: spanOf(at, data), data: data}
}

// next is where the following section must start.
func (s section) next() uint32 { return alignUp(s.End(), pageSize) }

// link writes an exe, filling in what the headers say about its sections.
func link(h headers, sections []section) []byte {
	o := &h.optional
	h.file.NumberOfSections = uint16(len(sections))
	h.file.PointerToSymbolTable, h.file.NumberOfSymbols = 0, 0
	o.SectionAlignment, o.FileAlignment = pageSize, fileAlignment
	o.SizeOfHeaders = alignUp(uint32(len(h.encode())+len(sections)*binary.Size(pe.SectionHeader32{})), fileAlignment)
	o.SizeOfImage = sections[len(sections)-1].next()
	o.SizeOfCode, o.SizeOfInitializedData, o.SizeOfUninitializedData = 0, 0, 0

	var table, body []byte
	for _, s := range sections {
		raw := padded(s.data, fileAlignment)
		entry := pe.SectionHeader32{VirtualAddress: s.At, VirtualSize: s.Size, SizeOfRawData: uint32(len(raw)), Characteristics: s.flags}
		copy(entry.Name[:], s.name)
		if len(raw) > 0 {
			entry.PointerToRawData = o.SizeOfHeaders + uint32(len(body))
		}
		switch {
		case s.flags&pe.IMAGE_SCN_CNT_CODE != 0:
			o.BaseOfCode, o.SizeOfCode = s.At, entry.SizeOfRawData
		case s.flags&pe.IMAGE_SCN_CNT_INITIALIZED_DATA != 0:
			o.SizeOfInitializedData += entry.SizeOfRawData
		default:
			o.SizeOfUninitializedData += alignUp(s.Size, fileAlignment)
		}
		table, body = append(table, encode(entry)...), append(body, raw...)
	}
	return append(padded(append(h.encode(), table...), fileAlignment), body...)
}

// encode lays out a fixed-size value as Windows reads it.
func encode[T any](value T) []byte {
	data, err := binary.Append(nil, binary.LittleEndian, value)
	if err != nil {
		panic(err)
	}
	return data
}

func spanOf(at uint32, data []byte) unpack.Span { return unpack.Span{At: at, Size: uint32(len(data))} }

func alignUp(n, unit uint32) uint32 { return (n + unit - 1) / unit * unit }

func padded(data []byte, unit uint32) []byte {
	size := uint32(len(data))
	return slices.Concat(data, make([]byte, alignUp(size, unit)-size))
}
