package main

import (
	"fmt"

	"github.com/alecthomas/kong"

	"github.com/spagen/spu/sim/dis"
)

type disCommand struct {
	File string `arg:"" help:"An object, an executable or a .spa file."`
	compileFlags
}

func (c *disCommand) Run(ctx *kong.Context) error {
	object, err := c.object(c.File, ctx.Stderr)
	if err != nil {
		return err
	}
	text, err := dis.Disassemble(object)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	_, err = ctx.Stdout.Write(text)
	return err
}
