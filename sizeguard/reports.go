package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"outbound/sizeguard/limit"
	"outbound/sizeguard/pipeline"
	"outbound/sizeguard/report"
)

const baselineFile = "ci/size-baseline.json"

func lastBuild() (report.Report, error) {
	sizes, err := report.Load[report.Report](pipeline.Report)
	if err != nil {
		return sizes, badInput{fmt.Errorf("nothing to report until `sizeguard build` has packed an exe: %w", err)}
	}
	return sizes, nil
}

type reportCommand struct {
	Format string `default:"table" enum:"table,json,markdown,html" help:"One of ${enum}."`
	Save   string `placeholder:"DIR" help:"Also write size.json, size.md and size.html there."`
}

func (c reportCommand) Run(out io.Writer) error {
	sizes, err := lastBuild()
	if err != nil {
		return err
	}
	forms := map[string]string{"table": sizes.Text(report.Terminal), "json": sizes.JSON(), "markdown": sizes.Text(report.Markdown), "html": sizes.HTML()}
	if c.Save != "" {
		for file, format := range map[string]string{"size.json": "json", "size.md": "markdown", "size.html": "html"} {
			if err := write(filepath.Join(c.Save, file), []byte(forms[format])); err != nil {
				return badInput{err}
			}
		}
	}
	_, err = io.WriteString(out, forms[c.Format])
	return errors.Join(err, limit.Check(sizes.Packed, sizes.Limit))
}

type compareCommand struct {
	Format report.Style `default:"table" enum:"table,markdown" help:"One of ${enum}."`
}

func (c compareCommand) Run(out io.Writer) error {
	sizes, err := lastBuild()
	if err != nil {
		return err
	}
	baseline, err := report.Load[report.Baseline](baselineFile)
	if err != nil {
		return badInput{err}
	}
	comparison := sizes.Compare(baseline)
	_, err = io.WriteString(out, comparison.Text(c.Format))
	return errors.Join(err, comparison.Verdict())
}

type baselineCommand struct{}

func (baselineCommand) Run() error {
	sizes, err := lastBuild()
	if err != nil {
		return err
	}
	if err := limit.Check(sizes.Packed, sizes.Limit); err != nil {
		return err
	}
	return sizes.Baseline().Save(baselineFile)
}

func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
