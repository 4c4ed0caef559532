package expand

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/marks"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// An instance is a node in one pass.
type instance struct{ node, pass int32 }

type emitter struct {
	*Plan
	f                 *ir.Func
	report            *mach.Loop
	stages            []int32
	order             []int32
	preheader, header *ir.Block
	setUp             []*ir.Value // new values from outside the loop
	blocks            []*ir.Block // new blocks, in order
	exits             []*ir.Block // new blocks on the ways out

	prolog, kernel *section
	phis           []instance // what the kernel reads of passes before its own
	// shared has, by exit, the one epilog in which all copies of the kernel work out their
	// pointers. With one each, all but one of them would have to jump.
	shared map[int32]*section
}

// A section is the prolog, the kernel or an epilog.
type section struct {
	part   mach.LoopPart
	block  *ir.Block
	values map[instance]*ir.Value
	// An epilog goes on from the exit in its parent.
	parent    *section
	exit      instance
	inherited []instance // what each of its phis stands for, at that exit
}

// Emit replaces the loop with the plan's code, and returns the new blocks in order.
// The old ones become unreachable, and some of the new values are dead.
func (p *Plan) Emit(f *ir.Func, report *mach.Loop) []*ir.Block {
	loop := p.Trip.Loop
	e := &emitter{Plan: p, f: f, report: report, stages: p.Stages(), order: p.Order(), preheader: loop.Preheader(), shared: map[int32]*section{}}
	own := len(e.preheader.Values)
	e.preheader.Open()
	e.prolog = &section{part: mach.Prolog, block: e.preheader, values: map[instance]*ir.Value{}}
	for pass := p.First; pass < p.Entry; pass++ {
		for _, n := range e.order {
			if pass >= e.stages[n] {
				e.run(e.prolog, instance{n, pass})
			}
		}
	}
	e.emitKernel(loop.Header)
	e.preheader.Values = slices.Insert(e.preheader.Values, own, e.setUp...)
	return append(e.blocks, e.exits...)
}

func (e *emitter) emitKernel(old *ir.Block) {
	header := e.newBlock()
	e.header = header
	header.Label, header.Loop, header.Kernel = old.Label, old.Loop, &marks.Kernel{Exit: e.Exit}
	e.prolog.block.Close(e.f.NewValue(ir.Jump, old.Loop.Pos), header)
	e.kernel = &section{part: mach.Kernel, block: header, values: map[instance]*ir.Value{}}
	for pass := e.Entry; pass < e.Entry+e.Copies; pass++ {
		for _, n := range e.order {
			e.run(e.kernel, instance{n, pass})
		}
	}
	for i := 0; i < len(e.phis); i++ { //nolint:intrange // the list grows
		at := e.phis[i]
		first, next := e.value(e.prolog, at), e.value(e.kernel, instance{at.node, at.pass + e.Copies})
		e.kernel.values[at].Args = []*ir.Value{first, next}
	}
	for _, n := range e.order {
		if e.Trip.Nodes[n].Role == trip.Exit {
			e.report.ExtraTests += int(max(0, e.stages[n]-e.Entry))
		}
	}
}

func (e *emitter) newBlock() *ir.Block {
	b := e.f.NewBlock()
	e.blocks = append(e.blocks, b)
	return b
}

func (e *emitter) tripOf(at instance) int32 { return at.pass - e.stages[at.node] }

func (e *emitter) inTrip(node, k int32) instance { return instance{node, k + e.stages[node]} }

// run adds an instance to a section. Outside the kernel, copies and bumps need no
// instruction: value knows what they are.
func (e *emitter) run(s *section, at instance) {
	switch n := &e.Trip.Nodes[at.node]; {
	case n.Role == trip.Exit:
		e.branch(s, at)
	case n.Role == trip.Jump && s == e.kernel && e.closes(at):
		s.block.Close(e.newValue(s, at, ir.Jump), e.header)
	case n.Role == trip.Plain || s == e.kernel && n.Role != trip.Jump && n.Role != trip.Hole:
		s.values[at] = s.block.Add(e.instruction(s, at))
	}
}

