package opt

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/ir"
)

// Offload speeds up a loop that keeps one pipe much busier than the other, by
// trading instructions of the full pipe for longer sequences in the idle one. The
// pipeliner makes the trades of one for one that hold whatever the operands, once
// it knows the interval; these are the others.
func Offload(f *ir.Func, t Target) {
	loops, status := cfg.ShapeLoops(f), f.ReadsStatus()
	var shared *analyses
	for _, l := range loops.All {
		if !isPipelinable(f, l) || l.Header.Loop.Remainder {
			continue
		}
		m := t.model(f, l, countOf(f, l, status) != nil)
		full := isa.Even
		if m.each[isa.Odd] > m.each[isa.Even] {
			full = isa.Odd
		}
		if m.each[full]+m.shared[full] < max(m.interval(1), m.each[1-full]+m.shared[1-full]+m.movable+2) {
			continue
		}
		if shared == nil {
			shared = &analyses{demand: demands(f, loops.Order, status), uses: f.CountUses(), room: t.room(f, loops)}
			shared.findKnownBits(loops.Order)
		}
		o := offloader{analyses: shared, f: f, loop: l, model: m, made: map[signature]*ir.Value{}, added: map[*ir.Value][]*ir.Value{}}
		if full == isa.Even {
			o.apply(o.choose(slices.Concat(o.shiftTrades(), o.selectTrades()), full))
		} else {
			o.apply(o.choose(o.shuffleTrades(), full))
		}
	}
	f.Resolve()
	f.RemoveDead()
}

// analyses are what holds of the function before any trade, by ID.
type analyses struct {
	demand []isa.Quad
	known  []facts
	uses   []int32
	room   []int
}

// findKnownBits finds the facts that the trades leave true. A shift's trade may
// change those of its bits that are not demanded.
func (a *analyses) findKnownBits(order []*ir.Block) {
	a.known = slices.Repeat([]facts{unknown()}, len(a.demand))
	factsOf := func(t term) facts {
		if t.isConst() {
			return exactly(t.quad)
		}
		return a.known[t.value.ID]
	}
	for _, b := range order {
		for _, v := range b.Values {
			f := formOf(v)
			k := deduceForm(&f, factsOf)
			if _, traded := elementShiftOf(v); traded {
				k = facts{low: and(k.low, a.demand[v.ID]), high: or(k.high, not(a.demand[v.ID]))}
			}
			a.known[v.ID] = k
		}
	}
}

type offloader struct {
	*analyses
	f     *ir.Func
	loop  *ir.Loop
	model *tripModel
	made  map[signature]*ir.Value
	added map[*ir.Value][]*ir.Value // by the value that they go in front of
}

// A trade takes gain instructions from the full pipe, and adds cost to the other.
// No two trades change the same value.
type trade struct {
	gain, cost int
	constants  []isa.Quad // that it needs registers for
	make       func()
}

// minRoom is the registers to leave for the longer lives that trades cause.
const minRoom = 8

// choose takes the best bargains until the pipes are even, or none if that would
// gain too little for their size.
func (o *offloader) choose(trades []trade, full isa.Pipe) (chosen []trade) {
	slices.SortStableFunc(trades, func(a, b trade) int { return cmp.Compare(a.cost*b.gain, b.cost*a.gain) })
	m, constants := *o.model, map[isa.Quad]bool{}
	before, growth, frugal := m.interval(1), 0, !cost.PolicyOf(o.f).Grow
	// Long sequences in a trip that spans several intervals add stages, and so prolog.
	deep := frugal && 2*m.depth > 3*before
	for _, t := range trades {
		next := m
		next.each[full] -= t.gain
		next.each[1-full] += t.cost
		// A schedule with both pipes full is hard to find, and needs many registers.
		idle := next.interval(1) - next.each[1-full] - next.shared[1-full] - next.movable
		if next.interval(1) >= m.interval(1) || idle < next.interval(1)/16 || deep && t.cost > 3*t.gain ||
			len(constants)+len(t.constants) > o.room[o.loop.Header.ID]-minRoom {
			continue
		}
		for _, c := range t.constants {
			constants[c] = true
		}
		m, growth, chosen = next, growth+t.cost-t.gain, append(chosen, t)
	}
	if frugal && growth > 0 && (before-m.interval(1))*32 < before {
		return nil
	}
	return chosen
}

func (o *offloader) apply(trades []trade) {
	for _, t := range trades {
		t.make()
	}
	for _, b := range o.loop.Blocks {
		values := b.Values
		b.Values = nil
		for _, v := range values {
			for _, w := range o.added[v] {
				b.Add(w)
			}
			b.Add(v)
		}
	}
}

// values lists the loop's instructions that can afford to take longer.
func (o *offloader) values() (list []*ir.Value) {
	for _, b := range o.loop.Blocks {
		for _, v := range b.Values {
			if v.Kind == ir.Inst && !o.model.onCycle[v] {
				list = append(list, v)
			}
		}
	}
	return list
}

// before adds an instruction in front of v.
func (o *offloader) before(v *ir.Value, op isa.Op, imm int32, args ...*ir.Value) *ir.Value {
	w := o.f.NewInst(op, imm, v.Pos, args...)
	o.added[v] = append(o.added[v], w)
	return w
}

func (o *offloader) constant(q isa.Quad) *ir.Value {
	pre := o.loop.Preheader()
	if len(o.made) == 0 {
		for _, v := range pre.Values {
			if v.Kind == ir.Const {
				o.made[signatureOf(v)] = v
			}
		}
	}
	sig := signature{kind: ir.Const, data: q}
	if o.made[sig] == nil {
		o.made[sig] = pre.Add(o.f.NewConst(q, pre.End.Pos))
	}
	return o.made[sig]
}

// become makes v another instruction.
func (o *offloader) become(v *ir.Value, op isa.Op, imm int32, args ...*ir.Value) {
	if op.Pipe() != v.Op.Pipe() {
		o.loop.Record(v, "did the work of "+v.Op.String()+" in the "+op.Pipe().String()+" pipe")
	}
	v.Op, v.Imm, v.Args = op, imm, args
}
