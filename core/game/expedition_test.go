package game_test

import (
	"slices"
	"strings"
	"testing"

	"outbound/core/base/input"
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/proof/bot"
	"outbound/core/proof/explorer"
	"outbound/core/screen/deep"
	"outbound/core/screen/flight"
	"outbound/core/screen/landing"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

func atStop(t *testing.T, b *bot.Bot) *expedition.Run {
	t.Helper()
	on[*deep.Stop](t, b)
	return b.AwaitStop()
}

func offersKey(b *bot.Bot, keys input.Keys) bool {
	return slices.ContainsFunc(slices.Collect(b.Game.Buttons()), func(button ui.Button) bool { return button.Keys&keys != 0 })
}

func TestARunIsPlayedQuitInMidFlightAndResumed(t *testing.T) {
	t.Parallel()
	world := bot.SeedOffering(deepspace.World)
	b := player(t, progress.Progress{})
	b.OpenDeepSpace()
	b.TypeSeed(world.Seed)
	b.Device = bot.Gamepad
	b.Click(text.SetOut)
	run := atStop(t, b)
	b.HeadFor(world)
	b.Arrive(1)
	arrived := run.Fuel
	b.Refuel()
	b.Click(text.Next)
	atStop(t, b)
	if run.Stop != 1 || run.Distance <= world.Distance || run.Streak != 2 || run.Fuel < min(arrived+world.Fuel, expedition.StartingFuel) {
		t.Fatalf("%+v leaves %+v", world, run.Standing)
	}

	next := run.Offers()[slices.IndexFunc(run.Offers(), func(d deepspace.Destination) bool {
		return d.Sort == deepspace.Jump || d.Sort == deepspace.World
	})]
	b.Device = bot.Mouse
	b.HeadFor(next)
	s := on[*flight.Scene](t, b)
	b.Wait(scene.TickRate)
	before, due := run.Fuel, run.Due(next)
	b.Press(input.Space)
	b.Wait(10)
	killed := reopened(t, b)
	if s.Phase() != flight.Flying || run.Left() >= before-due {
		t.Fatalf("in phase %d, %d of %d is left", s.Phase(), run.Left(), before)
	}
	left := run.Left()
	b.Game.Quit()
	for how, again := range map[string]*bot.Bot{"killed": killed, "quit": reopened(t, b)} {
		again.Wait(1)
		if !says(again, text.Korean.Say(text.RunUnderWay, new(text.Printer).Count(run.Distance))) {
			t.Errorf("%s, the title does not tell of the run", how)
		}
		again.Click(text.DeepSpace)
		again.Click(text.ContinueRun)
		resumed := atStop(t, again)
		if resumed.Fuel != left || resumed.Stop != 1 || resumed.Due(next) != 0 {
			t.Errorf("%s with %d left, it resumes at %+v", how, left, resumed.Standing)
		}
		if _, wrong := explorer.Audit(resumed.Takes); wrong != 0 {
			t.Errorf("%s, take %d does not verify", how, wrong)
		}
	}
}

func TestIgnitionsCostWhatTheySayUntilTheTankIsDry(t *testing.T) {
	t.Parallel()
	jump := bot.SeedOffering(deepspace.Jump)
	d := atDesk(player(t, progress.Progress{}), "")
	run := d.Venture(jump)
	s, leg := on[*flight.Scene](t, d.Bot), run.Stage(jump).Leg
	for run.Fuel > 0 && d.Err == nil {
		d.Wait(3 * scene.TickRate) // until the aim that missed is on offer again
		buttons := slices.Collect(d.Game.Buttons())
		quoted := strings.Clone(buttons[slices.IndexFunc(buttons, func(b ui.Button) bool { return b.Keys == input.Confirm })].Label)
		before := run.Fuel
		if run.Misses < run.Modules.Gain(deepspace.Drone) { // which gives the ignition's own fuel back
			before += expedition.Burn(run.Standing, jump, attempt.NewFlight(run.Stage(jump), run.Ledger()).Share(leg.Cost(leg.Opening)))
		}
		d.Miss(s)
		if spent := text.Korean.Say(text.IgniteFor, new(text.Printer).Count(before-run.Fuel)); spent != quoted {
			t.Fatalf("%q comes to %q", quoted, spent)
		}
	}
	d.Click(text.TankDry)
	on[*deep.End](t, d.Bot)
	d.Wait(5 * scene.TickRate)
	if !says(d.Bot, text.Korean.Say(text.RunFellShort, jump.Name(replay.PresentEdition.Season()).Ko, text.Korean.Say(text.LightYears, new(text.Printer).Count(jump.Distance)))) {
		t.Error("the log leaves out where the run was heading")
	}
	d.Click(text.CopyResult)
	d.Wait(2)
	if want := run.Shared(new(text.Printer)); d.holds.Text != want {
		t.Fatalf("it copies %q, want %q", d.holds.Text, want)
	}

	friend := atDesk(player(t, progress.Progress{}), "[mina] "+d.holds.Text+"\r\n[jun] ha")
	friend.control('V')
	if !friend.told(text.DeepLocked) {
		t.Error("a new player is not told why the line does not open")
	}
	friend.OpenDeepSpace()
	friend.control('V')
	friend.Click(text.SetOut)
	if seed := atStop(t, friend.Bot).Seed; seed != jump.Seed {
		t.Errorf("the line opens seed %d", seed)
	}
}

func TestAnExpeditionGivesNoHelpAndNoSecondClear(t *testing.T) {
	t.Parallel()
	for _, sort := range []deepspace.Sort{deepspace.Jump, deepspace.Wreck, deepspace.Anomaly} {
		b := player(t, progress.Progress{})
		run := b.Venture(bot.SeedOffering(sort))
		if offersKey(b, input.Hint) || b.Sees(text.Survey.Ko) || b.Sees(text.ReachMap.Ko) {
			t.Errorf("sort %d offers help", sort)
		}
		b.Arrive(0)
		if run.Stop != 1 || offersKey(b, input.Retry) || b.Sees(text.Undo.Ko) {
			t.Errorf("sort %d at stop %d can be played again", sort, run.Stop)
		}
		b.Click(text.Next)
		atStop(t, b)
	}
}

func TestALandingWaitsAtTheStopAndACrashMayBeLeft(t *testing.T) {
	t.Parallel()
	world := bot.SeedOffering(deepspace.World)
	b := player(t, progress.Progress{})
	run := b.Venture(world)
	b.Arrive(0)
	before := run.Fuel
	b.Click(text.Menu)
	b.Click(text.ToStop)
	atStop(t, b)
	b.HeadFor(world)
	s := on[*landing.Scene](t, b)
	b.Wait(scene.TickRate)
	if !offersKey(b, input.Hint) {
		t.Error("guidance cannot be switched off")
	}
	b.StartDescent(input.Space)
	b.Until("the end", func() bool { return s.Phase() == landing.Down }, func() input.Keys { return input.Up | input.Speed })
	b.Click(text.FlyOn)
	atStop(t, b)
	if run.Fuel != before-expedition.CrashCost {
		t.Errorf("a crash takes %d", before-run.Fuel)
	}
}

func TestAStopShowsTheMapInSightAndAMedalOnceItIsEarned(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	run := b.WinMedal()
	b.Wait(2 * scene.TickRate)
	p := new(text.Printer)
	earned := p.Say(text.GoalWon, p.Say(text.GoalNames[run.Score().Medal]))
	weather := deepspace.WeatherOf(run.Seed)
	if !says(b, earned) || !says(b, weather.Name.Ko+" · "+weather.Line.Ko) {
		t.Errorf("the stop lacks %q or the weather", earned)
	}
	for ahead := range 1 + run.Sight() {
		d := deepspace.Column(run.Seed, run.Stop+ahead)[run.Lane]
		gain := expedition.Gain(run.Standing, d)
		if gain <= d.Distance || !says(b, p.Say(text.LightYears, p.Count(gain))) {
			t.Errorf("the map lacks the %d light years that the streak makes of %+v", gain, d)
		}
	}
	b.Wait(4 * scene.TickRate)
	if says(b, earned) {
		t.Error("the medal does not give way to the next goal")
	}
}

func TestARunIsReplacedOrEndedOnlyAfterAsking(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	first := b.Venture(bot.SeedOffering(deepspace.Jump))
	b.Arrive(0)
	b.Click(text.Next)
	b.Click(text.EndRun)
	b.Press(input.Space)
	b.Click(text.Back)
	b.Click(text.TodaysRun)
	b.Press(input.Space)
	if !first.Current() || first.Over() {
		t.Fatal("Confirm alone ends the run")
	}
	b.Click(text.TodaysRun)
	b.Click(text.EndAndSetOut)
	second := atStop(t, b)
	if saved := b.Game.Progress(); second.Seed != b.Input.Now.Day() || second.Stop != 0 || saved.Table(progress.FirstTry)[0] != first.Score() {
		t.Errorf("seed %d is at stop %d, and the best run is %+v", second.Seed, second.Stop, saved.Table(progress.FirstTry)[0])
	}
	b.Click(text.EndRun)
	b.Click(text.EndRun)
	on[*deep.End](t, b)
}

func TestDeepSpaceOpensWithTheSecondChapter(t *testing.T) {
	t.Parallel()
	last := slices.IndexFunc(campaign.New(), func(s campaign.Stage) bool { return s.Chapter.Number == 2 }) - 1
	b := player(t, progress.Progress{})
	b.Game.Progress().Edit(campaign.New()[last-1].ID).Skipped = true
	b.Wait(1)
	if b.Sees(text.DeepSpace.Ko) || !says(b, text.DeepLockedNote.Ko) {
		t.Error("it is not shown as locked")
	}
	b.Click(text.Continue)
	b.Click(text.Skip)
	b.Wait(scene.TickRate)
	if !says(b, text.DeepOpens.Ko) {
		t.Error("nothing says that it has opened")
	}
	b.Game.Progress().Voyage++
	if !reopened(t, b).Sees(text.DeepSpace.Ko) {
		t.Error("a new voyage locks it again")
	}
}

func TestALegIsLeftForNothingAndTheFocusIsOnTheProbesLane(t *testing.T) {
	b := player(t, progress.Progress{})
	run := b.Venture(bot.SeedOffering(deepspace.Jump))
	fuel := run.Fuel
	b.Press(input.Survey)
	atStop(t, b)
	if run.Fuel != fuel {
		t.Errorf("a look took the fuel from %d to %d", fuel, run.Fuel)
	}
	own := run.Offers()[slices.IndexFunc(run.Offers(), func(d deepspace.Destination) bool { return d.Lane == deepspace.FirstLane })]
	for button := range b.Game.Buttons() {
		if button.Rect == b.Game.Focused() && button.Label == own.Name(replay.PresentEdition.Season()).Ko {
			return
		}
	}
	t.Errorf("the focus is not on %s", own.Name(replay.PresentEdition.Season()).En)
}

func TestAFifthPartTakesThePlaceOfAnotherOnEveryDevice(t *testing.T) {
	t.Parallel()
	full := player(t, progress.Progress{})
	full.FillSlots()
	for _, device := range []bot.Device{bot.Keyboard, bot.Mouse, bot.Gamepad} {
		b := reopened(t, full)
		b.Device = device
		b.Click(text.DeepSpace)
		b.Click(text.Hangar)
		b.Click(text.Back)
		b.Click(text.ContinueRun)
		run := b.AwaitParts()
		held, taken := run.Modules, expedition.Salvage(run.Seed, run.Standing).List()[0]
		dropped := held.List()[2]
		b.Click(taken.Spec().Name)
		b.Click(text.ChooseAgain)
		b.Click(taken.Spec().Name)
		b.Click(dropped.Spec().Name)
		if want := held&^(1<<dropped) | 1<<taken; run.Modules != want || run.Choosing {
			t.Errorf("device %v leaves the parts %b, want %b", device, run.Modules, want)
		}
	}
}

func TestAnArrowJustAfterAPartIsChosenStaysOnTheMap(t *testing.T) {
	b := player(t, progress.Progress{})
	b.SetOutToday()
	run := b.AwaitParts()
	b.Wait(scene.TickRate)
	for _, key := range []input.Keys{input.Space, input.Left} {
		b.Hold(key)
	}
	b.Wait(1)
	if run.Choosing || b.Game.Focused() == (gfx.Rect{}) {
		t.Error("no destination has the focus")
	}
}

func TestCopyingTheResultLeavesAPromotionInView(t *testing.T) {
	t.Parallel()
	d := atDesk(player(t, progress.Progress{}), "")
	d.Game.Progress().Career.Decorate(1<<deepspace.Dice, progress.Bronze)
	d.WinMedal()
	d.Click(text.EndRun)
	d.Click(text.EndRun)
	d.Wait(4 * scene.TickRate)
	d.Click(text.CopyResult)
	d.Wait(2)
	promoted := text.Korean.Say(text.Promoted, text.Ranks[progress.Cadet].Ko, text.Ranks[progress.Pilot].Ko)
	if !d.told(text.Copied.With(text.ResultLine)) || !says(d.Bot, promoted) {
		t.Fatal("the notice or the promotion is missing")
	}
	for _, fault := range layoutFaults(gfx.Box(0, 0, gfx.DesignWidth, gfx.DesignHeight), d.Game.Layout()) {
		if strings.Contains(fault, promoted) {
			t.Error(fault)
		}
	}
}
