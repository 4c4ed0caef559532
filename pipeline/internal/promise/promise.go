// Package promise restates what a function's source promised about memory and trip counts
// in terms of its instructions, so that a simulator can catch a broken promise without
// knowing the rules of either front end.
//
// It needs code in source order, where a region's instructions lie together. What it
// lists implies no more than [ir.Func.Promised] says, and may imply less: a region
// whose instructions are mixed with those of a loop around it is left out.
package promise

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/codemap"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// span is the instructions of a region, and its accesses.
type span struct {
	*ir.Region
	from, to int
	accesses []access
	hasLoops bool
}

type access struct {
	mach.Access
	store bool
	loop  *ir.Region // the innermost
}

type survey struct {
	loops   *ir.Loops
	spans   []*span
	spanOf  map[*ir.Region]*span
	whole   span
	closes  []*ir.Loop // by instruction: the loop whose back edge it is
	oracle  *alias.Oracle
	placed  codemap.Map
	aligned []int
	bases   map[string]int
}

// Record fills in the contract of code. It was compiled from source, and proved against
// reference, whose pointers Record marks at level 0 as the compiler does at every other.
func Record(source, reference *ir.Func, code *mach.Func) {
	code.AlignedParams = alignedParams(source)
	if cost.PolicyOf(reference).Optimise {
		return
	}
	alias.MarkPointers(reference)
	s := newSurvey(reference, code)
	code.InSourceOrder, code.ReadsUndefined = true, readsUndefined(source)
	code.Promises, code.Counts, code.Aligned = s.promises(reference), s.counts(reference, code), s.aligned
}

func (s *survey) promises(f *ir.Func) (promises []mach.Promise) {
	add := func(over *span, counts func(access) bool) {
		p, stores := mach.Promise{From: over.from, To: over.to}, false
		for _, a := range over.accesses {
			if counts(a) {
				p.Accesses, stores = append(p.Accesses, a.Access), stores || a.store
			}
		}
		if stores && len(p.Accesses) > 1 && s.isOneExecution(over) {
			promises = append(promises, p)
		}
	}
	if f.GlobalGroups {
		add(&s.whole, func(a access) bool { return a.Groups != nil })
	}
	for _, span := range s.spans {
		if span.Independent {
			add(span, func(access) bool { return true })
		}
		// Groups hold between a loop and those around it.
		if outer := outermostLoop(span.Region); !f.GlobalGroups && span.Loop && !span.hasLoops && outer != span.Region {
			add(s.spanOf[outer], func(a access) bool { return a.Groups != nil && a.loop != nil && a.loop.Encloses(span.Region) })
		}
	}
	return promises
}

func newSurvey(f *ir.Func, code *mach.Func) *survey {
	s := &survey{
		loops: f.Loops(), spanOf: map[*ir.Region]*span{}, whole: span{to: len(code.Insts)},
		closes: make([]*ir.Loop, len(code.Insts)), bases: map[string]int{}, oracle: alias.New(f), placed: code.Map,
	}
	values := make([]*ir.Value, f.NumValues())
	for v := range f.Values {
		values[v.ID] = v
	}
	for i := range code.Insts {
		switch in, v := &code.Insts[i], values[code.Insts[i].Origin]; {
		case v == nil:
		case v.Access != nil && (in.Op.IsLoad() || in.Op.IsStore()):
			s.noteAccess(v, i)
		case v == v.Block.End:
			s.noteBranch(v.Block, i)
		}
	}
	return s
}

func (s *survey) noteAccess(v *ir.Value, index int) {
	a := access{Access: mach.Access{Index: index, Pointer: int(v.Access.Pointer)}, store: v.IsStore(), loop: v.Access.Region.InnermostLoop()}
	if a.Base, a.Trip = s.base(v); v.Access.Aligned {
		s.aligned = append(s.aligned, index)
	}
	for _, g := range v.Access.Groups {
		a.Groups = append(a.Groups, g.Name)
	}
	s.whole.accesses = append(s.whole.accesses, a)
	for r := v.Access.Region; r != nil; r = r.Parent {
		span := s.extend(r, index)
		span.accesses = append(span.accesses, a)
	}
}

// noteBranch stretches a loop, and all around it, from its header to a back edge.
func (s *survey) noteBranch(b *ir.Block, index int) {
	for l := s.loops.Of(b); l != nil; l = l.Parent {
		if !slices.Contains(b.Succs, l.Header) {
			continue
		}
		s.closes[index] = l
		own := l.Region()
		for r := own; r != nil; r = r.Parent {
			span := s.extend(r, index)
			span.hasLoops = span.hasLoops || r != own
			if start := s.start(l); start >= 0 {
				s.extend(r, start)
			}
		}
	}
}

func (s *survey) extend(r *ir.Region, index int) *span {
	sp := s.spanOf[r]
	if sp == nil {
		sp = &span{Region: r, from: index}
		s.spanOf[r], s.spans = sp, append(s.spans, sp)
	}
	sp.from, sp.to = min(sp.from, index), max(sp.to, index+1)
	return sp
}

// base numbers addresses that differ by no more than a constant, and says where a trip
// of the innermost loop that changes them has begun.
func (s *survey) base(v *ir.Value) (number, trip int) {
	form := s.oracle.Target(v)
	key, depth := form.Symbol, 0
	for _, t := range form.Terms {
		key += fmt.Sprint(" ", t.Value.ID, "*", t.Scale)
		if l := s.loops.Of(t.Value.Block); l != nil && l.Depth > depth {
			depth, trip = l.Depth, s.start(l)+1
		}
	}
	if s.bases[key] == 0 {
		s.bases[key] = len(s.bases) + 1
	}
	return s.bases[key], trip
}

// isOneExecution reports whether the program has to leave a span to run its region again.
func (s *survey) isOneExecution(sp *span) bool {
	return !slices.ContainsFunc(s.closes[sp.from:sp.to], func(l *ir.Loop) bool {
		return l != nil && !sp.Encloses(l.Region())
	})
}

func outermostLoop(r *ir.Region) (loop *ir.Region) {
	for ; r != nil; r = r.Parent {
		if r.Loop {
			loop = r
		}
	}
	return loop
}
