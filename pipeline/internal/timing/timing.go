// Package timing holds the rules by which instructions issue, for every pass that
// schedules or estimates. The figures are those of an isa.Model. The simulator has its
// own copy of the rules, so that a mistake here shows as a difference between the two.
//
// Each rule is a unit that an instruction holds for some cycles. A Clock applies them to
// straight-line code, and the pipeliner to the rows of a kernel.
package timing

import "github.com/spagen/spu/isa"

// Unit is something that only one instruction can hold in a cycle.
type Unit uint8

// The units. The first two are numbered as isa.Pipe is.
const (
	EvenPipe Unit = iota
	OddPipe
	Port    // the local store's, which instruction fetch needs too
	Float   // an FP7 instruction keeps an FP6 out of the next cycle
	Channel // one for each isa.ChannelGroup: a use that comes too soon is retried
	numUnits
)

// Hold is a unit, taken from cycle From after issue up to but not including cycle To.
type Hold struct {
	Unit     Unit
	From, To int
}

// Holds is what op takes: its own pipe, and then one more unit. That hold is empty if it
// needs nothing else.
func Holds(cpu *isa.Model, op isa.Op) [2]Hold {
	own := Hold{Unit(op.Pipe()), 0, 1 + cpu.Blocks(op)}
	switch {
	case own.To > 1:
		return [2]Hold{own, {OddPipe, 0, own.To}}
	case op.UsesPort():
		return [2]Hold{own, {Port, 0, 1}}
	case op.IsChannel():
		return [2]Hold{own, {Channel, 0, isa.ChannelRetryCycles}}
	case op.Class() == isa.ClassFP6:
		return [2]Hold{own, {Float, 0, 1}}
	case op.Class() == isa.ClassFP7:
		return [2]Hold{own, {Float, 1, cpu.Gap(op, isa.FA)}}
	}
	return [2]Hold{own}
}

// Pairs reports whether first, at 0 mod 8, can share its cycle with second.
func Pairs(cpu *isa.Model, first, second isa.Op) bool {
	return first.Pipe() == isa.Even && second.Pipe() == isa.Odd && cpu.Blocks(first) == 0
}

// After is the fewest cycles between two instructions in a row that do not pair.
func After(cpu *isa.Model, first isa.Op) int { return 1 + cpu.Blocks(first) }

// WaitsForHint reports whether a branch so many instructions after its hint stalls until that
// has loaded. A nearer one goes without it.
func WaitsForHint(insts int) bool { return isa.HintMinInsts <= insts && insts < isa.HintStallInsts }

// Clock times instructions that issue in order. Operands are the caller's to track, and
// so are channels, since a use that comes too soon does not wait.
type Clock struct {
	cpu   *isa.Model
	free  [numUnits]int // the first cycle in which each is
	Cycle int           // of the last instruction
	Last  isa.Op
}

// NewClock makes a clock whose first instruction can issue in cycle 0.
func NewClock(cpu *isa.Model) Clock { return Clock{cpu: cpu, Cycle: -1, Last: isa.LNOP} }

// Earliest is the first cycle in which op could issue next. Second says that it would
// stand at 4 mod 8, so that it can pair with the last instruction.
func (c *Clock) Earliest(op isa.Op, second bool) int {
	t := c.Cycle + 1
	if second && Pairs(c.cpu, c.Last, op) {
		t = c.Cycle
	}
	for _, h := range Holds(c.cpu, op) {
		if h.To > h.From && h.Unit != Channel {
			t = max(t, c.free[h.Unit]-h.From)
		}
	}
	return t
}

// Issue runs op as early as it can from cycle ready on, and says when that is.
func (c *Clock) Issue(op isa.Op, second bool, ready int) int {
	c.Cycle, c.Last = max(c.Earliest(op, second), ready), op
	for _, h := range Holds(c.cpu, op) {
		if h.To > h.From {
			c.free[h.Unit] = c.Cycle + h.To
		}
	}
	return c.Cycle
}
