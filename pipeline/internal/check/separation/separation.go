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
	"maps"
	"math"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// Hints say where to look. A wrong one can only make the proof fail.
type Hints struct {
	Header      *ir.Block // of the innermost loop
	FirstOfTest ir.ID     // the test's values have this ID, or higher ones
	// Last has, for that loop and each around it that is behind the test, the number of its
	// last trip. It is nil for a loop whose count does not matter.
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
	nest     []*ir.Loop // from the inside out
	last     []poly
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
	for v := range p.nest[0].OwnValues() {
		if v.Access != nil && v.Access.Tested != (ir.Tested{}) {
			accesses = append(accesses, p.access(v))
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
	for ; l != nil && len(p.nest) < min(len(h.Last), maxDepth); l = l.Parent {
		p.nest = append(p.nest, l)
	}
	if len(p.nest) == 0 || len(p.nest) != len(h.Last) || len(p.nest[0].Children) > 0 || !p.nest[0].IsChain() {
		return errors.New("its loops are not a nest")
	}
	top := p.nest[len(p.nest)-1]
	pre := top.Preheader()
	if pre == nil || len(pre.Preds) != 1 || pre.Preds[0].End.Kind != ir.Branch || pre.Preds[0].End.Op != isa.BRNZ || pre.Preds[0].Succs[1] != pre {
		return errors.New("it does not guard the loop")
	}
	p.learn(pre.Preds[0].End.Args[0], 0)
	p.last = make([]poly, len(p.nest))
	for i, v := range h.Last {
		if window := p.nest[i].Region().Window; i == 0 && window > 0 {
			p.windowed, p.last[i] = true, constant(int32(window))
		} else if v != nil {
			if p.last[i] = p.of(v); !p.isInvariant(p.last[i], top) || !p.leavesBy(p.nest[i], p.last[i]) {
				return errors.New("a loop may run for longer than it assumes")
			}
		}
	}
	return nil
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

// extremes lists distances of which one is the least, and others of which one is the greatest.
func (p *prover) extremes(pair streamPair) (lows, highs []poly) {
	load, store := pair.loads.step, pair.stores.step
	if p.windowed && !maps.Equal(load, store) {
		return nil, nil
	}
	slopes := []poly{{}, load, load.plus(store, -1)}
	least, most := slopes, slopes
	if l, ok := load.constant(); ok {
		if s, ok := store.constant(); ok {
			least, most = []poly{constant(min(0, l, l-s))}, []poly{constant(max(0, l, l-s))}
		}
	}
	gaps := p.gaps(pair.loads.start.plus(pair.stores.start, -1))
	corners := func(slopes []poly) (list []poly) {
		for _, slope := range slopes {
			whole := p.overAllTrips(0, slope)
			if whole == nil {
				return nil
			}
			for _, gap := range gaps {
				list = append(list, gap.plus(whole, 1).plus(load.plus(slope, -1), pair.trips))
			}
		}
		return list
	}
	if lows, highs = corners(least), corners(most); highs == nil {
		return nil, nil
	}
	return lows, highs
}

// overAllTrips is a step times the last trip of a loop of the nest, or nil if that may be large.
func (p *prover) overAllTrips(level int, step poly) poly {
	last := p.last[level]
	switch {
	case len(step) == 0:
		return step
	case last == nil || !p.isInvariant(step, p.nest[len(p.nest)-1]) || p.width(last)+p.signedWidth(step) > productBits:
		return nil
	}
	return last.times(step)
}

// gaps lists the extremes, over the trips of the outer loops, of a gap between two streams.
func (p *prover) gaps(gap poly) []poly {
	shifts := []poly{{}}
	for level := 1; level < len(p.nest); level++ {
		first, next := p.along(gap, p.nest[level])
		if first == nil || next == nil {
			return nil
		}
		steps := []poly{next.plus(gap, -1)}
		if level == 1 { // the step may depend on the trip in which the inner loop was left
			least, each, ok := p.line(steps[0], p.nest[0])
			if !ok || p.windowed && len(each) > 0 || p.overAllTrips(0, each) == nil {
				return nil
			}
			steps = []poly{least, least.plus(p.overAllTrips(0, each), 1)}
		}
		inner := shifts
		for _, step := range steps {
			whole := p.overAllTrips(level, step)
			if whole == nil {
				return nil
			}
			for _, s := range inner {
				shifts = append(shifts, s.plus(whole, 1))
			}
		}
		gap = first
	}
	for i, s := range shifts {
		shifts[i] = gap.plus(s, 1)
	}
	return shifts
}
