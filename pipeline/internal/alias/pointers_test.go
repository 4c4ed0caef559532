package alias_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa"
)

func TestWhichPointersKeepTheirOrderAcrossTrips(t *testing.T) {
	for step, promised := range map[string]bool{
		"ai p, p, 4":                      false,
		"a p, p, x":                       false,
		"brz x, same; ai p, p, 4; same:":  false,
		"ai t, p, 4; selb p, p, t, x":     false,
		"a p, p, stride":                  true,
		"mov p, x":                        true,
		"ai t, p, 16; andi p, t, 255":     true,
		"ai t, p, 16; selb p, t, ring, x": true,
	} {
		source := ".cfunc void f(qword* p, qword* ring, int stride, int n)\n.reg x, t\n" +
			"loop: lqd x, 0(p); stqd n, 0(p)\n" + step + "\nai n, n, -1; brnz n, loop\n.endfunc\n"
		unit, diagnostics := spa.Parse("k.spa", []byte(source), spa.Options{})
		require.NoError(t, diagnostics.Err())
		f := unit.Module.Funcs[0]
		alias.MarkPointers(f)
		var accesses []*ir.Access
		for v := range f.Values {
			if v.Access != nil {
				accesses = append(accesses, v.Access)
			}
		}
		load, store := accesses[0], accesses[1]
		assert.Equal(t, promised, f.Promised(store, load, store.Region), step)
		assert.False(t, f.Promised(store, store, store.Region), step)
	}
}
