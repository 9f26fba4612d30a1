package strip

import (
	"encoding/binary"
	"reflect"
	"slices"

	"outbound/sizeguard/pclntab"
)

// shortenHashes leaves one byte, which is enough for the runtime's small tables of types.
// A type switch has the hashes of its cases in its code, or jumps by some of their bits.
// It then compares the types themselves, so any other type may have any hash.
func (r *reach) shortenHashes() {
	inCode := map[uint32]bool{}
	for at := range r.needs {
		hash := r.word(at + typeHash)
		inCode[hash] = hash == uint32(int8(hash)) // it would be a one-byte immediate
	}
	for at := r.address(r.module.MinPC); at < r.address(r.module.MaxPC); at++ {
		if _, isHash := inCode[r.word(at)]; isHash {
			inCode[r.word(at)] = true
		}
	}
	for at := range r.needs {
		if !r.switched[at] && !inCode[r.word(at+typeHash)] {
			clear(r.Memory[at+typeHash+1 : at+typeFlags])
		}
	}
	for _, itab := range r.itabs {
		binary.LittleEndian.PutUint32(r.Memory[itab.at+itabHash:], r.word(r.pointer(itab.at+itabType)+typeHash))
	}
}

// sweep blanks all that is out of reach. It builds the types anew in a copy, as they share names.
func (r *reach) sweep() {
	s := sweeper{r, slices.Clone(r.Memory)}
	s.blank(r.types)
	s.blank(r.closures)
	for _, kept := range r.kept {
		s.keep(kept)
	}
	for at, n := range r.needs {
		s.keepType(descriptor{r.program, at}, n)
	}
	s.sweepItabs()
	s.sweepCode()
	s.sweepDormantCalls()
	s.sweepTypeLinks()
	copy(r.Memory, s.swept)
}

type sweeper struct {
	*reach
	swept []byte
}

func (s sweeper) blank(part span)           { clear(s.swept[part.at:part.end]) }
func (s sweeper) keep(part span)            { copy(s.swept[part.at:part.end], s.Memory[part.at:]) }
func (s sweeper) keepBytes(at, size uint32) { s.keep(span{at, at + size}) }

func (s sweeper) keepName(at uint32) {
	n := s.nameAt(at)
	s.keep(n.span)
	if n.pathAt != 0 {
		s.keepName(n.pathAt)
	}
}

// keepNameOffset keeps a name, and the offset of it that is at an address.
func (s sweeper) keepNameOffset(at uint32) {
	if offset := s.word(at); offset != 0 {
		s.keepBytes(at, 4)
		s.keepName(s.types.at + offset)
	}
}

func (s sweeper) keepNamePointer(at uint32) {
	if name := s.pointer(at); name != 0 {
		s.keepBytes(at, pointerSize)
		s.keepName(name)
	}
}

func (s sweeper) keepType(t descriptor, n need) {
	s.keep(span{t.at, t.at + typeHash})
	s.keep(span{t.at + typeFlags, t.at + typeEqual})
	if s.long(t.at+typePointerBytes) != 0 {
		s.keepBytes(t.at+typeMask, pointerSize)
	}
	if n >= compared {
		s.keepBytes(t.at+typeEqual, pointerSize)
	}
	for _, link := range t.links(n) {
		s.keepBytes(link.at, pointerSize)
	}
	switch t.kind() {
	case reflect.Array:
		s.keepBytes(t.at+arrayLen, 8)
	case reflect.Map:
		s.keep(span{t.at + mapHasher, t.uncommon()})
	case reflect.Interface:
		s.keepBytes(t.at+listLen, 8) // tells the empty interface from others
	case reflect.Struct:
		if t.opens(n) {
			s.keepFields(t)
		}
	default:
	}
	switch n {
	case layout, compared:
		s.swept[t.at+typeFlags] &^= hasUncommon | hasExtraStar
	case boxed:
		s.keepBoxed(t)
		s.keepAskedMethods(t)
	case reflected:
		s.keepBoxed(t)
		s.keepReflected(t)
	}
}

func (s sweeper) keepReflected(t descriptor) {
	s.keep(span{t.at, t.uncommon()})
	if t.flagged(hasUncommon) {
		s.keepBytes(t.uncommon(), uncommonSize)
	}
	for _, method := range t.methods() {
		s.keepBytes(method, methodSize)
		s.keepNameOffset(method)
	}
	if t.kind() == reflect.Struct {
		s.keepNamePointer(t.at + typePackage)
		for _, field := range t.fields() {
			s.keepNamePointer(field)
		}
	}
}

func (s sweeper) keepFields(t descriptor) {
	s.keep(span{t.at + listData, t.uncommon()})
	for _, field := range t.fields() {
		s.keep(span{field + fieldType, field + fieldSize})
		if s.nameAt(s.pointer(field)).text == "_" { // it takes no part in a hash
			s.keepNamePointer(field)
		}
	}
}

func (s sweeper) keepBoxed(t descriptor) {
	s.keepBytes(t.at+typeHash, 4)
	s.keepNameOffset(t.at + typeName)
	if t.kind() == reflect.Func {
		s.keep(span{t.at + funcIn, t.uncommon()})
	}
	if t.kind() == reflect.Interface {
		s.keep(span{t.at + typePackage, t.uncommon()})
		s.keepNamePointer(t.at + typePackage)
		for _, method := range t.interfaceMethods() {
			s.keepBytes(method, interfaceMethodSize)
			s.keepNameOffset(method)
		}
	}
	if t.flagged(hasUncommon) {
		s.keepNameOffset(t.uncommon())
	}
}

// keepAskedMethods closes up the list. The methods stay in order, which the runtime relies on.
func (s sweeper) keepAskedMethods(t descriptor) {
	asked := s.askedMethods(t)
	if len(asked) == 0 {
		return
	}
	s.keepBytes(t.uncommon()+uncommonList, 4)
	binary.LittleEndian.PutUint16(s.swept[t.uncommon()+uncommonCount:], uint16(len(asked)))
	slots := t.methods()
	for i, method := range asked {
		copy(s.swept[slots[i]:], s.Memory[method:method+methodDirectCode])
		s.keepName(s.types.at + s.word(method))
	}
}

// sweepItabs tells the runtime only of those that it could otherwise make a second time, as itabs are compared by address.
func (s sweeper) sweepItabs() {
	var links []byte
	for _, itab := range s.itabs {
		if !s.liveItabs[itab] {
			s.blank(itab)
		} else if s.needs[s.pointer(itab.at)] >= boxed {
			links = binary.LittleEndian.AppendUint64(links, s.Base+uint64(itab.at))
		}
	}
	s.shorten(&s.module.ItabLinks, links, pointerSize)
}

// sweepTypeLinks does the same for reflection, which looks for a type among these before it makes one.
func (s sweeper) sweepTypeLinks() {
	var links []byte
	for _, t := range s.linkedTypes() {
		if s.needs[t.at] == reflected {
			links = binary.LittleEndian.AppendUint32(links, t.at-s.types.at)
		}
	}
	s.shorten(&s.module.TypeLinks, links, typeLinkSize)
}

func (s sweeper) shorten(list *pclntab.Slice, contents []byte, elementSize int) {
	room := s.swept[s.address(list.Data):][:int(list.Len)*elementSize]
	clear(room)
	copy(room, contents)
	*list = sliceAt(list.Data, len(contents)/elementSize)
}

func (s sweeper) sweepCode() {
	for _, f := range s.functions {
		for at := f.at; at < f.end && !s.live[f]; at++ {
			s.swept[at] = trap
		}
	}
}
