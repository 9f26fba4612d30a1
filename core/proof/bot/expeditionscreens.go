package bot

import (
	"slices"
	"sync"

	"outbound/core/base/input"
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/progress"
	"outbound/core/screen/flight"
	"outbound/core/screen/scene"
	"outbound/core/screen/simulator"
	"outbound/core/view/gfx"
)

// sampleRun is a player some way into today's expedition, above a world. It is played only once.
var sampleRun = sync.OnceValue(func() *Bot {
	const enough = 5 // stops
	b := New(progress.Progress{}, gfx.DesignWidth, gfx.DesignHeight)
	for n := range 7 {
		b.Game.Progress().Score(progress.RunScore{Began: n + 1, Seed: 261220 + n, Stops: 3 + 2*n, Distance: 1400 + 370*n*n, Medal: progress.Medal(n / 2), League: progress.FirstTry})
		b.Game.Progress().Career.Decorate(5<<(2*n), progress.Medal(n%4))
	}
	b.Game.Progress().Score(progress.RunScore{Began: 8, Seed: 261219, Stops: 9, Distance: 8120})
	b.SetOutToday()
	var visits [deepspace.SortCount]int
	for run := b.AwaitStop(); run != nil && !run.Orbiting; run = b.AwaitStop() {
		d := slices.MinFunc(run.Offers(), func(one, other deepspace.Destination) int { return visits[one.Sort] - visits[other.Sort] })
		visits[d.Sort]++
		b.HeadFor(d)
		b.Arrive(run.Stop % 2 * 3)
		if d.Sort == deepspace.World && run.Stop >= enough {
			b.Click(text.Menu)
			b.Click(text.ToStop)
			continue
		}
		if d.Sort == deepspace.World {
			b.Refuel()
		}
		b.Click(text.Next)
		if run.Stop >= enough-1 {
			visits[deepspace.World] = -1
		}
	}
	return b
})

// adoptSampleRun opens Deep Space with the sample's run and table.
func (b *Bot) adoptSampleRun() {
	sample, own := sampleRun(), b.Game.Progress()
	own.Expedition = sample.Game.Progress().Expedition
	own.Best = sample.Game.Progress().Best
	own.Career = sample.Game.Progress().Career
	b.Err = sample.Err
	b.OpenDeepSpace()
}

func (b *Bot) sampleStop() {
	b.adoptSampleRun()
	b.Click(text.ContinueRun)
	b.AwaitStop()
	b.Wait(2 * settle)
}

func (b *Bot) overfill() {
	run := b.FillSlots()
	if b.Err == nil {
		b.takeFirstPart(run)
		b.Wait(2 * settle)
	}
}

// giveUp misses the first jump, and ends the run.
func (b *Bot) giveUp() {
	b.Venture(SeedOffering(deepspace.Jump))
	s, _ := Await[*flight.Scene](b, "the leg")
	if b.Err != nil {
		return
	}
	b.Miss(s)
	b.Click(text.Menu)
	b.Click(text.ToStop)
	b.Click(text.EndRun)
	b.Click(text.EndRun)
	b.Wait(4 * settle)
}

// missTwice misses until the leg plots the player's flights.
func (b *Bot) missTwice() {
	s, _ := Await[*flight.Scene](b, "the leg")
	if b.Err != nil {
		return
	}
	b.Miss(s)
	b.Miss(s)
}

// runLow misses until the tank holds only a last ignition.
func (b *Bot) runLow() {
	d := SeedOffering(deepspace.Jump)
	run := b.Venture(d)
	s, _ := Await[*flight.Scene](b, "the leg")
	for b.Err == nil && run.Cost(d, 1) < run.Fuel {
		b.Miss(s)
	}
}

// strand takes the furthest offer that the tank can pay for, until there is none.
func (b *Bot) strand() {
	b.SetOutToday()
	for run := b.AwaitStop(); b.Err == nil; b.AwaitStop() {
		offers := slices.DeleteFunc(slices.Clone(run.Offers()), func(d deepspace.Destination) bool { return !run.Affords(d) })
		b.reach(run, furthest(offers))
		if run.Over() {
			return
		}
		b.Click(text.Next)
	}
}

// enterKnot opens the anomaly that the sample run is offered.
func (b *Bot) enterKnot() {
	b.adoptSampleRun()
	b.Click(text.ContinueRun)
	if run := b.AwaitStop(); run != nil {
		b.HeadFor(furthest(run.Offers()))
		Await[*simulator.Scene](b, "the anomaly")
		b.Wait(settle)
	}
}

func (b *Bot) sampleEnd() {
	b.adoptSampleRun()
	b.Game.Progress().Expedition.Ended = true
	b.Wait(1)
	b.Click(text.LastRun)
	b.Wait(2 * settle)
}

