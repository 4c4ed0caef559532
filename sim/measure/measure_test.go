package measure_test

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/pprof/profile"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/measure"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
)

func run(t *testing.T, object []byte, k corpus.Kernel, trips int) (*measure.Run, sim.Result) {
	t.Helper()
	program, err := sim.Load(object)
	require.NoError(t, err)
	m := sim.New(program, sim.Config{})
	m.Write(corpus.Out, k.Data())
	require.NoError(t, m.Enter(k.Name, corpus.Args(trips)...))
	r := measure.Start(m)
	result, err := m.Run()
	require.NoError(t, err)
	return r, result
}

func compileAndRun(t *testing.T, k corpus.Kernel, trips int) (*measure.Run, sim.Result) {
	t.Helper()
	build, err := k.Compile(ir.Settings{Level: 2}, pipeline.Options{})
	require.NoError(t, err)
	return run(t, build.Object, k, trips)
}

func sum(rows []*measure.Row) (cycles uint64) {
	for _, row := range rows {
		cycles += row.Cycles.Total()
	}
	return cycles
}

func page(t *testing.T, r *measure.Run) string {
	t.Helper()
	var text strings.Builder
	require.NoError(t, r.WriteHTML(&text))
	return text.String()
}

func TestThePartsAddUpToTheRun(t *testing.T) {
	for _, k := range corpus.Set("flow") {
		r, result := compileAndRun(t, k, 20)
		total := r.Total()
		require.Equal(t, result.Cycles, total.Total(), k.Name)
		assert.Equal(t, result.Cycles-result.Stalls.Total(), total[measure.Issue])
		assert.Equal(t, result.Stalls[sim.StallBranch], total[measure.Mispredict])
		for _, rows := range [][]*measure.Row{r.Functions(), r.Calls(), r.Lines()} {
			assert.Equal(t, result.Cycles, sum(rows), k.Name)
		}
		var lost uint64
		for _, b := range r.Branches() {
			lost += b.Lost
		}
		assert.Equal(t, total[measure.Mispredict]+total[measure.Hint], lost, k.Name)

		for _, table := range strings.Split(page(t, r), "<section")[1:4] {
			shown := 0
			for _, row := range regexp.MustCompile(`<tr class="own">.*?<td>([\d,]+)<td>`).FindAllStringSubmatch(table, -1) {
				n, _ := strconv.Atoi(strings.ReplaceAll(row[1], ",", ""))
				shown += n
			}
			assert.EqualValues(t, result.Cycles, shown, "%s: %.30s", k.Name, table)
		}
	}
}

func TestLoopsAndBranchesOfANest(t *testing.T) {
	k := corpus.Kernel{Name: "f", Source: `.cfunc void f(qword* out, qword* in, qword* aux, int count)
		.reg n
	outer:
		andi n, count, 3
		ai n, n, 1
	inner:
		stqd n, 0(out)
		ai out, out, 16
		ai n, n, -1
		brnz n, inner
		ai count, count, -1
		brnz count, outer
	.endfunc`}
	build, err := k.Compile(ir.Settings{Level: 1}, pipeline.Options{}) // which rebuilds no nest
	require.NoError(t, err)
	r, _ := run(t, build.Object, k, 40)
	outer := r.Functions()[0].Parts[0]
	assert.Equal(t, []any{"outer", 3, "inner", 6}, []any{outer.Name, outer.Line, outer.Parts[0].Name, outer.Parts[0].Line})
	var ran, missed uint64
	for _, b := range r.Branches() {
		if b.Line == 10 && b.Inst.Op.IsConditional() {
			ran, missed = ran+b.Count, missed+b.Missed
		}
	}
	assert.EqualValues(t, 10*(1+2+3+4), ran)
	assert.InDelta(t, 40, missed, 30, "about one a run of the inner loop")
}

func squared(x spagen.F32x4, times int) spagen.F32x4 {
	for range times {
		x = x.Mul(x)
	}
	return x
}

func TestPprofTellsCallsAndUsesOfAHelperApart(t *testing.T) {
	m := spagen.NewModule()
	g := m.Func("g")
	short := squared(spagen.Param[spagen.F32x4](g, "x"), 2)
	g.Return(squared(short, 10))
	f := m.Func("f")
	once := spagen.Result[spagen.F32x4](f.Call(g, spagen.Param[spagen.F32x4](f, "x")))
	f.Return(spagen.Result[spagen.F32x4](f.Call(g, once)).Add(once))
	object, err := m.Object()
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "f.pprof")
	r := simtest.Call(t, simtest.Object{Code: object}, "f", [4]float32{}, simtest.Pprof(path))

	data, err := os.ReadFile(path)
	require.NoError(t, err)
	p, err := profile.Parse(bytes.NewReader(data))
	require.NoError(t, err)
	var total int64
	products := map[[2]int64]int64{} // by the lines in g and in f
	for _, s := range p.Sample {
		total += s.Value[0]
		if lines := s.Location[0].Line; lines[0].Function.Name == "squared" && s.Value[1] > 0 {
			products[[2]int64{lines[1].Line, s.Location[1].Line[0].Line}] += s.Value[0]
		}
	}
	assert.EqualValues(t, r.Cycles, total)
	require.Len(t, products, 4)
	for chain, cycles := range products {
		if longer, is := products[[2]int64{chain[0] + 1, chain[1]}]; is {
			assert.Greater(t, longer, 4*cycles)
		}
	}
}

func TestWaitsForDMAAndItsTimeline(t *testing.T) {
	const hostile = `</title><script>x</script>`
	k := corpus.Kernel{Name: "f", Source: ".cfunc void f(qword* out)\n.reg x\n"}
	for _, write := range [][2]int{{isa.ChLSA, corpus.Out}, {isa.ChEAH, 0}, {isa.ChEAL, 0x40000}, {isa.ChSize, 4096}, {isa.ChTagID, 3}, {isa.ChCmd, 0x40}, {isa.ChWrTagMask, 8}, {isa.ChWrTagUpdate, 2}} {
		k.Source += "il32 x, " + strconv.Itoa(write[1]) + "\nwrch $ch" + strconv.Itoa(write[0]) + ", x\n"
	}
	k.Source += "rdch x, $ch24 // " + hostile + "\n.endfunc\n"
	t.Chdir(filepath.Dir(testenv.TempFile(t, "f.spa", []byte(k.Source))))
	build, err := k.Compile(ir.Settings{Level: 2}, pipeline.Options{})
	require.NoError(t, err)
	r := simtest.Call(t, simtest.Object{Code: build.Object}, "f", make([]byte, 1<<17), simtest.InMain(make([]byte, 4096), 0x40000), simtest.Report("f.html"))

	text, err := os.ReadFile("f.html")
	require.NoError(t, err)
	assert.Greater(t, r.Stalls[sim.StallChannel], uint64(900))
	assert.Contains(t, strings.ReplaceAll(string(text), ",", ""), "DMA "+strconv.Itoa(int(r.Stalls[sim.StallChannel]))+" (")
	assert.Contains(t, string(text), "1 × get, tag 3: 4,096 bytes")
	assert.Contains(t, string(text), "&lt;script&gt;x")
	assert.NotRegexp(t, `<script|src=|href="[^#]|ZgotmplZ|NaN`, string(text))
}

func TestCodeWithoutDebugInformation(t *testing.T) {
	r, result := run(t, testenv.Object(t, ".global f\nf:\nai $3,$3,1\nbi $0\n"), corpus.Kernel{Name: "f"}, 1)
	assert.Equal(t, result.Cycles, sum(r.Lines()))
	assert.Contains(t, page(t, r), "bi at f&#43;0x4")
}
