package progress

import (
	"encoding/binary"

	"outbound/core/exact"
	"outbound/core/input"
	"outbound/core/text"
	"outbound/core/wire"
)

const (
	magic   = "OUTBOUND save\n"
	version = 1

	maxRecords = 1 << 20
	digestSize = 8
)

// MaxSeed is the largest Deep Space seed: six digits.
const MaxSeed = 999_999

// Encode returns the save file.
func (p *Progress) Encode() []byte {
	c := wire.Writer(magic, version)
	p.code(c)
	digest := wire.Digest(c.Data)
	c.Hash(&digest)
	return c.Data
}

// Decode reads a save file.
func Decode(data []byte) (Progress, error) {
	// Every version ends with its digest, so a damaged version number is not taken for a newer one.
	body := data[:max(len(data)-digestSize, 0)]
	if len(data) < digestSize || exact.Hash(binary.LittleEndian.Uint64(data[len(body):])) != wire.Digest(body) {
		return Progress{}, wire.ErrDamaged
	}
	var p Progress
	c := wire.Reader(body, magic, version)
	p.code(c)
	if err := c.Close(); err != nil {
		return Progress{}, err
	}
	return p, nil
}

func (p *Progress) code(c *wire.Codec) {
	p.Settings.code(c)
	wire.Int(c, &p.DeepSeed)
	c.Require(p.DeepSeed >= 0 && p.DeepSeed <= MaxSeed)
	wire.List(c, &p.Records, maxRecords, func(r *Record) {
		c.String(&r.Stage)
		wire.Int(c, &r.Attempts, &r.Failures)
		wire.Int(c, &r.Best.Medal)
		c.Float(&r.Best.DeltaV, &r.Best.Watts, &r.Best.Touchdown, &r.Entry.Tangential, &r.Entry.Inward)
		c.Require(r.Best.Medal >= NoMedal && r.Best.Medal <= Gold && r.Entry.Valid())
		c.Bool(&r.Skipped)
		wire.Int(c, &r.Turns, &r.Modules)
	})
	c.Board(&p.Draft.Board)
	c.String(&p.Draft.File)
	c.Hash(&p.Draft.Digest)
	c.Bool(&p.Draft.Unsaved)
	wire.Int(c, &p.Draft.Revision)
}

func (s *Settings) code(c *wire.Codec) {
	wire.Int(c, &s.Language)
	wire.Int(c, &s.MusicLowered, &s.EffectsLowered)
	c.Require(s.Language == text.Korean || s.Language == text.English)
	c.Require(min(s.MusicLowered, s.EffectsLowered) >= 0 && max(s.MusicLowered, s.EffectsLowered) <= VolumeSteps)
	c.Bool(&s.Fullscreen)
	c.Bool(&s.Calm)
	// Stored with its length, so that a later release can add actions.
	var keys []input.Keys
	if !c.Reading() {
		keys = s.Keymap[:]
	}
	wire.List(c, &keys, len(s.Keymap), func(key *input.Keys) {
		wire.Int(c, key)
		c.Require(*key == (*key & input.Bindable).First())
	})
	copy(s.Keymap[:], keys)
}
