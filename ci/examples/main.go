// Command examples packs Ebitengine's examples with no configuration, and runs each beside its stock build.
package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"outbound/ci/rig"
	"outbound/ci/tool"
)

type check struct {
	DirectX  bool     `name:"directx" help:"Run every example on DirectX 11 under Wine 10, and not only those with sound."`
	Out      string   `default:"out/examples" type:"path" help:"Where screenshots and logs go."`
	Examples []string `arg:"" optional:"" name:"example" help:"Folders of the engine's examples. All by default."`
}

func main() {
	tool.Main("examples", "Packs Ebitengine's examples, and runs each beside its stock build under Wine.", new(check))
}

func (c *check) Run(ctx context.Context, scratch string) (err error) {
	if err := tool.Require("xz"); err != nil {
		return err
	}
	shop, err := openWorkshop(ctx, scratch)
	if err != nil {
		return err
	}
	examples, err := shop.list(ctx)
	if err != nil {
		return err
	}
	examples, err = c.choose(examples)
	if err != nil {
		return err
	}
	stage := &theatre{scratch: scratch, out: c.Out, store: shop.store, rigs: map[rig.Version]*rig.Rig{}}
	defer func() { err = errors.Join(err, stage.close()) }()

	var failed []string
	passed := 0
	for _, e := range examples {
		version := rig.Wine8
		if c.DirectX || e.hasSound {
			version = rig.Wine10
		}
		if why := version.Forbidden(); why != nil {
			e.skippedFor = why.Error()
		}
		if e.skippedFor != "" {
			fmt.Printf("%-18s NOT RUN: %s\n", e.name, e.skippedFor)
			continue
		}
		summary, err := examine(ctx, shop, stage, e, version)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			fmt.Printf("%-18s FAILED: %v\n", e.name, err)
			failed = append(failed, e.name)
			continue
		}
		fmt.Printf("%-18s ok  %s\n", e.name, summary)
		passed++
	}
	fmt.Printf("%d passed, %d failed, %d not run\n", passed, len(failed), len(examples)-passed-len(failed))
	if failed != nil {
		return fmt.Errorf("%s failed; see %s", strings.Join(failed, ", "), c.Out)
	}
	if passed == 0 {
		return tool.BadInput{Err: errors.New("no example could be run")}
	}
	return nil
}

// choose refuses the name of an example that does not build, or would use the network.
func (c *check) choose(all []example) (chosen []example, err error) {
	if len(c.Examples) == 0 {
		return all, nil
	}
	for _, name := range c.Examples {
		i := slices.IndexFunc(all, func(e example) bool { return e.name == filepath.Clean(name) })
		if i < 0 {
			return nil, tool.BadInput{Err: fmt.Errorf("the engine has no example %q", name)}
		}
		if all[i].skippedFor != "" {
			return nil, tool.BadInput{Err: fmt.Errorf("%s cannot be run: %s", name, all[i].skippedFor)}
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}

func examine(ctx context.Context, shop *workshop, stage *theatre, e example, version rig.Version) (string, error) {
	built, err := shop.build(ctx, e)
	if err != nil {
		return "", err
	}
	likeness, err := stage.compare(ctx, e, built, version)
	if err != nil {
		return "", err
	}
	return built.sizes.String() + "  " + likeness, built.sizes.check()
}
