package legfile_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"outbound/core/base/chat"
	"outbound/core/base/exact"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
	"outbound/core/puzzle/boardfile"
)

// everything is version 1 with each of its lines and words. It must read the same for ever.
const everything = `OUTBOUND leg 1
name Two relays
이름 중계기 둘
briefing Pass the first. Stay by the second.
설명 첫째를 지나 둘째 곁에 머문다.
kind two-routes
body black-hole mass 1 size 0.1 hazard 0.2
body relay round black-hole radius 0.9 rate 1.17 phase -1.17 size 0.03
body relay2 radius 0.5 rate -2 mass -0.01 size 0.03
berth round black-hole radius 0.24 rate 8.51 phase 0.733
survey relay ring 0.1
survey black-hole ring 0.22 optional
target relay2 ring 0.13 speed 0.9
hold radius 0.2 steps 400
direction from -40 by 2 notches 41 start 20
power from 0.328 by 0.008 notches 31 start 6
wait by 84 notches 9
moment from 100 by 50 notches 4 start 1
boost from -0.1 by 0.05 notches 5 start 2
flight dt 0.00088 steps 1600 preview 570 bounds 1.25 trim 0.003
chart radius 1.05 x 0.1 y -0.2 km 399000 mps 1000
assists relay black-hole
par direction 14 power 17 boost 4
arrivals 3 0 12
end
`

const board = `OUTBOUND board 1
size 3x2
SUN IS    PULL
.   drone .
`

const withLaws = `OUTBOUND leg 1
body sun mass 1 size 0.1
body relay radius 1 size 0.03
berth round sun radius 0.3
target relay ring 0.1 speed 2
direction by 1 notches 9
flight dt 0.002 steps 900 preview 500 bounds 1.25
chart radius 1.25 km 1000000 mps 1000
` + board + "end\n"

func everythingLeg() *legfile.Leg {
	return &legfile.Leg{
		Name:     legfile.Words{Ko: "중계기 둘", En: "Two relays"},
		Briefing: legfile.Words{Ko: "첫째를 지나 둘째 곁에 머문다.", En: "Pass the first. Stay by the second."},
		Kind:     legfile.TwoRoutes,
		Claims:   legfile.Claims{HasPar: true, Par: orbit.Aim{14, 17, 0, 0, 4}, Arrivals: []int32{3, 0, 12}, Assists: []int{1, 0}},
		Leg: orbit.Leg{
			Bodies: []orbit.Body{
				{Kind: orbit.BlackHole, Rail: orbit.Rail{Parent: orbit.Origin}, Mass: 1, Radius: 0.1, Hazard: 0.2},
				{Kind: orbit.Relay, Rail: orbit.Rail{Radius: 0.9, Rate: 1.17, Phase: -1.17}, Radius: 0.03},
				{Kind: orbit.Relay, Rail: orbit.Rail{Parent: orbit.Origin, Radius: 0.5, Rate: -2}, Mass: -0.01, Radius: 0.03},
			},
			Berth:   orbit.Rail{Radius: 0.24, Rate: 8.51, Phase: 0.733},
			Surveys: []orbit.Survey{{Body: 1, Radius: 0.1}, {Radius: 0.22, Optional: true}},
			Target:  2, CaptureRadius: 0.13, CaptureSpeed: 0.9,
			Hold: orbit.Hold{Radius: 0.2, Steps: 400},
			Dials: [orbit.DialCount]orbit.Dial{
				{First: -40, Step: 2, Count: 41}, {First: 0.328, Step: 0.008, Count: 31}, {Step: 84, Count: 9},
				{First: 100, Step: 50, Count: 4}, {First: -0.1, Step: 0.05, Count: 5},
			},
			Opening: orbit.Aim{20, 6, 0, 1, 2}, Trim: 0.003,
			Dt: 0.00088, Steps: 1600, PreviewSteps: 570, Bounds: 1.25,
			ViewCentre: exact.Vec{X: 0.1, Y: -0.2}, ViewRadius: 1.05, Km: 399_000, Mps: 1000,
		},
	}
}

