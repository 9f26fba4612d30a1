// Package squeeze writes the streams that package unpack reads. It decides how
// each part of a program is coded, and leaves the coding to unpack's own models.
package squeeze

import (
	"encoding/binary"
	"errors"
	"slices"
	"sync"

	"outbound/sizeguard/unpack"
)

// A Program is a Go exe as it lies in memory.
type Program struct {
	Memory  []byte
	Layout  unpack.Layout
	Entries []uint32 // of its functions, ascending
}

// entry is where a function starts. The one after the last starts where the code ends.
func (p Program) entry(number int) uint32 {
	if number == len(p.Entries) {
		return p.Layout.Code.End()
	}
	return p.Entries[number]
}

// unpadded is where the padding after a function starts, or a little before.
func (p Program) unpadded(number int) uint32 {
	end := p.entry(number + 1)
	for end > p.entry(number) && p.Memory[end-1] == unpack.Padding {
		end--
	}
	return end
}

// A Bill says what each part of a program cost. Element i is the bits spent on the addresses below i.
type Bill []uint64

// Each stream learns by itself, which costs bytes, and gets a thread, which saves time.
// A share is the most bytes in one, until the streams run out.
const (
	codeShare, codeStreams = 1_700_000, 4
	dataShare, dataStreams = 1_500_000, unpack.MaxStreams - codeStreams
)

// Encode returns the streams from which unpack.Work and unpack.Finish make the program.
func Encode(p Program) ([][]byte, Bill, error) {
	p.Memory = slices.Concat(p.Memory, make([]byte, unpack.Slack))
	unpack.ShiftNames(p.Memory, &p.Layout, false)
	e := encoder{Program: p, unpacked: make([]byte, len(p.Memory)), spent: make([]uint32, len(p.Memory))}

	code, err := e.codeJobs()
	if err != nil {
		return nil, nil, err
	}
	streams := e.run(code)
	streams = append(streams, e.run(e.dataJobs())...)

	bill := make(Bill, p.Layout.Size+1)
	for at := range p.Layout.Size {
		bill[at+1] = bill[at] + uint64(e.spent[at])
	}
	return streams, bill, nil
}

// EncodeStub returns the stream from which unpack.Open makes some machine code.
func EncodeStub(code []byte) []byte {
	c := newCoder(make([]byte, len(code)), &unpack.Script{Source: slices.Concat(code, make([]byte, unpack.Slack))})
	c.Stub(between(0, uint32(len(code))))
	return c.Close()
}

func newCoder(memory []byte, script *unpack.Script) *unpack.Coder {
	return &unpack.Coder{Model: new(unpack.Model), Memory: memory, Script: script, Stream: make([]byte, 4*len(memory)+1<<16)}
}

type encoder struct {
	Program
	unpacked []byte   // from the streams so far
	spent    []uint32 // bits, by address
	billing  sync.Mutex
}

// A job is what goes into one stream.
type job struct {
	script unpack.Script
	pieces []unpack.Piece
}

func (e *encoder) run(jobs []job) [][]byte {
	streams := make([][]byte, len(jobs))
	var group sync.WaitGroup
	for i, j := range jobs {
		group.Go(func() { streams[i] = e.write(j) })
	}
	group.Wait()
	return streams
}

func (e *encoder) write(j job) []byte {
	j.script.Source, j.script.Bill = e.Memory, make([]uint32, len(e.Memory))
	c := newCoder(e.unpacked, &j.script)
	c.Layout = &e.Layout
	c.Start()
	for _, piece := range j.pieces {
		c.Piece(piece)
	}
	c.Piece(unpack.Piece{Method: unpack.End})

	e.billing.Lock()
	defer e.billing.Unlock()
	for at, bits := range j.script.Bill {
		e.spent[at] += bits
	}
	return c.Close()
}

// codeJobs shares out the functions, with about the same work in each stream.
func (e *encoder) codeJobs() ([]job, error) {
	if len(e.Entries) == 0 || !slices.IsSorted(append(slices.Clone(e.Entries), e.Layout.Code.End())) {
		return nil, errors.New("the functions are not in order within the code")
	}
	size := 0
	for i := range e.Entries {
		size += int(e.unpadded(i) - e.entry(i))
	}
	count := min(size/codeShare+1, codeStreams)
	used := e.workBefore()
	total := used[len(e.Entries)]

	var jobs []job
	for first := 0; first < len(e.Entries); {
		next, _ := slices.BinarySearch(used, total*(len(jobs)+1)/count)
		next = max(next, first+1)
		l, err := list(e.Program, first, next)
		if err != nil {
			return nil, err
		}
		jobs = append(jobs, job{
			script: unpack.Script{Forms: l.forms, Instructions: l.instructions, Function: uint32(first), Unwind: e.unwindEntry(e.entry(first))},
			pieces: []unpack.Piece{{Method: unpack.Code, Span: between(e.entry(first), e.entry(next))}},
		})
		first = next
	}
	return jobs, nil
}

// workBefore estimates the time to unpack the code up to each function, and up to the end. Code that repeats itself is quick.
func (e *encoder) workBefore() []int {
	const block = 1 << 15
	trial := newTrial()
	var costs []int
	for code := range slices.Chunk(e.Memory[e.Layout.Code.At:e.Layout.Code.End()], block) {
		costs = append(costs, trial.size(code))
	}
	before := make([]int, len(e.Entries)+1)
	for i, entry := range e.Entries {
		before[i+1] = before[i] + 1 + int(e.entry(i+1)-entry)*costs[min(entry-e.Layout.Code.At, e.Layout.Code.Size-1)/block]
	}
	return before
}

// unwindEntry finds the first entry for code at or after an address.
func (e *encoder) unwindEntry(address uint32) uint32 {
	at := e.Layout.Unwind.At
	for at < e.Layout.Unwind.End() && binary.LittleEndian.Uint32(e.Memory[at:]) < address {
		at += unpack.UnwindEntrySize
	}
	return at
}

func between(at, end uint32) unpack.Span { return unpack.Span{At: at, Size: end - at} }
