package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"

	"outbound/core/proof/bot"
	"outbound/core/view/art"
)

type viewCommand struct {
	window
	List    bool     `help:"Print the screens' names, one a line."`
	All     bool     `help:"Draw every screen."`
	Output  string   `short:"o" placeholder:"F.png" help:"Where to write a single screen."`
	Dir     string   `default:"out/view" help:"Where to write SCREEN.png without -o."`
	Sheet   string   `placeholder:"F.png" help:"Also write all that was drawn, small, on one sheet."`
	Screens []string `arg:"" optional:"" name:"screen" help:"Names from --list."`
}

func (c *viewCommand) Run(out *console) error {
	screens := bot.Screens()
	if c.List {
		for _, screen := range screens {
			fmt.Fprintln(out.stdout, screen.Name)
		}
		return nil
	}
	chosen, err := c.choose(screens)
	if err != nil {
		return err
	}
	progress := out.progress(len(chosen))
	gallery := art.NewGallery()
	var contacts *sheet
	if c.Sheet != "" {
		contacts = newSheet(len(chosen), c.Size)
	}
	writer := pngWriter{out: out}
	for n, screen := range chosen {
		progress(n, screen.Name)
		picture, err := c.draw(screen, gallery)
		if err := errors.Join(err, writer.wait()); err != nil {
			return err
		}
		writer.start(cmp.Or(c.Output, filepath.Join(c.Dir, screen.Name+".png")), picture)
		if contacts != nil {
			contacts.add(screen.Name, picture)
		}
	}
	if err := writer.wait(); err != nil || contacts == nil {
		return err
	}
	writer.start(c.Sheet, contacts.RGBA)
	return writer.wait()
}

func (c *viewCommand) choose(screens []bot.Screen) (chosen []bot.Screen, err error) {
	for _, name := range c.Screens {
		i := slices.IndexFunc(screens, func(s bot.Screen) bool { return s.Name == name })
		if i < 0 {
			return nil, fmt.Errorf("no screen is called %q; view --list names them", name)
		}
		chosen = append(chosen, screens[i])
	}
	if c.All {
		chosen = screens
	}
	switch {
	case len(chosen) == 0:
		return nil, errors.New("name a screen, or give --all or --list")
	case len(chosen) > 1 && c.Output != "":
		return nil, errors.New("-o takes one screen; use --dir for several")
	}
	return chosen, nil
}

func (c *viewCommand) draw(screen bot.Screen, gallery *art.Gallery) (*image.RGBA, error) {
	player := c.sitDown(gallery)
	screen.Reach(player)
	if player.Err != nil {
		return nil, failed("on the way to %s the bot %w", screen.Name, player.Err)
	}
	return c.picture(player), nil
}
