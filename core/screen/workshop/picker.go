package workshop

import (
	"strconv"

	"outbound/core/content/text"
	"outbound/core/player/editor"
	"outbound/core/puzzle/boardfile"
	"outbound/core/screen/picker"
	"outbound/core/screen/scene"
)

func (s *Scene) openPicker() {
	s.picker = picker.New(picker.Setup{
		Shelf: s.Shelf, Format: editor.Boards, Files: s.Editor, MaxName: boardfile.MaxName, Notify: s.Notify,
		Heading: text.Editor, Title: text.MyBoards, Contents: boardsIn, Open: s.open,
	})
}

func (s *Scene) stepPicker(t scene.Tick) {
	if s.picker.Step(t) {
		s.picker = nil
		s.pointer = pointer{}
	}
}

func boardsIn(data []byte, language text.Language) (labels []string) {
	for _, entry := range boardfile.Find(data) {
		name := language.Say(text.Named(entry.Name()))
		labels = append(labels, language.Say(text.BoardAtLine, strconv.Itoa(entry.Line()), name))
	}
	return labels
}

func (s *Scene) open(file string, data []byte, n int) bool {
	board, err := boardfile.Find(data)[n].Board()
	if err != nil {
		s.Notify(text.BoardError(err))
		return false
	}
	s.Open(board, file)
	return true
}
