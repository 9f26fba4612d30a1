package unpack

import (
	"sync/atomic"
	"unsafe"
)

// Span is a range of the exe in memory. All addresses here count from its base.
type Span struct{ At, Size uint32 }

// End is the first address past the span.
func (s Span) End() uint32 { return s.At + s.Size }

// Protection is one call to VirtualProtect.
type Protection struct {
	Span
	Flags uint32
}

// MaxStreams is the most streams that an exe has. Each gets a thread.
const MaxStreams = 6

// Plan tells the stub where everything is. It lies just before the entry point.
type Plan struct {
	Layout
	Self               uint32 // the plan's own address, from which the stub finds the base
	ImageSize          uint32
	Open, Work, Finish uint32 // the lifted functions
	RoomSize           uint32

	Stub       Protection // where Open puts the rest of the stub
	StubStream uint32

	StreamCount uint32
	Streams     [MaxStreams]uint32

	Imports     Span   // the game's imports, as Windows resolved them for the stub
	GameImports uint32 // where the game expects them
	Pointers    Span   // from the first of the game's through the last
	Oddities    uint32 // ascending addresses at which LooksLikePointer is wrong, then the end of that span

	Calls       uint32        // the stub's own imports
	Protections [8]Protection // ends at the first empty one
	GameEntry   uint32
}

// Calls are the import slots of what the stub needs from kernel32.dll, by name.
type Calls struct {
	VirtualAlloc, VirtualFree, VirtualProtect, FlushInstructionCache uint64
	CreateThread, ExitThread, WaitForSingleObject, CloseHandle       uint64
}

// Room is the stub's working memory. It starts zeroed, and only the models in use need be there.
type Room struct {
	_      [60]byte // stay zero, for the stack checks to read
	taken  uint32   // streams; a method of atomic.Uint32 would be a call out of the stub
	stub   alignedModel
	models [MaxStreams]alignedModel
}

// An alignedModel ends on a cache line, so that no line of the next one's table lies across two.
type alignedModel struct {
	Model
	_ [lineSize - unsafe.Sizeof(Model{})%lineSize]byte
}

// RoomSize is how much of a Room some streams need.
func RoomSize(streams int) uint32 {
	return uint32(unsafe.Sizeof(Room{}) - uintptr(MaxStreams-streams)*unsafe.Sizeof(alignedModel{}))
}

// Work decodes streams until none is left. Any number of threads may run it at once.
func Work(memory []byte, plan *Plan, room *Room) {
	for {
		i := atomic.AddUint32(&room.taken, 1) - 1
		if i >= plan.StreamCount {
			return
		}
		c := Coder{Model: &room.models[i].Model, Memory: memory, Stream: memory[plan.Streams[i]:], Layout: &plan.Layout}
		c.Start()
		for more := true; more; {
			more = c.Piece(Piece{})
		}
	}
}

// Finish follows Work, and leaves the game as Windows' loader would have, short
// of page protection. The exe is mapped in memory, which starts at address base.
func Finish(memory []byte, plan *Plan, room *Room, base uint64) {
	for i := range plan.StreamCount {
		room.models[i].code.link(memory, &plan.Layout)
	}
	ShiftNames(memory, &plan.Layout, true)

	oddity := plan.Oddities
	for at := plan.Pointers.At; at < plan.Pointers.End(); {
		odd := at == load(memory, oddity)
		oddity += 4 * truth(odd)
		next := at&^7 + 8
		if plan.LooksLikePointer(memory, at) != odd {
			store64(memory, at, load64(memory, at)-plan.Base+base)
			next = at + 8
		}
		at = min(next, load(memory, oddity))
	}

	for i := range plan.Imports.Size {
		memory[plan.GameImports+i] = memory[plan.Imports.At+i]
	}
}

// LooksLikePointer stands in for a table of relocations.
func (l *Layout) LooksLikePointer(memory []byte, at uint32) bool {
	return at%8 == 0 && load64(memory, at)-l.Base < uint64(l.Size)
}