func (e *emitter) closes(at instance) bool {
	return at == instance{e.Trip.Anchor, e.Entry + e.Copies - 1}
}

// newValue makes the value of an instance, with the operands that the trip names.
func (e *emitter) newValue(s *section, at instance, kind ir.Kind) *ir.Value {
	n := &e.Trip.Nodes[at.node]
	v := e.f.NewValue(kind, n.Source.Pos)
	for _, a := range n.Args {
		v.Args = append(v.Args, e.operand(s, a, e.tripOf(at)))
	}
	if kind != ir.Jump {
		v.Op, v.Imm = n.Op, n.Imm
	}
	if !n.Added {
		v.Origin, v.Ref = n.Source.Origin, n.Source.Ref
	}
	if !n.Added || n.Role == trip.Copy {
		v.Name = n.Source.Name
	}
	v.Place = marks.Place{Loop: e.report, Part: s.part, Stage: max(0, e.stages[at.node]-e.First)}
	if s == e.kernel {
		repeat := at.pass - e.Entry
		v.Place.Cycle = repeat*e.Interval + modulo.Row(e.Times[at.node], e.Interval)
		v.Place.Trip = repeat - (e.stages[at.node] - e.First)
	}
	return v
}

func (e *emitter) instruction(s *section, at instance) *ir.Value {
	n := &e.Trip.Nodes[at.node]
	v := e.newValue(s, at, ir.Inst)
	if n.IsCopy() || n.IsReload() {
		v.Kind = ir.Copy
	}
	if access := n.Source.Access; !n.Added && s == e.kernel {
		v.Access = access
	} else if !n.Added && access != nil && (access.Private || access.Polled) {
		// Trips mingle here, so the promises go, but not the duties.
		v.Access = &ir.Access{Private: access.Private, Polled: access.Polled}
	}
	if n.Walk != nil {
		e.addAddress(s, at, v)
	}
	return v
}

// addAddress completes an access or a guard with the registers of its walk.
func (e *emitter) addAddress(s *section, at instance, v *ir.Value) {
	n := &e.Trip.Nodes[at.node]
	w, carrier := n.Walk, &e.Trip.Nodes[n.Walk.Carrier]
	var base *ir.Value
	if s == e.kernel || w.Guard != trip.None {
		base, v.Imm = e.address(e.stages, at.node)
		if w.Guard == trip.None {
			v.Args = append(v.Args, e.value(s, instance{w.Carrier, at.pass - e.passesBack(at.node, w.Carrier)}))
		}
	} else {
		register, first, trips := e.carrier(s, w)
		base, v.Imm = displace(e.Trip.Outside, w.Start, first, w.Offset+(e.tripOf(at)-trips)*carrier.Step)
		v.Args = append(v.Args, register)
	}
	if base != nil {
		v.Args = append(v.Args, e.outside(base))
	}
	if n.Role == trip.Plain {
		v.Op, v.Ref = accessOp(n.Op.IsStore(), base != nil), nil
	}
}

func accessOp(store, indexed bool) isa.Op {
	switch {
	case store && indexed:
		return isa.STQX
	case store:
		return isa.STQD
	case indexed:
		return isa.LQX
	}
	return isa.LQD
}

// latest is the last instance of a node before another instance.
func (e *emitter) latest(node int32, before instance) instance {
	if e.Slot(node) < e.Slot(before.node) {
		return instance{node, before.pass}
	}
	return instance{node, before.pass - 1}
}

// carrier gives the prolog or an epilog a register that holds first plus so many
// steps of a walk.
func (e *emitter) carrier(s *section, w *trip.Walk) (register, first *ir.Value, steps int32) {
	if s.parent != e.kernel || s == e.prolog {
		return e.outside(w.Start), w.Start, 0
	}
	at := e.latest(w.Carrier, s.exit)
	return e.inherit(s, at), e.Trip.Nodes[w.Carrier].Before[0], e.tripOf(at) + 1
}
