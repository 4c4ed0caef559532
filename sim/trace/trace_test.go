package trace_test

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
)

func traced(t *testing.T, k corpus.Kernel, level int, args ...any) string {
	t.Helper()
	build, err := k.Compile(ir.Settings{Level: level}, pipeline.Options{})
	require.NoError(t, err)
	var text strings.Builder
	only, _ := args[0].([]string)
	simtest.Call(t, simtest.Object{Code: build.Object}, k.Name, append(args[1:], simtest.Trace(&text, only...))...)
	return text.String()
}

// A user knows what each step of a transpose should hold, and looks for the first that
// does not. Here the right kernel's trace stands in for that knowledge.
func TestAPlantedShuffleIsFoundFromTheTrace(t *testing.T) {
	right := corpus.All()[slices.IndexFunc(corpus.All(), func(k corpus.Kernel) bool { return k.Name == "transpose" })]
	lines := strings.Split(right.Source, "\n")
	shuffle := regexp.MustCompile(`^(\s*shufb\s+(\w+),\s*)(\w+),\s*(\w+),`)
	in := make([]uint32, 1024)
	for i := range in {
		in[i] = uint32(i)
	}
	results := func(k corpus.Kernel, level int) []string {
		text := traced(t, k, level, nil, make([]uint32, 1024), in, make([]uint32, 1024), 1)
		return regexp.MustCompile(`transpose.spa:\d+ .* = .*`).FindAllString(text, -1)
	}
	want, planted := results(right, 0), 0
	for i, line := range lines {
		operands := shuffle.FindStringSubmatch(line)
		if operands == nil {
			continue
		}
		wrong := right
		wrong.Source = strings.Join(slices.Concat(lines[:i], []string{shuffle.ReplaceAllString(line, "$1$4, $3,")}, lines[i+1:]), "\n")
		got := results(wrong, 0)
		first := 0
		for got[first] == want[first] {
			first++
		}
		assert.Regexp(t, `transpose.spa:`+strconv.Itoa(i+1)+` .*\b`+operands[2]+` = 0x\[`, got[first])
		planted++
	}
	assert.GreaterOrEqual(t, planted, 8)
}

func TestResultsGoByTheirGoNamesAndTypes(t *testing.T) {
	m := spagen.NewModule()
	f := m.Func("f")
	p := spagen.PtrParam[spagen.I16x8](f, "p")
	x := p.Load(0)
	turned := x.Swizzle("BCDA")
	last := turned.Lane(7)
	p.Store(0, turned.Swizzle("AAAA"))
	f.Return(last)
	m.Level = 0
	object, err := m.Object()
	require.NoError(t, err)
	show := func(only ...string) string {
		var text strings.Builder
		simtest.Call(t, simtest.Object{Twin: object}, "f", []int16{1, -2, 3, 4, 5, 6, 7, 8}, simtest.SourceOrder(), simtest.Trace(&text, only...))
		return text.String()
	}
	source, err := os.ReadFile("trace_test.go")
	require.NoError(t, err)
	line := strconv.Itoa(1 + strings.Count(strings.Split(string(source), "turned := ")[0], "\n"))
	assert.Regexp(t, `^.*shufb.*trace_test.go:`+line+`  turned = \[3 4 5 6 7 8 1 -2\]\n$`, show("turned"))
	assert.Regexp(t, `^(.* last = -2\n)+$`, show("last"))
	assert.Contains(t, show(line), "turned = ")
	assert.NotContains(t, show(line), "last = ")
	assert.Regexp(t, `\$\d+ = \[3 4 3 4 3 4 3 4\]\n(.*\n)*.*\*0x\w+ = \[3 4 3 4 3 4 3 4\]`, show("f"), "a result without a name has its operand's lanes")
}

func TestATraceHasALineForEachCycle(t *testing.T) {
	k := corpus.Kernel{Name: "f", Source: `.cfunc vector double f(vector double x)
		dfm x, x, x
		brsl $0, g
		dfa @result, x, x
	.endfunc
	.cfunc void g()
	.endfunc`}
	lines := strings.Split(strings.TrimSpace(traced(t, k, 2, nil, [2]float64{1.5, -3})), "\n")
	for cycle, line := range lines {
		assert.Equal(t, strconv.Itoa(cycle), strings.Fields(line)[0])
	}
	assert.Contains(t, strings.Join(lines, "\n"), "x = [2.25 9]\n")
	assert.Contains(t, strings.Join(lines, "\n"), "@result = [4.5 18]\n")
}

func TestSinglesHaveNoInfinities(t *testing.T) {
	assert.Equal(t, "[3.4028237e+38 -6.8056469e+38 0.1 -0]", sim.Type{Lanes: isa.SingleLanes}.Format(isa.Quad{0x7f800000, 0xffffffff, 0x3dcccccd, 1 << 31}))
}
