// Package crashlog puts back into a traceback the names, files and lines that package strip took out.
package crashlog

import (
	"debug/gosym"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"outbound/sizeguard/pclntab"
)

const (
	unknown     = "\t?:0"
	inlinedCall = "(...)"
)

// The runtime prints a frame as a call, then its place: an offset in the function, and an address.
var (
	callPattern  = regexp.MustCompile(`^(?:created by (\S+).*|(.+)\([^()]*\))$`)
	placePattern = regexp.MustCompile(`^\t\?:0(?: \+(0x[0-9a-f]+))?(?: fp=\S+ sp=\S+ pc=(0x[0-9a-f]+))?$`)
)

// ErrOtherBuild means that the log's functions or addresses do not fit the exe.
var ErrOtherBuild = errors.New("the log is from another build: check out the commit that was released, and try again")

// A frame is a call that is really on the stack, rather than inlined.
type frame struct {
	line         int // of the log, holding its location
	name, callee string
	creator      bool // it started the goroutine
	alias        pclntab.Alias
	offset       uint64
	pc           uint64 // printed only in a crash, at traceback level "system"
}

// build is the unstripped exe.
type build struct {
	*pclntab.Table
	positions *gosym.Table
	byEntry   map[uint64]pclntab.Func
}

// Locate rewrites a log, given the same build before it was stripped.
func Locate(log string, exe []byte) (string, error) {
	b, err := readBuild(exe)
	if err != nil {
		return "", err
	}
	log = strings.ReplaceAll(log, "\r\n", "\n")
	named, err := b.restoreNames(log)
	if err != nil {
		return "", err
	}
	lines := strings.Split(named, "\n")
	frames := findFrames(lines, strings.Split(log, "\n"))
	if len(frames) == 0 && named == log {
		return "", errors.New("the log has no traceback that lacks names or lines")
	}
	funcs, err := b.identify(frames)
	if err != nil {
		return "", err
	}
	for _, frame := range slices.Backward(frames) { // so that new lines move none that is still to do
		if f, found := funcs[frame]; found {
			lines, err = b.place(lines, frame, f)
			if err != nil {
				return "", err
			}
		}
	}
	return strings.Join(lines, "\n"), nil
}

func readBuild(exe []byte) (build, error) {
	table, err := pclntab.Find(exe)
	if err != nil {
		return build{}, err
	}
	b := build{Table: table, byEntry: map[uint64]pclntab.Func{}}
	for _, f := range table.Funcs {
		b.byEntry[uint64(f.Entry)] = f
	}
	b.positions, err = gosym.NewTable(nil, gosym.NewLineTable(table.Data, 0))
	return b, err
}

func (b build) restoreNames(log string) (named string, err error) {
	id := b.Build()
	named = pclntab.AliasPattern.ReplaceAllStringFunc(log, func(text string) string {
		alias := pclntab.ParseAlias(text)
		f, found := b.byEntry[uint64(alias.Entry)]
		if !found || alias.Build != id {
			err = ErrOtherBuild
		}
		return printedName(f.Name)
	})
	return named, err
}

// findFrames takes the lines of a log with its names, and as they were printed.
func findFrames(lines, printed []string) (frames []frame) {
	callee, longestAddress := "", 0
	for i := 1; i < len(lines); i++ {
		place, call := placePattern.FindStringSubmatch(lines[i]), callPattern.FindStringSubmatch(lines[i-1])
		if place != nil && call != nil && !strings.HasSuffix(lines[i-1], inlinedCall) {
			f := frame{line: i, name: call[1] + call[2], callee: callee, creator: call[1] != "", alias: pclntab.ParseAlias(printed[i-1])}
			f.offset, _ = strconv.ParseUint(place[1], 0, 32) // either may be missing
			longestAddress = max(longestAddress, len(place[2]))
			if cutShort := i == len(lines)-1 && len(place[2]) < longestAddress; !cutShort {
				f.pc, _ = strconv.ParseUint(place[2], 0, 64)
			}
			frames, callee = append(frames, f), f.name
		}
	}
	return frames
}

// place gives a frame its file and line. Calls that were inlined go above it, innermost first.
func (b build) place(lines []string, frame frame, f pclntab.Func) ([]string, error) {
	tree, err := b.InlineTree(f)
	if err != nil {
		return nil, err
	}
	offset := uint32(frame.offset)
	if offset > 0 && frame.callee != "runtime.sigpanic" {
		offset-- // from the return address back into the call
	}
	position := func() string {
		file, number, _ := b.positions.PCToLine(uint64(f.Entry + offset))
		return fmt.Sprintf("\t%s:%d", file, number)
	}
	var inlined []string
	for index := b.Runs(f.PCTable(pclntab.PCDataInlineIndex)); index.At(offset) >= 0 && !frame.creator; {
		call := tree[index.At(offset)]
		inlined = append(inlined, printedName(call.Name)+inlinedCall, position())
		offset = call.Parent
	}
	lines[frame.line] = position()

	// The few functions that keep their inlined calls have printed them already, with no place.
	first := frame.line - 1
	for first >= 2 && lines[first-1] == unknown && slices.Contains(inlined, lines[first-2]) {
		first -= 2
	}
	return slices.Replace(lines, first, frame.line-1, inlined...), nil
}

// printedName is a function's name as tracebacks spell it.
func printedName(name string) string {
	if first, last := strings.IndexByte(name, '['), strings.LastIndexByte(name, ']'); first >= 0 && last > first {
		return name[:first] + "[...]" + name[last+1:]
	}
	if name == "runtime.gopanic" {
		return "panic"
	}
	return name
}

// identify finds the frames' functions. Names repeat and Windows moves the exe, so it looks
// for a load address at which every frame with an address has the right name.
// A frame without one is known by its alias, or by a name that no other function has.
func (b build) identify(frames []frame) (map[frame]pclntab.Func, error) {
	byName := map[string][]pclntab.Func{}
	for _, f := range b.Funcs {
		byName[printedName(f.Name)] = append(byName[printedName(f.Name)], f)
	}
	funcs := map[frame]pclntab.Func{}
	var addressed []frame
	for _, frame := range frames {
		switch {
		case frame.pc != 0:
			addressed = append(addressed, frame)
		case frame.alias != pclntab.Alias{}:
			funcs[frame] = b.byEntry[uint64(frame.alias.Entry)]
		case len(byName[frame.name]) == 1:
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
			funcs[frame] = b.byEntry[frame.pc-frame.offset-base]
			fits = fits && printedName(funcs[frame].Name) == frame.name
		}
		if fits {
			return funcs, nil
		}
	}
	return nil, ErrOtherBuild
}
