package ifconvert

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// sinkEffect moves into b a store or channel write that ends each path to it, if they differ in
// one operand at most. That becomes a phi, and the arms may then have nothing left to guard.
func sinkEffect(f *ir.Func, b *ir.Block, status bool) bool {
	if len(b.Preds) < 2 || b.Loop != nil {
		return false
	}
	effects := make([]*ir.Value, len(b.Preds))
	for i, p := range b.Preds {
		if effects[i] = lastEffect(p, status); effects[i] == nil || len(p.Succs) > 1 || !actAlike(effects[0], effects[i]) {
			return false
		}
	}
	sunk, varying := effects[0], -1
	for i, a := range sunk.Args {
		if slices.ContainsFunc(effects, func(e *ir.Value) bool { return e.Args[i] != a }) {
			if varying >= 0 {
				return false
			}
			varying = i
		}
	}
	if varying >= 0 {
		phi := b.Add(f.NewValue(ir.Phi, sunk.Pos))
		for _, e := range effects {
			phi.Args = append(phi.Args, e.Args[varying])
		}
		sunk.Args[varying] = phi
	}
	for _, e := range effects {
		if e.Access != nil {
			sunk.Access = sunk.Access.In(around(sunk.Access.Region, e.Access.Region))
		}
		e.Block.Values = slices.DeleteFunc(e.Block.Values, func(v *ir.Value) bool { return v == e })
	}
	sunk.Block, b.Values = b, slices.Insert(b.Values, 0, sunk)
	return true
}

// lastEffect is b's last access or side effect, if that is a store or a channel write.
func lastEffect(b *ir.Block, status bool) *ir.Value {
	for _, v := range slices.Backward(b.Values) {
		if v.IsStore() || v.Is(isa.WRCH) {
			return v
		} else if v.IsLoad() || v.HasEffect(status) {
			break
		}
	}
	return nil
}

func actAlike(a, b *ir.Value) bool {
	if a.Op != b.Op || a.Op == isa.STQR || a.Imm != b.Imm || a.Ref != nil || b.Ref != nil || !a.Access.SameGroups(b.Access) {
		return false
	}
	// A store that left a flattened loop would gain the promises of the loop around.
	x, y := a.Access, b.Access
	return x == nil || x.Region.InnermostLoop() == y.Region.InnermostLoop() && x.Tested == y.Tested && x.Aligned == y.Aligned
}

// around is the innermost region that holds both a and b.
func around(a, b *ir.Region) *ir.Region {
	for !a.Encloses(b) {
		a = a.Parent
	}
	return a
}
