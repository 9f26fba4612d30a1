//go:build goexperiment.simd && amd64

package orbit

import (
	"simd/archsimd"
	"unsafe"
)

func nativeWidth() int {
	switch {
	case !archsimd.X86.AVX2() || !archsimd.X86.FMA():
		return 1
	case !archsimd.X86.AVX512():
		return 4
	}
	return 8
}

// coast moves the first lanes by one step, among the bodies as they stand half-way through it.
// A lane to which something might have happened is flagged.
func coast(l *lanes, bodies []Motion, live int) {
	if width == widthX8 {
		coastX8(l, bodies, live)
	} else {
		coastX4(l, bodies, live)
	}
}

// skip returns the columns as they look from a later lane. Only the first vector of each may be used.
// Indexing them instead would cost two more instructions at every load and store.
// The result lies within the lanes, which have a spare column after these.
func (c *columns) skip(n int) *columns { return (*columns)(unsafe.Add(unsafe.Pointer(c), 8*n)) }

// skip is columns.skip for a watch.
func (w *watch) skip(n int) *watch { return (*watch)(unsafe.Add(unsafe.Pointer(w), 8*n)) }

// next returns the following body's watch, from the same lane.
func (w *watch) next() *watch { return (*watch)(unsafe.Add(unsafe.Pointer(w), unsafe.Sizeof(*w))) }
