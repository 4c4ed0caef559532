package spagen

import (
	"slices"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Compile ends every function and compiles them, in parallel. The result has each
// function's instructions and the report on each of its loops, and package emit
// writes it out. The error is an [ir.Diagnostics] with all the mistakes.
//
// A module can be compiled again, with other settings or with more functions.
func (m *Module) Compile() (*mach.Module, error) {
	code, diagnostics := m.compile(nil)
	return code, diagnostics.Err()
}

// Object compiles the module to a relocatable ELF object.
func (m *Module) Object() ([]byte, error) {
	code, err := m.Compile()
	if err != nil {
		return nil, err
	}
	return emit.Object(code, emit.Options{})
}

func (m *Module) compile(progress func()) (*mach.Module, ir.Diagnostics) {
	program, mistakes := m.IR()
	if len(mistakes) > 0 {
		return nil, mistakes
	}
	code, diagnostics := pipeline.Compile(program, pipeline.Options{CPU: m.CPU, DumpAfter: m.DumpAfter, Dump: m.Dump, Progress: progress})
	if code != nil && m.codeLimit > 0 {
		if err := pipeline.Partition(program, code, m.codeLimit); err != nil {
			return nil, append(diagnostics, ir.Errorf(m.limitPos, "%v", err))
		}
	}
	return code, diagnostics
}

// IR ends every function and gives the module in SSA form, for those who call
// [pipeline.Compile] or [ir.Interpreter] themselves. It is sound only without mistakes.
func (m *Module) IR() (*ir.Module, ir.Diagnostics) {
	m.buildDeferred()
	for _, f := range m.funcs {
		f.finish()
	}
	program := &ir.Module{Source: m.source, Data: m.data, Linkage: m.linkage}
	var mistakes ir.Diagnostics
	for _, f := range m.funcs {
		for _, c := range f.calls {
			c.check()
		}
		f.applySettings()
		if level := f.ir.Settings.Level; level < 0 || level > maxLevel {
			mistakes = append(mistakes, ir.Errorf(f.ir.Pos, "%s has level %d: use 0 to %d", f.ir.Name, level, maxLevel))
		}
		program.Funcs = append(program.Funcs, f.ir)
	}
	if m.addIncluded(program); len(program.Funcs)+len(program.Data)+len(program.Linkage) == 0 {
		mistakes = append(mistakes, ir.Errorf(&ir.Pos{Pos: mach.Pos{File: m.source}}, "the module has no functions and no data"))
	}
	return program, slices.Concat(m.mistakes, mistakes, m.recordHost(program))
}

func (m *Module) buildDeferred() {
	for len(m.deferred) > 0 {
		build := m.deferred[0]
		m.deferred = m.deferred[1:]
		build()
	}
}

const maxLevel = 3

func (f *Func) applySettings() {
	f.ir.Section, f.ir.Local, f.ir.Settings = f.Section, f.Local, Settings{Level: f.m.Level, Release: f.m.Release, UnsafeHints: f.m.UnsafeHints}
	if f.ir.Signature != nil {
		f.ir.Signature.Doc = f.Doc
	}
	for _, change := range f.configure {
		change(&f.ir.Settings)
	}
}
