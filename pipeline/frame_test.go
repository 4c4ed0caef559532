package pipeline_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/sim"
)

// crowd keeps n values live at once, and leaves 1 + ... + n-1 + n*x in sum.
func crowd(n int) string {
	return lines(n, ".reg v#\nai v#, x, #/4\nai v#, v#, #-#/4") + "dsync\nil sum, 0\n" + lines(n, "a sum, sum, v#")
}

func crowdSum(n, x uint32) isa.Quad { return isa.Splat(n*(n-1)/2 + n*x) }

func crowdedFunc(n int, before, after string) string {
	return ".cfunc qword f(qword x)\n.reg sum\n" + before + crowd(n) + after + "mov @result, sum\n.endfunc\n"
}

func TestStackGrowsOnlyAsNeeded(t *testing.T) {
	for _, c := range []struct {
		values      int
		stack, push bool
	}{{70, false, false}, {100, true, false}, {190, true, false}, {300, true, true}, {680, true, true}} {
		code := compile(t, crowdedFunc(c.values, "", ""), ir.Settings{Level: 0})
		f := code.Funcs[0]
		assert.Equal(t, crowdSum(uint32(c.values), 7), call(t, code, 7).Value)
		assert.Equal(t, c.stack, f.Stack > 0, c.values)
		assert.Equal(t, c.push, slices.ContainsFunc(f.Unwind, func(u mach.Unwind) bool { return u.Frame > 0 }), c.values)
	}
}

func TestSpillsMissTheSourcesOwnStack(t *testing.T) {
	for name, c := range map[string][2]string{
		"red zone": {"stqd x, -48($1)\n", "lqd x, -48($1)\n"},
		"frame":    {"stqd $1, -64($1)\nai $1, $1, -64\nstqd x, 32($1)\n", "lqd x, 32($1)\nlqd $1, 0($1)\n"},
		"pointer":  {".reg p\nandi p, x, 16\na p, p, $1\nstqd x, -512(p)\n", "lqd x, -512(p)\n"},
	} {
		for _, n := range []int{4, 100, 300} {
			for level := range 3 {
				code := compile(t, crowdedFunc(n, c[0], "dsync\n"+c[1]+"sf sum, x, sum\n"), ir.Settings{Level: level})
				assert.Equal(t, isa.Splat(crowdSum(uint32(n), 7)[0]-7), call(t, code, 7).Value, "%s, %d values, -O%d", name, n, level)
			}
		}
	}
}

func TestFrameUnderAStackOfUnknownSizeIsRefused(t *testing.T) {
	for _, move := range []string{"sf $1, x, $1", "mov $1, x", "lqd $1, 0(x)"} {
		before, after := ".reg old\nmov old, $1\n"+move+"\n", "mov $1, old\n"
		compile(t, crowdedFunc(4, before, after), ir.Settings{})
		_, diagnostics := pipeline.Compile(parse(t, crowdedFunc(100, before, after), ir.Settings{}), pipeline.Options{})
		assert.ErrorContains(t, diagnostics.Err(), "k.spa:5:1: error: f moves $1 other than by a constant")
	}
}

func TestOptimisingAsksNoFrameOfAStackOfUnknownSize(t *testing.T) {
	loop := "rotmi n, x, -5\nloop:\n" + lines(100, "il32 y, 0x12340001+#\nmpyu y, y, n\na x, x, y") + "ai n, n, -1\nbrnz n, loop\n"
	source := ".cfunc qword f(qword x)\n.reg old, y, n\nmov old, $1\nsf $1, x, $1\n" + loop + "mov $1, old\nmov @result, x\n.endfunc\n"
	for level := range 4 {
		assert.Equal(t, isa.Splat(64+3*5050), call(t, compile(t, source, ir.Settings{Level: level}), 64).Value)
	}
}

func TestStackCheckHaltsOnlyWithoutRoom(t *testing.T) {
	code := compile(t, crowdedFunc(300, "", ""), ir.Settings{StackCheck: true})
	for _, left := range []int{code.Funcs[0].Stack, code.Funcs[0].Stack - 16} {
		m := sim.New(load(t, code), sim.Config{CustomABI: true})
		require.NoError(t, m.Enter("f", isa.Splat(1)))
		m.SetReg(ir.StackReg, isa.Quad{sim.StackTop, uint32(left)})
		_, err := m.Run()
		assert.Equal(t, left < code.Funcs[0].Stack, err != nil, "%d bytes left: %v", left, err)
	}
}

func TestShortageNamesTheLiveValues(t *testing.T) {
	source := ".func f\n.input $3, $12-$127\n.output $3, $12-$127\n.reg x, sum\nmov x, $3\n" + crowd(12) + "mov $3, sum\n.endfunc\n"
	_, diagnostics := pipeline.Compile(parse(t, source, ir.Settings{}), pipeline.Options{})
	assert.ErrorContains(t, diagnostics.Err(), "f needs 2 more registers than the 10 that it may use")
	assert.ErrorContains(t, diagnostics.Err(), "v0, v1, v10")
}

