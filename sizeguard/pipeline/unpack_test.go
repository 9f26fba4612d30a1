package pipeline

import (
	"os"
	"sync"
	"testing"

	"outbound/sizeguard/unpack"
)

// BenchmarkUnpack does the stub's work on the game, as last built.
func BenchmarkUnpack(b *testing.B) {
	exe, err := os.ReadFile("../../build/outbound.exe")
	if err != nil {
		b.Skip(err)
	}
	for b.Loop() {
		b.StopTimer()
		m, room := load(exe), new(unpack.Room)
		b.StartTimer()
		plan := m.plan()
		unpack.Open(m.memory, &plan, room)
		var threads sync.WaitGroup
		for range plan.StreamCount {
			threads.Go(func() { unpack.Work(m.memory, &plan, room) })
		}
		threads.Wait()
		unpack.Finish(m.memory, &plan, room, m.ImageBase)
	}
}
