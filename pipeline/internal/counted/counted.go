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
	Half      bool   // it is ceq of the low halves alone, so gap is taken modulo 2^16
	Stride    int32

	forms *affine.Analysis
	first *FirstTrip
}

// maxStride keeps a stride times any factor of unrolling in range.
const maxStride = 1 << 20

// Of recognises a counted loop, in the shape of cfg.ShapeLoops, or returns nil.
func Of(f *ir.Func, l *ir.Loop, status bool) *Loop {
	latch := l.Latch()
	if l.Exit(latch) == nil {
		return nil
	}
	c := &Loop{forms: &affine.Analysis{}, first: NewFirstTrip(f, l, status)}
	cond, onIfSet := latch.End.Args[0].Resolved(), form.GoesIfNonzero(latch, l.Header)
	switch test := form.Of(cond); {
	case form.TestsHalf(latch.End.Op):
		if !c.readHalfTest(cond, onIfSet) {
			return nil
		}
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

// readHalfTest takes a latch that goes on while a halfword differs from zero, or from another.
func (c *Loop) readHalfTest(cond *ir.Value, onIfSet bool) bool {
	c.Compare, c.Half = isa.CEQ, true
	switch test := form.Of(cond); {
	case onIfSet:
		c.high, c.low = cond, c.operand(form.Term{})
	case test.Op == isa.CEQH || test.Op == isa.CEQ:
		c.high, c.low, c.Half = c.operand(test.Args[0]), c.operand(test.Args[1]), test.Op == isa.CEQH
	default:
		return false
	}
	return true
}

// step is what each trip adds to the bits of v that are compared, if that is a constant.
func (c *Loop) step(v *ir.Value, l *ir.Loop) (int32, bool) {
	step, ok := ConstantStep(c.forms, c.forms.Of(v), l)
	if !c.Half {
		return step, ok
	}
	if !ok { // it may still be a variable that is bumped by halfwords, or the bump
		next := v
		if l.Carries(v) {
			next = v.From(l.Latch())
		}
		bump := form.Of(next)
		phi, by := bump.Args[0].Value, bump.Args[1]
		isBump := bump.Op == isa.AH && by.IsConst() && phi != nil && l.Carries(phi) && phi.From(l.Latch()) == next
		step, ok = int32(by.Quad[0]), isBump && (v == next || v == phi)
	}
	return int32(int16(step)), ok
}

func (c *Loop) operand(t form.Term) *ir.Value {
	if t.IsConst() {
		return c.Constant(t.Quad[0])
	}
	return t.Value
}

func (c *Loop) findStride(l *ir.Loop) bool {
	highStep, ok := c.step(c.high, l)
	lowStep, lowOK := c.step(c.low, l)
	if c.Stride = lowStep - highStep; c.Stride < 0 && c.Compare == isa.CEQ {
		c.high, c.low, c.Stride = c.low, c.high, -c.Stride
	}
	if c.rises = lowStep != 0; c.Half && !IsPowerOfTwo(c.Stride) {
		return false // they could meet after wrapping, where words would not
	}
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
	} else if c.Half {
		gap = c.Emit(isa.AND, gap, c.Constant(math.MaxUint16))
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
	if c.Half {
		gap &= math.MaxUint16
	}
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
