package wreck

// recipe is what the proofs and the quarry know about a trick, and the game need not.
type recipe struct {
	steps    string // of its plot
	standing []int  // the pieces that begin a sentence which stands at the start
	spreads  bool   // the last piece may lie in many cells
}

// recipes are in the order of tricks.
var recipes = [len(tricks)]recipe{
	{steps: "DRONE IS WIN", standing: []int{0, 3}, spreads: true},
	{steps: "CRATE IS PUSH,CRATE IS COOLANT", spreads: true},
	{steps: "DRONE IS FLOAT,!DRONE IS FLOAT", spreads: true},
	{steps: "ARC IS PORT,PORT IS WIN", standing: []int{0}, spreads: true},
	{steps: "TEXT IS OPEN", standing: []int{0}, spreads: true},
	{steps: "BOT IS YOU,PORT IS WIN", standing: []int{0}, spreads: true},
	{steps: "PORT IS PULL,PORT IS WIN", standing: []int{0}, spreads: true},
	{steps: "DRONE HAS BOT,BOT HAS DRONE", spreads: true},
	{steps: "CRATE IS PUSH,PORT IS WIN", standing: []int{0}, spreads: true},
	{steps: "DOOR IS HOT&DOOR IS MELT", standing: []int{0}, spreads: true},
	{steps: "CRATE IS PUSH,CRATE IS DRONE", spreads: true},
	{steps: "!PORT IS WIN,NOT PORT IS WIN", standing: []int{0}, spreads: true},
	{steps: "PORT IS YOU,PORT IS WIN", standing: []int{0}, spreads: true},
	{steps: "CRATE IS PUSH,CRATE IS WEAK", spreads: true},
	{steps: "DRONE IS BOT,BOT IS DRONE", spreads: true},
	{steps: "DRONE IS MOVE,!DRONE IS MOVE", spreads: true},
	{steps: "CRATE IS WIN", standing: []int{0}, spreads: true},
	{steps: "TEXT IS PULL,PORT IS WIN"},
	{steps: "CRATE IS PUSH&CRATE IS CRATE,!CRATE IS CRATE", standing: []int{0}, spreads: true},
	{steps: "CRATE HAS PORT", standing: []int{0}, spreads: true},
}
