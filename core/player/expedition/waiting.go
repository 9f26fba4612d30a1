package expedition

import (
	"slices"

	"outbound/core/player/progress"
)

// Queue looks at the runs that wait in a save because another copy of the game took their place.
type Queue struct{ next *Run }

// Next returns the first of them that can go on, or nil. It is only to be looked at. Any before it are dropped.
func (q *Queue) Next(saved *progress.Progress) *Run {
	for ; len(saved.Waiting) > 0; saved.Waiting = saved.Waiting[1:] {
		if q.next == nil || q.next.stored != saved.Waiting[0] {
			q.next = Resume(&progress.Progress{Expedition: saved.Waiting[0]})
		}
		if q.next != nil && !q.next.Over() {
			return q.next
		}
	}
	return nil
}

// TakeUpWaiting makes the first waiting run the saved one, which waits in its turn.
func TakeUpWaiting(saved *progress.Progress) {
	next := saved.Waiting[0]
	saved.Waiting = append(slices.Clip(saved.Waiting[1:]), saved.Expedition)
	saved.Expedition = next
}
