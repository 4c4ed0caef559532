// Package counted recognises the loops that count their trips, and computes that count
// before they start. Its loops have the shape that cfg.ShapeLoops gives.
package counted

import (
	"math"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/quad"
	"github.com/spagen/spu/pipeline/ir"
)

// Loop is a loop whose latch goes on while word 0 of high is above that of low.
// Each trip brings the two closer by stride. The loop may have other exits.
//
// With gap as the difference in the first trip, or 0 if that trip is the last, the
// latch goes on exactly ceil(gap/stride) times, unless the two step past each
// other. Then it goes on at least so often, and for ever if stride is a power of two.
type Loop struct {
	high, low *ir.Value
	Compare   isa.Op // cgt or clgt; or ceq, which goes on while they differ
	inclusive bool   // it also goes on when they are equal
	rises     bool   // it is low that moves
	Stride    int32

	forms *affine.Analysis
	first *FirstTrip
}

// maxStride keeps a stride times any factor of unrolling in range.
const maxStride = 1 << 20

// Of recognises a counted loop, in the shape of cfg.ShapeLoops, or returns nil.
func Of(f *ir.Func, l *ir.Loop, status bool) *Loop {
	latch := l.Latch()
	if l.Exit(latch) == nil || form.TestsHalf(latch.End.Op) {
		return nil
	}
	c := &Loop{forms: &affine.Analysis{}, first: NewFirstTrip(f, l, status)}
	cond, onIfSet := latch.End.Args[0].Resolved(), form.GoesIfNonzero(latch, l.Header)
	switch test := form.Of(cond); {
	case test.Op == isa.CGT || test.Op == isa.CLGT || test.Op == isa.CEQ && !onIfSet:
		c.Compare, c.high, c.low = test.Op, c.operand(test.Args[0]), c.operand(test.Args[1])
		if c.inclusive = test.Op != isa.CEQ && !onIfSet; c.inclusive {
			c.high, c.low = c.low, c.high
		}
	case onIfSet:
		c.Compare, c.high, c.low = isa.CEQ, cond, c.operand(form.Term{})
	default:
		return nil
	}
	if !c.findStride(l) || c.first.Of(c.high) == nil || c.first.Of(c.low) == nil {
		return nil
	}
	return c
}

func (c *Loop) operand(t form.Term) *ir.Value {
	if t.IsConst() {
		return c.Constant(t.Quad[0])
	}
	return t.Value
}

func (c *Loop) findStride(l *ir.Loop) bool {
	highStep, ok := ConstantStep(c.forms, c.forms.Of(c.high), l)
	lowStep, lowOK := ConstantStep(c.forms, c.forms.Of(c.low), l)
	if c.Stride = lowStep - highStep; c.Stride < 0 && c.Compare == isa.CEQ {
		c.high, c.low, c.Stride = c.low, c.high, -c.Stride
	}
	c.rises = lowStep != 0
	return ok && lowOK && (highStep == 0 || lowStep == 0) && 0 < c.Stride && c.Stride <= maxStride
}

// Constant adds four equal words to the preheader.
func (c *Loop) Constant(w uint32) *ir.Value {
	return c.first.Pre.Add(c.first.F.NewConst(isa.Splat(w), c.first.Pre.End.Pos))
}

// Emit adds an instruction in register form to the preheader.
func (c *Loop) Emit(op isa.Op, args ...*ir.Value) *ir.Value {
	return c.first.Pre.Add(c.first.F.NewInst(op, 0, c.first.Pre.End.Pos, args...))
}

// GapPlus computes gap + n in the preheader.
func (c *Loop) GapPlus(n int32) *ir.Value {
	high, low := c.first.Of(c.high), c.first.Of(c.low)
	highBase, highOffset := c.split(high)
	lowBase, lowOffset := c.split(low)
	gap := c.plus(c.Emit(isa.SF, lowBase, highBase), highOffset-lowOffset)
	if c.inclusive {
		gap = c.plus(gap, 1)
	}
	if c.Compare != isa.CEQ {
		gap = c.Emit(isa.AND, gap, c.goesOn(high, low))
	}
	return c.plus(gap, n)
}

func (c *Loop) plus(v *ir.Value, n int32) *ir.Value {
	return c.Emit(isa.A, v, c.Constant(uint32(n)))
}

// split takes v apart into a value and a constant, so that constants can cancel.
func (c *Loop) split(v *ir.Value) (base *ir.Value, offset int32) {
	if f := form.Of(v); f.Op == isa.A && !f.Args[0].IsConst() && f.Args[1].IsConst() {
		return f.Args[0].Value, int32(f.Args[1].Quad[0])
	}
	return v, 0
}

// goesOn is the mask that the latch of an ordered compare goes on.
func (c *Loop) goesOn(high, low *ir.Value) *ir.Value {
	if c.inclusive {
		return c.Emit(isa.XOR, c.Emit(c.Compare, low, high), c.Constant(quad.AllBits))
	}
	return c.Emit(c.Compare, high, low)
}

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

// meets reports whether high and low can never step past each other by wrapping.
func (c *Loop) meets() bool {
	least, most := int64(0), int64(math.MaxUint32)
	number := func(f affine.Form) int64 { return int64(uint32(f.Const)) }
	if c.Compare == isa.CGT {
		least, most = math.MinInt32, math.MaxInt32
		number = func(f affine.Form) int64 { return int64(f.Const) }
	}
	beyond := int64(0) // how many numbers lie past the limit, at least
	if high, low := c.forms.Of(c.high), c.forms.Of(c.low); high.IsConst() {
		beyond = most - number(high)
	} else if low.IsConst() {
		beyond = number(low) - least
	}
	if !c.inclusive {
		beyond++
	}
	return beyond >= int64(c.Stride)
}

// Trips is the number of times that the latch is reached, if no other exit is
// taken and it is a constant; otherwise 0.
func (c *Loop) Trips() int {
	high, low := c.forms.Of(c.first.Of(c.high)), c.forms.Of(c.first.Of(c.low))
	gap, stride := int64(uint32(high.Const-low.Const)), int64(c.Stride)
	if c.Compare == isa.CEQ {
		if !high.SameBase(low) || gap%stride != 0 {
			return 0
		}
	} else {
		if !high.IsConst() || !low.IsConst() || !c.meets() {
			return 0
		}
		if quad.Eval(c.Compare, quad.WordZero(uint32(low.Const)), quad.WordZero(uint32(high.Const)))[0] != 0 {
			return 1
		}
		if c.inclusive {
			gap++
		}
	}
	if trips := (gap+stride-1)/stride + 1; trips <= math.MaxInt32 {
		return int(trips)
	}
	return 0
}

// IsPowerOfTwo reports whether a positive n has one bit.
func IsPowerOfTwo(n int32) bool { return n&(n-1) == 0 }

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
