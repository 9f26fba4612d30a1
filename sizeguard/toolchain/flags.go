package toolchain

import "slices"

// experiments returns GOEXPERIMENT, in which a later name overrides an earlier one. The user may undo
// nogreenteagc, which keeps Go 1.25's smaller collector, but not newinliner, which inlbudgetslack needs.
func (w Workspace) experiments() string { return "nogreenteagc," + w.Experiment + ",newinliner" }

// The compiler's flags for each kind of package. Go inlines a function that costs at most 80 plus inlbudgetslack.
const (
	// HotFlags is the nearest to the usual inlining, as the compiler reads a slack of 0 as 80.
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
