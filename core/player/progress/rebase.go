package progress

// Rebase lays what has changed in p since base over a save that has gone its own way since
// then. The draft is left as it is: two cannot be merged.
func (p *Progress) Rebase(base, saved Progress) {
	rebaseSettings(&p.Settings, base.Settings, saved.Settings)
	follow(&p.DeepSeed, base.DeepSeed, saved.DeepSeed)
	p.rebaseRuns(&base, &saved)
	if !p.playedSince(&base) { // or the next stage would be entered in another voyage
		follow(&p.Voyage, base.Voyage, saved.Voyage)
	}
	p.UnreadDrafts = saved.UnreadDrafts

	for i := range p.Records {
		ours := &p.Records[i]
		ours.rebase(base.counterpart(*ours, i), saved.counterpart(*ours, i))
	}
	p.Merge(saved)
}

// playedSince reports whether a record of the present voyage has changed.
func (p *Progress) playedSince(base *Progress) bool {
	for i, record := range p.Records {
		if record.Voyage == p.Voyage && record != base.counterpart(record, i) {
			return true
		}
	}
	return false
}

// follow takes the saved value, unless ours has been changed.
func follow[T comparable](ours *T, base, saved T) {
	if *ours == base {
		*ours = saved
	}
}

func rebaseSettings(s *Settings, base, saved Settings) {
	follow(&s.Language, base.Language, saved.Language)
	follow(&s.MusicLowered, base.MusicLowered, saved.MusicLowered)
	follow(&s.EffectsLowered, base.EffectsLowered, saved.EffectsLowered)
	follow(&s.Fullscreen, base.Fullscreen, saved.Fullscreen)
	follow(&s.Calm, base.Calm, saved.Calm)
	follow(&s.Keymap, base.Keymap, saved.Keymap) // as a whole, or two actions could share a key
}

// rebase settles what Merge cannot know without a base.
func (r *Record) rebase(base, saved Record) {
	r.Attempts += max(saved.Attempts-base.Attempts, 0)
	r.Failures += max(saved.Failures-base.Failures, 0)
	if saved.Cleared() {
		follow(&r.Entry, base.Entry, saved.Entry)
	}
}

// counterpart returns p's record of the same stage and voyage as another, which is most often at the same index.
func (p *Progress) counterpart(other Record, index int) Record {
	if index >= len(p.Records) || p.Records[index].Stage != other.Stage || p.Records[index].Voyage != other.Voyage {
		index = p.find(other.Voyage, other.Stage)
	}
	if index < 0 {
		return Record{}
	}
	return p.Records[index]
}
