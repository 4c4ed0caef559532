package spagen

import (
	"math"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/internal/lanes"
)

// Number is the Go numbers that have a size of their own.
type Number interface {
	~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64
}

// Const makes a constant in generic code: from one number for every lane, or from
// a number for each. Elsewhere, methods such as [Func.F32x4] are shorter. The
// compiler makes a constant by the cheapest sequence, or loads it from a pool.
func Const[T Value, N Number | ~int](f *Func, numbers ...N) T {
	t := typeOf[T]()
	if t.Pointer {
		t.Type = mach.Type{Elem: mach.Uint32}
	}
	lane := lanes.TypeOf(t.Elem)
	f.enter()
	bits := make([]uint64, len(numbers))
	for i, n := range numbers {
		var fits bool
		if bits[i], fits = encode(lane, n); !fits {
			f.errorf("%v does not fit a lane of %s", n, t.name)
		}
	}
	switch {
	case len(bits) == 1, t.Vector && len(bits) == lane.Count():
		return wrap[T](f.result(f.b.Const(lane.Pack(bits...))))
	case t.Vector:
		f.errorf("a constant %s takes 1 number or %d, not %d", t.name, lane.Count(), len(bits))
	default:
		f.errorf("a constant %s takes 1 number, not %d", t.name, len(bits))
	}
	return wrap[T](f.result(f.b.Emit(ir.Undef)))
}

// encode gives the bits of n in a lane, and whether the lane can hold it.
func encode[N Number | ~int](lane lanes.Type, n N) (bits uint64, fits bool) {
	switch x := float64(n); {
	case lane.Float && lane.Bits == 64:
		return math.Float64bits(x), true
	case lane.Float:
		return uint64(math.Float32bits(float32(n))), math.IsInf(x, 0) || !math.IsInf(float64(float32(n)), 0)
	case x != math.Trunc(x), x < math.MinInt64, isFloat[N]() && x >= 1<<64:
		return 0, false
	case n < 0:
		return uint64(int64(n)), lane.Signed && int64(n)>>(lane.Bits-1) == -1
	case lane.Signed:
		return uint64(n), uint64(n) <= lane.Ones()>>1
	}
	return uint64(n), uint64(n) <= lane.Ones()
}

func isFloat[N Number | ~int]() bool { return N(1)/2 != 0 }

// Shuffle makes the pattern that 4, 8 or 16 characters spell, one for each word,
// halfword or byte of the result. Capitals from A pick from the first operand of
// Shufb, and small letters from the second; 0 gives bytes of 0x00, X of 0xff, and
// 8 of 0x80. So "AaBb" interleaves the first two words of each.
func (f *Func) Shuffle(pattern string) Shuffle {
	return Shuffle{reg: f.enter().result(f.shuffle(pattern))}
}

func (f *Func) shuffle(pattern string) *ir.Value {
	control, err := lanes.ParsePattern(pattern)
	if err != nil {
		f.errorf("%v", err)
	}
	return f.b.Const(control)
}

// ShuffleOf makes a pattern from 2, 4, 8 or 16 indices, one for each lane of the
// result. They count the lanes of the first operand of Shufb and then those of
// the second. -1 gives zero.
func (f *Func) ShuffleOf(indices ...int) Shuffle {
	f.enter()
	var control [16]byte
	if n := len(indices); n < 2 || 16%n != 0 {
		f.errorf("a shuffle takes 2, 4, 8 or 16 indices, not %d", n)
	} else {
		width := 16 / n
		for i := range control {
			control[i] = 0x80
			if index := f.within("shuffle index", indices[i/width], -1, 2*n-1); index >= 0 {
				control[i] = byte(index*width + i%width)
			}
		}
	}
	return Shuffle{reg: f.result(f.b.Const(isa.QuadFromBytes(control)))}
}
