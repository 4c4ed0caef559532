package spagen_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/spa"
)

func TestEachGlobalOwnsItsQuadword(t *testing.T) {
	m := spagen.NewModule()
	m.Data("gain", spagen.Values[int32](1)).Global()
	m.Data("bias", spagen.Values[int8](2)).Global()
	m.Zeroed("count", 4).Global()
	object, err := m.Object()
	require.NoError(t, err)
	program, err := sim.Load(object)
	require.NoError(t, err)
	quads := map[uint32]bool{}
	for _, name := range []string{"gain", "bias", "count"} {
		address, _ := program.Symbol(name)
		assert.Zero(t, address%16, name)
		assert.LessOrEqual(t, address+16, program.End(), name)
		quads[address/16] = true
	}
	assert.Len(t, quads, 3)
}

func TestAGlobalThatSharesItsQuadwordGetsANote(t *testing.T) {
	m := spagen.NewModule()
	pair := m.Data("pair", spagen.Values[int32](1, 2, 3)).Global()
	pair.Label("private", 4)
	pair.Label("third", 8).Global()
	unit, diagnostics := spa.Parse("data.spa", []byte(`.global gain, bias, fine
.data
gain: .word 1
bias: .word 2
.align 4
fine: .word 3
`), spa.Options{})
	require.NoError(t, diagnostics.Err())
	m.Include(unit.Module)
	program, _ := m.IR()
	_, notes := pipeline.Compile(program, pipeline.Options{})
	require.NoError(t, notes.Err())
	require.Len(t, notes, 3)
	assert.Regexp(t, `^globals_test.go:\d+.*note: the global third lies 8 bytes into a quadword`, notes[0].Error())
	assert.Contains(t, notes[1].Error(), "data.spa:3:1: note: the global gain shares its quadword with bias")
	assert.Contains(t, notes[2].Error(), "data.spa:4:1: note: the global bias lies 4 bytes into")
}

func TestEveryKindOfGlobalGetsTheNote(t *testing.T) {
	unit, diagnostics := spa.Parse("data.spa", []byte(`.data
table: .word 1, 2, 3, 4
.equiv second, table + 4
.global second
.weak first, other
first: .word 1
other: .word 2
.comm narrow, 4, 4
.comm wide, 16, 16
.section mine, "aw"
.global loose
loose: .word 1
`), spa.Options{})
	require.NoError(t, diagnostics.Err())
	_, notes := pipeline.Compile(unit.Module, pipeline.Options{})
	var names []string
	for _, note := range notes {
		names = append(names, strings.Fields(note.Message)[2])
	}
	assert.ElementsMatch(t, []string{"second", "first", "other", "narrow", "loose"}, names)
}
