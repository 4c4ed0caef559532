package overlap_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen/spa"
)

var loopCount = flag.Int("loops", 60, "how many random loops to run at many overlaps")

// A kernel is f(out, in, n, stride, rows), which promises nothing.
type kernel struct {
	text    string
	source  *ir.Func
	code    *mach.Func
	program *sim.Program
}

// The code lies away from both the middle of the local store and the place where it wraps.
const codeAt, middle = 0x8000, 0x20000

func compile(t *testing.T, level int, body string) kernel {
	t.Helper()
	k := kernel{text: ".cfunc void f(qword* out, qword* in, int n, int stride, int rows)\n.ordered\n.reg x, y, i, j, c, p, q : readoptional\n" +
		strings.ReplaceAll(body, "; ", "\n") + "\n.endfunc\n"}
	unit, diagnostics := spa.Parse("k.spa", []byte(k.text), spa.Options{Settings: &ir.Settings{Level: level}})
	require.NoError(t, diagnostics.Err(), k.text)
	code, diagnostics := pipeline.Compile(unit.Module, pipeline.Options{Verify: true})
	require.NoError(t, diagnostics.Err(), k.text)
	object, err := emit.Object(code, emit.Options{NoDebug: true})
	require.NoError(t, err)
	k.source, k.code = unit.Module.Funcs[0], code.Funcs[0]
	k.program, err = sim.Linker{Base: codeAt}.Link(sim.File{Data: object})
	require.NoError(t, err)
	return k
}

var noise = func() (data [isa.LocalStoreSize]byte) {
	_, _ = rand.NewChaCha8([32]byte{}).Read(data[:])
	return data
}()

type call struct{ out, in, n, stride, rows int32 }

// run compares the code with the source on the 32 KiB around in, and gives its cycles.
func (k kernel) run(t *testing.T, c call) uint64 {
	t.Helper()
	const reach = 0x4000
	from := (uint32(c.in) - reach) & isa.QuadAddressMask
	args := []isa.Quad{{uint32(c.out), 1, 2, 3}, {uint32(c.in), 4, 5, 6}, {uint32(c.n), 7}, {uint32(c.stride), 8}, {uint32(c.rows), 9}}
	m, want := sim.New(k.program, sim.Config{CustomABI: true, CycleLimit: 1e6}), ir.Interpreter{Memory: new([isa.LocalStoreSize]byte), MaxSteps: 1e6}
	copy(want.Memory[from:], noise[:2*reach])
	m.Write(from, noise[:2*reach])
	if wrapped := int(from) + 2*reach - isa.LocalStoreSize; wrapped > 0 {
		copy(want.Memory[:], noise[2*reach-wrapped:2*reach])
	}
	require.NoError(t, m.Enter("f", args...))
	m.Write(sim.StackTop, want.Memory[sim.StackTop:])
	m.SetReg(ir.StackReg, isa.Quad{2 * codeAt, codeAt / 2})
	copy(want.Regs[ir.FirstArg:], args)
	require.NoError(t, want.Run(k.source))
	r, err := m.Run()
	require.NoError(t, err)
	got := m.Read(from, 2*reach)
	for i := 0; i < len(got); i += 16 {
		if at := (from + uint32(i)) % isa.LocalStoreSize; !slices.Equal(got[i:i+16], want.Memory[at:at+16]) {
			require.Fail(t, "wrong result", "%+v, at %#x, of\n%s", c, at, k.text)
		}
	}
	return r.Cycles
}

func (k kernel) isTested() bool {
	return slices.ContainsFunc(k.code.Loops, func(l *mach.Loop) bool { return l.Overlapping })
}

const (
	work  = "; rotqbyi y, x, 3; mpy y, y, x; xor x, x, y; "
	scale = "lqd x, 0(in)" + work + "stqd x, 0(out); "
	bumps = "ai in, in, 16; ai out, out, 16; "
	down  = "ai n, n, -1; brnz n, loop"
	again = "; ai rows, rows, -1; brnz rows, row"
)

