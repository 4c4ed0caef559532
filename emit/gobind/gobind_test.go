package gobind_test

import (
	"flag"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/emit/gobind"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/sim/simtest"
)

var update = flag.Bool("update", false, "write bindings_test.go again")

const here = "github.com/spagen/spu/emit/gobind_test"

type Pair struct{ A, B [4]int32 }

func function(name string, s mach.Signature, body ...isa.Inst) *mach.Func {
	f := &mach.Func{Name: name, Signature: &s}
	for _, in := range append(body, isa.Inst{Op: isa.BI}) {
		f.Insts = append(f.Insts, mach.Inst{Inst: in})
	}
	return f
}

func kernels() *mach.Module {
	floats, short, double := mach.Type{Elem: mach.Float32, Vector: true}, mach.Type{Elem: mach.Int16}, mach.Type{Elem: mach.Float64}
	pointer := func(t mach.Type) mach.Type {
		t.Pointer = true
		return t
	}
	return &mach.Module{Source: "gen.go", CPU: isa.PowerXCell, Funcs: []*mach.Func{
		function("scale_x1", mach.Signature{
			Doc:    "It multiplies a vector in place. */\ngo:generate stays text.",
			Params: []mach.Param{{Name: "t", Type: floats}, {Name: "p", Type: pointer(floats)}},
		}, isa.Inst{Op: isa.LQD, RT: 5, RA: 4}, isa.Inst{Op: isa.FM, RT: 5, RA: 5, RB: 3}, isa.Inst{Op: isa.STQD, RT: 5, RA: 4}),
		function("add_16_16", mach.Signature{Params: []mach.Param{{Name: "type", Type: short}, {Type: short}}, Result: &short},
			isa.Inst{Op: isa.AH, RT: 3, RA: 3, RB: 4}),
		function("second", mach.Signature{
			Params: []mach.Param{{Name: "Pair", Type: pointer(mach.Type{Struct: &mach.Struct{Name: "Pair", GoPackage: here}})}},
			Result: &mach.Type{Elem: mach.Int32, Vector: true},
		}, isa.Inst{Op: isa.LQD, RT: 3, RA: 3, Imm: 16}),
		function("first", mach.Signature{Params: []mach.Param{{Name: "any", Type: pointer(mach.Type{})}}, Result: &mach.Type{}},
			isa.Inst{Op: isa.LQD, RT: 3, RA: 3}),
		function("equal", mach.Signature{Params: []mach.Param{{Name: "a", Type: double}, {Name: "b", Type: double}}, Result: &mach.Type{Elem: mach.Int64}},
			isa.Inst{Op: isa.DFCEQ, RT: 3, RA: 3, RB: 4}),
		{Name: "custom"},
	}}
}

func TestCommittedBindingsAreCurrent(t *testing.T) {
	object, err := emit.Object(kernels(), emit.Options{NoDebug: true})
	require.NoError(t, err)
	text, err := gobind.Generate(kernels(), gobind.Options{Package: "gobind_test", ImportPath: here, Object: object})
	require.NoError(t, err)
	if *update {
		require.NoError(t, os.WriteFile("bindings_test.go", text, 0o666))
	}
	committed, err := os.ReadFile("bindings_test.go")
	require.NoError(t, err)
	assert.Equal(t, string(committed), string(text), "run this test with -update")
}

func TestNamesThatMeetInGoAreRefused(t *testing.T) {
	m := &mach.Module{Funcs: []*mach.Func{function("dot_x4", mach.Signature{}), function("dotX4", mach.Signature{})}}
	_, err := gobind.Generate(m, gobind.Options{Package: "p"})
	assert.ErrorContains(t, err, "dot_x4 and dotX4 would both be DotX4 in Go")
}

func TestBindingsRunTheKernels(t *testing.T) {
	lanes, vectors := []float32{1, 2, 3, 4}, [][4]float32{{1, 2, 3, 4}}
	run := ScaleX1(t, [4]float32{2, 2, 2, 3}, lanes)
	ScaleX1(t, [4]float32{2, 2, 2, 3}, vectors, simtest.CPU(isa.Cell))
	assert.Equal(t, []float32{2, 4, 6, 12}, lanes)
	assert.Equal(t, lanes, vectors[0][:])
	assert.Positive(t, run.Cycles)

	sum, _ := Add16_16(t, 5, -7)
	assert.Equal(t, int16(-2), sum)
	second, _ := Second(t, []Pair{{B: [4]int32{1, -2, 3, -4}}})
	assert.Equal(t, [4]int32{1, -2, 3, -4}, second)
	first, _ := First(t, []uint64{1, 2})
	assert.Equal(t, [16]byte{7: 1, 15: 2}, first)
}

func TestBindingsSimulateTheModulesProcessor(t *testing.T) {
	mask, _ := Equal(t, 1.5, 1.5) // the Cell has no dfceq
	assert.Equal(t, int64(-1), mask)
}
