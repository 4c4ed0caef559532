package emit_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/sim"
)

// GNU ld sends a reference to a function in an overlay to its stub, which would make the
// offset the distance from the stub.
func TestPICOffsetIsZeroInAnOverlay(t *testing.T) {
	const script = "SECTIONS { OVERLAY : { .ovl1 { *(.ovl.a) } .ovl2 { *(.ovl.b) } } } INSERT AFTER .text;"
	m := compile(t, ".cfunc int f()\nbrsl $lr, a\nmov @result, $3\n.endfunc\n"+
		".cfunc int a()\ngpo @result\n.endfunc\n.cfunc void b()\n.endfunc\n")
	m.Funcs[1].Section, m.Funcs[2].Section = ".ovl.a", ".ovl.b"
	assemblesToItsObject(t, m, emit.Options{})
	linked := testenv.Link(t, [][]byte{object(t, m, emit.Options{})}, "-e", "f", "-T", testenv.TempFile(t, "script", []byte(script)))
	program, err := sim.Load(linked)
	require.NoError(t, err)
	result, err := sim.New(program, sim.Config{}).Call("f")
	require.NoError(t, err)
	assert.Zero(t, result.Value[0])
}

func TestSymbolsInCodeAssembleToTheirObject(t *testing.T) {
	f := function("f", refer(isa.ILA, "there", 0, mach.Whole), refer(isa.ILA, ".Lhere", 4, mach.Whole))
	f.Symbols = []mach.Label{{Name: ".Lhere", Index: 1}, {Name: "there", Index: 2}}
	assemblesToItsObject(t, module(f), emit.Options{})
}
