package bitfacts

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/quad"
	"github.com/spagen/spu/pipeline/ir"
)

// Demands finds, by ID, the bits of each value that can affect what the function
// does. It uses no knowledge of operands but their being constants, so that all
// other bits of all values may change at once.
func Demands(f *ir.Func, order []*ir.Block, status bool) []isa.Quad {
	demand := make([]isa.Quad, f.NumValues())
	stale := make([]bool, f.NumValues())
	for v := range f.Values {
		if v == v.Block.End || v.HasEffect(status) {
			demand[v.ID], stale[v.ID] = quad.Ones(), true
		}
	}
	var late []*ir.Value // whose demand grew after they were visited
	visited := make([]bool, f.NumValues())
	visit := func(v *ir.Value) {
		if visited[v.ID] = true; !stale[v.ID] {
			return
		}
		stale[v.ID] = false
		read := OperandDemands(v, demand[v.ID])
		for i, a := range v.Args {
			if more := quad.Or(demand[a.ID], read[min(i, len(read)-1)]); more != demand[a.ID] {
				if visited[a.ID] && !stale[a.ID] {
					late = append(late, a)
				}
				demand[a.ID], stale[a.ID] = more, true
			}
		}
	}
	for _, b := range slices.Backward(order) {
		visit(b.End)
		for _, v := range slices.Backward(b.Values) {
			visit(v)
		}
		for _, v := range b.Phis {
			visit(v)
		}
	}
	for len(late) > 0 {
		v := late[0]
		late = late[1:]
		visit(v)
	}
	return demand
}

func thrice(q isa.Quad) [3]isa.Quad { return [3]isa.Quad{q, q, q} }

// OperandDemands gives the bits of v's operands that the wanted bits of v depend
// on. Operands after the third are like the third.
func OperandDemands(v *ir.Value, wanted isa.Quad) [3]isa.Quad {
	switch {
	case v.Kind == ir.Phi:
		return thrice(wanted)
	case v.Kind == ir.Branch && form.TestsHalf(v.Op):
		return thrice(quad.WordZero(0xffff))
	case v.Kind == ir.Branch, v.Kind == ir.Inst && v.Op.IsHalt(), v.Is(isa.WRCH):
		return thrice(quad.WordZero(quad.AllBits))
	case v.IsAccess():
		read := thrice(quad.WordZero(isa.LocalStoreSize - 1))
		if v.Op == isa.LQD || v.Op == isa.STQD {
			read = thrice(quad.WordZero(isa.LocalStoreSize - 16))
		}
		if v.IsStore() {
			read[0] = quad.Ones()
		}
		return read
	case !v.IsPure(false):
		return thrice(quad.Ones())
	}
	f := form.Of(v)
	if f.Op == isa.Invalid {
		f.Op = v.Op
		f.Args = [3]form.Term{{Value: v}, {Value: v}, {Value: v}}
	}
	if form.IsWordwise(f.Op) {
		return wordwiseDemands(&f, wanted)
	}
	return quadDemands(&f, wanted)
}

func wordwiseDemands(f *form.Form, wanted isa.Quad) [3]isa.Quad {
	words := quad.EachWord(wanted, func(w uint32) uint32 { return -min(w, 1) })
	lows, highs := quad.And(words, isa.Splat(0xffff)), quad.And(words, isa.Splat(0xffff0000))
	switch by := f.Args[1]; f.Op {
	case isa.AND:
		return [3]isa.Quad{quad.And(wanted, by.MayHave()), wanted}
	case isa.SELB:
		return [3]isa.Quad{quad.And(wanted, f.Args[2].MayLack()), quad.And(wanted, f.Args[2].MayHave()), wanted}
	case isa.A, isa.SF, isa.AH, isa.SFH:
		return thrice(quad.EachWord(wanted, quad.SmearDown))
	case isa.MPY, isa.MPYU, isa.MPYS, isa.MPYA, isa.XSHW:
		return [3]isa.Quad{lows, lows, words}
	case isa.MPYH:
		return [3]isa.Quad{highs, lows}
	case isa.MPYHH, isa.MPYHHU:
		return thrice(highs)
	case isa.SHL, isa.ROT, isa.ROTM, isa.ROTMA:
		counts := quad.And(words, isa.Splat(63))
		if !by.IsConst() || f.Op == isa.ROTMA {
			return [3]isa.Quad{words, counts}
		}
		return [3]isa.Quad{quad.Eval(opposite(f.Op), wanted, quad.Eval(isa.SF, by.Quad, isa.Quad{})), counts}
	default:
	}
	if form.IsBitwise(f.Op) {
		return thrice(wanted)
	}
	return thrice(words)
}

