package game_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"outbound/core/base/input"
	"outbound/core/content/chapters"
	simulations "outbound/core/content/simulator"
	"outbound/core/content/text"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
	"outbound/core/flight/rating"
	"outbound/core/flight/sketch"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/proof/bot"
	"outbound/core/screen/drafting"
	"outbound/core/screen/flight"
	"outbound/core/screen/repair"
	"outbound/core/screen/simulator"
	"outbound/core/screen/workshop"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const friendsLeg = `OUTBOUND leg 1
name Moonshot
body earth mass 1 size 0.1
body moon round earth radius 0.9 rate 1.17 phase -1.17 mass 0.012 size 0.045
berth round earth radius 0.24 rate 8.51 phase 2.72
target moon ring 0.25 speed 1.2
direction from -60 by 4 notches 31 start 5
power from 0.3 by 0.015 notches 21 start 3
flight dt 0.002 steps 800 preview 300 bounds 1.5
chart radius 1.05 km 390000 mps 1000
end
`

func inLegEditor(t *testing.T, draft string) (*bot.Bot, *drafting.Scene) {
	t.Helper()
	b := player(t, progress.Progress{LegDraft: progress.LegDraft{Text: draft}})
	s := b.OpenLegEditor()
	if s == nil {
		t.FailNow()
	}
	b.Wait(1)
	return b, s
}

func dearestClear(leg *orbit.Leg) (aim orbit.Aim) {
	sky := orbit.NewSky(leg)
	for n := range leg.Settings() {
		flown := sky.Launch(leg.Setting(n))
		flown.Finish()
		if flown.Outcome == orbit.Captured {
			aim = leg.Setting(n)
		}
	}
	return aim
}

func TestALegsOwnParIsNeverTrusted(t *testing.T) {
	leg := legfile.MustParse(friendsLeg)
	truePar, dear := rating.New(leg).Finish().Par, dearestClear(&leg.Leg)
	leg.Claims = legfile.Claims{HasPar: true, Par: dear}
	for aim, medal := range map[orbit.Aim]progress.Medal{dear: progress.Bronze, truePar: progress.Gold} {
		b := player(t, progress.Progress{})
		b.Game.Open(legfile.Format(leg))
		b.Fly(on[*flight.Scene](t, b), aim)
		b.Wait(60)
		if !says(b, text.Medals[medal].Ko) || len(b.Game.Progress().Records) > 0 || len(b.Game.Takes()) != 1 {
			t.Errorf("%v does not get medal %d, or is not kept in the replay alone", aim, medal)
		}
	}
}

func TestAPastedLegIsPlayedCopiedAndOfferedToTheEditor(t *testing.T) {
	d := atDesk(player(t, progress.Progress{}), "[mina] try this\r\n```\r\n"+strings.ReplaceAll(friendsLeg, "\n", "\r\n")+"```\r\n[jun] ok")
	d.control('V')
	if !d.told(text.Pasted.With(text.Same("Moonshot"))) {
		t.Error("nothing says that it was pasted")
	}
	on[*flight.Scene](t, d.Bot)
	d.control('C')
	if d.holds.Text != friendsLeg {
		t.Errorf("in flight it is copied as\n%s", d.holds.Text)
	}
	d.Click(text.Menu)
	d.Click(text.LegEditor)
	on[*drafting.Scene](t, d.Bot)
	d.holds.Text = ""
	d.control('C')
	if d.holds.Text != friendsLeg || d.Game.Progress().LegDraft.Text != friendsLeg {
		t.Errorf("in the editor it is copied as\n%s", d.holds.Text)
	}
}

func TestAVoyagesLegIsCopiedWithoutItsPar(t *testing.T) {
	b, s := toMars(t)
	_, data := s.Shared()
	got, err := legfile.Parse(data)
	if err != nil || b.Err != nil || !reflect.DeepEqual(got.Leg, *s.Sky().Leg) || !reflect.DeepEqual(got.Claims, legfile.Claims{}) {
		t.Errorf("%v\n%s", err, data)
	}
}

func TestEveryShippedLegComesBackFromItsText(t *testing.T) {
	for _, leg := range chapters.Legs() {
		got, err := legfile.Parse(legfile.Format(leg.AsText()))
		if err != nil || !reflect.DeepEqual(got, leg.AsText()) {
			t.Errorf("%s: %v", leg.ID, err)
		}
	}
}

