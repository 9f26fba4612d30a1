package bot

import (
	"outbound/core/content/text"
	"outbound/core/screen/drafting"
)

// OpenLegEditor goes from the title to the leg editor.
func (b *Bot) OpenLegEditor() *drafting.Scene {
	b.Click(text.RepairMenu)
	b.Click(text.LegEditor)
	s, _ := Await[*drafting.Scene](b, "the leg editor")
	return s
}

// AwaitVerdict waits until the leg editor's solver has nothing left to do.
func (b *Bot) AwaitVerdict(s *drafting.Scene) {
	b.WaitFor("the solver's verdict", func() bool { return s.Rating().Done() && !s.Fitting() })
	b.Wait(1)
}
