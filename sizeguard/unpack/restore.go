package unpack

// Span is a range of the exe in memory. All addresses here count from its base.
type Span struct{ At, Size uint32 }

// End is the first address past the span.
//
//go:nosplit
func (s Span) End() uint32 { return s.At + s.Size }

// Protection is one call to VirtualProtect.
type Protection struct {
	Span
	Flags uint32
}

// Plan tells the stub where everything is. It lies just before the entry point.
type Plan struct {
	Self      uint32 // the plan's own address, from which the stub finds the base
	ImageSize uint32
	Restore   uint32 // the lifted Restore function
	Model     uint32 // zeroed room for a Model

	Stream   Span   // the LZMA stream
	Unpacked Span   // what it decodes to
	Code     Span   // the part of that which went through Filter
	Tables   Tables // and the part that went through Predict

	Imports     Span   // the game's imports, as Windows resolved them for the stub
	GameImports uint32 // where the game expects them
	Relocations Span   // 32-bit steps from each of the game's pointers to the next

	VirtualProtect        uint32 // import slots
	FlushInstructionCache uint32
	Protections           [8]Protection // ends at the first empty one
	GameEntry             uint32
}

// Unfilter undoes Predict followed by Filter.
//
//go:nosplit
func Unfilter(memory []byte, code Span, tables *Tables) {
	Filter(memory[code.At:code.End()], true)
	Predict(memory, tables, true)
}

// Restore does for the game what Windows' loader would have done, short of
// page protection. The exe is mapped in memory, which starts at address base.
//
//go:nosplit
func Restore(memory []byte, base uint64, plan *Plan, model *Model) {
	Decode(memory[plan.Unpacked.At:plan.Unpacked.End()], memory[plan.Stream.At:plan.Stream.End()], model)
	Unfilter(memory, plan.Code, &plan.Tables)

	for i := range plan.Imports.Size {
		memory[plan.GameImports+i] = memory[plan.Imports.At+i]
	}

	pointer := 0
	for step := plan.Relocations.At; step < plan.Relocations.End(); step += 4 {
		pointer += int(load(memory, int(step)))
		address := base + uint64(load(memory, pointer)) + uint64(load(memory, pointer+4))<<32
		store(memory, pointer, uint32(address))
		store(memory, pointer+4, uint32(address>>32))
	}
}