func TestAFileOfLegsAndBoardsOpensThemInTurn(t *testing.T) {
	b := player(t, progress.Progress{})
	faulty := strings.Replace(friendsLeg, "speed 1.2", "speed fast", 1)
	file := []byte(friendsBoard + friendsLeg + faulty)
	b.Game.Open(file)
	on[*flight.Scene](t, b)
	b.Game.Open(file)
	if !says(b, "3개 중 2번째(다시 열면 다음 것) · 22번째 줄: 숫자가 아니다. “speed fast”") {
		t.Error("the second leg's mistake is not named")
	}
	b.Game.Open(file)
	on[*repair.Scene](t, b)
}

func TestEveryDeviceCanSketchFitSaveAndFlyALeg(t *testing.T) {
	for _, device := range []bot.Device{bot.Keyboard, bot.Mouse, bot.Gamepad} {
		b, s := inLegEditor(t, strings.Replace(friendsLeg, "speed 1.2", "speed 0.01", 1))
		b.Device = device
		press := func(label text.Phrase) {
			b.Press(input.Coarse) // takes the device in hand
			for button := range b.Game.Buttons() {
				if button.Label == label.Ko && button.Keys != 0 {
					b.Press(button.Keys)
					return
				}
			}
			b.Press(input.PadSelect.Keys())
			b.Click(label)
			b.Press(input.PadSelect.Keys())
		}
		if device == bot.Mouse {
			press = func(label text.Phrase) { b.Click(label) }
		}
		press(text.AddBody)
		b.Press(input.Right)
		b.AwaitVerdict(s)
		if s.Leg().Bodies[2].Kind != orbit.Jupiter || s.Rating().Verdict == rating.Fair {
			t.Fatalf("device %d made\n%s", device, s.Editor.Text)
		}
		if !says(b, text.Korean.Say(text.TryFitting, text.MakeFair.Ko)) {
			t.Errorf("device %d is not pointed to the fit", device)
		}
		press(text.MakeFair)
		b.AwaitVerdict(s)
		if !says(b, text.Korean.Say(text.FitChanged, "달")) || !mentions(b, text.SetLimit.Label.Ko+" 10 m/s → ") {
			t.Errorf("device %d is not told what the fit changed", device)
		}
		press(text.Save)
		saved, _ := b.Game.LegShelf.Read("leg-Moonshot.txt")
		if s.Rating().Verdict != rating.Fair || string(saved) != s.Editor.Text {
			t.Fatalf("device %d has verdict %d, and saved\n%s", device, s.Rating().Verdict, saved)
		}
		press(text.TestFlight)
		test := on[*flight.Scene](t, b)
		b.Click(text.ReachMap) // which must cost no medal here
		b.Click(text.ReachMap)
		b.Fly(test, s.Rating().Par)
		b.Wait(60)
		if !says(b, text.Medals[progress.Gold].Ko) || replay.Verify(b.Game.Takes()).Take != 0 {
			t.Errorf("device %d gets no gold at par", device)
		}
		b.Click(text.ToEditor)
		if on[*drafting.Scene](t, b) != s {
			t.Error("the test flight leads to another editor")
		}
	}
}

func TestTheGuideLeadsFromANewLegToACopy(t *testing.T) {
	b, s := inLegEditor(t, "")
	b.Device = bot.Mouse
	follow := func(advice, button text.Phrase) {
		t.Helper()
		b.AwaitVerdict(s)
		b.Wait(1)
		if !says(b, text.Korean.Say(advice, button.Ko)) || !isLit(b, button) {
			t.Fatalf("the guide does not lead to %s with\n%s", button.En, s.Editor.Text)
		}
		b.Click(button)
	}
	follow(text.BuildLegByMouse, text.DealSky)
	b.AwaitVerdict(s)
	b.Click(text.NewLeg)
	b.Click(text.AddBody)
	b.Click(text.MakeTarget.Label)
	follow(text.TryFitting, text.MakeFair)
	follow(text.NextTest, text.TestFlight)
	b.Click(text.Menu)
	b.Click(text.LegEditor)
	follow(text.NextName, text.Rename)
	b.Device = bot.Keyboard
	b.Press(input.Letter('A'))
	b.Press(input.Enter)
	b.Device = bot.Mouse
	follow(text.NextShare, text.Copy)
	b.Wait(1)
	if !says(b, text.AllShared.Ko) {
		t.Error("the guide does not end")
	}
}

