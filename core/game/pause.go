package game

import (
	"outbound/core/art"
	"outbound/core/gfx"
	"outbound/core/input"
	"outbound/core/scene"
	"outbound/core/text"
	"outbound/core/ui"
)

// interrupted handles what takes the player out of a stage, and reports whether to pause.
func (g *Game) interrupted(t scene.Tick, unfocused bool) bool {
	if _, inStage := g.scene.(scene.Retrier); !inStage {
		return false
	}
	if g.watching == demonstration {
		if t.Pressed(input.Anything) {
			g.show(g.title)
			t.Release()
		}
		return false
	}
	return t.Button(ui.Button{Rect: scene.Corner(t.Screen, 0), Label: t.Say(text.Menu), KeyCap: "Esc", Keys: input.Pause}) || unfocused
}

func (g *Game) stepPause() {
	g.pause.Begin()
	t := scene.Tick{Controls: g.pause, Language: g.progress.Language}
	list := menu{t, pauseCorner(t.Screen)}
	resume := list.item(text.Resume) || t.Pressed(input.Pause)
	if g.watching == playing && list.item(text.Retry) {
		g.scene.(scene.Retrier).Retry()
		resume = true
	}
	if g.watching == playing && list.item(text.Route) {
		g.show(g.routeMap)
	}
	if list.item(text.ToTitle) {
		g.show(g.title)
	}
	g.offerLanguageAndQuit(&list, text.QuitGame)
	if resume {
		g.pause = nil
		t.Release()
	}
}

func pauseCorner(screen gfx.Rect) gfx.Point { return screen.Centre().Add(gfx.Pt(-menuWidth/2, -110)) }

func (g *Game) drawPause(v scene.View) {
	v.Rect(v.Screen, art.Void.Alpha(0.9))
	v.Text(v.Say(text.Paused), pauseCorner(v.Screen).Add(gfx.Pt(18, -42)), ui.Heading())
	g.pause.Draw(v.Canvas)
}
