package strip

import (
	"encoding/binary"
	"slices"
)

// A feature is a part of the runtime that sleeps until the program turns it on. The runtime
// calls it only after testing a switch, so the linker keeps it. Its lists are those of a reader.
type feature struct {
	functions []string
	but       []string // those among them that run while it is off
	switches  []string // every function that can turn it on
}

var features = []feature{
	{
		functions: []string{
			"runtime.traceAcquireEnabled", "runtime.traceRelease", "runtime.traceLocker.*", "runtime.traceAdvance",
			"runtime.traceReader", "runtime.traceReaderAvailable", "runtime.traceThreadDestroy",
		},
		but:      []string{"runtime.traceLocker.ok"},
		switches: []string{"runtime.StartTrace"},
	},
	{functions: []string{"runtime.setThreadCPUProfiler"}, switches: []string{"runtime.setcpuprofilerate"}},
	{functions: []string{"runtime.tryRecordGoroutineProfile*"}, switches: []string{"runtime.goroutineProfileWithLabelsConcurrent"}},
	{functions: []string{"runtime.saveblockevent"}, switches: []string{"runtime.SetBlockProfileRate", "runtime.SetMutexProfileFraction"}},
	{functions: []string{"runtime.initMetrics.func*", "runtime.compute0"}, switches: []string{"runtime.readMetricsLocked"}},
	{functions: []string{"runtime.(*synctestBubble).*"}, switches: []string{"internal/synctest.Run"}},
	{
		functions: []string{"runtime.expandCgoFrames", "runtime.printCgoTraceback", "runtime.printOneCgoTraceback"},
		switches:  []string{"runtime.SetCgoTraceback"},
	},
	// It compares the types of two modules, and Windows has no plugins.
	{functions: []string{"runtime.typesEqual"}},
}

// dormantFunctions finds those of the features whose switches the linker has left out.
func (p *program) dormantFunctions() map[*function]bool {
	linked := map[string]bool{}
	for _, f := range p.functions {
		linked[f.Name] = true
		for _, call := range f.inlined {
			linked[call.Name] = true
		}
	}
	dormant := map[*function]bool{}
	for _, feature := range features {
		if slices.ContainsFunc(feature.switches, func(name string) bool { return linked[name] }) {
			continue
		}
		for _, f := range p.functions {
			if matches(f.Name, feature.functions) && !matches(f.Name, feature.but) {
				dormant[f] = true
			}
		}
	}
	return dormant
}

// sweepDormantCalls sends them all to one place, which packs smaller. None of them is ever made.
func (s sweeper) sweepDormantCalls() {
	for _, f := range s.liveFunctions() {
		for _, ref := range f.references {
			if callee := s.functionAt(ref.to); ref.branch && s.dormant[callee] && callee.at == ref.to {
				binary.LittleEndian.PutUint32(s.swept[ref.at:], s.Symbols["runtime.abort.abi0"]-(ref.at+4))
			}
		}
	}
}
