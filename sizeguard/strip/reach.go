package strip

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"outbound/sizeguard/pclntab"
)

// Users of a function that are no function.
const (
	aVariable   = "a variable"
	anInterface = "an interface"
)

// reach is what a program can come to, from its variables and its assembly. The linker keeps
// more, as it allows for reflection on every type that an interface's value leads to.
type reach struct {
	*program
	escaped  need // of a type that the program may put in an interface
	progress int  // grows with all that is found

	live      map[*function]bool
	users     map[string]map[string]bool // by name, those who call, inline or point at a function
	needs     map[uint32]need
	liveItabs map[span]bool
	kept      []span            // closures, and other things among the types
	asked     map[selector]bool // the methods of interfaces that values are converted to at run time
	switched  map[uint32]bool   // types that may be cases of a jump table
}

func (p *program) reach(escaped need) *reach {
	r := &reach{
		program: p, escaped: escaped, live: map[*function]bool{}, users: map[string]map[string]bool{}, needs: map[uint32]need{},
		liveItabs: map[span]bool{}, asked: map[selector]bool{}, switched: map[uint32]bool{},
	}
	r.enter(p.functions[0]) // the runtime checks that its table starts with the code
	for _, f := range p.functions {
		// Windows enters assembly, and some of it is entered in the middle.
		if f.Flags&flagAssembly != 0 || f.StackTable == 0 {
			r.enter(f)
		}
	}
	plain := p.plainDictionaries()
	for _, at := range p.Pointers {
		if t := (descriptor{p, p.pointer(at)}); plain[at] && p.types.has(t.at) {
			r.want(t, layout)
		} else if p.isVariable(at) {
			r.follow(aVariable, p.pointer(at))
		}
	}
	for before := -1; before != r.progress; {
		before = r.progress
		r.enterAskedMethods()
		r.wantMapsOfReflected()
	}
	return r
}

// plainDictionaries lists the slots in which generic code finds its types, if it is known to put none of their
// values in an interface. A dictionary's size is not recorded, but whatever comes next has a name or a user.
func (p *program) plainDictionaries() map[uint32]bool {
	starts := map[uint32]bool{}
	for _, at := range p.Symbols {
		starts[at] = true
	}
	for _, at := range p.Pointers {
		starts[p.pointer(at)] = true
	}
	for _, f := range p.functions {
		for _, ref := range f.references {
			starts[ref.to] = true
		}
	}
	slots := map[uint32]bool{}
	for name, first := range p.Symbols {
		if hasPrefix(name, "slices..dict.", "maps..dict.", "cmp..dict.", "sync/atomic..dict.", "internal/runtime/atomic..dict.") {
			for at := first; at == first || !starts[at]; at++ {
				slots[at] = true
			}
		}
	}
	return slots
}

// isVariable reports whether a pointer is in data that is kept whoever uses it.
func (p *program) isVariable(at uint32) bool {
	links := p.address(p.module.ItabLinks.Data)
	_, inItab := p.itabAt(at)
	return !inItab && !p.types.has(at) && !p.closures.has(at) && !span{links, links + uint32(p.module.ItabLinks.Len)*pointerSize}.has(at)
}

func (r *reach) note(user, used string) {
	if r.users[used] == nil {
		r.users[used] = map[string]bool{}
	}
	r.users[used][user] = true
}

func (r *reach) enter(f *function) {
	if r.live[f] || r.dormant[f] {
		return
	}
	r.live[f] = true
	r.progress++
	// The code of an inlined call counts for the function that it was written in.
	index := r.table.Runs(f.PCTable(pclntab.PCDataInlineIndex))
	author := func(offset uint32) string {
		if i := index.At(offset); i >= 0 {
			return f.inlined[i].Name
		}
		return f.Name
	}
	for _, call := range f.inlined {
		r.note(author(call.Parent), call.Name)
	}
	for _, ref := range f.references {
		t := descriptor{r.program, ref.to}
		switch {
		case ref.branch, f.Flags&flagAssembly != 0: // which has no way to name a type or an itab
			r.followCode(author(ref.at-f.at), ref.to)
		case r.types.has(ref.to) && t.plausible() && r.onlyForLayout(ref):
			r.want(t, layout)
		default:
			r.follow(author(ref.at-f.at), ref.to)
		}
		if len(f.cases) > 0 {
			r.noteCase(ref.to)
		}
	}
}

func (r *reach) noteCase(at uint32) {
	if itab, found := r.itabAt(at); found {
		at = r.pointer(itab.at + itabType)
	}
	r.switched[at] = true
}

