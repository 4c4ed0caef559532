package dispatch

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/opt/ahead"
	"github.com/spagen/spu/pipeline/ir"
)

// Thread rebuilds each loop whose header ends in a computed jump as threaded
// code, in the sense of Bell's paper of that name: every arm ends by jumping to the next.
//
// Only one hint is in force at a time, and each needs isa.HintCycles, so a trip should take
// one branch. The header's work moves to the end of the trip before, the loop's exit
// becomes one more target, and each arm gets a copy of that work to overlap with its own.
// What is left of the header is a bare jump, which package place copies.
func Thread(f *ir.Func, t estimate.Target) (changed bool) {
	if !slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool { return b.End.Kind == ir.Goto }) {
		return false
	}
	for _, l := range cfg.ShapeLoops(f).All {
		if out := l.Exit(l.Latch()); out != nil && len(out.Preds) > 1 && l.Header.End.Kind == ir.Goto {
			f.SplitEdge(l.Latch(), out) // the exit will need a landing
		}
	}
	loops, status := f.Loops(), f.ReadsStatus()
	var chosen []*ir.Loop
	for _, l := range loops.All {
		holds := func(inner *ir.Loop) bool { return l.Contains(inner.Header) }
		if l.Header.End.Kind == ir.Goto && canThread(f, l, status) && !slices.ContainsFunc(chosen, holds) {
			chosen = append(chosen, l)
		}
	}
	if len(chosen) == 0 {
		return false
	}
	for _, l := range chosen {
		sinkStores(f, l.Header)
	}
	cfg.CloseLoops(f, loops, chosen)
	for _, l := range chosen {
		l.Record(l.Header.End, "let each arm jump straight to the next trip's")
		target := rotate(f, l)
		if l.Exit(l.Latch()) != nil {
			foldExit(writer{cfg.NewWriter(f, l.Latch(), l.Latch().End.Pos), home(loops, l.Header)}, l, target)
		}
		f.Resolve()
		getAhead(ahead.NewTrip(f, loops, l, status), l, t, target.From(l.Latch()))
		if latch := l.Latch(); len(latch.Preds) > 1 && t.Slots(latch).Cycles() < jumpCycles {
			copyIntoArms(f, l)
		}
		f.Resolve()
	}
	cfg.Tidy(f)
	return true
}

// maxRotated is the most instructions of a header that are copied into every arm. It leaves
// room for a look-up in a table and the decoding of a few fields.
const maxRotated = 24

// canThread reports whether the header can run at the end of the trip before, and so also
// after the last. Its stores cannot, and must be free to wait until after its jump.
func canThread(f *ir.Func, l *ir.Loop, status bool) bool {
	if estimate.Size(l.Header) > maxRotated {
		return false
	}
	oracle, values := alias.New(f), l.Header.Values
	for i, v := range values {
		follows := func(later *ir.Value) bool { return later.IsLoad() && oracle.Ordered(v, later) }
		if !ahead.MayRunEarly(v, status) && (!v.IsStore() || slices.ContainsFunc(values[i:], follows)) {
			return false
		}
	}
	return true
}

// sinkStores moves a block's stores to the top of each of its successors.
func sinkStores(f *ir.Func, b *ir.Block) {
	for _, s := range b.Succs {
		var stores []*ir.Value
		for _, v := range b.Values {
			if v.IsStore() {
				store := f.CloneValue(v, slices.Clone(v.Args)...)
				store.Block, stores = s, append(stores, store)
			}
		}
		s.Values = append(stores, s.Values...)
	}
	b.Values = slices.DeleteFunc(b.Values, (*ir.Value).IsStore)
}