func TestLoopsAreFastApartAndRightAtEveryOverlap(t *testing.T) {
	for name, c := range map[string]struct {
		body    string
		inPlace bool
	}{
		"a count down":          {"loop: " + scale + bumps + down, true},
		"a shared index":        {"il i, 0; shli n, n, 4; loop: lqx x, in, i" + work + "stqx x, out, i; ai i, i, 16; cgt c, n, i; brnz c, loop", true},
		"a limit of 48s":        {"mpyi n, n, 48; a n, n, in; loop: " + scale + "ai in, in, 48; ai out, out, 48; ceq c, in, n; brz c, loop", true},
		"backwards":             {"loop: " + scale + "ai in, in, -16; ai out, out, -16; " + down, true},
		"two to one":            {"loop: " + scale + "ai in, in, 32; ai out, out, 16; " + down, true},
		"a stride":              {"loop: " + scale + "a in, in, stride; a out, out, stride; " + down, true},
		"a stride in place":     {"loop: lqd x, 0(out)" + work + "stqd x, 0(out); a out, out, stride; " + down, true},
		"a gather by stride":    {"loop: " + scale + "a in, in, stride; ai out, out, 16; " + down, true},
		"a table":               {"il i, 0; loop: andi j, i, 0x70; lqx x, in, j" + work + "stqd x, 0(out); ai out, out, 16; ai i, i, 48; " + down, false},
		"a constant":            {"loop: lqd x, 0(in); a x, x, n" + work + "stqd x, 0(out); ai out, out, 16; " + down, false},
		"a filter":              {"loop: " + scale + "ai in, in, 16; andi c, x, 16; a out, out, c; " + down, true},
		"a filter that selects": {"loop: " + scale + "ai in, in, 16; cgti c, x, 0; brz c, skip; ai out, out, 16; skip: " + down, true},
		"a rare path":           {"loop: " + scale + "ceqi c, x, 7; brz c, usual : $likely; wrch MFC_WrTagMask, x; usual: " + bumps + down, true},
		"a product": {"il i, 0; loop: mpyh x, i, stride; mpyh y, stride, i; mpyu j, i, stride; a x, x, y; a j, j, x; lqx x, out, j" + work +
			"stqx x, out, j; ai i, i, 1; " + down, true},
		"a reduction": {"row: il x, 1; il i, 0; shli j, rows, 7; mov p, in; loop: lqd y, 0(p); mpy x, x, y; mpy x, x, x; ai x, x, 1; ai p, p, 16; ai i, i, 16; ceq c, i, j; brz c, loop; " +
			"stqd x, 0(out); " + bumps + "ai n, n, -1; brnz n, row", true},
		"no count": {"loop: " + scale + bumps + "ahi n, n, -1; brhnz n, loop", true},
		"rows": {"row: mov p, in; mov q, out; mov i, n; loop: lqd x, 0(p)" + work + "stqd x, 0(q); ai p, p, 16; ai q, q, 16; ai i, i, -1; brnz i, loop; " +
			"shli j, stride, 5; a in, in, j; il j, 1024; a out, out, j" + again, false},
		"rows end to end": {"row: mov i, n; loop: " + scale + "ai in, in, 32; ai out, out, 16; ai i, i, -1; brnz i, loop" + again, true},
	} {
		t.Run(name, func(t *testing.T) {
			k := compile(t, 2, c.body)
			require.True(t, k.isTested())
			slow := compile(t, 1, c.body).run(t, call{middle + 0x2000, middle, 60, 32, 2})
			assert.Less(t, 2*k.run(t, call{middle + 0x2000, middle, 60, 32, 2}), slow, "apart")
			assert.Less(t, 2*k.run(t, call{-0x1000 + 5*isa.LocalStoreSize, 0x1000, 60, 32, 2}), slow, "apart, across the wrap")
			if c.inPlace {
				assert.Less(t, 2*k.run(t, call{middle, middle, 60, 32, 2}), slow, "in place")
			}
			for gap := int32(-200); gap <= 200; gap += 20 {
				k.run(t, call{middle + gap + isa.LocalStoreSize, middle + 4, 9, []int32{0, 4, 16, -16, 20}[(gap+200)/20%5], 2})
			}
		})
	}
}

func TestArraysEndToEndPass(t *testing.T) {
	k := compile(t, 2, "loop: "+scale+bumps+down)
	apart := k.run(t, call{middle + 0x2000, middle, 40, 0, 0})
	assert.Equal(t, apart, k.run(t, call{middle + 40*16, middle, 40, 0, 0}))
	assert.Greater(t, k.run(t, call{middle + 39*16, middle, 40, 0, 0}), 2*apart)
}

func TestTheTestStandsOutsideANest(t *testing.T) {
	k := compile(t, 2, "row: mov i, n; loop: "+scale+bumps+"ai i, i, -1; brnz i, loop"+again)
	m, runs := sim.New(k.program, sim.Config{}), uint64(0)
	_, err := m.Call("f", isa.Quad{middle}, isa.Quad{middle / 2}, isa.Quad{8}, isa.Quad{}, isa.Quad{7})
	require.NoError(t, err)
	for _, c := range m.Profile() {
		if in := k.code.Insts[(c.PC-codeAt)/4]; in.Op == isa.ROTMI && in.Imm == -18 {
			runs += c.Count
		}
	}
	assert.Equal(t, uint64(1), runs)
}

