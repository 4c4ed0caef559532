//go:build ignore

// This program generates the traversal.
package main

import "github.com/spagen/spu/spagen"

type vector = spagen.F32x4

// A node is seven vectors: the low and the high ends of its boxes along x, y and z, and its
// children. A child is the offset of a node in bytes or, if it is negative, a leaf.
const (
	children = 6
	maxDepth = 20
)

func main() {
	m := spagen.NewModule()
	traverse(m.Func("bvh_leaves"))
	m.Main()
}

func traverse(f *spagen.Func) {
	f.Doc = "Lists the leaves that a ray meets, and returns how many. It may write 4 words beyond them.\n" +
		"The ray is given as its origin, and the reciprocal of its direction. The tree is at most 20 deep."
	leaves := spagen.RestrictParam[spagen.I32](f, "leaves")
	tree := spagen.RestrictParam[vector](f, "tree")
	origin, inverse := spagen.Param[vector](f, "origin"), spagen.Param[vector](f, "inverse")

	bottom := spagen.StackArray[spagen.I32x4](f, 3*maxDepth+1, f.MemGroup("stack"))
	bottom.Store(0, f.I32x4(0))
	top, found := spagen.NewVar(bottom.Add(1)), spagen.NewVar(f.I32(0))
	f.DoWhile(func(*spagen.Loop) spagen.Cond {
		top.Set(top.Get().Add(-1))
		node := top.Get().Load(0).Lane(0)
		hit, kids := meets(tree, node, origin, inverse), spagen.As[spagen.I32x4](tree.AddBytes(node).Load(children))
		isLeaf := kids.Lt(f.I32x4(0))

		met, n := kids.Compress(hit.And(isLeaf))
		spagen.Cast[spagen.I32x4](leaves.Index(found.Get())).StoreUnaligned(0, met)
		found.Set(found.Get().Add(n))
		for i := range 4 {
			f.If(hit.Andc(isLeaf).Lane(i), func() { spagen.Advance(top, 1).Store(0, kids.Rotqbyi(4*i)) })
		}
		return top.Get().Addr().Ne(bottom.Addr())
	})
	f.Return(found.Get())
}

// meets tests four boxes. The ray is in a box from the last of the three times at which it
// enters a slab to the first at which it leaves one.
func meets(tree spagen.Ptr[vector], node spagen.I32, origin, inverse vector) spagen.Mask32x4 {
	f := node.Func()
	var enters, leaves [3]vector
	for axis := range 3 {
		scale := inverse.SplatLane(axis)
		shift := origin.SplatLane(axis).Mul(scale)
		// The ray comes to the high end first if it runs backwards.
		backwards := inverse.Lane(axis).Lt(f.F32(0))
		low, high := tree.Add(2*axis), tree.Add(2*axis+1)
		near, far := spagen.Select(backwards, high, low), spagen.Select(backwards, low, high)
		enters[axis] = near.AddBytes(node).Load(0).Fms(scale, shift)
		leaves[axis] = far.AddBytes(node).Load(0).Fms(scale, shift)
	}
	enter := enters[0].Max(enters[1]).Max(enters[2].Max(f.F32x4(0)))
	return enter.Le(leaves[0].Min(leaves[1]).Min(leaves[2]))
}
