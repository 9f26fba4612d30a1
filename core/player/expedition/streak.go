package expedition

import (
	"outbound/core/content/deepspace"
	"outbound/core/player/replay"
)

// A streak grows with each flight that arrives after few misses, and each landing on target. The first edition has none.
const (
	streakSteps  = 5
	streakStep   = 10 // per cent of distance
	streakMisses = 2  // at one stop, that it survives
)

// LongestStreak returns where the streak stops growing.
func LongestStreak(s replay.Standing) int { return streakSteps + s.Modules.Gain(deepspace.Gyro) }

// StreakStep returns what each step of a streak adds to a distance, in per cent.
func StreakStep(parts deepspace.Parts) int {
	return streakStep * max(parts.Gain(deepspace.Capacitor), 1)
}

// StreakBonus returns what the whole streak adds.
func StreakBonus(s replay.Standing) int { return s.Streak * StreakStep(s.Modules) }

// MissesLeft returns how many more misses the streak survives at this stop. It is negative once that is broken.
func MissesLeft(s replay.Standing) int {
	return streakMisses + s.Modules.Gain(deepspace.Gyro) - s.Misses
}

// SpareMisses returns how many more misses both the streak and the tank allow, with ignitions of one size.
func SpareMisses(s replay.Standing, d deepspace.Destination, share float64) (spare int) {
	for s = Try(s, d, share, false); s.Edition > replay.FirstEdition && MissesLeft(s) >= 0 && s.Fuel > 0; s = Try(s, d, share, false) {
		spare++
	}
	return spare
}

func extendStreak(s replay.Standing) replay.Standing {
	if s.Edition > replay.FirstEdition {
		s.Streak = min(s.Streak+1, LongestStreak(s))
	}
	return s
}

func miss(s replay.Standing) replay.Standing {
	if s.Edition > replay.FirstEdition {
		s.Misses++
	}
	if MissesLeft(s) < 0 {
		s.Streak = 0
	}
	return s
}
