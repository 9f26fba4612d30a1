package toolchain

import "slices"

// Chains finds a shortest chain of imports from any of the roots to each package that they link.
func Chains(linked []Package, roots ...string) map[string][]string {
	imports := map[string][]string{}
	for _, pkg := range linked {
		imports[pkg.ImportPath] = pkg.Imports
	}
	chains := map[string][]string{}
	for _, root := range roots {
		chains[root] = []string{root}
	}
	for queue := slices.Clone(roots); len(queue) > 0; queue = queue[1:] {
		for _, next := range imports[queue[0]] {
			if chains[next] == nil {
				chains[next] = append(slices.Clone(chains[queue[0]]), next)
				queue = append(queue, next)
			}
		}
	}
	return chains
}