func expeditionScreens() []Screen {
	venture := func(sort deepspace.Sort, then func(*Bot)) func(*Bot) {
		return func(b *Bot) {
			b.Venture(SeedOffering(sort))
			then(b)
			b.Wait(settle)
		}
	}
	look := func(*Bot) {}
	arrive := func(b *Bot) { b.Arrive(0) }
	return []Screen{
		{"deep-space", func(b *Bot) {
			b.adoptSampleRun()
			b.Wait(settle)
		}},
		{"deep-seed", func(b *Bot) {
			b.OpenDeepSpace()
			b.TypeSeed(314159)
			b.Wait(settle)
		}},
		{"deep-question", func(b *Bot) {
			b.adoptSampleRun()
			b.Click(text.TodaysRun)
			b.Wait(settle)
		}},
		{"deep-stop", (*Bot).sampleStop},
		{"deep-salvage", func(b *Bot) {
			b.sampleStop()
			b.Device = Keyboard
			b.Press(input.Up)
			b.Wait(1)
			b.Press(input.Down)
			b.Wait(settle)
		}},
		{"deep-last-ignition", (*Bot).runLow},
		{"deep-rim", func(b *Bot) {
			b.SetOutToday()
			b.AwaitStop()
			b.Wait(settle)
		}},
		{"deep-parts", func(b *Bot) {
			b.SetOutToday()
			b.AwaitParts()
			b.Wait(settle)
		}},
		{"deep-slots-full", (*Bot).overfill},
		{"deep-veteran", func(b *Bot) {
			b.Game.Progress().Career.Decorate(1<<deepspace.PartCount-1, progress.Silver)
			b.FillSlots()
			b.Wait(2 * settle)
		}},
		{"deep-promoted", func(b *Bot) {
			b.Game.Progress().Career.Decorate(1<<deepspace.Dice, progress.Bronze)
			b.WinMedal()
			b.Click(text.EndRun)
			b.Click(text.EndRun)
			b.Wait(4 * scene.TickRate)
		}},
		{"deep-order", func(b *Bot) {
			b.Game.Progress().Career.Decorate(1<<deepspace.PartCount-1, progress.Silver)
			b.Game.Progress().Career.Decorate(1<<deepspace.Capacitor-1, progress.Gold)
			b.strand()
			b.Game.Progress().Career.Decorate(1<<deepspace.Dice, progress.Gold)
			b.Click(text.Next)
			b.Wait(6 * scene.TickRate)
		}},
		{"deep-orders", func(b *Bot) {
			b.Game.Progress().Career.Decorate(1<<deepspace.PartCount-1, progress.Gold)
			b.OpenDeepSpace()
			b.Click(text.Hangar)
			b.Wait(settle)
		}},
		{"deep-first-edition", func(b *Bot) {
			b.Game.Progress().Expedition = progress.Expedition{Began: 1, Seed: b.Input.Now.Day(), League: progress.FirstEdition}
			b.OpenDeepSpace()
			b.Click(text.ContinueRun)
			if run := b.AwaitStop(); run != nil {
				b.reach(run, run.Offers()[0])
			}
			b.Click(text.Next)
			b.AwaitStop()
			b.Wait(2 * settle)
		}},
		{"deep-streak", func(b *Bot) {
			run := b.Venture(SeedOffering(deepspace.Jump))
			b.Arrive(0)
			b.Click(text.Next)
			if b.AwaitStop() != nil {
				b.HeadFor(run.Offers()[slices.IndexFunc(run.Offers(), func(d deepspace.Destination) bool { return d.Sort <= deepspace.World })])
				b.missTwice()
			}
		}},
		{"deep-hangar", func(b *Bot) {
			b.adoptSampleRun()
			b.Click(text.Hangar)
			b.Wait(settle)
		}},
		{"deep-landed", venture(deepspace.World, func(b *Bot) {
			b.Arrive(0)
			b.Refuel()
		})},
		{"deep-medal", func(b *Bot) {
			b.WinMedal()
			b.Wait(2 * scene.TickRate)
		}},
		{"deep-missed", (*Bot).giveUp},
		{"deep-leg", venture(deepspace.Jump, look)},
		{"deep-leg-missed", venture(deepspace.Jump, (*Bot).missTwice)},
		{"deep-leg-cleared", venture(deepspace.Jump, arrive)},
		{"deep-anomaly", venture(deepspace.Anomaly, func(b *Bot) { b.Press(input.Space) })},
		{"deep-knotted", (*Bot).enterKnot},
		{"deep-strange-part", func(b *Bot) {
			b.Venture(SeedOffering(deepspace.Anomaly))
			b.Arrive(0)
			b.Click(text.Next)
			b.AwaitParts()
			b.Wait(2 * settle)
		}},
		{"deep-wreck-dark", venture(deepspace.Wreck, look)},
		{"deep-wreck", venture(deepspace.Wreck, arrive)},
		{"deep-landing", venture(deepspace.World, func(b *Bot) {
			b.Arrive(0)
			b.Click(text.Land)
		})},
		{"deep-stranded", (*Bot).strand},
		{"deep-stranded-end", func(b *Bot) {
			b.strand()
			b.Click(text.Next)
			b.Wait(4 * settle)
		}},
		{"deep-end", (*Bot).sampleEnd},
		{"deep-trail", func(b *Bot) {
			b.sampleEnd()
			b.Wait(2 * scene.TickRate)
			b.Press(input.Survey)
			b.Wait(settle)
		}},
		{"deep-replay", func(b *Bot) {
			b.Venture(SeedOffering(deepspace.Jump))
			b.Arrive(0)
			b.Click(text.Next)
			b.AwaitStop()
			b.Click(text.EndRun)
			b.Click(text.EndRun)
			b.Click(text.WatchRun)
			Await[*flight.Watching](b, "the replay")
			b.Game.Settle()
			b.Wait(settle)
		}},
	}
}
