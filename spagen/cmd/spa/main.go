// Command spa schedules and assembles SPU code written for Sony's SPU Pipelining
// Assembler, and takes that tool's command line:
//
//	spa -o kernel.o kernel.spa
//
// Run it with no arguments for the options. It writes all of its outputs or,
// after an error, none.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/emit/report"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/internal/progress"
	"github.com/spagen/spu/spagen/spa"
)

// errReported ends a run that has already said what is wrong.
var errReported = errors.New("there were errors")

func main() {
	// A typical run then ends before the first collection.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(768 << 20)
	if err := run(os.Args[1:], os.Stdout, os.Stderr); err != nil {
		if !errors.Is(err, errReported) {
			fmt.Fprintln(os.Stderr, err)
		}
		os.Exit(1)
	}
}

func run(args []string, stdout, stderr io.Writer) error {
	if len(args) == 0 {
		return errors.Join(usage(stdout, new(config).options()), errReported)
	}
	c, err := parseConfig(args)
	switch {
	case err != nil:
		return failure(err)
	case c.wantsHelp:
		return usage(stdout, c.options())
	case c.wantsVersion:
		info, _ := debug.ReadBuildInfo()
		_, err := fmt.Fprintln(stdout, "spa", info.Main.Version)
		return err
	}
	c.compile.Dump = stdout
	return c.build(stdout, stderr)
}

// failure words an error that belongs to no place in a file.
func failure(err error) error { return fmt.Errorf("spa: error: %w", err) }

func (c *config) build(stdout, stderr io.Writer) error {
	meter := progress.Start(stderr, "reading")
	unit, diagnostics := spa.ParseFile(c.source, c.parse)
	module := &mach.Module{}
	if diagnostics = c.graded(diagnostics); diagnostics.Err() == nil && c.compiles() {
		var more ir.Diagnostics
		meter.Next("compiling functions", len(unit.Module.Funcs))
		c.compile.Progress = meter.Step
		module, more = pipeline.Compile(unit.Module, c.compile)
		for _, l := range unpipelined(unit.Module, module) {
			more = append(more, ir.Diagnostic{Pos: &ir.Pos{Pos: l.Pos}, Severity: ir.Note, Message: "this loop is not pipelined: " + l.Reason})
		}
		diagnostics = append(diagnostics, c.graded(more)...)
	}
	meter.Stop()
	if err := unit.Explain(stderr, diagnostics); err != nil || diagnostics.Err() != nil {
		return errReported
	}
	files, inputs, err := c.render(unit, module, stderr)
	if err != nil {
		return err
	}
	return emit.WriteAfter(func() error { return c.summarise(unit, module, stdout) }, files, inputs...)
}

func (c *config) summarise(unit *spa.Unit, module *mach.Module, stdout io.Writer) error {
	switch {
	case c.verbose:
		return report.Verbose(stdout, module)
	case c.quiet:
		return nil
	}
	for _, l := range unpipelined(unit.Module, module) {
		l.Reason = "" // its note has said why
	}
	return report.Summary(stdout, module)
}

// unpipelined lists the source's loops that could have been pipelined under their
// function's settings, and were not.
func unpipelined(source *ir.Module, code *mach.Module) (loops []*mach.Loop) {
	for i := 0; code != nil && i < len(code.Funcs); i++ {
		settings := source.Funcs[i].Settings
		for _, l := range code.Funcs[i].Loops {
			if !l.Pipelined && !l.Remainder && settings.Level > 0 && !settings.NoPipeline {
				loops = append(loops, l)
			}
		}
	}
	return loops
}

// graded applies --quiet and --warningsaserrors.
func (c *config) graded(diagnostics ir.Diagnostics) ir.Diagnostics {
	for i, d := range diagnostics {
		if c.strict && d.Severity == ir.Warning {
			diagnostics[i].Severity, diagnostics[i].Message = ir.Error, d.Message+" [--warningsaserrors]"
		}
	}
	return slices.DeleteFunc(diagnostics, func(d ir.Diagnostic) bool { return c.quiet && d.Severity == ir.Note })
}

// render makes the outputs, and lists the files that they were made from.
func (c *config) render(unit *spa.Unit, module *mach.Module, stderr io.Writer) ([]emit.File, []string, error) {
	defer progress.Start(stderr, "writing").Stop()
	inputs := unit.Paths()
	if c.header != "" {
		header, err := spa.ReadSource(c.header)
		if err != nil {
			return nil, nil, failure(err)
		}
		c.emit.Header, inputs = header.Text, append(inputs, header.Path)
	}
	c.emit.Source = func(path string) []byte { return []byte(unit.Source(path).Text) }
	files, err := emit.Render(module, c.paths, c.emit)
	if err != nil {
		return nil, nil, err
	}
	if c.preout != "" {
		files = append(files, emit.File{Path: c.preout, Data: unit.Preprocessed})
	}
	if (c.deps || c.phonyDeps) && emit.IsFile(c.target()) {
		rule, err := c.makeRule(inputs)
		if err != nil {
			return nil, nil, failure(err)
		}
		files = append(files, rule)
	}
	return files, inputs, nil
}
