package overlap

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/check/separation"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa"
)

// installed is a function whose innermost loop has just been given its test.
func installed(t *testing.T, body string) (*ir.Func, *test, separation.Hints) {
	text := ".cfunc void f(qword* out, qword* in, int n, int stride, int rows)\n.ordered\n.reg x, i, c : readoptional\n" + strings.ReplaceAll(body, "; ", "\n") + "\n.endfunc\n"
	unit, diagnostics := spa.Parse("k.spa", []byte(text), spa.Options{})
	require.NoError(t, diagnostics.Err())
	f := unit.Module.Funcs[0]
	loops, oracle := cfg.ShapeLoops(f), alias.New(f)
	l, first := loops.All[0], ir.ID(f.NumValues())
	test := bestTest(f, oracle, l, findPairs(oracle, l, ir.Accesses(l.Blocks...), inInnermost(&oracle.Analysis, l)))
	require.NotNil(t, test)
	hints := separation.Hints{Header: l.Header, FirstOfTest: first, Last: test.lastTrips()}
	test.install(loops)
	return f, test, hints
}

const copying = "loop: lqd x, 0(in); stqd x, 0(out); "

func TestTheProofRefusesADamagedTestOrLoop(t *testing.T) {
	for _, body := range []string{
		copying + "ai in, in, 16; ai out, out, 16; ai n, n, -1; brnz n, loop",
		"il i, 0; " + copying + "ai in, in, 32; ai out, out, 16; ai i, i, 3; cgt c, n, i; brnz c, loop",
		copying + "a in, in, stride; ai out, out, 16; ai n, n, -1; brnz n, loop",
		"row: mov i, n; " + copying + "ai in, in, 32; ai out, out, 16; ai i, i, -1; brnz i, loop; ai rows, rows, -1; brnz rows, row",
	} {
		f, test, hints := installed(t, body)
		require.NoError(t, separation.Prove(f, hints), body)
		refuses := func(v *ir.Value, damage func()) bool {
			saved := *v
			defer func() { *v = saved }()
			damage()
			return separation.Prove(f, hints) != nil
		}
		// Every part of the verdict is needed, or repeats another.
		for _, v := range test.values {
			isBound := v.Is(isa.ROTMI) && slices.Contains(test.zeros, v)
			if isBound || v.Is(isa.CGT) || v.Is(isa.MPY) {
				assert.True(t, refuses(v, func() { v.Op, v.Imm, v.Args = isa.ANDI, 0, v.Args[:1] }), "%s without %s", body, v.LongString())
			}
			if isBound {
				assert.True(t, refuses(v, func() { v.Imm -= 14 }), "%s with a looser %s", body, v.LongString())
			}
		}
		for v := range test.loop.OwnValues() {
			switch {
			case v.IsStore():
				assert.True(t, refuses(v, func() { v.Imm += 16 }), "%s with a store further on", body)
				assert.True(t, refuses(v, func() { v.Imm -= 16 }), "%s with a store further back", body)
			case v.Is(isa.AI):
				assert.True(t, refuses(v, func() { v.Imm += 64 }), "%s with another step than %s", body, v.LongString())
			}
		}
	}
}
