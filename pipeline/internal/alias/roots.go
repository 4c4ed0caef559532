package alias

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/ir"
)

// roots finds the pointer in an address: its term of the highest rank. Terms that tie
// count as one pointer from then on.
type roots struct {
	*Oracle
	loops  *ir.Loops
	ranks  map[*ir.Value]rank
	joined map[pointer]pointer
	opened map[*ir.Value]pointer
}

func newRoots(o *Oracle, loops *ir.Loops) *roots {
	r := &roots{o, loops, map[*ir.Value]rank{}, map[pointer]pointer{}, map[*ir.Value]pointer{}}
	for v := range o.f.Values {
		if v.Access != nil && !r.indexesConstant(v) {
			r.noteAddress(o.Target(v))
		}
	}
	return r
}

// indexesConstant reports whether an access adds a constant register and a counter that starts
// from a constant or an integer. Either may be the pointer.
func (r *roots) indexesConstant(access *ir.Value) bool {
	args, terms := affine.AddressArgs(access), r.Target(access).Terms
	isConstant := func(v *ir.Value) bool { return r.Of(v).IsConst() }
	isNumber := func(v *ir.Value) bool {
		return !slices.ContainsFunc(r.Of(v).Terms, func(t affine.Term) bool { return t.Value.Kind != ir.Input || r.inputRank(t.Value.Reg) != integer })
	}
	return len(args) == 2 && slices.ContainsFunc(args, isConstant) && len(terms) == 1 && slices.ContainsFunc(r.entryArgs(terms[0].Value), isNumber)
}

// hasConstantBase reports whether a sum's constant is too great for a displacement.
func hasConstantBase(sum affine.Form) bool {
	return max(sum.Const, -sum.Const) > isa.ImmD14.Range().Max
}

func (r *roots) of(access *ir.Value, target affine.Form) pointer {
	if access.Ref != nil {
		return pointer{symbol: access.Ref.Symbol}
	}
	found := r.inSum(target, access.Block)
	if r.indexesConstant(access) && r.sumRank(target) < address {
		return r.join([]pointer{{}, found})
	}
	return found
}

// inSum is the pointer in a sum that is used in a block.
func (r *roots) inSum(sum affine.Form, b *ir.Block) pointer {
	if sum.Symbol != "" {
		return pointer{symbol: sum.Symbol}
	}
	l, best := r.loops.Of(b), r.sumRank(sum)
	// In p + (q - start of p), p only counts the trips.
	isRebased := l != nil && slices.ContainsFunc(sum.Terms, func(t affine.Term) bool { return t.Scale == -1 && r.rank(t.Value) >= max(best, unknown) })
	var found []pointer
	// Where nothing looks like a pointer, a constant or a computed base is as likely as the rest.
	if best < address && hasConstantBase(sum) || best == index {
		found = append(found, pointer{})
	}
	for _, t := range sum.Terms {
		stands := l != nil && !l.Contains(t.Value.Block)
		isBest := (t.Scale == 1 || best == index) && r.rank(t.Value) == best
		mayBeBase := best == integer && stands
		if isBest && (!isRebased || stands) || mayBeBase {
			found = append(found, r.inValue(t.Value, b))
		}
	}
	return r.join(found)
}

// inValue looks through the masks and choices that take a pointer round a ring.
func (r *roots) inValue(v *ir.Value, b *ir.Block) pointer {
	l := r.loops.Of(b)
	if p, ok := r.opened[v]; ok {
		return p
	}
	isCarried := l != nil && l.Carries(v)
	if !isCarried && r.entryArgs(v) != nil || v.Block != b && (l == nil || !l.Contains(v.Block)) {
		return pointer{value: v}
	}
	r.opened[v] = pointer{value: v}
	found := []pointer{{value: v}}
	if isCarried {
		return r.join(append(found, r.successors(v, l, b)...))
	}
	// Either way of a choice is the pointer. Of a mask's operands, only the likelier is.
	least := index
	if v.Kind != ir.Phi && !v.Is(isa.SELB) {
		for _, a := range basesOf(v) {
			least = max(least, min(r.sumRank(r.Of(a)), r.rank(v)))
		}
	}
	for _, a := range basesOf(v) {
		if sum := r.Of(a); !sum.IsConst() && r.sumRank(sum) >= least {
			found = append(found, r.inSum(sum, b))
		}
	}
	return r.join(found)
}

// successors lists the pointers that a phi of l takes for the next trip, where that is not itself plus a step.
func (r *roots) successors(phi *ir.Value, l *ir.Loop, b *ir.Block) (found []pointer) {
	for i, from := range l.Header.Preds {
		next := r.Of(phi.Args[i])
		isStep := slices.ContainsFunc(next.Terms, func(t affine.Term) bool { return t.Value == phi })
		if l.Contains(from) && !isStep && !next.IsConst() {
			found = append(found, r.inSum(next, b))
		}
	}
	return found
}

func (r *roots) join(same []pointer) (first pointer) {
	for i, p := range same {
		if p = r.leader(p); i == 0 {
			first = p
		} else if p != first {
			r.joined[p] = first
		}
	}
	return first
}

// leader stands for all the pointers that have been joined with p.
func (r *roots) leader(p pointer) pointer {
	next, ok := r.joined[p]
	if !ok {
		return p
	}
	r.joined[p] = r.leader(next)
	return r.joined[p]
}

// entryArgs are the first values of a phi in a loop's header, and nil for any other value.
func (r *roots) entryArgs(v *ir.Value) (args []*ir.Value) {
	if l := r.loops.Of(v.Block); v.Kind == ir.Phi && l != nil && l.Header == v.Block {
		for i, p := range v.Block.Preds {
			if !l.Contains(p) {
				args = append(args, v.Args[i])
			}
		}
	}
	return args
}

// basesOf lists the operands of v in which a pointer may lie.
func basesOf(v *ir.Value) []*ir.Value {
	switch {
	case v.Is(isa.MPYA):
		return v.Args[2:]
	case v.Is(isa.AH), v.Is(isa.AHI), v.Is(isa.XORI), (v.Is(isa.ROTQBYI) || v.Is(isa.SHLQBYI)) && v.Imm == 0:
		return v.Args
	}
	return passedOn(v)
}

// passedOn lists the operands that v masks, merges or chooses between.
func passedOn(v *ir.Value) []*ir.Value {
	switch {
	case v.Kind == ir.Phi, v.Is(isa.AND), v.Is(isa.ANDI), v.Is(isa.OR), v.Is(isa.ORI):
		return v.Args
	case v.Is(isa.ANDC):
		return v.Args[:1]
	case v.Is(isa.SELB):
		return v.Args[:2]
	}
	return nil
}

// constantMask is the bits that v lets through, if it is an and with a constant.
func constantMask(a *affine.Analysis, v *ir.Value) (mask int32, ok bool) {
	if v.Is(isa.ANDI) {
		return v.Imm, v.Ref == nil
	}
	for _, arg := range v.Args {
		if f := a.Of(arg); v.Is(isa.AND) && f.IsConst() {
			return f.Const, true
		} else if v.Is(isa.ANDC) && arg == v.Args[1] && f.IsConst() {
			return ^f.Const, true
		}
	}
	return 0, false
}
