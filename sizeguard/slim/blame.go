package slim

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// messageStart matches where a compiler's message begins, and captures the folder of its file.
var messageStart = regexp.MustCompile(`(?m)^(.+?)/[^/\n]+\.go:`)

// Blame adds to a compiler error the applied cuts that edited a package which it names.
func Blame(decisions []Decision, compileError error) error {
	var broken []string
	for _, match := range messageStart.FindAllStringSubmatch(filepath.ToSlash(compileError.Error()), -1) {
		broken = append(broken, match[1])
	}
	failures := []error{compileError}
	for _, decision := range decisions {
		if i := slices.IndexFunc(broken, decision.touches); i >= 0 && decision.SkippedFor == "" {
			failures = append(failures, fmt.Errorf("cut %q edits %s, which does not compile", decision.Name, broken[i]))
		}
	}
	return errors.Join(failures...)
}

// touches reports whether a cut edits the package in a folder.
func (c Cut) touches(folder string) bool {
	return slices.ContainsFunc(c.edits, func(e edit) bool {
		if path.Ext(e.file) == ".go" {
			return path.Dir(e.file) == folder
		}
		return strings.HasPrefix(folder+"/", e.file+"/")
	})
}
