package spagen_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	. "github.com/spagen/spu/spagen"
)

// Every line with a comment "want: text" must get an error with that text, and no
// other line any.
func TestMistakesAreReportedTogetherAtTheirLines(t *testing.T) {
	m := NewModule()
	for _, mistakes := range []func(*Module){numberMistakes, memoryMistakes, scopeMistakes, flowMistakes, nameMistakes, callMistakes, abiMistakes, nilMistakes} {
		mistakes(m)
	}
	_, err := m.Compile()
	var diagnostics ir.Diagnostics
	require.ErrorAs(t, err, &diagnostics)
	got := map[int]string{}
	for _, d := range diagnostics {
		require.Equal(t, "mistake_test.go", d.Pos.File)
		got[int(d.Pos.Line)] += d.Message + "\n"
	}
	source, err := os.ReadFile("mistake_test.go")
	require.NoError(t, err)
	for i, line := range strings.Split(string(source), "\n") {
		if _, want, wanted := strings.Cut(line, "// want"+": "); wanted {
			assert.Contains(t, got[i+1], want, "line %d", i+1)
			assert.Equal(t, 1, strings.Count(got[i+1], "\n"), "line %d: %s", i+1, got[i+1])
		} else {
			assert.Empty(t, got[i+1], "line %d", i+1)
		}
	}
}

func numberMistakes(m *Module) {
	f := m.Func("numbers")
	x, q, p := Param[I32x4](f, "x"), Param[Quad](f, "q"), PtrParam[F32x4](f, "p")
	for range 3 {
		x.Ai(512) // want: ai: immediate 512 is out of range: use -512 to 511
	}
	x.Rotmi(4)                         // want: use -63 to 0
	x.Ai(1 << 32)                      // want: 4294967296 is out of range
	x.ShiftLeft(32)                    // want: shift 32 is out of range: use 0 to 31
	x.Lane(4)                          // want: lane 4 is out of range: use 0 to 3
	x.Swizzle("ABCE")                  // want: has 'E'
	x.Swizzle("xxxx")                  // want: has 'x': use A-D or a-d for a lane
	f.Shuffle("ABC1")                  // want: has '1'
	x.SplatLane(4)                     // want: lane 4 is out of range
	Transpose(x, x, x)                 // want: transposing I32x4 takes 4 vectors, not 3
	Lookup(x, x, x, x)                 // want: a table takes 1, 2, 4, 8 or 16 vectors, not 3
	Lookup(x, f.U8x16(0))              // want: a table of U8x16 needs indices of 8 bits, not I32x4
	q.Lqd(20)                          // want: lqd: offset 20 is no multiple of 16
	p.Load(1 << 20)                    // want: element offset 1048576 is out of range
	f.ShuffleOf(1, 2, 3)               // want: 2, 4, 8 or 16 indices, not 3
	f.ShuffleOf(0, 4)                  // want: shuffle index 4 is out of range: use -1 to 3
	f.F32x4(1, 2)                      // want: takes 1 number or 4, not 2
	Const[U8x16](f, 256)               // want: 256 does not fit a lane of U8x16
	Const[U32](f, -1)                  // want: -1 does not fit
	Const[I16x8](f, 0.5)               // want: 0.5 does not fit
	Const[F32](f, 1e39)                // want: does not fit
	StackArray[I32](f, 0)              // want: array length 0
	f.Inst(Inst{Op: isa.BR})           // want: br cannot be written
	f.Inst(Inst{Op: isa.A}, q)         // want: a reads 2 registers, not 1
	f.Lqr(Symbol{})                    // want: lqr needs a symbol
	NewAccumulator(x, 0, I32x4.Add)    // want: number of accumulators 0
	m.Errorf("a library's own: %d", 7) // want: a library's own: 7
}

