package spagen_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/spagen"
)

type integer interface {
	int8 | int16 | int32 | int64 | uint8 | uint16 | uint32 | uint64
}

type number interface{ integer | float32 | float64 }

type shifter[T any] interface {
	spagen.Value
	ShiftLeft(int) T
	ShiftRight(int) T
	RotateLeft(int) T
}

type vectorOf[V, S any] interface {
	spagen.Value
	Lane(int) S
	WithLane(int, S) V
	Sum() S
}

func TestLaneNeutralMethodsMatchGo(t *testing.T) {
	checkIntegers[spagen.I8x16, spagen.I8, int8](t)
	checkIntegers[spagen.U8x16, spagen.U8, uint8](t)
	checkIntegers[spagen.I16x8, spagen.I16, int16](t)
	checkIntegers[spagen.U16x8, spagen.U16, uint16](t)
	checkIntegers[spagen.I32x4, spagen.I32, int32](t)
	checkIntegers[spagen.U32x4, spagen.U32, uint32](t)
	checkIntegers[spagen.I64x2, spagen.I64, int64](t)
	checkIntegers[spagen.U64x2, spagen.U64, uint64](t)

	exact := []float64{0, 1, -1, 2.5, -2.5, 3, 1024, -0.125}
	checkNumbers[spagen.F32x4, spagen.F32](t, convert[float32](exact))
	checkNumbers[spagen.F64x2, spagen.F64](t, exact)
	special := append(exact, math.NaN(), math.Inf(1), math.Inf(-1), math.Copysign(0, -1), 5e-324, 1+0x1p-40, -1-0x1p-21)
	checkOrder[spagen.F64x2](t, special)
	checkOrder[spagen.F64](t, special)
}

func checkIntegers[V interface {
	spagen.Ordered[V, M]
	vectorOf[V, S]
	shifter[V]
}, S interface {
	spagen.Ordered[S, spagen.Cond]
	shifter[S]
	Splat() V
	NonZero() spagen.Cond
}, N integer, M any](t *testing.T) {
	bits, random := 8*binary.Size(N(0)), rand.New(rand.NewPCG(1, 2))
	top, half := N(1)<<(bits-1), N(1)<<(bits/2)
	samples := []N{0, 1, ^N(0), top, top - 1, half, half - 1, half / 2}
	for range 8 {
		samples = append(samples, N(random.Uint64()))
	}
	checkNumbers[V, S](t, samples)
	checkShifts[V](t, samples)
	checkShifts[S](t, samples)
	check(t, "NonZero", samples, func(a, b S) S { return b.Selb(a, a.NonZero()) }, func(a, b N) N { return pick(a != 0, a, b) })
}

func checkNumbers[V interface {
	spagen.Ordered[V, M]
	vectorOf[V, S]
}, S interface {
	spagen.Ordered[S, spagen.Cond]
	Splat() V
}, N number, M any](t *testing.T, samples []N) {
	checkArith[V](t, samples)
	checkArith[S](t, samples)
	checkOrder[V](t, samples)
	checkOrder[S](t, samples)
	lanes := 16 / binary.Size(N(0))
	for i := range lanes {
		check(t, fmt.Sprint("Lane ", i), samples,
			func(a, b S) S { return a.Splat().WithLane(i, b).Lane(i).Sub(b.Splat().WithLane(i, a).Sum()) },
			func(a, b N) N { return b - a - b*N(lanes-1) })
	}
}

func checkArith[T spagen.Arith[T], N number](t *testing.T, samples []N) {
	check(t, "Add", samples, T.Add, func(a, b N) N { return a + b })
	check(t, "Sub", samples, T.Sub, func(a, b N) N { return a - b })
	check(t, "Mul", samples, T.Mul, func(a, b N) N { return a * b })
	check(t, "Min", samples, T.Min, func(a, b N) N { return min(a, b) })
	check(t, "Max", samples, T.Max, func(a, b N) N { return max(a, b) })
	check(t, "MulAdd", samples, func(a, b T) T { return a.MulAdd(a, b) }, func(a, b N) N { return a*a + b })
	check(t, "Neg", samples, func(a, _ T) T { return a.Neg() }, func(a, _ N) N { return -a })
	check(t, "Abs", samples, func(a, _ T) T { return a.Abs() }, func(a, _ N) N { return pick(a < 0, -a, a) })
	check(t, "Const", samples, func(a, _ T) T { return spagen.Const[T](a.Func(), 100).Mul(a) }, func(a, _ N) N { return 100 * a })
}