func TestLevelZeroKeepsPhysicalRegisters(t *testing.T) {
	f := compile(t, ".func f\n.input $3\n.output $4\nai $40, $3, 1\nmve $41, $40\nmvo $42, $41\na $4, $42, $40\n.endfunc\n", ir.Settings{}).Funcs[0]
	var written []isa.Reg
	for _, in := range f.Insts[:len(f.Insts)-1] {
		written = append(written, in.RT)
	}
	assert.Equal(t, []isa.Reg{40, 41, 42, 4}, written)
	assert.Equal(t, []isa.Pipe{isa.Even, isa.Odd}, []isa.Pipe{f.Insts[1].Op.Pipe(), f.Insts[2].Op.Pipe()})
}

func TestPositionIndependentCodeFindsItsData(t *testing.T) {
	source := ".data\n.align 4\nx: .word 1, 2, 3, 4\n.cfunc qword f()\n.reg p, shift\nila p, x\ngpo shift\nlqx @result, p, shift\n.endfunc\n"
	for level := range 3 {
		object, err := emit.Object(compile(t, source, ir.Settings{Level: level}), emit.Options{})
		require.NoError(t, err)
		program, err := sim.Load(object)
		require.NoError(t, err)
		start, _ := program.Symbol("f")
		m := sim.New(program, sim.Config{})
		// The function becomes a jump to a copy of the whole program, whose data alone is right.
		const shift = 0x4000
		m.Write(start+shift, m.Read(start, int(program.End()-start)))
		jump, err := isa.Inst{Op: isa.BR, Imm: shift}.Encode()
		require.NoError(t, err)
		data, _ := program.Symbol("x")
		m.Write(data, make([]byte, 16))
		word := isa.Quad{jump}.Bytes()
		m.Write(start, word[:4])
		result, err := m.Call("f")
		require.NoError(t, err)
		assert.Equal(t, isa.Quad{1, 2, 3, 4}, result.Value)
	}
}

// At every instruction, the unwind table must lead to the caller's $1, $0 and $80 up.
func TestUnwindTableFindsTheCallersRegisters(t *testing.T) {
	callee := ".cfunc void g()\n.endfunc\n"
	for _, source := range []string{crowdedFunc(100, "", ""), crowdedFunc(5, "brsl $0, g\n", "brsl $0, g\n") + callee, crowdedFunc(300, "", "")} {
		code := compile(t, source, ir.Settings{Level: 1})
		f, program := code.Funcs[0], load(t, code)
		m := sim.New(program, sim.Config{})
		require.NoError(t, m.Enter("f", isa.Splat(1)))
		var caller [isa.NumRegs]isa.Quad
		for r := range caller {
			caller[r] = m.Reg(isa.Reg(r))
		}
		for start := m.PC(); !m.Done(); require.NoError(t, m.Step()) {
			if index := int(m.PC()-start) / 4; index < len(f.Insts) {
				unwound := unwind(m, f, index)
				require.Equal(t, caller[:2], unwound[:2], "instruction %d", index)
				require.Equal(t, caller[ir.FirstSaved:], unwound[ir.FirstSaved:], "instruction %d", index)
			}
		}
	}
}

func unwind(m *sim.Machine, f *mach.Func, index int) (regs [isa.NumRegs]isa.Quad) {
	var state mach.Unwind
	for _, u := range f.Unwind {
		if u.Index <= index {
			state = u
		}
	}
	for r := range regs {
		regs[r] = m.Reg(isa.Reg(r))
	}
	for i := range regs[ir.StackReg] {
		regs[ir.StackReg][i] += uint32(state.Frame)
	}
	for _, s := range state.Saved {
		regs[s.Reg] = isa.QuadFromBytes([16]byte(m.Read(regs[ir.StackReg][0]+uint32(s.Offset), 16)))
	}
	return regs
}

func TestStoreThatTheFramePutsOutOfReach(t *testing.T) {
	code := compile(t, crowdedFunc(300, "stqd x, 8176($1)\n", "lqd x, 8176($1)\nsf sum, x, sum\n"), ir.Settings{})
	m := sim.New(load(t, code), sim.Config{CustomABI: true})
	require.NoError(t, m.Enter("f", isa.Splat(7)))
	stack := isa.Quad{0x30000, 0x10000}
	m.SetReg(ir.StackReg, stack)
	result, err := m.Run()
	require.NoError(t, err)
	assert.Equal(t, isa.Splat(crowdSum(300, 7)[0]-7), result.Value)
	assert.Equal(t, stack, m.Reg(ir.StackReg))
}

func TestResultInTheLinkRegister(t *testing.T) {
	b := ir.NewBuilder("f", nil)
	b.StandardABI()
	b.Return([]isa.Reg{ir.LinkReg}, b.Inst(isa.AI, 1, b.Input(ir.FirstArg)))
	b.Finish()
	code, diagnostics := pipeline.Compile(&ir.Module{Funcs: []*ir.Func{b.Func}}, pipeline.Options{Verify: true})
	require.NoError(t, diagnostics.Err())
	m := sim.New(load(t, code), sim.Config{})
	_, err := m.Call("f", isa.Splat(7))
	require.NoError(t, err)
	assert.Equal(t, isa.Splat(8), m.Reg(ir.LinkReg))
}
