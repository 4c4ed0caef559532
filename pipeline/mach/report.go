package mach

import (
	"cmp"

	"github.com/spagen/spu/isa"
)

// Loop tells what became of an innermost loop, and why. Cycles follow the
// machine model. A trip is one run of the loop's body as scheduled, which holds
// Unroll trips of the source.
type Loop struct {
	Name string // its label, if the source has one
	Pos  Pos
	// Remainder marks the loop that runs the trips which an unrolled one leaves over.
	Remainder bool
	Form

	Pipelined bool
	Reason    string // why it is not pipelined
	Cycles    int    // a trip; 0 where branches in the body make that depend on the data
	Unroll    int    // source trips in a trip, at least 1
	Stages    int    // trips in flight
	Copies    int    // times that the kernel is repeated, to rename registers
	Registers int    // live at the peak
	Values    int    `json:",omitempty"` // live at the peak, if that is more than there are registers
	Bytes     int    // prolog, kernel and epilog
	Linear    int    // cycles a trip without overlap

	Written Bounds // of the instructions that reached the pipeliner
	Bounds  Bounds // after its rewrites
	Optimal bool   // Cycles equals the bound, or a search showed that fewer cannot do
	Fastest int    // the fewest cycles that were reached, before any were traded for size

	PrologStages int // stages that needed code before the kernel, of Stages-1
	EpilogStages int // the same, after it
	MinTrip      int
	// ExtraTests is how many exit tests run for trips before the first. If negative,
	// that many of the first tests are left out. It is a hint to the checker.
	ExtraTests int

	Attempts []Attempt
	Rewrites []Rewrite
	Advice   []Advice

	Ops      []LoopOp   // one trip's instructions
	Edges    []LoopEdge // the dependences between them
	Pressure []int      // live registers in each cycle of the kernel
}

// Interval is the cycles that a pipelined loop was scheduled in, and so the rows of its
// kernel. Cycles is more where layout had to add a hint or padding, and is rounded up.
func (l *Loop) Interval() int { return cmp.Or(len(l.Pressure), l.Cycles) }

// Bounds are the least cycles a trip that the pipes and the longest dependence
// cycle allow.
type Bounds struct {
	Even, Odd, Recurrence int
	Doubles               int `json:",omitempty"` // the cycles of each pipe that double precision blocks
	Classes               []ClassUse
}

// Resource is the bound that the fuller pipe sets.
func (b Bounds) Resource() int { return max(b.Even, b.Odd) }

// HeldByDoubles reports whether double precision takes most of the fuller pipe's time.
func (b Bounds) HeldByDoubles() bool { return 2*b.Doubles > b.Resource() }

// Least is the largest of the bounds.
func (b Bounds) Least() int { return max(b.Resource(), b.Recurrence) }

// ClassUse counts a trip's instructions of one class.
type ClassUse struct {
	Class isa.Class
	Pipe  isa.Pipe
	Count int
}

// Attempt is one scheduler's try at one interval.
type Attempt struct {
	Scheduler string // ims, sms-td, sms-bu, exact or sira
	Interval  int
	Stages    int  // 0 if it failed
	Bytes     int  // of prolog, kernel and epilogs, as estimated before allocation
	Registers int  // live at the peak
	Refuted   bool // the search showed that there is no such schedule
}

// Rewrite is a change that the compiler made to the loop's instructions.
type Rewrite struct {
	Pos  Pos
	Text string
}

// Advice is a change that the user could make, or a fact that limits the loop.
type Advice struct {
	Kind  AdviceKind
	Text  string
	Gain  int // cycles a trip that following it takes off the bound
	Steps []Step
}

// AdviceKind sorts advice.
type AdviceKind string

// The kinds of advice.
const (
	Recurrence   AdviceKind = "recurrence"
	Overlap      AdviceKind = "overlap"
	Promised     AdviceKind = "promise"
	Reduction    AdviceKind = "reduction"
	FullPipe     AdviceKind = "pipe"
	Doubles      AdviceKind = "doubles"
	Size         AdviceKind = "size"
	Pressure     AdviceKind = "registers"
	NotPipelined AdviceKind = "not-pipelined"
)

// Step is an instruction or value that a piece of advice is about.
type Step struct {
	Pos  Pos
	Text string
}

// LoopOp is an instruction of one trip. It issues Time cycles into the trip:
// in row Time%Interval of the kernel, and stage Time/Interval.
type LoopOp struct {
	Op       isa.Op
	Text     string // with the source's names for registers
	Pos      Pos
	Time     int
	Latency  int
	Added    bool // not in the source: a copy, say
	Critical bool // on the longest dependence cycle
}

// LoopEdge says that Ops[To], Distance trips later, issues at least Latency
// cycles after Ops[From].
type LoopEdge struct {
	From, To          int
	Latency, Distance int
	Kind              EdgeKind
	Critical          bool
}

// EdgeKind is the cause of a dependence.
type EdgeKind string

// The causes of a dependence.
const (
	ValueEdge   EdgeKind = "value"
	MemoryEdge  EdgeKind = "memory"
	ControlEdge EdgeKind = "control"
)
