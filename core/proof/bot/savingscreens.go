package bot

import (
	"outbound/core/content/text"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
)

// savingScreens are seen while a write is not getting through, or after two copies have saved.
func savingScreens() []Screen {
	const noticeTicks = 8 * scene.TickRate // until only the mark is left
	return []Screen{
		{"not-saved", func(b *Bot) {
			b.OpenEditor()
			b.Game.SetSaving(true, &text.SaveFailed)
			b.Wait(noticeTicks)
		}},
		{"other-run", func(b *Bot) {
			b.adoptSampleRun()
			saved := b.Game.Progress()
			saved.Waiting = []progress.Expedition{saved.Expedition}
			expedition.Begin(saved, 815, b.Input.Now)
			b.Wait(settle)
		}},
		{"quit-unsaved", func(b *Bot) {
			b.Game.SetSaving(true, &text.SaveFailed)
			b.Wait(noticeTicks)
			b.Click(text.Quit)
			b.Wait(2 * scene.TickRate)
		}},
	}
}