// In one of these the laws make another body the target, and in the other the first laws tried offer no place.
func TestAutoTuneTriesEachSetOfLaws(t *testing.T) {
	t.Parallel()
	all := simulations.All()
	for _, id := range []string{"goalposts", "balance"} {
		leg := sketch.Clone(all[slices.IndexFunc(all, func(stage *simulations.Stage) bool { return stage.ID == id })].AsText())
		leg.CaptureSpeed = 0.02
		leg.Claims = legfile.Claims{}
		b, s := inLegEditor(t, string(legfile.Format(leg)))
		b.AwaitVerdict(s)
		before := s.Rating().Verdict
		b.Click(text.MakeFair)
		b.AwaitVerdict(s)
		if before == rating.Fair || s.Rating().Verdict != rating.Fair {
			t.Errorf("%s goes from verdict %d to %d", id, before, s.Rating().Verdict)
		}
	}
}

func TestASurpriseIsFairAndKeepsOnlyThePlayersWork(t *testing.T) {
	t.Parallel()
	b, s := inLegEditor(t, friendsLeg)
	b.Press(input.Right)
	own := s.Editor.Text
	seen := map[string]bool{}
	for range 3 {
		b.Click(text.DealSky)
		b.AwaitVerdict(s)
		if s.Rating().Verdict != rating.Fair || len(s.Leg().Bodies) != 4 || seen[s.Editor.Text] {
			t.Errorf("verdict %d for\n%s", s.Rating().Verdict, s.Editor.Text)
		}
		seen[s.Editor.Text] = true
	}
	files := b.Game.LegShelf.Files()
	if kept, _ := b.Game.LegShelf.Read("leg-Moonshot.txt"); len(files) != 1 || string(kept) != own {
		t.Errorf("the shelf holds %v", files)
	}
	b.Click(text.Save)
	b.Click(text.DealSky)
	if s.Editor.File != "" {
		t.Error("the next save would write over a surprise that was saved")
	}
}

// Every value's button on every page must change the leg and its reading in one tick, and one undo must take that back.
func TestEveryLineOfTheLegEditorChangesTheLegAtOnce(t *testing.T) {
	draft := strings.Replace(friendsLeg, "target", "survey moon ring 0.1\ntarget", 1)
	b, s := inLegEditor(t, draft)
	panel := func() (words string) {
		draw(b)
		for _, label := range b.Game.Layout().Labels {
			if gfx.Box(890, 64, 370, 480).Holds(label.Rect) {
				words += label.Words
			}
		}
		return strings.Clone(words)
	}
	buttons := func(icon ui.Icon) (found []ui.Button) {
		for button := range b.Game.Buttons() {
			if button.Icon == icon {
				found = append(found, button)
			}
		}
		return found
	}
	changes := func(button ui.Button) bool {
		b.Input.Mouse = button.Centre()
		b.Wait(1)
		before := panel()
		b.Hold(input.Click)
		changed := s.Editor.Text != draft && panel() != before
		b.Wait(1)
		if changed {
			b.Press(input.Letter('Z'))
		}
		return changed
	}
	const pages = 14
	lines := 0
	for page := range pages {
		less, more := buttons(ui.Less), buttons(ui.More)
		for n := range more {
			lines++
			if !changes(more[n]) && !changes(less[n]) || s.Editor.Text != draft {
				t.Fatalf("line %d of page %d leaves\n%s", n, page, s.Editor.Text)
			}
		}
		b.Press(input.Later)
	}
	if lines < 50 {
		t.Errorf("only %d lines were tried", lines)
	}
}

func TestAClickThatMissesTheArrowsChangesNothing(t *testing.T) {
	b, s := inLegEditor(t, friendsLeg)
	var middle float64
	for button := range b.Game.Buttons() {
		if button.Label == text.Remove.Label.Ko {
			middle = button.At(0.6, 0).X // where the values are read, clear of their arrows
		}
	}
	for y := 110.0; y < 500; y += 5 { // down to the two buttons that the target cannot use
		b.Input.Mouse = gfx.Pt(middle, y)
		b.Press(input.Click)
		if middle == 0 || s.Editor.Text != friendsLeg {
			t.Fatalf("a click at %v leaves\n%s", b.Input.Mouse, s.Editor.Text)
		}
	}
}

func TestAMassAndAnIgnitionTimeReadWithUnits(t *testing.T) {
	b := at(t, "leg-editor")
	if !says(b, "1.2%") {
		t.Error("the Moon's mass is not a share of Earth's")
	}
	b.Click(text.Sections[3])
	b.Click(text.IgnitionTime)
	if !says(b, "0걸음") {
		t.Error("the ignition time has no unit")
	}
}

