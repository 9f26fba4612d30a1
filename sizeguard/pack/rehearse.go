package pack

import (
	"bytes"
	"errors"
	"sync"

	"outbound/sizeguard/unpack"
)

// rehearse does what the stub will, at another base, and wants the game back.
func (g *game) rehearse(plan unpack.Plan, rdata section, stub Stub) error {
	const base = 0x7ff6_5432_0000
	memory := make([]byte, plan.ImageSize)
	copy(memory[rdata.At:], rdata.data)
	room := new(unpack.Room)
	unpack.Open(memory, &plan, room)
	if !bytes.HasPrefix(memory[plan.Stub.At:], stub.inner) {
		return errors.New("the stub does not unpack to itself")
	}
	var threads sync.WaitGroup
	for range plan.StreamCount {
		threads.Go(func() { unpack.Work(memory, &plan, room) })
	}
	threads.Wait()
	unpack.Finish(memory, &plan, room, base)

	want := bytes.Clone(g.Memory)
	for _, at := range g.Pointers {
		movePointer(want[at:], g.Base, base)
	}
	copy(want[plan.GameImports:], memory[plan.Imports.At:plan.Imports.End()])
	if !bytes.HasPrefix(memory, want) {
		return errors.New("the streams do not unpack to the program")
	}
	return nil
}
