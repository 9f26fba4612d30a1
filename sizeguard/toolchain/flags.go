package toolchain

import "slices"

// experiments is GOEXPERIMENT, in which a later name overrides an earlier one. Go 1.25's collector
// is the smaller, and the new inliner lets a flag move the budget: the most that an inlined function may cost.
func (w Workspace) experiments() string { return "nogreenteagc," + w.Experiment + ",newinliner" }

// The compiler's flags for each kind of package. The slack is added to the stock budget of 80, and 0 would double it.
const (
	HotFlags = "-d=inlbudgetslack=1"

	// The user's other packages inline nothing, or they would take in all that the hot ones offer.
	coldFlags = "-l -d=noopendefer"

	// Libraries inline only what takes less room than a call, and do without the code that keeps small slices on the stack.
	libraryFlags = "-d=inlbudgetslack=-65,noopendefer,variablemakehash=n"
)

// alwaysHot has the small functions that hot loops call. Only a package built with inlining offers it to others.
var alwaysHot = []string{"math", "math/bits", "encoding/binary", "simd/..."}

// compilerFlags lets the last pattern that matches a package decide.
func (w Workspace) compilerFlags() []string {
	flags := []string{"-gcflags=all=" + libraryFlags, "-gcflags=work=" + coldFlags}
	for _, pattern := range slices.Concat(alwaysHot, w.Inlined) {
		flags = append(flags, "-gcflags="+pattern+"="+HotFlags)
	}
	return flags
}
