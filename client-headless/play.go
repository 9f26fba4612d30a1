package main

import (
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/proof/bot"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
)

type playCommand struct {
	jsonFlag
	Output string `short:"o" required:"" placeholder:"FILE" help:"Where to write the replay."`
}

func (c *playCommand) Run(out *console) error {
	player := bot.New(progress.Progress{}, gfx.DesignWidth, gfx.DesignHeight)
	player.Voyage()
	player.ClearExtraSimulations()
	if player.Err != nil {
		return failed("after %d s of play the bot %w", player.Ticks/scene.TickRate, player.Err)
	}
	data := replay.Encode(player.Game.Takes())
	if err := writeFile(c.Output, data); err != nil {
		return err
	}
	return verify(out, c.jsonFlag, c.Output, data)
}
