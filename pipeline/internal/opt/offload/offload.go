// Package offload trades work between the two pipes.
package offload

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/bitfacts"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/quad"
	"github.com/spagen/spu/pipeline/ir"
)

// Run speeds up a loop that keeps one pipe much busier than the other, by
// trading instructions of the full pipe for longer sequences in the idle one. The
// pipeliner makes the trades of one for one that hold whatever the operands, once
// it knows the interval; these are the others.
func Run(f *ir.Func, t estimate.Target) (changed bool) {
	loops, status := cfg.ShapeLoops(f), f.ReadsStatus()
	var shared *analyses
	for _, l := range loops.All {
		if !estimate.IsPipelinable(f, l) || l.Header.Loop.Remainder || !hasTradable(l) {
			continue
		}
		m := t.Model(f, l, counted.Of(f, l, status) != nil)
		full := isa.Even
		if m.Each[isa.Odd] > m.Each[isa.Even] {
			full = isa.Odd
		}
		if m.Each[full]+m.Shared[full] < max(m.Interval(1), m.Each[1-full]+m.Shared[1-full]+m.Movable+2) {
			continue
		}
		if shared == nil {
			shared = &analyses{demand: bitfacts.Demands(f, loops.Order, status), uses: f.CountUses(), room: t.Room(f, loops)}
			shared.known = bitfacts.Known(f, loops.Order, shared.afterTrades)
		}
		o := offloader{analyses: shared, f: f, loop: l, model: m, made: map[form.Signature]*ir.Value{}, added: map[*ir.Value][]*ir.Value{}}
		if full == isa.Even {
			o.apply(o.choose(slices.Concat(o.shiftTrades(), o.selectTrades()), full))
		} else {
			o.apply(o.choose(o.shuffleTrades(), full))
		}
	}
	f.Resolve()
	f.RemoveDead()
	return shared != nil
}

// hasTradable spares most loops the estimate.
func hasTradable(l *ir.Loop) bool {
	for v := range l.OwnValues() {
		if _, shifts := elementShiftOf(v); shifts || v.Is(isa.SHUFB) || v.Is(isa.SELB) {
			return true
		}
	}
	return false
}

// analyses are what holds of the function before any trade, by ID.
type analyses struct {
	demand []isa.Quad
	known  []bitfacts.Facts
	uses   []int32
	room   []int
}

// afterTrades is what stays true of v. A shift's trade may change those of its bits that
// are not demanded.
func (a *analyses) afterTrades(v *ir.Value, k bitfacts.Facts) bitfacts.Facts {
	if _, traded := elementShiftOf(v); traded {
		return bitfacts.Facts{Low: quad.And(k.Low, a.demand[v.ID]), High: quad.Or(k.High, quad.Not(a.demand[v.ID]))}
	}
	return k
}

type offloader struct {
	*analyses
	f     *ir.Func
	loop  *ir.Loop
	model *estimate.Trip
	made  map[form.Signature]*ir.Value
	added map[*ir.Value][]*ir.Value // by the value that they go in front of
}

// A trade takes gain instructions from the full pipe, and adds cost to the other.
// No two trades change the same value.
type trade struct {
	gain, cost int
	constants  []isa.Quad // that it needs registers for
	make       func()
}

// minRoom is the registers to leave for the longer lives that trades cause. With 16, md5 of
// examples/corpus loses its trades at level 3; with 4, no kernel gains.
const minRoom = 8

// choose takes the best bargains until the pipes are even, or none if that would
// gain too little for their size.
func (o *offloader) choose(trades []trade, full isa.Pipe) (chosen []trade) {
	slices.SortStableFunc(trades, func(a, b trade) int { return cmp.Compare(a.cost*b.gain, b.cost*a.gain) })
	m, constants := *o.model, map[isa.Quad]bool{}
	before, growth, frugal := m.Interval(1), 0, !cost.PolicyOf(o.f).Grow
	// Long sequences in a trip that spans several intervals add stages, and so prolog.
	deep := frugal && 2*m.Depth > 3*before
	for _, t := range trades {
		next := m
		next.Each[full] -= t.gain
		next.Each[1-full] += t.cost
		// A schedule with both pipes full is hard to find, and needs many registers. A
		// sixteenth left idle is within 0.2% of an eighth or a thirty-second, over examples/corpus.
		idle := next.Interval(1) - next.Each[1-full] - next.Shared[1-full] - next.Movable
		if next.Interval(1) >= m.Interval(1) || idle < next.Interval(1)/16 || deep && t.cost > 3*t.gain ||
			len(constants)+len(t.constants) > o.room[o.loop.Header.ID]-minRoom {
			continue
		}
		for _, c := range t.constants {
			constants[c] = true
		}
		m, growth, chosen = next, growth+t.cost-t.gain, append(chosen, t)
	}
	// More code must save 3% of a trip. Twice that would cost chacha of examples/corpus 6%.
	if frugal && growth > 0 && (before-m.Interval(1))*32 < before {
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
			if v.Kind == ir.Inst && !o.model.OnCycle[v] {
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
				o.made[form.SignatureOf(v)] = v
			}
		}
	}
	sig := form.Signature{Kind: ir.Const, Data: q}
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
