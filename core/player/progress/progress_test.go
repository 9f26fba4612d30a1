package progress

import (
	"encoding/binary"
	"os"
	"reflect"
	"slices"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/landing/descent"
	"outbound/core/player/codec"
	"outbound/core/puzzle"
)

// sample sets every field. testdata/v1.save holds it as the first release wrote it.
func sample() Progress {
	return Progress{
		Settings: Settings{text.English, 3, 10, true, true, input.Keymap{9: input.Letter('T')}},
		Records: []Record{
			{Stage: "moon", Attempts: 5, Failures: 3, Best: Score{Medal: Silver, DeltaV: 440, Watts: 0.75}, Entry: descent.Entry{Tangential: -0.4, Inward: 0.3}},
			{Stage: "land/moon", Attempts: 1, Best: Score{Medal: Gold, DeltaV: 51.5, Watts: 2.2, Touchdown: 7.9}},
			{Stage: "board/any", Attempts: 1, Best: Score{Medal: Gold}, Skipped: true, Turns: 31, Modules: 5},
		},
		Draft: Draft{
			puzzle.Board{Name: "첫 회로판", Width: 4, Height: 3, Things: []puzzle.Thing{{Kind: puzzle.Win, Word: true, X: 9, Y: 1, Facing: puzzle.Up}}},
			Filing{"board.txt", 0xf10bb7, true, 12},
		},
		DeepSeed:  815,
		Inherited: "board/boot",
	}
}

func TestSaveReadsBackWhole(t *testing.T) {
	want := sample()
	released, err := os.ReadFile("testdata/v1.save")
	if err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string][]byte{"today's": want.Encode(), "version 1": released} {
		if got, err := Decode(data); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s save reads as %+v: %v", name, got, err)
		}
	}
}

func TestNoDamageGoesUnnoticed(t *testing.T) {
	p := sample()
	data := p.Encode()
	for bit := range 8 * len(data) {
		damaged := slices.Clone(data)
		damaged[bit/8] ^= 1 << (bit % 8)
		if _, err := Decode(damaged); err == nil {
			t.Fatalf("flipping bit %d passes", bit)
		}
		if _, err := Decode(data[:bit/8]); err == nil {
			t.Fatalf("the first %d bytes alone pass", bit/8)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, p := range []Progress{sample(), full()} {
		whole := p.Encode()
		f.Add(whole[:len(whole)-digestSize])
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		data := binary.LittleEndian.AppendUint64(slices.Clone(body), uint64(codec.Digest(body)))
		if read, err := Decode(data); err == nil {
			if again, err := Decode(read.Encode()); err != nil || !reflect.DeepEqual(again, read) {
				t.Errorf("what was read does not write and read alike: %v", err)
			}
		}
	})
}

func TestMergingTwoCopiesLosesNoAchievement(t *testing.T) {
	random := exact.Rand(1)
	for range 200 {
		var copies [2]Progress
		var both Progress
		for range 20 {
			stage, score := string(rune('a'+random.Intn(4))), Score{Medal: Medal(random.Intn(4)), Watts: float64(random.Intn(3)), DeltaV: random.Float(), Touchdown: random.Float()}
			copies[random.Intn(2)].Edit(stage).Add(score)
			both.Edit(stage).Add(score)
		}
		copies[0].Merge(copies[1])
		for _, want := range both.Records {
			if got := copies[0].Of(want.Stage); got.Best != want.Best {
				t.Fatalf("the best is %+v, want %+v", got.Best, want.Best)
			}
		}
	}
}

func TestRecordKeepsTheBestOfEachKind(t *testing.T) {
	var r Record
	for _, score := range []Score{{Medal: Silver, DeltaV: 80, Watts: 1, Touchdown: 1}, {}, {Medal: Gold, DeltaV: 55, Watts: 2, Touchdown: 9}, {Medal: Bronze, DeltaV: 50, Watts: 2, Touchdown: 5}} {
		r.Add(score)
	}
	if want := (Record{Attempts: 4, Failures: 1, Best: Score{Medal: Gold, DeltaV: 50, Watts: 2, Touchdown: 1}}); r != want {
		t.Errorf("got %+v, want %+v", r, want)
	}
}
