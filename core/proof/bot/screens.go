package bot

import "slices"

// settle is long enough for a fade to end and the camera to come to rest.
const settle = 150

// Screen is a named moment of the game, and the play that gets there from a fresh title.
type Screen struct {
	Name  string
	Reach func(*Bot)
}

// Screens returns every moment that can be viewed.
func Screens() []Screen {
	return slices.Concat(menuScreens(), storyScreens(), flightScreens(), landingScreens(), repairScreens(), simulatorScreens(), expeditionScreens(), draftingScreens(), savingScreens())
}
