package lawproof

import (
	"slices"
	"strings"
	"testing"

	"outbound/core/content/simulator"
	"outbound/core/flight/laws"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
	"outbound/core/puzzle"
	"outbound/core/puzzle/search"
)

// widestOpening is how far the untouched dials may miss, in rings, for the right push to look right.
const widestOpening = 4.5

func TestEveryStageIsProvedAndBeatsTheLazyPlayers(t *testing.T) {
	stages := simulator.All()
	choices, pairs := 0, 0
	for _, stage := range stages {
		proof := Prove(stage)
		flaws := append(proof.Flaws(), proof.LazyWins()...)
		if len(flaws) > 0 {
			t.Errorf("%s: %s", stage.ID, strings.Join(flaws, "; "))
		}
		for _, finding := range proof.Clearing {
			flight := orbit.NewSky(&finding.Leg).Launch(stage.Opening)
			flight.Finish()
			if flight.Closest() > widestOpening {
				t.Errorf("%s opens %.1f rings wide under the right laws", stage.ID, flight.Closest())
			}
		}
		if proof.ForcesChoice() {
			choices++
		}
		if proof.LawsNeeded() >= 2 {
			pairs++
		}
	}
	if len(stages) != 19 || choices < 5 || pairs < 3 {
		t.Errorf("of %d stages, %d force a choice and %d need two laws at once", len(stages), choices, pairs)
	}
}

func TestTheLastChaptersStagesNeedTwoLawsAndHideThemBehindOthers(t *testing.T) {
	for _, stage := range simulator.Sets()[3] {
		proof := Prove(stage)
		t.Logf("%s: %d detours", stage.ID, proof.Detours())
		if len(proof.Clearing) != 1 || proof.LawsNeeded() < 2 || proof.Detours() < 3 {
			t.Errorf("%s: %d sets clear it, by %d laws, after %d detours", stage.ID, len(proof.Clearing), proof.LawsNeeded(), proof.Detours())
		}
	}
}

func TestTheFirstHintOfEveryStageComesWithinASecondAndAHalf(t *testing.T) {
	const patience = 90 // ticks
	slowest := 0
	for _, stage := range simulator.All() {
		study := laws.NewStudy(stage.Model(), memory)
		study.Seek(puzzle.New(stage.Board))
		ticks := 0
		for study.Status() == search.Searching && ticks < patience {
			study.Work(1)
			ticks++
		}
		if study.Status() != search.Solved {
			t.Errorf("%s has no hint after %d ticks", stage.ID, ticks)
		}
		slowest = max(slowest, ticks)
	}
	t.Logf("the slowest takes %d ticks", slowest)
}

// onePush is a sound stage that gives way to the first push.
const onePush = `
OUTBOUND leg 1
body earth radius 0.8 phase -2.478 size 0.05
body sun mass 0.3 size 0.11
body relay radius 0.84 phase 2.915 size 0.03
berth round earth radius 0.1 phase -0.663
target relay ring 0.1 speed 2.4
direction from -20 by 1 notches 41 start 24
power from 0.51 by 0.03 notches 31 start 15
flight dt 0.0022 steps 900 preview 640 bounds 1.3
chart radius 0.6 x -0.4 y -0.15 km 150000000 mps 30000
par direction 37 power 9
OUTBOUND board 1
size 7x6
DRONE IS    YOU  wall WALL  IS   STOP
wall  drone .    .    .     wall wall
wall  .     .    .    PUSH  wall wall
wall  wall  SUN  IS   PULL  wall wall
wall  wall  wall wall .     wall wall
EARTH IS    YOU  wall RELAY IS   WIN
end
`

func TestThreeLazyPlayersWinAnEasyStage(t *testing.T) {
	want := []string{"the nearest change clears it", "pushing at random clears it", "one press of a dial clears it"}
	if got := Prove(spoilt()).LazyWins(); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// spoilt returns that stage with some of its text replaced.
func spoilt(replacements ...string) *simulator.Stage {
	return simulator.FromText("spoilt", legfile.MustParse(strings.NewReplacer(replacements...).Replace(onePush)))
}

func TestTheWordyPlayerWinsWhereOneMoreSentenceIsTheAnswer(t *testing.T) {
	if !Prove(spoilt("PULL", ".")).WordyWins() {
		t.Error("it loses")
	}
}

func TestTheMiddlingPlayerWinsWhereTheDialsAreCentredOnPar(t *testing.T) {
	if !Prove(spoilt("from -20", "from -3", "from 0.51", "from 0.33")).MiddleWins() {
		t.Error("it loses")
	}
}

func TestASpoiltStageHasItsFlawNamed(t *testing.T) {
	pinhole, stalePar := spoilt(), spoilt()
	pinhole.CaptureRadius = 0.04
	stalePar.Par[1]++
	for want, stage := range map[string]*simulator.Stage{
		"the opening laws clear it":      spoilt("PULL", "PUSH"),
		"0 sets of laws clear it":        spoilt("PUSH", "HOT"),
		"the opening laws are senseless": spoilt("WIN", "HOT"),
		"it is not fair":                 pinhole,
		"par is":                         stalePar,
	} {
		if flaws := strings.Join(Prove(stage).Flaws(), "; "); !strings.Contains(flaws, want) {
			t.Errorf("the flaws are %q, without %q", flaws, want)
		}
	}
}

func TestEveryStageIsSmallPlayableAndInBothLanguages(t *testing.T) {
	for _, stage := range simulator.All() {
		if stage.Board.Width > 7 || stage.Board.Height > 7 || stage.Name.Ko == stage.Name.En || stage.Briefing.Ko == stage.Briefing.En {
			t.Errorf("%s is too large, or lacks a language", stage.ID)
		}
		if !puzzle.New(stage.Board).HasYou() {
			t.Errorf("%s has nothing to move", stage.ID)
		}
	}
}
