package attempt

import (
	"testing"

	"outbound/core/flight/laws"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/puzzle"
)

func openSimulation(id string, ledger Ledger) *Simulation {
	return NewSimulation(campaign.NewOrigin("sim/"+id).Settle().Stage, ledger)
}

// give plays moves by their letters, z for Undo and x for Restart.
func give(s *Simulation, letters string) {
	for _, letter := range letters {
		move, _ := puzzle.MoveLettered(letter)
		switch letter {
		case 'z':
			s.Give(replay.Undo)
		case 'x':
			s.Give(replay.Restart)
		default:
			s.Give(replay.Input(move))
		}
	}
}

func flyPar(s *Simulation) {
	s.Ignite(s.Stage.Simulation.Par)
	s.Finish()
}

func TestOnlyTheRightLawsClearAndUndoTakesThemBack(t *testing.T) {
	s := openSimulation("repel", Scratch())
	for _, step := range []struct {
		letters string
		medal   progress.Medal
	}{{"", progress.NoMedal}, {"rrrd", progress.NoMedal}, {"ullldrrurd", progress.Gold}, {"z", progress.NoMedal}, {"dx", progress.NoMedal}, {"z", progress.Gold}} {
		give(s, step.letters)
		flyPar(s)
		if s.Award.Medal != step.medal {
			t.Errorf("after %q the medal is %d, want %d", step.letters, s.Award.Medal, step.medal)
		}
	}
}

func TestTheBoardStandsStillDuringAFlight(t *testing.T) {
	s := openSimulation("repel", Scratch())
	s.Ignite(s.Sky.Opening)
	if s.Give(replay.Input(puzzle.Right)) {
		t.Error("the drone moved")
	}
}

func TestSenselessLawsAllowNoIgnition(t *testing.T) {
	ledger := Scratch()
	s := openSimulation("homecoming", ledger)
	give(s, "lul")
	flyPar(s)
	if s.World.Fault == laws.NoFault || ledger.Run.Count() != 0 {
		t.Errorf("under fault %d there are %d takes", s.World.Fault, ledger.Run.Count())
	}
}

func recordedSimulation(t *testing.T) replay.Take {
	t.Helper()
	ledger := Scratch()
	s := openSimulation("repel", ledger)
	give(s, "rdxrdzrrdullldrrurdxz")
	flyPar(s)
	takes, err := replay.Decode(replay.Encode(ledger.Run.Takes))
	if err != nil || !s.Cleared() {
		t.Fatalf("cleared: %v; %v", s.Cleared(), err)
	}
	return takes[0]
}

func TestASimulationsTakeHoldsTheMovesThatCountAndTheFlight(t *testing.T) {
	take := recordedSimulation(t)
	var moves string
	for _, in := range take.Simulation.Moves {
		moves += string(puzzle.Move(in).Letter())
	}
	if want := "rrrdullldrrurd"; moves != want {
		t.Errorf("the moves are %s, want %s", moves, want)
	}
	origin := campaign.NewOrigin(take.Stage).Settle()
	if take.FirstDifference() != 0 || take.Ticks() < 100 || origin.Differs(&take) {
		t.Errorf("of %d ticks, %d differs; of another stage: %v", take.Ticks(), take.FirstDifference(), origin.Differs(&take))
	}
	again := NewSimulationReplay(campaign.WatchedSimulation(&take, origin.Stage), &take)
	for in, ok := again.Next(); ok; in, ok = again.Next() {
		again.Give(in)
	}
	if again.Difference() != 0 || !again.Start() {
		t.Fatal("the replay does not start")
	}
	again.Finish()
	if !again.Cleared() {
		t.Error("the replay does not clear")
	}
}

func TestAnAlteredSimulationIsFoundOut(t *testing.T) {
	for name, c := range map[string]struct {
		alter   func(*replay.Simulation)
		foreign bool
	}{
		"a move":  {func(s *replay.Simulation) { s.Moves = s.Moves[:3] }, false},
		"the aim": {func(s *replay.Simulation) { s.Plan.Aim[0]-- }, false},
		"a mass":  {func(s *replay.Simulation) { s.Leg.Bodies[1].Mass *= 2 }, true},
		"a word":  {func(s *replay.Simulation) { s.Board.Things[0].Kind = puzzle.Bot }, true},
	} {
		take := recordedSimulation(t)
		c.alter(take.Simulation)
		if take.FirstDifference() == 0 || take.Rerun().Finish() == 0 {
			t.Errorf("with %s altered, it verifies", name)
		}
		sealed := take.Sealed()
		if campaign.NewOrigin(take.Stage).Settle().Differs(&sealed) != c.foreign {
			t.Errorf("with %s altered and sealed again, its origin is misjudged", name)
		}
	}
}
