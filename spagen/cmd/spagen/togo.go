package main

import (
	"github.com/alecthomas/kong"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/internal/progress"
	"github.com/spagen/spu/spagen/spa/togo"
)

type togoCommand struct {
	File   string `arg:"" help:"A .spa file."`
	Output string `short:"o" placeholder:"FILE" help:"Write the generator to FILE, not to standard output."`
	sourceFlags
}

func (c *togoCommand) Run(ctx *kong.Context) error {
	unit, diagnostics := c.parse(c.File, ir.Settings{Level: togo.Level})
	if err := unit.Explain(ctx.Stderr, diagnostics); err != nil || diagnostics.Err() != nil {
		return errReported
	}
	meter := progress.Start(ctx.Stderr, "translating")
	generator, err := togo.Generate(unit)
	meter.Stop()
	if err != nil {
		return err
	}
	return writeText(ctx, c.Output, generator, unit.Paths()...)
}
