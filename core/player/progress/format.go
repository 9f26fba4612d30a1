package progress

import (
	"bytes"
	"encoding/binary"

	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/codec"
)

const (
	magic   = "OUTBOUND save\n"
	version = 4

	maxRecords = 1 << 20
	digestSize = 8
)

// Encode returns the save file.
func (p *Progress) Encode() []byte {
	c := codec.Writer(magic, version)
	p.code(c)
	digest := codec.Digest(c.Data)
	c.Hash(&digest)
	return c.Data
}

// Decode reads a save file.
func Decode(data []byte) (Progress, error) {
	if !bytes.HasPrefix(data, []byte(magic)) {
		return Progress{}, codec.ErrForeign
	}
	if len(data) > codec.MaxSize {
		return Progress{}, codec.ErrTooBig
	}
	// Every version ends with its digest, so a damaged version number is not taken for a newer one.
	body := data[:max(len(data)-digestSize, 0)]
	if len(data) < digestSize || exact.Hash(binary.LittleEndian.Uint64(data[len(body):])) != codec.Digest(body) {
		return Progress{}, codec.ErrDamaged
	}
	var p Progress
	c := codec.Reader(body, magic, version)
	p.code(c)
	if err := c.Close(); err != nil {
		return Progress{}, err
	}
	if c.Version == 1 {
		p.inherit()
	}
	return p, nil
}

func (p *Progress) code(c *codec.Codec) {
	p.Settings.code(c)
	codec.Int(c, &p.DeepSeed)
	c.Require(deepspace.IsSeed(p.DeepSeed))
	if c.Version >= 2 {
		codeVoyage(c, &p.Voyage)
		c.String(&p.Inherited)
		p.codeExpeditions(c)
	}
	if c.Version >= 3 {
		codec.List(c, &p.Waiting, maxRecords, func(run *Expedition) { run.code(c) })
	}
	codec.List(c, &p.Records, maxRecords, func(r *Record) { r.code(c) })
	p.codeDrafts(c)
}

func codeVoyage(c *codec.Codec, voyage *int) {
	codec.Int(c, voyage)
	c.Require(*voyage >= 0 && *voyage < MaxVoyages)
}

func (r *Record) code(c *codec.Codec) {
	c.String(&r.Stage)
	codec.Int(c, &r.Attempts, &r.Failures)
	codec.Int(c, &r.Best.Medal)
	c.Float(&r.Best.DeltaV, &r.Best.Watts, &r.Best.Touchdown, &r.Entry.Tangential, &r.Entry.Inward)
	c.Require(r.Best.Medal >= NoMedal && r.Best.Medal <= Gold && r.Entry.Valid())
	c.Bool(&r.Skipped)
	codec.Int(c, &r.Turns, &r.Modules)
	if c.Version >= 2 {
		codeVoyage(c, &r.Voyage)
		c.Bool(&r.Revealed)
		c.Bool(&r.Arrived)
	}
	if c.Version >= 3 {
		for dial := range r.Best.Aim {
			codec.Int(c, &r.Best.Aim[dial])
		}
	}
	switch {
	case c.Version >= 4:
		c.Float(&r.BestArrival)
		c.Bool(&r.Best.Guided)
	case r.Arrived && (r.Best.Medal == Gold || r.Attempts-r.Failures == 1): // then the best clear was an arrival
		r.BestArrival = r.Best.DeltaV
	}
}

func (s *Settings) code(c *codec.Codec) {
	codec.Int(c, &s.Language)
	codec.Int(c, &s.MusicLowered, &s.EffectsLowered)
	c.Require(s.Language == text.Korean || s.Language == text.English)
	c.Require(min(s.MusicLowered, s.EffectsLowered) >= 0 && max(s.MusicLowered, s.EffectsLowered) <= VolumeSteps)
	c.Bool(&s.Fullscreen)
	c.Bool(&s.Calm)
	// Stored with its length, so that a later release can add actions.
	var keys []input.Keys
	if !c.Reading() {
		keys = s.Keymap[:]
	}
	codec.List(c, &keys, len(s.Keymap), func(key *input.Keys) {
		codec.Int(c, key)
		c.Require(*key == (*key & input.Bindable).First())
	})
	copy(s.Keymap[:], keys)
}
