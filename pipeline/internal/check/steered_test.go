package check

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

func TestLookedUpExitNeedsASmallCount(t *testing.T) {
	const top, exit = 1, 2
	for _, c := range []struct {
		name        string
		most, early int
		table       isa.Quad
		proved      bool
	}{
		{"the greatest count", 32, 0, isa.Quad{8, 4 << 24}, true},
		{"one more", 33, 0, isa.Quad{8, 4 << 24}, false},
		{"no greatest count", 0, 0, isa.Quad{8, 4 << 24}, false},
		{"ghost trips that fit", 30, 2, isa.Quad{8}, true},
		{"ghost trips that do not", 30, 3, isa.Quad{8}, false},
		{"two counts that leave", 16, 0, isa.Quad{8, 8 << 24}, false},
		{"none that does", 16, 0, isa.Quad{4}, false},
		{"half of an address", 16, 0, isa.Quad{8, 2 << 24}, false},
	} {
		r := countedLoop(t, "stqd x, 0(p)")
		r.loop.Header.Loop.MaxTrip = c.most
		r.code = []isa.Inst{{Op: isa.BI}, top: {}, exit: {}}
		r.hints = make([]mach.Inst, len(r.code))
		count := r.nextTest().value.plus(uint32(c.early))
		bytes, _ := r.lookUp(&operation{op: isa.SHLQBY, a: constantQuad(c.table), b: quad{count}})
		stay, leave := r.loadedAt.plus(4*top), r.loadedAt.plus(4*exit)
		address, _ := r.lookUp(&operation{op: isa.ROTQBY, a: quad{stay, stay, leave, stay}, b: quad{bytes}})
		r.cells = []quad{{address}}
		got, err := r.branchHere()
		if assert.Equal(t, c.proved, err == nil, c.name) && c.proved {
			assert.Equal(t, branch{test{count, true}, exit, top}, got, c.name)
		}
	}
}
