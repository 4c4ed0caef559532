package check

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa"
)

// These tests hold code that is written by hand to a source, to show what a pass may do.

// The registers of the source's parameters, and two for the code's own use.
const (
	p, q, c, x isa.Reg = 3, 4, 5, 6
	t0, t1     isa.Reg = 10, 11
)

type program struct {
	reference *ir.Func
	code      mach.Func
}

func sourceOf(t *testing.T, body string) *program {
	t.Helper()
	text := ".cfunc qword f(qword* p, qword* q, int c, qword x)\n.memgroup a, b\n" + body + "\n.endfunc"
	unit, diagnostics := spa.Parse("f.spa", []byte(text), spa.Options{})
	require.NoError(t, diagnostics.Err())
	f := unit.Module.Funcs[0]
	f.GlobalGroups = true
	f.RemoveDead()
	return &program{reference: Snapshot(f)}
}

// check gives each instruction the reference's last of its kind for its origin.
func (g *program) check(code ...mach.Inst) error {
	g.code.Insts = slices.Clone(code)
	for v := range g.reference.Values {
		for i := range code {
			if v.Is(code[i].Op) {
				g.code.Insts[i].Origin = v.ID
			}
		}
	}
	return Func(g.reference, &g.code, isa.Cell)
}

// starts says where the copies of a labelled block begin.
func (g *program) starts(label string, at ...int32) {
	i := slices.IndexFunc(g.reference.Blocks, func(b *ir.Block) bool { return b.Label == label })
	g.code.Map.Copies = map[ir.ID][]int32{g.reference.Blocks[i].ID: at}
}

func inst(op isa.Op, rt, ra isa.Reg, imm int32) mach.Inst {
	return mach.Inst{Inst: isa.Inst{Op: op, RT: rt, RA: ra, Imm: imm}}
}

func lqd(rt, ra isa.Reg) mach.Inst           { return inst(isa.LQD, rt, ra, 0) }
func stqd(rt, ra isa.Reg) mach.Inst          { return inst(isa.STQD, rt, ra, 0) }
func mov(rt, ra isa.Reg) mach.Inst           { return inst(isa.ORI, rt, ra, 0) }
func brz(rt isa.Reg, words int32) mach.Inst  { return inst(isa.BRZ, rt, 0, 4*words) }
func brnz(rt isa.Reg, words int32) mach.Inst { return inst(isa.BRNZ, rt, 0, 4*words) }
func bi(ra isa.Reg) mach.Inst                { return inst(isa.BI, 0, ra, 0) }

var ret = bi(ir.LinkReg)

func TestLoadMayRiseAboveABranch(t *testing.T) {
	g := sourceOf(t, "mov @result, x\nbrz c, out\nlqd @result, 0(p)\nout:")
	assert.NoError(t, g.check(lqd(t0, p), mov(p, x), brz(c, 2), mov(p, t0), ret))
	assert.Error(t, g.check(lqd(t0, q), mov(p, x), brz(c, 2), mov(p, t0), ret), "another address")
}

func TestLoadMaySinkBelowABranch(t *testing.T) {
	g := sourceOf(t, "lqd @result, 0(p)\nbrnz c, out\nmov @result, x\nout:")
	assert.NoError(t, g.check(brnz(c, 3), mov(p, x), ret, lqd(p, p), ret))
	g = sourceOf(t, "lqd [a] @result, 0(p)\nstqd [a] x, 0(q)\nbrnz c, out\nmov @result, x\nout:")
	assert.Error(t, g.check(stqd(x, q), brnz(c, 3), mov(p, x), ret, lqd(p, p), ret), "and below a store")
}

func TestRisingLoadPassesOnlyIndependentStores(t *testing.T) {
	for group, legal := range map[string]bool{"a": false, "b": true} {
		store, load := "stqd ["+group+"] x, 0(q)\n", "lqd [a] @result, 0(p)\nout:"
		before := sourceOf(t, "mov @result, x\n"+store+"brz c, out\n"+load)
		assert.Equal(t, legal, before.check(lqd(t0, p), stqd(x, q), mov(p, x), brz(c, 2), mov(p, t0), ret) == nil)
		assert.NoError(t, before.check(stqd(x, q), lqd(t0, p), mov(p, x), brz(c, 2), mov(p, t0), ret))
		after := sourceOf(t, "mov @result, x\nbrz c, out\n"+store+load)
		assert.Equal(t, legal, after.check(lqd(t0, p), mov(p, x), brz(c, 3), stqd(x, q), mov(p, t0), ret) == nil)
	}
}

func TestNoLoadRisesAboveABarrier(t *testing.T) {
	g := sourceOf(t, "mov @result, x\ndsync\nbrz c, out\nlqd @result, 0(p)\nout:")
	dsync := inst(isa.DSYNC, 0, 0, 0)
	assert.NoError(t, g.check(dsync, lqd(t0, p), mov(p, x), brz(c, 2), mov(p, t0), ret))
	assert.Error(t, g.check(lqd(t0, p), dsync, mov(p, x), brz(c, 2), mov(p, t0), ret))
}

