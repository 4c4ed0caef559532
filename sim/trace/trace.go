// Package trace prints what a simulated SPU does in each cycle, and the values that
// come of it, under the source's names and in their lane types.
//
// Optimised code computes values out of order, and ahead for trips that may never
// happen. To follow the source line by line, trace code that was compiled at -O0.
package trace

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
)

// A Tracer writes a line for each cycle: what issued to each pipe or why nothing did,
// the source lines, and the results.
type Tracer struct {
	out     io.Writer
	err     error // the first
	machine *sim.Machine
	only    filter
	sites   map[sim.Location]*site
	types   [isa.NumRegs]sim.Type // of what each register was last given

	issued  []issue // in the latest cycle
	pending bool    // the last of them has yet to show its result
}

// A site is what the object says of an instruction.
type site struct {
	sim.Location
	result  sim.Variable
	named   bool
	before  []sim.Variable
	matches bool
}

type issue struct {
	sim.Event
	*site
	value string
}

// Start traces a machine from now on. If only is not empty, the trace has just the
// instructions that one of its items names: a function or macro, with all that is
// inlined in it; a line, as 12 or file:12; or a variable.
func Start(m *sim.Machine, out io.Writer, only ...string) *Tracer {
	t := &Tracer{out: out, machine: m, only: newFilter(only), sites: map[sim.Location]*site{}}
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

func (t *Tracer) see(e sim.Event) {
	// A stall that follows an instruction is charged before its result is written.
	if last := len(t.issued) - 1; e.Idle > 0 && t.pending && t.issued[last].Event.PC == e.PC && e.Inst.Op.Writes() {
		t.issued = append(t.issued[:last], issue{Event: e, site: t.issued[last].site}, t.issued[last])
		return
	}
	t.settle()
	if n := len(t.issued); n > 0 && t.issued[n-1].Cycle != e.Cycle {
		t.flush()
	}
	t.issued, t.pending = append(t.issued, issue{Event: e, site: t.siteOf(e)}), e.Idle == 0
	if e.Idle == 0 {
		t.begin(&t.issued[len(t.issued)-1])
	}
}

func (t *Tracer) siteOf(e sim.Event) *site {
	m := t.machine
	at := m.Locate(e.PC)
	if t.sites[at] == nil {
		s := &site{Location: at, before: m.Variables(e.PC)}
		if e.Inst.Op.Writes() {
			s.result, s.named = holder(m.Variables(e.PC+4), e.Inst.RT)
		}
		s.matches, t.sites[at] = t.only.matches(m.Frames(e.PC), s.result.Name), s
	}
	return t.sites[at]
}

func holder(vars []sim.Variable, r isa.Reg) (v sim.Variable, found bool) {
	if i := slices.IndexFunc(vars, func(v sim.Variable) bool { return v.Reg == r }); i >= 0 {
		return vars[i], true
	}
	return v, false
}

// begin works out the type of a result. One that has no variable takes its lanes from
// the instruction, or else from the operand whose bits it moves.
func (t *Tracer) begin(in *issue) {
	op := in.Inst.Op
	var operand sim.Type
	if reads := op.Reads(); len(reads) > 0 && !op.IsLoad() {
		r := in.Inst.Reg(reads[0])
		operand = t.types[r]
		if v, named := holder(in.before, r); named {
			operand = v.Type
		}
		operand.Scalar = false
		if op.IsStore() && in.matches {
			in.value = fmt.Sprintf("*%#x = %s", in.Event.Address, operand.Format(t.machine.Reg(r)))
		}
	}
	switch _, lanes := op.Lanes(); {
	case !op.Writes():
	case in.named:
		t.types[in.Inst.RT] = in.result.Type
	case lanes == isa.AnyLanes || lanes == operand.Lanes:
		t.types[in.Inst.RT] = operand
	default:
		t.types[in.Inst.RT] = sim.Type{Lanes: lanes}
	}
}

// settle reads the result of the last instruction, which has now taken effect.
func (t *Tracer) settle() {
	if !t.pending {
		return
	}
	t.pending = false
	if in := &t.issued[len(t.issued)-1]; in.Inst.Op.Writes() && in.matches {
		r := in.Inst.RT
		in.value = cmp.Or(in.result.Name, r.String()) + " = " + t.types[r].Format(t.machine.Reg(r))
	}
}

// flush writes the instructions of a cycle, and then any stall.
func (t *Tracer) flush() {
	shown := slices.DeleteFunc(t.issued, func(in issue) bool { return !in.matches })
	var pipes [2]string
	var sources, values []string
	for _, in := range shown {
		if in.Idle == 0 {
			pipes[in.Inst.Op.Pipe()], sources = in.Inst.String(), append(sources, in.Location.String())
		}
		if in.value != "" {
			values = append(values, in.value)
		}
	}
	if i := slices.IndexFunc(shown, func(in issue) bool { return in.Idle == 0 }); i >= 0 {
		t.printf("%7d  %05x  %-26s %-26s %s  %s", shown[i].Cycle, shown[i].Event.PC,
			pipes[isa.Even], pipes[isa.Odd], strings.Join(slices.Compact(sources), " "), strings.Join(values, "; "))
	}
	for _, in := range shown {
		for cycle := in.Cycle; cycle < in.Cycle+in.Idle && len(t.only) == 0; cycle++ {
			t.printf("%7d         %-53s %v", cycle, fmt.Sprintf("stall: %v (%v)", in.Cause, in.Inst), in.Location)
		}
	}
	t.issued = t.issued[:0]
}

func (t *Tracer) printf(format string, args ...any) {
	if t.err == nil {
		_, t.err = fmt.Fprintln(t.out, strings.TrimRight(fmt.Sprintf(format, args...), " "))
	}
}
