package main

// stage is how far a process of the game has come.
type stage int

const (
	starting stage = iota // the driver has yet to show that it can draw
	drawing
	settled
)

// The frames at which the later stages begin.
const (
	drawingFrame = 30   // a driver compiles shaders during the first few, some on threads of its own
	settledFrame = 3600 // a minute, at 60 Hz
)

// watchedWindow is the window, which tells the crash watcher when it is drawing.
type watchedWindow struct {
	*window
	crashes watcher
}

func (w *watchedWindow) Update() error {
	if w.frames == drawingFrame {
		w.crashes.note(drawingNote)
	}
	return w.window.Update()
}

func (w *watchedWindow) stage() stage {
	switch {
	case w.frames < drawingFrame:
		return starting
	case w.frames < settledFrame:
		return drawing
	}
	return settled
}
