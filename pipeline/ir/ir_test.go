package ir_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa"
)

const sum = `
.cfunc qword sum(qword* p, int n)
	.reg total, x
	.memgroup terms
	il total, 0
loop:
	lqd [terms] x, 0(p)
	a total, total, x
	ai p, p, 16
	ai n, n, -1
	brnz n, loop
	stqd total, 0(p)
	mov @result, total
.endfunc
`

func parse(t *testing.T, text string) *ir.Module {
	t.Helper()
	unit, diagnostics := spa.Parse("test.spa", []byte(text), spa.Options{})
	require.NoError(t, diagnostics.Err())
	return unit.Module
}

func find(f *ir.Func, op isa.Op) *ir.Value {
	for v := range f.Values {
		if v.Op == op {
			return v
		}
	}
	return nil
}

func TestVerifyNamesTheBrokenRule(t *testing.T) {
	for want, damage := range map[string]func(f *ir.Func){
		"does not dominate":   func(f *ir.Func) { find(f, isa.LQD).Args[0] = find(f, isa.A) },
		"it takes 2":          func(f *ir.Func) { find(f, isa.A).Args = nil },
		"has no such result":  func(f *ir.Func) { f.Blocks[2].End.Args[0] = find(f, isa.STQD) },
		"not in the function": func(f *ir.Func) { find(f, isa.A).Args[0] = f.NewConst(isa.Quad{}, nil) },
		"out of range":        func(f *ir.Func) { find(f, isa.AI).Imm = 512 },
		"out of place":        func(f *ir.Func) { find(f, isa.A).ReplaceWith(find(f, isa.LQD)) },
		"defined twice":       func(f *ir.Func) { f.Blocks[1].Add(find(f, isa.A)) },
		"has no other end":    func(f *ir.Func) { f.Blocks[2].Preds = nil },
		"has no terminator":   func(f *ir.Func) { f.NewBlock() },
		"cannot be reached":   func(f *ir.Func) { f.NewBlock().Close(f.NewValue(ir.Return, nil)) },
		"no conditional":      func(f *ir.Func) { find(f, isa.BRNZ).Op = isa.BR },
		"none that is kept":   func(f *ir.Func) { f.Keep.Add(ir.FirstArg) },
	} {
		f := parse(t, sum).Funcs[0]
		require.NoError(t, f.Verify())
		damage(f)
		assert.ErrorContains(t, f.Verify(), want)
	}
}

func TestCloneSharesNothingThatChanges(t *testing.T) {
	f := parse(t, sum).Funcs[0]
	clone, listing := f.Clone(), f.String()
	find(f, isa.A).ReplaceWith(find(f, isa.LQD))
	f.Resolve()
	f.SplitEdge(f.Blocks[1], f.Blocks[1])
	f.RemoveDead()
	require.NoError(t, f.Verify())
	require.NoError(t, clone.Verify())
	assert.Equal(t, listing, clone.String())
	assert.NotEqual(t, listing, f.String())
}

func TestLoopsNest(t *testing.T) {
	loops := parse(t, `
.cfunc void f(int m, int n)
outer:
	ai m, m, -1
inner:
	ai n, n, -1
	brz n, skip
	ai n, n, -1
skip:
	brnz n, inner
	brnz m, outer
.endfunc`).Funcs[0].Loops()
	require.Len(t, loops.All, 2)
	inner, outer := loops.All[0], loops.All[1]
	assert.Equal(t, []string{"inner", "outer"}, []string{inner.Header.Label, outer.Header.Label})
	assert.Same(t, outer, inner.Parent)
	assert.True(t, outer.Contains(inner.Latch()) && !inner.Contains(outer.Latch()))
	assert.True(t, loops.Dominates(outer.Header, inner.Latch()))
	assert.False(t, inner.IsChain())
}

func TestPromisesOfText(t *testing.T) {
	f := parse(t, `
.cfunc void f(qword* p, qword* q, int n)
	.reg x
	.memgroup a, b
	lqa x, 0x100
first:
	lqd [a] x, 0(p)
	stqd [a] x, 0(q)
	stqx x, p, q
	brnz n, first
second:
	lqx [b] x, p, q
	brnz x, second
.endfunc`).Funcs[0]
	promised := func(a, b isa.Op) bool { return f.Promised(find(f, a).Access, find(f, b).Access, nil) }
	assert.False(t, promised(isa.LQD, isa.STQD), "one group")
	assert.True(t, promised(isa.LQD, isa.STQX), "no shared group, in one loop")
	assert.False(t, promised(isa.LQA, isa.STQX), "before the loop")
	assert.False(t, promised(isa.STQD, isa.LQX), "loops that follow one another")
}

func newInterpreter(m *ir.Module) *ir.Interpreter {
	return &ir.Interpreter{Memory: new([isa.LocalStoreSize]byte), Funcs: m.Funcs, MaxSteps: 1000}
}

func TestInterpreterSetsPhisAtOnce(t *testing.T) {
	m := parse(t, `
.cfunc qword swap(qword a, qword b, int n)
	.reg t
loop:
	mov t, a
	mov a, b
	mov b, t
	ai n, n, -1
	brnz n, loop
	mov @result, a
.endfunc`)
	for n, want := range map[uint32]uint32{1: 20, 2: 10, 5: 20} {
		in := newInterpreter(m)
		in.Regs[3], in.Regs[4], in.Regs[5] = isa.Splat(10), isa.Splat(20), isa.Quad{n}
		require.NoError(t, in.Run(m.Funcs[0]))
		assert.Equal(t, isa.Splat(want), in.Regs[3])
	}
}

func TestInterpreterCallsAndUsesChannels(t *testing.T) {
	m := parse(t, `
.cfunc qword f()
	rdch $3, SPU_RdInMbox
	brsl $0, twice
	stqa $3, cell
	wrch SPU_WrOutMbox, $3
	mov @result, $3
.endfunc
.cfunc qword twice(qword x)
	a @result, x, x
.endfunc
.data
.align 4
cell: .word 0, 0, 0, 0`)
	var sent, stored []uint32
	in := newInterpreter(m)
	in.Symbols = map[string]uint32{"cell": 0x400}
	in.Stored = func(address uint32) { stored = append(stored, address) }
	in.Channel = func(op isa.Op, _ int32, written uint32) uint32 {
		if op == isa.WRCH {
			sent = append(sent, written)
		}
		return 21
	}
	require.NoError(t, in.Run(m.Funcs[0]))
	assert.Equal(t, []uint32{42}, sent)
	assert.Equal(t, []uint32{0x400}, stored)
	assert.EqualValues(t, 42, in.Memory[0x403])
}

func TestInterpreterEnds(t *testing.T) {
	for body, want := range map[string]error{"l: br l": ir.ErrSteps, "stop 1": ir.ErrStopped, "heqi x, 0": ir.ErrStopped, "heqi x, 1": nil} {
		m := parse(t, ".cfunc void f(int x)\n"+body+"\n.endfunc")
		assert.Equal(t, want, newInterpreter(m).Run(m.Funcs[0]), body)
	}
}
