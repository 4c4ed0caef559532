// Package pipeline compiles the SSA form of package ir to the scheduled and
// allocated machine code of package mach.
package pipeline

import (
	"io"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Options are the choices that hold for a whole module. The zero value compiles
// for the Cell. Each function has its own level, in ir.Settings.
type Options struct {
	// CPU is the processor to schedule for; nil means isa.Cell.
	CPU *isa.Model
	// Registers, if not 0, cuts the register file to $0 up to this number less one.
	// Registers that the source names stay usable for what it names them for.
	Registers int
	// DumpAfter names a pass after which each function is printed to Dump.
	DumpAfter string
	Dump      io.Writer
	// Verify checks the form after every pass. It is slow, and meant for tests.
	Verify bool
}

// Compile translates a module, which it leaves unchanged. The result is nil if
// any of the diagnostics is an error.
func Compile(m *ir.Module, o Options) (*mach.Module, ir.Diagnostics) {
	return nil, ir.Diagnostics{ir.Errorf(nil, "%s: there is no code generator", m.Source)}
}
