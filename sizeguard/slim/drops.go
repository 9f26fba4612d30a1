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
	imports := map[string][]string{}
	chains := map[string][]string{}
	var queue []string
	for _, pkg := range linked {
		imports[pkg.ImportPath] = pkg.Imports
		if slices.ContainsFunc(copied, func(m toolchain.Module) bool { return m.Path == pkg.Module.Path }) {
			chains[pkg.ImportPath] = []string{pkg.ImportPath}
			queue = append(queue, pkg.ImportPath)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, next := range imports[queue[0]] {
			if chains[next] == nil {
				chains[next] = append(slices.Clone(chains[queue[0]]), next)
				queue = append(queue, next)
			}
		}
	}
	return chains
}
