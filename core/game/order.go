package game

import (
	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/editor"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/screen/deep"
	"outbound/core/screen/menu"
	"outbound/core/screen/scene"
	"outbound/core/screen/starmap"
	"outbound/core/screen/story"
)

// order knows which screen follows which. It is the scene.Host that screens hold.
type order struct {
	game  *Game
	route campaign.Route

	// Made on first use, and kept so that their undo outlasts the screen.
	editor    *editor.Editor
	legEditor *editor.LegEditor

	expedition *expedition.Run // kept so that what its scout has found outlasts the screen
}

func newOrder(g *Game) order { return order{game: g, route: campaign.New()} }

// Progress returns the player's.
func (o *order) Progress() *progress.Progress { return &o.game.progress }

// Notify shows a message.
func (o *order) Notify(message text.Phrase) { o.game.Notify(message) }

// Cover puts a menu over the screen.
func (o *order) Cover(overlay scene.Scene) { o.game.screens.cover(overlay) }

// Go fades to a place.
func (o *order) Go(place scene.Place) {
	if place.Screen == scene.Demonstration {
		o.demonstrate()
		return
	}
	o.game.screens.show(func() visit { return o.visit(place) })
}

// goer returns a function that goes to a place.
func (o *order) goer(place scene.Place) func() { return func() { o.Go(place) } }

func (o *order) visit(place scene.Place) visit {
	switch place.Screen {
	case scene.Intro:
		return visit{scene: story.NewIntro(o, place.At)}
	case scene.Voyage:
		return o.voyage(place.At)
	case scene.Wreck:
		return visit{scene: story.NewWreck(o, o.route), music: sound.Ending}
	case scene.Map:
		return visit{scene: starmap.NewMap(o, o.route, place.At, deep.Open(o.Progress(), o.route))}
	case scene.LiftOff:
		return o.liftOff(place.At)
	case scene.Voyages:
		return visit{scene: menu.NewVoyages(o, o.route)}
	case scene.Trials:
		return visit{scene: menu.NewTrials(o, place.At)}
	case scene.Repairs:
		return visit{scene: menu.NewRepairs(o, o.route, place.At)}
	case scene.Editor:
		return editorVisit(o.workshop())
	case scene.LegEditor:
		return editorVisit(o.drafting())
	case scene.DeepSpace:
		return visit{scene: deep.NewEntry(o), music: sound.Chapter4}
	case scene.DeepSeed:
		return visit{scene: deep.NewSeed(o, place.At), music: sound.Chapter4}
	case scene.DeepStop:
		return o.deepStop(place.At)
	case scene.Credits:
		return visit{scene: menu.NewCredits(o)}
	}
	return visit{scene: menu.NewTitle(o, o.route), music: sound.Title}
}

// pause returns the menu that lies over a stage.
func (o *order) pause(v visit) scene.Scene {
	_, shared := v.shared()
	pause := &menu.Pause{Host: o, Shares: shared != nil}
	retrier, retries := v.scene.(scene.Retrier)
	if retries || v.role == watching {
		pause.ExitLabel, pause.Exit = v.exitLabel, v.exit
	}
	if retries && v.role == playing && v.stakes == nil {
		pause.Retry = retrier.Retry
	}
	return pause
}