func memoryMistakes(m *Module) {
	f, table := m.Func("memory"), m.Data("six", Values[uint8](1, 2, 3, 4, 5, 6))
	p, stack, six := PtrParam[U32](f, "p").Aligned(), StackArray[U32x4](f, 4), Addr[U8](f, table)
	stack.Store(3, stack.Add(4).Load(-4))
	stack.Store(4, f.U32x4(1))                         // want: bytes 64 to 79 lie outside its stack array, which has 64
	Gather(Cast[U32](stack), f.I32x4(0, 15, -1, 2))    // want: bytes -4 to -1 lie outside
	Scatter(Cast[U32](stack), f.U8x16(16), f.U32x4(1)) // want: bytes 64 to 67 lie outside
	Cast[U32](stack).Add(1).Aligned()                  // want: lies 4 past a multiple of 16, and so is not aligned
	PtrTo[U32x4](f.U32(0x1004)).Load(0)                // want: lies 4 past a multiple of 16: use LoadUnaligned
	stack.Add(1).In(f.MemGroup("g")).Load(-2)          // want: bytes -16 to -1 lie outside
	stack.Index(f.I32(2)).Load(2)                      // want: bytes 64 to 79
	stack.Index(p.Load(0)).Load(4)
	stack.AddBytes(f.I32(52)).StoreUnaligned(0, f.U32x4(1)) // want: bytes 52 to 67
	Cast[U8x16](six).Load(0)
	six.Load(6) // want: bytes 6 to 6 lie outside six, which has 6
	Addr[U8](f, table.Label("four", 3)).Load(-3)
	PICAddr[U8](f, table.Plus(2)).Load(4) // want: outside six
	Addr[U8](f, m.Extern("elsewhere")).Load(1000)
	Cast[U32x4](p.Add(1)).LoadUnaligned(0)
	Cast[Quad](p.Add(1)).Load(0)
	Cast[U32x4](p.Add(1)).Load(0)          // want: this element of 16 bytes lies 4 past a multiple of 16
	Cast[U32x4](p.Index(f.I32(2))).Load(0) // want: lies 8 past a multiple of 16
	Cast[U64](p.Add(3)).Store(0, f.U64(0)) // want: lies 4 past a multiple of 8
	Addr[U16](f, table.Plus(1)).Load(0)    // want: lies 1 past a multiple of 2
}

func scopeMistakes(m *Module) {
	f, g := m.Func("scopes"), m.Func("other")
	n, foreign, p := Param[I32](f, "n"), Param[I32](g, "foreign"), PtrParam[I32](f, "p", f.MemGroup("p"))
	var zero, inBranch, inLoop I32
	var local *Var[I32]
	f.If(n.NonZero(), func() { inBranch, local = n.Ai(1), NewVar(n) })
	l := f.Loop(f.I32(4), func(l *Loop) {
		inLoop = n.Ai(2)
		p.Index(l.Index()).Walk(l, 1)    // want: must be known before the loop
		p.Add(1).WalkBytes(l, p.Load(0)) // want: the stride of a walk
		p.After(l)                       // want: After is used inside its loop
	})
	n.Add(foreign)                 // want: foreign from mistake_test.go:
	n.Add(inBranch)                // want: is used outside the branch that made it
	n.Add(inLoop)                  // want: is used outside the loop that made it
	n.Add(zero)                    // want: before it is made
	late := zero.Ai(1)             // want: before it is made
	local.Get()                    // want: is used outside the branch
	new(Var[I32]).Set(n.Add(late)) // want: make it with NewVar
	l.Break()                      // want: Break is used after its loop
	p.After(l)                     // want: walks this one 0 times
	p.In(g.MemGroup("g"))          // want: memory group g belongs to function other
	NewVar(p).Set(p.In())          // want: other memory groups
	Select(n.NonZero(), p, p.In()) // want: different memory groups
}

func flowMistakes(m *Module) {
	f := m.Func("flow") // want: can reach its end without a result, though it returns I32
	n := Param[I32](f, "n")
	branch := f.If(n.NonZero(), func() { f.Return(n) })
	n.Ai(1)
	branch.Else(func() {})                              // want: Else must follow its If at once
	f.If(n.IsZero(), func() { f.Return(n.Unsigned()) }) // want: this returns U32, but flow returns I32
	f.If(n.IsZero(), func() { f.Return() })             // want: this returns nothing

	skip := f.NewLabel("skip")
	lost := f.NewLabel("lost") // want: label lost is never placed
	f.GotoIf(n.Ceqi(7), lost)
	f.GotoIf(n.Cgti(0), skip)
	skipped := n.Ai(1)
	f.Place(skip)
	f.Place(skip) // want: already placed
	skipped.Ai(1) // want: a Goto can skip skipped
	var inner *Label
	f.DoWhile(func(l *Loop) Cond { // want: Continue would skip the condition
		inner = f.NewLabel("inner")
		f.Place(inner)
		f.If(n.Ceqi(3), l.Continue)
		l.Unroll(0) // want: unroll factor 0
		return n.NonZero()
	})
	f.GotoIf(n.Ceqi(5), inner) // want: cannot be reached from outside the loop
	f.Independent(func() {})   // want: Independent cannot be used
	f.GotoIf(n.Ceqi(6), skip)
}