func TestASymbolIsTestedWhereTheCodeHasBeenLoaded(t *testing.T) {
	const moved, trips = 0x4000, 20
	k := compile(t, 2, "loop: lqr x, table+160; mpyi x, x, 3; ai x, x, 1; stqd x, 0(out); ai out, out, 16; "+down+
		"; .endfunc; .data; .align 4; table: .word 0"+strings.Repeat(", 0", 4*trips)+"; .text; .func unused")
	require.True(t, k.isTested())
	program, err := k.program.Move(moved)
	require.NoError(t, err)
	table, _ := program.Symbol("table")
	m := sim.New(program, sim.Config{})
	_, err = m.Call("f", isa.Quad{table}, isa.Quad{}, isa.Quad{trips})
	require.NoError(t, err)
	assert.Equal(t, []byte{0, 0, 0, 1}, m.Read(table+160, 4))
	assert.Equal(t, []byte{0, 0, 0, 4}, m.Read(table+176, 4), "the trips after the eleventh see what it stored")
}

func TestALoopThatCannotGainIsLeftAlone(t *testing.T) {
	assert.False(t, compile(t, 2, "il y, 0; loop: lqd x, 0(in); "+strings.Repeat("mpy y, y, x; ", 12)+"stqd y, 0(out); "+bumps+down).isTested())
}

// randomLoop has a few accesses through pointers that move in any of the ways that can be tested.
func randomLoop(r *rand.Rand) string {
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	bump := func(p string) string {
		return strings.ReplaceAll(pick("ai P, P, 16", "ai P, P, 16", "ai P, P, 32", "ai P, P, -16", "ai P, P, 4", "ai P, P, 24", "a P, P, stride", "mov P, P",
			"andi c, x, 20; a P, P, c", "ai j, P, -32; cgti c, x, 0; selb P, P, j, c"), "P", p)
	}
	body := []string{"lqd x, 0(p)" + work + "stqd x, 0(q)", bump("p"), bump("q")}
	for range r.IntN(4) {
		body = append(body, fmt.Sprintf(pick("lqd y, %d(%s); a x, x, y", "stqd x, %d(%s)", "andi j, x, 0x31; a j, j, %[2]s; lqd y, %[1]d(j); a x, x, y"), 16*r.IntN(5)-32, pick("p", "q")))
	}
	if r.IntN(6) == 0 {
		body = append(body, "andi c, x, 3; brnz c, usual : $likely; stqd x, 16(p); wrch MFC_WrTagMask, x; usual:")
	}
	r.Shuffle(len(body), func(i, j int) { body[i], body[j] = body[j], body[i] })
	start, end, _ := strings.Cut(pick("mov i, n|ai i, i, -1; brnz i, loop", "il i, 0|ai i, i, 1; cgt c, n, i; brnz c, loop", "mpyi i, n, 3|ai i, i, -3; cgti c, i, 0; brnz c, loop",
		"il i, 1|ai i, i, 2; clgt c, i, n; brz c, loop", "mov i, n|ahi i, i, -1; brhnz i, loop", "il i, 23|ai i, i, -1; brnz i, loop", "sfi i, n, 0|ai i, i, 1; ceqi c, i, 0; brz c, loop"), "|")
	loop := start + "; loop: " + strings.Join(body, "; ") + "; " + end
	const first = "il x, 1; mov p, in; mov q, out; "
	return pick(first+loop, first+loop, first+"row: "+loop+again, "row: "+first+loop+"; "+bump("in")+"; "+bump("out")+again)
}

// randomReduction stores what an inner loop has worked out, from rows or from a stream that goes on.
func randomReduction(r *rand.Rand) string {
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	start, next, _ := strings.Cut(pick("mov p, in; |ai in, in, 16", "mov p, in; |a in, in, stride", "mov p, in; |ai in, in, -48", "|ai p, p, 16", "|mov p, p"), "|")
	return "mov p, in; row: " + start + pick("il x, 3", "lqd x, 16(out)", "lqd x, -16(in)") + "; mov i, rows; loop: lqd y, 0(p); mpy x, x, y; mpy x, x, x; a x, x, y; " +
		pick("ai p, p, 16", "ai p, p, -16", "ai p, p, 4", "a p, p, stride") + "; ai i, i, -1; brnz i, loop; stqd x, 0(out); " +
		pick("ai out, out, 16", "ai out, out, -32", "a out, out, stride") + "; " + next + "; ai n, n, -1; brnz n, row"
}

func TestRandomLoopsAreRightAtRandomOverlaps(t *testing.T) {
	tested := 0
	for seed := range uint64(*loopCount) {
		r := rand.New(rand.NewPCG(seed, 20))
		k := compile(t, 2+r.IntN(2), []func(*rand.Rand) string{randomLoop, randomLoop, randomLoop, randomReduction}[seed%4](r))
		for i := 0; k.isTested() && i < 16; i++ {
			in := []int32{middle, 0}[r.IntN(2)] + 4*r.Int32N(8)
			gap := (r.Int32N(64) - 32) << []int{0, 2, 4, 4, 5}[r.IntN(5)]
			k.run(t, call{in + gap, in, 1 + r.Int32N(14), []int32{0, 4, 16, -16, 48, -100, 16 + isa.LocalStoreSize}[r.IntN(7)], 1 + r.Int32N(3)})
		}
		if k.isTested() {
			tested++
		}
	}
	assert.Greater(t, tested, *loopCount/3)
}
