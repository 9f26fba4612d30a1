// Package released has only tests. They hold the game to the files that release 9924400 wrote:
// save 2, replay 2, leg 1 and the words of board 1. Neither those files nor their listings are ever recorded again.
package released
