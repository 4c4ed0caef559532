package opt

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// maxSweeps bounds the work on a function where each change uncovers another.
const maxSweeps = 8

// Simplify folds constants and branches, applies the rules, shares equal values,
// and drops the work on bits that nothing reads.
func Simplify(f *ir.Func) {
	for range maxSweeps {
		changed := sweep(f)
		if changed = narrow(f) || changed; !changed {
			return
		}
	}
}

// simplifier visits each value after its operands, and puts a simpler one in its
// place if it can. What it makes is visited in turn.
type simplifier struct {
	f       *ir.Func
	loops   *ir.Loops
	status  bool
	notes   []valueNote // by ID
	seen    map[signature]*ir.Value
	current *ir.Value // being replaced
	changed bool      // in a way that another sweep could build on
	rewired bool
}

type valueNote struct {
	facts
	visited  bool
	feedsPhi bool
	steady   bool // the same in every trip of its loop
	uses     int32
}

// signature is the same for two values only if they are equal.
type signature struct {
	kind ir.Kind
	op   isa.Op
	imm  int32
	data isa.Quad // a constant, or the IDs of the operands
	ref  mach.Ref
}

func sweep(f *ir.Func) (changed bool) {
	s := &simplifier{
		f: f, loops: f.Loops(), status: f.ReadsStatus(),
		notes: make([]valueNote, f.NumValues(), f.NumValues()*5/4),
		seen:  make(map[signature]*ir.Value, f.NumValues()),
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
	tidy(f)
	if s.rewired {
		describeLoops(f, f.Loops())
	}
	return s.changed || s.rewired
}

func (s *simplifier) note(v *ir.Value) *valueNote {
	for int(v.ID) >= len(s.notes) {
		s.notes = append(s.notes, valueNote{})
	}
	return &s.notes[v.ID]
}

func (s *simplifier) factsOf(t term) facts {
	if t.isConst() {
		return exactly(t.quad)
	}
	if n := s.note(t.value); n.visited {
		return n.facts
	}
	return unknown()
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
	k := s.factsOf(termOf(phi.Args[0]))
	for _, a := range phi.Args[1:] {
		k = k.either(s.factsOf(termOf(a)))
	}
	k.carried = k.carried || phi.Block.Loop != nil
	s.note(phi).facts, s.note(phi).visited = k, true
	if k.isConst() {
		s.substitute(phi, s.materialise(term{quad: k.low}))
	}
}

// visit returns what should stand for v: v itself, now added to the block, or a
// value that is there already or in a dominator.
func (s *simplifier) visit(v *ir.Value) *ir.Value {
	for i, a := range v.Args {
		v.Args[i] = a.Resolved()
	}
	switch {
	case v.IsLoad() || v.IsStore():
		s.foldAddress(v)
		return s.current.Block.Add(v)
	case v.Kind == ir.Const || v.Kind == ir.PICOffset || v.Kind == ir.StackArray || v.Kind == ir.Scratch:
		return s.share(v, unknown())
	case !isPure(v, s.status):
		return s.current.Block.Add(v)
	}
	if q, ok := fold(v); ok {
		return s.materialise(term{quad: q})
	}
	f := formOf(v)
	k := s.deduce(v, &f)
	if k.isConst() {
		return s.materialise(term{quad: k.low})
	}
	if w := s.rewrite(v, &f); w != nil {
		return w
	}
	return s.share(v, k)
}

// fold computes an instruction of constants. Doubles depend on the caller's
// rounding mode, so they wait until the code runs.
func fold(v *ir.Value) (isa.Quad, bool) {
	var args [3]isa.Quad
	for i, a := range v.Args {
		if a.Kind != ir.Const {
			return isa.Quad{}, false
		}
		args[i] = a.Quad
	}
	if class := v.Op.Class(); v.Ref != nil || class == isa.ClassFPD || class == isa.ClassEDP {
		return isa.Quad{}, false
	}
	return isa.Eval(v.Op, v.Imm, args[:len(v.Args)], nil), true
}

func (s *simplifier) deduce(v *ir.Value, f *form) facts {
	k := deduceForm(f, s.factsOf)
	k.carried = k.carried || len(v.Args) > 0 && s.factsOf(termOf(v.Args[0])).carried
	return k
}

// rewrite applies the first rule that fits, or else moves a constant into an
// immediate. It returns nil if it can do neither.
func (s *simplifier) rewrite(v *ir.Value, f *form) *ir.Value {
	list := patternsFor(f.op)
	m := matcher{simplifier: s}
	for i := range list {
		if m.pattern = &list[i]; m.matchOperands(0, f) {
			s.changed = true
			if f.op != isa.A { // mostly addresses, which are not worth telling of
				record(s.loops.Of(s.current.Block), v, "simplified the instructions that lead to "+v.Op.String())
			}
			return s.materialise(m.build(0))
		}
	}
	if len(v.Args) < 2 {
		return nil
	}
	if op, imm, rest, ok := f.immediate(); ok {
		return s.visit(s.f.NewInst(op, imm, v.Pos, s.materialise(rest)))
	}
	if commutes(v.Op) && f.args[0].isConst() { // so that other passes look in one place
		v.Args[0], v.Args[1] = v.Args[1], v.Args[0]
	}
	return nil
}

// emit adds a form's instruction before the current one, or finds its equal.
func (s *simplifier) emit(f form) *ir.Value {
	if op, imm, rest, ok := f.immediate(); ok {
		return s.visit(s.f.NewInst(op, imm, s.current.Pos, s.materialise(rest)))
	}
	args := make([]*ir.Value, len(f.operands()))
	for i, t := range f.operands() {
		args[i] = s.materialise(t)
	}
	return s.visit(s.f.NewInst(f.op, 0, s.current.Pos, args...))
}

func (s *simplifier) materialise(t term) *ir.Value {
	if !t.isConst() {
		return t.value
	}
	if v := s.seen[signature{kind: ir.Const, data: t.quad}]; v != nil && s.isAvailable(v) {
		return v
	}
	return s.share(s.f.NewConst(t.quad, s.current.Pos), unknown())
}

// share returns an earlier value equal to v, or else adds v with its facts.
func (s *simplifier) share(v *ir.Value, k facts) *ir.Value {
	sig := signatureOf(v)
	if w := s.seen[sig]; w != nil && s.isAvailable(w) {
		if v == s.current && v.Kind == ir.Inst {
			record(s.loops.Of(v.Block), v, "shared the result of an equal "+v.Op.String())
		}
		return w
	}
	s.seen[sig] = v
	steady := !slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return !s.isInvariant(termOf(a)) })
	s.note(v).facts, s.note(v).visited, s.note(v).steady = k, true, steady
	return s.current.Block.Add(v)
}

