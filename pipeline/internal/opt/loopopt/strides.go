package loopopt

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// maxFollowers is the most accesses that are worth a register each, to save one bump. No
// kernel of examples/corpus changes between 2 and 8.
const maxFollowers = 4

// shareStrides lets variables that move by the same run-time step share a bump, as far as that
// makes the loop faster. One leads, and an address that was made of another adds its distance
// from the leader in place of that. The pipeliner does the same for constant steps.
func shareStrides(t estimate.Target, f *ir.Func, l *ir.Loop, uses []int32, status bool) (changed bool) {
	if cost.PolicyOf(f).Grow || l.Header.Loop.Unroll > 1 {
		return false // the copies of an unrolled trip share a bump for each pointer
	}
	var (
		m       *estimate.Trip
		forms   affine.Analysis
		leaders []*ir.Value
	)
	for _, phi := range l.Header.Phis {
		step, ok := forms.Step(forms.Of(phi), l)
		if !ok || step.IsConst() {
			continue
		}
		i := slices.IndexFunc(leaders, func(leader *ir.Value) bool {
			its, _ := forms.Step(forms.Of(leader), l)
			return its.SameBase(step) && its.Const == step.Const
		})
		if i < 0 {
			leaders = append(leaders, phi)
			continue
		}
		accesses, bumps := onlyAccessed(phi, l, uses)
		if len(accesses) == 0 || len(accesses) > maxFollowers || !estimate.IsPipelinable(f, l) {
			continue
		}
		if m == nil {
			m = t.Model(f, l, counted.Of(f, l, status) != nil)
		}
		// The one pointer must last through all the stages, by copies in the odd pipe.
		before := m.Interval(1)
		if m.Each[isa.Even] -= bumps; m.Interval(1) >= before || m.Interval(1) <= m.Each[isa.Odd]+m.Shared[isa.Odd] {
			break
		}
		follow(counted.NewFirstTrip(f, l, status), leaders[i], accesses)
		changed = true
	}
	return changed
}

// onlyAccessed lists the accesses whose addresses are phi plus invariants, and counts the sums
// that make those and the phi's next value. It returns none if anything else needs one of them.
func onlyAccessed(phi *ir.Value, l *ir.Loop, uses []int32) (accesses []*ir.Value, sums int) {
	family := map[*ir.Value]bool{phi: true}
	isOffset := func(args []*ir.Value) bool {
		i := slices.IndexFunc(args, func(a *ir.Value) bool { return l.Contains(a.Block) })
		return i >= 0 && family[args[i]] && !slices.ContainsFunc(args[i+1:], func(a *ir.Value) bool { return l.Contains(a.Block) })
	}
	unexplained := uses[phi.ID] - 1 // its next value comes back to it
	for v := range l.OwnValues() {
		switch op := form.Of(v).Op; {
		case int(v.ID) >= len(uses):
		case (op == isa.A || op == isa.SF && !family[v.Args[0]]) && isOffset(v.Args):
			family[v], sums, unexplained = true, sums+1, unexplained+uses[v.ID]-1
		case v.IsAccess() && v.Ref == nil && isOffset(affine.AddressArgs(v)):
			accesses, unexplained = append(accesses, v), unexplained-1
		}
	}
	if unexplained != 0 || !family[phi.From(l.Latch())] {
		return nil, 0
	}
	return accesses, sums
}

// follow makes each access add to leader the distance that the two have in the first trip.
func follow(first *counted.FirstTrip, leader *ir.Value, accesses []*ir.Value) {
	for _, v := range accesses {
		w := cfg.NewWriter(first.F, first.Pre, v.Pos)
		address := affine.AddressArgs(v)
		distance := w.Inst(isa.SF, first.Of(leader), first.Of(address[0]))
		if len(address) == 2 {
			distance = w.Inst(isa.A, distance, first.Of(address[1]))
		} else {
			distance = w.Plus(distance, v.Imm&^15)
		}
		if v.Imm = 0; v.IsLoad() {
			v.Op, v.Args = isa.LQX, []*ir.Value{leader, distance}
		} else {
			v.Op, v.Args = isa.STQX, []*ir.Value{v.Args[0], leader, distance}
		}
		first.Loop.Record(v, "made a pointer share another's stride")
	}
}
