//go:build unix

package spagen_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/spa"
	"github.com/spagen/spu/spagen/spa/togo"
)

// The benchmarks of docs/speed.md. They work on one function and on 400, each a
// loop of 4 to 19 steps of five instructions.
const manyFunctions = 400

func stepsOf(function int) int { return 4 + function%16 }

func builtClamps(functions int) *spagen.Module {
	m := spagen.NewModule()
	for i := range functions {
		f, steps := m.Func(fmt.Sprint("f", i)), stepsOf(i)
		to, from := spagen.PtrParam[spagen.F32x4](f, "to", f.MemGroup("to")), spagen.PtrParam[spagen.F32x4](f, "from", f.MemGroup("from"))
		k := spagen.Param[spagen.F32x4](f, "k")
		f.Loop(spagen.Param[spagen.I32](f, "n"), func(l *spagen.Loop) {
			to, from := to.Walk(l, steps), from.Walk(l, steps)
			for j := range steps {
				x := from.Load(j)
				y := x.Fma(k, x)
				to.Store(j, y.Selb(k, y.Fcgt(k)))
			}
		})
	}
	return m
}

func writtenClamps(functions int) []byte {
	text := []byte(`.macro Steps(j)
.if j >= 0
	.localreg x, y, over
	Steps(j - 1)
	lqd x, 16 * (j)(from); fma y, x, k, x; fcgt over, y, k; selb y, y, k, over; stqd y, 16 * (j)(to)
.endif
.endmacro
`)
	for i := range functions {
		text = fmt.Appendf(text, `.cfunc void f%d(qword* to, const qword* from, qword k, int n)
loop:
	Steps(%d - 1)
	ai to, to, 16 * %[2]d; ai from, from, 16 * %[2]d; ai n, n, -1; brnz n, loop
.endfunc
`, i, stepsOf(i))
	}
	return text
}

func BenchmarkSteps(b *testing.B) {
	for _, n := range []int{1, manyFunctions} {
		text, built := writtenClamps(n), builtClamps(n)
		unit, diagnostics := spa.Parse("k.spa", text, spa.Options{})
		require.Empty(b, diagnostics)
		code, err := built.Compile()
		require.NoError(b, err)
		object, err := emit.Object(code, emit.Options{})
		require.NoError(b, err)
		twin, err := built.SourceOrder()
		require.NoError(b, err)
		buffer := func() []float32 { return make([]float32, 4*4*stepsOf(0)) }

		step := func(name string, work func() error) { timeCPU(b, fmt.Sprint(name, "/", n), work) }
		step("build", func() error { _, d := builtClamps(n).IR(); return d.Err() })
		step("parse", func() error { _, d := spa.Parse("k.spa", text, spa.Options{}); return d.Err() })
		step("compile", func() error { _, d := pipeline.Compile(unit.Module, pipeline.Options{}); return d.Err() })
		step("object", func() error { return errorOf(emit.Object(code, emit.Options{NoDebug: true})) })
		step("dwarf", func() error { return errorOf(emit.Object(code, emit.Options{})) })
		step("listing", func() error { return errorOf(emit.Render(code, emit.Paths{Assembly: "k"}, emit.Options{})) })
		step("report", func() error { return errorOf(emit.Render(code, emit.Paths{Report: "k"}, emit.Options{})) })
		step("togo", func() error { return errorOf(togo.Generate(unit)) })
		step("link", func() error { return errorOf(sim.Load(object)) })
		step("call", func() error {
			return errorOf(simtest.Try(simtest.Object{Code: object, Twin: twin}, "f0", buffer(), buffer(), [4]float32{}, 4))
		})
	}
}

// BenchmarkCommands runs the commands on a copy of an example, with a build cache
// that starts empty. Run it whole and with -benchtime 1x: each step warms the next.
func BenchmarkCommands(b *testing.B) {
	root, dir := testenv.Root(b), b.TempDir()
	tool := filepath.Join(b.TempDir(), "spagen")
	testenv.Run(b, "go", "build", "-o", tool, "./cmd/spagen")
	require.NoError(b, os.CopyFS(dir, os.DirFS(filepath.Join(root, "examples/saxpy"))))
	useCheckout(b, dir, "module saxpy\ngo 1.26.0\n")
	run := func(words ...string) error {
		command := exec.Command(words[0], words[1:]...)
		command.Dir = dir
		if output, err := command.CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", strings.Join(words, " "), err, output)
		}
		return nil
	}
	generator := filepath.Join(dir, "gen.go")
	edit := func() {
		require.NoError(b, os.WriteFile(generator, []byte(read(b, generator)+"\nfunc init() { print() }\n"), 0o600))
	}
	timeCPU(b, "generate/cold", func() error { b.Setenv("GOCACHE", b.TempDir()); return run("go", "generate") })
	timeCPU(b, "generate/edited", func() error { edit(); return run("go", "generate") })
	timeCPU(b, "generate/again", func() error { return run("go", "generate") })
	timeCPU(b, "vet/first", func() error { return run(tool, "vet") })
	timeCPU(b, "vet/edited", func() error { edit(); return run(tool, "vet") })
}

func errorOf[T any](_ T, err error) error { return err }

// timeCPU reports the CPU time of this process and its children, which a busy
// machine disturbs less than it does the clock.
func timeCPU(b *testing.B, name string, work func() error) {
	b.Run(name, func(b *testing.B) {
		began := cpuTime(b)
		for b.Loop() {
			require.NoError(b, work())
		}
		b.ReportMetric(float64(cpuTime(b)-began)/1e6/float64(b.N), "cpu-ms/op")
	})
}

func cpuTime(b *testing.B) (nanoseconds int64) {
	for _, who := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
		var usage syscall.Rusage
		require.NoError(b, syscall.Getrusage(who, &usage))
		nanoseconds += usage.Utime.Nano() + usage.Stime.Nano()
	}
	return nanoseconds
}
