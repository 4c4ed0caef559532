package spagen_test

import (
	"encoding/binary"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vec"
)

// These programs follow the manual, and once went wrong or were refused.

func withTwinAtEveryLevel(t *testing.T, body func(*spagen.Func), check func(*testing.T, simtest.Object)) {
	for level := range 4 {
		t.Run(fmt.Sprint("O", level), func(t *testing.T) {
			m := spagen.NewModule()
			m.Level = level
			body(m.Func("f"))
			check(t, compile(t, m))
		})
	}
}

func TestScalarStoresWithARunTimeStride(t *testing.T) {
	withTwinAtEveryLevel(t, func(f *spagen.Func) {
		out, in, stride := spagen.PtrParam[spagen.I32](f, "out"), spagen.PtrParam[spagen.I32](f, "in"), spagen.Param[spagen.I32](f, "stride")
		f.Loop(spagen.Param[spagen.I32](f, "n"), func(l *spagen.Loop) {
			l.Independent()
			out.WalkBytes(l, stride).Store(0, in.Walk(l, 1).Load(0))
		})
	}, func(t *testing.T, o simtest.Object) {
		for _, words := range []int{0, 1, 2, 3, 4, 9} {
			out, want := make([]int32, 80), make([]int32, 80)
			for i, x := range count(8) {
				want[i*words] = x
			}
			simtest.Call(t, o, "f", out, count(8), 4*words, 8)
			assert.Equal(t, want, out, "a stride of %d words", words)
		}
	})
}

func machineOf(t *testing.T, o simtest.Object) *sim.Machine {
	program, err := sim.Load(o.Code)
	require.NoError(t, err)
	return sim.New(program, sim.Config{CycleLimit: 1e6})
}

func TestTwoVectorisedLoopsShareAQuadword(t *testing.T) {
	withTwinAtEveryLevel(t, func(f *spagen.Func) {
		a, b := spagen.PtrParam[spagen.I32](f, "a", f.MemGroup("a")).Aligned(), spagen.PtrParam[spagen.I32](f, "b", f.MemGroup("b"))
		f.Loop(spagen.Param[spagen.I32](f, "steps"), func(*spagen.Loop) {
			for n, p := range []spagen.Ptr[spagen.I32]{a, b} {
				vec.For(f.I32(6), func(_ *vec.Loop, i vec.Index) {
					vec.Store(p, i, vec.Load(p, i).Add(vec.Const[spagen.I32](float64(n+1))))
				})
			}
		})
	}, func(t *testing.T, o simtest.Object) {
		both := make([]int32, 12)
		o.Twin = nil // it cannot tell that what is loaded past an array is not used
		simtest.Call(t, o, "f", both, both[6:], 5)
		assert.Equal(t, []int32{5, 5, 5, 5, 5, 5, 10, 10, 10, 10, 10, 10}, both)
	})
}

func TestAConsumerSeesTheProducerMoveOn(t *testing.T) {
	withTwinAtEveryLevel(t, func(f *spagen.Func) {
		head, items, n := spagen.PtrParam[spagen.I32](f, "head"), spagen.PtrParam[spagen.I32](f, "items"), spagen.Param[spagen.I32](f, "n")
		tail, sum := spagen.NewVar(f.I32(0)), spagen.NewVar(f.I32(0))
		f.While(func() spagen.Cond { return tail.Get().Lt(n) }, func(*spagen.Loop) {
			ready := head.Load(0)
			f.While(func() spagen.Cond { return tail.Get().Lt(ready) }, func(*spagen.Loop) {
				sum.Set(sum.Get().Add(items.Index(tail.Get()).Load(0)))
				tail.Set(tail.Get().Ai(1))
			})
		})
		f.Return(sum.Get())
	}, func(t *testing.T, o simtest.Object) {
		const head, items = 0x10000, 0x11000
		m := machineOf(t, o)
		require.NoError(t, m.Enter("f", isa.Quad{head}, isa.Quad{items}, isa.Quad{1}))
		require.NoError(t, m.RunFor(300))
		m.Write(items, []byte{0, 0, 0, 42})
		m.Write(head, []byte{0, 0, 0, 1})
		r, err := m.Run()
		require.NoError(t, err)
		assert.EqualValues(t, 42, r.Value[0])
	})
}

func patterned(n int) []byte {
	data := make([]byte, n)
	for i := range data {
		data[i] = byte(37*i + 11)
	}
	return data
}

