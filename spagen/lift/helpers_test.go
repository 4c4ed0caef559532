package lift_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen/lift"
	"github.com/spagen/spu/spagen/spa"
)

// compile takes lifted text, which must draw no warning, to code.
func compile(t testing.TB, text []byte) *mach.Module {
	unit, diagnostics := spa.Parse("lifted.spa", text, spa.Options{NoPICWarnings: true})
	require.NoError(t, diagnostics.Err(), "%s", text)
	require.NotContains(t, diagnostics.Error(), ": warning: ", "%s", text)
	code, diagnostics := pipeline.Compile(unit.Module, pipeline.Options{Verify: true})
	isOfLayout := func(d ir.Diagnostic) bool { return strings.Contains(d.Message, "give each global whole quadwords") }
	require.Empty(t, slices.DeleteFunc(diagnostics, isOfLayout), "%s", text)
	return code
}

// relift returns the object that takes the place of another.
func relift(t testing.TB, object []byte, o lift.Options) ([]byte, *lift.Result) {
	result, err := lift.Object(object, o)
	require.NoError(t, err)
	replacement, err := emit.Object(compile(t, result.Text), emit.Options{NoDebug: true})
	require.NoError(t, err)
	return replacement, result
}

func load(t testing.TB, objects ...[]byte) *sim.Program {
	program, err := sim.Load(objects...)
	require.NoError(t, err)
	return program
}

// An outcome is all that a caller can see of a call, short of the program's own data.
type outcome struct {
	regs   [isa.NumRegs]isa.Quad
	memory []byte
	stored []uint32
}

// call runs a function with noise in every register that is no argument.
func call(p *sim.Program, name string, data []byte, args []isa.Quad) (o outcome, err error) {
	m := sim.New(p, sim.Config{CycleLimit: 2_000_000, CustomABI: true, RacyDMA: true})
	if err := m.Main().Map(0x10000, make([]byte, 16)); err != nil {
		return o, err
	}
	m.Write(corpus.Out, data)
	for r := range uint32(isa.NumRegs) {
		m.SetReg(isa.Reg(r), isa.Quad{r * 0x9e3779b9, r * 0x7f4a7c15, r * 0xf39cc060, r * 0x5cedc834})
	}
	if err = m.Enter(name, args...); err == nil {
		m.SetReg(1, isa.Quad{sim.StackTop, 0x4000, 0x4000, 0x4000}) // the room does not depend on the code's size
		_, err = m.Run()
	}
	for r := range isa.Reg(isa.NumRegs) {
		o.regs[r] = m.Reg(r)
	}
	o.memory = m.Read(corpus.Out, corpus.End-corpus.Out)
	o.stored = slices.DeleteFunc(m.Stored(), func(at uint32) bool { return at < corpus.Out || at >= corpus.End })
	return o, err
}

// diff compares the memory, and the registers that matter.
func (o *outcome) diff(want *outcome, matters func(isa.Reg) bool) error {
	for r := range isa.Reg(isa.NumRegs) {
		if matters(r) && o.regs[r] != want.regs[r] {
			return fmt.Errorf("%v is %v, not %v", r, o.regs[r], want.regs[r])
		}
	}
	switch {
	case !slices.Equal(o.stored, want.stored):
		return fmt.Errorf("it stores to %d quadwords, not to the same %d", len(o.stored), len(want.stored))
	case !bytes.Equal(o.memory, want.memory):
		return fmt.Errorf("it stores other values")
	}
	return nil
}

func allButLink(r isa.Reg) bool { return r > 0 }

func resultAndSaved(r isa.Reg) bool { return r == 1 || r == 3 || r >= 80 }
