package opt

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// tripCopy is a copy of one trip of a loop that shapeLoops and closeLoops have seen to.
type tripCopy struct {
	f       *ir.Func
	loop    *ir.Loop
	values  map[*ir.Value]*ir.Value
	regions map[*ir.Region]*ir.Region
	last    *ir.Block // the copy of the latch, which has no terminator yet
}

// newTripCopy starts a copy in which the header's phis have the given values, and
// which lies in the region home in place of the loop's.
func newTripCopy(f *ir.Func, l *ir.Loop, home *ir.Region, carried []*ir.Value) *tripCopy {
	t := &tripCopy{f: f, loop: l, values: map[*ir.Value]*ir.Value{}, regions: map[*ir.Region]*ir.Region{}}
	for i, phi := range l.Header.Phis {
		t.values[phi] = carried[i]
	}
	for r := l.Region(); r != nil; r = r.Parent {
		t.regions[r] = r
	}
	t.regions[l.Region()] = home
	return t
}

// copyTrip continues the open block at with a trip of the loop. Exits from blocks
// other than the latch are copied too.
func copyTrip(f *ir.Func, l *ir.Loop, home *ir.Region, at *ir.Block, carried []*ir.Value) *tripCopy {
	t, latch := newTripCopy(f, l, home, carried), l.Latch()
	blocks := map[*ir.Block]*ir.Block{l.Header: at}
	for _, b := range l.Blocks[1:] {
		blocks[b] = f.NewBlock()
		blocks[b].Loop = t.info(b.Loop)
		for _, phi := range b.Phis {
			t.values[phi] = blocks[b].Add(f.CloneValue(phi))
		}
	}
	for _, b := range l.Blocks {
		t.copyValues(b, blocks[b])
	}
	for _, b := range l.Blocks {
		if b != latch {
			t.copyEnd(b, blocks[b], func(s *ir.Block) *ir.Block { return blocks[s] })
		}
	}
	t.last = blocks[latch]
	return t
}

func (t *tripCopy) of(v *ir.Value) *ir.Value {
	if c := t.values[v]; c != nil {
		return c
	}
	return v
}

func (t *tripCopy) ofAll(list []*ir.Value) []*ir.Value {
	copies := make([]*ir.Value, len(list))
	for i, v := range list {
		copies[i] = t.of(v)
	}
	return copies
}

// carried is what the copy hands to the next trip.
func (t *tripCopy) carried() []*ir.Value { return t.ofAll(incoming(t.loop.Header, t.loop.Latch())) }

func (t *tripCopy) copyValues(b, into *ir.Block) {
	for _, v := range b.Values {
		c := into.Add(t.f.CloneValue(v, t.ofAll(v.Args)...))
		if t.values[v] = c; v.Access != nil {
			c.Access = v.Access.In(t.region(v.Access.Region))
		}
	}
}

// copyEnd ends into as b ends. Edges that stay in the loop go where inside says.
func (t *tripCopy) copyEnd(b, into *ir.Block, inside func(*ir.Block) *ir.Block) {
	into.End = t.f.CloneValue(b.End, t.ofAll(b.End.Args)...)
	into.End.Block, into.Succs = into, nil
	for _, s := range b.Succs {
		to := s
		if t.loop.Contains(s) {
			to = inside(s)
		}
		into.Succs = append(into.Succs, to)
		if link(into, to, t.ofAll(incoming(s, b))); b.Likely == s {
			into.Likely = to
		}
	}
}

// closeLatch ends the copy as the latch ends, with next for the header. That block
// has no phis, or begins with one for each of the header's.
func (t *tripCopy) closeLatch(next *ir.Block) {
	t.copyEnd(t.loop.Latch(), t.last, func(*ir.Block) *ir.Block { return next })
}

// region gives the copy its own of each region that is not around the whole loop.
func (t *tripCopy) region(r *ir.Region) *ir.Region {
	if r != nil && t.regions[r] == nil {
		t.regions[r] = &ir.Region{Parent: t.region(r.Parent), Loop: r.Loop, Independent: r.Independent}
	}
	return t.regions[r]
}

func (t *tripCopy) info(of *ir.LoopInfo) *ir.LoopInfo {
	if of == nil {
		return nil
	}
	c := *of
	c.Region, c.Rewrites = t.region(of.Region), slices.Clip(of.Rewrites)
	return &c
}

// newPhis gives b a phi like each of the header's, with no arguments yet.
func newPhis(f *ir.Func, b, header *ir.Block) []*ir.Value {
	for _, phi := range header.Phis {
		b.Add(f.CloneValue(phi))
	}
	return slices.Clone(b.Phis)
}

// rebuildLoops lets build replace some loops, which do not nest. Build continues
// the open preheader; the old blocks, which it must leave unreachable, then go.
func rebuildLoops(f *ir.Func, loops *ir.Loops, chosen []*ir.Loop, build func(l *ir.Loop)) {
	closeLoops(f, loops, chosen)
	for _, l := range chosen {
		before := len(f.Blocks)
		build(l)
		moveNewest(f, len(f.Blocks)-before, slices.Index(f.Blocks, l.Header))
	}
	tidy(f)
	Simplify(f)
}

// enter opens the loop's preheader, and gives the first values of the header's phis.
func enter(l *ir.Loop) (pre *ir.Block, first []*ir.Value) {
	pre = l.Preheader()
	first = incoming(l.Header, pre)
	pre.Open()
	return pre, first
}

// choose lists the loops that are wanted, and hold no other that is.
func choose(loops *ir.Loops, want func(*ir.Loop) bool) (chosen []*ir.Loop) {
	holds := map[*ir.Loop]bool{}
	for _, l := range loops.All {
		if holds[l] {
			holds[l.Parent] = true
		} else if want(l) {
			chosen, holds[l.Parent] = append(chosen, l), true
		}
	}
	return chosen
}