func checkOrder[T spagen.Ordered[T, M], N number, M any](t *testing.T, samples []N) {
	relation := func(name string, compare func(T, T) M, holds func(a, b N) bool) {
		check(t, name, samples, func(a, b T) T {
			return spagen.Const[T](a.Func(), 0).Selb(spagen.Const[T](a.Func(), 1), compare(a, b))
		}, func(a, b N) N { return pick[N](holds(a, b), 1, 0) })
	}
	relation("Eq", T.Eq, func(a, b N) bool { return a == b })
	relation("Ne", T.Ne, func(a, b N) bool { return a != b })
	relation("Gt", T.Gt, func(a, b N) bool { return a > b })
	relation("Lt", T.Lt, func(a, b N) bool { return a < b })
	relation("Ge", T.Ge, func(a, b N) bool { return a >= b })
	relation("Le", T.Le, func(a, b N) bool { return a <= b })
}

func checkShifts[T shifter[T], N integer](t *testing.T, samples []N) {
	bits := 8 * binary.Size(N(0))
	for _, n := range []int{0, 1, 5, bits / 2, bits - 1} {
		check(t, "ShiftLeft", samples, func(a, _ T) T { return a.ShiftLeft(n) }, func(a, _ N) N { return a << n })
		check(t, "ShiftRight", samples, func(a, _ T) T { return a.ShiftRight(n) }, func(a, _ N) N { return a >> n })
		check(t, "RotateLeft", samples, func(a, _ T) T { return a.RotateLeft(n) },
			func(a, _ N) N { return a<<n | a>>(bits-n)&(1<<n-1) })
	}
}

// check compares an operation with Go's on every pair of samples. The lanes beside
// a scalar hold other samples, as noise.
func check[T spagen.Value, N number](t *testing.T, name string, samples []N, op func(a, b T) T, want func(a, b N) N) {
	t.Helper()
	run := interpret(t, nil, func(f *spagen.Func) { f.Return(op(spagen.Param[T](f, "a"), spagen.Param[T](f, "b"))) })
	size, n := binary.Size(N(0)), len(samples)
	lanes := 16 / size
	for start := range n * n {
		a, b, got := make([]N, lanes), make([]N, lanes), make([]N, lanes)
		for i := range lanes {
			pair := (start + 37*i) % (n * n)
			a[i], b[i] = samples[pair/n], samples[pair%n]
		}
		result := run(quad(a), quad(b)).Regs[3].Bytes()
		require.NoError(t, binary.Read(bytes.NewReader(result[:]), binary.BigEndian, got))
		for i := range lanes {
			if (spagen.CType[T]().Vector || i == max(4-size, 0)/size) && got[i] != want(a[i], b[i]) {
				t.Fatalf("%T.%s(%v, %v) = %v, want %v", *new(T), name, a[i], b[i], got[i], want(a[i], b[i]))
			}
		}
	}
}

func quad[N number](lanes []N) isa.Quad {
	encoded, _ := binary.Append(nil, binary.BigEndian, lanes)
	return isa.QuadFromBytes([16]byte(encoded))
}

func pick[N any](c bool, yes, no N) N {
	if c {
		return yes
	}
	return no
}

func convert[To, From number](from []From) (to []To) {
	for _, n := range from {
		to = append(to, To(n))
	}
	return to
}

func TestWidenAndNarrow(t *testing.T) {
	samples := []int32{0, 1, -1, 0x7f, 0x80, 0x1234_8765, math.MinInt32}
	type I32 = spagen.I32
	check(t, "Low8", samples, func(a, _ I32) I32 { return a.Low8().Widen() }, func(a, _ int32) int32 { return int32(int8(a)) })
	check(t, "Low16", samples, func(a, _ I32) I32 { return a.Low16().Widen() }, func(a, _ int32) int32 { return int32(int16(a)) })
	check(t, "unsigned", samples,
		func(a, b I32) I32 { return a.Unsigned().Low8().Widen().Add(b.Unsigned().Low16().Widen()).Signed() },
		func(a, b int32) int32 { return a&0xff + b&0xffff })
	check(t, "High32", samples, func(a, b I32) I32 { return a.Widen().Mul(b.Widen()).High32() },
		func(a, b int32) int32 { return int32(int64(a) * int64(b) >> 32) })
	check(t, "Low32", samples, func(a, b I32) I32 { return a.Unsigned().Widen().ShiftRight(4).Low32().Signed() },
		func(a, _ int32) int32 { return int32(uint32(a) >> 4) })
}

