package abi_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/spagen/spa"
)

func TestSourceStack(t *testing.T) {
	for body, want := range map[string]abi.Stack{
		"cwd x, 4($1)":                  {},
		"lqd x, 32($1)":                 {Touched: true},
		"ai p, $1, -20\nstqd x, -16(p)": {Depth: 48, Touched: true},
		"il p, -64\nstqx x, p, $1":      {Depth: 64, Touched: true},
		"stqx x, x, $1":                 {Depth: 2000, Touched: true, Escapes: true},
		"mov x, $1":                     {Depth: 2000, Touched: true, Escapes: true},
		"ai $1, $1, -32\nai $1, $1, 32": {Depth: 32, Moves: true},
		"ai $1, $1, -32\nmov x, $1":     {Depth: 2032, Touched: true, Escapes: true, Moves: true},
		"stqd $1, -16($1)":              {Depth: 2000, Touched: true, Escapes: true},
		"stqd $1, -48($1)\nai $1, $1, -48\nai $1, $1, 48":            {Depth: 48, Touched: true, Moves: true},
		"stqd $1, -48($1)\nai $1, $1, -48\nlqd $1, 0($1)":            {Depth: 2048, Touched: true, Escapes: true, Moves: true},
		"mov p, $1\nl: ai p, p, -16\nstqd x, 0(p)\nbrnz x, l":        {Depth: 2000, Touched: true, Escapes: true},
		"l: ai $1, $1, -16\nstqd x, 0($1)\nai $1, $1, 16\nbrnz x, l": {Depth: 16, Touched: true, Moves: true},
	} {
		source := ".cfunc qword f(qword x)\n.reg p\n" + body + "\nmov @result, x\n.endfunc\n"
		unit, diagnostics := spa.Parse("k.spa", []byte(source), spa.Options{})
		require.NoError(t, diagnostics.Err())
		f := unit.Module.Funcs[0]
		assert.Equal(t, want, abi.SourceStack(f), body)
		assert.Equal(t, !want.Escapes && !want.Moves, abi.CanScratch(f), body)
	}
}
