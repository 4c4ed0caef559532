package timing_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/timing"
)

func TestIndependentInstructionsIssueByTheRules(t *testing.T) {
	for name, c := range map[string]struct {
		cpu    *isa.Model
		ops    []isa.Op
		cycles []int
	}{
		"pairs":               {isa.Cell, []isa.Op{isa.A, isa.LQD, isa.A, isa.LQD}, []int{0, 0, 1, 1}},
		"pairs off by a word": {isa.Cell, []isa.Op{isa.LQD, isa.A, isa.LQD, isa.A}, []int{0, 1, 2, 3}},
		"a double blocks":     {isa.Cell, []isa.Op{isa.DFA, isa.LQD, isa.A}, []int{0, 7, 8}},
		"but not on the 8i":   {isa.PowerXCell, []isa.Op{isa.DFA, isa.LQD, isa.DFA}, []int{0, 0, 1}},
		"FP6 after FP7":       {isa.Cell, []isa.Op{isa.MPY, isa.MPY, isa.FA, isa.MPY}, []int{0, 1, 3, 4}},
	} {
		clock := timing.NewClock(c.cpu)
		var got []int
		for i, op := range c.ops {
			got = append(got, clock.Issue(op, i%2 == 1, 0))
		}
		assert.Equal(t, c.cycles, got, name)
	}
}

func TestALateOperandBreaksAPair(t *testing.T) {
	clock := timing.NewClock(isa.Cell)
	clock.Issue(isa.A, false, 0)
	assert.Equal(t, 2, clock.Issue(isa.STQD, true, 2))
	assert.Equal(t, 3, clock.Issue(isa.A, false, 0))
}
