package spagen_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
)

// build makes a module whose first function is f.
func build(body func(f *spagen.Func)) *spagen.Module {
	m := spagen.NewModule()
	body(m.Func("f"))
	return m
}

// program is the module's SSA form, which must be sound.
func program(t *testing.T, m *spagen.Module) *ir.Module {
	t.Helper()
	p, mistakes := m.IR()
	require.NoError(t, mistakes.Err())
	for _, f := range p.Funcs {
		require.NoError(t, f.Verify())
	}
	return p
}

// interpret gives a function that runs f as it was built, without the compiler.
func interpret(t *testing.T, memory *[isa.LocalStoreSize]byte, body func(f *spagen.Func)) func(args ...isa.Quad) *ir.Interpreter {
	t.Helper()
	f := program(t, build(body)).Funcs[0]
	return func(args ...isa.Quad) *ir.Interpreter {
		in := &ir.Interpreter{Memory: memory}
		copy(in.Regs[3:], args)
		require.NoError(t, in.Run(f))
		return in
	}
}

// compile gives the module's object, with its twin in source order.
func compile(t *testing.T, m *spagen.Module) (o simtest.Object) {
	t.Helper()
	program(t, m)
	var err error
	o.Code, err = m.Object()
	require.NoError(t, err)
	o.Twin, err = m.SourceOrder()
	require.NoError(t, err)
	return o
}

// call runs f for its result.
func call[T any](t *testing.T, o simtest.Object, args ...any) T {
	t.Helper()
	return simtest.Value[T](simtest.Call(t, o, "f", args...))
}

func count(n int) []int32 {
	numbers := make([]int32, n)
	for i := range numbers {
		numbers[i] = int32(i + 1)
	}
	return numbers
}
