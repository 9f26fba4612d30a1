package slim

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"outbound/sizeguard/toolchain"
)

// checkDrops fails for each dropped package that the engine still links.
// What the game imports for itself is no fault of a cut.
func checkDrops(cuts []Cut, linked []toolchain.Package) error {
	chains := engineImportChains(linked)
	var failures []error
	for _, cut := range cuts {
		for _, dropped := range cut.Drops {
			if chain, ok := chains[dropped]; ok {
				failures = append(failures, cut.failed(fmt.Errorf("%s is linked again: %s", dropped, strings.Join(chain, " -> "))))
			}
		}
	}
	return errors.Join(failures...)
}

// engineImportChains finds a shortest chain of imports from the copied modules
// to each package that they link.
func engineImportChains(linked []toolchain.Package) map[string][]string {
	var roots []string
	for _, pkg := range linked {
		if slices.ContainsFunc(copied, func(m toolchain.Module) bool { return m.Path == pkg.Module.Path }) {
			roots = append(roots, pkg.ImportPath)
		}
	}
	return toolchain.Chains(linked, roots...)
}
