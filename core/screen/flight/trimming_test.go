package flight

import (
	"testing"

	"outbound/core/content/text"
	"outbound/core/flight/orbit"
)

func TestAdviceForACorrectionFollowsItsDials(t *testing.T) {
	rescue := orbit.Correction{Along: -3, Across: 1}
	for set, want := range map[orbit.Correction]text.Phrase{
		{}:                     text.TrimSlower,
		{Along: -8}:            text.TrimFaster,
		{Along: -3}:            text.TrimLeft,
		{Along: -3, Across: 4}: text.TrimRight,
	} {
		if got := pushTowards(rescue, set); got != want {
			t.Errorf("at %+v it advises %q, want %q", set, got.En, want.En)
		}
	}
}
