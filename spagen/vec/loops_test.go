package vec_test

import (
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vec"
)

// over makes a program on one or two arrays of a kind.
func over(k kind, body ...statement) *program {
	return &program{arrays: []array{{kind: k}, {kind: k}}, body: body, count: -1}
}

func load(k kind, a int, at index) *expr { return &expr{op: "load", kind: k, n: a, at: at} }

func store(a int, at index, value *expr) statement {
	return statement{op: "store", target: a, at: at, value: value}
}

func plus(e *expr, c float64) *expr {
	return &expr{op: "add", kind: e.kind, args: []*expr{e, {op: "const", kind: e.kind, c: c}}}
}

func mustWork(t *testing.T, p *program) {
	t.Helper()
	object, err := compile(p, 2)
	require.NoError(t, err, "%v", p)
	check(t, p, object)
}

func TestOnlyDependencesWithinAVectorAreRefused(t *testing.T) {
	for _, k := range []kind{f32, u8} {
		lanes := 16 / k.size()
		for _, d := range []int{-lanes - 1, -1, 0, 1, lanes - 1, lanes, lanes + 1, 2*lanes - 1, 2 * lanes, 2*lanes + 1} {
			p := over(k, store(0, index{i: 1, c: d}, plus(load(k, 0, index{i: 1}), 1)))
			if 0 < d && d < lanes {
				_, err := compile(p, 2)
				assert.ErrorContains(t, err, fmt.Sprintf("same element %d trip", d))
			} else {
				mustWork(t, p)
			}
		}
	}
}

func TestInPlace(t *testing.T) {
	at := func(i, j, c int) *expr { return load(i32, 0, index{i, j, c}) }
	inner := func(trips int, body ...statement) statement { return statement{op: "for", target: trips, body: body} }
	for name, body := range map[string][]statement{
		"compact":           {store(0, index{i: 1}, at(2, 0, 0))},
		"odd from even":     {store(0, index{2, 0, 3}, at(2, 0, 0))},
		"stored, then read": {store(0, index{i: 1}, plus(at(1, 0, 0), 1)), store(1, index{i: 1}, at(1, 0, -1))},
		"read after store":  {store(0, index{i: 1}, plus(at(1, 0, 0), 1)), store(1, index{i: 1}, at(1, 0, 1))},
		"down columns":      {inner(-1, store(0, index{1, 80, 80}, plus(at(1, 80, 0), 1)))},
		"along rows":        {inner(39, store(0, index{40, 1, 1}, plus(at(40, 1, 0), 1)))},
		"along short rows":  {inner(7, store(0, index{8, 1, 1}, plus(at(8, 1, 0), 1)))},
	} {
		t.Run(name, func(t *testing.T) { mustWork(t, over(i32, body...)) })
	}
}

func TestOutputsMayShareAQuadword(t *testing.T) {
	for _, strides := range [][3]int{{1, 1, 1}, {1, 3, -1}, {2, 1, 19}} {
		p := &program{arrays: []array{{kind: i16}, {kind: i16}, {kind: i16}}, count: -1}
		for a, stride := range strides {
			p.body = append(p.body, store(a, index{i: stride}, plus(load(i16, a, index{i: stride}), 1)))
		}
		mustWork(t, p)
	}
}

// kernels lists the pipelined loops of a program.
func kernels(t *testing.T, p *program) []*mach.Loop {
	t.Helper()
	m := spagen.NewModule()
	p.build(m.Func("f"))
	code, err := m.Compile()
	require.NoError(t, err)
	return code.Funcs[0].Loops
}

// TestStrides reverses each record, and adds to each field in a way of its own.
func TestStrides(t *testing.T) {
	for k := range kinds {
		for stride, shuffles := range map[int]int{2: 4, 3: 12, 4: 16, 8: 48} {
			p := over(k)
			for field := range stride {
				value := plus(load(k, 0, index{i: stride, c: field}), float64(field+1))
				value.op = []string{"add", "xor"}[field%2]
				p.body = append(p.body, store(1, index{i: stride, c: stride - 1 - field}, value))
			}
			mustWork(t, p)
			p.arrays[0].aligned, p.arrays[1].aligned = true, true
			assert.LessOrEqual(t, kernels(t, p)[0].Written.Odd, shuffles+2*stride+1, "stride %d of %v", stride, k)
		}
	}
}

func TestLikeStatementsNeedNoShuffles(t *testing.T) {
	p := &program{arrays: []array{{kind: f32, aligned: true}}, count: -1}
	for field := range 3 {
		at := index{i: 3, c: field}
		p.body = append(p.body, store(0, at, plus(load(f32, 0, at), float64(field+1))))
	}
	mustWork(t, p)
	assert.False(t, slices.ContainsFunc(kernels(t, p)[0].Ops, func(op mach.LoopOp) bool { return op.Op == isa.SHUFB }))
}

func TestOneLoadAVector(t *testing.T) {
	at := func(c int) *expr { return load(f32, 0, index{i: 1, c: c}) }
	for _, loop := range kernels(t, over(f32, store(1, index{i: 1}, &expr{op: "muladd", args: []*expr{at(-1), at(0), at(5)}}))) {
		loads := slices.DeleteFunc(slices.Clone(loop.Ops), func(op mach.LoopOp) bool { return !op.Op.IsLoad() })
		assert.Len(t, loads, 1)
	}
}

