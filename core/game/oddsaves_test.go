package game_test

import (
	"flag"
	"reflect"
	"strconv"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/progress"
	"outbound/core/proof/bot"
	"outbound/core/screen/scene"
)

var oddSaves = flag.Int("oddsaves", 4, "saves with extreme figures to open")

// playedSave has a finished voyage, and an expedition under way.
func playedSave(t *testing.T) []byte {
	t.Helper()
	b := player(t, finishedSave(t))
	b.Venture(bot.SeedOffering(deepspace.Jump))
	b.Arrive(1)
	return b.Game.Progress().Encode()
}

// oddSave pushes a save's figures to the ends of their ranges, as far as its file allows.
func oddSave(file []byte, random *exact.Rand) progress.Progress {
	for range 40 {
		saved, _ := progress.Decode(file)
		part := reflect.ValueOf(&saved)
		if random.Intn(2) == 0 {
			part = reflect.ValueOf(&saved.Records[random.Intn(len(saved.Records))])
		}
		spoil(part, random)
		if _, err := progress.Decode(saved.Encode()); err == nil {
			file = saved.Encode()
		}
	}
	saved, _ := progress.Decode(file)
	return saved
}

func TestAnySaveThatOpensCanBePlayedOn(t *testing.T) {
	file := playedSave(t)
	for seed := range *oddSaves {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			random := exact.Rand(seed)
			saved := oddSave(file, &random)
			for _, item := range []text.Phrase{text.DeepSpace, text.Route, text.Voyages, text.RepairMenu} {
				b := player(t, saved.Clone())
				if !b.Sees(saved.Language.Say(item)) { // another voyage has no map yet
					continue
				}
				b.Click(item)
				b.Wait(scene.TickRate)
				mustDrawSanely(t, b)
				monkey(t, b, &random, 200)
			}
		})
	}
}
