package pipeline_test

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/internal/random"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// The simulator does not hang as the processor can.
func TestHintsOfRandomPrograms(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+fewerIfShort(*seeds)/4; seed++ {
		trial := random.NewTrial(seed)
		trial.Settings.UnsafeHints, trial.Verify = false, false
		source, err := trial.Source()
		require.NoError(t, err)
		code, diagnostics := pipeline.Compile(source, trial.Options)
		require.NoError(t, diagnostics.Err())
		assertGuarded(t, code, fmt.Sprint("seed ", seed))
	}
}

func TestHintsOfKernelsWithComputedJumps(t *testing.T) {
	for _, name := range []string{"flow/machine", "flow/skipped", "nests/tokens"} {
		text, err := os.ReadFile("../examples/corpus/" + name + ".spa")
		require.NoError(t, err)
		code := compile(t, string(text), ir.Settings{Level: 2})
		assert.NotEmpty(t, code.Funcs[0].Targets, name)
		assertGuarded(t, code, name)
	}
}

func assertGuarded(t *testing.T, code *mach.Module, name string) {
	t.Helper()
	for _, f := range code.Funcs {
		hinted, landings := readHints(t, f)
		for _, at := range landings {
			assert.True(t, isGuarded(f.Code()[at:], hinted[at:]), "%s: %s can hang at %#x", name, f.Name, 4*at)
		}
	}
}

// readHints checks that each hint is true of its branch. It marks those branches, and
// lists where a hinted branch may land.
func readHints(t *testing.T, f *mach.Func) (hinted []bool, landings []int) {
	code := f.Code()
	hinted, landings = make([]bool, len(code)), []int{0}
	for i, in := range code {
		if in.Op.IsCall() && in.Imm != 4 {
			hinted[i], landings = true, append(landings, i+1)
		}
		if in.Op.Class() != isa.ClassHINT || in.Op == isa.HBRP {
			continue
		}
		at := i + int(in.Hint)/4
		branch := code[at]
		require.True(t, branch.Op.IsBranch())
		landings = append(landings, f.Targets[at]...)
		if branch.Part == mach.Kernel && branch.Op == isa.BI && branch.Loop.Pipelined {
			hinted[at] = true // its hints are for later passes
			continue
		}
		assert.GreaterOrEqual(t, at-i, isa.HintMinInsts)
		assert.Equal(t, branch.Ref, in.Ref)
		if hinted[at] = true; in.Op == isa.HBR {
			assert.Equal(t, branch.RA, in.RA)
		} else if in.Ref.Symbol == "" {
			assert.Equal(t, at+int(branch.Imm)/4, i+int(in.Imm)/4)
			landings = append(landings, i+int(in.Imm)/4)
		}
	}
	return hinted, landings
}

// isGuarded reports whether code leaves its straight line soon, or has the two hbrp.
func isGuarded(code []mach.Inst, hinted []bool) bool {
	const run, firstWindow, secondWindow = 48, 6, 22
	for i := range run - 1 {
		if i == len(code) || hinted[i] || code[i].Op == isa.BR || code[i].Op == isa.BI {
			return true
		}
	}
	isPrefetch := func(in mach.Inst) bool { return in.Op == isa.HBRP }
	first := slices.IndexFunc(code[:firstWindow], isPrefetch)
	return first >= 0 && slices.ContainsFunc(code[first+1:secondWindow], isPrefetch)
}
