package boards

// solutions holds a shortest solution of each board, in the letters of puzzle.Move.
// A module board has three: with one, two and three modules active.
var solutions = map[string][]string{
	"boot":            {"rrddrrru"},
	"redundancy":      {"rrdlddrrrruurru"},
	"power-budget":    {"ddduurrr", "ddduurrddlruur", "ddlllulddrurrrduurrddlruur"},
	"handover":        {"rrrdlulddullllllld"},
	"short-circuit":   {"rrrurrdlllrululddlddrrrluurrdduurrrrr"},
	"insulated-tool":  {"ullluuldrdrrurrlldllddlururrrrdrruu"},
	"extinguisher":    {"urdruululldrrrrulldlluurdldrrrrrrruurr"},
	"stowaway":        {"rrullllurrurrdulldrurdrdrr"},
	"long-reach":      {"uururdlldrrrrurrurrrrd"},
	"spare-parts":     {"uluuldldrrrrulluldldrrurdrrrurrdllllrr"},
	"daisy-chain":     {"dluldrrr", "rrdrurdddduuullllluldrrr", "dluldddldrrrrrruruuuldddrdluldruuull"},
	"overclock":       {"uurdddurrsrd"},
	"fuse":            {"rrullullddduuurdddurrrrduurrr"},
	"bus":             {"ululddrrulurdluldrrurrrrru"},
	"black-box":       {"llluuurrrrrllllldddrrrdrrrruuuulllllrrrrrdddlllllllld"},
	"carry-on":        {"urdrullurruuldldrrrrrurdrrurdduruur"},
	"exception":       {"urullrrrrddrrrruulllllr"},
	"breakpoint":      {"dlldlruuldrdlrrdrrssss"},
	"everything-else": {"lluldddurrrrrdr", "rrrddlulullluldddurrrrurrrldd", "rrrdlllllruullddddlddrruldluruuurrululddd"},
	"read-only":       {"llulddlurrrrurrudrruulrddld"},
	"one-time-key":    {"ruruulrdlrdrrrrllllullrrdrrrrrrrr"},
	"rubber-mat":      {"uurdrdlluuldldrurdrrurrrrrr"},
	"warranty":        {"luurdduullldrurddulldrrduurdd"},
	"final-edit":      {"lulldurrdllulddurduruurrdru"},
}