func quadDemands(f *form.Form, wanted isa.Quad) [3]isa.Quad {
	switch f.Op {
	case isa.SHUFB:
		bytes := quad.Not(quad.Eval(isa.CEQB, wanted, isa.Quad{}))
		if !f.Args[2].IsConst() {
			return [3]isa.Quad{quad.Ones(), quad.Ones(), bytes}
		}
		var read [32]byte
		want := wanted.Bytes()
		for i, c := range f.Args[2].Quad.Bytes() {
			if c < 0x80 {
				read[c%32] |= want[i]
			}
		}
		return [3]isa.Quad{isa.QuadFromBytes([16]byte(read[:16])), isa.QuadFromBytes([16]byte(read[16:])), bytes}
	case isa.ROTQBY, isa.SHLQBY, isa.ROTQMBY:
		read := [3]isa.Quad{quad.Ones(), quad.WordZero(31)}
		if f.Op == isa.ROTQBY {
			read[1] = quad.WordZero(15)
		}
		if by := f.Args[1]; by.IsConst() {
			read[0] = quad.Eval(opposite(f.Op), wanted, quad.WordZero(-by.Quad[0]))
		}
		return read
	case isa.ROTQBI, isa.SHLQBI, isa.ROTQMBI:
		return [3]isa.Quad{quad.Ones(), quad.WordZero(7)}
	case isa.ROTQBYBI, isa.SHLQBYBI, isa.ROTQMBYBI:
		return [3]isa.Quad{quad.Ones(), quad.WordZero(0xf8)}
	case isa.CBX, isa.CHX, isa.CWX, isa.CDX:
		return thrice(quad.WordZero(15))
	case isa.FSM, isa.FSMH, isa.FSMB:
		return thrice(quad.WordZero(quad.AllBits)) // more than they read, so that narrow can bypass fsm
	case isa.GB:
		return thrice(isa.Splat(1))
	case isa.GBH:
		return thrice(isa.Splat(0x00010001))
	case isa.GBB:
		return thrice(isa.Splat(0x01010101))
	default:
		return thrice(quad.Ones())
	}
}

// opposite is the shift or rotation that, given the negated count, undoes op.
func opposite(op isa.Op) isa.Op {
	switch op {
	case isa.SHL:
		return isa.ROTM
	case isa.ROTM:
		return isa.SHL
	case isa.SHLQBY:
		return isa.ROTQMBY
	case isa.ROTQMBY:
		return isa.SHLQBY
	default:
		return op
	}
}

// PassesOn finds an operand that has the wanted bits of v, or returns nil.
func PassesOn(v *ir.Value, wanted isa.Quad) *ir.Value {
	f := form.Of(v)
	x, by := f.Args[0].Value, f.Args[1]
	var same bool
	switch f.Op {
	case isa.AND:
		same = by.IsConst() && quad.Within(wanted, by.Quad)
	case isa.OR, isa.XOR:
		same = by.IsConst() && quad.Disjoint(wanted, by.Quad)
	case isa.A, isa.AH:
		same = by.IsConst() && quad.Disjoint(quad.EachWord(wanted, quad.SmearDown), by.Quad)
	case isa.XSHW:
		same = quad.Within(wanted, isa.Splat(0xffff))
	case isa.XSBH:
		same = quad.Within(wanted, isa.Splat(0x00ff00ff))
	case isa.FSM:
		same = quad.Within(wanted, quad.WordZero(quad.AllBits)) && IsMask(f.Args[0], 3)
	default:
	}
	if !same {
		return nil
	}
	return x
}
