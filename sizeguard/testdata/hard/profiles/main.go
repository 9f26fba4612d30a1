// Profiles turns on the parts of the runtime that most programs leave asleep.
package main

import (
	"bytes"
	"os"
	"runtime"
	"runtime/metrics"
	"runtime/pprof"
	"runtime/trace"
	"testing/synctest"
	"time"

	"outbound/sizeguard/testdata/hard/cases"
)

func main() {
	var traced, profiled bytes.Buffer
	if trace.Start(&traced) != nil || pprof.StartCPUProfile(&profiled) != nil {
		return
	}
	runtime.SetBlockProfileRate(1)
	<-time.After(time.Millisecond)
	runtime.GC()
	pprof.StopCPUProfile()
	trace.Stop()
	samples := []metrics.Sample{{Name: "/gc/cycles/forced:gc-cycles"}}
	metrics.Read(samples)
	written := pprof.Lookup("goroutine").WriteTo(&profiled, 0) == nil
	if written && traced.Len() > 0 && pprof.Lookup("block").Count() > 0 && samples[0].Value.Uint64() == 1 {
		cases.Say("every profile has something in it")
	}
	if len(os.Args) > 1 { // these two can only be linked here, and not run
		synctest.Test(nil, nil)
		runtime.SetCgoTraceback(0, nil, nil, nil)
	}
}
