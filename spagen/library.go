package spagen

import (
	"math"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/internal/site"
)

// This file serves libraries that record what the user asks for, and build it later.

// Site is a call in the user's Go source, with the calls that led to it.
type Site struct{ site site.Site }

// String is file:line:column.
func (s Site) String() string { return s.site.Pos.String() }

// Here is the call in progress in the user's source.
func (m *Module) Here() Site {
	s := m.sites.Here()
	s.Step = 0 // so that a call has one Site, wherever in the library it is asked for
	return Site{s}
}

// Name gives values the names of the Go variables that take the results of the call at s,
// for listings, traces and debuggers. A value that has a name keeps it.
func (s Site) Name(results ...Value) { nameResults(s.site, results...) }

// StandsFor tells reports that a trip of the loop makes so many trips of the user's side by
// side, so that they give the cycles of one of those. Variant, unless it is empty, tells
// the loop from others that stand for the same one.
func (l *Loop) StandsFor(trips int, variant string) {
	if l.inside("StandsFor") {
		l.info.Form.Abreast, l.info.Form.Variant = l.f.within("trip count", trips, 1, math.MaxInt16), variant
	}
}

// At runs build as if it had been called from a site, which is where its
// instructions and mistakes will point. The zero Site changes nothing.
func (m *Module) At(s Site, build func()) {
	if s.site.Pos != nil {
		defer m.sites.Pin(m.sites.Pin(s.site))
	}
	build()
}

// Pure runs body, which may only compute values from values. A load, a side
// effect, a branch or a use of a [Var] in it is a mistake, with the given text.
func (f *Func) Pure(mistake string, body func()) {
	block, outer := f.enter().b.Block(), f.impure
	done := len(block.Values)
	f.impure = mistake
	f.runBody(body)
	f.impure = outer
	for _, v := range block.Values[done:] {
		if v.IsLoad() || v.HasEffect(false) {
			f.m.report(ir.Errorf(v.Pos, "%s", mistake))
		}
	}
	if block.End != nil {
		f.m.report(ir.Errorf(block.End.Pos, "%s", mistake))
	}
}

// Barring runs body, in which a call of callee is a mistake, with the given text.
func (f *Func) Barring(callee *Func, mistake string, body func()) {
	f.enter().barred = append(f.barred, bar{callee, mistake})
	f.runBody(body)
	f.barred = f.barred[:len(f.barred)-1]
}

type bar struct {
	callee  Callee
	mistake string
}

// Constant gives the number, if ra was made as a constant.
func (ra I32) Constant() (n int32, ok bool) {
	if ra.v == nil || ra.v.Kind != ir.Const {
		return 0, false
	}
	return int32(ra.v.Quad[0]), true
}

// Constant gives the number, if ra was made as a constant.
func (ra U64) Constant() (n uint64, ok bool) {
	if ra.v == nil || ra.v.Kind != ir.Const {
		return 0, false
	}
	return ra.v.Quad.Bits().Hi, true
}

// Helper is the module's local function of that name, which build defines the first
// time that it is asked for. So all the users of a library share one copy of its code.
// [Module.Main] lists its loops only under -verbose.
func (m *Module) Helper(name string, build func(*Func)) *Func {
	f := m.helpers[name]
	if f == nil {
		f = m.Func(name)
		f.Local, m.helpers[name] = true, f
		build(f)
	}
	return f
}

// Groups lists the memory groups that accesses through p are in.
func (p Ptr[T]) Groups() []Group {
	var groups []Group
	for _, g := range p.groups() {
		groups = append(groups, Group{p.Func(), g})
	}
	return groups
}

// Misalignment gives the bytes by which p is past a multiple of 16, if that is
// known while generating: see [Ptr.Aligned].
func (p Ptr[T]) Misalignment() (bytes int, ok bool) {
	if p.address == nil || p.address.skew != nil {
		return 0, false
	}
	return p.address.skewOffset, true
}
