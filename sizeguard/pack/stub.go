package pack

import (
	"slices"
	"unsafe"

	"outbound/sizeguard/toolchain"
	"outbound/sizeguard/unpack"
)

const (
	stubPackage   = "outbound/sizeguard/pack/stub"
	unpackPackage = "outbound/sizeguard/unpack"

	stubEntry  = "main.entry.abi0" // the assembly itself, and not its wrapper for Go callers
	stubThread = "main.entryOfThread.abi0"
	stubOpen   = unpackPackage + ".Open"
	stubWork   = unpackPackage + ".Work"
	stubFinish = unpackPackage + ".Finish"
)

// planSize includes the padding at its end, as the assembly does.
const planSize = uint32(unsafe.Sizeof(unpack.Plan{}))

// Stub is the machine code that unpacks a game. It runs at any address, laid
// out as its inner part, the plan and its outer part. The outer unpacks the inner.
type Stub struct {
	inner, outer []byte            // the outer starts at the entry point
	offsets      map[string]uint32 // of its functions, from the start of the inner part
}

// BuildStub compiles the stub as workspace would, in the new folder scratch.
func BuildStub(workspace toolchain.Workspace, scratch string) (Stub, error) {
	workspace, err := stubWorkspace(workspace, scratch)
	if err != nil {
		return Stub{}, err
	}
	// A failed bounds check would call the runtime, which is still packed.
	exe, err := workspace.Build(stubPackage, workspace.Path("stub.exe"), "-gcflags="+unpackPackage+"=-B "+toolchain.HotFlags, "-ldflags=-w -funcalign=8")
	if err != nil {
		return Stub{}, err
	}
	return liftStub(exe)
}

func liftStub(exe []byte) (Stub, error) {
	functions, err := readFunctions(exe)
	if err != nil {
		return Stub{}, err
	}
	outer, err := functions.lift(nil, stubEntry, stubThread, stubOpen)
	if err != nil {
		return Stub{}, err
	}
	all, err := functions.lift(outer, stubWork, stubFinish)
	if err != nil {
		return Stub{}, err
	}
	inner := all[len(outer):]

	offsets, at := map[string]uint32{}, uint32(0)
	for _, f := range slices.Concat(inner, outer) {
		if f.name == stubEntry {
			at += planSize
		}
		offsets[f.name] = at
		at += uint32(len(f.code))
	}
	return Stub{inner: relink(inner, offsets), outer: relink(outer, offsets), offsets: offsets}, nil
}
