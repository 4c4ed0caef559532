package opt

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// demands finds, by ID, the bits of each value that can affect what the function
// does. It uses no knowledge of operands but their being constants, so that all
// other bits of all values may change at once.
func demands(f *ir.Func, order []*ir.Block, status bool) []isa.Quad {
	demand := make([]isa.Quad, f.NumValues())
	stale := make([]bool, f.NumValues())
	for v := range f.Values {
		if v == v.Block.End || v.HasEffect(status) {
			demand[v.ID], stale[v.ID] = ones(), true
		}
	}
	var late []*ir.Value // whose demand grew after they were visited
	visited := make([]bool, f.NumValues())
	visit := func(v *ir.Value) {
		if visited[v.ID] = true; !stale[v.ID] {
			return
		}
		stale[v.ID] = false
		read := operandDemands(v, demand[v.ID])
		for i, a := range v.Args {
			if more := or(demand[a.ID], read[min(i, len(read)-1)]); more != demand[a.ID] {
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

func wordZero(bits uint32) isa.Quad { return isa.Quad{bits} }

func thrice(q isa.Quad) [3]isa.Quad { return [3]isa.Quad{q, q, q} }

// operandDemands gives the bits of v's operands that the wanted bits of v depend
// on. Operands after the third are like the third.
func operandDemands(v *ir.Value, wanted isa.Quad) [3]isa.Quad {
	switch {
	case v.Kind == ir.Phi:
		return thrice(wanted)
	case v.Kind == ir.Branch && testsHalf(v.Op):
		return thrice(wordZero(0xffff))
	case v.Kind == ir.Branch, v.Kind == ir.Inst && v.Op.IsHalt(), v.Is(isa.WRCH):
		return thrice(wordZero(allBits))
	case v.IsLoad() || v.IsStore():
		read := thrice(wordZero(isa.LocalStoreSize - 1))
		if v.Op == isa.LQD || v.Op == isa.STQD {
			read = thrice(wordZero(isa.LocalStoreSize - 16))
		}
		if v.IsStore() {
			read[0] = ones()
		}
		return read
	case !v.IsPure(false):
		return thrice(ones())
	}
	f := formOf(v)
	if f.op == isa.Invalid {
		f.op = v.Op
		f.args = [3]term{{value: v}, {value: v}, {value: v}}
	}
	if isWordwise(f.op) {
		return wordwiseDemands(&f, wanted)
	}
	return quadDemands(&f, wanted)
}

func wordwiseDemands(f *form, wanted isa.Quad) [3]isa.Quad {
	words := eachWord(wanted, func(w uint32) uint32 { return -min(w, 1) })
	lows, highs := and(words, isa.Splat(0xffff)), and(words, isa.Splat(0xffff0000))
	switch by := f.args[1]; f.op {
	case isa.AND:
		return [3]isa.Quad{and(wanted, by.mayHave()), wanted}
	case isa.SELB:
		return [3]isa.Quad{and(wanted, f.args[2].mayLack()), and(wanted, f.args[2].mayHave()), wanted}
	case isa.A, isa.SF, isa.AH, isa.SFH:
		return thrice(eachWord(wanted, smearDown))
	case isa.MPY, isa.MPYU, isa.MPYS, isa.MPYA, isa.XSHW:
		return [3]isa.Quad{lows, lows, words}
	case isa.MPYH:
		return [3]isa.Quad{highs, lows}
	case isa.MPYHH, isa.MPYHHU:
		return thrice(highs)
	case isa.SHL, isa.ROT, isa.ROTM, isa.ROTMA:
		counts := and(words, isa.Splat(63))
		if !by.isConst() || f.op == isa.ROTMA {
			return [3]isa.Quad{words, counts}
		}
		return [3]isa.Quad{eval(opposite(f.op), wanted, eval(isa.SF, by.quad, isa.Quad{})), counts}
	default:
	}
	if isBitwise(f.op) {
		return thrice(wanted)
	}
	return thrice(words)
}

func quadDemands(f *form, wanted isa.Quad) [3]isa.Quad {
	switch f.op {
	case isa.SHUFB:
		bytes := not(eval(isa.CEQB, wanted, isa.Quad{}))
		if !f.args[2].isConst() {
			return [3]isa.Quad{ones(), ones(), bytes}
		}
		var read [32]byte
		want := wanted.Bytes()
		for i, c := range f.args[2].quad.Bytes() {
			if c < 0x80 {
				read[c%32] |= want[i]
			}
		}
		return [3]isa.Quad{isa.QuadFromBytes([16]byte(read[:16])), isa.QuadFromBytes([16]byte(read[16:])), bytes}
	case isa.ROTQBY, isa.SHLQBY, isa.ROTQMBY:
		read := [3]isa.Quad{ones(), wordZero(31)}
		if f.op == isa.ROTQBY {
			read[1] = wordZero(15)
		}
		if by := f.args[1]; by.isConst() {
			read[0] = eval(opposite(f.op), wanted, wordZero(-by.quad[0]))
		}
		return read
	case isa.ROTQBI, isa.SHLQBI, isa.ROTQMBI:
		return [3]isa.Quad{ones(), wordZero(7)}
	case isa.ROTQBYBI, isa.SHLQBYBI, isa.ROTQMBYBI:
		return [3]isa.Quad{ones(), wordZero(0xf8)}
	case isa.CBX, isa.CHX, isa.CWX, isa.CDX:
		return thrice(wordZero(15))
	case isa.FSM, isa.FSMH, isa.FSMB:
		return thrice(wordZero(allBits)) // more than they read, so that narrow can bypass fsm
	case isa.GB:
		return thrice(isa.Splat(1))
	case isa.GBH:
		return thrice(isa.Splat(0x00010001))
	case isa.GBB:
		return thrice(isa.Splat(0x01010101))
	default:
		return thrice(ones())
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

// mayHave is the bits that can be set in t.
func (t term) mayHave() isa.Quad {
	if t.isConst() {
		return t.quad
	}
	return ones()
}

// mayLack is the bits that can be clear in t.
func (t term) mayLack() isa.Quad { return not(t.quad) }
