package slim

import (
	"slices"

	"outbound/sizeguard/reach"
)

// using makes the condition of a cut that the use of any of the names rules out.
func using(names ...[]reach.Name) func(*subject) []reach.Site {
	return func(s *subject) []reach.Site { return s.code.Uses(slices.Concat(names...)...) }
}

// withData finds the calls of some functions whose data is unknown, or has what a cut takes out.
func (s *subject) withData(functions []reach.Name, what string, has func([]byte) bool) []reach.Site {
	known, sites := s.code.FirstArguments(functions...)
	for i := range sites {
		sites[i].Does += " with data that is not known at build time"
	}
	for _, data := range known {
		if has(data.Bytes) {
			data.From.Does += " with " + what
			sites = append(sites, data.From)
		}
	}
	return sites
}

// without leaves out the sites that are in a package.
func without(pkg string, sites []reach.Site) []reach.Site {
	return slices.DeleteFunc(sites, func(site reach.Site) bool { return site.Package == pkg })
}
