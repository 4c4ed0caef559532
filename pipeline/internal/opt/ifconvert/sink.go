package ifconvert

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// sinkStore moves into b a store to one address that ends each path to it.
func sinkStore(f *ir.Func, b *ir.Block) bool {
	if len(b.Preds) < 2 || b.Loop != nil {
		return false
	}
	stores := make([]*ir.Value, len(b.Preds))
	for i, p := range b.Preds {
		if stores[i] = lastStore(p); stores[i] == nil || len(p.Succs) > 1 || !storeAlike(stores[0], stores[i]) {
			return false
		}
	}
	sunk, data := stores[0], b.Add(f.NewValue(ir.Phi, stores[0].Pos))
	for _, s := range stores {
		if s.Access != nil {
			sunk.Access = sunk.Access.In(around(sunk.Access.Region, s.Access.Region))
		}
		data.Args = append(data.Args, s.Args[0])
		s.Block.Values = slices.DeleteFunc(s.Block.Values, func(v *ir.Value) bool { return v == s })
	}
	sunk.Args[0], sunk.Block, b.Values = data, b, slices.Insert(b.Values, 0, sunk)
	return true
}

// lastStore is b's last access or barrier, if that is a store.
func lastStore(b *ir.Block) *ir.Value {
	for _, v := range slices.Backward(b.Values) {
		if v.IsStore() {
			return v
		} else if v.IsLoad() || v.IsBarrier() {
			break
		}
	}
	return nil
}

func storeAlike(a, b *ir.Value) bool {
	alike := a.Op == b.Op && a.Op != isa.STQR && a.Imm == b.Imm && a.Ref == nil && b.Ref == nil && slices.Equal(a.Args[1:], b.Args[1:])
	// A store that left a flattened loop would gain the promises of the loop around.
	return alike && a.SameGroups(b) && (a.Access == nil || a.Access.Region.InnermostLoop() == b.Access.Region.InnermostLoop())
}

// around is the innermost region that holds both a and b.
func around(a, b *ir.Region) *ir.Region {
	for ; a != nil; a = a.Parent {
		for r := b; r != nil; r = r.Parent {
			if r == a {
				return a
			}
		}
	}
	return nil
}
