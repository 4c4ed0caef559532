package spagen_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/simtest"
	. "github.com/spagen/spu/spagen"
)

func TestDataAndCalls(t *testing.T) {
	library := NewModule()
	library.ReadOnly("thousand", Values[int32](1000)).Global()
	twice := library.Func("twice")
	twice.Return(Param[I32](twice, "n").Shli(1))
	libraryObject := compile(t, library).Code

	o := compile(t, build(func(f *Func) {
		m := f.Module()
		primes := m.ReadOnly("primes", Values[int16](2, 3, 5), Values[int16](7, 11)).Align(128)
		next := m.Func("next")
		next.Local = true
		counter := Addr[I32](next, m.Zeroed("counter", 4))
		counter.Store(0, counter.Load(0).Add(Param[I32](next, "by")))
		next.Return(counter.Load(0))
		table := m.Data("table", primes.Label("odd", 2).Plus(2), next.Symbol())

		n := Param[I32](f, "n")
		five := Addr[Ptr[I16]](f, table).Load(0).Load(0).Widen()
		f.Call(next, five)
		sum := Result[I32](f.Call(Addr[U32](f, table).Load(1), Addr[I16](f, primes).Index(n).Load(0).Widen()))
		f.Return(Result[I32](f.CallAbsolute(m.Extern("twice"), sum)).Add(Addr[I32](f, m.Extern("thousand")).Load(0)).Add(n))
	}))
	assert.EqualValues(t, 2*(5+11)+1000+4, call[int32](t, o, 4, simtest.Link(libraryObject)))
}

func TestPositionIndependentAddress(t *testing.T) {
	program, err := sim.Load(compile(t, build(func(f *Func) {
		f.Return(PICAddr[I32](f, f.Module().ReadOnly("numbers", Values[int32](7, 8, 9))).Load(2))
	})).Code)
	require.NoError(t, err)
	const moved = 0x4000
	machine := sim.New(program, sim.Config{})
	start, _ := program.Symbol("f")
	numbers, _ := program.Symbol("numbers")
	machine.Write(start+moved, machine.Read(start, int(program.End()-start)))
	machine.Write(numbers, make([]byte, 16))
	jump, err := isa.Inst{Op: isa.BR, Imm: moved}.Encode()
	require.NoError(t, err)
	machine.Write(start, []byte{byte(jump >> 24), byte(jump >> 16), byte(jump >> 8), byte(jump)})
	run, err := machine.Call("f")
	require.NoError(t, err)
	assert.EqualValues(t, 9, run.Value[0])
}

func TestCustomABI(t *testing.T) {
	for level := range 3 {
		m := NewModule()
		m.Level = level
		f := m.CustomFunc("f", ABI{In: []isa.Reg{10, 11}, Out: []isa.Reg{10, 11, 90}, Keep: Regs(2, 9)})
		a, b := Input[I32x4](f, 10), Input[I32x4](f, 11)
		f.Reg(5).Set(f.Reg(5).Get().A(a.Quad()))
		f.Output(90, f.Reg(5).Get())
		f.Output(10, b)
		f.Output(11, a)
		program, err := sim.Load(compile(t, m).Code)
		require.NoError(t, err)
		machine := sim.New(program, sim.Config{CustomABI: true})
		for _, r := range Regs(2, 11) {
			machine.SetReg(r, isa.Splat(uint32(r)))
		}
		_, err = machine.Call("f")
		require.NoError(t, err)
		for r, want := range map[isa.Reg]uint32{2: 2, 5: 5, 9: 9, 10: 11, 11: 10, 90: 15} {
			assert.Equal(t, isa.Splat(want), machine.Reg(r), "%v at level %d", r, level)
		}
	}
}

func TestSymbolsAsImmediates(t *testing.T) {
	o := compile(t, build(func(f *Func) {
		words := f.Module().Data("words", Values[int32](1, 2, 3, 4, 50, 60, 70, 80))
		address := f.Inst(Inst{Op: isa.IOHL, Symbol: words.Low()}, f.Inst(Inst{Op: isa.ILHU, Symbol: words.High()}))
		f.Lqr(words).A(f.Lqa(words.Plus(16))).Stqr(words)
		f.Return(address.Lqd(0).Mvo())
	}))
	assert.Equal(t, [4]int32{51, 62, 73, 84}, call[[4]int32](t, o))
}