func TestAChangePastALimitIsRefusedWithItsCause(t *testing.T) {
	draft := strings.NewReplacer("notches 31", "notches 1000", "notches 21 start 3", "notches 1000 start 3\nwait by 2 notches 10").Replace(friendsLeg)
	b, s := inLegEditor(t, draft)
	b.Click(text.Sections[3])
	b.Click(text.IgnitionTime)
	b.Press(input.Right)
	if s.Editor.Text != draft || !says(b, legfile.Wording[legfile.TooManySettings].Ko+" “11000000”") {
		t.Errorf("the draft is\n%s", s.Editor.Text)
	}
}

func TestALegsLawsAreEditedInTheBoardEditor(t *testing.T) {
	b, s := inLegEditor(t, friendsLeg)
	b.Click(text.Sections[1])
	b.Click(text.LawsPage)
	b.Click(text.AddLaws.Label)
	b.AwaitVerdict(s)
	if rated := s.Rating(); rated.Verdict != rating.Fair || rated.ClearingSets != 1 || rated.CutShort {
		t.Errorf("with the first board the verdict is %d, by %d sets of laws", rated.Verdict, rated.ClearingSets)
	}
	b.Click(text.EditLaws.Label)
	on[*workshop.Scene](t, b)
	b.Press(input.Coarse | input.Right)
	b.Click(text.Back)
	if on[*drafting.Scene](t, b).Leg().Laws.Width != 8 {
		t.Errorf("the leg is\n%s", s.Editor.Text)
	}
}

func TestAnOpenedLegWithLawsIsPlayedOnItsBoardAndRatedUnderThem(t *testing.T) {
	leg := legfile.MustParse(friendsLeg)
	leg.Laws = sketch.FirstLaws(&leg.Leg)
	b := player(t, progress.Progress{})
	b.Game.Open(legfile.Format(leg))
	simulation := on[*simulator.Scene](t, b).Attempt
	for _, key := range []input.Keys{input.Right, input.Right, input.Right, input.Down} {
		b.Press(key)
		b.Wait(20)
	}
	simulation.Ignite(rating.New(legfile.MustParse(friendsLeg)).Finish().Par)
	simulation.Finish()
	if simulation.Award.Medal != progress.Gold || replay.Verify(b.Game.Takes()).Take != 0 {
		t.Errorf("par under the right laws earns %+v", simulation.Award)
	}
}

func TestALegIsNamedAndBriefedWithoutItsKeysActing(t *testing.T) {
	b, s := inLegEditor(t, friendsLeg)
	b.AwaitVerdict(s)
	rated := s.Rating()
	typeAndEnter := func() {
		for _, key := range []input.Keys{input.Space, input.Letter('A'), input.Letter('N'), input.Enter} {
			b.Press(key)
		}
	}
	b.Click(text.Rename)
	typeAndEnter()
	b.Click(text.Sections[2])
	b.Click(text.WriteBriefing.Label)
	typeAndEnter()
	if want := strings.Replace(friendsLeg, "Moonshot", "Moonshot AN\nbriefing AN", 1); s.Editor.Text != want || s.Rating() != rated {
		t.Errorf("the draft is\n%s", s.Editor.Text)
	}
	b.Press(input.Letter('Z'))
	b.Press(input.Letter('Z'))
	if s.Editor.Text != friendsLeg {
		t.Errorf("two undos leave\n%s", s.Editor.Text)
	}
}

func TestADraftFromANewerVersionGoesToTheShelf(t *testing.T) {
	newer := progress.LegDraft{Text: "OUTBOUND leg 2\nend\n", Filing: progress.Filing{Unsaved: true}}
	b := player(t, progress.Progress{LegDraft: newer})
	b.OpenLegEditor()
	if kept, _ := b.Game.LegShelf.Read("leg.txt"); string(kept) != newer.Text {
		t.Errorf("the shelf holds %v", b.Game.LegShelf.Files())
	}
}

func TestCopyAndTestFlightWaitForTheFit(t *testing.T) {
	t.Parallel()
	b := at(t, "leg-editor-unfair")
	s := on[*drafting.Scene](t, b)
	untuned := s.Editor.Text
	b.Hold(input.Letter('F'))
	b.Click(text.Copy)
	b.Hold(input.Letter('T'))
	if !s.Fitting() {
		t.Fatal("the fit is over too soon to show anything")
	}
	var copied string
	b.WaitFor("a copy", func() bool {
		copied = b.Last.Copy
		return copied != ""
	})
	if copied == untuned || copied != s.Editor.Text {
		t.Errorf("copied\n%s\nbut the draft is\n%s", copied, s.Editor.Text)
	}
	flown := on[*flight.Scene](t, b).Leg
	if flown.Bodies[flown.Target].Rail != s.Leg().Bodies[flown.Target].Rail {
		t.Error("the test flight has the target elsewhere than the draft")
	}
}
