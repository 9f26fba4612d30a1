package obedient

import (
	"testing"

	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
)

// tally counts plays by their best medal.
type tally [progress.Gold + 1]int

func (t tally) plays() int {
	return t[progress.NoMedal] + t[progress.Bronze] + t[progress.Silver] + t[progress.Gold]
}

// follow plays each leg of the first chapter, or of the later ones, a few times for 20 flights.
func follow(player Follower, firstChapter bool, start func(*orbit.Leg) orbit.Aim) (medals tally) {
	const plays, limit = 3, 20
	for _, stage := range campaign.Stages() {
		if stage.Leg == nil || (stage.Chapter.Number == 1) != firstChapter {
			continue
		}
		for range plays {
			medals[player.Play(stage, start(&stage.Leg.Leg), limit)]++
		}
	}
	return medals
}

func opening(leg *orbit.Leg) orbit.Aim { return leg.Opening }

func TestFollowingTheAdviceClearsFewLegsAndSeldomTakesGoldAfterChapterOne(t *testing.T) {
	medals := follow(Follower{Random: 1}, false, opening)
	t.Log("no medal, bronze, silver, gold:", medals)
	if 10*medals[progress.Gold] > medals.plays() || 3*(medals.plays()-medals[progress.NoMedal]) > medals.plays() {
		t.Fail()
	}
}

func TestFollowingTheAdviceFromAClearMostlyStopsShortOfGold(t *testing.T) {
	random := exact.Rand(1)
	anyClear := func(leg *orbit.Leg) (aim orbit.Aim) {
		sky := orbit.NewSky(leg)
		for track := new(orbit.Track); track.Outcome != orbit.Captured; {
			aim = leg.Setting(random.Intn(leg.Settings()))
			track.Fly(sky, orbit.Plan{Aim: aim})
		}
		return aim
	}
	medals := follow(Follower{Random: 1}, false, anyClear)
	t.Log("no medal, bronze, silver, gold:", medals)
	if 3*medals[progress.Gold] > medals.plays() {
		t.Fail()
	}
}

// The tests above mean something only if the bot makes use of what it is told.
func TestTheAdviceHelpsInChapterOne(t *testing.T) {
	hearing, deaf := follow(Follower{Random: 1}, true, opening), follow(Follower{Random: 1, Deaf: true}, true, opening)
	t.Log("no medal, bronze, silver, gold:", hearing, "and without the advice:", deaf)
	if hearing[progress.NoMedal] >= deaf[progress.NoMedal] || hearing[progress.Gold] <= deaf[progress.Gold] {
		t.Fail()
	}
}
