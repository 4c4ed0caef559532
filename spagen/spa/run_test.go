package spa_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen/spa"
)

func parse(t *testing.T, source string, o spa.Options) *ir.Module {
	unit, diagnostics := spa.Parse("t.spa", []byte(source), o)
	require.NoError(t, diagnostics.Err())
	return unit.Module
}

func compile(t *testing.T, source string, level int) []byte {
	module, diagnostics := pipeline.Compile(parse(t, source, spa.Options{Settings: &ir.Settings{Level: level}}), pipeline.Options{Verify: true})
	require.NoError(t, diagnostics.Err(), "at -O%d", level)
	object, err := emit.Object(module, emit.Options{})
	require.NoError(t, err)
	return object
}

// call runs a function, and returns $3.
func call(t *testing.T, object []byte, name string, args []isa.Quad) isa.Quad {
	program, err := sim.Load(object)
	require.NoError(t, err)
	result, err := sim.New(program, sim.Config{CycleLimit: 100_000}).Call(name, args...)
	require.NoError(t, err)
	return result.Value
}