func TestVersionOneReadsAndWrites(t *testing.T) {
	want := everythingLeg()
	if got := legfile.MustParse(everything); !reflect.DeepEqual(got, want) {
		t.Errorf("read %+v\nwant %+v", got, want)
	}
	if got := string(legfile.Format(want)); got != everything {
		t.Errorf("wrote\n%s", got)
	}
}

func TestLawsMayStandAnywhereAndTheChartLineBeLeftOut(t *testing.T) {
	typed := strings.NewReplacer(board, "", "berth", board+"berth", "chart radius 1.25 km 1000000 mps 1000", "").Replace(withLaws)
	if got := string(legfile.Format(legfile.MustParse(typed))); got != withLaws {
		t.Errorf("wrote\n%s", got)
	}
}

// A field added to orbit.Leg must be added to the format, and so to the sample.
func TestSampleSetsEveryField(t *testing.T) {
	leg := reflect.ValueOf(everythingLeg().Leg)
	for n := range leg.NumField() {
		if leg.Field(n).IsZero() {
			t.Error("the sample lacks", leg.Type().Field(n).Name)
		}
	}
}

func TestEveryKindOfBodyAndAnyBitsComeBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	odd := []float64{math.Copysign(0, -1), 5e-324, 1e-10, 0.1 + 0.2, -10_000}
	for round := range 20 * int(orbit.KindCount) {
		leg := everythingLeg()
		for n := range leg.Bodies {
			body := &leg.Bodies[n]
			body.Kind = orbit.Kind((round + n*random.IntN(2)) % int(orbit.KindCount))
			body.Mass = odd[random.IntN(len(odd))]
			body.Rail.Phase = random.NormFloat64() * math.Pow(10, float64(random.IntN(14)-11))
		}
		got, err := legfile.Parse(legfile.Format(leg))
		if err != nil || !reflect.DeepEqual(got, leg) {
			t.Fatalf("%v\n%s", err, legfile.Format(leg))
		}
		for n, body := range got.Bodies {
			if math.Signbit(body.Mass) != math.Signbit(leg.Bodies[n].Mass) {
				t.Fatal("the sign of a zero was lost")
			}
		}
	}
}

func eachLine(prefix, suffix string) string {
	return prefix + strings.ReplaceAll(strings.TrimSpace(everything), "\n", suffix+"\n"+prefix) + suffix
}

func changed(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(everything) }

func TestTypedAndPastedFormsReadLikeTheCleanOne(t *testing.T) {
	forms := map[string]string{
		"windows":   "\ufeff" + eachLine("", "\r"),
		"quoted":    eachLine("> ", "  "),
		"bold":      eachLine("**", "**"),
		"unseen":    eachLine("\u200e\u2068", "\u2069\u00ad"),
		"spaced":    changed(" ", " \t\u00a0", "\n", "\n\n"),
		"fenced":    "wait, the target is hard\n```\n" + everything + "```\npower from 3 by the way\nend",
		"mentioned": "it starts with OUTBOUND leg 1, like this\nOUTBOUND leg 1\nsee?\nmina: " + changed("end\n", "end (수정됨)\n"),
		"capitals":  changed("body", "Body", "black-hole", "Black Hole", "ring", "RING", "end\n", "End", "OUTBOUND leg 1", "outbound LEG v1", "two-routes", "two routes"),
		"signs":     changed("mass ", "mass=", " size 0", ", size: 0", "-40", "−40", "-0.1", "–0.1", "570", "５７０", "relay2", "relay 2"),
		"commas":    changed("0.328", "0,328", "1.17", "1,17", "1600", "1,600", "399000", "399,000.0", "0.00088", "8.8E-4"),
		"korean":    changed("body", "천체", "black-hole", "블랙홀", "relay ", "중계기 ", "mass", "질량", "power", "분사", "end\n", "끝\n"),
		"macOS":     changed("body", "\u110e\u1165\u11ab\u110e\u1166", "중계기 둘", "\u110c\u116e\u11bc\u1100\u1168\u1100\u1175 \u1103\u116e\u11af"),
		"reordered": changed("target relay2 ring 0.13 speed 0.9\n", "", "kind ", "target relay2 speed 0.9 ring 0.13\nkind ", "arrivals 3 0 12\n", "", "end\n", "arrivals 3 0 12\nend\n"),
	}
	for name, form := range forms {
		entries, err := legfile.Open([]byte(form))
		if err != nil || len(entries) != 1 {
			t.Errorf("%s: %d entries, %v", name, len(entries), err)
			continue
		}
		got, err := entries[0].Leg()
		if err != nil || !reflect.DeepEqual(got, everythingLeg()) || entries[0].Name() != got.Name {
			t.Errorf("%s: %v\n%+v", name, err, got)
		}
	}
}

