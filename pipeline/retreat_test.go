package pipeline

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline/ir"
)

func TestFailedProofRetreats(t *testing.T) {
	f := &ir.Func{Name: "f", Settings: ir.Settings{Level: 3}}
	fault := (&unit{source: f, pass: "check"}).diagnose(errors.New("no proof"))
	try := func(allowed bool, failure ir.Diagnostics, works func(ir.Settings) bool) (tries int, said ir.Diagnostics) {
		said = retreat(f, func() bool { return allowed }, func(f *ir.Func) ir.Diagnostics {
			if tries++; works(f.Settings) {
				return nil
			}
			return failure
		})
		return tries, said
	}
	never := func(ir.Settings) bool { return false }

	_, said := try(true, fault, func(s ir.Settings) bool { return s.NoPipeline })
	require.Len(t, said, 1)
	assert.Equal(t, ir.Note, said[0].Severity)
	assert.Regexp(t, `(?s)level 3 with no pipelining.*"check" of f: no proof.*please report it`, said[0].Message)

	_, said = try(true, fault, func(s ir.Settings) bool { return s.Level < 2 })
	assert.Contains(t, said[0].Message, "level 1")

	tries, said := try(true, fault, never)
	assert.Equal(t, 5, tries)
	assert.Equal(t, fault, said, "nothing is written without a proof")

	tries, _ = try(true, ir.Diagnostics{ir.Errorf(nil, "a mistake in the source")}, never)
	assert.Equal(t, 1, tries)

	_, said = try(false, fault, func(s ir.Settings) bool { return s.NoPipeline })
	assert.Equal(t, fault, said)
}

func TestOwnTestsNeverRetreat(t *testing.T) { assert.False(t, new(Options).mayRetreat()) }
