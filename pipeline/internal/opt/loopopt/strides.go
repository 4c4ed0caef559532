package loopopt

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// maxFollowers is the most accesses that are worth a register each, to save one bump.
const maxFollowers = 4

// shareStrides lets pointers that move by the same run-time stride share a bump, as far
// as that makes the loop faster. The pipeliner does the same for constant steps.
func shareStrides(t estimate.Target, f *ir.Func, l *ir.Loop, uses []int32, status bool) (changed bool) {
	if cost.PolicyOf(f).Grow || l.Header.Loop.Unroll > 1 {
		return false // the copies of an unrolled trip share a bump for each pointer
	}
	var m *estimate.Trip
	leaders := map[*ir.Value]*ir.Value{} // by stride
	for _, phi := range l.Header.Phis {
		stride := strideOf(phi, l)
		if stride == nil {
			continue
		}
		if leaders[stride] == nil {
			leaders[stride] = phi
			continue
		}
		accesses := accessesThrough(phi, l)
		if len(accesses) > maxFollowers || len(accesses)+2 != int(uses[phi.ID]+uses[phi.From(l.Latch()).ID]) || !estimate.IsPipelinable(f, l) {
			continue
		}
		if m == nil {
			m = t.Model(f, l, counted.Of(f, l, status) != nil)
		}
		// The one pointer must last through all the stages, by copies in the odd pipe.
		before := m.Interval(1)
		if m.Each[isa.Even]--; m.Interval(1) >= before || m.Interval(1) <= m.Each[isa.Odd]+m.Shared[isa.Odd] {
			break
		}
		follow(f, l, leaders[stride], phi, accesses)
		changed = true
	}
	return changed
}

// strideOf is the invariant, other than a constant, that each trip adds to a phi.
func strideOf(phi *ir.Value, l *ir.Loop) *ir.Value {
	next := phi.From(l.Latch())
	if i := slices.Index(next.Args, phi); next.Is(isa.A) && i >= 0 {
		if by := next.Args[1-i]; !l.Contains(by.Block) && by.Kind != ir.Const {
			return by
		}
	}
	return nil
}

// accessesThrough lists the loop's accesses whose base is a phi, or its next value.
func accessesThrough(phi *ir.Value, l *ir.Loop) (accesses []*ir.Value) {
	for _, b := range l.Blocks {
		for _, v := range b.Values {
			if (v.Is(isa.LQD) || v.Is(isa.STQD)) && v.Ref == nil {
				if base := v.Args[len(v.Args)-1]; base == phi || base == phi.From(l.Latch()) {
					accesses = append(accesses, v)
				}
			}
		}
	}
	return accesses
}

// follow makes the accesses through phi add their distance from leader to that.
func follow(f *ir.Func, l *ir.Loop, leader, phi *ir.Value, accesses []*ir.Value) {
	pre := l.Preheader()
	emit := func(op isa.Op, args ...*ir.Value) *ir.Value { return pre.Add(f.NewInst(op, 0, phi.Pos, args...)) }
	gap := emit(isa.SF, leader.From(pre), phi.From(pre))
	for _, v := range accesses {
		last := len(v.Args) - 1
		distance := emit(isa.A, gap, pre.Add(f.NewConst(isa.Splat(uint32(v.Imm&^15)), v.Pos)))
		if v.Args[last] != phi {
			distance = emit(isa.A, distance, strideOf(phi, l))
		}
		if v.Imm, v.Args = 0, append(v.Args[:last:last], leader, distance); v.IsLoad() {
			v.Op = isa.LQX
		} else {
			v.Op = isa.STQX
		}
	}
	l.Record(phi, "made a pointer share another's stride")
}
