package opt

import (
	"math"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/ir"
)

// counted is a loop whose latch goes on while word 0 of high is above that of low.
// Each trip brings the two closer by stride. The loop may have other exits.
//
// With gap as the difference in the first trip, or 0 if that trip is the last, the
// latch goes on exactly ceil(gap/stride) times, unless the two step past each
// other. Then it goes on at least so often, and for ever if stride is a power of two.
type counted struct {
	high, low *ir.Value
	compare   isa.Op // cgt or clgt; or ceq, which goes on while they differ
	inclusive bool   // it also goes on when they are equal
	rises     bool   // it is low that moves
	stride    int32

	forms *affine.Analysis
	first *firstTrip
}

// maxStride keeps a stride times any factor of unrolling in range.
const maxStride = 1 << 20

// countOf recognises a counted loop, in the shape of cfg.ShapeLoops, or returns nil.
func countOf(f *ir.Func, l *ir.Loop, status bool) *counted {
	latch := l.Latch()
	if l.Exit(latch) == nil || testsHalf(latch.End.Op) {
		return nil
	}
	c := &counted{forms: &affine.Analysis{}, first: newFirstTrip(f, l, status)}
	cond, onIfSet := latch.End.Args[0].Resolved(), goesIfNonzero(latch, l.Header)
	switch test := formOf(cond); {
	case test.op == isa.CGT || test.op == isa.CLGT || test.op == isa.CEQ && !onIfSet:
		c.compare, c.high, c.low = test.op, c.operand(test.args[0]), c.operand(test.args[1])
		if c.inclusive = test.op != isa.CEQ && !onIfSet; c.inclusive {
			c.high, c.low = c.low, c.high
		}
	case onIfSet:
		c.compare, c.high, c.low = isa.CEQ, cond, c.operand(term{})
	default:
		return nil
	}
	if !c.findStride(l) || c.first.of(c.high) == nil || c.first.of(c.low) == nil {
		return nil
	}
	return c
}

func (c *counted) operand(t term) *ir.Value {
	if t.isConst() {
		return c.constant(t.quad[0])
	}
	return t.value
}

func (c *counted) findStride(l *ir.Loop) bool {
	highStep, ok := constantStep(c.forms, c.forms.Of(c.high), l)
	lowStep, lowOK := constantStep(c.forms, c.forms.Of(c.low), l)
	if c.stride = lowStep - highStep; c.stride < 0 && c.compare == isa.CEQ {
		c.high, c.low, c.stride = c.low, c.high, -c.stride
	}
	c.rises = lowStep != 0
	return ok && lowOK && (highStep == 0 || lowStep == 0) && 0 < c.stride && c.stride <= maxStride
}

func (c *counted) constant(w uint32) *ir.Value {
	return c.first.pre.Add(c.first.f.NewConst(isa.Splat(w), c.first.pre.End.Pos))
}

// emit adds an instruction in register form to the preheader.
func (c *counted) emit(op isa.Op, args ...*ir.Value) *ir.Value {
	return c.first.pre.Add(c.first.f.NewInst(op, 0, c.first.pre.End.Pos, args...))
}

// gapPlus computes gap + n in the preheader.
func (c *counted) gapPlus(n int32) *ir.Value {
	high, low := c.first.of(c.high), c.first.of(c.low)
	highBase, highOffset := c.split(high)
	lowBase, lowOffset := c.split(low)
	gap := c.plus(c.emit(isa.SF, lowBase, highBase), highOffset-lowOffset)
	if c.inclusive {
		gap = c.plus(gap, 1)
	}
	if c.compare != isa.CEQ {
		gap = c.emit(isa.AND, gap, c.goesOn(high, low))
	}
	return c.plus(gap, n)
}

func (c *counted) plus(v *ir.Value, n int32) *ir.Value {
	return c.emit(isa.A, v, c.constant(uint32(n)))
}

// split takes v apart into a value and a constant, so that constants can cancel.
func (c *counted) split(v *ir.Value) (base *ir.Value, offset int32) {
	if f := formOf(v); f.op == isa.A && !f.args[0].isConst() && f.args[1].isConst() {
		return f.args[0].value, int32(f.args[1].quad[0])
	}
	return v, 0
}

// goesOn is the mask that the latch of an ordered compare goes on.
func (c *counted) goesOn(high, low *ir.Value) *ir.Value {
	if c.inclusive {
		return c.emit(isa.XOR, c.emit(c.compare, low, high), c.constant(allBits))
	}
	return c.emit(c.compare, high, low)
}

// countdown computes in the preheader a number that, less stride a trip, reaches
// zero just when the latch exits. It returns nil if there is no cheap one.
func (c *counted) countdown() *ir.Value {
	if c.compare == isa.CEQ {
		return c.gapPlus(c.stride)
	}
	if !isPowerOfTwo(c.stride) || c.stride == 1 && !c.meets() {
		return nil
	}
	start := c.emit(isa.AND, c.gapPlus(2*c.stride-1), c.constant(uint32(-c.stride)))
	if c.meets() {
		return start
	}
	// If they wrap past each other the loop goes on for ever, as does a count that is odd.
	high, low, way := c.first.of(c.high), c.first.of(c.low), c.plus(start, -c.stride)
	if c.rises {
		low = c.emit(isa.A, low, way)
	} else {
		high = c.emit(isa.SF, way, high)
	}
	return c.emit(isa.XOR, start, c.goesOn(high, low))
}

// meets reports whether high and low can never step past each other by wrapping.
func (c *counted) meets() bool {
	least, most := int64(0), int64(math.MaxUint32)
	number := func(f affine.Form) int64 { return int64(uint32(f.Const)) }
	if c.compare == isa.CGT {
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
	return beyond >= int64(c.stride)
}

// trips is the number of times that the latch is reached, if no other exit is
// taken and it is a constant; otherwise 0.
func (c *counted) trips() int {
	high, low := c.forms.Of(c.first.of(c.high)), c.forms.Of(c.first.of(c.low))
	gap, stride := int64(uint32(high.Const-low.Const)), int64(c.stride)
	if c.compare == isa.CEQ {
		if !high.SameBase(low) || gap%stride != 0 {
			return 0
		}
	} else {
		if !high.IsConst() || !low.IsConst() || !c.meets() {
			return 0
		}
		if eval(c.compare, wordZero(uint32(low.Const)), wordZero(uint32(high.Const)))[0] != 0 {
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

func isPowerOfTwo(n int32) bool { return n&(n-1) == 0 }
