package bot

import (
	"strconv"

	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
	"outbound/core/screen/story"
)

// wander fills the progress with a voyage of mixed fortunes, up to a number of stages on the path.
func (b *Bot) wander(stages int) {
	count := 0
	for n, stage := range campaign.New().All {
		count++
		if n >= stages || stage.Optional && count%3 == 0 {
			continue
		}
		record := b.Game.Progress().Edit(stage.ID)
		for range count * 5 % 7 {
			record.Add(progress.Score{})
		}
		medal := progress.Bronze + progress.Medal(count%3)
		record.Add(progress.Score{Medal: medal, DeltaV: float64(400 + 130*count), Watts: medal.Watts(), Touchdown: 2.5})
		record.Solved(10 + count)
	}
	b.Wait(1)
}

func storyScreens() []Screen {
	route := campaign.New()
	var screens []Screen
	for n, stage := range route.All {
		if !stage.Aboard() {
			screens = append(screens, arrivalScreen(*stage))
		}
		if route.OpensChapter(n) && !stage.Optional {
			screens = append(screens, liftOffScreen(route, n), mapScreen(route, stage.Chapter.Number))
		}
	}
	return append(screens,
		Screen{"arrival-decoded", func(b *Bot) { b.ArriveWithGolds(route[3], 3) }},
		Screen{"map-decoded", func(b *Bot) {
			for _, stage := range route[:route.Index("europa")] {
				b.Game.Progress().Edit(stage.ID).Add(progress.Score{Medal: progress.Gold})
			}
			b.Wait(1)
			b.Click(text.Route)
			b.Wait(settle)
		}},
		Screen{"ending", func(b *Bot) {
			b.wander(len(route))
			b.Click(text.Route)
			b.Click(text.LogTitle)
			b.Wait(9 * scene.TickRate)
		}},
		Screen{"wreck", func(b *Bot) {
			b.wander(len(route))
			b.readWreck()
		}},
		Screen{"wreck-answered", func(b *Bot) {
			for _, stage := range route.All {
				b.Game.Progress().Edit(stage.ID).Add(progress.Score{Medal: progress.Gold, Watts: 1.2})
			}
			b.readWreck()
		}},
		Screen{"map-layover", func(b *Bot) {
			b.wander(route.Index("window"))
			b.Click(text.Route)
			b.Wait(settle)
		}},
		Screen{"map-returning", func(b *Bot) {
			b.Game.Progress().Inherited = "mars"
			b.Wait(1)
			b.Click(text.Continue)
			b.Wait(settle)
		}},
		Screen{"voyages", func(b *Bot) {
			b.wander(len(route))
			b.Game.Progress().Voyage++
			b.wander(len(route) / 3)
			b.Click(text.Voyages)
			b.Wait(settle)
		}},
	)
}

// ArriveWithGolds clears a stage at par, as a player who has gold on some of the voyage's first stages.
func (b *Bot) ArriveWithGolds(stage campaign.Stage, golds int) {
	for _, earlier := range campaign.New()[:golds] {
		b.Game.Progress().Edit(earlier.ID).Add(progress.Score{Medal: progress.Gold})
	}
	b.OpenOnMap(stage.ID)
	b.Clear(stage)
	Await[*story.Arrival](b, "the arrival")
	b.Wait(12 * scene.TickRate)
}

func (b *Bot) readWreck() {
	b.Wait(1)
	b.Click(text.Route)
	b.Click(text.WreckTitle)
	b.Click(text.Skip)
	b.Wait(settle)
}

func arrivalScreen(stage campaign.Stage) Screen {
	name := stage.ID
	if stage.Landing != nil {
		name = "on-" + campaign.BodyID(stage.Landing.Body)
	}
	return Screen{"arrival-" + name, func(b *Bot) { b.ArriveWithGolds(stage, 0) }}
}

func liftOffScreen(route campaign.Route, n int) Screen {
	return Screen{"lift-off-" + strconv.Itoa(route[n].Chapter.Number), func(b *Bot) {
		if n == 0 {
			b.Begin()
		} else {
			b.Resume(n - 1)
			b.Click(text.Skip)
		}
		Await[*story.LiftOff](b, "the lift-off")
		b.Wait(3 * scene.TickRate)
	}}
}

// mapScreen shows a chapter of a finished voyage.
func mapScreen(route campaign.Route, chapter int) Screen {
	return Screen{"map-" + strconv.Itoa(chapter), func(b *Bot) {
		b.wander(len(route))
		b.Click(text.Route)
		for range route[len(route)-1].Chapter.Number - chapter {
			b.Click(text.Nearer)
		}
		b.Wait(settle)
	}}
}
