package spagen_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/sim/simtest"
	. "github.com/spagen/spu/spagen"
)

// Kernels of the corpus as one would write them in Go. Like the text, they promise a trip.
func peers() map[string]func(f *Func, out, in, aux Ptr[F32x4], n I32) {
	return map[string]func(*Func, Ptr[F32x4], Ptr[F32x4], Ptr[F32x4], I32){
		"saxpy": func(f *Func, out, in, aux Ptr[F32x4], n I32) {
			alpha := aux.Load(0).Swizzle("AAAA")
			f.Loop(n, func(l *Loop) {
				l.MinTrip(1)
				for i := range 2 {
					out.Walk(l, 2).Store(i, alpha.Fma(in.Walk(l, 2).Load(i), out.Walk(l, 2).Load(i)))
				}
			})
		},
		"sqnorm": func(f *Func, _, in, _ Ptr[F32x4], n I32) {
			sum := NewVar(f.F32x4(0))
			f.Loop(n, func(l *Loop) {
				l.MinTrip(1)
				x := in.Walk(l, 1).Load(0)
				sum.Set(x.Fma(x, sum.Get()))
			})
			f.Return(sum.Get().Sum())
		},
		"transform": func(f *Func, out, in, aux Ptr[F32x4], n I32) {
			columns := []F32x4{aux.Load(0), aux.Load(1), aux.Load(2), aux.Load(3)}
			f.Loop(n, func(l *Loop) {
				l.MinTrip(4)
				for i := range 4 {
					v := in.Walk(l, 4).Load(i)
					sum := columns[0].Fm(v.Swizzle("AAAA"))
					for j, pattern := range []string{"BBBB", "CCCC", "DDDD"} {
						sum = columns[1+j].Fma(v.Swizzle(pattern), sum)
					}
					out.Walk(l, 4).Store(i, sum)
				}
			})
		},
		"unaligned": func(f *Func, out, in, aux Ptr[F32x4], n I32) {
			from, scale := in.AddBytes(f.I32(4)), aux.Load(0)
			f.Loop(n, func(l *Loop) {
				l.MinTrip(1)
				out.Walk(l, 1).Store(0, from.Walk(l, 1).LoadUnaligned(0).Fm(scale))
			})
		},
		"rows": func(f *Func, out, in, aux Ptr[F32x4], n I32) {
			f.Loop(n, func(rows *Loop) {
				rows.MinTrip(1)
				row, sum := in.Walk(rows, 8), NewVar(f.F32x4(0))
				f.Loop(f.I32(8), func(l *Loop) { sum.Set(row.Walk(l, 1).Load(0).Fma(aux.Walk(l, 1).Load(0), sum.Get())) })
				out.Walk(rows, 1).Store(0, sum.Get())
			})
		},
	}
}

func TestAsFastFromGoAsFromText(t *testing.T) {
	for _, kernel := range corpus.All() {
		peer := peers()[kernel.Name]
		if peer == nil {
			continue
		}
		text, err := kernel.Compile(Settings{Level: 2}, pipeline.Options{})
		require.NoError(t, err)

		m := NewModule()
		f := m.Func(kernel.Name)
		buffer := func(name string) Ptr[F32x4] { return PtrParam[F32x4](f, name, f.MemGroup(name)) }
		peer(f, buffer("out"), buffer("in"), buffer("aux"), Param[I32](f, "count"))

		run := func(object []byte) (out []float32, cycles float64) {
			const trips = 240
			out, in := make([]float32, 16*trips), convert[float32](count(32*trips+8))
			r := simtest.Call(t, simtest.Object{Code: object}, kernel.Name, out, in, convert[float32](count(32)), trips)
			return out, float64(r.Cycles)
		}
		want, textCycles := run(text.Object)
		got, goCycles := run(compile(t, m).Code)
		t.Logf("%s: %v cycles from Go, %v from text", kernel.Name, goCycles, textCycles)
		assert.Equal(t, want, got, kernel.Name)
		assert.Less(t, goCycles, 1.02*textCycles, kernel.Name)
	}
}
