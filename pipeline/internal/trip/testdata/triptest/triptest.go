// Package triptest makes trips for the tests of the pipeliner's packages.
package triptest

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/opt/loopopt"
	"github.com/spagen/spu/pipeline/internal/opt/simplify"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa"
)

// Func is a function in loop form, whose loop runs a body n times and returns x. The body has
// the pointers p and q, the values x, y and z, a memory group g, and the label out.
func Func(t testing.TB, body string) *ir.Func {
	t.Helper()
	text := ".cfunc qword f(qword* p, qword* q, int n, qword x, qword y, qword z)\n.memgroup g\nloop:\n" + body +
		"\nai n, n, -1\nbrnz n, loop\nout:\nmov @result, x\n.endfunc"
	unit, diagnostics := spa.Parse("f.spa", []byte(text), spa.Options{})
	require.NoError(t, diagnostics.Err())
	f := unit.Module.Funcs[0]
	simplify.Clean(f, estimate.Target{})
	loopopt.Form(f, estimate.Target{})
	return f
}

// Of is the trip of a function's loop.
func Of(t testing.TB, f *ir.Func) *trip.Trip {
	t.Helper()
	result, err := trip.Extract(f, f.Loops().All[0], alias.New(f), false)
	require.NoError(t, err)
	return result
}

// Find is the first node with an op.
func Find(t *trip.Trip, op isa.Op) int32 {
	return int32(slices.IndexFunc(t.Nodes, func(n trip.Node) bool { return n.Op == op }))
}

// Count is how many nodes have a role.
func Count(t *trip.Trip, role trip.Role) (count int) {
	for i := range t.Nodes {
		if t.Nodes[i].Role == role {
			count++
		}
	}
	return count
}

// Run gives the function's result for a count, and the start of the memory at q. Memory
// starts with a pattern, and the arguments differ from word to word.
func Run(t testing.TB, f *ir.Func, n uint32) (result isa.Quad, stored []byte) {
	t.Helper()
	const p, q, size, stack = 0x1000, 0x2000, 0x400, 0x3ffd0
	in := ir.Interpreter{Memory: new([isa.LocalStoreSize]byte), MaxSteps: 1 << 16}
	for i := range size {
		in.Memory[p+i] = byte(i*i/7 + 1)
	}
	in.Regs[ir.StackReg] = isa.Splat(stack)
	for i, word := range []uint32{p, q, n, 3, 5, 7} {
		in.Regs[int(ir.FirstArg)+i] = isa.Quad{word, 11 << i, 13 << i, 17}
	}
	require.NoError(t, in.Run(f))
	return in.Regs[ir.FirstArg], in.Memory[q-size : q+size]
}
