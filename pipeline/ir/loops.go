package ir

import "slices"

// Loop is a natural loop. A cycle that can be entered at two blocks is none.
type Loop struct {
	Header   *Block
	Blocks   []*Block // in reverse postorder, those of inner loops included
	Parent   *Loop
	Children []*Loop
	Depth    int // 1 for an outermost loop

	nest *Loops
}

// Loops is a function's loop forest, valid until its edges change. Blocks made
// since count as outside every loop.
type Loops struct {
	*Dominators
	All []*Loop // each loop before its parent

	innermost []*Loop
}

// Loops finds the natural loops of a function whose blocks are all reachable.
func (f *Func) Loops() *Loops {
	n := &Loops{Dominators: f.Dominators(), innermost: make([]*Loop, f.NumBlocks())}
	for _, header := range slices.Backward(n.Order) {
		var latches []*Block
		for _, p := range header.Preds {
			if n.Dominates(header, p) {
				latches = append(latches, p)
			}
		}
		if latches != nil {
			n.collect(header, latches)
		}
	}
	for _, b := range n.Order {
		for l := n.Of(b); l != nil; l = l.Parent {
			l.Blocks = append(l.Blocks, b)
			if l.Header == b {
				l.Depth = 1
				if l.Parent != nil {
					l.Depth += l.Parent.Depth
				}
			}
		}
	}
	return n
}

// collect walks back from the latches to the header, adopting the loops it meets.
func (n *Loops) collect(header *Block, work []*Block) {
	l := &Loop{Header: header, nest: n}
	n.All = append(n.All, l)
	n.innermost[header.ID] = l
	for len(work) > 0 {
		b := work[len(work)-1]
		work = work[:len(work)-1]
		inner := n.innermost[b.ID]
		if inner == nil {
			n.innermost[b.ID] = l
			work = append(work, b.Preds...)
			continue
		}
		for inner.Parent != nil {
			inner = inner.Parent
		}
		if inner != l {
			inner.Parent = l
			l.Children = append(l.Children, inner)
			work = append(work, inner.Header.Preds...)
		}
	}
}

// Of is the innermost loop that holds b, or nil.
func (n *Loops) Of(b *Block) *Loop {
	if int(b.ID) >= len(n.innermost) {
		return nil
	}
	return n.innermost[b.ID]
}

// Contains reports whether b is in the loop, or in one inside it.
func (l *Loop) Contains(b *Block) bool {
	inner := l.nest.Of(b)
	for inner != nil && inner.Depth > l.Depth {
		inner = inner.Parent
	}
	return inner == l
}

// Preheader is the only block that enters the loop, if it goes nowhere else.
func (l *Loop) Preheader() *Block {
	if p := l.solePred(false); p != nil && len(p.Succs) == 1 {
		return p
	}
	return nil
}

// Latch is the only block that goes back to the header, or nil if there are more.
func (l *Loop) Latch() *Block { return l.solePred(true) }

func (l *Loop) solePred(inside bool) *Block {
	var sole *Block
	for _, p := range l.Header.Preds {
		if l.Contains(p) == inside {
			if sole != nil {
				return nil
			}
			sole = p
		}
	}
	return sole
}

// IsChain reports whether a trip runs l.Blocks in order, with no branch but exits. Such a
// loop is innermost, since the way out of an inner loop is a branch within this one.
func (l *Loop) IsChain() bool {
	if len(l.Children) > 0 {
		return false
	}
	for _, b := range l.Blocks {
		if b.End.Kind == Goto || len(b.Succs) == 2 && l.Contains(b.Succs[0]) && l.Contains(b.Succs[1]) {
			return false
		}
	}
	return true
}

// Region is the loop's place among the source's promises. A loop that the source
// did not mark gets one that promises nothing.
func (l *Loop) Region() *Region {
	if info := l.Header.Loop; info != nil && info.Region != nil {
		return info.Region
	}
	return &Region{Loop: true}
}