func TestATriangleThatStoresByWhatItLoads(t *testing.T) {
	withTwinAtEveryLevel(t, func(f *spagen.Func) {
		p, n := spagen.PtrParam[spagen.U8](f, "p"), spagen.Param[spagen.I32](f, "n")
		x, y := spagen.NewVar(spagen.Param[spagen.U32](f, "x")), spagen.NewVar(spagen.Param[spagen.U32](f, "y"))
		f.Loop(n, func(row *spagen.Loop) {
			f.Loop(row.Index(), func(col *spagen.Loop) {
				y.Set(spagen.Cast[spagen.U32](p).Walk(col, 1).Load(0))
				x.Set(p.Walk(row, 1).Load(0).Widen())
			})
			p.Index(x.Get()).Store(0, f.U8(1))
		})
		f.Return(y.Get())
	}, func(t *testing.T, o simtest.Object) {
		for n := range 12 {
			got, want, x, y := patterned(256), patterned(256), byte(3), uint32(7)
			for row := range n {
				for col := range row {
					y, x = binary.BigEndian.Uint32(want[4*col:]), want[row]
				}
				want[x] = 1
			}
			assert.Equal(t, y, call[uint32](t, o, got, n, 3, 7))
			assert.Equal(t, want, got)
		}
	})
}

func TestTwoTrianglesInOneLoop(t *testing.T) {
	withTwinAtEveryLevel(t, func(f *spagen.Func) {
		p, n := spagen.PtrParam[spagen.U8](f, "p"), spagen.Param[spagen.I32](f, "n")
		x := spagen.NewVar(spagen.Param[spagen.U32](f, "x"))
		f.Loop(n, func(row *spagen.Loop) {
			f.Loop(row.Index(), func(col *spagen.Loop) {
				x.Set(spagen.Cast[spagen.I16](p.Add(560).Walk(col, 2)).Load(0).Widen().Unsigned())
			})
			f.Loop(row.Index(), func(col *spagen.Loop) {
				x.Set(spagen.Cast[spagen.U32](p.Add(636).Walk(row, -4)).Load(0))
				spagen.Cast[spagen.U32](p.Add(541).Walk(col, -3)).StoreUnaligned(0, n.Unsigned())
			})
		})
		f.Return(x.Get())
	}, func(t *testing.T, o simtest.Object) {
		for _, n := range []int{0, 1, 2, 3, 4, 5, 9, 30} {
			want, x := patterned(656), uint32(7)
			got := slices.Clone(want)
			for row := range n {
				for col := range row {
					x = binary.BigEndian.Uint32(want[636-4*row:])
					binary.BigEndian.PutUint32(want[541-3*col:], uint32(n))
				}
			}
			assert.Equal(t, x, call[uint32](t, o, got, n, 7))
			assert.Equal(t, want, got)
		}
	})
}

func TestMistakesThatOnceCompiled(t *testing.T) {
	for name, body := range map[string]func(*spagen.Func){
		"a swizzle meant to splat x":  func(f *spagen.Func) { f.Return(spagen.Param[spagen.F32x4](f, "v").Swizzle("xxxx")) },
		"a swizzle meant to give 1.0": func(f *spagen.Func) { f.Return(spagen.Param[spagen.F32x4](f, "v").Swizzle("ABC1")) },
		"a vector load 4 bytes off": func(f *spagen.Func) {
			f.Return(spagen.Cast[spagen.U32x4](spagen.PtrParam[spagen.U32](f, "p").Aligned().Add(1)).Load(0))
		},
		"element 4 of 4": func(f *spagen.Func) { spagen.StackArray[spagen.U32x4](f, 4).Store(4, f.U32x4(1)) },
	} {
		_, err := build(body).Object()
		assert.Error(t, err, name)
	}
}

// A second trip would break the promise, which is no reason to refuse the loop.
func TestAWalkOverAFixedStoreCompiles(t *testing.T) {
	withTwinAtEveryLevel(t, func(f *spagen.Func) {
		p, n := spagen.PtrParam[spagen.U32x4](f, "p"), spagen.Param[spagen.I32](f, "n")
		last := spagen.NewVar(f.U32x4(0))
		f.Loop(n, func(l *spagen.Loop) {
			l.Independent()
			l.Unroll(1)
			x := p.Walk(l, -1).Load(1)
			last.Set(x.Mpyu(x).Add(x))
			p.StoreUnaligned(0, last.Get())
		})
		f.Return(last.Get())
	}, func(t *testing.T, o simtest.Object) {
		assert.Equal(t, [4]int32{30, 42, 56, 72}, call[[4]int32](t, o, count(8), 1))
	})
}

