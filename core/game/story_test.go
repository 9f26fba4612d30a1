package game_test

import (
	"reflect"
	"slices"
	"testing"

	"outbound/core/base/input"
	"outbound/core/content/logbook"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/proof/bot"
	"outbound/core/screen/flight"
	"outbound/core/screen/menu"
	"outbound/core/screen/scene"
	"outbound/core/screen/starmap"
	"outbound/core/screen/story"
)

func TestFirstArrivalIsLoggedAndAnsweredAndTheSecondGoesStraightOn(t *testing.T) {
	t.Parallel()
	b, first := player(t, progress.Progress{}), campaign.New()[0]
	entry, _ := logbook.Of(first.ID)
	b.Travel(1)
	on[*story.Arrival](t, b)
	b.Wait(12 * scene.TickRate)
	if !says(b, entry.Line.Ko) || !says(b, entry.Reply.Ko) {
		t.Error("the arrival lacks its line or Earth's reply")
	}

	b = player(t, b.Game.Progress().Clone())
	b.OpenOnMap(first.ID)
	b.Clear(first)
	b.Wait(scene.TickRate)
	if _, flying := b.Game.Scene().(*flight.Scene); !flying {
		t.Errorf("a second clear leads to %T", b.Game.Scene())
	}
}

func TestMapReachesEveryOpenStopAndNoOther(t *testing.T) {
	t.Parallel()
	route := campaign.New()
	passed := len(route) / 2
	for _, device := range []bot.Device{bot.Keyboard, bot.Gamepad} {
		var saved progress.Progress
		saved.Edit(route[passed].ID).Skipped = true
		b := player(t, saved)
		b.Device = device
		b.Click(text.Route)
		m := on[*starmap.Map](t, b)
		seen := map[string]bool{}
		for _, key := range []input.Keys{input.Right, input.Left} {
			for range 2 * len(route) {
				b.Press(key)
				seen[m.Chosen().ID] = true
			}
		}
		for n, stage := range route.All {
			if open := n <= passed || n == passed+1 && !stage.Optional; seen[stage.ID] != open {
				t.Errorf("with device %d, %s can be chosen: %v", device, stage.ID, seen[stage.ID])
			}
		}
	}
}

func TestOptionalBoardOnTheMapPaysAndLeadsBack(t *testing.T) {
	t.Parallel()
	route := campaign.New()
	board := route[slices.IndexFunc(route, campaign.Stage.Lands)].Branches[0]
	b := player(t, progress.Progress{})
	b.OpenOnMap(board.ID)
	b.Clear(board)
	if m := on[*starmap.Map](t, b); m.Chosen().ID != board.ID || route.Tally(b.Game.Progress()).Watts != campaign.BoardWatts {
		t.Errorf("the map is on %s with %v W", m.Chosen().ID, route.Tally(b.Game.Progress()).Watts)
	}
	b.Wait(2 * scene.TickRate)
	b.Click(text.Same(route[0].ID))
	if s := on[*flight.Scene](t, b); !says(b, route[0].Name.Ko) {
		t.Errorf("a click on the first stop opens %+v", s)
	}
}

func TestOnePressOnTheMapGoesBackForGoldAndReturns(t *testing.T) {
	t.Parallel()
	route := campaign.New()
	var saved progress.Progress
	saved.Edit(route[0].ID).Add(progress.Score{Medal: progress.Gold, Watts: 1})
	saved.Edit(route[1].ID).Add(progress.Score{Medal: progress.Bronze, Watts: 0.4})
	b := player(t, saved)
	b.Click(text.Route)
	b.Wait(scene.TickRate)
	b.Press(input.Hint)
	b.Wait(scene.TickRate)
	b.Clear(route[1])
	if m := on[*starmap.Map](t, b); m.Chosen().ID != route[1].ID || route.Tally(b.Game.Progress()).Watts != 2 {
		t.Errorf("the map is on %s with %v W", m.Chosen().ID, route.Tally(b.Game.Progress()).Watts)
	}
}

func TestAChapterEndsOnItsMapAndOnePressLiftsOff(t *testing.T) {
	t.Parallel()
	route := campaign.New()
	next := route.Index("window")
	extra := route[next-1].Branches[0]
	for _, detour := range []bool{false, true} {
		b := player(t, progress.Progress{})
		b.Resume(next - 1)
		b.Click(text.Skip)
		on[*starmap.Map](t, b)
		b.Wait(2 * scene.TickRate)
		if !says(b, text.OptionalBoards.Ko) || !says(b, text.DeepOpens.Ko) {
			t.Error("the map does not show what the chapter has opened")
		}
		key := input.Space
		if detour {
			b.Click(text.Same(extra.ID))
			b.Clear(extra)
			on[*starmap.Map](t, b)
			key = input.Later
		}
		b.Press(key)
		b.Wait(scene.TickRate)
		if _, lifting := b.Game.Scene().(*story.LiftOff); !lifting || route.AwaitsLiftOff(b.Game.Progress(), next) {
			t.Errorf("with detour %v, the map leads to %T", detour, b.Game.Scene())
		}
	}
}

