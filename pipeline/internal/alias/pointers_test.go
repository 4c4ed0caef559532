package alias_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa"
)

// promisedApart reports whether a loop's last store and first load are left to its promise.
func promisedApart(t *testing.T, body string) bool {
	return promisedApartWith(t, "qword* p, qword* ring, int stride", body)
}

func promisedApartWith(t *testing.T, params, body string) bool {
	source := ".cfunc void f(" + params + ", int n)\n.reg x, t, i, j, gap\n" +
		"il i, 0; shli j, n, 4; sf gap, p, ring\nloop: " + body + "\nai n, n, -1; brnz n, loop\n.endfunc\n"
	unit, diagnostics := spa.Parse("k.spa", []byte(source), spa.Options{})
	require.NoError(t, diagnostics.Err())
	f := unit.Module.Funcs[0]
	alias.MarkPointers(f)
	var load, store *ir.Access
	for v := range f.Values {
		if v.IsStore() {
			store = v.Access
		} else if v.IsLoad() && load == nil {
			load = v.Access
		}
	}
	assert.False(t, f.Promised(store, store, store.Region), body)
	return f.Promised(store, load, store.Region)
}

func TestWhichPointersKeepTheirOrderAcrossTrips(t *testing.T) {
	for step, promised := range map[string]bool{
		"ai p, p, 4":                                                    false,
		"a p, p, x":                                                     false,
		"brz x, same; ai p, p, 4; same:":                                false,
		"ai t, p, 4; selb p, p, t, x":                                   false,
		"ai t, p, 16; selb p, p, t, x":                                  false,
		"a p, p, stride":                                                false,
		"ai t, p, 4; andi p, t, 255":                                    false,
		"ai t, p, 4; selb p, t, ring, x":                                false,
		"a t, p, stride; andi p, t, 240":                                false,
		"a t, p, x; andi p, t, 240":                                     false,
		"ai t, p, 16; clgt x, t, ring; selb p, t, ring, x":              false,
		"ai p, p, 16; cgt x, p, ring; brz x, on; mov p, ring; on:":      false,
		"ai t, p, 16; andi p, t, -16":                                   false,
		"ai t, p, 16; ori p, t, 0":                                      false,
		"ai t, p, 16; ai j, ring, 256; ceq x, t, j; selb p, t, ring, x": true,
		"mov p, x":                        true,
		"ai t, p, 16; andi p, t, 255":     true,
		"ai t, p, 16; selb p, t, ring, x": false,
		"ai p, p, 32; a j, ring, stride; ceq x, p, j; brz x, on; mov p, ring; on:": true,
		"ai p, p, 16; sf x, p, ring; cgti x, x, 0; selb p, ring, p, x":             false,
		"ai t, p, 16; and p, t, stride":                                            false,
	} {
		assert.Equal(t, promised, promisedApart(t, "lqd x, 0(p); stqd n, 0(p)\n"+step), step)
	}
}

func TestWhichIndicesKeepTheirOrderAcrossTrips(t *testing.T) {
	const update = "; lqx x, p, t; stqx n, p, t"
	for body, promised := range map[string]bool{
		"a i, i, stride; mov t, i" + update:                                                             false,
		"ai i, i, 1; andi t, i, 255" + update:                                                           false,
		"ai i, i, 1; andi t, i, 240" + update:                                                           false,
		"ai i, i, 1; rotmi t, i, -4; shli t, t, 4" + update:                                             false,
		"ai i, i, 1; mpy t, i, stride" + update:                                                         false,
		"ai i, i, 16; andi t, i, 240" + update:                                                          true,
		"ai i, i, 16; ceqi x, n, 0; il t, 0; selb i, i, t, x; mov t, i" + update:                        true,
		"ai i, i, 1; and t, i, stride; shli t, t, 4" + update:                                           true,
		"andi t, i, 240; lqx i, p, t; stqx n, p, t":                                                     true,
		"lqx x, p, i; stqx x, p, j; ai i, i, 16; ai j, j, -16":                                          false,
		"lqd x, 0(p); a p, p, stride; stqd x, 0(p)":                                                     false,
		"lqd x, 0(p); ai t, p, 1; selb p, t, ring, x; stqd x, 0(p)":                                     false,
		"rotmi t, i, -3; lqx x, p, t; stqx x, p, t; a i, i, x":                                          false,
		"lqd x, 0(p); ai i, i, 16; a p, ring, i; stqd x, 0(p)":                                          false,
		"lqd x, 0(p); ahi p, p, 16; stqd x, 0(p)":                                                       false,
		"lqd x, 0(p); ai p, p, 31; rotmi p, p, -4; shli p, p, 4; stqd x, 0(p)":                          false,
		"lqd x, 0(p); stqd x, 0(p); mpya p, x, stride, p":                                               false,
		"shlqbii t, i, 4; lqx x, stride, t; ai i, i, 1; shlqbii t, i, 4; stqx x, stride, t":             false,
		"lqd x, 0(p); mpya p, x, stride, p; stqd x, 0(p)":                                               false,
		"lqd x, 0(p); a t, p, x; selb p, p, t, x; stqd x, 0(p)":                                         false,
		"and t, p, stride; lqd x, 0(t); stqd x, 16(t); ai p, p, 16":                                     false,
		"mpya t, i, stride, p; lqd x, 0(t); mpya t, j, stride, p; stqd x, 0(t); ai i, i, 1; ai j, j, 1": false,
		"ila t, 0x10000; lqx x, t, i; stqx x, t, stride; ai i, i, 16; ai stride, stride, 16":            false,
		"lqx x, j, n; stqx x, j, stride; ai stride, stride, 16":                                         false,
		"lqx x, p, i; stqx x, ring, i; a i, i, stride":                                                  true,
		"lqx x, p, stride; stqx x, ring, stride; ai p, p, 16; ai ring, ring, 16":                        true,
		"lqd x, 0(p); stqx x, p, gap; ai p, p, 16":                                                      true,
	} {
		assert.Equal(t, promised, promisedApart(t, body), body)
	}
}

// With no types, only the access after the step shows that p is a pointer.
func TestAnUntypedPointerIsFollowedThroughItsStep(t *testing.T) {
	for _, step := range []string{
		"brz x, same; ai p, p, 16; same:", "ai t, p, 4; selb p, t, ring, x", "ai t, p, 4; andi p, t, -129", "ai t, p, 4; andc p, t, ring",
	} {
		assert.False(t, promisedApartWith(t, "qword p, qword ring, qword stride", "lqx x, p, stride; "+step+"\nstqd n, 0(p)"), step)
	}
	const stepped = "lqx x, p, stride; brz x, same; ai p, p, 16; same: stqd n, 0(p)"
	assert.False(t, promisedApartWith(t, "int p, qword ring, qword stride", stepped), "an address in an int")
}
