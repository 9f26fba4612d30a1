package unpack

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

func TestFilterMakesUsesOfOneAddressAlike(t *testing.T) {
	code := []byte{
		0xe8, 0xfb, 0x00, 0, 0, // CALL 0x100
		0x48, 0x8d, 0x05, 0xf4, 0x00, 0, 0, // LEAQ 0x100(RIP), AX
		0xc3,
	}
	Filter(code, false)
	if want := []byte{0xe8, 0, 0, 0, 0xfc, 0x48, 0x8d, 0x05, 0, 0, 0, 0xfc, 0xc3}; !bytes.Equal(code, want) {
		t.Errorf("got % x, want % x", code, want)
	}
}

func TestFilterUndoesItselfOnAnyBytes(t *testing.T) {
	confusing := []byte{0xe8, 0x8d, 0x8b, 0x89, 0x83, 0x10, 0xc7, 0x05, 0x3d, 0x00, 0xff}
	random := rand.New(rand.NewPCG(3, 4))
	for range 20_000 {
		code := make([]byte, random.IntN(40))
		for i := range code {
			code[i] = confusing[random.IntN(len(confusing))]
		}
		got := bytes.Clone(code)
		Filter(got, false)
		Filter(got, true)
		if !bytes.Equal(got, code) {
			t.Fatalf("% x came back as % x", code, got)
		}
	}
}