func TestAFirstReleaseVoyageContinuesOnTheMap(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{Inherited: "mars"})
	b.Click(text.Continue)
	if m := on[*starmap.Map](t, b); m.Chosen().ID != "mars" || !says(b, text.WelcomeBack.Ko) {
		t.Errorf("the map is on %s, or has no word for the player", m.Chosen().ID)
	}
}

func TestTheEndingLeadsToWhatIsLeft(t *testing.T) {
	t.Parallel()
	var saved progress.Progress
	for _, stage := range campaign.New() {
		saved.Edit(stage.ID).Add(progress.Score{Medal: progress.Silver, Watts: 2.4})
	}
	b := player(t, saved)
	for _, label := range []text.Phrase{text.Route, text.LogTitle, text.WreckTitle, text.ToUnfinished} {
		b.Click(label)
		b.WaitFor("the next screen", func() bool { return b.Game.Scene() != nil })
	}
	if m := on[*starmap.Map](t, b); m.Chosen().ID != "free-return" {
		t.Errorf("the map is on %s", m.Chosen().ID)
	}
	b.Wait(2 * scene.TickRate)
	first := campaign.New()[0]
	b.Click(text.Same(first.ID))
	b.Clear(first)
	b.Wait(scene.TickRate)
	if m, back := b.Game.Scene().(*starmap.Map); !back || m.Chosen().ID != first.ID {
		t.Errorf("a leg flown again leads to %T", b.Game.Scene())
	}
}

func TestNewVoyagesStartAfreshAndEraseNothing(t *testing.T) {
	t.Parallel()
	b, route := player(t, progress.Progress{}), campaign.New()
	b.Travel(2)
	owner := slices.Clone(b.Game.Progress().Records)
	const friends = 3 // the last needs a second page
	for voyage := 1; voyage <= friends; voyage++ {
		b = player(t, b.Game.Progress().Clone())
		b.Click(text.Voyages)
		on[*menu.Voyages](t, b)
		if voyage == friends {
			b.Press(input.Later)
		}
		b.Click(text.Same(menu.SlotLabel(new(text.Printer), voyage)))
		for range text.Intro {
			b.TurnPage()
		}
		b.Clear(route[0])
	}
	saved, err := progress.Decode(b.Game.Progress().Encode())
	if err != nil || saved.Voyage != friends || route.Reached(&saved) != 1 || !reflect.DeepEqual(saved.Records[:len(owner)], owner) {
		t.Fatalf("the save is %+v: %v", saved, err)
	}
	b = player(t, saved)
	b.Click(text.Voyages)
	on[*menu.Voyages](t, b)
	b.Press(input.Earlier)
	b.Click(text.Same(menu.SlotLabel(new(text.Printer), 0)))
	if reached := route.Reached(b.Game.Progress()); reached != 2 {
		t.Errorf("back in the first voyage, stage %d is next", reached)
	}
}

func TestTheMapReturnsToTheStopPlayedAndOpensAChapterAtItsStart(t *testing.T) {
	t.Parallel()
	route := campaign.New()
	played := route[route.Index(bot.Simulations()[5].ID)]
	var saved progress.Progress
	saved.Edit(route[len(route)-2].ID).Skipped = true
	b := player(t, saved)
	b.OpenOnMap(played.ID)
	b.Wait(scene.TickRate)
	b.Click(text.Menu)
	b.Click(text.Route)
	m := on[*starmap.Map](t, b)
	if m.Chosen().ID != played.ID {
		t.Errorf("the map comes back on %s", m.Chosen().ID)
	}
	b.Press(input.Earlier)
	if m.Chosen().ID != route[0].ID {
		t.Errorf("the chapter before opens on %s", m.Chosen().ID)
	}
}

func TestAHiddenLineIsShownOnTheArrivalThatEarnsIt(t *testing.T) {
	t.Parallel()
	route := campaign.New()
	hidden := text.LineDecoded.With(text.WreckRecord[0]).Ko
	for golds, want := range map[int]bool{2: false, 3: true} {
		b := player(t, progress.Progress{})
		b.ArriveWithGolds(route[3], golds)
		if says(b, hidden) != want {
			t.Errorf("after %d golds, another shows the line: %t", golds, !want)
		}
	}
}

func TestAStopPlayedAgainMidVoyageLeadsBackToTheMap(t *testing.T) {
	t.Parallel()
	b, first := player(t, progress.Progress{}), campaign.New()[0]
	b.Travel(3)
	b = reopened(t, b)
	b.OpenOnMap(first.ID)
	b.Clear(first)
	if chosen := on[*starmap.Map](t, b).Chosen().ID; chosen != first.ID {
		t.Errorf("the map is on %s", chosen)
	}
}
