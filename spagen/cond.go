package spagen

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/internal/lanes"
)

// Cond is a condition for a branch. Comparing scalars gives one; a vector's mask
// gives one through Any, All or Lane.
type Cond struct {
	reg      reg  // the condition holds if its preferred word is not zero
	half     bool // or its preferred halfword
	isMask   bool // that word is all ones or all zeros
	inverted bool
	bias     int8 // 1 if likely, -1 if unlikely
}

// Not is the opposite condition, at no cost.
func (c Cond) Not() Cond {
	c.inverted, c.bias = !c.inverted, -c.bias
	return c
}

// Likely is c, with the advice that it usually holds.
func (c Cond) Likely() Cond {
	c.bias = 1
	return c
}

// Unlikely is c, with the advice that it seldom holds.
func (c Cond) Unlikely() Cond {
	c.bias = -1
	return c
}

// And holds if both do. Both have been evaluated. It is unlikely if either is, and likely if both are.
func (c Cond) And(d Cond) Cond {
	f := enter(c.reg, d.reg)
	x, notX := f.wordMask(c)
	y, notY := f.wordMask(d)
	op := isa.AND
	switch {
	case notX && notY:
		op = isa.NOR
	case notX:
		op, x, y = isa.ANDC, y, x
	case notY:
		op = isa.ANDC
	}
	return Cond{reg: f.result(f.b.Inst(op, 0, x, y)), isMask: true, bias: min(c.bias, d.bias)}
}

// Or holds if either does. Both have been evaluated. It is likely if either is, and unlikely if both are.
func (c Cond) Or(d Cond) Cond { return c.Not().And(d.Not()).Not() }

// wordMask fills the preferred word with ones if c holds, or else if it does not.
func (f *Func) wordMask(c Cond) (mask *ir.Value, inverted bool) {
	v := f.use(c.reg)
	if c.isMask {
		return v, c.inverted
	}
	if c.half {
		v = f.b.Inst(isa.XSHW, 0, v)
	}
	return f.b.Inst(isa.CEQI, 0, v), !c.inverted
}

// Select is yes if c holds and no if not, without a branch. To choose lane by lane
// under a mask, use Selb.
func Select[T Value](c Cond, yes, no T) T {
	a, b := yes.register(), no.register()
	f := enter(c.reg, a, b)
	if !sameGroups(a.groups(), b.groups()) {
		f.errorf("the two pointers have different memory groups: give them the same with In")
	}
	mask, inverted := f.wordMask(c)
	if inverted {
		a, b = b, a
	}
	if t := typeOf[T](); t.Size() > 4 {
		mask = f.b.Inst(isa.FSM, 0, mask)
	}
	return wrap[T](f.result(f.b.Inst(isa.SELB, 0, f.use(b), f.use(a), mask)).in(a.groups()))
}

// branch ends the current block.
func (f *Func) branch(c Cond, yes, no *ir.Block) {
	op := isa.BRNZ
	switch {
	case c.half && c.inverted:
		op = isa.BRHZ
	case c.half:
		op = isa.BRHNZ
	case c.inverted:
		op = isa.BRZ
	}
	v, from := f.use(c.reg), f.b.Block()
	f.b.Branch(op, v, yes, no)
	from.Likely = [...]*ir.Block{no, nil, yes}[c.bias+1]
}

// The generated methods call the functions below.

func nonZero(e mach.Elem, a reg) Cond {
	switch t := lanes.TypeOf(e); t.Bits {
	case 8:
		return Cond{reg: inst(isa.ANDI, 0xff, a)}
	case 64:
		return Cond{reg: inst(isa.OR, 0, a, inst(isa.ROTQBYI, 4, a))}
	default:
		return Cond{reg: a, half: t.Bits == 16}
	}
}

func anyLane(mask reg) Cond { return Cond{reg: inst(isa.ORX, 0, mask)} }

func allLanes(mask reg) Cond { return anyLane(inst(isa.NOR, 0, mask, mask)).Not() }

func laneHolds(e mach.Elem, mask reg, i int) Cond {
	if lanes.TypeOf(e).Bits < 32 {
		return nonZero(e, lane(e, mask, i))
	}
	return Cond{reg: lane(e, mask, i), isMask: true}
}
