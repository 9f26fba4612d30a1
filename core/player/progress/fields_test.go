package progress

import (
	"reflect"
	"strings"
	"testing"

	"outbound/core/flight/orbit"
	"outbound/core/landing/descent"
	"outbound/core/player/codec"
)

// full has something other than zero in every field.
func full() Progress {
	p := sample()
	p.Records = []Record{{
		Voyage: 2, Stage: "moon", Attempts: 5, Failures: 3,
		Best: Score{Silver, 440, 0.75, 3, orbit.Aim{1, 2, 3, 4, 5}, true}, Entry: descent.Entry{Tangential: -0.4, Inward: 0.3},
		Revealed: true, Arrived: true, BestArrival: 450, Skipped: true, Turns: 31, Modules: 5,
	}}
	p.LegDraft = LegDraft{"OUTBOUND leg 1", Filing{"leg.txt", 0xbeef, true, 4}}
	p.Voyage = 2
	p.Expedition = Expedition{Began: 270104153012, Seed: 815, Ended: true, Replay: "OUTBOUND replay", League: Repeat, Chosen: true, Parts: 9}
	p.Score(RunScore{Began: 1, Seed: 2, Distance: 3, League: FirstTry})
	p.Career.Decorate(9, Gold)
	p.Flown = []int{2}
	p.Waiting = []Expedition{{Began: 270104150000, Seed: 9, Replay: "OUTBOUND replay", League: Repeat, Chosen: true, Parts: 9}}
	p.Best[0] = RunScore{Began: 270104153012, Seed: 815, Stops: 9, Distance: 6120, Medal: Silver}
	p.UnreadDrafts = [][]byte{{0xff}}
	return p
}

// eachField visits the exported fields, inside the first element of a list and the structs of this package.
func eachField(path string, value reflect.Value, visit func(path string, value reflect.Value)) {
	if records, ok := reflect.TypeAssert[[]Record](value); ok && len(records) > 0 {
		value = value.Index(0)
	}
	if value.Kind() != reflect.Struct || value.Type().PkgPath() != reflect.TypeFor[Progress]().PkgPath() {
		visit(path, value)
		return
	}
	for n := range value.NumField() {
		if field := value.Type().Field(n); field.IsExported() {
			eachField(path+"."+field.Name, value.Field(n), visit)
		}
	}
}

func TestNoFieldIsForgotten(t *testing.T) {
	want := map[string]reflect.Value{}
	eachField("", reflect.ValueOf(full()), func(path string, value reflect.Value) {
		want[path] = value
		if value.IsZero() {
			t.Errorf("full does not set %s", path)
		}
	})
	saved := full()
	decoded, err := Decode(saved.Encode())
	if err != nil {
		t.Fatal(err)
	}
	ours := full()
	ours.Rebase(Progress{}, Progress{UnreadDrafts: ours.UnreadDrafts}) // only the file's count
	var theirs, merged Progress
	theirs.Rebase(Progress{}, saved)
	for _, slot := range Slots {
		theirs.TakeDraft(slot, &saved)
	}
	merged.Merge(saved)

	results := map[string]Progress{"the codec": decoded, "Clone": saved.Clone(), "Rebase of ours": ours, "Rebase of theirs": theirs, "Merge": merged}
	for name, got := range results {
		eachField("", reflect.ValueOf(got), func(path string, value reflect.Value) {
			achieved := strings.HasPrefix(path, ".Records") || path == ".Inherited" || path == ".Best" || path == ".Flown" || strings.HasPrefix(path, ".Career")
			if name == "Merge" && !achieved {
				return
			}
			if !want[path].IsValid() || !reflect.DeepEqual(value.Interface(), want[path].Interface()) {
				t.Errorf("%s loses %s", name, path)
			}
		})
	}
}

func TestAnOlderSaveGivesABestArrivalOnlyWhereItIsSure(t *testing.T) {
	for record, want := range map[Record]float64{
		{Arrived: true, Attempts: 5, Best: Score{Medal: Gold, DeltaV: 50}}:                50,
		{Arrived: true, Attempts: 5, Failures: 4, Best: Score{Medal: Silver, DeltaV: 60}}: 60,
		{Arrived: true, Attempts: 2, Best: Score{Medal: Silver, DeltaV: 60}}:              0,
		{Attempts: 1, Best: Score{Medal: Bronze, DeltaV: 40}}:                             0,
	} {
		old := codec.Writer(magic, 3)
		stored := record
		stored.code(old)
		var read Record
		read.code(codec.Reader(old.Data, magic, version))
		if read.BestArrival != want {
			t.Errorf("%+v gives %v, want %v", record, read.BestArrival, want)
		}
	}
}
