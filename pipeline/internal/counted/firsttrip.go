package counted

import "github.com/spagen/spu/pipeline/ir"

// FirstTrip computes, in a loop's preheader, what values will be in its first trip.
type FirstTrip struct {
	F      *ir.Func
	Loop   *ir.Loop
	Pre    *ir.Block
	Status bool
	Known  map[*ir.Value]*ir.Value // nil for what cannot be computed there
}

// NewFirstTrip starts with nothing computed. Status is the function's ReadsStatus.
func NewFirstTrip(f *ir.Func, l *ir.Loop, status bool) *FirstTrip {
	return &FirstTrip{f, l, l.Preheader(), status, map[*ir.Value]*ir.Value{}}
}

// Of is v's first value, or nil if that takes more than arithmetic. What it adds
// to the preheader in vain is dead code.
func (t *FirstTrip) Of(v *ir.Value) *ir.Value {
	v = v.Resolved()
	first, known := t.Known[v]
	switch {
	case known:
		return first
	case !t.Loop.Contains(v.Block):
		return v
	case t.Loop.Carries(v):
		return v.From(t.Pre)
	case v.IsLeaf() || v.IsPure(t.Status):
		return t.Repeat(v)
	}
	return nil
}

// Repeat runs v on its operands' first values, if it can have those.
func (t *FirstTrip) Repeat(v *ir.Value) *ir.Value {
	t.Known[v] = nil
	args := make([]*ir.Value, len(v.Args))
	for i, a := range v.Args {
		if args[i] = t.Of(a); args[i] == nil {
			return nil
		}
	}
	t.Known[v] = t.Pre.Add(t.F.CloneValue(v, args...))
	return t.Known[v]
}
