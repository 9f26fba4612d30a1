package deepspace

import (
	"reflect"
	"slices"
	"testing"

	"outbound/core/content/legs"
)

func TestEveryStopOffersAChoiceOfSortsUnderNewNames(t *testing.T) {
	const stops = 55
	var sorts [SortCount]bool
	var kinds [legs.KindCount]bool
	for seed := 0; seed < Seeds; seed += 9973 {
		named := map[string]bool{}
		for stop := range stops {
			for lane, d := range Column(seed, stop) {
				if named[d.Name(3).En] || d.Toll <= 0 || d.Distance <= 0 {
					t.Fatalf("seed %d has %+v, named %s", seed, d, d.Name(3).En)
				}
				named[d.Name(3).En] = true
				sorts[d.Sort] = true
				kinds[d.LegKind(3)] = kinds[d.LegKind(3)] || d.Sort == Jump
				if offers := NoParts.Offers(seed, stop, lane); len(offers) < 2 || len(offers) > 3 || offers[0].Sort == offers[1].Sort {
					t.Fatalf("seed %d offers %+v", seed, offers)
				}
			}
		}
	}
	if sorts != [SortCount]bool{true, true, true, true} || kinds != [legs.KindCount]bool{true, true, true, true, true} {
		t.Errorf("the sorts offered are %v, and the kinds of leg %v", sorts, kinds)
	}
}

func TestWhatIsFoundDoesNotDependOnWhenItIsAskedFor(t *testing.T) {
	offers := NoParts.Offers(270104, 0, FirstLane)
	ahead, late := Scout{Season: 3}, Scout{Season: 3}
	for _, d := range offers {
		ahead.Send(d)
	}
	ahead.Settle()
	for n, d := range slices.Backward(offers) {
		if found := ahead.Found(d); found == nil || !reflect.DeepEqual(found.Leg, late.Await(d).Leg) || !reflect.DeepEqual(found.Board, late.Await(d).Board) {
			t.Errorf("offer %d is not found alike", n)
		}
	}
}