func (r *reach) followCode(user string, to uint32) {
	if f := r.functionAt(to); f != nil && f.at == to {
		r.note(user, f.Name)
		r.enter(f)
	}
}

// follow takes in whatever is at an address that the program may do anything with.
func (r *reach) follow(user string, to uint32) {
	r.followCode(user, to)
	if itab, found := r.itabAt(to); found {
		r.followItab(user, itab)
	}
	if r.closures.has(to) {
		r.followClosure(user, to&^(pointerSize-1))
	}
	if !r.types.has(to) {
		return
	}
	if r.relocated[to] && r.functionAt(r.pointer(to)) != nil {
		r.followClosure(user, to)
		return
	}
	// Code may load one field of a descriptor, and a guessed address falls short by the size of an immediate after it.
	for at := (to + 4) &^ (pointerSize - 1); at >= r.types.at && at+largestDescriptor > to; at -= pointerSize {
		if t := (descriptor{r.program, at}); t.plausible() {
			r.want(t, r.escaped)
			return
		}
	}
}

func (r *reach) followClosure(user string, at uint32) {
	if at == 0 {
		return
	}
	size := uint32(pointerSize)
	if f := r.functionAt(r.pointer(at)); f != nil && strings.HasSuffix(f.Name, "_varlen") {
		size += pointerSize // it captures a length
	}
	r.kept = append(r.kept, span{at, at + size})
	r.followCode(user, r.pointer(at))
}

func (r *reach) followItab(user string, itab span) {
	r.liveItabs[itab] = true
	r.want(descriptor{r.program, r.pointer(itab.at)}, layout)
	r.want(descriptor{r.program, r.pointer(itab.at + itabType)}, r.escaped)
	for at := itab.at + itabMethods; at < itab.end; at += pointerSize {
		r.followCode(user, r.pointer(at))
	}
}

func (r *reach) enterAskedMethods() {
	for _, at := range slices.Sorted(maps.Keys(r.needs)) {
		for _, method := range r.askedMethods(descriptor{r.program, at}) {
			r.followMethod(method + methodCode)
		}
	}
}

// wantMapsOfReflected keeps the map types that reflection could ask for. One that it made anew would hash its keys in another way.
func (r *reach) wantMapsOfReflected() {
	for _, t := range r.linkedTypes() {
		if t.kind() == reflect.Map && r.needs[r.pointer(t.at+mapKey)] == reflected && r.needs[r.pointer(t.at+mapElem)] == reflected {
			r.want(t, reflected)
		}
	}
}

func (r *reach) followMethod(slot uint32) {
	if code := r.word(slot); code != unreachable {
		r.followCode(anInterface, r.address(r.module.Text)+code)
	}
}

func (r *reach) askedMethods(t descriptor) []uint32 {
	if r.needs[t.at] != boxed {
		return nil
	}
	return slices.DeleteFunc(t.methods(), func(method uint32) bool { return !r.asked[r.selectorAt(method)] })
}

func (r *reach) want(t descriptor, n need) {
	if r.needs[t.at] >= n {
		return
	}
	r.needs[t.at] = n
	r.progress++
	if n >= compared {
		r.followClosure(anInterface, r.pointer(t.at+typeEqual))
	}
	for _, link := range t.links(n) {
		r.want(descriptor{r.program, r.pointer(link.at)}, link.need)
	}
	if t.kind() == reflect.Map {
		r.followClosure(anInterface, r.pointer(t.at+mapHasher))
	}
	if n == boxed {
		for _, method := range t.interfaceMethods() {
			r.asked[r.selectorAt(method)] = true
		}
	}
	if n == reflected {
		r.wantRelatives(t)
	}
}

// wantRelatives follows the offsets in a descriptor, which only reflection does.
func (r *reach) wantRelatives(t descriptor) {
	offsets := []uint32{t.at + typePointerTo}
	for _, method := range slices.Concat(t.methods(), t.interfaceMethods()) {
		offsets = append(offsets, method+methodType)
	}
	for _, at := range offsets {
		if offset := r.word(at); offset != 0 && offset != unreachable {
			r.want(descriptor{r.program, r.types.at + offset}, reflected)
		}
	}
	for _, method := range t.methods() {
		r.followMethod(method + methodCode)
		r.followMethod(method + methodDirectCode)
	}
}

func (r *reach) liveFunctions() []*function {
	return slices.DeleteFunc(slices.Clone(r.functions), func(f *function) bool { return !r.live[f] })
}