func TestAMistakeGetsItsLineAndCause(t *testing.T) {
	manyBodies := ""
	for _, digit := range "12345678" {
		manyBodies += "body io" + string(digit) + " size 1\nbody sun" + string(digit) + " size 1\n"
	}
	mistakes := []struct {
		text  string
		line  int
		cause legfile.Cause
	}{
		{strings.Repeat(" ", chat.MaxBytes+1), 0, legfile.FileTooBig},
		{changed("이름", "\xc0\xcc\xb8\xa7"), 3, legfile.NotText},
		{"hello", 1, legfile.NotALeg},
		{changed("OUTBOUND leg 1", "look"), 7, legfile.NoHeader},
		{"OUTBOUND leg 2\nsomething new", 1, legfile.NewerVersion},
		{changed("end\n", ""), 24, legfile.NoEnd},
		{changed("end\n", "try it!\nit is hard"), 25, legfile.NoEnd},
		{changed("berth", "birth"), 10, legfile.UnknownLine},
		{changed("berth round black-hole radius 0.24 rate 8.51 phase 0.733", ""), 25, legfile.MissingLine},
		{changed("wait by", "power by"), 17, legfile.Repeated},
		{changed("hazard", "mass"), 7, legfile.Repeated},
		{changed("Two relays", strings.Repeat("가", 41)), 2, legfile.NameTooLong},
		{changed("Pass", strings.Repeat("a", 200)), 4, legfile.BriefingTooLong},
		{changed("two-routes", "hard"), 6, legfile.UnknownKind},
		{changed("body relay2", "body pluto"), 9, legfile.UnknownBody},
		{changed("target relay2", "target mars"), 13, legfile.AbsentBody},
		{changed("relay round black-hole", "relay round relay2"), 8, legfile.LateParent},
		{changed("body relay2", "body relay"), 9, legfile.SameBody},
		{changed("berth", manyBodies+"berth"), 23, legfile.TooManyBodies},
		{changed("target", "survey relay ring 1\nsurvey relay ring 2\ntarget"), 14, legfile.TooManySurveys},
		{changed("hazard", "danger"), 7, legfile.UnknownWord},
		{changed(" speed 0.9", ""), 13, legfile.MissingWord},
		{changed("speed 0.9", "speed"), 13, legfile.NoValue},
		{changed("8.51", "2*4.25"), 10, legfile.NotANumber},
		{changed("8.51", `**2\*4**,`), 10, legfile.NotANumber},
		{changed("8.51", "NaN"), 10, legfile.NotANumber},
		{changed("8.51", "0x1p2"), 10, legfile.NotANumber},
		{changed("8.51", "8,510"), 10, legfile.UnclearComma},
		{changed("steps 400", "steps 400.5"), 14, legfile.NotWhole},
		{changed("dt 0.00088", "dt 0"), 20, legfile.OutOfRange},
		{changed("start 20", "start 41"), 15, legfile.OutOfRange},
		{changed("by 84 ", ""), 17, legfile.OutOfRange},
		{changed("by 84", "by 8400"), 17, legfile.DialTooLong},
		{changed("notches 31", "notches 999", "notches 41", "notches 1000"), 15, legfile.TooManySettings},
		{changed("notches 41", "notches 1000", "1600", "20000"), 20, legfile.TooMuchWork},
		{changed("end\n", board+"end"), 25, legfile.LawsDoNotFit},
		{changed("radius 0.24", "radius 0.1"), 10, legfile.BuriedBerth},
		{changed("berth round black-hole radius 0.24", "berth"), 10, legfile.BuriedBerth},
		{changed("by 0.008", "by 0.000001", "by 0.05", "by 5"), 16, legfile.PowerTooFine},
	}
	untried := map[legfile.Cause]bool{}
	for cause := range legfile.CauseCount {
		untried[cause] = true
	}
	for _, m := range mistakes {
		delete(untried, m.cause)
		_, err := legfile.Parse([]byte(m.text))
		fault, ok := errors.AsType[*legfile.Error](err)
		if !ok || fault.Line != m.line || fault.Cause != m.cause {
			t.Errorf("want line %d: %s\ngot %v", m.line, legfile.Wording[m.cause].En, err)
			continue
		}
		if words := fault.Words(); words.Ko == words.En || strings.Contains(words.Ko+words.En, "{") {
			t.Errorf("cause %d reads %v", m.cause, words)
		}
	}
	if len(untried) > 0 {
		t.Error("no mistake has the causes", untried)
	}
}

