package isa

// A Pipe is one of the two pipelines. An even instruction at 0 mod 8 and an odd
// one in the next word can issue in one cycle.
type Pipe uint8

// The pipes.
const (
	Even Pipe = iota
	Odd
)

// String returns "even" or "odd".
func (p Pipe) String() string { return [...]string{"even", "odd"}[p] }

// A Class is a set of instructions that share a pipe and a latency.
type Class uint8

// The classes. Those before ClassSHUF issue to the even pipe.
const (
	ClassNOP  Class = iota // nop
	ClassFX2               // simple integer work, compares and halts
	ClassFX3               // shifts and rotates of words and halfwords
	ClassFXB               // byte arithmetic
	ClassFP6               // single-precision arithmetic
	ClassFP7               // integer multiplies and conversions
	ClassFPD               // double-precision arithmetic
	ClassEDP               // double-precision compares, which the Cell lacks
	ClassSHUF              // shuffles, quadword shifts, masks and estimates
	ClassLS                // loads and stores
	ClassSPR               // channels and special registers
	ClassBR                // branches, stop and sync
	ClassHINT              // branch hints
	ClassLNOP              // lnop
	numClasses
)

// String returns the class's name, such as "FX2".
func (c Class) String() string {
	return [...]string{"NOP", "FX2", "FX3", "FXB", "FP6", "FP7", "FPD", "EDP", "SHUF", "LS", "SPR", "BR", "HINT", "LNOP"}[c]
}

// Pipe returns the pipe that the class issues to.
func (c Class) Pipe() Pipe {
	if c < ClassSHUF {
		return Even
	}
	return Odd
}

// A Model is the timing of one processor, for schedulers and the simulator alike.
// Where the processors agree, the figure is one of the constants below.
type Model struct {
	Name string

	doubleLatency, doubleBlocks int
	doubleCompares              bool
}

// The models. Neither may be changed.
var (
	// Cell is the Cell Broadband Engine of the PlayStation 3.
	Cell = &Model{Name: "cell", doubleLatency: 13, doubleBlocks: 6}
	// PowerXCell is the PowerXCell 8i, whose doubles are fully pipelined.
	PowerXCell = &Model{Name: "powerxcell", doubleLatency: 9, doubleCompares: true}
)

// Branches and hints. Times are in cycles.
const (
	// MispredictCycles is the time from a mispredicted branch to its target.
	// It is one more if the target lies in the second half of its fetch line.
	MispredictCycles = 18
	// HintCycles is the time from a hint to the first cycle in which its branch can issue.
	HintCycles = 18
	// HintMinInsts is the least distance, in instructions executed, at which a
	// branch waits for its hint. A closer branch is predicted without it.
	HintMinInsts = 8
	// HintStallInsts is the least distance at which a branch no longer waits.
	HintStallInsts = 32
	// HintGap is the least time to keep between two hints, hbrp included.
	HintGap = 2
	// HintMinReach is the least displacement in bytes from a hint to its branch.
	HintMinReach = -1024
	// HintMaxReach is the greatest.
	HintMaxReach = 1020
)

// Instruction fetch, which shares the local store's one port with loads, stores and hints.
const (
	// FetchLineBytes is the size and alignment of what one fetch brings.
	FetchLineBytes = 128
	// FetchLines is how many lines are present after a taken branch. Entering
	// any later line n requests line n + FetchLines - 1.
	FetchLines = 3
	// FetchWindow is how many cycles after its own a request can wait for the port.
	FetchWindow = 9
	// FetchStallCycles is the cost of entering a line whose request was starved.
	FetchStallCycles = 14
)

// ChannelRetryCycles is how far apart two instructions on one [ChannelGroup]
// must issue. A closer one is retried, at the price of a mispredict.
const ChannelRetryCycles = 6

// LookupModel finds a model by its name: "cell" or "powerxcell".
func LookupModel(name string) (*Model, bool) {
	for _, m := range [...]*Model{Cell, PowerXCell} {
		if m.Name == name {
			return m, true
		}
	}
	return nil, false
}

var latencies = [numClasses]uint8{
	ClassNOP: 1, ClassFX2: 2, ClassFX3: 4, ClassFXB: 4, ClassFP6: 6, ClassFP7: 7,
	ClassSHUF: 4, ClassLS: 6, ClassSPR: 6, ClassBR: 4, ClassHINT: 1, ClassLNOP: 1,
}

// Latency returns the cycles from op's issue to the issue of an instruction
// that reads its result. It means nothing for an op without a result.
func (m *Model) Latency(op Op) int {
	class := op.Class()
	if class == ClassFPD || class == ClassEDP {
		return m.doubleLatency
	}
	return int(latencies[class])
}

// Blocks returns the cycles after op's issue in which nothing can issue.
// They are part of its latency. An op that blocks never pairs.
func (m *Model) Blocks(op Op) int {
	if op.Class() == ClassFPD {
		return m.doubleBlocks
	}
	return 0
}

// Gap returns the least cycles between two even-pipe instructions, [Model.Blocks] aside.
func (m *Model) Gap(prev, next Op) int {
	if prev.Class() == ClassFP7 && next.Class() == ClassFP6 {
		return 2
	}
	return 1
}

// Supports reports whether the processor has op.
func (m *Model) Supports(op Op) bool {
	return op != Invalid && (op.Class() != ClassEDP || m.doubleCompares)
}

// UsesPort reports whether op keeps instruction fetch from the local store in
// the cycle of its issue.
func (op Op) UsesPort() bool { return op.Class() == ClassLS || op.Class() == ClassHINT && op != HBRP }
