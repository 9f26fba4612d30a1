package story

import (
	"strings"

	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/screen/scene"
)

// lineRest is the pause before each line, in ticks.
const lineRest = 32

// typewriter reveals lines one character at a time.
type typewriter struct {
	line  int // the line being typed; past the last when done
	shown int // characters of it
	wait  int
}

func (w *typewriter) step(t scene.Tick, lines []string) {
	w.wait++
	if w.done(lines) || w.shown == 0 && w.wait < lineRest {
		return
	}
	ticksEach := 2
	if t.Printer.Language == text.Korean {
		ticksEach = 4 // a syllable says as much as two or three letters
	}
	if w.wait < ticksEach {
		return
	}
	line := lines[w.line]
	w.shown++
	w.wait = 0
	typed := w.visible(lines, w.line)
	if !strings.HasSuffix(typed, " ") {
		t.Controls.Play(sound.Type)
	}
	if typed == line {
		w.line++
		w.shown = 0
	}
}

// stamp shows a whole line at once, after a short rest.
func (w *typewriter) stamp() {
	w.wait++
	if w.wait >= lineRest/3 {
		*w = typewriter{line: w.line + 1}
	}
}

func (w *typewriter) done(lines []string) bool { return w.line >= len(lines) }

func (w *typewriter) finish(lines []string) { *w = typewriter{line: len(lines)} }

// visible returns as much of the nth line as has been typed.
func (w *typewriter) visible(lines []string, n int) string {
	switch {
	case n < w.line:
		return lines[n]
	case n == w.line:
		left := w.shown
		for end := range lines[n] {
			left--
			if left < 0 {
				return lines[n][:end]
			}
		}
		return lines[n]
	}
	return ""
}
