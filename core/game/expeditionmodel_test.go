package game_test

import (
	"flag"
	"slices"
	"strconv"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/proof/bot"
	"outbound/core/proof/explorer"
	"outbound/core/screen/deep"
	"outbound/core/screen/flight"
	"outbound/core/screen/landing"
	"outbound/core/screen/menu"
	"outbound/core/screen/repair"
	"outbound/core/screen/scene"
	"outbound/core/screen/simulator"
)

var roughRuns = flag.Int("runs", 3, "expeditions to play with random actions and interruptions")

// roughPlayer plays one expedition, now well and now at random, and is often interrupted.
type roughPlayer struct {
	*bot.Bot
	t      *testing.T
	random exact.Rand
	fresh  bool // nothing has been done in the stage yet
}

// saved returns the run as the next start would find it.
func (p *roughPlayer) saved() *expedition.Run {
	loaded, err := progress.Decode(p.Game.Progress().Encode())
	if err != nil {
		p.t.Fatal(err)
	}
	return expedition.Resume(&loaded)
}

func (p *roughPlayer) act() {
	p.WaitFor("a screen", func() bool { return p.Game.Scene() != nil })
	p.Wait(1)
	switch p.Game.Scene().(type) {
	case *menu.Title:
		p.Click(text.DeepSpace)
	case *deep.Entry:
		p.Click(text.ContinueRun)
	case *deep.Stop:
		p.choose()
	case *flight.Scene, *repair.Scene, *simulator.Scene, *landing.Scene:
		p.play()
	default:
		goHome(p.Bot)
	}
}

func (p *roughPlayer) choose() {
	run := p.AwaitStop()
	if run.Over() { // only scrapping the part would have paid for a way on
		return
	}
	open := slices.DeleteFunc(slices.Clone(run.Offers()), func(d deepspace.Destination) bool { return !run.Affords(d) })
	if run.Orbiting && (len(open) == 0 || p.random.Intn(4) > 0) {
		open = []deepspace.Destination{run.Route()[run.Stop-1].Destination}
	}
	p.HeadFor(open[p.random.Intn(len(open))])
	p.fresh = true
}

func (p *roughPlayer) play() {
	_, descends := p.Game.Scene().(*landing.Scene)
	_, flies := p.Game.Scene().(*flight.Scene)
	fresh := p.fresh
	p.fresh = false
	switch roll := p.random.Intn(20); {
	case fresh && roll < 10 && descends:
		p.Press(input.Assist.First())
		p.Wait(40 * scene.TickRate)
	case fresh && roll < 10:
		p.Arrive(0)
		p.Press(input.Space)
	case roll < 7 && flies:
		p.correct()
	case roll < 7:
		p.leave()
	case roll == 10:
		p.Bot = reopened(p.t, p.Bot)
	case roll == 11:
		p.Game.Quit()
		p.Game.Scene().(*menu.Quitting).Stay()
		p.Wait(1)
		p.Click(text.Resume)
	case roll == 12:
		p.Game.Open([]byte("OUTBOUND #123456"))
		p.tap(input.Space)
	case roll == 13:
		p.Game.Open([]byte(p.Game.Progress().Expedition.Replay))
		p.tap(input.Retry)
	case roll == 14:
		p.leave()
	default:
		p.mash(20)
	}
}

func (p *roughPlayer) leave() {
	p.Click(text.Menu)
	p.Click(text.ToStop)
}

// correct ignites and begins a correction, which it may make, and then perhaps give up.
func (p *roughPlayer) correct() {
	p.Wait(scene.TickRate)
	keys := []input.Keys{input.Space, input.Correct, input.Up, input.Space, input.Retry}
	for _, key := range keys[:3+p.random.Intn(3)] {
		p.tap(key)
	}
}

// tap presses a key, unless the stage has been left.
func (p *roughPlayer) tap(keys input.Keys) {
	if p.Game.InStage() {
		p.Press(keys.First())
		p.Wait(p.random.Intn(8))
	}
}

// mash taps a stage's keys at random.
func (p *roughPlayer) mash(taps int) {
	keys := []input.Keys{input.Left, input.Right, input.Up, input.Down, input.Space, input.Space, input.Correct, input.Correct, input.Undo, input.Retry, input.Assist, input.Speed}
	for range taps {
		p.tap(keys[p.random.Intn(len(keys))])
	}
	draw(p.Bot)
}

func TestARunSurvivesRandomPlayAndKillsAndThenVerifies(t *testing.T) {
	t.Parallel()
	const mostActions = 2000
	for n := range *roughRuns {
		t.Run(strconv.Itoa(n), func(t *testing.T) {
			p := &roughPlayer{Bot: player(t, progress.Progress{}), t: t, random: exact.Rand(n)}
			p.OpenDeepSpace()
			run := expedition.Begin(p.Game.Progress(), 500+n, p.Input.Now)
			for actions := 0; !run.Over(); actions++ {
				p.act()
				before := run
				run = p.saved()
				// Only the last take may have been under way, and so change.
				settled := max(len(before.Takes)-1, 0)
				if len(run.Takes) < len(before.Takes) || !slices.Equal(replay.Encode(run.Takes[:settled]), replay.Encode(before.Takes[:settled])) {
					t.Fatalf("action %d turns %d takes into %d others", actions, len(before.Takes), len(run.Takes))
				}
				if p.Err != nil || actions == mostActions {
					t.Fatalf("it is stuck on %T at %+v", p.Game.Scene(), run.Standing)
				}
			}
			takes, err := replay.Decode([]byte(p.Game.Progress().Expedition.Replay))
			audited, wrong := explorer.Audit(takes)
			if err != nil || wrong != 0 || replay.Verify(takes).Take != 0 {
				t.Fatalf("take %d of %d fails the audit: %v", wrong, len(takes), err)
			}
			if !run.Choosing {
				audited.Choose(run.Modules) // no take carries a last choice
			}
			if !audited.Over() || audited.Standing != run.Standing {
				t.Errorf("it ends at %+v, and its audit at %+v", run.Standing, audited.Standing)
			}
			t.Log(tallyTakes(takes), run.Stop, "stops")
		})
	}
}

// tallyTakes counts what a run has covered.
func tallyTakes(takes []replay.Take) map[string]int {
	tally := map[string]int{}
	for _, take := range takes {
		switch {
		case take.Descent != nil:
			tally["descents"]++
		case take.Repair != nil:
			tally["boards"]++
		case take.Simulation != nil:
			tally["anomalies"]++
		default:
			tally["flights"]++
			tally["corrections"] += len(take.Flight.Plan.Corrections)
			tally["given up"] += min(take.Flight.GivenUpAfter, 1)
		}
	}
	return tally
}

func TestAFirstReleasePlayerWatchesTheirDeepSpaceAndSetsOut(t *testing.T) {
	t.Parallel()
	saved := finishedSave(t)
	b := player(t, saved)
	b.Game.Open(storedReplay(t, "v1-deep-space.replay"))
	on[*flight.Watching](t, b)
	b.WaitFor("the title", func() bool {
		_, home := b.Game.Scene().(*menu.Title)
		return home
	})
	b.Wait(1)
	b.Click(text.DeepSpace)
	b.Click(text.ChooseSeed)
	b.Click(text.SetOut)
	if run := atStop(t, b); run.Seed != saved.DeepSeed {
		t.Errorf("it sets out on seed %d, and not the save's %d", run.Seed, saved.DeepSeed)
	}
}
