package regalloc

import "github.com/spagen/spu/pipeline/internal/abi"

// occupancy says which registers are taken at each point of a span. It is a segment
// tree whose leaves are the upper half of nodes.
type occupancy struct {
	span
	nodes []struct {
		all abi.Set // taken throughout the node's points
		any abi.Set // taken at some of them
	}
}

func newOccupancy(s span) *occupancy {
	o := &occupancy{span: s}
	o.nodes = make([]struct{ all, any abi.Set }, 2*(s.to-s.from))
	return o
}

// leaves is the range of nodes for the part of s that the tree covers.
func (o *occupancy) leaves(s span) (lo, hi point) {
	shift := o.to - 2*o.from
	return max(s.from, o.from) + shift, min(s.to, o.to) + shift
}

func (o *occupancy) take(regs abi.Set, where ...span) {
	for _, s := range where {
		lo, hi := o.leaves(s)
		if lo >= hi {
			continue
		}
		for l, r := lo/2, (hi-1)/2; r > 0; l, r = l/2, r/2 {
			o.nodes[l].any, o.nodes[r].any = o.nodes[l].any.Or(regs), o.nodes[r].any.Or(regs)
		}
		for ; lo < hi; lo, hi = lo/2, hi/2 {
			if lo%2 == 1 {
				o.fill(lo, regs)
				lo++
			}
			if hi%2 == 1 {
				o.fill(hi-1, regs)
			}
		}
	}
}

func (o *occupancy) fill(node point, regs abi.Set) {
	n := &o.nodes[node]
	n.all, n.any = n.all.Or(regs), n.any.Or(regs)
}

// taken is the registers that are taken anywhere in the spans.
func (o *occupancy) taken(where ...span) (regs abi.Set) {
	for _, s := range where {
		lo, hi := o.leaves(s)
		if lo >= hi {
			continue
		}
		for l, r := lo/2, (hi-1)/2; r > 0; l, r = l/2, r/2 {
			regs = regs.Or(o.nodes[l].all).Or(o.nodes[r].all)
		}
		for ; lo < hi; lo, hi = lo/2, hi/2 {
			if lo%2 == 1 {
				regs = regs.Or(o.nodes[lo].any)
				lo++
			}
			if hi%2 == 1 {
				regs = regs.Or(o.nodes[hi-1].any)
			}
		}
	}
	return regs
}
