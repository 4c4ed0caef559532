package ir

import (
	"cmp"
	"slices"
)

// Group is a memory group. Accesses that share one keep their order.
type Group struct {
	Name string
}

// Region is a stretch of the source: a loop, or a block that carries a promise.
// Regions outlive the blocks that they were made for. A pass that repeats code
// gives each repeat its own copy of the regions that lie wholly inside it.
type Region struct {
	Parent *Region
	Loop   bool
	// Independent promises that, within one execution of the region, accesses that
	// share no group do not overlap.
	Independent bool
	// Original is the source's region of which this is a copy, or nil if it is that itself.
	Original *Region
	// Strand, unless 0, numbers one of several outer trips whose inner loops run as one, which
	// is Parent. In one run of that loop, different strands do not overlap.
	Strand int

	// Tested marks a loop that runs only if an overlap test has passed: see [Passes].
	Tested bool
	// Window, unless 0, is the most trips apart that the test has looked.
	Window int
	// Fallback marks a loop that runs in source order, where such a test has failed.
	Fallback bool
}

// Access is what the source promised about a load or store. It never changes.
type Access struct {
	Groups []*Group
	Region *Region // the innermost one around it; nil for the function itself
	// Pointer, unless 0, is the same for accesses that the source made through one
	// pointer. Only their offsets can tell those apart, whatever was promised.
	Pointer int32
	// Speculative marks a load that may run where the source's does not. The promises
	// do not hold then, so it may read a stale value.
	Speculative bool
	// Aligned marks an access whose address the source takes for a multiple of 16.
	Aligned bool
	Tested  Tested
	// Polled marks a load of a loop that may be waiting for a DMA or another processor. It
	// keeps its order with every other load, and reads memory exactly once.
	Polled bool
	// Private marks an access to a stack slot that the compiler has added, and that no access
	// of the source can reach.
	Private bool
}

// In is the access as if it stood in another region.
func (a *Access) In(r *Region) *Access {
	moved := *a
	moved.Region = r
	return &moved
}

// Encloses reports whether inner is r or lies in it.
func (r *Region) Encloses(inner *Region) bool {
	for inner != nil && inner != r {
		inner = inner.Parent
	}
	return inner == r
}

// InnermostLoop is r if that is a loop, or else the nearest loop around it, or nil.
func (r *Region) InnermostLoop() *Region {
	for r != nil && !r.Loop {
		r = r.Parent
	}
	return r
}

// Promised reports whether the source promised that two accesses do not overlap.
// They run in different trips of the loop whose region is across or, if that is
// nil, in the same trip of every loop around both.
//
// The promise does not hold for accesses through one pointer whose offsets can
// meet in a quadword. That takes a look at the addresses, which is the caller's.
func (f *Func) Promised(a, b *Access, across *Region) bool {
	if (a != nil && a.Private) != (b != nil && b.Private) {
		return true
	}
	if a == nil || b == nil {
		return false
	}
	if sa, sb := a.Region.strand(), b.Region.strand(); sa != nil && sb != nil && sa.Parent == sb.Parent &&
		sa.Strand != sb.Strand && (across == nil || across == sa.Parent) {
		return true
	}
	if a.Pointer != 0 && a.Pointer == b.Pointer {
		return false
	}
	if slices.ContainsFunc(a.Groups, func(g *Group) bool { return slices.Contains(b.Groups, g) }) {
		return false
	}
	for r := a.Region; r != nil; r = r.Parent {
		if r.Independent && r.Encloses(b.Region) && (across == nil || r.Encloses(across)) {
			return true
		}
	}
	if len(a.Groups) == 0 || len(b.Groups) == 0 {
		return false
	}
	la, lb := a.Region.InnermostLoop(), b.Region.InnermostLoop()
	return f.GlobalGroups || la != nil && lb != nil && (la.holdsCopy(lb) || lb.holdsCopy(la))
}

// holdsCopy is Encloses, where a copy of r counts as r.
func (r *Region) holdsCopy(inner *Region) bool {
	for inner != nil && cmp.Or(inner.Original, inner) != cmp.Or(r.Original, r) {
		inner = inner.Parent
	}
	return inner != nil
}

// strand is the strand of its innermost loop that r lies in, or nil.
func (r *Region) strand() *Region {
	for ; r != nil && !r.Loop; r = r.Parent {
		if r.Strand != 0 {
			return r
		}
	}
	return nil
}

// markTextRegions gives a function the regions of the SPA language: each
// innermost loop is independent, and so is each block outside them. With GlobalGroups
// only the groups promise anything. A loop through a merged jump may be no loop of the
// source's, and so gets no region.
func (f *Func) markTextRegions() {
	loops := f.Loops()
	around := func(l *Loop) *Region {
		for l != nil && l.Header.Loop.Region == nil {
			l = l.Parent
		}
		if l == nil {
			return nil
		}
		return l.Region()
	}
	for _, l := range slices.Backward(loops.All) {
		h := l.Header
		if h.Loop == nil {
			h.Loop = &LoopInfo{}
		}
		if h.Loop.Name == "" {
			h.Loop.Name = h.Label
		}
		if h.Loop.Pos == nil {
			h.Loop.Pos = h.firstPos()
		}
		if !slices.ContainsFunc(l.Blocks, (*Block).isMergedJump) {
			h.Loop.Region = &Region{Parent: around(l.Parent), Loop: true, Independent: l.isOneCycle() && !f.GlobalGroups}
		}
	}
	for _, b := range f.Blocks {
		region := &Region{Parent: around(loops.Of(b)), Independent: !f.GlobalGroups}
		if region.Parent != nil && (region.Parent.Independent || f.GlobalGroups) {
			region = region.Parent
		}
		for _, v := range b.Values {
			if v.Access != nil {
				v.Access.Region = region
			}
		}
	}
}

// isOneCycle reports whether l is surely an innermost loop as the source wrote it: it
// has one way back, by the flow or by the text. A second may close a loop that shares
// its top, or that has two ways in.
func (l *Loop) isOneCycle() bool {
	return len(l.Children) == 0 && (waysBack(l.Blocks) == 1 || waysBack(slices.SortedFunc(slices.Values(l.Blocks), inSourceOrder)) == 1)
}

func waysBack(order []*Block) (n int) {
	passed := map[*Block]bool{}
	for _, b := range order {
		passed[b] = true
		for _, s := range b.Succs {
			if passed[s] {
				n++
			}
		}
	}
	return n
}

func (b *Block) firstPos() *Pos {
	if len(b.Values) > 0 {
		return b.Values[0].Pos
	}
	return b.End.Pos
}
