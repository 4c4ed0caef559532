package trip

import (
	"math/bits"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// maxGhosts is more ghost trips than any kernel has.
const maxGhosts = 256

// Counter is the Bump that the last exit tests, or None.
func (t *Trip) Counter() int32 {
	if n := t.Nodes[t.Closing].Args[0].Node; n != None && t.Nodes[n].Role == Bump && t.Nodes[n].Step != 0 {
		return n
	}
	return None
}

// CountsToZero reports whether the only exit leaves when its Counter is zero.
func (t *Trip) CountsToZero() bool {
	exit := &t.Nodes[t.Closing]
	_, taken := t.Leaves(exit)
	return (taken && exit.Op == isa.BRZ || !taken && exit.Op == isa.BRNZ) && t.Counter() != None && t.HasOneExit()
}

// CanCountBy reports whether the loop CountsToZero, and is known to end before a counter
// with this step would come round to zero a second time.
// Nothing less will do: local addresses wrap, so a walk may go on for 2^32 trips.
func (t *Trip) CanCountBy(step int32) bool {
	most := int64(t.Loop.Header.Loop.MaxTrip)
	period := int64(1) << (32 - bits.TrailingZeros32(uint32(step)))
	return most > 0 && most <= period-maxGhosts && t.CountsToZero()
}

// IsBounded reports whether the Counter can start some steps early, and not meet zero.
func (t *Trip) IsBounded() bool {
	counter := t.Counter()
	return counter != None && t.CanCountBy(t.Nodes[counter].Step)
}

// Tally is the loop's counter, riding in word 1 of a Bump whose word 0 is an address. One
// add then steps both, and a rotate in the odd pipe brings the count to the exit. Unlike
// a counter in bytes, it keeps all 32 bits.
type Tally struct {
	Start *ir.Value // the count before the first trip
	Step  int32
}

// AddTally moves the Counter, which only the exit reads, into another Bump.
func (t *Trip) AddTally(bump int32) {
	o, counter, exit := t.Outside, t.Counter(), &t.Nodes[t.Closing]
	tally := &Tally{t.Nodes[counter].Before[0], t.Nodes[counter].Step}
	host := &t.Nodes[bump]
	steps := o.Inst(isa.SELB, 0, o.Const(isa.Splat(uint32(host.Step))), o.Const(isa.Splat(uint32(tally.Step))), o.tallyMask())
	if tally.Step == -1 && host.Op == isa.AI {
		steps = o.Inst(isa.ORI, host.Step, o.tallyMask())
	}
	host.Op, host.Imm, host.Tally, host.Args = isa.A, 0, tally, []Operand{host.Args[0], Invariant(steps)}
	t.Nodes[counter] = Node{
		Role: Guard, Op: isa.ROTQBYI, Imm: 4, Args: []Operand{{Node: bump, Back: exit.Args[0].Back}}, Tally: tally,
		Source: exit.Source, Added: true, Rank: exit.Rank, Heir: None,
	}
	exit.Args[0].Back = 0
}

func (o *Outside) tallyMask() *ir.Value { return o.Const(isa.Quad{0, ^uint32(0), 0, 0}) }

// Count is the count after so many steps.
func (o *Outside) Count(tally *Tally, steps int32) *ir.Value {
	return o.Offset(tally.Start, steps*tally.Step)
}

// Bumped is the value of a Bump after so many steps.
func (o *Outside) Bumped(bump *Node, steps int32) *ir.Value {
	v := o.Offset(bump.Before[0], steps*bump.Step)
	if bump.Tally == nil {
		return v
	}
	return o.Inst(isa.SELB, 0, v, o.Inst(isa.ROTQMBYI, -4, o.Count(bump.Tally, steps)), o.tallyMask())
}
