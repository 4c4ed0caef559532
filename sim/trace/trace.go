// Package trace prints what a simulated SPU does in each cycle, and the values that
// come of it, under the source's names and in their lane types.
//
// Optimised code computes values out of order, and ahead for trips that may never
// happen. To follow the source line by line, trace code that was compiled at -O0.
package trace

import (
	"cmp"
	"io"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/internal/sites"
)

// A Tracer writes a line for each cycle: what issued to each pipe or why nothing did,
// the source lines, and the results.
type Tracer struct {
	out     io.Writer
	err     error // the first
	machine *sim.Machine
	only    filter
	sites   *sites.Table[site]
	types   [isa.NumRegs]sim.Type // of what each register was last given

	issued []issue // in the latest cycle, of those that are shown
	stall  []stall // after them
	line   []byte
}

// A site is what the object says of an instruction.
type site struct {
	sim.Location
	inst isa.Inst
	// The variables that it writes, and that it reads first. Either may have no name.
	result, operand sim.Variable
	shown           bool
	text, source    string // if it is shown
}

type issue struct {
	*site
	cycle   uint64
	address uint32   // of a store
	value   isa.Quad // that it stores or gives
	lanes   sim.Type
	pending bool // it has yet to take effect
}

type stall struct {
	sim.Event
	source string
}

// Start traces a machine from now on. If only is not empty, the trace has just the
// instructions that one of its items names: a function or macro, with all that is
// inlined in it; a line, as 12 or file:12; or a variable.
func Start(m *sim.Machine, out io.Writer, only ...string) *Tracer {
	t := &Tracer{out: out, machine: m, only: newFilter(only)}
	t.sites = sites.New(m, t.describe)
	m.Watch(t.see)
	return t
}

// Finish writes the last cycle. It returns any error of writing, or else reports an
// item that named nothing that ran.
func (t *Tracer) Finish() error {
	t.settle()
	t.flush()
	return cmp.Or(t.err, t.only.unused())
}

func (t *Tracer) describe(at sim.Location, inst isa.Inst) *site {
	m, s := t.machine, &site{Location: at, inst: inst}
	if inst.Op.Writes() {
		s.result = holder(m.Variables(at.PC+4), inst.RT)
	}
	if reads := inst.Op.Reads(); len(reads) > 0 {
		s.operand = holder(m.Variables(at.PC), inst.Reg(reads[0]))
	}
	if s.shown = t.only.matches(m.Frames(at.PC), s.result.Name); s.shown {
		s.text, s.source = inst.String(), at.String()
	}
	return s
}

func holder(vars []sim.Variable, r isa.Reg) sim.Variable {
	if i := slices.IndexFunc(vars, func(v sim.Variable) bool { return v.Reg == r }); i >= 0 {
		return vars[i]
	}
	return sim.Variable{Reg: r}
}

// see holds a cycle's line back until the next instruction, since only then have the results
// been written: a stall that follows an instruction is told of before it takes effect.
func (t *Tracer) see(e sim.Event) {
	if e.Idle > 0 {
		if len(t.only) == 0 {
			t.stall = append(t.stall, stall{e, t.sites.Of(&e).source})
		}
		return
	}
	if t.settle(); len(t.stall) > 0 || len(t.issued) > 0 && t.issued[0].cycle != e.Cycle {
		t.flush()
	}
	s := t.sites.Of(&e)
	lanes := t.follow(s)
	if !s.shown {
		return
	}
	in := issue{site: s, cycle: e.Cycle, address: e.Address, lanes: lanes, pending: s.inst.Op.Writes()}
	if s.inst.Op.IsStore() {
		in.value = t.machine.Reg(s.operand.Reg)
	}
	t.issued = append(t.issued, in)
}

// follow works out the type of what an instruction gives or stores. A result that has no
// variable takes its lanes from the instruction, or else from the operand whose bits it moves.
func (t *Tracer) follow(s *site) (result sim.Type) {
	op := s.inst.Op
	if len(op.Reads()) > 0 && !op.IsLoad() {
		if result = t.types[s.operand.Reg]; s.operand.Name != "" {
			result = s.operand.Type
		}
		result.Scalar = false
	}
	if !op.Writes() {
		return result
	}
	if _, lanes := op.Lanes(); s.result.Name != "" {
		result = s.result.Type
	} else if lanes != isa.AnyLanes && lanes != result.Lanes {
		result = sim.Type{Lanes: lanes}
	}
	t.types[s.inst.RT] = result
	return result
}

// settle reads the result of the last instruction, which has now taken effect.
func (t *Tracer) settle() {
	if n := len(t.issued); n > 0 && t.issued[n-1].pending {
		in := &t.issued[n-1]
		in.value, in.pending = t.machine.Reg(in.inst.RT), false
	}
}
