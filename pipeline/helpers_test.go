package pipeline_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen/spa"
)

func parse(t testing.TB, source string, settings ir.Settings) *ir.Module {
	t.Helper()
	unit, diagnostics := spa.Parse("k.spa", []byte(source), spa.Options{Settings: &settings})
	require.NoError(t, diagnostics.Err())
	return unit.Module
}

func compile(t testing.TB, source string, settings ir.Settings) *mach.Module {
	t.Helper()
	code, diagnostics := pipeline.Compile(parse(t, source, settings), pipeline.Options{Verify: true})
	require.NoError(t, diagnostics.Err())
	return code
}

func load(t testing.TB, code *mach.Module) *sim.Program {
	t.Helper()
	object, err := emit.Object(code, emit.Options{NoDebug: true})
	require.NoError(t, err)
	program, err := sim.Load(object)
	require.NoError(t, err)
	return program
}

// call runs f with each argument in all four words.
func call(t testing.TB, code *mach.Module, args ...uint32) sim.Result {
	t.Helper()
	result, err := sim.New(load(t, code), sim.Config{}).Call("f", splats(args...)...)
	require.NoError(t, err)
	return result
}

func splats(words ...uint32) []isa.Quad {
	quads := make([]isa.Quad, len(words))
	for i, w := range words {
		quads[i] = isa.Splat(w)
	}
	return quads
}

// lines repeats a line for each number below n, which stands for each #.
func lines(n int, line string) string {
	var s strings.Builder
	for i := range n {
		s.WriteString(strings.ReplaceAll(line, "#", fmt.Sprint(i)) + "\n")
	}
	return s.String()
}

func count(f *mach.Func, is func(mach.Inst) bool) (n int) {
	for _, in := range f.Insts {
		if is(in) {
			n++
		}
	}
	return n
}

func countOp(f *mach.Func, op isa.Op) int {
	return count(f, func(in mach.Inst) bool { return in.Op == op })
}