func TestAMistakeInTheLawsGetsTheFilesLine(t *testing.T) {
	_, err := legfile.Parse([]byte(strings.Replace(withLaws, "PULL", "PLUL", 1)))
	if fault, ok := errors.AsType[*boardfile.Error](err); !ok || fault.Line != 11 {
		t.Error(err)
	}
}

func TestALegThatIsCutShortNeverOpens(t *testing.T) {
	for length := range len(strings.TrimSpace(everything)) {
		if _, err := legfile.Parse([]byte(everything[:length])); err == nil {
			t.Fatalf("opened:\n%s", everything[:length])
		}
	}
}

func TestAParBeyondTheDialsIsDropped(t *testing.T) {
	claims := legfile.MustParse(changed("direction 14", "direction 41")).Claims
	if claims.HasPar || claims.Par != (orbit.Aim{}) || claims.Arrivals != nil {
		t.Errorf("%+v", claims)
	}
}

func TestAnyNameComesBack(t *testing.T) {
	for _, name := range []string{"end", "OUTBOUND leg 1", "OUTBOUND board 1", ": a", "*a*", "body sun size 1", "x (edited)"} {
		leg := legfile.MustParse(withLaws)
		leg.Name = legfile.Words{Ko: name, En: name}
		leg.Laws.Name = name
		got, err := legfile.Parse(legfile.Format(leg))
		if err != nil || !reflect.DeepEqual(got, leg) {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestFindLeavesTheRestOfAFile(t *testing.T) {
	entries, rest := legfile.Find(chat.Split([]byte(everything + board + withLaws + "bye")))
	if len(entries) != 2 || entries[1].Line() != 30 || len(rest) != 5 {
		t.Errorf("%d legs, and %v", len(entries), rest)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(everything))
	f.Add([]byte(withLaws))
	f.Add([]byte("OUTBOUND leg 1\nbody io size 1\nberth radius 2\ntarget io ring 1 speed 1\nflight dt 1 steps 1 preview 0 bounds 1\nend"))
	f.Fuzz(func(t *testing.T, data []byte) {
		leg, err := legfile.Parse(data)
		if err != nil {
			return
		}
		if !leg.Valid() {
			t.Fatal("an invalid leg opened")
		}
		again, err := legfile.Parse(legfile.Format(leg))
		if err != nil || !reflect.DeepEqual(again, leg) {
			t.Fatalf("%v\n%s", err, legfile.Format(leg))
		}
	})
}

func BenchmarkParse(b *testing.B) {
	for b.Loop() {
		legfile.MustParse(everything)
	}
}
