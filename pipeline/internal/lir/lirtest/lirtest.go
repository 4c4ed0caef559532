// Package lirtest takes a function in the IR's text part of the way through the back end,
// for the tests of its passes.
package lirtest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/frame"
	"github.com/spagen/spu/pipeline/internal/irtext"
	"github.com/spagen/spu/pipeline/internal/isel"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/internal/place"
	"github.com/spagen/spu/pipeline/internal/regalloc"
)

// Selected is the function with its instructions chosen and its blocks sorted.
func Selected(t testing.TB, text string) *lir.Func {
	t.Helper()
	source, err := irtext.Parse(text)
	require.NoError(t, err)
	f, err := isel.Func(source, isa.Cell)
	require.NoError(t, err)
	place.Sort(f)
	require.NoError(t, f.Verify())
	return f
}

// Framed is the function with its registers and its frame, and its instructions as written.
func Framed(t testing.TB, text string) *lir.Func {
	t.Helper()
	f := Selected(t, text)
	require.NoError(t, regalloc.Run(f, abi.Registers(f.Source, 0)))
	require.NoError(t, frame.Build(f))
	require.NoError(t, f.Verify())
	return f
}

// Ops lists the mnemonics of a block.
func Ops(b *lir.Block) string {
	var ops []string
	for in := range b.All {
		if in.Kind != lir.Arrive {
			ops = append(ops, in.Op.String())
		}
	}
	return strings.Join(ops, " ")
}
