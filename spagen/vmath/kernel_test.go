package vmath_test

import (
	"encoding/binary"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen"
)

// body is what a loop does with a vector from each of two arrays.
type body func(a, b spagen.Quad) []spagen.Value

func one[V, R spagen.Value](f func(V) R) body {
	return two(func(a, _ V) R { return f(a) })
}

func two[V, R spagen.Value](f func(V, V) R) body {
	return func(a, b spagen.Quad) []spagen.Value {
		x := f(spagen.As[V](a), spagen.As[V](b))
		return []spagen.Value{x}
	}
}

func pairOfOne[V, R spagen.Value](f func(V) (R, R)) body {
	return pairOfTwo(func(a, _ V) (R, R) { return f(a) })
}

func pairOfTwo[V, R spagen.Value](f func(V, V) (R, R)) body {
	return func(a, b spagen.Quad) []spagen.Value {
		x, y := f(spagen.As[V](a), spagen.As[V](b))
		return []spagen.Value{x, y}
	}
}

// kernel is the loop out[i] = f(a[i], b[i]), compiled and loaded.
type kernel struct {
	*sim.Machine
	t       testing.TB
	results int // vectors, for each i
}

// Where the arrays lie, and the most vectors that each has.
const (
	addressA, addressB, addressOut = 0x10000, 0x18000, 0x20000
	batch                          = 2048
)

func compile(t testing.TB, level int, f body) *kernel {
	t.Helper()
	k, m := &kernel{t: t}, spagen.NewModule()
	m.Level = level
	loop := m.Func("loop")
	array := func(name string) spagen.Ptr[spagen.Quad] { return spagen.RestrictParam[spagen.Quad](loop, name) }
	out, a, b := array("out"), array("a"), array("b")
	loop.Loop(spagen.Param[spagen.I32](loop, "n"), func(l *spagen.Loop) {
		results := f(a.Walk(l, 1).Load(0), b.Walk(l, 1).Load(0))
		for i, r := range results {
			out.Walk(l, len(results)).Store(i, r.Quad())
		}
		k.results = len(results)
	})
	object, err := m.Object()
	require.NoError(t, err)
	program, err := sim.Load(object)
	require.NoError(t, err)
	k.Machine = sim.New(program, sim.Config{})
	return k
}

func (k *kernel) call(vectors int) (cycles uint64) {
	r, err := k.Call("loop", isa.Quad{addressOut}, isa.Quad{addressA}, isa.Quad{addressB}, isa.Quad{uint32(vectors)})
	require.NoError(k.t, err)
	return r.Cycles
}

// cycles is what each further vector takes.
func (k *kernel) cycles() float64 {
	const n = 192
	return float64(k.call(2*n)-k.call(n)) / n
}

// run gives the lanes of all the results. A nil b is a again.
func run[Out, In spagen.Number](k *kernel, a, b []In) (out []Out) {
	if b == nil {
		b = a
	}
	lanes, inOut := 16/binary.Size(In(0)), 16/binary.Size(Out(0))
	for start := 0; start < len(a); start += batch * lanes {
		end := min(len(a), start+batch*lanes)
		vectors := (end - start + lanes - 1) / lanes
		k.Write(addressA, encode(a[start:end]))
		k.Write(addressB, encode(b[start:end]))
		k.call(vectors)
		done, n := len(out), vectors*k.results*inOut
		out = slices.Grow(out, n)[:done+n]
		_, err := binary.Decode(k.Read(addressOut, 16*vectors*k.results), binary.BigEndian, out[done:])
		require.NoError(k.t, err)
	}
	return out
}

func encode[N spagen.Number](numbers []N) []byte {
	bytes, _ := binary.Append(nil, binary.BigEndian, numbers) // every Number has a fixed size
	return bytes
}
