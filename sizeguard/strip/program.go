package strip

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"slices"
	"strings"

	"outbound/sizeguard/pclntab"
)

const pointerSize = 8

type span struct{ at, end uint32 }

func (s span) has(at uint32) bool { return s.at <= at && at < s.end }

// function is a function of the unstripped program.
type function struct {
	pclntab.Func
	span
	inlined    []pclntab.Call
	references []reference
	cases      []uint32 // where its jump tables lead
}

// The flag of runtime._func that marks assembly.
const flagAssembly = 1 << 2

// program is an image, and where things are in it.
type program struct {
	Image
	module    *pclntab.Module
	table     *pclntab.Table
	functions []*function // by address
	types     span        // with their names, and the closures that compare them
	closures  span        // of functions that capture nothing
	itabs     []span      // by address
	relocated map[uint32]bool
	dormant   map[*function]bool
}

var errRelease = errors.New("the exe has no symbols, or was not built by Go 1.26")

func readProgram(image Image) (*program, error) {
	p := &program{Image: image, relocated: map[uint32]bool{}}
	if !bytes.HasPrefix(p.Memory[p.Symbols["runtime.buildVersion.str"]:], []byte("go1.26")) {
		return nil, errRelease
	}
	table, err := pclntab.Find(p.Memory)
	if err != nil {
		return nil, err
	}
	p.table, p.module = table, &table.Module
	if p.address(p.module.ItabLinks.Data) != p.Symbols["runtime.itablink"] || p.module.TextSections.Len != 1 {
		return nil, pclntab.ErrLayout
	}
	p.types = span{p.address(p.module.Types), p.Symbols["go:string.*"]}
	p.closures = span{p.Symbols["go:funcdesc"], p.Symbols["runtime.gcbits.*"]}
	for i := range uint32(p.module.ItabLinks.Len) {
		p.itabs = append(p.itabs, p.itabSpan(p.pointer(p.address(p.module.ItabLinks.Data)+i*pointerSize)))
	}
	slices.SortFunc(p.itabs, func(a, b span) int { return cmp.Compare(a.at, b.at) })
	if err := p.readFunctions(); err != nil {
		return nil, err
	}
	p.dormant = p.dormantFunctions()
	for _, at := range p.Pointers {
		p.relocated[at] = true
		if f := p.functionAt(p.pointer(at)); f != nil && p.pointer(at) != f.at {
			f.cases = append(f.cases, p.pointer(at))
		}
	}
	return p, nil
}

func (p *program) readFunctions() (err error) {
	text, end := p.address(p.module.Text), p.address(p.module.MaxPC)
	for _, record := range slices.Backward(p.table.Funcs) {
		if len(record.PCData) > pclntab.PCDataKinds || len(record.FuncData) > pclntab.FuncDataKinds {
			return pclntab.ErrLayout
		}
		f := &function{Func: record, span: span{text + record.Entry, end}}
		f.references = p.findReferences(f)
		f.inlined, err = p.table.InlineTree(record)
		if err != nil {
			return err
		}
		p.functions, end = append(p.functions, f), f.at
	}
	slices.Reverse(p.functions)
	return nil
}

func (s span) locate(at uint32) int {
	if s.has(at) {
		return 0
	}
	if at < s.at {
		return 1
	}
	return -1
}

// functionAt returns the function that an address lies in, or nil.
func (p *program) functionAt(at uint32) *function {
	if i, found := slices.BinarySearchFunc(p.functions, at, (*function).locate); found {
		return p.functions[i]
	}
	return nil
}

func (p *program) itabAt(at uint32) (span, bool) {
	if i, found := slices.BinarySearchFunc(p.itabs, at, span.locate); found {
		return p.itabs[i], true
	}
	return span{}, false
}

// address turns a pointer into an offset in Memory. Nil becomes 0.
func (p *program) address(pointer uint64) uint32 { return uint32(max(pointer, p.Base) - p.Base) }

func (p *program) half(at uint32) uint32    { return uint32(binary.LittleEndian.Uint16(p.Memory[at:])) }
func (p *program) word(at uint32) uint32    { return binary.LittleEndian.Uint32(p.Memory[at:]) }
func (p *program) long(at uint32) uint64    { return binary.LittleEndian.Uint64(p.Memory[at:]) }
func (p *program) pointer(at uint32) uint32 { return p.address(p.long(at)) }

func hasPrefix(name string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}
