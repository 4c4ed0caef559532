package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/spagen/internal/progress"
	"github.com/spagen/spu/spagen/lift"
	"github.com/spagen/spu/spagen/spa"
)

type liftCommand struct {
	File      string   `arg:"" help:"A relocatable object."`
	Functions []string `arg:"" optional:"" name:"function" help:"Lift only these, and pass the rest through."`
	Output    string   `short:"o" placeholder:"FILE" help:"Write the text to FILE, not to standard output."`
	Always    bool     `help:"Lift a function even if it gets no faster."`
	CPU       string   `enum:"cell,powerxcell" default:"cell" help:"The processor to time on: ${enum}."`
	Quiet     bool     `help:"Print no line for each function."`

	Results     *int `group:"Promises" placeholder:"N" help:"The functions have the standard ABI, and return at most N registers: 0 for void."`
	Arguments   *int `group:"Promises" placeholder:"N" help:"Their calls pass at most N registers, and nothing on the stack."`
	Independent bool `group:"Promises" help:"Within a loop or a block, their different pointers never overlap, as if all were restrict."`
}

func (c *liftCommand) Run(ctx *kong.Context) error {
	object, err := readFile(c.File, maxFileBytes)
	if err != nil {
		return err
	}
	cpu, _ := isa.LookupModel(c.CPU)
	meter := progress.Start(ctx.Stderr, "lifting")
	result, err := lift.Object(object, lift.Options{
		Name: filepath.Base(c.File), Functions: c.Functions, Always: c.Always, CPU: cpu,
		Results: c.Results, Arguments: c.Arguments, Independent: c.Independent, Source: sourceText,
	})
	if meter.Stop(); err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	var notes bytes.Buffer
	for _, f := range result.Funcs {
		if !c.Quiet {
			fmt.Fprintf(&notes, "%s: note: %v\n", c.File, f)
		}
	}
	_, _ = notes.WriteTo(ctx.Stderr) // they are in the text too
	return writeText(ctx, c.Output, result.Text, c.File)
}

// sourceText is the text of a file that debug information names, if that is still there.
func sourceText(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	source, _ := spa.ReadSource(path)
	return source.Text
}

// writeText writes a command's output to a file or, if none is named, to standard output.
func writeText(ctx *kong.Context, path string, text []byte, inputs ...string) error {
	if path == "" {
		_, err := ctx.Stdout.Write(text)
		return err
	}
	if err := emit.Write([]emit.File{{Path: path, Data: text}}, inputs...); err != nil {
		fmt.Fprintln(ctx.Stderr, err)
		return errReported
	}
	return nil
}
