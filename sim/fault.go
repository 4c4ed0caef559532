package sim

import (
	"fmt"
	"strings"

	"github.com/spagen/spu/isa"
)

// A FaultKind is a reason why a run cannot go on.
type FaultKind string

// The kinds of fault. A console reports only the first four, and some of the fifth.
const (
	InvalidInstruction FaultKind = "invalid instruction"
	Halted             FaultKind = "halt"
	Stopped            FaultKind = "stop"
	BadDMA             FaultKind = "bad DMA"
	BrokenRule         FaultKind = "broken rule of the host"
	DMAInFlight        FaultKind = "DMA in flight"
	StrayStore         FaultKind = "store out of bounds"
	StrayLoad          FaultKind = "load out of bounds"
	StackOverflow      FaultKind = "stack overflow"
	LostRegister       FaultKind = "lost register"
	Blocked            FaultKind = "blocked forever"
	CycleLimit         FaultKind = "cycle limit"
)

// A Fault is an error of the simulated program.
type Fault struct {
	Kind FaultKind
	Location
	Inst    isa.Inst // the instruction to blame, if it is valid
	Message string
	Code    uint32 // of a stop

	Calls  []Frame // that led here, the innermost first
	Values []Value // of the variables that were in registers
}

// A Value is a variable and what it held.
type Value struct {
	Variable
	Quad isa.Quad
}

// String returns "name = value", after any scope.
func (v Value) String() string {
	if v.Scope != "" {
		v.Name = v.Scope + "." + v.Name
	}
	return v.Name + " = " + v.Type.Format(v.Quad)
}

// Error returns "file:line: kind: instruction at symbol+offset: message", and then a
// line for each call and for each variable.
func (f *Fault) Error() string {
	text := string(f.Kind)
	if f.Inst.Op != isa.Invalid {
		text += ": " + f.Inst.String()
	}
	if f.File != "" {
		text += " at " + f.Address()
	}
	const mostCalls, mostValues = 16, 48
	var all strings.Builder
	fmt.Fprintf(&all, "%v: %s: %s", f.Location, text, f.Message)
	if len(f.Calls) > 1 {
		writeSome(&all, "in ", f.Calls, mostCalls)
	}
	writeSome(&all, "", f.Values, mostValues)
	return all.String()
}

func (m *Machine) newFault(pc uint32, kind FaultKind, format string, args ...any) *Fault {
	inst, _ := isa.Decode(m.word(pc))
	f := &Fault{Kind: kind, Location: m.Locate(pc), Inst: inst, Message: fmt.Sprintf(format, args...)}
	m.explain(f)
	return f
}

// fail faults the current instruction.
func (m *Machine) fail(kind FaultKind, format string, args ...any) {
	m.raise(m.newFault(m.pc, kind, format, args...))
}

func (m *Machine) raise(f *Fault) {
	if m.state == running {
		m.fault = f
	}
	m.halt(faulted)
}
