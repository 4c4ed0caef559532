package alias

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// rank is how much a value looks like a pointer, and not like an index. Registers have
// no types, so this is a guess. A wrong one costs speed, or leaves to a promise what
// could have been ordered; the twin then checks that promise.
type rank uint8

const (
	index   rank = iota // made from constants, or by masking, shifting or multiplying
	integer             // a parameter declared as one
	unknown
	address // a symbol, the stack, a parameter declared as a pointer, or used alone as an address
)

// noteAddress ranks a value that is an address by itself, and those that it chooses between.
func (r *roots) noteAddress(sum affine.Form) {
	if sum.Symbol != "" || len(sum.Terms) != 1 || sum.Terms[0].Scale != 1 || hasConstantBase(sum) {
		return
	}
	v := sum.Terms[0].Value
	isNew := r.ranks[v] != address
	if r.ranks[v] = address; isNew && (v.Kind == ir.Phi || v.Is(isa.SELB)) {
		for _, a := range passedOn(v) {
			r.noteAddress(r.Of(a))
		}
	}
}

func (r *roots) sumRank(sum affine.Form) (best rank) {
	if sum.Symbol != "" {
		return address
	}
	for _, t := range sum.Terms {
		if t.Scale == 1 {
			best = max(best, r.rank(t.Value))
		}
	}
	return best
}

func (r *roots) rank(v *ir.Value) rank {
	if _, known := r.ranks[v]; !known {
		r.ranks[v] = index // until a cycle of phis is closed
		r.ranks[v] = r.guessRank(v)
	}
	return r.ranks[v]
}

func (r *roots) guessRank(v *ir.Value) (best rank) {
	args := r.entryArgs(v)
	switch {
	case v.Kind == ir.Input:
		return r.inputRank(v.Reg)
	case v.Kind == ir.StackArray:
		return address
	case v.Is(isa.MPYA):
	case v.Is(isa.SHLQBII), v.Is(isa.SHLQBI), v.Is(isa.ROTQMBII), v.Is(isa.ROTQMBI):
		return index
	case v.Kind == ir.PICOffset || v.Kind == ir.Inst && (v.Op.Class() == isa.ClassFX3 || v.Op.Class() == isa.ClassFP7):
		return index
	case v.Is(isa.AND) || v.Is(isa.ANDI):
		const topAddressBit = isa.LocalStoreSize / 2
		if mask, ok := constantMask(&r.Analysis, v); ok && mask&topAddressBit == 0 {
			return index
		} else if !ok && v.Is(isa.AND) {
			return min(r.sumRank(r.Of(v.Args[0])), r.sumRank(r.Of(v.Args[1])))
		}
	}
	if args == nil {
		args = basesOf(v)
	}
	if args == nil {
		return unknown
	}
	for _, a := range args {
		best = max(best, r.sumRank(r.Of(a)))
	}
	return best
}

func (r *roots) inputRank(reg isa.Reg) rank {
	i, s := int(reg)-int(ir.FirstArg), r.f.Signature
	switch {
	case reg == ir.StackReg:
		return address
	case s == nil || i < 0 || i >= len(s.Params):
		return unknown
	case s.Params[i].Type.Pointer:
		return address
	case s.Params[i].Type.Elem == mach.Opaque:
		return unknown
	}
	return integer
}
