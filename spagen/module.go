package spagen

import (
	"io"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/internal/site"
)

// Module is the functions and data of one object file. Modules share nothing, so
// several can be built at once, but each by one goroutine at a time.
type Module struct {
	// Level is the optimisation level, 0 to 3, of the functions that set none.
	Level int
	// CPU is the processor to schedule for.
	CPU *isa.Model
	// Release drops every [Func.Printf] and [Func.Assert].
	Release bool
	// UnsafeHints leaves out the guards that keep the processor from hanging after a hinted branch.
	UnsafeHints bool
	// DumpAfter names a pass after which [Module.Compile] prints each function to Dump.
	DumpAfter string
	Dump      io.Writer

	source   string
	sites    *site.Tracker
	funcs    []*Func
	helpers  map[string]*Func
	data     []*mach.Data
	linkage  []mach.Linkage
	deferred []func()
	defined  map[string]*ir.Pos
	mistakes ir.Diagnostics
	reported map[ir.Diagnostic]bool

	takenAsAligned map[*mach.Data]bool // by Addr
	included       []*ir.Module
	placement
}

// NewModule makes an empty module, for the Cell at level 2.
func NewModule() *Module {
	m := &Module{
		Level: 2, CPU: isa.Cell, sites: site.NewTracker(),
		helpers: map[string]*Func{}, defined: map[string]*ir.Pos{}, takenAsAligned: map[*mach.Data]bool{}, reported: map[ir.Diagnostic]bool{},
	}
	m.source = m.sites.Here().Pos.Plain().File
	return m
}

// Defer puts off some building until the module is compiled. By then [Module.Main]
// has read its flags, so build sees the final Level and CPU.
func (m *Module) Defer(build func()) { m.deferred = append(m.deferred, build) }

// Errorf records a mistake at the caller's line, as the builder does with those
// that it finds. Building goes on, and [Module.Compile] returns them all.
func (m *Module) Errorf(format string, args ...any) {
	m.report(ir.Errorf(m.sites.Here().Pos, format, args...))
}

// report drops repeats: a Go loop makes the same mistake on each of its turns.
func (m *Module) report(d ir.Diagnostic) {
	if !m.reported[d] {
		m.reported[d] = true
		m.mistakes = append(m.mistakes, d)
	}
}

// define claims a name for a function or for data.
func (m *Module) define(name string) {
	m.checkName("symbol", name, ".$")
	if first, taken := m.defined[name]; taken {
		m.Errorf("%s is already defined at %s", name, first)
		return
	}
	m.defined[name] = m.sites.Here().Pos
}

// checkName accepts the identifiers of C, with the extra characters as letters.
func (m *Module) checkName(what, name, extra string) {
	letter := func(c rune) bool {
		return c == '_' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || strings.ContainsRune(extra, c)
	}
	invalid := func(c rune) bool { return !letter(c) && (c < '0' || c > '9') }
	if name == "" || !letter(rune(name[0])) || name[0] == '$' || strings.ContainsFunc(name, invalid) {
		m.Errorf("%q cannot name a %s: use letters, digits and _, and no digit first", name, what)
	}
}