func TestLoadMayRiseFromAJoin(t *testing.T) {
	const join = "join:\nlqd @result, 0(p)\na @result, @result, x"
	add := mach.Inst{Inst: isa.Inst{Op: isa.A, RT: p, RA: t0, RB: x}}
	g := sourceOf(t, "brz c, join\nai x, x, 1\n"+join)
	g.starts("join", 3)
	assert.NoError(t, g.check(lqd(t0, p), brz(c, 2), inst(isa.AI, x, x, 1), add, ret))
	g = sourceOf(t, "brz c, join\nstqd x, 0(q)\n"+join)
	g.starts("join", 3)
	assert.Error(t, g.check(lqd(t0, p), brz(c, 2), stqd(x, q), add, ret), "one arm stores")
}

func TestWaitingLoopLoadsInEachTrip(t *testing.T) {
	g := sourceOf(t, "wait:\nlqd x, 0(p)\nbrz x, wait\nmov @result, x")
	g.starts("wait", 0)
	assert.NoError(t, g.check(lqd(x, p), brz(x, -1), mov(p, x), ret))
	g.starts("wait", 1)
	assert.Error(t, g.check(lqd(x, p), brz(x, 0), mov(p, x), ret))
}

func TestStoreMaySinkIntoBothArms(t *testing.T) {
	g := sourceOf(t, "stqd x, 0(q)\nmov @result, p\nbrz c, out\nmov @result, x\nout:")
	assert.NoError(t, g.check(brz(c, 4), stqd(x, q), mov(p, x), ret, stqd(x, q), ret))
	assert.Error(t, g.check(brz(c, 3), stqd(x, q), mov(p, x), ret), "into one")
	g = sourceOf(t, "mov @result, p\nbrz c, out\nstqd x, 0(q)\nout:")
	assert.Error(t, g.check(stqd(x, q), brz(c, 1), ret), "it may not rise")
}

func TestLoopMayHaveTwoCopies(t *testing.T) {
	g := sourceOf(t, "brz q, loop\nai x, x, 1\nloop:\nstqd x, 0(p)\nai c, c, -1\nbrnz c, loop\nmov @result, p")
	loop := []mach.Inst{stqd(x, p), inst(isa.AI, c, c, -1), brnz(c, -2), ret}
	code := slices.Concat([]mach.Inst{brz(q, 6), inst(isa.AI, x, x, 1)}, loop, loop)
	g.starts("loop", 2, 6)
	assert.NoError(t, g.check(code...))
	code[7].Imm = -2
	assert.Error(t, g.check(code...))
}

func TestComputedBranchAndItsHint(t *testing.T) {
	g := sourceOf(t, "mov @result, p\nbrz c, out\nmov @result, x\nout:")
	g.code.Name = "f"
	label := func(rt isa.Reg, at int32) mach.Inst {
		return mach.Inst{Inst: isa.Inst{Op: isa.ILA, RT: rt}, Ref: mach.Ref{Symbol: "f", Addend: 4 * at}}
	}
	// The selb takes the return address itself if c is zero.
	code := func(mask mach.Inst, hinted isa.Reg) []mach.Inst {
		return slices.Concat([]mach.Inst{
			label(t0, 13), mask,
			{Inst: isa.Inst{Op: isa.SELB, RT: t1, RA: t0, RB: ir.LinkReg, RC: c}},
			{Inst: isa.Inst{Op: isa.HBR, RA: hinted, Hint: 36}},
		}, slices.Repeat([]mach.Inst{inst(isa.NOP, 0, 0, 0)}, 8), []mach.Inst{bi(t1), mov(p, x), ret})
	}
	assert.NoError(t, g.check(code(inst(isa.CEQI, c, c, 0), t1)...))
	assert.Error(t, g.check(code(inst(isa.CEQI, c, c, 1), t1)...), "another condition")
	assert.Error(t, g.check(code(mov(c, c), t1)...), "no mask")
	assert.ErrorContains(t, g.check(code(inst(isa.CEQI, c, c, 0), t0)...), "its hint has another target")
}

func TestFixedHintIsTrueOfItsBranch(t *testing.T) {
	g := sourceOf(t, "mov @result, p\nbrz c, out\nmov @result, x\nout:")
	hinted := func(branch, target int32) error {
		return g.check(mach.Inst{Inst: isa.Inst{Op: isa.HBRR, Hint: 4 * branch, Imm: 4 * target}}, brz(c, 2), mov(p, x), ret)
	}
	assert.NoError(t, hinted(1, 3))
	assert.ErrorContains(t, hinted(1, 2), "goes elsewhere")
	assert.ErrorContains(t, hinted(2, 3), "names no branch")
}

func TestPolledLoadsKeepTheirTurn(t *testing.T) {
	g := sourceOf(t, "wait:\nlqd c, 0(p)\nlqd @result, 0(q)\nbrz c, wait")
	g.starts("wait", 0)
	flagFirst := []mach.Inst{lqd(c, p), lqd(x, q), brz(c, -2), mov(p, x), ret}
	dataFirst := []mach.Inst{lqd(x, q), lqd(c, p), brz(c, -2), mov(p, x), ret}
	assert.NoError(t, g.check(dataFirst...))
	for v := range g.reference.Values {
		if v.IsLoad() {
			v.Access = &ir.Access{Polled: true}
		}
	}
	assert.NoError(t, g.check(flagFirst...))
	assert.Error(t, g.check(dataFirst...))
}
