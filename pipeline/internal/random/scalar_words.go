package random

import (
	"math/bits"

	"github.com/spagen/spu/spagen"
)

type u32 = spagen.U32

// operations are those of the builder, each with its meaning in Go.
var operations = [...]struct {
	build func(a, b u32) u32
	eval  func(a, b uint32) uint32
}{
	{u32.Add, func(a, b uint32) uint32 { return a + b }},
	{u32.Xor, func(a, b uint32) uint32 { return a ^ b }},
	{u32.Add, func(a, b uint32) uint32 { return a + b }},
	{func(_, b u32) u32 { return b }, func(_, b uint32) uint32 { return b }},
	{u32.Sub, func(a, b uint32) uint32 { return a - b }},
	{u32.Mul, func(a, b uint32) uint32 { return a * b }},
	{u32.And, func(a, b uint32) uint32 { return a & b }},
	{u32.Or, func(a, b uint32) uint32 { return a | b }},
	{u32.Min, func(a, b uint32) uint32 { return min(a, b) }},
	{func(a, b u32) u32 { return a.Signed().Max(b.Signed()).Unsigned() }, func(a, b uint32) uint32 { return uint32(max(int32(a), int32(b))) }},
	{func(a, b u32) u32 { return a.Roti(7).Xor(b) }, func(a, b uint32) uint32 { return bits.RotateLeft32(a, 7) ^ b }},
	{func(a, b u32) u32 { return a.Rotmi(-3).Add(b) }, func(a, b uint32) uint32 { return a>>3 + b }},
	{func(a, b u32) u32 { return a.Mpyu(b).Ai(1) }, func(a, b uint32) uint32 { return (a&0xffff)*(b&0xffff) + 1 }},
}

const multiply = len(operations) - 1

func (w *scalarWriter) binary(n int, a, b word) word {
	op := operations[n%len(operations)]
	return word{op.build(a.U32, b.U32), func() uint32 { return op.eval(a.eval(), b.eval()) }}
}

func (w *scalarWriter) constant(n uint32) word { return word{w.f.U32(n), func() uint32 { return n }} }

// small is x & mask + plus.
func (w *scalarWriter) small(x word, mask, plus uint32) word {
	return word{x.And(w.f.U32(mask)).Ai(int(plus)), func() uint32 { return x.eval()&mask + plus }}
}

// more gives further choices from one number.
func more(n, which int) int { return int(noise(8*n+which) >> 8) }

func (w *scalarWriter) expression(n, depth int) word {
	switch kind := n % 12; {
	case depth > 0 && kind < 5:
		return w.binary(more(n, 0), w.expression(more(n, 1), depth-1), w.expression(more(n, 2), depth-1))
	case depth > 0 && kind == 5:
		c, yes, no := w.condition(more(n, 0)), w.expression(more(n, 1), 0), w.expression(more(n, 2), 0)
		return word{spagen.Select(c.Cond, yes.U32, no.U32), func() uint32 {
			if c.eval() {
				return yes.eval()
			}
			return no.eval()
		}}
	case depth > 0 && kind < 8:
		return w.loadWord(more(n, 0))
	case kind == 8:
		return w.constant(pick(n/12, 1, 3, 255, 1<<31, noise(n)))
	case kind == 9 && len(w.loops) > 0:
		return pick(n/12, w.loops...).index()
	}
	return w.get(pick(n/12, w.readable...))
}

// A truth is a condition in the kernel and in Go.
type truth struct {
	spagen.Cond
	eval func() bool
}

func (w *scalarWriter) condition(n int) (c truth) {
	a, b := w.expression(more(n, 0), n/8%2), w.expression(more(n, 1), 0)
	switch n % 8 {
	case 0:
		c = truth{a.Lt(b.U32), func() bool { return a.eval() < b.eval() }}
	case 1:
		c = truth{a.Signed().Gt(b.Signed()), func() bool { return int32(a.eval()) > int32(b.eval()) }}
	case 2:
		x, y := w.hasNone(a, 1), w.hasNone(b, 2)
		c = truth{x.Or(y.Cond), func() bool { return x.eval() || y.eval() }}
	case 3:
		c = w.hasNone(a, 1)
	default:
		c = w.hasNone(a, pick[uint32](n/16, 3, 7, 7, 0x1e))
	}
	c.Cond = pick(more(n, 2), unsaid, unsaid, unsaid, unlikely, unlikely, likely).on(c.Cond)
	return c
}

func (w *scalarWriter) hasNone(x word, mask uint32) truth {
	return truth{x.And(w.f.U32(mask)).IsZero(), func() bool { return x.eval()&mask == 0 }}
}
