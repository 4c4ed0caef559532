package spagen_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/spagen/spu/spagen"
)

func atEveryLevel(t *testing.T, body func(*Module, *Func), check func(run func(args ...any) int32)) {
	t.Helper()
	for level := range 4 {
		m := NewModule()
		m.Level = level
		body(m, m.Func("f"))
		object := compile(t, m)
		check(func(args ...any) int32 { return call[int32](t, object, args...) })
	}
}

func TestSwitchRunsTheOneCase(t *testing.T) {
	want := map[int32]int32{-5: 10, -1: 20, 0: 30, 1: 30, 3: 40, 1 << 20: 50, -6: 99, -2: 99, 2: 99, 4: 99, 1<<20 + 1: 99}
	atEveryLevel(t, func(_ *Module, f *Func) {
		x, r := Param[I32](f, "x"), NewVar(f.I32(0))
		set := func(n int32) func() { return func() { r.Set(f.I32(n)) } }
		f.Switch(x, Case(-5, set(10)), Default(set(99)), Case(-1, set(20)), Cases([]int{0, 1}, set(30)),
			Case(3, func() { f.Return(f.I32(40)) }), Case(1<<20, set(50)))
		f.Return(r.Get())
	}, func(run func(...any) int32) {
		for x, result := range want {
			assert.Equal(t, result, run(x), x)
		}
	})
}

func TestMistakesInASwitch(t *testing.T) {
	nothing := func() {}
	for want, cases := range map[string][]SwitchCase{
		"case 1 is given twice":   {Case(1, nothing), Cases([]int{2, 1}, nothing)},
		"case -1 is out of range": {Case(-1, nothing)},
		"only one Default":        {Default(nothing), Default(nothing)},
		"body":                    {Case(0, nil)},
	} {
		_, err := build(func(f *Func) { f.Switch(Param[U32](f, "x"), cases...) }).Compile()
		assert.ErrorContains(t, err, want)
	}
}

// A threaded interpreter: each operation jumps to the next through a table in data.
func TestGotoAddressThroughATable(t *testing.T) {
	atEveryLevel(t, func(m *Module, f *Func) {
		program, x := NewVar(Param[U32](f, "program")), NewVar(Param[I32](f, "x"))
		stop, double, add := f.NewLabel("stop"), f.NewLabel("double"), f.NewLabel("add")
		table := Addr[U32](f, m.ReadOnly("table", f.LabelSymbol(stop, "op_stop"), f.LabelSymbol(double, ".Ldouble"), f.LabelSymbol(add, "op_add")))
		next := func() {
			op := program.Get().Andi(3)
			program.Set(program.Get().Rotmi(-2))
			f.GotoAddress(table.Index(op).Load(0), stop, double, add)
		}
		next()
		f.Place(double)
		x.Set(x.Get().Add(x.Get()))
		next()
		f.Place(add)
		x.Set(x.Get().Ai(3))
		next()
		f.Place(stop)
		f.Return(x.Get())
	}, func(run func(...any) int32) {
		assert.Equal(t, int32(5), run(uint32(0), int32(5)))
		assert.Equal(t, int32(((5+3)*2*2+3)*2), run(uint32(0b01_10_01_01_10), int32(5)))
	})
}

func TestTailCallClosesTheFrame(t *testing.T) {
	atEveryLevel(t, func(m *Module, f *Func) {
		sub := m.Func("sub")
		sub.Return(Param[I32](sub, "a").Sub(Param[I32](sub, "b")))
		x, y := Param[I32](f, "x"), Param[I32](f, "y")
		d := Result[I32](f.Call(sub, x, y))
		f.If(d.Gt(f.I32(0)), func() { f.TailCall(sub, y, d) })
		f.TailCall(Addr[Quad](f, sub.Symbol()).Addr(), d, x)
	}, func(run func(...any) int32) {
		assert.Equal(t, int32(3-7), run(int32(10), int32(3)))
		assert.Equal(t, int32(-7-3), run(int32(3), int32(10)))
	})
}

func TestFunctionThatOnlyTailCallsHasAResultOfAnyType(t *testing.T) {
	atEveryLevel(t, func(m *Module, f *Func) {
		seven, via := m.Func("seven"), m.Func("via")
		seven.Return(seven.I32(7))
		via.TailCall(Param[U32](via, "target"))
		f.Return(Result[I32](f.Call(via, Addr[Quad](f, seven.Symbol()).Addr())))
	}, func(run func(...any) int32) { assert.Equal(t, int32(7), run()) })
}

func TestReturnsGivesATailCallItsType(t *testing.T) {
	m := NewModule()
	via := m.Func("via")
	Returns[I32](via)
	via.TailCall(Param[U32](via, "target"))
	code, err := m.Compile()
	require.NoError(t, err)
	assert.NotNil(t, code.Funcs[0].Signature.Result)

	m = NewModule()
	via, f := m.Func("via"), m.Func("f")
	Returns[I32](via)
	via.TailCall(m.Extern("g"))
	f.Return(Result[F32](f.Call(via)))
	_, err = m.Compile()
	assert.ErrorContains(t, err, "via returns I32, not F32")
}

func TestTailCallThatCannotKeepAPromiseIsRefused(t *testing.T) {
	m := NewModule()
	m.CustomFunc("keeps", ABI{Keep: Regs(10, 10)}).TailCall(m.Extern("g"))
	f := m.Func("lends")
	f.TailCall(m.Extern("g"), StackArray[I32x4](f, 4).Add(1))
	_, err := m.Compile()
	assert.ErrorContains(t, err, "passes the address of a stack array of lends")
	assert.ErrorContains(t, err, "keeps must keep $10, which the callee of this tail call may overwrite")
}

func TestJumpsThatShareALabelCannotLeadIntoALoop(t *testing.T) {
	m := NewModule()
	f := m.Func("f")
	to, out := Param[U32](f, "to"), f.NewLabel("out")
	f.LabelSymbol(out, "f.out")
	f.If(to.IsZero(), func() { f.GotoAddress(to, out) })
	f.Loop(f.I32(4), func(*Loop) {
		inside := f.NewLabel("inside")
		f.LabelSymbol(inside, "f.inside")
		f.GotoAddress(to, inside, out)
		f.Place(inside)
	})
	f.Place(out)
	_, err := m.Compile()
	assert.ErrorContains(t, err, "only one of them can reach label inside")
}
