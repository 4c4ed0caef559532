package lir

// Liveness lists, for each block by Index, the virtual registers that are live
// at its ends, in ascending order. A phi reads at the end of a predecessor, and
// its result is not in In.
type Liveness struct {
	In, Out [][]Reg
}

// Liveness walks back from each use to its definition, so its cost is the size
// of its answer.
func (f *Func) Liveness() Liveness {
	live := Liveness{make([][]Reg, len(f.Blocks)), make([][]Reg, len(f.Blocks))}
	home, readers := f.homes(), make([][]blockEnd, len(f.Virtuals))
	for _, b := range f.Blocks {
		for _, phi := range b.Phis {
			for i, a := range phi.Args {
				if a != None {
					readers[a] = append(readers[a], blockEnd{b.Preds[i], true})
				}
			}
		}
		for in := range b.All {
			for _, a := range in.Args {
				if n := len(readers[a]); a.IsVirtual() && home[a] != b && (n == 0 || readers[a][n-1] != blockEnd{b, false}) {
					readers[a] = append(readers[a], blockEnd{b, false})
				}
			}
		}
	}
	var work []blockEnd
	for r := range Reg(len(readers)) {
		for work = append(work, readers[r]...); len(work) > 0; {
			at := work[len(work)-1]
			work = work[:len(work)-1]
			b := at.block
			if at.out && !add(&live.Out[b.Index], r) || b == home[r] || !add(&live.In[b.Index], r) {
				continue
			}
			for _, p := range b.Preds {
				work = append(work, blockEnd{p, true})
			}
		}
	}
	return live
}

type blockEnd struct {
	block *Block
	out   bool
}

// add appends r unless it is there already, where it can only be last.
func add(list *[]Reg, r Reg) bool {
	if n := len(*list); n > 0 && (*list)[n-1] == r {
		return false
	}
	*list = append(*list, r)
	return true
}

// homes finds the block that defines each virtual register.
func (f *Func) homes() []*Block {
	home := make([]*Block, len(f.Virtuals))
	for _, b := range f.Blocks {
		for _, phi := range b.Phis {
			home[phi.Dst] = b
		}
		for _, in := range b.Insts {
			if in.Dst != None {
				home[in.Dst] = b
			}
		}
	}
	return home
}