func signatureOf(v *ir.Value) signature {
	if v.Kind == ir.Const {
		return signature{kind: ir.Const, data: v.Quad}
	}
	sig := signature{kind: v.Kind, op: v.Op, imm: v.Imm}
	for i, a := range v.Args {
		sig.data[i] = uint32(a.Resolved().ID)
	}
	if v.Ref != nil {
		sig.ref = *v.Ref
	}
	return sig.sorted()
}

func (sig signature) sorted() signature {
	if commutes(sig.op) && sig.data[0] > sig.data[1] {
		sig.data[0], sig.data[1] = sig.data[1], sig.data[0]
	}
	return sig
}

// isAvailable reports whether the current value may use v.
func (s *simplifier) isAvailable(v *ir.Value) bool {
	return s.loops.Dominates(v.Block, s.current.Block) && (isLeaf(v) || s.isNear(v))
}

// isNear reports whether v lies in no loop that has ended. To use more values of
// such a loop would make its pipeline keep them for the exit.
func (s *simplifier) isNear(v *ir.Value) bool {
	l := s.loops.Of(v.Block)
	return l == nil || l.Contains(s.current.Block)
}

// isInvariant reports whether t is the same in every trip of the loop around the
// current value. Where there is no loop, everything is.
func (s *simplifier) isInvariant(t term) bool {
	l := s.loops.Of(s.current.Block)
	return t.isConst() || l == nil || !l.Contains(t.value.Block) || s.note(t.value).steady && s.loops.Of(t.value.Block) == l
}

// isOpen reports whether the current value may use v's operands in place of v.
// What feeds a phi stays anyway, and is best left the last use of its operands.
func (s *simplifier) isOpen(v *ir.Value) bool {
	return v != nil && isPure(v, s.status) && !s.note(v).feedsPhi && s.isNear(v)
}

// diesWithUser reports whether v has one use, and runs as often as the current value.
func (s *simplifier) diesWithUser(v *ir.Value) bool {
	return s.note(v).uses <= 1 && s.loops.Of(v.Block) == s.loops.Of(s.current.Block)
}

// substitute gives v's uses to w.
func (s *simplifier) substitute(v, w *ir.Value) {
	s.count(w, s.note(v).uses)
	s.count(v, -s.note(v).uses)
	feedsPhi := s.note(v).feedsPhi
	s.note(w).feedsPhi = s.note(w).feedsPhi || feedsPhi
	s.changed = s.changed || feedsPhi && v.Kind != ir.Const && len(v.Args) > 0
	replace(v, w)
}

// count adds n to v's uses. An instruction uses its operands only while it is used.
func (s *simplifier) count(v *ir.Value, n int32) {
	before := s.note(v).uses
	s.note(v).uses += n
	if used := before+n > 0; v.Kind == ir.Inst && used != (before > 0) {
		for _, a := range v.Args {
			s.count(a.Resolved(), min(max(n, -1), 1))
		}
	}
}

// setArg makes w the i'th operand of v.
func (s *simplifier) setArg(v *ir.Value, i int, w *ir.Value) {
	s.count(w, 1)
	s.count(v.Args[i].Resolved(), -1)
	v.Args[i] = w
}
