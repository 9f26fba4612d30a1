package game

import (
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/replay"
	"outbound/core/screen/scene"
)

// provenance labels a take that was not played on this release's stage.
type provenance struct {
	take    *replay.Take
	origin  *campaign.Origin // until it has answered
	foreign bool
}

func (p *provenance) work() {
	if p.origin != nil && p.origin.Known() {
		p.foreign = p.origin.Differs(p.take)
		p.origin = nil
	}
}

func (p *provenance) draw(v scene.View) {
	if p.foreign {
		v.Badge(v.Printer.Say(text.OtherStage))
	}
}