// rotate moves the header's values to the ends of its predecessors, and returns the phi
// that its jump then reads.
func rotate(f *ir.Func, l *ir.Loop) (target *ir.Value) {
	header := l.Header
	old := append(slices.Clone(header.Values), header.End.Args[0])
	phis := make([]*ir.Value, len(old))
	for i, v := range old {
		phis[i] = f.NewValue(ir.Phi, v.Pos)
	}
	for _, at := range header.Preds {
		trip := cfg.NewTripCopy(f, l, l.Region(), header.Incoming(at))
		trip.CopyValues(header, at)
		for i, v := range old {
			if phis[i].Args = append(phis[i].Args, trip.Of(v)); v.Block == header && l.Exit(at) != nil && l.Contains(at) {
				trip.Of(v).Speculate()
			}
		}
	}
	for i, v := range header.Values {
		cfg.Replace(v, header.Add(phis[i]))
	}
	header.End.Args[0] = header.Add(phis[len(old)-1])
	return header.End.Args[0]
}

// foldExit makes the latch's exit a target of the header's jump. The values that leave by
// it go through the header's phis.
func foldExit(w writer, l *ir.Loop, target *ir.Value) {
	header, latch := l.Header, l.Latch()
	out, back := l.Exit(latch), header.PredIndex(latch)
	sides := [2]*ir.Value{target.Args[back], w.address(ir.Label, out.ID)}
	if latch.Succs[0] == out {
		sides[0], sides[1] = sides[1], sides[0]
	}
	target.Args[back] = w.choose(latch.End, sides[0], sides[1])
	results := out.Incoming(latch)
	for i, v := range results {
		if !l.Contains(v.Block) {
			continue
		}
		k := slices.Index(header.Incoming(latch), v)
		if k < 0 {
			k = len(header.Phis)
			phi := header.Add(w.F.NewValue(ir.Phi, v.Pos, v, v))
			phi.Args[1-back] = l.Preheader().Add(w.F.NewValue(ir.Undef, v.Pos))
		}
		results[i] = header.Phis[k]
	}
	cfg.KeepEdge(w.F, latch, header)
	header.Succs = append(header.Succs, out)
	cfg.Link(header, out, results)
	header.Loop.MinTrip, header.Loop.MaxTrip = 0, 0 // the header now runs once more
}

// getAhead has the operands of the next address computed in the trip before, so that a hint
// can stand at the top of each arm. Where those take longer than a hint does, their loads
// go back a trip more.
func getAhead(trip *ahead.Trip, l *ir.Loop, t estimate.Target, next *ir.Value) {
	var operands []*ir.Value
	for _, v := range next.Args {
		if next.Kind == ir.Inst && v.Kind != ir.Phi && l.Contains(v.Block) && !slices.Contains(operands, v) && trip.Knows(v) {
			operands = append(operands, v)
		}
	}
	added, clock := trip.Advance(operands, l.Latch()), t.TripClock(l)
	if slices.ContainsFunc(added, func(v *ir.Value) bool { return clock.Ready(v) > isa.HintCycles }) {
		trip.AdvanceLoads(added, l.Latch())
	}
}

// copyIntoArms moves the latch's values to the end of each of its predecessors.
func copyIntoArms(f *ir.Func, l *ir.Loop) {
	latch := l.Latch()
	phis := make([]*ir.Value, len(latch.Values))
	for i, v := range latch.Values {
		phis[i] = f.NewValue(ir.Phi, v.Pos)
	}
	for _, arm := range latch.Preds {
		if arm.End.Kind != ir.Jump {
			arm = f.SplitEdge(arm, latch)
		}
		trip := cfg.NewTripCopy(f, l, l.Region(), l.Header.Phis)
		for i, arg := range latch.Incoming(arm) {
			trip.Set(latch.Phis[i], arg)
		}
		trip.CopyValues(latch, arm)
		for i, v := range latch.Values {
			phis[i].Args = append(phis[i].Args, trip.Of(v))
		}
	}
	for i, v := range latch.Values {
		if v.HasResult() {
			cfg.Replace(v, latch.Add(phis[i]))
		}
	}
	latch.Values = nil
}
