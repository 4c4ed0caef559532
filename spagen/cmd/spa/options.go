package main

import (
	"errors"
	"math/bits"
	"strconv"
	"strings"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa"
)

// config is the command line.
type config struct {
	source   string
	settings ir.Settings
	parse    spa.Options
	compile  pipeline.Options
	emit     emit.Options
	paths    emit.Paths

	header, preout          string
	deps, phonyDeps         bool
	quiet, verbose, strict  bool
	wantsHelp, wantsVersion bool
}

func (c *config) options() []option {
	on := func(p *bool) func(string) error { return boolean(p, false) }
	off := func(p *bool) func(string) error { return boolean(p, true) }
	return []option{
		{[]string{"o"}, "FILE", "write the object file", text(&c.paths.Object)},
		{[]string{"asmout", "s"}, "FILE", "write assembly for GNU as", text(&c.paths.Assembly)},
		{[]string{"preout", "p"}, "FILE", "write the preprocessed source", text(&c.preout)},
		{[]string{"cheader"}, "FILE", "write a C header with each .cfunc's prototype", text(&c.paths.CHeader)},
		{[]string{"report"}, "FILE", "write a page about each loop, or its data if FILE ends in .json", c.setReport},
		{[]string{"emitdeps"}, "", "write a make rule beside the object, as FILE.d", on(&c.deps)},
		{[]string{"emitdepsphony"}, "", "the same, with an empty rule for each included file", on(&c.phonyDeps)},

		{[]string{"define", "D"}, "NAME[=VALUE]", "define an integer symbol (default 1)", c.define(spa.AsWritten)},
		{[]string{"definesingle", "Df"}, "NAME[=VALUE]", "define a single-precision symbol (default 1.0)", c.define(spa.Single)},
		{[]string{"definedouble", "Dd"}, "NAME[=VALUE]", "define a double-precision symbol (default 1.0)", c.define(spa.Double)},
		{[]string{"I"}, "DIR", "search DIR for included files", c.addIncludeDir},

		{[]string{"O"}, "LEVEL", "0 source order, 1 pipeline loops, 2 (default) fast and small, 3 fastest", c.setLevel},
		{[]string{"cpu"}, "NAME", "schedule for cell (default) or powerxcell", c.setCPU},
		{[]string{"ims"}, "", "use iterative modulo scheduling (default true)", off(&c.settings.NoIMS)},
		{[]string{"sms"}, "", "use swing modulo scheduling (default true)", off(&c.settings.NoSMS)},
		{[]string{"noswp"}, "", "pipeline no loops", on(&c.settings.NoPipeline)},
		{[]string{"unsafehints"}, "", "spend no cycles on the hbrp that keep hinted code from hanging", on(&c.settings.UnsafeHints)},
		{[]string{"fetch"}, "", "spend them even with --unsafehints", on(&c.settings.Fetch)},
		{[]string{"release"}, "", "drop every .printf and .assert", on(&c.settings.Release)},
		{[]string{"stackcheck"}, "", "halt if a function's frame overflows the stack", on(&c.settings.StackCheck)},

		{[]string{"align"}, "BYTES", "align the code (default 16)", c.setAlign},
		{[]string{"functionsections"}, "", "give each function a section of its own", on(&c.emit.FunctionSections)},
		{[]string{"dwarf2"}, "", "write debug information (default true)", off(&c.emit.NoDebug)},
		{[]string{"header"}, "FILE", "start the assembly with the text of FILE", text(&c.header)},
		{[]string{"singlecol"}, "", "write the assembly in one column", on(&c.emit.SingleColumn)},
		{[]string{"swpindent"}, "", "indent the assembly by pipeline stage", on(&c.emit.IndentStages)},

		{[]string{"quiet"}, "", "print only warnings and errors", on(&c.quiet)},
		{[]string{"verboseswp"}, "", "print how each loop was scheduled, and what would speed it up", on(&c.verbose)},
		{[]string{"nopicwarn"}, "", "allow absolute addresses without a warning", on(&c.parse.NoPICWarnings)},
		{[]string{"warningsaserrors"}, "", "fail on a warning", on(&c.strict)},
		{[]string{"dumpafter"}, "PASS", "print each function as the named pass leaves it", text(&c.compile.DumpAfter)},
		{[]string{"version"}, "", "print the version", on(&c.wantsVersion)},
		{[]string{"help", "h"}, "", "print this text", on(&c.wantsHelp)},
	}
}

func parseConfig(args []string) (*config, error) {
	c := &config{settings: ir.Settings{Level: 2}, emit: emit.Options{Align: 16}}
	words, err := parseArgs(c.options(), args)
	switch {
	case err != nil || c.wantsHelp || c.wantsVersion:
		return c, err
	case len(words) == 0:
		return nil, errors.New("no source file is named")
	case len(words) > 1:
		return nil, errors.New("expected one source file, found " + strings.Join(words, " and "))
	case !c.compiles() && c.preout == "":
		return nil, errors.New("no output is named: give -o FILE.o")
	case (c.deps || c.phonyDeps) && c.target() == "":
		return nil, errors.New("a make rule needs a target: give -o FILE.o")
	}
	c.source, c.parse.Settings = words[0], &c.settings
	c.parse.KeepPreprocessed, c.parse.PreprocessOnly = c.preout != "", !c.compiles()
	return c, nil
}

// compiles reports whether anything is wanted beyond the preprocessor's output.
func (c *config) compiles() bool { return c.paths != emit.Paths{} || c.compile.DumpAfter != "" }

func (c *config) define(kind spa.DefineType) func(string) error {
	return func(text string) error {
		c.parse.Defines = append(c.parse.Defines, spa.Define{Text: text, Type: kind})
		return nil
	}
}

func (c *config) addIncludeDir(dir string) error {
	c.parse.IncludeDirs = append(c.parse.IncludeDirs, dir)
	return nil
}

func (c *config) setReport(path string) error {
	if strings.HasSuffix(strings.ToLower(path), ".json") {
		return text(&c.paths.JSON)(path)
	}
	return text(&c.paths.Report)(path)
}

func (c *config) setLevel(text string) error {
	level, err := strconv.ParseUint(text, 10, 32)
	if err != nil {
		return errors.New("expected a level from 0 to 3")
	}
	c.settings.Level = int(min(level, 3))
	return nil
}

func (c *config) setCPU(name string) error {
	var known bool
	if c.compile.CPU, known = isa.LookupModel(name); !known {
		return errors.New("expected cell or powerxcell")
	}
	return nil
}

func (c *config) setAlign(text string) error {
	n, err := strconv.ParseUint(text, 0, 18)
	if err != nil || bits.OnesCount64(n) != 1 {
		return errors.New("expected a power of two, from 1 to 131072 bytes")
	}
	c.emit.Align = int(n)
	return nil
}
