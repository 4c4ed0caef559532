package main

import (
	"bytes"
	"debug/elf"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/internal/progress"
	"github.com/spagen/spu/spagen/spa"
)

// maxFileBytes is far above any SPU program with its overlays and debug information.
const maxFileBytes = 256 << 20

// compileFlags are the choices for turning an input into an object.
type compileFlags struct {
	CPU     string `enum:"cell,powerxcell" default:"cell" help:"The processor: ${enum}."`
	Level   int    `short:"O" enum:"0,1,2,3" default:"2" help:"The optimisation level for .spa files."`
	Release bool   `help:"Drop the .printf and .assert of .spa files."`
	sourceFlags
}

// sourceFlags are the choices for reading a .spa file.
type sourceFlags struct {
	Define  []string `short:"D" sep:"none" placeholder:"NAME[=VALUE]" help:"Define a symbol for .spa files."`
	Include []string `short:"I" sep:"none" placeholder:"DIR" help:"Search a folder for the includes of .spa files."`
}

func (s *sourceFlags) parse(path string, settings ir.Settings) (*spa.Unit, ir.Diagnostics) {
	options := spa.Options{IncludeDirs: s.Include, Settings: &settings, NoPICWarnings: true}
	for _, text := range s.Define {
		options.Defines = append(options.Defines, spa.Define{Text: text})
	}
	return spa.ParseFile(path, options)
}

func (c *compileFlags) model() *isa.Model {
	model, _ := isa.LookupModel(c.CPU)
	return model
}

// object returns the ELF bytes of an input, which it compiles if it is a .spa file.
func (c *compileFlags) object(path string, stderr io.Writer) ([]byte, error) {
	if strings.EqualFold(filepath.Ext(path), ".spa") {
		return c.compile(path, stderr)
	}
	data, err := readFile(path, maxFileBytes)
	if err == nil && !bytes.HasPrefix(data, []byte(elf.ELFMAG)) {
		err = fmt.Errorf("%s: not an ELF file, and not named .spa", path)
	}
	return data, err
}

func (c *compileFlags) compile(path string, stderr io.Writer) ([]byte, error) {
	var module *mach.Module
	meter := progress.Start(stderr, "reading")
	unit, diagnostics := c.parse(path, ir.Settings{Level: c.Level, Release: c.Release})
	if diagnostics.Err() == nil {
		var more ir.Diagnostics
		meter.Next("compiling functions", len(unit.Module.Funcs))
		module, more = pipeline.Compile(unit.Module, pipeline.Options{CPU: c.model(), Progress: meter.Step})
		diagnostics = append(diagnostics, more...)
	}
	meter.Stop()
	if err := unit.Explain(stderr, diagnostics); err != nil || diagnostics.Err() != nil {
		return nil, errReported
	}
	return emit.Object(module, emit.Options{})
}

func readFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("%s: larger than %d KiB", path, limit>>10)
	}
	return data, err
}
