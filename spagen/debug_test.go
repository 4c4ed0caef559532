package spagen_test

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/dma"
)

// logger keeps what a test would have logged.
type logger struct {
	testing.TB
	logs []string
}

func (l *logger) Log(args ...any) { l.logs = append(l.logs, fmt.Sprint(args...)) }

func printsOfEachType(f *spagen.Func) {
	x, n := spagen.Param[spagen.F32x4](f, "x"), spagen.Param[spagen.I32](f, "n")
	p := spagen.PtrParam[spagen.I16x8](f, "p")
	f.Printf("%v %.2f|%7.1f|%x\n", x, x.Lane(1), x.Lane(0), x.Lane(0))
	f.Printf("%v %u %04x 100%%\n", n, n, n.Neg())
	f.Printf("%v %x %v\n", p.Load(0), p.Load(0).Lane(0), f.U8x16(200))
	f.Printf("%v %d %x %v\n", f.I64x2(-1, 1<<40), f.U64(math.MaxUint64), f.U64(0xa00000001), f.F64(-0.25))
	f.Printf("%c%c %v %v", f.U8('o'), f.I32('k'), f.Quad(1, 2, 3, 0xffffffff), spagen.PtrTo[spagen.U8](f.U32(0x1230)))
}

func TestPrintfGoesByTypesAndIsLoggedOnce(t *testing.T) {
	log := &logger{TB: t}
	simtest.Call(log, compile(t, build(printsOfEachType)), "f", [4]float32{1.5, -2, 0, 1e6}, -3, []int16{-1, 2, 3, 4, 5, 6, 7, -32768})
	assert.Equal(t, []string{`[1.500000 -2.000000 0.000000 1000000.000000] -2.00|    1.5|3fc00000
-3 4294967293 0003 100%
[-1 2 3 4 5 6 7 -32768] ffff [` + strings.Repeat("200 ", 15) + `200]
[-1 1099511627776] 18446744073709551615 a00000001 -0.250000
ok [00000001 00000002 00000003 ffffffff] 0x1230`}, log.logs)
}

// requests keeps each write apart: the simulator makes one for each request.
type requests []string

func (r *requests) Write(text []byte) (int, error) {
	*r = append(*r, string(text))
	return len(text), nil
}

func TestPrintfKeepsToTheConsolesHandlerWhereverItIsLoaded(t *testing.T) {
	long := strings.Repeat("long ", 200)
	m := build(func(f *spagen.Func) {
		f.Printf(long+"%99v", f.I8x16(-1))
		printsOfEachType(f)
	})
	code, err := m.Compile()
	require.NoError(t, err)
	conversions := regexp.MustCompile(`%[-+ #0-9.]*(l?[duxXo]|[csf%])`)
	assert.NotContains(t, conversions.ReplaceAllString(string(code.Data[0].Bytes), ""), "%")

	linked, err := sim.Load(compile(t, m).Code)
	require.NoError(t, err)
	moved, err := linked.Move(0x8000)
	require.NoError(t, err)
	var got requests
	_, err = sim.New(moved, sim.Config{Stdout: &got}).Call("f")
	require.NoError(t, err)
	assert.Contains(t, strings.Join(got, ""), long+"["+strings.Repeat(fmt.Sprintf("%99d ", -1), 15))
	for _, text := range got {
		assert.Less(t, len(text), 256, "the handler's buffer is unchecked")
	}
}

func TestPrintfIsCheckedWhileGenerating(t *testing.T) {
	for format, want := range map[string]string{
		"%d %d": "the format prints 2 values, and is given 1", "none": "prints 0 values", "%d": "%d needs integers",
		"%g": "there is no %g", "%lf": "there is no %l", "%*f": "bad conversion", "%": "bad conversion", "\x00%f": "zero byte",
	} {
		_, err := build(func(f *spagen.Func) { f.Printf(format, f.F32(1)) }).Compile()
		assert.ErrorContains(t, err, want)
		assert.ErrorContains(t, err, "debug_test.go:")
	}
}

func halved(x spagen.I32) spagen.I32 {
	odd := x.And(x.Func().I32(1))
	x.Func().Assert(odd.IsZero(), "x is even")
	return x.ShiftRight(1).Add(odd)
}

func TestAFailedAssertionGivesItsMessageCallsAndVariables(t *testing.T) {
	m := spagen.NewModule()
	g := m.Func("g")
	g.Return(halved(halved(spagen.Param[spagen.I32](g, "n"))))
	f := m.Func("f")
	n := spagen.Param[spagen.I32](f, "n")
	f.Printf("before")
	f.Return(spagen.Result[spagen.I32](f.Call(g, n)).Add(n))
	object := compile(t, m)
	assert.Equal(t, int32(10), call[int32](t, object, 8))

	for _, o := range []simtest.Object{object, {Code: object.Code}} {
		r, err := simtest.Try(o, "f", -6)
		assert.Equal(t, "before", r.Output)
		var fault *sim.Fault
		require.ErrorAs(t, err, &fault)
		assert.Regexp(t, `^debug_test.go:(\d+): halt: .*: assertion failed: x is even
	in halved at debug_test.go:\d+
	in g at debug_test.go:\d+
	in f at debug_test.go:\d+
(.*\n)*	halved.odd = 1`, fault.Error())
		assert.Contains(t, strings.Split(read(t, "debug_test.go"), "\n")[fault.Line-1], "Assert(odd")
	}
}

func TestReleaseLeavesTheCodeOfAKernelWithoutProbes(t *testing.T) {
	kernel := func(probes bool) *spagen.Module {
		return build(func(f *spagen.Func) {
			p, n := spagen.PtrParam[spagen.F32x4](f, "p"), spagen.Param[spagen.I32](f, "n")
			f.Loop(n, func(l *spagen.Loop) {
				p := p.Walk(l, 1)
				x := p.Load(0)
				if probes {
					f.Printf("%v ", x.Lane(0))
					f.Assert(x.Gt(f.F32x4(0)).All(), "x is positive")
				}
				p.Store(0, x.Mul(x))
			})
		})
	}
	checked, data := kernel(true), []float32{1, 1, 1, 1, 2, 2, 2, 2}
	r, err := simtest.Try(compile(t, checked), "f", data, 2)
	require.NoError(t, err)
	assert.Equal(t, "1.000000 2.000000 ", r.Output)
	assert.Equal(t, float32(4), data[7])

	checked.Release = true
	got, err := checked.Compile()
	require.NoError(t, err)
	want, err := kernel(false).Compile()
	require.NoError(t, err)
	assert.Empty(t, got.Data)
	require.Len(t, got.Funcs[0].Insts, len(want.Funcs[0].Insts))
	for i, in := range want.Funcs[0].Insts {
		assert.Equal(t, in.Inst, got.Funcs[0].Insts[i].Inst)
	}
}

func TestTheSummaryLeavesOutTheLoopsOfALibrary(t *testing.T) {
	m := spagen.NewModule()
	dma.Program(m, func(f *spagen.Func, _ [4]spagen.U64) spagen.I32 { return f.I32(0) })
	_, stdout, _ := generate(m, t.TempDir(), "")
	assert.NotContains(t, stdout, "a trip")
	assert.NotContains(t, stdout, "_start")
	_, stdout, _ = generate(m, t.TempDir(), "-verbose")
	assert.Contains(t, stdout, "_start (dma.Program): ")
}
