package main

import (
	"math"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa/testenv"
)

// BenchmarkProcess times whole runs of spa against the host's GCC compiling nothing,
// turn and turn about, and reports the geometric mean of the ratios.
func BenchmarkProcess(b *testing.B) {
	gcc, dir := testenv.Program(b, "gcc"), b.TempDir()
	spa, object := filepath.Join(dir, "spa"), filepath.Join(dir, "k.o")
	testenv.Run(b, "go", "build", "-o", spa, ".")
	timed := func(b *testing.B, program string, args ...string) float64 {
		b.Helper()
		start := time.Now()
		require.NoError(b, exec.Command(program, args...).Run())
		return time.Since(start).Seconds()
	}
	var compared []string
	for _, k := range corpus.All() {
		if k.Peers != nil {
			compared = append(compared, k.Name)
		}
	}
	for _, set := range []struct {
		name    string
		kernels []string
	}{{"corpus", compared}, {"600", []string{"sha256"}}} {
		for _, level := range []string{"-O2", "-O3"} {
			b.Run(set.name+level, func(b *testing.B) {
				var logs float64
				for b.Loop() {
					for _, name := range set.kernels {
						source := filepath.Join(testenv.Root(b), "examples/corpus/kernels", name+".spa")
						logs += math.Log(timed(b, spa, level, "-o", object, source) / timed(b, gcc, "-O2", "-c", "-x", "c", "/dev/null", "-o", object))
					}
				}
				b.ReportMetric(math.Exp(logs/float64(b.N*len(set.kernels))), "spa/gcc")
			})
		}
	}
}
