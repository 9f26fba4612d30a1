package progress

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/player/codec"
)

func TestTheTableHoldsTheTenBestRunsOnceEachWhicheverCopyFlewThem(t *testing.T) {
	random := exact.Rand(1)
	for range 100 {
		var copies [2]Progress
		furthest := map[int]RunScore{}
		for range random.Intn(80) {
			began := 1 + random.Intn(25)
			run := RunScore{Began: began, Seed: began % 3, League: Repeat, Distance: furthest[began].Distance + 1 + random.Intn(9)}
			furthest[began] = run
			copies[random.Intn(2)].Score(run)
		}
		copies[0].Merge(copies[1])
		want := slices.SortedFunc(maps.Values(furthest), func(a, b RunScore) int {
			return cmp.Or(b.Distance-a.Distance, a.Began-b.Began)
		})
		if got := copies[0].Table(Repeat); !slices.Equal(got, want[:min(len(want), BestRuns)]) {
			t.Fatalf("the table is %v, of the runs %v", got, want)
		}
	}
}

func TestAReleaseWithMorePartsReadsOlderListsAndItsOwnAreCalledNewer(t *testing.T) {
	written := codec.Writer(magic, version)
	codeLength(written, 16)
	later := codec.Reader(written.Data, magic, version)
	if n := codeLength(later, 20); n != 16 || later.Close() != nil {
		t.Errorf("a later release reads %d items: %v", n, later.Close())
	}
	earlier := codec.Reader(written.Data, magic, version)
	if n := codeLength(earlier, 12); n > 12 || !errors.Is(earlier.Close(), codec.ErrNewer) {
		t.Errorf("an earlier release reads %d items: %v", n, earlier.Close())
	}
}

func TestEachDiamondBringsTheNextRankOneNearer(t *testing.T) {
	var career Career
	for n := range len(career.PartMedals) * int(Gold) {
		before, lacked := career.Rank()
		career.PartMedals[n/int(Gold)]++
		rank, lacking := career.Rank()
		if lacked == 1 && rank != before+1 || lacked != 1 && (rank != before || lacking != lacked-1) {
			t.Fatalf("rank %d, lacking %d, is followed by rank %d, lacking %d", before, lacked, rank, lacking)
		}
	}
	if rank, _ := career.Rank(); rank != Unreturned {
		t.Errorf("gold on every part gives rank %d", rank)
	}
}

func TestASaveWhoseBestRunWentNowhereIsDamaged(t *testing.T) {
	for _, distance := range []int{0, -1} {
		var p Progress
		p.Best[0] = RunScore{Began: 1, Distance: distance}
		if _, err := Decode(p.Encode()); err == nil {
			t.Errorf("a best run of %d light years is read", distance)
		}
	}
}
