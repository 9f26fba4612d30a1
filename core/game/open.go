package game

import (
	"errors"

	"outbound/core/base/chat"
	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/flight/legfile"
	"outbound/core/player/codec"
	"outbound/core/player/expedition"
	"outbound/core/player/replay"
	"outbound/core/puzzle/boardfile"
	"outbound/core/screen/scene"
)

// Open plays a replay, a leg or a board. A file that cannot be played gets a message and changes nothing.
func (g *Game) Open(data []byte) {
	if !g.Quitting() {
		g.open(data, fromFile)
	}
}

// source is where something to open came from.
type source int

const (
	fromFile source = iota
	fromClipboard
)

func (g *Game) open(data []byte, from source) {
	takes, err := replay.Decode(data)
	switch {
	case errors.Is(err, codec.ErrForeign):
		g.openText(data, from)
	case errors.Is(err, codec.ErrNewer):
		g.Notify(text.ReplayNewer)
	case errors.Is(err, codec.ErrTooBig):
		g.Notify(text.FileTooBig)
	case err != nil:
		g.Notify(text.ReplayDamaged)
	case len(takes) == 0:
		g.Notify(text.ReplayEmpty)
	default:
		g.order.Watch(takes, scene.Title.Place())
	}
}

// droppedFile is the text that was dropped last.
type droppedFile struct {
	digest exact.Hash
	opened int // which of its legs and boards, from 0
}

// openText plays a text's first leg or board, or the next one if the same text is opened again.
func (g *Game) openText(data []byte, from source) {
	legs, boards := findEntries(data)
	if seed, found := expedition.SeedIn(string(data)); found && len(legs) == 0 && !isBoard(boards[0]) {
		g.order.offerSeed(seed)
		return
	}
	count := len(legs) + len(boards)
	file := droppedFile{digest: codec.Digest(data)}
	if file.digest == g.dropped.digest {
		file.opened = (g.dropped.opened + 1) % count
	}
	g.dropped = file
	var name, fault text.Phrase
	if file.opened < len(legs) {
		name, fault = g.openLeg(legs[file.opened])
	} else {
		name, fault = g.openBoard(boards[file.opened-len(legs)], from)
	}
	switch {
	case count > 1:
		g.Notify(text.Among(file.opened+1, count, fault))
	case fault != text.Phrase{}:
		g.notice.showLocal(fault)
	case from == fromClipboard:
		g.notice.showLocal(text.Pasted.With(name))
	}
}

func isBoard(entry boardfile.Entry) bool {
	_, err := entry.Board()
	return err == nil
}

// findEntries returns at least one entry. If the text holds nothing, that is a board which says so.
func findEntries(data []byte) ([]legfile.Entry, []boardfile.Entry) {
	if len(data) <= chat.MaxBytes {
		legs, rest := legfile.Find(chat.Split(data))
		if len(legs) > 0 {
			return legs, boardfile.FindIn(rest)
		}
	}
	return nil, boardfile.Find(data)
}

func (g *Game) openLeg(entry legfile.Entry) (name, fault text.Phrase) {
	leg, err := entry.Leg()
	if err != nil {
		return name, text.LegError(err)
	}
	g.screens.redirect(func() visit { return g.order.droppedLeg(leg) })
	return text.LegName(leg.Name), fault
}

func (g *Game) openBoard(entry boardfile.Entry, from source) (name, fault text.Phrase) {
	board, err := entry.Board()
	refusal, _ := errors.AsType[*boardfile.Error](err)
	switch {
	case from == fromClipboard && refusal != nil && refusal.Cause == boardfile.NotABoard:
		return name, text.NothingPasted // without a quotation, as it may be private
	case err != nil:
		return name, text.BoardError(err)
	}
	g.screens.redirect(func() visit { return g.order.droppedBoard(board) })
	return text.Named(board.Name), fault
}
