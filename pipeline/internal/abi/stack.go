package abi

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/ir"
)

// Stack is what the source itself does with $1.
type Stack struct {
	// Depth is the bytes below the caller's $1 that it may touch, a multiple of 16.
	Depth int32
	// Touched says that it loads or stores through $1, or may.
	Touched bool
	// Escapes says that an address in the stack goes where it cannot be followed.
	Escapes bool
	// Moves says that it writes $1.
	Moves bool
	// Unbounded is a write that moves $1 by an amount known only at run time, or to
	// another stack. Depth then means nothing.
	Unbounded *ir.Value
	// Argument is a store where the ABI has a callee's first argument on the stack, which
	// nothing in the function can read.
	Argument *ir.Value
}

// CanScratch reports whether f may have ir.Scratch values.
func CanScratch(f *ir.Func) bool {
	if !f.HasStack {
		return false
	}
	s := SourceStack(f)
	return !s.Escapes && !s.Moves
}

// SourceStack follows $1 through f. An address that escapes is taken to stay
// within the red zone of the lowest $1, as the ABI asks, or above itself.
func SourceStack(f *ir.Func) Stack {
	t := tracer{stores: map[int32]*ir.Value{}}
	for _, v := range f.Entry().Values {
		if v.Kind == ir.Input && v.Reg == ir.StackReg {
			t.offsets = map[*ir.Value]offset{v: {known: true}}
		}
	}
	for t.offsets != nil && t.spread(f) {
	}
	for v := range f.Values {
		if v.Kind == ir.MoveStack {
			t.move(v)
		}
		for i, a := range v.Args {
			if at, ok := t.offsets[a]; ok {
				t.use(v, i, at)
			}
		}
	}
	isRead := func(chain int32) bool { return !t.Moves || slices.Contains(t.loaded, chain) }
	if t.Escapes = t.Escapes || slices.ContainsFunc(t.chains, isRead); t.Escapes {
		t.Touched = true
		t.reach(t.lowest - ir.RedZone)
	}
	const linkage = 32
	if first := t.lowest + linkage; !t.Escapes && first < 0 && !slices.Contains(t.loaded, first) {
		t.Argument = t.stores[first]
	}
	return t.Stack
}

// offset is the distance of an address from the caller's $1.
type offset struct {
	bytes int32
	known bool
}

type tracer struct {
	Stack
	forms   affine.Analysis
	offsets map[*ir.Value]offset // of the values that are computed from $1
	lowest  int32                // of the values that $1 takes
	// The quadwords that hold the caller's $1, as a back chain does, and those that are read.
	chains, loaded []int32
	stores         map[int32]*ir.Value // by quadword
}

// spread is one round of optimistic propagation. It reports whether it learnt anything.
func (t *tracer) spread(f *ir.Func) (changed bool) {
	for v := range f.Values {
		at, derived := t.derive(v)
		if old, seen := t.offsets[v]; derived && (!seen || old.known && old != at) {
			at.known = at.known && !seen
			t.offsets[v], changed = at, true
		}
	}
	return changed
}

func (t *tracer) derive(v *ir.Value) (at offset, derived bool) {
	if v.Kind != ir.Phi && v.Kind != ir.Copy && (v.Kind != ir.Inst || !v.Op.Pure() || readsAlignment(v)) {
		return at, false
	}
	for i, a := range v.Args {
		from, ok := t.offsets[a]
		if !ok {
			continue
		}
		step, constant := t.step(v, i)
		from = offset{from.bytes + step, from.known && constant}
		from.known = from.known && (!derived || from == at)
		at, derived = from, true
	}
	return at, derived
}

// step is what v adds to its argument i, if that is all that it does.
func (t *tracer) step(v *ir.Value, i int) (bytes int32, constant bool) {
	if v.Kind == ir.Phi {
		return 0, true
	}
	sum, arg := t.forms.Of(v), t.forms.Of(v.Args[i])
	return sum.Const - arg.Const, sum.SameBase(arg)
}

// readsAlignment reports whether v makes an insertion mask, which is no address.
func readsAlignment(v *ir.Value) bool {
	switch v.Op {
	case isa.CBD, isa.CHD, isa.CWD, isa.CDD, isa.CBX, isa.CHX, isa.CWX, isa.CDX:
		return true
	default:
		return false
	}
}

// move notes a write to $1. One that loads it from the stack is taken to follow
// the back chain, and so to go no lower.
func (t *tracer) move(v *ir.Value) {
	to := v.Args[0]
	for to.Kind == ir.Copy {
		to = to.Args[0]
	}
	switch t.Moves = true; {
	case t.offsets[to].known:
		t.lowest = min(t.lowest, t.offsets[to].bytes)
	case !to.Is(isa.LQD) || !t.offsets[to.Args[0]].known:
		t.Unbounded = cmp.Or(t.Unbounded, v)
	}
}

// use notes that argument i of v is an address in the stack.
func (t *tracer) use(v *ir.Value, i int, at offset) {
	result, followed := t.offsets[v]
	switch {
	case followed && result.known, v.Kind == ir.Inst && readsAlignment(v):
		return
	case v.Kind.Leaves() && i < len(v.Regs) && v.Regs[i] == ir.StackReg:
		return
	case v.Kind == ir.MoveStack:
	case i == 0 && at == (offset{known: true}) && v.IsStore() && slices.ContainsFunc(v.Args[1:], t.isKnown):
		// It is noted with its address.
	case at.known && (v.IsLoad() || v.IsStore() && i > 0):
		address, base := t.forms.Address(v), t.forms.Of(v.Args[i])
		if t.Touched = true; address.SameBase(base) {
			at.bytes += address.Const - base.Const
			t.access(v, at.bytes&^15)
		} else {
			t.Escapes = true
		}
	default:
		t.Escapes = true
	}
	if at.known {
		t.reach(at.bytes)
	}
}

func (t *tracer) access(v *ir.Value, quad int32) {
	if v.IsLoad() {
		t.loaded = append(t.loaded, quad)
		return
	}
	t.stores[quad] = v
	if t.offsets[v.Args[0]] == (offset{known: true}) {
		t.chains = append(t.chains, quad)
	}
}

func (t *tracer) isKnown(v *ir.Value) bool { return t.offsets[v].known }

func (t *tracer) reach(bytes int32) {
	t.Depth = max(t.Depth, -(max(bytes, -isa.LocalStoreSize) &^ 15))
}
