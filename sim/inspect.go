package sim

import (
	"fmt"
	"slices"
	"strings"
)

// A Frame is a function, a macro or a Go helper, and the line that it has reached.
type Frame struct {
	Function string
	File     string // "" if unknown
	Line     int
	Inlined  bool // into the next frame
}

// String returns "function at file:line".
func (f Frame) String() string {
	if f.File == "" {
		return f.Function
	}
	return fmt.Sprintf("%s at %s:%d", f.Function, f.File, f.Line)
}

// A Loop is a loop of the source.
type Loop struct {
	Name string
	Role string // tells apart several that come of one in the source, as in "remainder"
	File string
	Line int
}

// function gives what is known of the function at a location, and the address that
// the debug information has for it.
func (p *Program) function(at Location) (f *funcInfo, pc uint32) {
	pc = at.PC - p.moved
	if f = p.scopes()[funcKey{at.Symbol, pc - at.Offset}]; f == nil {
		f = &funcInfo{}
	}
	return f, pc
}

// Frames returns the macros and inlined functions that the instruction at pc came from,
// the innermost first, and last the function that holds it.
func (m *Machine) Frames(pc uint32) []Frame {
	at := m.Locate(pc)
	f, pc := m.program.function(at)
	frames := []Frame{{Function: at.Symbol}}
	if at.Symbol == "" {
		frames[0].Function = at.Address()
	}
	for _, call := range f.inlined {
		if slices.ContainsFunc(call.spans, func(s span) bool { return s.holds(pc) }) {
			frames[0].File, frames[0].Line = call.File, call.Line
			frames = slices.Insert(frames, 0, Frame{Function: call.Function, Inlined: true})
		}
	}
	frames[0].File, frames[0].Line = at.File, at.Line
	return frames
}

// Variables returns those that are in registers when the instruction at pc is about to
// run. In a pipelined loop each has its newest value, so they belong to several trips.
func (m *Machine) Variables(pc uint32) (vars []Variable) {
	f, pc := m.program.function(m.Locate(pc))
	for _, v := range f.vars {
		if v.holds(pc) {
			vars = append(vars, v.Variable)
		}
	}
	return vars
}

// Loops returns the loops around the instruction at pc, the outermost first. A
// pipelined loop's prolog and epilog count as in it. Only our own objects list loops.
func (m *Machine) Loops(pc uint32) (loops []Loop) {
	at := m.Locate(pc)
	f, _ := m.program.function(at)
	for _, l := range f.loops {
		if slices.ContainsFunc(l.Spans, func(s [2]uint32) bool { return span{s[0], s[1]}.holds(at.Offset) }) {
			loops = append(loops, l.Loop)
		}
	}
	return loops
}

// Callers returns the address of each call in progress, the outermost first. The slice
// holds only until the machine runs on.
func (m *Machine) Callers() []uint32 { return m.callers }

// maxCallers is more calls than local store has room for frames. A program that links
// without ever returning stops being followed there.
const maxCallers = 1 << 13

// followCalls is told of each taken branch that is indirect or links.
func (m *Machine) followCalls(in *instruction, target uint32) {
	switch n := len(m.callers); {
	// In a recursive call, a jump may go to the address that the call returns to.
	case n > 0 && target == m.callers[n-1]+4 && (in.a == regLink || in.b == regLink || m.Reg(regStack)[0] >= m.stackAtCalls[n-1]):
		m.callers, m.stackAtCalls = m.callers[:n-1], m.stackAtCalls[:n-1]
	case in.t == regLink && target != m.pc+4 && n < maxCallers:
		m.callers, m.stackAtCalls = append(m.callers, m.pc), append(m.stackAtCalls, m.Reg(regStack)[0])
	}
}

// Watch adds a function that is told of each stall, and of each instruction before it
// takes effect, as [Config.Trace] is. The machine then runs several times slower.
func (m *Machine) Watch(see func(Event)) {
	if earlier := m.config.Trace; earlier != nil {
		m.config.Trace = func(e Event) { earlier(e); see(e) }
		return
	}
	m.config.Trace = see
	for _, p := range &m.code {
		for i := 0; p != nil && i < len(p.instructions); i++ {
			p.instructions[i].plain = false
		}
	}
}

// A Transfer is the bytes that one DMA command moves, or a list up to a stall.
type Transfer struct {
	PC          uint32 // of the command
	Get         bool   // into the local store
	Tag         uint32
	Local, Size uint32
	Start, End  uint64 // cycles, from the start of the call or thread
}

// WatchTransfers adds a function that is told of each transfer as it is started.
func (m *Machine) WatchTransfers(see func(Transfer)) { m.mfc.watchers = append(m.mfc.watchers, see) }

func (m *Machine) showTransfer(c *command, start uint64) {
	for _, see := range m.mfc.watchers {
		if c.local.end > c.local.start {
			see(Transfer{c.pc, c.get, c.tag, c.local.start, c.local.end - c.local.start, start - m.began, c.done - m.began})
		}
	}
}

// assertionPrefix starts the name of the inlined call that holds an assertion's halt.
const assertionPrefix = "Assert: "

// explain adds the calls that led to a fault, and the variables. Those are known only
// for the current instruction, and a fault may blame an earlier one.
func (m *Machine) explain(f *Fault) {
	f.Calls = m.Frames(f.PC)
	if message, is := strings.CutPrefix(f.Calls[0].Function, assertionPrefix); is && f.Kind == Halted {
		f.Message, f.Calls = "assertion failed: "+message, f.Calls[1:]
	}
	if f.PC != m.pc {
		return
	}
	for _, pc := range slices.Backward(m.callers) {
		f.Calls = append(f.Calls, m.Frames(pc)...)
	}
	for _, v := range m.Variables(f.PC) {
		f.Values = append(f.Values, Value{v, m.Reg(v.Reg)})
	}
}

// writeSome writes a line for each item, but for the middle of a long list.
func writeSome[T fmt.Stringer](text *strings.Builder, lead string, items []T, most int) {
	for i, item := range items {
		switch hidden := len(items) - most; {
		case hidden < 2 || i < most/2 || i >= most/2+hidden:
			fmt.Fprintf(text, "\n\t%s%v", lead, item)
		case i == most/2:
			fmt.Fprintf(text, "\n\t... and %d more", hidden)
		}
	}
}
