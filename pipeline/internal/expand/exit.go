package expand

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/marks"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// branch ends the section's block with an exit, and goes on in a new block.
func (e *emitter) branch(s *section, at instance) {
	t := e.Trip
	if s == e.prolog && t.HasOneExit() && int(e.tripOf(at))+1 < t.Loop.Header.Loop.MinTrip {
		e.report.ExtraTests--
		return
	}
	target, taken := t.Leaves(&t.Nodes[at.node])
	leave := e.epilog(s, at, target)
	var stay *ir.Block
	if s == e.kernel && e.closes(at) {
		stay = e.header
	} else {
		stay = e.newBlock()
		stay.Kernel = s.block.Kernel
	}
	if end := e.newValue(s, at, ir.Branch); taken {
		s.block.Close(end, leave, stay)
	} else {
		s.block.Close(end, stay, leave)
	}
	s.block.Likely, s.block = stay, stay
}

// epilog gives the target's phis their arguments for one more way in, and returns the
// block that the exit goes to: the target itself if nothing is left to do.
func (e *emitter) epilog(from *section, exit instance, target *ir.Block) *ir.Block {
	if s := e.shared[exit.node]; s != nil {
		for i, at := range s.inherited {
			at.pass += exit.pass - s.exit.pass
			s.block.Phis[i].Args = append(s.block.Phis[i].Args, e.value(from, at))
		}
		return s.block
	}
	s := &section{part: mach.Epilog, block: &ir.Block{}, values: map[instance]*ir.Value{}, parent: from, exit: exit}
	node, last := &e.Trip.Nodes[exit.node], e.tripOf(exit)
	if e.Lagging {
		e.finishTrips(s, last)
	} else if from == e.kernel && e.Copies > 1 && slices.ContainsFunc(node.Outs, func(a trip.Operand) bool { return a.Walk != nil }) {
		e.shared[exit.node] = s
	}
	for i, out := range node.Outs {
		target.Phis[i].Args = append(target.Phis[i].Args, e.operand(s, out, last))
	}
	if len(s.block.Values)+len(s.block.Phis) == 0 {
		return target
	}
	made := s.block
	s.block = e.f.NewBlock()
	for v := range made.All {
		s.block.Add(v)
	}
	s.block.Close(e.f.NewValue(ir.Jump, node.Source.Pos), target)
	e.exits = append(e.exits, s.block)
	return s.block
}

// inherit is an epilog's view of a value from before its exit. If all copies of the kernel
// share the epilog, that is a phi.
func (e *emitter) inherit(s *section, at instance) *ir.Value {
	v := e.value(s.parent, at)
	if e.shared[s.exit.node] != s {
		return v
	}
	if s.values[at] == nil {
		s.values[at], s.inherited = s.block.Add(e.f.NewValue(ir.Phi, v.Pos, v)), append(s.inherited, at)
		s.values[at].Name = v.Name
	}
	return s.values[at]
}

// finishTrips runs what has yet to issue of the trips up to the last.
func (e *emitter) finishTrips(s *section, last int32) {
	nodes := e.Trip.Nodes
	for pass := s.exit.pass; pass <= last+e.Last; pass++ {
		for _, n := range e.order {
			at := instance{n, pass}
			k := e.tripOf(at)
			inSource := k >= 0 && (k < last || k == last && nodes[n].Rank < nodes[s.exit.node].Rank)
			if inSource && nodes[n].Role == trip.Plain && !e.issued(s, at) {
				e.run(s, at)
			}
		}
	}
}

// issued reports whether an instance comes before an epilog's exit.
func (e *emitter) issued(s *section, at instance) bool {
	return at.pass <= e.latest(at.node, s.exit).pass
}

// leaving is the value of a walk, in all four words, in trip k of an epilog.
func (e *emitter) leaving(s *section, w *trip.Walk, k int32) *ir.Value {
	o := e.Trip.Outside
	v, first, steps := e.carrier(s, w)
	add := func(op isa.Op, imm int32, args ...*ir.Value) {
		v = s.block.Add(e.f.NewInst(op, imm, e.Trip.Nodes[s.exit.node].Source.Pos, args...))
		v.Place = marks.Place{Loop: e.report, Part: mach.Epilog}
	}
	switch offset := w.Offset + (k-steps)*e.Trip.Nodes[w.Carrier].Step; {
	case e.Trip.Nodes[w.Carrier].Tally != nil && s.parent == e.kernel:
		// Word 1 has the count, so all four take the distance that word 0 has come.
		add(isa.SF, 0, e.outside(first), v)
		add(isa.SHUFB, 0, v, v, e.outside(o.Const(isa.Splat(0x00010203))))
		add(isa.A, 0, v, e.outside(o.Offset(w.Start, offset)))
	case first != w.Start:
		add(isa.A, 0, v, e.outside(o.Offset(o.Inst(isa.SF, 0, first, w.Start), offset)))
	case !isa.ImmS10.Range().Contains(int64(offset)):
		add(isa.A, 0, v, e.outside(o.Const(isa.Splat(uint32(offset)))))
	case offset != 0:
		add(isa.AI, offset, v)
	}
	return v
}
