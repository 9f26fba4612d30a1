// Audiodump writes every sound in the game as a WAV file and a spectrogram, and checks each.
package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
)

var errFaulty = errors.New("some sounds failed their checks")

func main() {
	var cli struct {
		Out string `default:"out/audio" placeholder:"DIR" help:"Where the files go (default: ${default})."`
	}
	kong.Parse(&cli,
		kong.Description("Plays every sound through the game's mixer, and writes each as a WAV file and a spectrogram.\n\n"+
			"Exit 0: all hold. 1: one clips, has DC, is silent, is too loud or soft for its class, or breaks at an edge or a loop's seam. 2: bad input."),
		kong.Exit(func(code int) { os.Exit(min(code, 2)) }))
	if err := dump(allTakes(), cli.Out, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "audiodump:", err)
		if errors.Is(err, errFaulty) {
			os.Exit(1)
		}
		os.Exit(2)
	}
}

// dump writes the faulty takes too, since those are the ones to look at.
func dump(takes []take, dir string, table io.Writer) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	var failure error
	fmt.Fprintf(table, "%-17s %7s %10s %8s %6s  %-8s %s\n", "sound", "seconds", "peak dBFS", "DC", "LUFS", "class", "verdict")
	for _, t := range takes {
		frames, err := t.record()
		if err != nil {
			return err
		}
		if err := save(frames, filepath.Join(dir, t.name)); err != nil {
			return err
		}
		m := t.measure(frames)
		faults := strings.Join(m.faults(), ", ")
		if faults != "" {
			failure = errFaulty
		}
		fmt.Fprintf(table, "%-17s %7.2f %10.1f %8.5f %6.1f  %-8s %s\n", t.name, m.seconds, m.peakDBFS, m.dc, m.lufs, t.class.name, cmp.Or(faults, "ok"))
	}
	return failure
}

func save(frames []frame, stem string) error {
	var picture bytes.Buffer
	if err := png.Encode(&picture, spectrogram(frames)); err != nil {
		return err
	}
	return errors.Join(os.WriteFile(stem+".png", picture.Bytes(), 0o644), os.WriteFile(stem+".wav", encodeWAV(frames), 0o644))
}
