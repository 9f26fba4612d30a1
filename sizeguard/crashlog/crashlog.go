// Package crashlog puts back into a traceback the files and lines that package strip took out.
package crashlog

import (
	"debug/gosym"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"outbound/sizeguard/pclntab"
)

const unknown = "\t?:0"

// The runtime prints a frame as a call, then its place: an offset in the function, and an address.
var (
	callPattern  = regexp.MustCompile(`^(?:created by (\S+).*|(.+)\([^()]*\))$`)
	placePattern = regexp.MustCompile(`^\t\?:0(?: \+(0x[0-9a-f]+))?(?: fp=\S+ sp=\S+ pc=(0x[0-9a-f]+))?$`)
)

// ErrOtherBuild means that the log's addresses do not fit the exe.
var ErrOtherBuild = errors.New("the log is from another build: check out the commit that was released, and try again")

// A frame is a call that is really on the stack, rather than inlined.
type frame struct {
	line         int // of the log, holding its location
	name, callee string
	offset       uint64
	pc           uint64 // printed only in a crash, at traceback level "system"
}

// Locate rewrites a log, given the same build with its line tables.
func Locate(log string, exe []byte) (string, error) {
	table, err := pclntab.Find(exe)
	if err != nil {
		return "", err
	}
	positions, err := gosym.NewTable(nil, gosym.NewLineTable(table.Data, 0))
	if err != nil {
		return "", err
	}
	lines := strings.Split(strings.ReplaceAll(log, "\r\n", "\n"), "\n")
	frames := findFrames(lines)
	if len(frames) == 0 {
		return "", errors.New("the log has no traceback to locate")
	}
	funcs, err := identify(frames, table)
	if err != nil {
		return "", err
	}
	for frame, f := range funcs {
		offset := uint32(frame.offset)
		if offset > 0 && frame.callee != "runtime.sigpanic" {
			offset-- // from the return address back into the call
		}
		// Calls that were inlined stand above their frame, innermost first, with no address.
		line := frame.line
		for line >= 3 && lines[line-2] == unknown && strings.HasSuffix(lines[line-3], "(...)") {
			line -= 2
		}
		for ; line <= frame.line; line += 2 {
			file, number, _ := positions.PCToLine(uint64(f.Entry + offset))
			lines[line] = fmt.Sprintf("\t%s:%d", file, number)
			offset = table.InlinedAt(f, offset)
		}
	}
	return strings.Join(lines, "\n"), nil
}

func findFrames(lines []string) (frames []frame) {
	callee := ""
	for i := 1; i < len(lines); i++ {
		place, call := placePattern.FindStringSubmatch(lines[i]), callPattern.FindStringSubmatch(lines[i-1])
		if place != nil && call != nil && lines[i] != unknown {
			f := frame{line: i, name: call[1] + call[2], callee: callee}
			f.offset, _ = strconv.ParseUint(place[1], 0, 32) // either may be missing
			f.pc, _ = strconv.ParseUint(place[2], 0, 64)
			frames, callee = append(frames, f), f.name
		}
	}
	return frames
}

// printedName is a function's name as tracebacks spell it.
func printedName(f pclntab.Func) string {
	if first, last := strings.IndexByte(f.Name, '['), strings.LastIndexByte(f.Name, ']'); first >= 0 && last > first {
		return f.Name[:first] + "[...]" + f.Name[last+1:]
	}
	if f.Name == "runtime.gopanic" {
		return "panic"
	}
	return f.Name
}

// identify finds the frames' functions. Names repeat and Windows moves the exe, so it looks
// for a load address at which every frame with an address has the right name.
// A frame without one is known by its name, if no other function shares it.
func identify(frames []frame, table *pclntab.Table) (map[frame]pclntab.Func, error) {
	byEntry, byName := map[uint64]pclntab.Func{}, map[string][]pclntab.Func{}
	for _, f := range table.Funcs {
		byEntry[uint64(f.Entry)] = f
		byName[printedName(f)] = append(byName[printedName(f)], f)
	}
	funcs := map[frame]pclntab.Func{}
	var addressed []frame
	for _, frame := range frames {
		if frame.pc != 0 {
			addressed = append(addressed, frame)
		} else if len(byName[frame.name]) == 1 {
			funcs[frame] = byName[frame.name][0]
		}
	}
	if len(addressed) == 0 {
		return funcs, nil
	}
	for _, first := range byName[addressed[0].name] {
		base := addressed[0].pc - addressed[0].offset - uint64(first.Entry)
		fits := true
		for _, frame := range addressed {
			funcs[frame] = byEntry[frame.pc-frame.offset-base]
			fits = fits && printedName(funcs[frame]) == frame.name
		}
		if fits {
			return funcs, nil
		}
	}
	return nil, ErrOtherBuild
}
