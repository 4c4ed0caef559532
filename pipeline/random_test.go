package pipeline_test

import (
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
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
	seeds      = flag.Int("random.n", 150, "how many random programs to run, without -random")
	dumps      = flag.String("random.dump", "", "print each failing program after these passes, such as pipeline,layout")
)

// TestRandomPrograms compares the simulator with the interpreter.
func TestRandomPrograms(t *testing.T) { runTrials(t, random.NewTrial) }

// TestRandomScalars compares the simulator with plain Go.
func TestRandomScalars(t *testing.T) { runTrials(t, random.NewScalarTrial) }

// runTrials uses every processor. Of the programs that fail in one way, it cuts down and
// prints the first.
func runTrials(t *testing.T, newTrial func(seed int) random.Trial) {
	// The heap is small and short-lived, so that collecting it would take a third of the time.
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	var (
		start    = time.Now()
		ran      atomic.Int64
		workers  sync.WaitGroup
		mutex    sync.Mutex
		failures = map[string][]int{}
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for *randomTime == 0 || time.Since(start) < *randomTime {
				n := int(ran.Add(1)) - 1
				if *randomTime == 0 && n >= fewerIfShort(*seeds) {
					ran.Add(-1)
					return
				}
				if err := newTrial(*firstSeed + n).Run(); err != nil {
					mutex.Lock()
					failures[symptom(err)] = append(failures[symptom(err)], *firstSeed+n)
					mutex.Unlock()
				}
			}
		})
	}
	workers.Wait()
	tooLarge := symptom(random.ErrTooLarge)
	t.Logf("ran %d seeds from %d; %d were too large to simulate", ran.Load(), *firstSeed, len(failures[tooLarge]))
	delete(failures, tooLarge)
	for kind, failed := range failures {
		seed := slices.Min(failed)
		trial := shrink(newTrial(seed), kind)
		t.Errorf("%d failed like -random.seed %d -random.n 1 (%v): %v\n%v\n%s", len(failed), seed, failed[:min(8, len(failed))], trial, trial.Run(), trial.Text())
		dump(t, trial)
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

// This trial has so few registers that the address of a hinted exit is swapped with a loaded value.
func TestASwapKeepsWhatIsKnownOfEitherRegister(t *testing.T) {
	require.NoError(t, random.NewScalarTrial(8001090).Run())
}
