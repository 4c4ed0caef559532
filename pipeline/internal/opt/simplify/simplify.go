// Package simplify holds the passes that replace a value with a simpler one.
package simplify

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/bitfacts"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/opt/rules"
	"github.com/spagen/spu/pipeline/ir"
)

// maxSweeps bounds the work on a function where each change uncovers another.
const maxSweeps = 8

// Run folds constants and branches, applies the rules, shares equal values,
// and drops the work on bits that nothing reads.
func Run(f *ir.Func, _ estimate.Target) (changed bool) {
	for range maxSweeps {
		swept := sweep(f)
		if !narrow(f) && !swept {
			break
		}
		changed = true
	}
	return changed
}

// simplifier visits each value after its operands, and puts a simpler one in its
// place if it can. What it makes is visited in turn.
type simplifier struct {
	f       *ir.Func
	loops   *ir.Loops
	status  bool
	notes   []valueNote // by ID
	seen    map[form.Signature]*ir.Value
	forms   affine.Analysis // of values that have been visited
	current *ir.Value       // being replaced
	changed bool            // in a way that another sweep could build on
	rewired bool
}

func sweep(f *ir.Func) (changed bool) {
	s := &simplifier{
		f: f, loops: f.Loops(), status: f.ReadsStatus(),
		notes: make([]valueNote, f.NumValues(), f.NumValues()*5/4),
		seen:  make(map[form.Signature]*ir.Value, f.NumValues()),
	}
	for v := range f.Values {
		for _, a := range v.Args {
			s.note(a).uses++
			s.note(a).feedsPhi = s.note(a).feedsPhi || v.Kind == ir.Phi
		}
	}
	for _, b := range s.loops.Order {
		s.visitBlock(b)
	}
	if s.rewired {
		cfg.TidyCut(f, s.loops)
	} else {
		cfg.Tidy(f)
	}
	return s.changed || s.rewired
}

func (s *simplifier) visitBlock(b *ir.Block) {
	values := b.Values
	b.Values = make([]*ir.Value, 0, len(values))
	for _, phi := range b.Phis {
		s.current = phi
		s.visitPhi(phi)
	}
	for _, v := range values {
		s.current = v
		if w := s.visit(v); w != v {
			s.substitute(v, w)
		}
	}
	if s.current = b.End; b.End.Kind == ir.Branch {
		s.visitBranch(b)
	}
}

func (s *simplifier) visitPhi(phi *ir.Value) {
	if len(phi.Args) == 0 {
		return // a branch that this sweep folded was the only way here
	}
	k := s.factsOf(form.TermOf(phi.Args[0]))
	for _, a := range phi.Args[1:] {
		k = k.Either(s.factsOf(form.TermOf(a)))
	}
	if s.time(phi); phi.Block.Loop != nil && !slices.ContainsFunc(phi.Args, func(a *ir.Value) bool { return form.IsBump(a.Resolved(), phi) }) {
		s.note(phi).late = 1
	}
	s.note(phi).Facts, s.note(phi).visited = k, true
	if k.IsConst() {
		s.substitute(phi, s.materialise(form.Term{Quad: k.Low}))
	}
}

// visit returns what should stand for v: v itself, now added to the block, or a
// value that is there already or in a dominator.
func (s *simplifier) visit(v *ir.Value) *ir.Value {
	for i, a := range v.Args {
		v.Args[i] = a.Resolved()
	}
	switch s.time(v); {
	case v.IsAccess():
		s.foldAddress(v)
		return s.current.Block.Add(v)
	case v.Kind == ir.Const || v.Kind == ir.PICOffset || v.Kind == ir.StackArray || v.Kind == ir.Scratch:
		return s.share(v, bitfacts.Unknown())
	case !v.IsPure(s.status):
		return s.current.Block.Add(v)
	}
	if q, ok := fold(v); ok && form.IsFoldable(v, s.status) {
		return s.materialise(form.Term{Quad: q})
	}
	f := form.Of(v)
	k := bitfacts.DeduceForm(&f, s.factsOf)
	if k.IsConst() {
		return s.materialise(form.Term{Quad: k.Low})
	}
	if w := s.rewrite(v, &f); w != nil {
		return w
	}
	return s.share(v, k)
}

// fold computes an instruction of constants.
func fold(v *ir.Value) (isa.Quad, bool) {
	var args [3]isa.Quad
	for i, a := range v.Args {
		if a.Kind != ir.Const {
			return isa.Quad{}, false
		}
		args[i] = a.Quad
	}
	return isa.Eval(v.Op, v.Imm, args[:len(v.Args)], nil), true
}

// rewrite applies the first rule that fits, or else moves a constant into an
// immediate. It returns nil if it can do neither.
func (s *simplifier) rewrite(v *ir.Value, f *form.Form) *ir.Value {
	list := rules.For(f.Op)
	m := matcher{simplifier: s}
	for i := range list {
		if m.Pattern = &list[i]; m.matchOperands(0, f) {
			s.changed = true
			if f.Op != isa.A { // mostly addresses, which are not worth telling of
				s.loops.Of(s.current.Block).Record(v, "simplified the instructions that lead to "+v.Op.String())
			}
			return s.materialise(m.build(0))
		}
	}
	if len(v.Args) < 2 {
		return nil
	}
	if op, imm, rest, ok := f.Immediate(); ok {
		return s.visit(s.f.NewInst(op, imm, v.Pos, s.materialise(rest)))
	}
	if form.Commutes(v.Op) && f.Args[0].IsConst() { // so that other passes look in one place
		v.Args[0], v.Args[1] = v.Args[1], v.Args[0]
	}
	return nil
}

// emit adds a form's instruction before the current one, or finds its equal.
func (s *simplifier) emit(f form.Form) *ir.Value {
	if op, imm, rest, ok := f.Immediate(); ok {
		return s.visit(s.f.NewInst(op, imm, s.current.Pos, s.materialise(rest)))
	}
	args := make([]*ir.Value, len(f.Operands()))
	for i, t := range f.Operands() {
		args[i] = s.materialise(t)
	}
	return s.visit(s.f.NewInst(f.Op, 0, s.current.Pos, args...))
}

func (s *simplifier) materialise(t form.Term) *ir.Value {
	if !t.IsConst() {
		return t.Value
	}
	if v := s.seen[form.Signature{Kind: ir.Const, Data: t.Quad}]; v != nil && s.isAvailable(v) {
		return v
	}
	return s.share(s.f.NewConst(t.Quad, s.current.Pos), bitfacts.Unknown())
}

// share returns an earlier value equal to v, or else adds v with its facts.
func (s *simplifier) share(v *ir.Value, k bitfacts.Facts) *ir.Value {
	sig := form.SignatureOf(v)
	if w := s.seen[sig]; w != nil && s.isAvailable(w) {
		if v == s.current && v.Kind == ir.Inst {
			s.loops.Of(v.Block).Record(v, "shared the result of an equal "+v.Op.String())
		}
		return w
	}
	s.seen[sig] = v
	steady := !slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return !s.isInvariant(form.TermOf(a)) })
	s.note(v).Facts, s.note(v).visited, s.note(v).steady = k, true, steady
	return s.current.Block.Add(v)
}
