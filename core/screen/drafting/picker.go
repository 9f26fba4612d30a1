package drafting

import (
	"strconv"

	"outbound/core/base/chat"
	"outbound/core/content/text"
	"outbound/core/flight/legfile"
	"outbound/core/player/editor"
	"outbound/core/screen/picker"
	"outbound/core/screen/scene"
)

func (s *Scene) openPicker(language text.Language) {
	listed := editor.Legs
	listed.Name = func(data []byte) (string, bool) {
		name, single := editor.LegName(data)
		return language.Say(text.Phrase(name)), single
	}
	s.picker = picker.New(picker.Setup{
		Shelf: s.Shelf, Format: listed, Files: s.Editor, MaxName: chat.MaxName, Notify: s.Notify,
		Heading: text.LegEditor, Title: text.MyLegs, Contents: legsIn, Open: s.openFile,
	})
}

func (s *Scene) stepPicker(t scene.Tick) {
	if s.picker.Step(t) {
		s.picker = nil
		s.onCommands = false
	}
}

func legsIn(data []byte, language text.Language) (labels []string) {
	entries, err := legfile.Open(data)
	if err != nil {
		return []string{""} // opening it says why
	}
	for _, entry := range entries {
		name := language.Say(text.LegName(entry.Name()))
		labels = append(labels, language.Say(text.BoardAtLine, strconv.Itoa(entry.Line()), name))
	}
	return labels
}

func (s *Scene) openFile(file string, data []byte, n int) bool {
	entries, err := legfile.Open(data)
	var leg *legfile.Leg
	if err == nil {
		leg, err = entries[n].Leg()
	}
	if err != nil {
		s.Notify(text.LegError(err))
		return false
	}
	s.Open(leg, file)
	return true
}
