package spagen_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/sim/simtest"
	. "github.com/spagen/spu/spagen"
)

// A flow is a function of n, and of the numbers 1, 2, 3... in memory, with the same in Go.
type flow struct {
	name  string
	build func(f *Func, p Ptr[I32], n I32) I32
	want  func(n int32) int32
}

func triangle(n int32) int32 { return max(n, 0) * (n + 1) / 2 }

func add(sum *Var[I32], x I32) { sum.Set(sum.Get().Add(x)) }

func flows() []flow {
	sum := func(unroll int) flow {
		return flow{fmt.Sprint("Unroll ", unroll), func(f *Func, p Ptr[I32], n I32) I32 {
			sum := NewVar(f.I32(0))
			l := f.Loop(n, func(l *Loop) {
				l.Unroll(unroll)
				add(sum, p.Walk(l, 1).Load(0).Add(l.Index()))
			})
			return sum.Get().Add(p.After(l).Load(0))
		}, func(n int32) int32 { return triangle(n) + triangle(n-1) + max(n, 0) + 1 }}
	}
	return []flow{
		sum(1), sum(3), sum(4),
		{"Accumulator", func(f *Func, p Ptr[I32], n I32) I32 {
			sum := NewAccumulator(f.I32(0), 3, I32.Add)
			f.Loop(n, func(l *Loop) { sum.Update(p.Walk(l, 1).Load(0).Add) })
			return sum.Total()
		}, triangle},
		{"MinTrip", func(f *Func, _ Ptr[I32], n I32) I32 {
			return f.Loop(n.Max(f.I32(2)), func(l *Loop) { l.Index(); l.MinTrip(2) }).Index()
		}, func(n int32) int32 { return max(n, 2) }},
		{"Break", func(f *Func, p Ptr[I32], n I32) I32 {
			l := f.Loop(n, func(l *Loop) { l.BreakIf(p.Walk(l, 2).Load(0).Cgti(8).Unlikely()) })
			return l.Index().Shli(8).Add(p.After(l).Load(0))
		}, func(n int32) int32 { n = min(max(n, 0), 4); return n<<8 + 2*n + 1 }},
		{"Continue", func(f *Func, _ Ptr[I32], n I32) I32 {
			odd := NewVar(f.I32(0))
			f.Loop(n, func(l *Loop) {
				f.If(l.Index().Andi(1).IsZero(), l.Continue)
				add(odd, l.Index())
			})
			return odd.Get()
		}, func(n int32) int32 { n = max(n, 0) / 2; return n * n }},
		{"nested", func(f *Func, p Ptr[I32], n I32) I32 {
			sum := NewVar(f.I32(0))
			f.Loop(n, func(outer *Loop) {
				f.Loop(outer.Index(), func(inner *Loop) {
					outer.BreakIf(outer.Index().Ceqi(9))
					add(sum, p.Walk(inner, 1).Load(0))
				})
			})
			return sum.Get()
		}, func(n int32) int32 { n = min(max(n, 0), 9); return (n - 1) * n * (n + 1) / 6 }},
		{"While", func(f *Func, _ Ptr[I32], n I32) I32 {
			x := NewVar(f.I32(1))
			f.While(func() Cond { return x.Get().Lt(n) }, func(*Loop) { x.Set(x.Get().Mpyi(3)) })
			return x.Get()
		}, func(n int32) (x int32) {
			for x = 1; x < n; {
				x *= 3
			}
			return x
		}},
		{"DoWhile", func(f *Func, p Ptr[I32], n I32) I32 {
			return f.DoWhile(func(l *Loop) Cond { return p.Walk(l, 1).Load(0).Lt(n) }).Index()
		}, func(n int32) int32 { return max(n, 1) }},
		{"strides", func(f *Func, p Ptr[I32], n I32) I32 {
			sum, stride := NewVar(f.I32(0)), n.Abs().Shli(2)
			f.Loop(f.I32(3), func(l *Loop) { add(sum, p.WalkBytes(l, stride).Load(0).Add(p.Walk(l, 200).Load(1))) })
			return sum.Get()
		}, func(n int32) int32 { return 3 + 3*max(n, -n) + 606 }},
		{"walk from a sum", func(f *Func, p Ptr[I32], n I32) I32 {
			sum := NewVar(f.I32(0))
			f.Loop(n, func(l *Loop) {
				var from Ptr[I32]
				f.If(n.NonZero(), func() { from = p.Index(n).Add(1).Walk(l, 4) })
				add(sum, from.Load(0))
			})
			return sum.Get()
		}, func(n int32) int32 { return max(n, 0)*(n+2) + 4*triangle(n-1) }},
		{"Else and Return", func(f *Func, _ Ptr[I32], n I32) I32 {
			x := NewVar(n)
			f.If(n.Cgti(5).Likely(), func() {
				f.If(n.Ceqi(7), func() { f.Return(f.I32(-7)) }).Else(func() { add(x, n) })
			}).Else(func() { x.Set(n.Neg()) })
			return x.Get()
		}, func(n int32) int32 { return pick(n == 7 || n <= 5, -n, 2*n) }},
		{"Goto", func(f *Func, _ Ptr[I32], n I32) I32 {
			sum, i := NewVar(f.I32(0)), NewVar(n)
			top, test := f.NewLabel("top"), f.NewLabel("test")
			f.Goto(test)
			f.Place(top)
			add(sum, i.Get())
			add(i, f.I32(-1))
			f.Place(test)
			f.GotoIf(i.Get().Cgti(0), top)
			return sum.Get()
		}, triangle},
		{"StackArray", func(f *Func, _ Ptr[I32], n I32) I32 {
			squares := StackArray[I32](f, 20)
			f.Loop(f.I32(20), func(l *Loop) { squares.Index(l.Index()).Store(0, l.Index().Mul(l.Index())) })
			return squares.Index(n.Abs()).Load(1)
		}, func(n int32) int32 { n = max(n, -n) + 1; return n * n }},
	}
}

func TestControlFlowAtEveryCount(t *testing.T) {
	for _, c := range flows() {
		t.Run(c.name, func(t *testing.T) {
			o := compile(t, build(func(f *Func) { f.Return(c.build(f, PtrParam[I32](f, "p"), Param[I32](f, "n"))) }))
			for n := int32(-2); n < 14; n++ {
				require.Equal(t, c.want(n), call[int32](t, o, count(404), n), "n = %d", n)
			}
		})
	}
}

func TestUnalignedWalk(t *testing.T) {
	o := compile(t, build(func(f *Func) {
		to, from := PtrParam[I32x4](f, "to", f.MemGroup("to")), PtrParam[I32x4](f, "from", f.MemGroup("from"))
		f.Loop(Param[I32](f, "n"), func(l *Loop) { to.Walk(l, 1).StoreUnaligned(0, from.Walk(l, 1).LoadUnaligned(0)) })
	}))
	for skew := range 16 {
		n := skew % 7
		to, from := make([]int32, 32), count(32)
		simtest.Call(t, o, "f", to, from, n, simtest.Misalign(to, skew&^3), simtest.Misalign(from, skew%4*4))
		assert.Equal(t, slices.Concat(from[:4*n], make([]int32, 32-4*n)), to, "skew %d", skew)
	}
}
