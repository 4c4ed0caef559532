package lanes

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// zeroByte is the byte of a shufb control that gives zero.
const zeroByte = 0x80

// pickLanes shuffles: lane i of the result is lane source(i) of a and b together, or
// zero if that is negative.
func (o Ops) pickLanes(a, b *ir.Value, source func(i int) int) *ir.Value {
	return o.pick(a, b, func(at int) int {
		if from := source(at / o.Bytes()); from >= 0 {
			return from*o.Bytes() + at%o.Bytes()
		}
		return zeroByte
	})
}

// SplatLane copies lane i to every lane.
func (o Ops) SplatLane(a *ir.Value, i int) *ir.Value {
	return o.pickLanes(a, a, func(int) int { return i })
}

// Interleave takes a lane from a and from b in turn.
func (o Ops) Interleave(a, b *ir.Value) (first, second *ir.Value) {
	from := func(start int) *ir.Value {
		return o.pickLanes(a, b, func(i int) int { return start + i/2 + i%2*o.Count() })
	}
	return from(0), from(o.Count() / 2)
}

// Deinterleave undoes Interleave.
func (o Ops) Deinterleave(a, b *ir.Value) (even, odd *ir.Value) {
	return o.pickLanes(a, b, func(i int) int { return 2 * i }), o.pickLanes(a, b, func(i int) int { return 2*i + 1 })
}

// Transpose takes as many rows as there are lanes. Each round has pairs of rows exchange
// blocks of lanes, a form whose shuffles the compiler can trade for selects.
func (o Ops) Transpose(rows []*ir.Value) []*ir.Value {
	rows = slices.Clone(rows)
	for block := 1; block < o.Count(); block *= 2 {
		for r := range rows {
			if r&block != 0 {
				continue
			}
			a, b := rows[r], rows[r+block]
			exchange := func(own int) *ir.Value {
				return o.pickLanes(a, b, func(i int) int { return i&^block + own + i/block%2*o.Count() })
			}
			rows[r], rows[r+block] = exchange(0), exchange(block)
		}
	}
	return rows
}

// WidenLanes gives the same numbers in lanes of twice the size.
func (o Ops) WidenLanes(a *ir.Value) (first, second *ir.Value) {
	from := func(start int) *ir.Value {
		if o.Float {
			return o.op(isa.FESD, o.pickLanes(a, a, func(i int) int { return start + i/2 }))
		}
		wide := o.pickLanes(a, a, func(i int) int { return [2]int{-1, start + i/2}[i%2] })
		if o.Signed {
			return o.op(o.sized(isa.XSBH, isa.XSHW, isa.XSWD), wide)
		}
		return wide
	}
	return from(0), from(o.Count() / 2)
}

// Narrow gives the numbers of a and then b in lanes of half the size. Integers wrap.
func (o Ops) Narrow(a, b *ir.Value) *ir.Value {
	if o.Float {
		return o.shuffle(o.op(isa.FRDS, a), o.op(isa.FRDS, b), "ACac")
	}
	return o.narrower().pickLanes(a, b, func(i int) int { return 2*i + 1 })
}

// ByteSwap reverses the bytes of each lane.
func (o Ops) ByteSwap(a *ir.Value) *ir.Value {
	if o.Bits == 8 {
		return a
	}
	return o.pick(a, a, func(at int) int { return at ^ (o.Bytes() - 1) })
}

func (o Ops) wider() Ops {
	o.Bits *= 2
	return o
}

func (o Ops) narrower() Ops {
	o.Bits /= 2
	return o
}
