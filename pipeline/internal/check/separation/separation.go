// Package separation is the part of the checker that proves overlap tests: where the test
// passes, no load of the loop behind it reads a quadword that a store of the loop has written
// before, if their ir.Tested says so.
//
// It reads the test's instructions and the loop's addresses as polynomials, and shares no
// analysis with the pass that made them. The distance from a store in trip i to a load in trip
// j is linear in i, j and the trips of the loops around, so it lies in the hull of its values at
// their extremes. The test must have shown each of those, widened by a quadword, to lie between
// the same two multiples of the local store's size, and each loop to end by the trip it assumed.
package separation

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// Hints say where to look. A wrong one can only make the proof fail.
type Hints struct {
	Header      *ir.Block // of the loop whose accesses claim to be apart
	FirstOfTest ir.ID     // the test's values have this ID, or higher ones
	// Last has, for each loop behind the test and from the inside out, the number of its last
	// trip. It is nil for a loop whose count does not matter.
	Last []*ir.Value
}

// Products stay below 2^productBits and nests at most maxDepth deep, so that no two extremes
// lie 2^32 apart. Offsets stay below slack, which is too small to change that.
const (
	productBits = 29
	maxDepth    = 3
	slack       = 1 << 24
)

type prover struct {
	facts
	nest     []*ir.Loop // from the header's outwards
	inner    *ir.Loop   // of the first of those, if it has one
	last     map[*ir.Loop]poly
	windowed bool
	streams  []*stream
	room     map[streamPair][]span
}

// Prove checks the test of one loop.
func Prove(f *ir.Func, h Hints) error {
	a := &algebra{firstOfTest: h.FirstOfTest, polys: map[*ir.Value]poly{}, atoms: map[ir.ID]*ir.Value{}}
	p := &prover{facts: facts{algebra: a, cells: map[*ir.Value][]poly{}}, room: map[streamPair][]span{}}
	if err := p.readTest(f.Loops().Of(h.Header), h); err != nil {
		return fmt.Errorf("the overlap test is not proved: %w", err)
	}
	var accesses []access
	for _, b := range p.nest[0].Blocks {
		for _, v := range b.Values {
			if v.Access != nil && v.Access.Tested != (ir.Tested{}) {
				accesses = append(accesses, p.access(v))
			}
		}
	}
	for i, store := range accesses {
		for j, load := range accesses {
			if store.IsStore() && load.IsLoad() && !p.areApart(store, load, i < j) {
				return fmt.Errorf("the overlap test does not keep `%s` from `%s`", store.LongString(), load.LongString())
			}
		}
	}
	for _, v := range p.products {
		if !p.isHalfword(p.of(v.Args[1])) || p.width(p.of(v.Args[0])) > 15 {
			return fmt.Errorf("`%s` of the overlap test may overflow", v.LongString())
		}
	}
	return nil
}

func (p *prover) readTest(l *ir.Loop, h Hints) error {
	var all []*ir.Loop
	if len(l.Children) == 1 {
		p.inner, all = l.Children[0], l.Children[:1:1]
	}
	for ; l != nil && len(all) < min(len(h.Last), maxDepth); l = l.Parent {
		p.nest, all = append(p.nest, l), append(all, l)
	}
	if len(p.nest) == 0 || len(all) != len(h.Last) || len(all[0].Children) > 0 || !p.runsInOrder() {
		return errors.New("its loops are not a nest")
	}
	top := p.nest[len(p.nest)-1]
	pre := top.Preheader()
	if pre == nil || len(pre.Preds) != 1 || pre.Preds[0].End.Kind != ir.Branch || pre.Preds[0].End.Op != isa.BRNZ || pre.Preds[0].Succs[1] != pre {
		return errors.New("it does not guard the loop")
	}
	p.learn(pre.Preds[0].End.Args[0], 0)
	p.last = map[*ir.Loop]poly{}
	for i, l := range all {
		if window := l.Region().Window; l == p.nest[0] && window > 0 {
			p.windowed, p.last[l] = true, constant(int32(window))
		} else if h.Last[i] != nil {
			if p.last[l] = p.of(h.Last[i]); !p.isInvariant(p.last[l], top) || !p.leavesBy(l, p.last[l]) {
				return errors.New("a loop may run for longer than it assumes")
			}
		}
	}
	return nil
}

// runsInOrder reports whether a trip can only go forwards through the loop's blocks, but for
// those of an inner loop that comes before every store.
func (p *prover) runsInOrder() bool {
	passed, stored := map[*ir.Block]bool{}, false
	for _, b := range p.nest[0].Blocks {
		isInner := p.inner != nil && p.inner.Contains(b)
		passed[b], stored = b != p.nest[0].Header, stored || slices.ContainsFunc(b.Values, (*ir.Value).IsStore)
		if isInner && stored || slices.ContainsFunc(b.Succs, func(s *ir.Block) bool { return passed[s] && (!isInner || s != p.inner.Header) }) {
			return false
		}
	}
	return true
}

// areApart reports whether all that two accesses claim of each other is true.
func (p *prover) areApart(store, load access, storeFirst bool) bool {
	claims := load.Access.Tested
	across, within := claims.Across&store.Access.Tested.Stream != 0, storeFirst && claims.Within&store.Access.Tested.Stream != 0
	switch {
	case !across && !within:
		return true
	case store.stream == nil || load.stream == nil:
		return false
	}
	if gap, ok := load.address.plus(store.address, -1).constant(); ok && uint32(gap+15)%isa.LocalStoreSize >= 31 {
		within = false
	}
	need := span{load.low - store.high - 16, load.high - store.low + 15}
	return p.covers(streamPair{store.stream, load.stream, 0}, need) || !within && p.covers(streamPair{store.stream, load.stream, 1}, need)
}

// A streamPair stands for each store of one stream with each load of another, at least so
// many trips later.
type streamPair struct {
	stores, loads *stream
	trips         int32
}

type span struct{ low, high int64 }

func (p *prover) covers(pair streamPair, need span) bool {
	if _, known := p.room[pair]; !known {
		p.room[pair] = p.findRoom(pair)
	}
	for _, room := range p.room[pair] {
		if room.low <= need.low && need.high <= room.high {
			return true
		}
	}
	return false
}

// findRoom gives, for each cell, the offsets that can be added to any distance between two
// streams without leaving it.
func (p *prover) findRoom(pair streamPair) (rooms []span) {
	lows, highs := p.extremes(pair)
	if lows == nil {
		return nil
	}
	for _, cell := range p.cells {
		room := span{math.MinInt64, math.MaxInt64}
		for _, v := range lows {
			room.low = max(room.low, reach(cell, v).low)
		}
		for _, v := range highs {
			room.high = min(room.high, reach(cell, v).high)
		}
		rooms = append(rooms, room)
	}
	return rooms
}

// reach is the least and the greatest constant by which a number of the cell exceeds v.
func reach(cell []poly, v poly) span {
	s := span{math.MaxInt64, math.MinInt64}
	for _, c := range cell {
		if n, ok := c.plus(v, -1).constant(); ok && -slack < n && n < slack {
			s = span{min(s.low, int64(n)), max(s.high, int64(n))}
		}
	}
	return s
}