func TestDataInASectionNeedNotStartAQuadword(t *testing.T) {
	withTwinAtEveryLevel(t, func(f *spagen.Func) {
		f.Module().ReadOnly("a", spagen.Values[int32](11)).InSection(".rodata.t", 4)
		b := f.Module().ReadOnly("b", spagen.Values[int32](22)).InSection(".rodata.t", 4)
		f.Return(spagen.Addr[spagen.I32](f, b).Load(0))
	}, func(t *testing.T, o simtest.Object) { assert.EqualValues(t, 22, call[int32](t, o)) })
}

func TestAConstantLoopMayLeaveForAnEndlessOne(t *testing.T) {
	m := build(func(f *spagen.Func) {
		p := spagen.PtrParam[spagen.I32](f, "p")
		f.Loop(f.I32(100), func(l *spagen.Loop) {
			f.If(p.Walk(l, 1).Load(0).IsZero(), func() { f.Forever(func(*spagen.Loop) { f.Dsync() }) })
		})
	})
	for _, l := range program(t, m).Funcs[0].Loops().All {
		assert.Zero(t, l.Header.Loop.MinTrip)
	}
}

func TestAVecStrideMayBeWiderThanItsLanesCanReach(t *testing.T) {
	withTwinAtEveryLevel(t, func(f *spagen.Func) {
		out, in := spagen.RestrictParam[spagen.U8](f, "out"), spagen.RestrictParam[spagen.U8](f, "in")
		vec.For(spagen.Param[spagen.I32](f, "n"), func(_ *vec.Loop, i vec.Index) { vec.Store(out, i, vec.Load(in, i.Times(20000))) })
	}, func(t *testing.T, o simtest.Object) {
		out, in := make([]byte, 4), make([]byte, 60001)
		in[0], in[20000], in[40000], in[60000] = 1, 2, 3, 4
		simtest.Call(t, o, "f", out, in, 4)
		assert.Equal(t, []byte{1, 2, 3, 4}, out)
	})
}

func TestWaitingWithNoFixedAddress(t *testing.T) {
	type ptr = spagen.Ptr[spagen.I32]
	for name, wait := range map[string]func(f *spagen.Func, flags ptr, n spagen.I32, read func()){
		"a consumer of slots": func(f *spagen.Func, flags ptr, n spagen.I32, read func()) {
			i := spagen.NewVar(f.I32(0))
			f.While(func() spagen.Cond { return i.Get().Lt(n) }, func(*spagen.Loop) {
				f.If(flags.Index(i.Get()).Load(0).NonZero(), func() { read(); i.Set(i.Get().Ai(1)) })
			})
		},
		"a scan of all flags": func(f *spagen.Func, flags ptr, n spagen.I32, read func()) {
			f.DoWhile(func(*spagen.Loop) spagen.Cond {
				set := spagen.NewVar(f.I32(0))
				f.Loop(n, func(l *spagen.Loop) { set.Set(set.Get().Or(flags.Walk(l, 1).Load(0))) })
				read()
				return set.Get().IsZero()
			})
		},
	} {
		withTwinAtEveryLevel(t, func(f *spagen.Func) {
			flags, data, got := spagen.PtrParam[spagen.I32](f, "flags"), spagen.PtrParam[spagen.I32](f, "data"), spagen.NewVar(f.I32(0))
			wait(f, flags, spagen.Param[spagen.I32](f, "n"), func() { got.Set(data.Load(0)) })
			f.Return(got.Get())
		}, func(t *testing.T, o simtest.Object) {
			const flagsAt, dataAt = 0x10000, 0x11000
			code, err := sim.Load(o.Code)
			require.NoError(t, err)
			for delay := range uint64(40) {
				m := sim.New(code, sim.Config{CycleLimit: 1e4})
				require.NoError(t, m.Enter("f", isa.Quad{flagsAt}, isa.Quad{dataAt}, isa.Quad{1}))
				require.NoError(t, m.RunFor(300+delay))
				m.Write(dataAt, []byte{0, 0, 0, 42})
				m.Write(flagsAt, []byte{0, 0, 0, 1})
				r, err := m.Run()
				require.NoError(t, err, name)
				assert.EqualValues(t, 42, r.Value[0], name)
			}
		})
	}
}
