package main

import (
	"fmt"

	"github.com/alecthomas/kong"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/spagen/internal/progress"
	"github.com/spagen/spu/pipeline/ir"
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
	if c.Output == "" {
		_, err := ctx.Stdout.Write(generator)
		return err
	}
	if err := emit.Write([]emit.File{{Path: c.Output, Data: generator}}, unit.Paths()...); err != nil {
		fmt.Fprintln(ctx.Stderr, err)
		return errReported
	}
	return nil
}
