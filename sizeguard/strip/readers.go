package strip

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A reader is a way for a program to see something that a step takes out.
// Its lists hold names of functions, in which a final * stands for any ending.
type reader struct {
	functions []string
	but       []string // those among them that see nothing
	trusted   []string // users that are known to depend on nothing that they see
}

// These name a function in a report of a bug, or look for a name that is never taken out.
var ownTracebacks = []string{"runtime.*", "internal/bisect.*", "internal/reflectlite.methodName", "reflect.funcName", "reflect.valueMethodName"}

// Package log asks for its caller's line, under flags that its own logger starts without.
var trustedWithFrames = append([]string{"log.(*Logger).output"}, ownTracebacks...)

var nameReaders = []reader{
	{functions: []string{"runtime.FuncForPC", "runtime.CallersFrames"}, trusted: trustedWithFrames},
	{functions: []string{"runtime.StartTrace", "runtime/debug.WriteHeapDump"}},
}

var lineReaders = append([]reader{
	{functions: []string{"runtime.Caller"}, trusted: trustedWithFrames},
	{functions: []string{"log.New", "log.SetFlags", "log.(*Logger).SetFlags"}, trusted: []string{"log.*"}},
}, nameReaders...)

var buildReaders = []reader{{functions: []string{"runtime/debug.ReadBuildInfo"}}}

var typeReaders = []reader{
	{
		functions: []string{"reflect.*", "internal/reflectlite.*"},
		// These read no more than the runtime may of the type in an interface.
		but: []string{
			"reflect.init*", "reflect.ValueOf", "reflect.Value.Kind", "reflect.Value.IsValid", "reflect.Value.IsNil", "reflect.Value.Len",
			"reflect.Value.Bool", "reflect.Value.CanInt", "reflect.Value.Int", "reflect.Value.CanUint", "reflect.Value.Uint",
			"reflect.Value.CanFloat", "reflect.Value.Float", "reflect.Value.String",
			"internal/reflectlite.init*", "internal/reflectlite.ValueOf", "internal/reflectlite.Value.Len", "internal/reflectlite.Swapper",
		},
		// A reflect.Type has to come from a call before an interface can lead to its methods.
		trusted: []string{
			"reflect.*", "internal/reflectlite.*", anInterface,
			"errors.init", "errors.Is", "context.*", "github.com/ebitengine/purego.init",
		},
	},
	{functions: []string{"reflect.(*Value).*"}, but: []string{"reflect.(*Value).String"}, trusted: []string{"reflect.*"}},
	{functions: []string{"unique.Make*", "runtime/debug.WriteHeapDump", "runtime.cgoCheckPointer"}},
}

func matches(name string, patterns []string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		prefix, open := strings.CutSuffix(pattern, "*")
		return name == pattern || open && strings.HasPrefix(name, prefix)
	})
}

// reader names a use that the program makes of one of some readers, or returns "".
func (r *reach) reader(readers []reader) string {
	for _, used := range slices.Sorted(maps.Keys(r.users)) {
		for _, reader := range readers {
			if !matches(used, reader.functions) || matches(used, reader.but) {
				continue
			}
			for _, user := range slices.Sorted(maps.Keys(r.users[used])) {
				// A function jumps to its own start after it grows the stack.
				if user != used && !matches(user, reader.trusted) {
					return fmt.Sprintf("%s uses %s", user, used)
				}
			}
		}
	}
	return ""
}
