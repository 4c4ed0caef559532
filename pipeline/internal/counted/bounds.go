package counted

import (
	"math"
	"math/bits"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/span"
	"github.com/spagen/spu/pipeline/ir"
)

// Bounds is what ranges tell of a loop's count: the number of times that its latch is
// reached, if no other exit is taken.
type Bounds struct {
	Least, Most int64
	// Gap, unless it is nil, is a sum that alone decides the count.
	Gap *affine.Form

	loop  *Loop
	whole bool // the gap is a multiple of the stride
}

// Bounds returns nil if the two sides may step past each other, and the loop never end.
func (c *Loop) Bounds(spans *span.Analysis) *Bounds {
	at, stride := c.first.Pre, int64(c.Stride)
	high, low := c.forms.Of(c.first.Of(c.high)), c.forms.Of(c.first.Of(c.low))
	apart, ok := high.Add(low, -1)
	if !ok || c.Half {
		return nil
	}
	gap := spans.Of(apart, at).Numbers(false)
	b := &Bounds{loop: c, whole: gap.Lo == gap.Hi && gap.Lo%stride == 0 || IsPowerOfTwo(c.Stride) && 1<<gap.Zeros >= stride}
	ends := b.whole && !c.inclusive
	if c.Compare == isa.CEQ {
		b.Gap = &apart
	} else {
		signed, extra := c.Compare == isa.CGT, int64(0)
		if c.inclusive {
			extra, b.whole = 1, stride == 1
		}
		all, h, l := span.All().Numbers(signed), spans.Of(high, at).Numbers(signed), spans.Of(low, at).Numbers(signed)
		gap.Lo, gap.Hi = max(h.Lo-l.Hi+extra, 0), max(min(gap.Hi, h.Hi-l.Lo)+extra, 0)
		if c.rises {
			ends = ends || h.Hi+extra+stride-1 <= all.Hi
		} else {
			ends = ends || l.Lo-extra-stride+1 >= all.Lo
		}
	}
	if !ends || !b.whole && gap.Hi+stride > math.MaxUint32 {
		return nil
	}
	b.Least, b.Most = (gap.Lo+stride-1)/stride+1, (gap.Hi+stride-1)/stride+1
	return b
}

// Count computes the count in word 0, modulo 2^32, in the preheader. It returns nil if that
// would take a division.
func (b *Bounds) Count() *ir.Value {
	c := b.loop
	switch {
	case b.Least == b.Most:
		return c.Constant(uint32(b.Most))
	case !IsPowerOfTwo(c.Stride):
		return nil
	case c.Stride == 1:
		return c.GapPlus(1)
	}
	roundUp := c.Stride - 1
	if b.whole {
		roundUp = 0
	}
	return c.plus(c.Emit(isa.ROTM, c.GapPlus(roundUp), c.Constant(uint32(-bits.TrailingZeros32(uint32(c.Stride))))), 1)
}
