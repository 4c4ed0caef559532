package ir

import "slices"

// ReversePostorder lists the reachable blocks, each before its successors but
// for the edges that close cycles.
func (f *Func) ReversePostorder() []*Block {
	seen := make([]bool, f.NumBlocks())
	order := make([]*Block, 0, len(f.Blocks))
	var visit func(*Block)
	visit = func(b *Block) {
		seen[b.ID] = true
		for _, s := range b.Succs {
			if !seen[s.ID] {
				visit(s)
			}
		}
		order = append(order, b)
	}
	visit(f.Entry())
	slices.Reverse(order)
	return order
}

// Dominators is the dominator tree of a function whose blocks are all reachable.
type Dominators struct {
	Order []*Block // reverse postorder

	parent      []*Block
	first, size []int32 // each subtree is a range of preorder numbers
}

// Dominators builds the tree by the iteration of Cooper, Harvey and Kennedy.
func (f *Func) Dominators() *Dominators {
	n := f.NumBlocks()
	d := &Dominators{Order: f.ReversePostorder(), parent: make([]*Block, n)}
	rank := make([]int32, n)
	for i, b := range d.Order {
		rank[b.ID] = int32(i)
	}
	// Below marks the blocks that are known to lie under the latest meet, so that a block
	// with many predecessors walks each part of the tree once.
	below, round := make([]int32, n), int32(0)
	meet := func(top, b *Block) *Block {
		for b != top && below[b.ID] != round {
			if rank[b.ID] < rank[top.ID] {
				below[top.ID], top = round, d.parent[top.ID]
			} else {
				below[b.ID], b = round, d.parent[b.ID]
			}
		}
		return top
	}
	for changed := true; changed; {
		changed = false
		for _, b := range d.Order[1:] {
			var parent *Block
			round++
			for _, p := range b.Preds {
				switch {
				case d.parent[p.ID] == nil && p != f.Entry():
				case parent == nil:
					parent = p
				default:
					parent = meet(parent, p)
				}
			}
			changed = changed || parent != d.parent[b.ID]
			d.parent[b.ID] = parent
		}
	}
	d.number(n)
	return d
}

func (d *Dominators) number(n int) {
	d.first, d.size = make([]int32, n), make([]int32, n)
	for _, b := range slices.Backward(d.Order) {
		d.size[b.ID]++
		if p := d.parent[b.ID]; p != nil {
			d.size[p.ID] += d.size[b.ID]
		}
	}
	used := make([]int32, n)
	for _, b := range d.Order[1:] {
		p := d.parent[b.ID]
		d.first[b.ID] = d.first[p.ID] + 1 + used[p.ID]
		used[p.ID] += d.size[b.ID]
	}
}

// Parent is b's immediate dominator, or nil for the entry.
func (d *Dominators) Parent(b *Block) *Block { return d.parent[b.ID] }

// Dominates reports whether every path to b goes through a, or a is b.
func (d *Dominators) Dominates(a, b *Block) bool {
	return d.first[a.ID] <= d.first[b.ID] && d.first[b.ID] < d.first[a.ID]+d.size[a.ID]
}
