package bot

import (
	"slices"

	"outbound/core/base/input"
	"outbound/core/content/deepspace"
	"outbound/core/content/deepspace/anomaly"
	"outbound/core/content/deepspace/wreck"
	"outbound/core/content/text"
	"outbound/core/landing/pilot"
	"outbound/core/player/campaign"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/screen/deep"
	"outbound/core/screen/flight"
	"outbound/core/screen/repair"
	"outbound/core/screen/scene"
	"outbound/core/screen/simulator"
)

// OpenDeepSpace goes from the title to Deep Space, as a player who has finished chapter one.
func (b *Bot) OpenDeepSpace() {
	route := campaign.New()
	second := slices.IndexFunc(route, func(stage campaign.Stage) bool { return stage.Chapter.Number == 2 })
	b.Game.Progress().Edit(route[second-1].ID).Skipped = true
	b.Wait(1)
	b.Click(text.DeepSpace)
	Await[*deep.Entry](b, "Deep Space")
	b.Wait(1)
}

// SetOutToday goes from the title into today's expedition.
func (b *Bot) SetOutToday() {
	b.OpenDeepSpace()
	b.Click(text.TodaysRun)
}

// TypeSeed goes from Deep Space to the seed's screen, and types one.
func (b *Bot) TypeSeed(seed int) {
	b.Click(text.ChooseSeed)
	Await[*deep.Seed](b, "the seed")
	b.Wait(1)
	for _, digit := range deep.SeedDigits(new(text.Printer), seed) {
		b.Press(input.Digit(int(digit - '0')))
	}
}

// AwaitStop waits for a stop and for all that its scout has been asked, and takes the first of any parts on offer.
// It returns nil if the bot has failed.
func (b *Bot) AwaitStop() *expedition.Run {
	run := b.AwaitParts()
	if run == nil || !run.Choosing {
		return run
	}
	held := run.Modules.List()
	b.takeFirstPart(run)
	if len(held) == deepspace.Slots {
		b.Click(held[0].Spec().Name)
	}
	b.Wait(1)
	b.Game.Settle()
	return run
}

func (b *Bot) takeFirstPart(run *expedition.Run) {
	b.Click(expedition.Salvage(run.Seed, run.Standing).List()[0].Spec().Name)
}

// AwaitParts is AwaitStop, but leaves the choice of a part open.
func (b *Bot) AwaitParts() *expedition.Run {
	s, ok := Await[*deep.Stop](b, "a stop")
	if !ok {
		return nil
	}
	b.Game.Settle()
	return s.Run()
}

// SeedOffering returns the first seed that opens with a sort of destination, and that destination.
func SeedOffering(sort deepspace.Sort) deepspace.Destination {
	for seed := 1; ; seed++ {
		for _, d := range deepspace.NoParts.Offers(seed, 0, deepspace.FirstLane) {
			if d.Sort == sort {
				return d
			}
		}
	}
}

// Venture goes from the title into the stage of a first stop's destination.
func (b *Bot) Venture(d deepspace.Destination) *expedition.Run {
	b.OpenDeepSpace()
	expedition.Begin(b.Game.Progress(), d.Seed, b.Input.Now)
	b.Wait(1)
	b.Click(text.ContinueRun)
	run := b.AwaitStop()
	b.HeadFor(d)
	Await[scene.Retrier](b, "the stage")
	b.Wait(scene.TickRate)
	return run
}

// Arrive clears the expedition's stage that is opening. On a leg, it first misses some times.
func (b *Bot) Arrive(misses int) {
	stage, _ := Await[scene.Retrier](b, "the stage")
	b.Wait(scene.TickRate)
	switch s := stage.(type) {
	case *flight.Scene:
		for range misses {
			b.Miss(s)
		}
		b.Fly(s, s.Leg.Par)
	case *repair.Scene:
		for _, move := range wreck.Solution(s.Attempt.Stage.Board) {
			b.Press(repair.MoveKeys(move))
		}
	case *simulator.Scene:
		for _, move := range anomaly.Solution(s.Attempt.Stage.Simulation) {
			b.Press(simulator.MoveKeys(move))
		}
		b.Simulate(s, s.Attempt.Stage.Simulation.Par)
	}
	b.Wait(scene.TickRate)
}

// Refuel goes from a world's capture down to it, as the ace.
func (b *Bot) Refuel() {
	b.Click(text.Land)
	if s, ok := b.StartDescent(input.Space); ok {
		b.Steer(s, new(pilot.Ace), 0)
	}
	b.Wait(scene.TickRate)
}

func furthest(offers []deepspace.Destination) deepspace.Destination {
	return slices.MaxFunc(offers, func(one, other deepspace.Destination) int { return one.Distance - other.Distance })
}

// reach clears a destination at the first try, and lands if it is a world.
func (b *Bot) reach(run *expedition.Run, d deepspace.Destination) {
	b.HeadFor(d)
	b.Arrive(0)
	if run.Orbiting {
		b.Refuel()
	}
}

// WinMedal takes the furthest offer at each stop of today's expedition, until that earns a medal.
func (b *Bot) WinMedal() *expedition.Run {
	b.SetOutToday()
	run := b.AwaitStop()
	for b.Err == nil && run.Score().Medal == progress.NoMedal {
		b.reach(run, furthest(run.Offers()))
		b.Click(text.Next)
		b.AwaitStop()
	}
	return run
}

// FillSlots goes for parts until it is offered one for which there is no slot.
func (b *Bot) FillSlots() *expedition.Run {
	b.SetOutToday()
	run := b.AwaitParts()
	for b.Err == nil && (!run.Choosing || run.Modules.Count() < deepspace.Slots) {
		b.AwaitStop()
		b.reach(run, slices.MaxFunc(run.Offers(), func(one, other deepspace.Destination) int {
			return one.Salvage(run.Modules).Count() - other.Salvage(run.Modules).Count()
		}))
		b.Click(text.Next)
		b.AwaitParts()
	}
	return run
}

// HeadFor clicks on a destination of the saved run.
func (b *Bot) HeadFor(d deepspace.Destination) {
	b.Click(d.Name(b.Game.Progress().Expedition.League.Edition().Season()))
}
