package main

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"outbound/sizeguard/cache"
	"outbound/sizeguard/limit"
	"outbound/sizeguard/ship"
)

// A shipment is the last build on a floppy. All that is made of it goes beside the exe.
type shipment struct {
	dir        string
	exe, image ship.File
	onImage    []ship.File
	archive    string // the zip's name
}

// diskChoice is the flag of the commands that make an image.
type diskChoice struct {
	Disk int `enum:"1440,720" default:"1440" help:"The disk's size in KB: 1440, or 720 for NAME-720.img."`
}

// format also returns how the image's name ends.
func (c diskChoice) format() (ship.Format, string) {
	if c.Disk == 720 {
		return ship.DoubleDensity, "-720.img"
	}
	return ship.HighDensity, ".img"
}

func (c diskChoice) prepareShipment() (shipment, error) {
	last, found, err := lastBuild()
	if err != nil {
		return shipment{}, err
	}
	exe, err := os.ReadFile(last.Output) // and not the record's copy, as it may have been signed since
	if err != nil {
		return shipment{}, badInput{fmt.Errorf("run `sizeguard build` first: %w", err)}
	}
	dir, name := filepath.Split(last.Output)
	stem := strings.TrimSuffix(name, filepath.Ext(name))
	format, ending := c.format()
	s := shipment{
		dir: dir, exe: ship.File{Name: name, Data: exe}, image: ship.File{Name: stem + ending}, archive: stem + ".zip",
		onImage: []ship.File{{Name: ship.ShortName(stem) + ".EXE", Data: exe}},
	}
	if found.Version != "" {
		s.archive = fmt.Sprintf("%s-%s.zip", stem, found.Version)
	}
	for _, name := range slices.Sorted(maps.Keys(found.Floppy)) {
		data, err := found.Content(found.Floppy[name])
		if err != nil {
			return shipment{}, badInput{fmt.Errorf("the floppy's %s: %w", name, err)}
		}
		s.onImage = append(s.onImage, ship.File{Name: strings.ToUpper(name), Data: data})
	}
	s.image.Data, err = format.Floppy(ship.ShortName(stem), s.onImage...)
	if err != nil { // an older image must not pass for this build's
		_ = os.Remove(filepath.Join(dir, s.image.Name))
	}
	return s, err
}

func (s shipment) deliver(out io.Writer, files ...ship.File) error {
	for _, file := range files {
		path := filepath.Join(s.dir, file.Name)
		if err := cache.Write(path, file.Data, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(out, "%s: %s\n", shown(path), limit.Bytes(int64(len(file.Data))))
	}
	return nil
}

type floppyCommand struct{ diskChoice }

func (c floppyCommand) Run(out io.Writer) error {
	s, err := c.prepareShipment()
	if err != nil {
		return err
	}
	return s.deliver(out, s.image)
}

type releaseCommand struct {
	diskChoice
	Also []string `arg:"" optional:"" type:"existingfile" help:"More files to list in SHA256SUMS."`
}

func (c releaseCommand) Run(out io.Writer) error {
	s, err := c.prepareShipment()
	if err != nil {
		return err
	}
	archive := ship.File{Name: s.archive}
	archive.Data, err = ship.Zip(append(s.onImage, s.image)...)
	if err != nil {
		return err
	}
	listed := []ship.File{s.exe, s.image, archive}
	for _, path := range c.Also {
		name, nameErr := filepath.Rel(s.dir, path)
		data, dataErr := os.ReadFile(path)
		if err := errors.Join(nameErr, dataErr); err != nil {
			return badInput{err}
		}
		listed = append(listed, ship.File{Name: filepath.ToSlash(name), Data: data})
	}
	return s.deliver(out, s.image, archive, ship.Checksums(listed...))
}
