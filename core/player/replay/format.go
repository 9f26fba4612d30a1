package replay

import (
	"cmp"
	"slices"

	"outbound/core/base/exact"
	"outbound/core/player/codec"
)

const (
	magic   = "OUTBOUND replay\n"
	version = 4

	maxTakes = 100_000
)

// The kinds of take, as stored.
const (
	flightKind = iota
	descentKind
	repairKind
	simulationKind
)

// Encode returns a replay file holding sealed takes.
func Encode(takes []Take) []byte {
	c := codec.Writer(magic, version)
	codeTakes(c, &takes)
	return c.Data
}

// Decode reads a replay file. The takes that it returns are safe to simulate.
func Decode(data []byte) ([]Take, error) {
	var takes []Take
	c := codec.Reader(data, magic, version)
	codeTakes(c, &takes)
	if err := c.Close(); err != nil {
		return nil, err
	}
	return takes, nil
}

func codeTakes(c *codec.Codec, takes *[]Take) {
	codec.List(c, takes, maxTakes, func(t *Take) {
		t.codeRules(c)
		t.codeDefinition(c)
		c.Bytes(&t.checks)
		if t.Descent != nil {
			t.Descent.codeCommands(c, len(t.checks))
		} else if t.Repair != nil {
			c.Bytes(&t.Repair.Inputs)
		}
		c.Hash(&t.hash)
		if t.OnExpedition() {
			t.Standing.code(c)
		}
		c.Require(!c.Reading() || t.valid())
	})
}

func (t *Take) valid() bool {
	if t.Descent != nil {
		return t.Descent.valid()
	}
	if t.Simulation != nil {
		return t.Simulation.valid()
	}
	if r := t.Repair; r != nil {
		return r.Board.Width > 0 && r.Board.Height > 0 && len(r.Inputs) > 0 && len(r.Inputs) == len(t.checks) && slices.Max(r.Inputs) <= Restart
	}
	return t.Flight.valid()
}

// codeRules comes first in a take, as the layout of the rest goes by its rules and not by the file's version.
func (t *Take) codeRules(c *codec.Codec) {
	if c.Version == 1 {
		t.Rules = FirstRules
		return
	}
	codec.Int(c, &t.Rules)
	c.RequireKnown(t.Rules <= PresentRules)
	c.Require(t.Rules >= FirstRules)
}

// definitionDigest hashes the definition as the release that played the take laid it out.
func (t *Take) definitionDigest() exact.Hash {
	c := codec.Writer(magic, int(t.Rules))
	t.codeDefinition(c)
	return codec.Digest(c.Data)
}

// SameStage reports whether two takes are of the same stage, whatever was played on it and under whichever rules.
func (t *Take) SameStage(other *Take) bool { return t.stageDigest() == other.stageDigest() }

func (t *Take) stageDigest() exact.Hash {
	stage := Take{Stage: t.Stage, Rules: PresentRules}
	switch {
	case t.Flight != nil:
		stage.Flight = &Flight{Leg: t.Flight.Leg}
	case t.Simulation != nil:
		stage.Simulation = &Simulation{Flight: Flight{Leg: t.Simulation.Leg}, Board: t.Simulation.Board}
	case t.Descent != nil:
		stage.Descent = &Descent{Body: t.Descent.Body, Site: t.Descent.Site}
	default:
		stage.Repair = &Repair{Board: t.Repair.Board}
	}
	return stage.definitionDigest()
}

// codeDefinition covers everything that is settled before the first tick.
func (t *Take) codeDefinition(c *codec.Codec) {
	c.String(&t.Stage)
	kind := flightKind
	switch {
	case t.Descent != nil:
		kind = descentKind
	case t.Repair != nil:
		kind = repairKind
	case t.Simulation != nil:
		kind = simulationKind
	}
	codec.Int(c, &kind)
	switch kind {
	case descentKind:
		t.Descent = cmp.Or(t.Descent, new(Descent))
		t.Descent.codeDefinition(c, t.Rules)
	case repairKind:
		t.Repair = cmp.Or(t.Repair, new(Repair))
		c.Board(&t.Repair.Board)
	case simulationKind:
		t.Simulation = cmp.Or(t.Simulation, new(Simulation))
		t.Simulation.codeDefinition(c, t.Rules)
	default:
		c.Require(kind == flightKind)
		t.Flight = cmp.Or(t.Flight, new(Flight))
		t.Flight.codeDefinition(c, t.Rules)
	}
}
