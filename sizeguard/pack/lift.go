package pack

import (
	"cmp"
	"debug/pe"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/arch/x86/x86asm"

	"outbound/sizeguard/unpack"
)

// The stub's stack has no limit, and a division by zero would have ended the rehearsal.
var neverCalled = []string{"runtime.morestack_noctxt.abi0", "runtime.panicdivide"}

var errRefersOutside = errors.New("refers outside the stub")

// A function is machine code in the exe that the stub is lifted from.
type function struct {
	name  string
	at    uint32
	code  []byte
	links []functionLink // known once it is lifted
}

// A functionLink is four bytes that count from the end of their instruction to another function.
type functionLink struct {
	at, end uint32
	to      string
}

type functionList []function

func readFunctions(exe []byte) (functionList, error) {
	file, _, err := parse(exe)
	if err != nil {
		return nil, err
	}
	const textSection = 1
	section := file.Sections[textSection-1]
	text, err := bytesAt(exe, file, unpack.Span{At: section.VirtualAddress, Size: section.VirtualSize})
	if err != nil {
		return nil, err
	}
	symbols := slices.DeleteFunc(file.Symbols, func(s *pe.Symbol) bool { return s.SectionNumber != textSection })
	slices.SortStableFunc(symbols, func(a, b *pe.Symbol) int { return cmp.Compare(a.Value, b.Value) })
	var functions functionList
	for i := 1; i < len(symbols); i++ {
		s := symbols[i-1]
		functions = append(functions, function{name: s.Name, at: s.Value, code: text[s.Value:symbols[i].Value]})
	}
	return functions, nil
}

// lift adds to lifted the named functions, and all that they lead to.
func (all functionList) lift(lifted []function, names ...string) ([]function, error) {
	for i := 0; i < len(names); i++ {
		isNamed := func(f function) bool { return f.name == names[i] }
		if slices.ContainsFunc(lifted, isNamed) {
			continue
		}
		found := slices.IndexFunc(all, isNamed)
		if found < 0 {
			return nil, fmt.Errorf("the stub has no symbol %s", names[i])
		}
		f := all[found]
		if err := all.findLinks(&f); err != nil {
			return nil, fmt.Errorf("%s: %w", f.name, err)
		}
		for _, link := range f.links {
			if !slices.Contains(neverCalled, link.to) {
				names = append(names, link.to)
			}
		}
		lifted = append(lifted, f)
	}
	return lifted, nil
}

// findLinks refuses code that would break once moved away from the rest of its exe.
func (all functionList) findLinks(f *function) error {
	for at := uint32(0); at < uint32(len(f.code)); {
		inst, err := x86asm.Decode(f.code[at:], 64)
		if err != nil || inst.Op == 0 {
			return fmt.Errorf("no known instruction at %#x", at)
		}
		end := at + uint32(inst.Len)
		refusal := fmt.Errorf("%w at %#x: %v", errRefersOutside, at, inst)
		for _, arg := range inst.Args {
			target := end
			switch arg := arg.(type) {
			case x86asm.Rel:
				target += uint32(arg)
			case x86asm.Mem:
				threadLocal := arg.Segment == x86asm.FS || arg.Segment == x86asm.GS
				if absolute := arg.Base == 0 && arg.Index == 0; threadLocal || absolute {
					return refusal
				}
				if arg.Base != x86asm.RIP {
					continue
				}
				target += uint32(arg.Disp)
			default:
				continue
			}
			if target < uint32(len(f.code)) {
				continue
			}
			to := slices.IndexFunc(all, func(other function) bool { return other.at == f.at+target && mayBeLinked(other.name) })
			if to < 0 || inst.PCRel != 4 {
				return refusal
			}
			f.links = append(f.links, functionLink{at + uint32(inst.PCRelOff), end, all[to].name})
		}
		at = end
	}
	return nil
}

func mayBeLinked(name string) bool {
	return strings.HasPrefix(name, unpackPackage+".") || name == stubEntry || name == stubThread || slices.Contains(neverCalled, name)
}

// relink joins functions that lie one after another at their new offsets.
func relink(functions []function, offsets map[string]uint32) (code []byte) {
	for _, f := range functions {
		moved := slices.Clone(f.code)
		for _, link := range f.links {
			distance := uint32(0) // for what is never called, as it packs best
			if to, lifted := offsets[link.to]; lifted {
				distance = to - (offsets[f.name] + link.end)
			}
			binary.LittleEndian.PutUint32(moved[link.at:], distance)
		}
		code = append(code, moved...)
	}
	return code
}
