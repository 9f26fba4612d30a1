package game_test

import (
	"slices"
	"testing"
	"time"

	"outbound/core/bot"
	"outbound/core/progress"
	"outbound/core/scene"
)

// BenchmarkFrame times a tick with its frame over the next two seconds of every screen.
// Pictures are painted beforehand; that work is spread over the first seconds after start-up.
func BenchmarkFrame(b *testing.B) {
	const ticks = 2 * scene.TickRate
	for _, screen := range bot.Screens() {
		b.Run(screen.Name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				p := player(b, progress.Progress{})
				screen.Reach(p)
				for p.Game.Painting() {
					draw(p)
				}
				for range ticks {
					start := time.Now()
					p.Game.Advance(1.0/scene.TickRate, p.Input)
					draw(p)
					times = append(times, time.Since(start))
				}
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(times[len(times)/2].Microseconds()), "median-µs")
			b.ReportMetric(float64(times[len(times)*99/100].Microseconds()), "p99-µs")
		})
	}
}