// Each generated method must be the instruction that it is named after, with its
// receiver and arguments in the documented order.
func TestMnemonicsAreTheirInstructions(t *testing.T) {
	args := []isa.Quad{{0x40490fdb, 0x3f9e0419, 0xc0011234, 7}, {0x40133333, 0x80007fff, 0x41234567, 3}, {0x3ff31415, 0x101f80, 0xbf800001, 1}}
	for op := range isa.Op(isa.NumOps) {
		if !op.Pure() || len(op.Reads()) == 0 {
			continue
		}
		name := strings.ToUpper(op.String()[:1]) + op.String()[1:]
		imm := min(3, op.ImmKind().WarnRange().Max)
		run := interpret(t, nil, func(f *spagen.Func) {
			var in []reflect.Value
			for i := range op.Reads() {
				in = append(in, reflect.ValueOf(spagen.Param[spagen.Quad](f, fmt.Sprint("r", i))))
			}
			if op.ImmKind() != isa.NoImm {
				in = append(in, reflect.ValueOf(int(imm)))
			}
			f.Return(in[0].MethodByName(name).Call(in[1:])[0].Interface().(spagen.Quad))
		})
		reads := args[:len(op.Reads())]
		if last := len(reads) - 1; op.Tied() {
			reads = slices.Concat(reads[last:], reads[:last])
		}
		require.Equal(t, isa.Eval(op, imm, reads, nil), run(args...).Regs[3], name)
	}
}

func TestConditions(t *testing.T) {
	// Each kind of condition, holding for an argument of 1 and not for 0.
	kinds := []func(x spagen.I32) spagen.Cond{
		spagen.I32.NonZero,
		func(x spagen.I32) spagen.Cond { return x.Cgti(0) },
		func(x spagen.I32) spagen.Cond { return x.Ceqi(0).Not() },
		func(x spagen.I32) spagen.Cond { return x.Ori(256).Low8().NonZero() },
		func(x spagen.I32) spagen.Cond { return x.Or(x.Func().I32(0x10000)).Low16().NonZero() },
		func(x spagen.I32) spagen.Cond { return x.Func().I32x4(0).WithLane(2, x).Cgti(0).Any() },
		func(x spagen.I32) spagen.Cond { return x.Func().I32x4(1).WithLane(3, x).Cgti(0).All() },
		func(x spagen.I32) spagen.Cond { return x.Func().I8x16(1).WithLane(9, x.Low8()).Cgtbi(0).Lane(9) },
	}
	for i, first := range kinds {
		for j, second := range kinds {
			run := interpret(t, nil, func(f *spagen.Func) {
				a, b := first(spagen.Param[spagen.I32](f, "a")), second(spagen.Param[spagen.I32](f, "b"))
				bits := spagen.NewVar(spagen.Select(a, f.I32x4(1), f.I32x4(0)))
				for bit, c := range []spagen.Cond{b, a.And(b), a.Or(b), a.Not().And(b)} {
					f.If(c, func() { bits.Set(bits.Get().Ori(2 << bit)) })
				}
				f.Return(bits.Get())
			})
			for in, want := range []uint32{0, 0b01001, 0b11010, 0b01111} {
				got := run(isa.Quad{uint32(in & 1), 9, 9, 9}, isa.Quad{uint32(in >> 1), 9, 9, 9}).Regs[3]
				require.Equal(t, isa.Splat(want), got, "kinds %d and %d, inputs %02b", i, j, in)
			}
		}
	}
}

func TestShuffles(t *testing.T) {
	run := interpret(t, nil, func(f *spagen.Func) {
		a, b := f.U32x4(1, 2, 3, 4), f.U32x4(50, 60, 70, 80)
		f.Return(a.Shufb(b, f.Shuffle("Aa0d")).Add(a.Shufb(b, f.ShuffleOf(3, -1))).Add(a.Swizzle("DDCA").Shli(8)))
	})
	require.Equal(t, isa.Quad{1 + 70 + 0x400, 50 + 80 + 0x400, 0x300, 80 + 0x100}, run().Regs[3])
}
