package emit_test

import (
	"debug/dwarf"
	"encoding/binary"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen/spa"
)

// compileCorpus gives one module for each of corpus.All.
var compileCorpus = sync.OnceValues(func() (modules []*mach.Module, _ error) {
	for _, k := range corpus.All() {
		build, err := k.Compile(ir.Settings{Level: 2}, pipeline.Options{})
		if err != nil {
			return nil, err
		}
		modules = append(modules, build.Module)
	}
	return modules, nil
})

func kernels(t testing.TB) []*mach.Module {
	t.Helper()
	modules, err := compileCorpus()
	require.NoError(t, err)
	return modules
}

func compile(t testing.TB, source string) *mach.Module {
	t.Helper()
	unit, diagnostics := spa.Parse("k.spa", []byte(source), spa.Options{})
	require.NoError(t, diagnostics.Err())
	m, diagnostics := pipeline.Compile(unit.Module, pipeline.Options{})
	require.NoError(t, diagnostics.Err())
	return m
}

func TestEveryKernelAssemblesToItsObjectAndLinks(t *testing.T) {
	var objects [][]byte
	for _, m := range kernels(t) {
		o := emit.Options{Align: 16}
		assemblesToItsObject(t, m, o)
		objects = append(objects, object(t, m, o))
	}
	program := testenv.Link(t, objects, "-e", "saxpy")
	testenv.Run(t, testenv.Binutil(t, "readelf"), "--debug-dump", testenv.TempFile(t, "program", program))
	for _, k := range corpus.All() {
		assert.NoError(t, k.Check([]int{17}, program), k.Name)
	}
}

// start enters a function, with a value of its own in every register that it must keep.
func start(t *testing.T, program []byte, name string, args ...isa.Quad) *sim.Machine {
	t.Helper()
	p, err := sim.Load(program)
	require.NoError(t, err)
	machine := sim.New(p, sim.Config{})
	for r := ir.FirstSaved; r < isa.NumRegs; r++ {
		machine.SetReg(r, isa.Splat(0xabc00+uint32(r)))
	}
	require.NoError(t, machine.Enter(name, args...))
	return machine
}

// callers returns the stack pointer and the kept registers, as a debugger would unwind them.
func callers(machine *sim.Machine, frame mach.Unwind) (regs [isa.NumRegs]isa.Quad) {
	regs[ir.StackReg][0] = machine.Reg(ir.StackReg)[0] + uint32(frame.Frame)
	for r := ir.FirstSaved; r < isa.NumRegs; r++ {
		regs[r] = machine.Reg(r)
	}
	for _, s := range frame.Saved {
		if regs[s.Reg] = machine.Reg(s.Holder); !s.InReg {
			regs[s.Reg] = isa.QuadFromBytes([16]byte(machine.Read(regs[ir.StackReg][0]+uint32(s.Offset), 16)))
		}
	}
	regs[ir.LinkReg] = isa.Quad{}
	return regs
}

func TestEveryKernelUnwindsAtEveryInstruction(t *testing.T) {
	for i, m := range kernels(t) {
		f := m.Funcs[0]
		machine := start(t, object(t, m, emit.Options{}), f.Name, corpus.Args(corpus.All()[i].MinTrips())...)
		entry, want := machine.PC(), callers(machine, mach.Unwind{})
		for !machine.Done() {
			index, frame := int(machine.PC()-entry)/4, mach.Unwind{}
			for _, next := range f.Unwind {
				if next.Index <= index {
					frame = next
				}
			}
			require.True(t, want == callers(machine, frame), "%s, instruction %d", f.Name, index)
			require.NoError(t, machine.Step())
		}
	}
}

// registersAt reads from a program's DWARF which register holds each variable at pc.
func registersAt(t *testing.T, program []byte, pc uint32) map[string]isa.Reg {
	t.Helper()
	file := open(t, program)
	data, err := file.DWARF()
	require.NoError(t, err)
	lists, err := file.Section(".debug_loc").Data()
	require.NoError(t, err)
	entries := data.Reader()
	unit, err := entries.SeekPC(uint64(pc))
	require.NoError(t, err)
	pc -= uint32(unit.Val(dwarf.AttrLowpc).(uint64))
	registers := map[string]isa.Reg{}
	for {
		e, err := entries.Next()
		if require.NoError(t, err); e == nil || e.Tag == dwarf.TagCompileUnit {
			return registers
		}
		if e.Tag != dwarf.TagVariable && e.Tag != dwarf.TagFormalParameter {
			continue
		}
		for list := lists[e.Val(dwarf.AttrLocation).(int64):]; binary.BigEndian.Uint64(list) != 0; list = list[10+list[9]:] {
			if binary.BigEndian.Uint32(list) <= pc && pc < binary.BigEndian.Uint32(list[4:]) {
				r := list[10] - 0x50  // DW_OP_reg0
				if list[10] == 0x90 { // DW_OP_regx
					r = list[11]
				}
				registers[e.Val(dwarf.AttrName).(string)] = isa.Reg(r)
			}
		}
	}
}

// In trip n, each variable is a function of n that no other could be taken for.
func TestVariablesAreWhereDWARFSaysInAPipelinedLoop(t *testing.T) {
	m := compile(t, `
.cfunc void f(qword* out, qword* in, int factor, int count)
	.reg x, product, square, mixed
loop:
	lqd   x, 0(in)
	mpy   product, x, factor
	mpy   square, x, x
	xor   mixed, product, square
	stqd  mixed, 0(out)
	ai    in, in, 16
	ai    out, out, 16
	ai    count, count, -1
	brnz  count, loop
.endfunc`)
	const trips, firstX, factor = 30, 1000, 7
	inTrip := map[string]func(n uint32) uint32{
		"out":     func(n uint32) uint32 { return corpus.Out + 16*n },
		"in":      func(n uint32) uint32 { return corpus.In + 16*n },
		"factor":  func(uint32) uint32 { return factor },
		"count":   func(n uint32) uint32 { return trips - n },
		"x":       func(n uint32) uint32 { return firstX + n },
		"product": func(n uint32) uint32 { return (firstX + n) * factor },
		"square":  func(n uint32) uint32 { return (firstX + n) * (firstX + n) },
		"mixed":   func(n uint32) uint32 { return (firstX+n)*factor ^ (firstX+n)*(firstX+n) },
	}
	loop := m.Funcs[0].Loops[0]
	require.Greater(t, loop.Stages, 2)
	program := linked(t, m, emit.Options{})
	machine := start(t, program, "f", isa.Quad{corpus.Out}, isa.Quad{corpus.In}, isa.Quad{factor}, isa.Quad{trips})
	for n := range uint32(2 * trips) {
		machine.Write(corpus.In+16*n, binary.BigEndian.AppendUint32(nil, firstX+n))
	}

	const stop = 10
	found := map[string]bool{}
	for ; len(machine.Stored()) <= stop+2; require.NoError(t, machine.Step()) {
		if len(machine.Stored()) < stop {
			continue
		}
		for name, r := range registersAt(t, program, machine.PC()) {
			var inFlight []uint32
			for n := stop - loop.Stages; n <= stop+2+loop.Stages; n++ {
				inFlight = append(inFlight, inTrip[name](uint32(n)))
			}
			assert.Contains(t, inFlight, machine.Reg(r)[0], "%s in %v at %#x", name, r, machine.PC())
			found[name] = true
		}
	}
	for _, name := range []string{"factor", "x", "product", "square", "mixed"} { // the pipeliner may replace the rest
		assert.True(t, found[name], name)
	}
}
