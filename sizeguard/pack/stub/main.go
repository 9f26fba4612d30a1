//go:build amd64

// Command stub is never run. It is linked so that the packer can lift two pieces
// of machine code out of it: entry, and package unpack.
package main

import "outbound/sizeguard/unpack"

// These give entry_amd64.s the field offsets, through go_asm.h.
type (
	plan       unpack.Plan
	protection unpack.Protection
	layout     unpack.Layout
	calls      unpack.Calls
	span       unpack.Span
)

const maxStreams = unpack.MaxStreams

func entry()
func entryOfThread()

// Naming its parts keeps the linker from dropping them.
func main() {
	println(entry, entryOfThread, unpack.Open, unpack.Work, unpack.Finish, maxStreams, new(layout), new(calls), new(plan), new(protection), new(span))
}
