package toolchain

import "slices"

// inlinerExperiment lets a flag move the compiler's budget, which is the most that an inlined function may cost.
const inlinerExperiment = "newinliner"

// The compiler's flags for each amount of inlining. The slack is added to the stock budget of 80, and 0 would double it.
const (
	UsualInlining = "-d=inlbudgetslack=1"
	tinyInlining  = "-d=inlbudgetslack=-65" // only functions that take less room than a call
	noInlining    = "-l"
)

// alwaysInlined has the small functions that hot loops call. Only a package built with inlining offers it to others.
var alwaysInlined = []string{"math", "math/bits", "encoding/binary", "simd/..."}

// inliningFlags lets the last pattern that matches a package decide. The user's cold
// packages get no inlining at all, as they would otherwise take in all that the hot ones offer.
func (w Workspace) inliningFlags() []string {
	flags := []string{"-gcflags=all=" + tinyInlining, "-gcflags=work=" + noInlining}
	for _, pattern := range slices.Concat(alwaysInlined, w.Inlined) {
		flags = append(flags, "-gcflags="+pattern+"="+UsualInlining)
	}
	return flags
}
