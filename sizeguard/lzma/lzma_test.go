package lzma

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"testing"

	reference "github.com/ulikunitz/xz/lzma"

	"outbound/sizeguard/unpack"
)

// roundTrip decodes text's stream with our decoder and with an independent one.
func roundTrip(t *testing.T, text []byte) (stream []byte) {
	t.Helper()
	stream, _ = Encode(text)
	ours := make([]byte, len(text))
	unpack.Decode(ours, stream, new(unpack.Model))
	if !bytes.Equal(ours, text) {
		t.Fatalf("our decoder changed a text of %d bytes", len(text))
	}
	if len(text) == 0 {
		return stream // the other reader takes a size of 0 for unknown
	}

	header := []byte{unpack.PhaseBits*5*9 + unpack.LiteralContextBits}
	header = binary.LittleEndian.AppendUint32(header, uint32(max(len(text), reference.MinDictCap)))
	header = binary.LittleEndian.AppendUint64(header, uint64(len(text)))
	reader, err := reference.NewReader(bytes.NewReader(slices.Concat(header, stream)))
	if err != nil {
		t.Fatal(err)
	}
	if theirs, err := io.ReadAll(reader); err != nil || !bytes.Equal(theirs, text) {
		t.Fatalf("the independent reader changed a text of %d bytes: %v", len(text), err)
	}
	return stream
}

// patchwork mixes noise, runs and copies, so that every kind of packet pays off somewhere.
func patchwork(random *rand.Rand, size int) []byte {
	text := []byte{byte(random.Uint32())}
	distances := []int{1, 1, 1, 1, 1}
	alphabet := 1 + random.IntN(256)
	for len(text) < size {
		length := 1 + random.IntN(1<<random.IntN(11))
		if random.IntN(3) == 0 {
			for range min(length, 20) {
				text = append(text, byte(random.IntN(alphabet)))
			}
			continue
		}
		distance := &distances[random.IntN(len(distances))]
		if random.IntN(2) == 0 {
			*distance = 1 + random.IntN(min(len(text), 1<<random.IntN(20)))
		}
		for range length {
			text = append(text, text[len(text)-*distance])
		}
	}
	return text[:size]
}

func TestSeededRoundTrips(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		roundTrip(t, patchwork(random, random.IntN(1<<random.IntN(18))))
	}
}

func TestNoiseBarelyGrowsAndRunsVanish(t *testing.T) {
	noise := make([]byte, 1<<16)
	random := rand.New(rand.NewPCG(2, 0))
	for i := range noise {
		noise[i] = byte(random.Uint32())
	}
	if size := len(roundTrip(t, noise)); size > len(noise)*103/100 {
		t.Errorf("%d bytes of noise became %d", len(noise), size)
	}
	if size := len(roundTrip(t, make([]byte, 1<<20))); size > 300 {
		t.Errorf("a megabyte of zeroes became %d bytes", size)
	}
}

// machineCode is a megabyte of this test's own binary.
func machineCode(tb testing.TB) []byte {
	tb.Helper()
	self, err := os.Executable()
	if err != nil {
		tb.Fatal(err)
	}
	code, err := os.ReadFile(self)
	if err != nil {
		tb.Fatal(err)
	}
	return code[:1<<20]
}

func TestWithinOnePercentOfXZ(t *testing.T) {
	code := machineCode(t)
	ours := roundTrip(t, code)
	if _, err := exec.LookPath("xz"); err != nil {
		t.Skip("xz is not installed")
	}
	xz := exec.Command("xz", "--format=raw", fmt.Sprintf("--lzma1=preset=9e,lc=%d,lp=0,pb=%d", unpack.LiteralContextBits, unpack.PhaseBits))
	xz.Stdin = bytes.NewReader(code)
	theirs, err := xz.Output()
	if err != nil {
		t.Fatal(err)
	}
	if len(ours)*100 > len(theirs)*101 {
		t.Errorf("ours is %d bytes, and xz's %d", len(ours), len(theirs))
	}
}

func FuzzRoundTrip(f *testing.F) {
	f.Add([]byte{})
	f.Add([]byte{0})
	f.Add(bytes.Repeat([]byte("ab"), unpack.MaxMatch))
	f.Add(patchwork(rand.New(rand.NewPCG(1, 1)), 600))
	f.Fuzz(func(t *testing.T, text []byte) { roundTrip(t, text) })
}

func BenchmarkEncode(b *testing.B) {
	code := machineCode(b)
	b.SetBytes(int64(len(code)))
	for b.Loop() {
		Encode(code)
	}
}

func BenchmarkDecode(b *testing.B) {
	code := machineCode(b)
	stream, _ := Encode(code)
	b.SetBytes(int64(len(code)))
	for b.Loop() {
		unpack.Decode(code, stream, new(unpack.Model))
	}
}
