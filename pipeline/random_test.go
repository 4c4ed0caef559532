package pipeline_test

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/internal/random"
	"github.com/spagen/spu/pipeline/ir"
)

var (
	randomTime = flag.Duration("random", 0, "run random programs for so long, and not a fixed few")
	firstSeed  = flag.Int("random.seed", 0, "the first random program to run")
	seeds      = flag.Int("random.n", 200, "how many random programs to run, without -random")
	dumps      = flag.String("random.dump", "", "print each failing program after these passes, such as pipeline,layout")
)

// TestRandomPrograms compares the simulator with the interpreter. Of the programs that
// fail in one way, it cuts down and prints the first.
func TestRandomPrograms(t *testing.T) {
	start, failures, tooLarge := time.Now(), map[string]int{}, 0
	seed := *firstSeed
	for ; *randomTime == 0 && seed < *firstSeed+fewerIfShort(*seeds) || time.Since(start) < *randomTime; seed++ {
		trial := random.NewTrial(seed)
		err := trial.Run()
		switch {
		case errors.Is(err, random.ErrTooLarge):
			tooLarge++
		case err != nil:
			if failures[symptom(err)]++; failures[symptom(err)] == 1 {
				trial = shrink(trial, symptom(err))
				t.Errorf("-random.seed %d -random.n 1: %v\n%v\n%s", seed, trial, trial.Run(), trial.Text())
				dump(t, trial)
			}
		}
	}
	t.Logf("ran seeds %d to %d; %d were too large to simulate", *firstSeed, seed-1, tooLarge)
	for kind, count := range failures {
		t.Logf("%d failed with: %s", count, kind)
	}
}

// Each file once went wrong, or has a shape that random programs miss. It has
// the signature of a random program.
func TestRegressions(t *testing.T) {
	paths, err := filepath.Glob("testdata/regressions/*.spa")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			for variant := range 8 {
				source := parse(t, string(text), ir.Settings{Level: variant / 2})
				code, diagnostics := pipeline.Compile(source, pipeline.Options{Registers: 16 * (variant % 2), Verify: true})
				require.NoError(t, diagnostics.Err())
				require.NoError(t, random.Compare(source, code, []int{1, 2, 3, 4, 5, 6, 7, 8, 9, random.MaxCount}), "level %d", variant/2)
			}
		})
	}
}

func fewerIfShort(n int) int {
	if testing.Short() {
		return 1 + n/10
	}
	return n
}

func shrink(trial random.Trial, kind string) random.Trial {
	trial.Program = trial.Shrink(func(p random.Program) bool {
		smaller := trial
		smaller.Program = p
		err := smaller.Run()
		return err != nil && symptom(err) == kind
	})
	return trial
}

// symptom is an error's first line without the details of one program.
func symptom(err error) string {
	line, _, _ := strings.Cut(err.Error(), "\n")
	line, _, _ = strings.Cut(line, "`")
	words := strings.Fields(line)
	var kept []string
	for i, w := range words {
		isMnemonic := i+1 < len(words) && strings.HasPrefix(words[i+1], "$")
		if !isMnemonic && !strings.ContainsFunc(w, unicode.IsDigit) {
			kept = append(kept, w)
		}
	}
	return strings.Join(kept, " ")
}

func dump(t *testing.T, trial random.Trial) {
	for _, trial.DumpAfter = range strings.FieldsFunc(*dumps, unicode.IsPunct) {
		trial.Dump = t.Output()
		t.Logf("after %s:", trial.DumpAfter)
		_ = trial.Run() // it fails as before
	}
}
