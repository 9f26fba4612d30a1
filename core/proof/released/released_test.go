package released_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"testing"

	"outbound/core/content/deepspace"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/proof/explorer"
	"outbound/core/puzzle/boardfile"
)

func savedGame(t *testing.T, data []byte) *progress.Progress {
	t.Helper()
	saved, err := progress.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return &saved
}

var versions = []string{"v2", "v3", "v4"}

func TestSavesOpenWholeAndOutlastBeingSavedAgain(t *testing.T) {
	for _, version := range versions {
		first := savedGame(t, sample(t, version+".save"))
		for _, saved := range []*progress.Progress{first, savedGame(t, first.Encode())} {
			read, rest := listing{}, *saved
			for _, record := range saved.Records {
				read.add(fmt.Sprint(record.Voyage, ":", record.Stage), record)
			}
			rest.Records = nil
			read.add("rest", rest)
			read.holds(t, version+".save.txt")
		}
	}
}

func TestSave2KeepsOneVoyageFinishedAndTheOtherWhereItWas(t *testing.T) {
	saved, route := savedGame(t, sample(t, "v2.save")), campaign.New()
	if reached := route.Reached(saved); reached == len(route) || route[reached].ID != "mars" {
		t.Errorf("the second voyage has reached stage %d", reached)
	}
	saved.Voyage = 0
	if reached := route.Reached(saved); reached != len(route) {
		t.Errorf("the first voyage has reached stage %d of %d", reached, len(route))
	}
}

func TestSavedExpeditionsAreStillUnderWayAndPlayOn(t *testing.T) {
	for _, version := range versions {
		playOn(t, savedGame(t, sample(t, version+".save")), version+".expedition.txt")
	}
}

func TestSave3sWaitingRunCanBeTakenUp(t *testing.T) {
	saved := savedGame(t, sample(t, "v3.save"))
	expedition.TakeUpWaiting(saved)
	playOn(t, saved, "v3.waiting.txt")
}

func TestSave3sFinishedRunKeepsItsScoreAndItsMedals(t *testing.T) {
	saved := savedGame(t, savedGame(t, sample(t, "v3.finished.save")).Encode())
	run, read := expedition.Resume(saved), listing{}
	read.add("standing", run.Standing)
	read.add("score", run.Score())
	read.add("career", saved.Career)
	read.holds(t, "v3.finished.txt")
	if _, wrong := explorer.Audit(run.Takes); wrong != 0 || !run.Over() || run.Ended() {
		t.Errorf("take %d is wrong; over is %t, and cut short is %t", wrong, run.Over(), run.Ended())
	}
}

// playOn flies the saved run to a world, and holds it to a listing before and after.
func playOn(t *testing.T, saved *progress.Progress, recorded string) {
	t.Helper()
	run := expedition.Resume(saved)
	if run.Over() {
		t.Fatalf("it is over at %+v", run.Standing)
	}
	read := listing{}
	read.add("standing", run.Standing)
	read.add("score", run.Score())
	read.add("goals", run.Goals)
	read.add("route", run.Route())
	read.add("offers", run.Offers())

	for _, d := range run.Offers() {
		if d.Sort == deepspace.World && run.Affords(d) {
			flight := attempt.NewFlight(run.Stage(d), run.Ledger())
			flight.Ignite(flight.Stage.Leg.Par)
			flight.Finish()
			break
		}
	}
	run = expedition.Resume(savedGame(t, saved.Encode()))
	read.add("played-on", run.Standing)
	read.holds(t, recorded)
	if _, wrong := explorer.Audit(run.Takes); wrong != 0 || run.Over() {
		t.Errorf("take %d is not what its seed gives, and being over is %t", wrong, run.Over())
	}
}

// A take's hash covers its whole stage and every tick, so the listing needs no more of it.
func TestReplaysVerifyAndOutlastBeingWrittenAgain(t *testing.T) {
	for _, version := range versions {
		data := sample(t, version+".replay")
		for range 2 {
			takes, err := replay.Decode(data)
			if err != nil {
				t.Fatal(err)
			}
			read := listing{}
			read.add("all", replay.Verify(takes))
			for n, take := range takes {
				name := fmt.Sprint(n+1, ":", take.Stage)
				read.add(name, replay.Verify(takes[n:n+1]))
				read.add(name+":standing", take.Standing)
			}
			read.holds(t, version+".replay.txt")
			data = replay.Encode(takes)
		}
	}
}

func TestLegs1ReadWholeAndStillArrive(t *testing.T) {
	for _, name := range []string{"transfer", "two-burns", "survey", "two-routes", "hold", "laws"} {
		data := sample(t, name+".leg.txt")
		leg, err := legfile.Parse(data)
		if err != nil {
			t.Fatal(name, err)
		}
		if written := legfile.Format(leg); !bytes.Equal(written, data) {
			t.Errorf("%s is read as:\n%s", name, written)
		}
		if leg.Laws != nil {
			continue // its par needs the board played first
		}
		flight := orbit.NewSky(&leg.Leg).Launch(leg.Claims.Par)
		for flight.Outcome == orbit.Flying {
			flight.Follow(orbit.Plan{Aim: leg.Claims.Par})
		}
		if flight.Outcome != orbit.Captured {
			t.Errorf("the par of %s ends as %v", name, flight.Outcome)
		}
	}
}

// Korean boards are typed as the tiles read, so a tile that is reworded must leave its old name readable.
func TestEveryWordOfBoard1ReadsAlikeInBothLanguages(t *testing.T) {
	entries := boardfile.Find(sample(t, "words.board.txt"))
	korean, koreanErr := entries[0].Board()
	english, englishErr := entries[1].Board()
	if err := errors.Join(koreanErr, englishErr); err != nil || !slices.Equal(korean.Things, english.Things) {
		t.Errorf("the Korean reads as follows: %v\n%s", err, boardfile.Format(korean))
	}
}