func nameMistakes(m *Module) {
	f := m.Func("names")
	Param[I32](f, "n")
	Param[F32](f, "n")                                           // want: already has a parameter n
	m.Func("names")                                              // want: names is already defined at mistake_test.go:
	m.Func("two words")                                          // want: "two words" cannot name a symbol
	m.Zeroed("names", 16)                                        // want: already defined
	m.Zeroed("huge", 1<<20)                                      // want: local store has 262144
	m.Zeroed("odd", 16).Align(48)                                // want: no power of two
	m.Zeroed("short", 16).Label("past", 17)                      // want: lies outside
	m.Extern("elsewhere").Global()                               // want: needs data that this module defines
	m.Data("half", Values[uint8](1), f.Symbol().High())          // want: must be a whole symbol's
	m.Func("eager").Configure(func(s *Settings) { s.Level = 4 }) // want: has level 4
}

func callMistakes(m *Module) {
	f, g := m.Func("caller"), m.Func("callee")
	f.Call(g)                         // want: callee takes 1 arguments, not 0
	f.Call(g, f.F32(1))               // want: parameter n of callee is I32, not F32
	Result[F32](f.Call(g, f.Quad(1))) // want: callee returns I32, not F32
	Result[I32](f.Call(f))            // want: caller returns nothing
	g.Return(Param[I32](g, "n"))
}

func abiMistakes(m *Module) {
	f := m.CustomFunc("custom", ABI{In: Regs(3, 4), Out: Regs(5, 5)}) // want: returns without a result in $5
	Param[I32](f, "n")                                                // want: use Input
	Input[I32](f, 9)                                                  // want: list it in ABI.In
	f.Output(6, f.I32(0))                                             // want: list it in ABI.Out
	f.Call(m.Extern("g"))                                             // want: no stack for a call
	StackArray[I32](f, 4)                                             // want: no stack for an array
	m.CustomFunc("wide", ABI{In: []isa.Reg{200}})                     // want: register 200 is out of range
}

func nilMistakes(m *Module) {
	f := m.Func("nils")
	p, n := PtrParam[I32](f, "p"), Param[I32](f, "n")
	f.Loop(n, nil)              // want: the body is nil
	f.DoWhile(nil)              // want: the body is nil
	f.While(nil, (*Loop).Break) // want: the condition is nil
	f.If(n.IsZero(), nil).      // want: the body is nil
					Else(nil) // want: the body is nil
	f.Independent(nil)               // want: the body is nil
	f.Goto(nil)                      // want: make it with NewLabel
	f.Place(&Label{})                // want: make it with NewLabel
	p.Walk(nil, 1)                   // want: a Loop is used before it is made
	p.WalkBytes(nil, n)              // want: a Loop is used before it is made
	p.After(nil)                     // want: a Loop is used before it is made
	p.Index(nil)                     // want: used before it is made
	p.AddBytes(nil)                  // want: used before it is made
	n.Splat().Rotqby(nil)            // want: used before it is made
	f.Wrch(isa.ChWrOutMbox, nil)     // want: used before it is made
	f.Call(nil)                      // want: the callee is nil
	f.Call((*Func)(nil))             // want: the callee is nil
	f.Configure(nil)                 // want: the change is nil
	m.Data("parts", nil)             // want: part 1 of parts is nil
	sum := NewAccumulator(n, 2, nil) // want: the function that combines is nil
	sum.Update(nil)                  // want: the step is nil
	sum.Total()
	f.Return(nil)  // want: the result is nil
	f.Forever(nil) // want: the body is nil
}

func TestAMistakeShowsTheCallsThatLedThere(t *testing.T) {
	m := NewModule()
	bump := func(x I32, by int) I32 { return x.Ai(1).Ai(by) }
	bump(m.Func("f").I32(0), 1000)
	_, err := m.Compile()
	line := lineOf(t, "mistake_test.go", "bump := func")
	assert.EqualError(t, err, fmt.Sprintf("mistake_test.go:%d:51: error: ai: immediate 1000 is out of range: use -512 to 511\n"+
		"\tcalled from mistake_test.go:%d:2", line, line+1))
}

func lineOf(t *testing.T, file, text string) int {
	source, err := os.ReadFile(file)
	require.NoError(t, err)
	return 1 + strings.Count(string(source[:strings.Index(string(source), text)]), "\n")
}

func square[T Arith[T]](x T) T { return x.Mul(x) }

func TestValuesTakeTheirGoNames(t *testing.T) {
	m := build(func(f *Func) {
		x := Param[F32x4](f, "in")
		sum := x.Fa(x.Fa(x))
		left, right := sum.Fm(x), sum.Fm(sum)
		var least = left.Min(right).
			Min(x)
		area := square(least)
		bits := area.Fs(x).Quad().Quad()
		f.Return(bits)
	})
	var names []string
	for _, v := range program(t, m).Funcs[0].Entry().Values {
		names = append(names, v.Name)
	}
	assert.Equal(t, []string{"in", "", "sum", "left", "right", "", "", "", "least", "area", "bits"}, names)
}
