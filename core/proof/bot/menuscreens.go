package bot

import (
	"strconv"

	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/replay"
	"outbound/core/screen/scene"
	"outbound/core/screen/story"
)

func menuScreens() []Screen {
	stages := campaign.New()
	screens := []Screen{{"title", func(b *Bot) { b.Wait(settle) }}}
	for page := range text.Intro {
		screens = append(screens, Screen{"intro-" + strconv.Itoa(page+1), func(b *Bot) {
			b.Click(text.Begin)
			for range page {
				b.TurnPage()
			}
			Await[*story.Intro](b, "the intro")
			b.Wait(2 * settle)
		}})
	}
	after := func(travel func(*Bot), clicks ...text.Phrase) func(*Bot) {
		return func(b *Bot) {
			travel(b)
			for _, label := range clicks {
				b.Click(label)
			}
			b.Wait(settle)
		}
	}
	partWay := func(b *Bot) {
		b.Travel(len(stages) * 3 / 5)
		Await[scene.Retrier](b, "a stage")
		b.Wait(settle)
	}
	return append(screens,
		Screen{"pause", after(partWay, text.Menu)},
		Screen{"map", after(partWay, text.Menu, text.Route)},
		Screen{"options", after(func(*Bot) {}, text.Options)},
		Screen{"credits", after(func(*Bot) {}, text.Credits)},
		Screen{"licence", func(b *Bot) {
			after(func(*Bot) {}, text.Credits)(b)
			b.Press(input.Right)
		}},
		Screen{"trials", after(func(*Bot) {}, text.Trials)},
		Screen{"log", after((*Bot).Voyage)},
		Screen{"replay", func(b *Bot) {
			b.Travel(1)
			b.Game.Open(replay.Encode(b.Game.Takes()))
			b.Wait(settle * 3 / 2)
		}},
		Screen{"replay-altered", func(b *Bot) {
			b.Travel(1)
			takes, _ := replay.Decode(replay.Encode(b.Game.Takes()))
			take := takes[0]
			take.Flight.Leg.CaptureRadius *= 2
			b.Game.Open(replay.Encode([]replay.Take{take.Sealed()}))
			b.Wait(settle / 2)
		}},
		Screen{"notice", func(b *Bot) {
			b.Game.Open(nil)
			b.Wait(settle)
		}},
	)
}
