package ir

import "slices"

// Resolve carries out every ReplaceWith since the last call.
func (f *Func) Resolve() {
	f.RemoveValues(func(v *Value) bool { return v.Kind == replaced })
	for v := range f.Values {
		for i, a := range v.Args {
			v.Args[i] = a.Resolved()
		}
	}
}

// RemoveValues drops the phis and values for which gone is true.
func (f *Func) RemoveValues(gone func(*Value) bool) {
	for _, b := range f.Blocks {
		b.Phis = slices.DeleteFunc(b.Phis, gone)
		b.Values = slices.DeleteFunc(b.Values, gone)
	}
}

// RemoveUnreachable drops the blocks that no path from the entry reaches.
func (f *Func) RemoveUnreachable() {
	reached := make([]bool, f.NumBlocks())
	for _, b := range f.ReversePostorder() {
		reached[b.ID] = true
	}
	f.Blocks = slices.DeleteFunc(f.Blocks, func(b *Block) bool {
		if !reached[b.ID] {
			b.Open()
		}
		return !reached[b.ID]
	})
	f.Tables = slices.Clone(f.Tables)
	for i, table := range f.Tables {
		if len(table) > 0 && !reached[table[0]] {
			f.Tables[i] = nil // its jump is gone
		}
	}
}

// RemoveTrivialPhis replaces each phi that merges one value with that value.
func (f *Func) RemoveTrivialPhis() {
	order := f.ReversePostorder()
	for changed := true; changed; {
		changed = false
		for _, b := range order {
			for _, phi := range b.Phis {
				if only := phi.soleSource(); only != nil {
					phi.ReplaceWith(only)
					changed = true
				}
			}
		}
	}
	f.Resolve()
}

func (v *Value) soleSource() *Value {
	if v.Kind != Phi {
		return nil
	}
	var only *Value
	for _, a := range v.Args {
		if a = a.Resolved(); a == v || a == only {
			continue
		}
		if only != nil {
			return nil
		}
		only = a
	}
	return only
}

// Reached marks, by ID, the roots and every value that they depend on.
func (f *Func) Reached(root func(*Value) bool) []bool {
	reached := make([]bool, f.NumValues())
	var work []*Value
	for v := range f.Values {
		if root(v) {
			reached[v.ID] = true
			work = append(work, v)
		}
	}
	for len(work) > 0 {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		for _, a := range v.Args {
			if !reached[a.ID] {
				reached[a.ID] = true
				work = append(work, a)
			}
		}
	}
	return reached
}

// RemoveDead drops the values that no side effect or terminator depends on.
func (f *Func) RemoveDead() {
	status := f.ReadsStatus()
	live := f.Reached(func(v *Value) bool { return v == v.Block.End || v.HasEffect(status) })
	f.RemoveValues(func(v *Value) bool { return !live[v.ID] })
}

// Clone copies the function, keeping every ID. Positions, accesses and regions
// never change, so the two share them.
func (f *Func) Clone() *Func {
	c := *f
	blocks := make([]Block, f.NumBlocks())
	values := make([]*Value, f.NumValues())
	count, edges := 0, 0
	for v := range f.Values {
		count, edges = count+1, edges+len(v.Args)+1
	}
	store, pointers := make([]Value, 0, count), make([]*Value, 0, edges)
	for v := range f.Values {
		store = append(store, *v)
		values[v.ID] = &store[len(store)-1]
	}
	mapValues := func(list []*Value) []*Value {
		start := len(pointers)
		for _, v := range list {
			pointers = append(pointers, values[v.ID])
		}
		return slices.Clip(pointers[start:])
	}
	mapBlocks := func(list []*Block) []*Block {
		out := make([]*Block, len(list))
		for i, b := range list {
			out[i] = &blocks[b.ID]
		}
		return out
	}
	for i := range store {
		v := &store[i]
		v.Args, v.Regs, v.Block = mapValues(v.Args), slices.Clone(v.Regs), &blocks[v.Block.ID]
	}
	for _, b := range f.Blocks {
		n := &blocks[b.ID]
		*n = *b
		n.Phis, n.Values, n.End = mapValues(b.Phis), mapValues(b.Values), values[b.End.ID]
		n.Preds, n.Succs = mapBlocks(b.Preds), mapBlocks(b.Succs)
		if b.Likely != nil {
			n.Likely = &blocks[b.Likely.ID]
		}
		if b.Loop != nil {
			n.Loop = new(*b.Loop)
		}
	}
	c.Blocks = mapBlocks(f.Blocks)
	return &c
}
