package promise_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen/spa"
)

// brokenPromise runs a body in which p and q point at the same buffer.
func brokenPromise(t *testing.T, body string, globalGroups bool) *simtest.BrokenPromise {
	t.Helper()
	text := ".cfunc void f(qword* p, qword* q, int n, int m)\n.memgroup g, h\n.reg x, i\n" + strings.ReplaceAll(body, "; ", "\n") + "\n.endfunc"
	unit, diagnostics := spa.Parse("k.spa", []byte(text), spa.Options{Settings: &ir.Settings{Level: 0}})
	require.NoError(t, diagnostics.Err())
	unit.Module.Funcs[0].GlobalGroups = globalGroups
	code, diagnostics := pipeline.Compile(unit.Module, pipeline.Options{})
	require.NoError(t, diagnostics.Err())
	object, err := emit.Object(code, emit.Options{})
	require.NoError(t, err)
	buffer := make([][4]int32, 16)
	_, err = simtest.Try(simtest.Object{Code: object, Twin: object}, "f", buffer, buffer, 3, 2)
	broken, is := errors.AsType[*simtest.BrokenPromise](err)
	if !is {
		require.NoError(t, err)
	}
	return broken
}

func TestTheSimulatorFindsJustThePromisesThatAreBroken(t *testing.T) {
	loop := func(name, count, body string) string {
		return name + ":; " + body + "; ai " + count + ", " + count + ", -1; brnz " + count + ", " + name
	}
	nest := func(outer, inner string) string {
		return loop("outer", "m", outer+"; mov i, n; "+loop("inner", "i", inner))
	}
	const (
		copied  = "lqd x, 0(p); stqd x, 0(q)"
		bumps   = "; ai p, p, 16; ai q, q, 16"
		loadG   = "lqd [g] x, 0(p)"
		storeH  = "stqd [h] n, 0(q)"
		recount = "; ai n, n, 3; "
	)
	for name, c := range map[string]struct {
		body           string
		global, broken bool
	}{
		"one block":               {body: copied, broken: true},
		"one pointer":             {body: "lqd x, 0(p); ai p, p, 16; stqd x, -16(p)"},
		"one group":               {body: "lqd [g, h] x, 0(p); stqd [h] x, 0(q)"},
		"loads only":              {body: "lqd x, 0(p); lqd i, 0(q); a x, x, i; stqd x, 16(p)"},
		"one trip":                {body: loop("l", "n", copied+bumps), broken: true},
		"two trips":               {body: loop("l", "n", "lqd x, 0(p); stqd x, 32(q)"+bumps), broken: true},
		"more trips than are run": {body: loop("l", "n", "lqd x, 0(p); stqd x, 48(q)"+bumps)},
		"two runs of a loop":      {body: nest("il x, 0", "lqd x, 0(p); stqd x, 48(q)"+bumps)},
		"two runs of a block":     {body: nest("lqd x, 0(p); stqd x, 16(q)"+bumps, "ai x, x, 1")},
		"a block and a loop":      {body: nest("lqd x, 0(p)", "stqd x, 0(q)")},
		"groups in a nest":        {body: nest(loadG, storeH), broken: true},
		"groups in two loops":     {body: loop("a", "n", loadG) + recount + loop("b", "n", storeH)},
		"groups of the builder":   {body: loop("a", "n", loadG) + recount + loop("b", "n", storeH), global: true, broken: true},
	} {
		assert.Equal(t, c.broken, brokenPromise(t, c.body, c.global) != nil, name)
	}
}

func TestABrokenPromiseNamesBothLines(t *testing.T) {
	broken := brokenPromise(t, "lqd [g] x, 0(p); stqd [h] x, 0(q)", false)
	assert.ErrorContains(t, broken, "k.spa:4")
	assert.ErrorContains(t, broken, "k.spa:5")
}
