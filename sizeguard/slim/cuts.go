package slim

import "slices"

// Cuts returns every cut, in the order in which they apply. Those that keep names are always skipped.
func Cuts(keep ...string) []Cut {
	cuts := []Cut{
		vmGuest(), socketAddress(), imageFromURL(), debugAids(),
		colourMatrix(), stencilBuffer(), precompiledShaders(), shaderTemplates(), shaderCompiler(),
		svgGlyphs(), bitmapGlyphs(), decoder("jpeg", "image/jpeg", 7, "\xff\xd8"), decoder("tiff", "golang.org/x/image/tiff", 9, "II", "MM"),
		directX12(), otherSystems(), windowsCalls(), windowIcon(),
		structuredLog(), regularExpressions(), unicodeTables(), formatting(),
		controllerErrors(),
	}
	for i := range cuts {
		cuts[i].kept = slices.Contains(keep, cuts[i].Name)
	}
	return cuts
}

// IsCut reports whether a name is that of a cut.
func IsCut(name string) bool {
	return slices.ContainsFunc(Cuts(), func(cut Cut) bool { return cut.Name == name })
}
