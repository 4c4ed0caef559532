package opt

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/ir"
)

// firstTrip computes, in a loop's preheader, what values will be in its first trip.
type firstTrip struct {
	f      *ir.Func
	loop   *ir.Loop
	pre    *ir.Block
	status bool
	known  map[*ir.Value]*ir.Value // nil for what cannot be computed there
}

func newFirstTrip(f *ir.Func, l *ir.Loop, status bool) *firstTrip {
	return &firstTrip{f, l, l.Preheader(), status, map[*ir.Value]*ir.Value{}}
}

// of is v's first value, or nil if that takes more than arithmetic. What it adds
// to the preheader in vain is dead code.
func (t *firstTrip) of(v *ir.Value) *ir.Value {
	v = v.Resolved()
	first, known := t.known[v]
	switch {
	case known:
		return first
	case !t.loop.Contains(v.Block):
		return v
	case t.loop.Carries(v):
		return v.From(t.pre)
	case v.IsLeaf() || v.IsPure(t.status):
		return t.repeat(v)
	}
	return nil
}

// repeat runs v on its operands' first values, if it can have those.
func (t *firstTrip) repeat(v *ir.Value) *ir.Value {
	t.known[v] = nil
	args := make([]*ir.Value, len(v.Args))
	for i, a := range v.Args {
		if args[i] = t.of(a); args[i] == nil {
			return nil
		}
	}
	t.known[v] = t.pre.Add(t.f.CloneValue(v, args...))
	return t.known[v]
}

// constantStep is what each trip adds to a form, if that is a constant.
func constantStep(a *affine.Analysis, f affine.Form, l *ir.Loop) (int32, bool) {
	step, ok := a.Step(f, l)
	return step.Const, ok && step.IsConst()
}

// steady finds the operands of which only such low bits are read as a constant
// step never changes, and gives them their first value. So the mask that inserts a
// word through a pointer that moves by quadwords becomes an invariant.
func steady(f *ir.Func, loops *ir.Loops, status bool) (changed bool) {
	var forms affine.Analysis
	demand := demands(f, loops.Order, status)
	for _, l := range loops.All {
		first := newFirstTrip(f, l, status)
		for v := range l.OwnValues() {
			if !v.IsPure(status) || int(v.ID) >= len(demand) || !readsLowBits(v.Op) {
				continue
			}
			read := operandDemands(v, demand[v.ID])
			for i, a := range v.Args {
				step, ok := constantStep(&forms, forms.Of(a), l)
				if ok && step != 0 && within(read[i], wordZero(uint32(step&-step-1))) && first.of(a) != nil {
					l.Record(v, "found that "+v.Op.String()+" reads the same low bits in every trip")
					v.Args[i], changed = first.of(a), true
				}
			}
		}
	}
	return changed
}

func readsLowBits(op isa.Op) bool {
	return op == isa.ANDI || op.Class() == isa.ClassSHUF && op != isa.SHUFB
}
