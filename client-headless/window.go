package main

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"outbound/core/content/text"
	"outbound/core/player/progress"
	"outbound/core/proof/bot"
	"outbound/core/view/art"
	"outbound/headless/raster"
)

const minSide, maxSide = 64, 8192

// window is the flags of a command that draws.
type window struct {
	Size size   `default:"1280x720" placeholder:"WxH" help:"The window, in pixels."`
	Lang string `default:"ko" enum:"ko,en" help:"ko or en."`
}

type size struct{ width, height int }

func (s *size) UnmarshalText(words []byte) error {
	width, height, _ := strings.Cut(strings.ToLower(string(words)), "x")
	var widthErr, heightErr error
	s.width, widthErr = strconv.Atoi(width)
	s.height, heightErr = strconv.Atoi(height)
	if widthErr != nil || heightErr != nil || min(s.width, s.height) < minSide || max(s.width, s.height) > maxSide {
		return fmt.Errorf("%q is not WIDTHxHEIGHT with each side from %d to %d", words, minSide, maxSide)
	}
	return nil
}

// sitDown starts a bot at the title. Games that take turns may share a gallery.
func (w *window) sitDown(gallery *art.Gallery) *bot.Bot {
	languages := map[string]text.Language{"ko": text.Korean, "en": text.English}
	player := bot.New(progress.Progress{Settings: progress.Settings{Language: languages[w.Lang]}}, w.Size.width, w.Size.height)
	player.Game.Gallery = gallery
	return player
}

// picture returns what the player sees, once every portrait is sharp.
func (w *window) picture(player *bot.Bot) *image.RGBA {
	for range 2 { // the last screen's close-ups keep their places for one frame
		player.Game.Draw(w.Size.width, w.Size.height)
	}
	player.Game.Gallery.Sharpen()
	return raster.Render(player.Game.Draw(w.Size.width, w.Size.height))
}
