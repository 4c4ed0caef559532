package cfg

import (
	"cmp"
	"maps"

	"github.com/spagen/spu/pipeline/ir"
)

// TripCopy is a copy of one trip of a loop that ShapeLoops and CloseLoops have seen to.
type TripCopy struct {
	f       *ir.Func
	loop    *ir.Loop
	values  map[*ir.Value]*ir.Value
	regions map[*ir.Region]*ir.Region
	Last    *ir.Block // the copy of the latch, which has no terminator yet
}

// NewTripCopy starts a copy in which the header's phis have the given values, and
// which lies in the region home in place of the loop's.
func NewTripCopy(f *ir.Func, l *ir.Loop, home *ir.Region, carried []*ir.Value) *TripCopy {
	t := &TripCopy{f: f, loop: l, values: map[*ir.Value]*ir.Value{}, regions: map[*ir.Region]*ir.Region{}}
	for i, phi := range l.Header.Phis {
		t.values[phi] = carried[i]
	}
	for r := l.Region(); r != nil; r = r.Parent {
		t.regions[r] = r
	}
	t.regions[l.Region()] = home
	return t
}

// CopyTrip continues the open block at with a trip of the loop. Exits from blocks
// other than the latch are copied too.
func CopyTrip(f *ir.Func, l *ir.Loop, home *ir.Region, at *ir.Block, carried []*ir.Value) *TripCopy {
	t := NewTripCopy(f, l, home, carried)
	t.CopyBlocks(l.Blocks, at)
	return t
}

// Set makes c the copy of v.
func (t *TripCopy) Set(v, c *ir.Value) { t.values[v] = c }

// Inside starts a copy of a trip of an inner loop, which sees the values that t has copied
// so far. It lies in the region home.
func (t *TripCopy) Inside(l *ir.Loop, home *ir.Region, carried []*ir.Value) *TripCopy {
	inner := NewTripCopy(t.f, l, home, carried)
	own := inner.values
	inner.values = maps.Clone(t.values)
	maps.Copy(inner.values, own)
	return inner
}

// CopyBlocks continues the open block at with the rest of a trip: some blocks in reverse
// postorder, of which the first dominates the others. Its phis must have copies already.
func (t *TripCopy) CopyBlocks(list []*ir.Block, at *ir.Block) {
	latch := t.loop.Latch()
	blocks := map[*ir.Block]*ir.Block{list[0]: at}
	for _, b := range list[1:] {
		blocks[b] = t.f.NewBlock()
		blocks[b].Loop = t.info(b.Loop)
		for _, phi := range b.Phis {
			t.values[phi] = blocks[b].Add(t.f.CloneValue(phi))
		}
	}
	for _, b := range list {
		t.CopyValues(b, blocks[b])
	}
	for _, b := range list {
		if b != latch {
			t.CopyEnd(b, blocks[b], func(s *ir.Block) *ir.Block { return blocks[s] })
		}
	}
	t.Last = blocks[latch]
}

// Of is the copy of v, or v itself if it lies outside the loop.
func (t *TripCopy) Of(v *ir.Value) *ir.Value {
	if c := t.values[v]; c != nil {
		return c
	}
	return v
}

// OfAll is Of for each of a list.
func (t *TripCopy) OfAll(list []*ir.Value) []*ir.Value {
	copies := make([]*ir.Value, len(list))
	for i, v := range list {
		copies[i] = t.Of(v)
	}
	return copies
}

// Carried is what the copy hands to the next trip.
func (t *TripCopy) Carried() []*ir.Value { return t.OfAll(t.loop.Header.Incoming(t.loop.Latch())) }

// CopyValues appends copies of b's values to into.
func (t *TripCopy) CopyValues(b, into *ir.Block) {
	for _, v := range b.Values {
		t.CopyValue(v, into)
	}
}

// CopyValue appends a copy of v to into.
func (t *TripCopy) CopyValue(v *ir.Value, into *ir.Block) {
	c := into.Add(t.f.CloneValue(v, t.OfAll(v.Args)...))
	if t.values[v] = c; v.Access != nil {
		c.Access = v.Access.In(t.region(v.Access.Region))
	}
}

// CopyEnd ends into as b ends. Edges that stay in the loop go where inside says.
func (t *TripCopy) CopyEnd(b, into *ir.Block, inside func(*ir.Block) *ir.Block) {
	into.End = t.f.CloneValue(b.End, t.OfAll(b.End.Args)...)
	into.End.Block, into.Succs = into, nil
	for _, s := range b.Succs {
		to := s
		if t.loop.Contains(s) {
			to = inside(s)
		}
		into.Succs = append(into.Succs, to)
		if Link(into, to, t.OfAll(s.Incoming(b))); b.Likely == s {
			into.Likely, into.Chance = to, b.Chance
		}
	}
}

// CloseLatch ends the copy as the latch ends, with next for the header. That block
// has no phis, or begins with one for each of the header's.
func (t *TripCopy) CloseLatch(next *ir.Block) {
	t.CopyEnd(t.loop.Latch(), t.Last, func(*ir.Block) *ir.Block { return next })
}

// region gives the copy its own of each region that is not around the whole loop.
func (t *TripCopy) region(r *ir.Region) *ir.Region {
	if r != nil && t.regions[r] == nil {
		t.regions[r] = new(*r)
		t.regions[r].Parent, t.regions[r].Original = t.region(r.Parent), cmp.Or(r.Original, r)
	}
	return t.regions[r]
}

func (t *TripCopy) info(of *ir.LoopInfo) *ir.LoopInfo {
	if of == nil {
		return nil
	}
	c := *of
	c.Region = t.region(of.Region)
	return &c
}