func TestReductions(t *testing.T) {
	for k := range kinds {
		p := over(k)
		for by := range vec.Xor + 1 {
			p.totals = append(p.totals, total{k, by})
			p.body = append(p.body, statement{op: "reduce", target: int(by), value: load(k, 0, index{i: 1})})
		}
		mustWork(t, p)
	}
}

func TestSumOfDistancesStaysInBytes(t *testing.T) {
	for _, k := range []kind{i16, i32} {
		wide := func(a int) *expr { return converted(load(u8, a, index{i: 1}), k) }
		distance := &expr{op: "abs", kind: k, args: []*expr{{op: "sub", kind: k, args: []*expr{wide(0), wide(1)}}}}
		p := over(u8, statement{op: "reduce", value: distance})
		p.totals = []total{{k, vec.Sum}}
		mustWork(t, p)
		ops := mapped(kernels(t, p)[0].Ops, func(op mach.LoopOp) isa.Op { return op.Op })
		assert.Subset(t, ops, []isa.Op{isa.ABSDB, isa.SUMB})
	}
}

func TestFilters(t *testing.T) {
	for k := range kinds {
		for _, taps := range []statement{{target: -1}, {target: 5}, {target: 33}, {target: 47}, {target: 48}} {
			sum := &expr{op: "var", kind: k}
			taps.op, taps.body = "for", []statement{{op: "set", value: &expr{
				op: "muladd", kind: k, args: []*expr{load(k, 0, index{j: -1}), load(k, 0, index{i: 1, j: 1}), sum},
			}}}
			p := over(k, taps, store(1, index{i: 1}, sum))
			p.vars = []kind{k}
			mustWork(t, p)
		}
	}
}

func TestReorderedFloats(t *testing.T) {
	for by, want := range map[vec.Reduction]func(n float32) float32{
		vec.Sum: func(n float32) float32 { return -n * (n + 1) / 2 },
		vec.Min: func(n float32) float32 { return -n },
		vec.Max: func(float32) float32 { return -1 },
	} {
		m := spagen.NewModule()
		f := m.Func("f")
		total := spagen.NewVar(f.F32(-1))
		vec.For(spagen.Param[spagen.I32](f, "n"), func(l *vec.Loop, i vec.Index) {
			l.Reorder()
			vec.Reduce(l, total, by, vec.Convert[spagen.F32](i.Times(-1).Plus(-2).Expr()))
		})
		f.Return(total.Get())
		object, err := m.Object()
		require.NoError(t, err)
		for n := range maxLength + 1 { // whole numbers add up exactly, in any order
			assert.Equal(t, want(float32(n+1)), simtest.Value[float32](simtest.Call(t, simtest.Object{Code: object}, "f", n)))
		}
	}
}

func TestDiv(t *testing.T) {
	every := make([]int16, 1<<16)
	for i := range every {
		every[i] = int16(i)
	}
	for _, d := range []int{1, -1, 2, 3, 7, -10, 255, 641, math.MaxInt16, math.MinInt16} {
		checkDiv[spagen.I16](t, every, d)
	}
	for _, d := range []int{1, 3, 7, 128, 129, 255} {
		checkDiv[spagen.U8](t, mapped(every[:256], func(x int16) uint8 { return uint8(x) }), d)
	}
	for _, d := range []int{-1, 3, 7, -10, 1 << 16, 65537, 1<<30 + 1, math.MaxInt32, math.MinInt32} {
		// The multiples of d nearest the ends of the range are where a reciprocal fails first.
		top := int32(math.MaxInt32 / d * d)
		checkDiv[spagen.I32](t, mapped(every[:4096], func(x int16) int32 {
			return []int32{0, top, -top, math.MinInt32, int32(x) * 0x7654321}[x%5] + int32(x/5%9) - 4
		}), d)
	}
}

func mapped[From, To any](from []From, f func(From) To) (to []To) {
	for _, x := range from {
		to = append(to, f(x))
	}
	return to
}

func checkDiv[T vec.Integer, N int32 | int16 | uint8](t *testing.T, numbers []N, d int) {
	m := spagen.NewModule()
	f := m.Func("f")
	x := spagen.PtrParam[T](f, "x", f.MemGroup("x")).Aligned()
	vec.For(f.I32(int32(len(numbers))), func(_ *vec.Loop, i vec.Index) { vec.Store(x, i, vec.Div(vec.Load(x, i), d)) })
	got := slices.Clone(numbers)
	run(m, "f", got)
	assert.True(t, slices.Equal(mapped(numbers, func(x N) N { return x / N(d) }), got), "%T / %d", got, d)
}

func TestManualShowsOnlyCodeThatRuns(t *testing.T) {
	read := func(path string) string {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		return strings.Join(strings.Fields(string(text)), " ")
	}
	blocks, examples := regexp.MustCompile("```go (.*?) ```").FindAllStringSubmatch(read("../../docs/vec.md"), -1), read("example_test.go")
	require.NotEmpty(t, blocks)
	for _, block := range blocks {
		assert.True(t, strings.Contains(examples, block[1]), "no example has: %s", block[1])
	}
}
