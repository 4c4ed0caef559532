package counted

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// countdown computes in the preheader a number that, less stride a trip, reaches
// zero just when the latch exits. It returns nil if there is no cheap one.
func (c *Loop) countdown() *ir.Value {
	if c.Compare == isa.CEQ {
		return c.GapPlus(c.Stride)
	}
	if !IsPowerOfTwo(c.Stride) || c.Stride == 1 && !c.meets() {
		return nil
	}
	start := c.Emit(isa.AND, c.GapPlus(2*c.Stride-1), c.Constant(uint32(-c.Stride)))
	if c.meets() {
		return start
	}
	// If they wrap past each other the loop goes on for ever, as does a count that is odd.
	high, low, way := c.first.Of(c.high), c.first.Of(c.low), c.plus(start, -c.Stride)
	if c.rises {
		low = c.Emit(isa.A, low, way)
	} else {
		high = c.Emit(isa.SF, way, high)
	}
	return c.Emit(isa.XOR, start, c.goesOn(high, low))
}

// CountDown gives the latch a counter to test in place of its compare.
func (c *Loop) CountDown(l *ir.Loop) bool {
	latch := l.Latch()
	cond := latch.End.Args[0]
	start := c.countdown()
	if start == nil {
		return false
	}
	f := c.first.F
	counter := l.Header.Add(f.NewValue(ir.Phi, cond.Pos, start, start))
	next := latch.Add(f.NewInst(isa.A, 0, cond.Pos, counter, c.Constant(uint32(-c.Stride))))
	counter.Args[l.Header.PredIndex(latch)] = next
	latch.End.Op, latch.End.Args[0] = form.BranchOp(false, latch.Succs[0] != l.Header), next
	l.Record(cond, "counted down to zero in place of "+cond.Op.String())
	return true
}
