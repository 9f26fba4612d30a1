// Package released has only tests. They hold the game to the files that its releases wrote:
// saves and replays 2 to 4, the three seasons, leg 1 and the words of board 1. Neither those files nor their listings are ever recorded again.
package released
