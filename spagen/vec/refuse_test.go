package vec_test

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vec"
)

// fixture is what the body of a mistaken loop can use. Only y has a group of its own.
type fixture struct {
	*vec.Loop
	i          vec.Index
	f          *spagen.Func
	n          spagen.I32
	x, y, near spagen.Ptr[spagen.I32]
	total      *spagen.Var[spagen.I32]
	sum        *spagen.Var[spagen.F32]
}

func mistakes(body func(fixture)) string {
	m := spagen.NewModule()
	f := m.Func("f")
	c := fixture{
		f: f, n: spagen.Param[spagen.I32](f, "n"), total: spagen.NewVar(f.I32(0)), sum: spagen.NewVar(f.F32(0)),
		x: spagen.PtrParam[spagen.I32](f, "x", f.MemGroup("x")), near: spagen.PtrParam[spagen.I32](f, "near", f.MemGroup("x")),
		y: spagen.PtrParam[spagen.I32](f, "y", f.MemGroup("y")),
	}
	vec.For(c.n, func(l *vec.Loop, i vec.Index) {
		c.Loop, c.i = l, i
		body(c)
	})
	_, err := m.Compile()
	return fmt.Sprint(err)
}

// Each case marks the line that the first mistake is at, and any that it names.
func TestMistakes(t *testing.T) {
	one := vec.Const[spagen.I32](1)
	source, err := os.ReadFile("refuse_test.go")
	require.NoError(t, err)
	lines, position := strings.Split(string(source), "\n"), regexp.MustCompile(`refuse_test\.go:(\d+)(:\d+)?`)
	for want, body := range map[string]func(fixture){
		"A: error: cannot vectorise: this load of [i - 1] must follow the store to [i] at B, " +
			"which can touch the same element 1 trip earlier, and a vector holds 4 trips": func(c fixture) {
			before := vec.Load(c.y, c.i.Plus(-1)) // A
			vec.Store(c.y, c.i, before.Add(one))  // B
		},
		"A: error: cannot vectorise: this load of [i + j] must follow the store to [i + j] at B": func(c fixture) {
			c.For(c.n, func(j vec.Index) {
				old := vec.Load(c.y, c.i.Add(j))         // A
				vec.Store(c.y, c.i.Add(j), old.Add(one)) // B
			})
		},
		"A: error: cannot vectorise: this load of [0] must follow the store to [-2*i + 6] at B": func(c fixture) {
			first := vec.Load(c.y, c.i.Times(0))         // A
			vec.Store(c.y, c.i.Times(-2).Plus(6), first) // B
		},
		"A: error: cannot vectorise: this store to [3] writes the same element in every trip": func(c fixture) {
			vec.Store(c.y, c.i.Times(0).Plus(3), one) // A
		},
		"B: error: cannot vectorise: this variable depends on its value in the trip before, through another reduction at A": func(c fixture) {
			vec.Reduce(c.Loop, c.total, vec.Sum, one) // A
			vec.Reduce(c.Loop, c.total, vec.Max, one) // B
		},
		"A: error: cannot vectorise: this reduction of floats": func(c fixture) {
			c.For(c.n, func(vec.Index) {
				vec.Reduce(c.Loop, c.sum, vec.Sum, vec.Const[spagen.F32](1)) // A
			})
		},
		"B: error: a value is used after the inner loop at A, which made it: carry a value out in a vec.Var": func(c fixture) {
			sum := one
			c.For(c.n, func(j vec.Index) { sum = sum.Add(j.Expr()) }) // A
			vec.Store(c.y, c.i, sum)                                  // B
		},
		"A: error: an inner loop can hold only loops of at most 32 trips": func(c fixture) {
			c.For(c.n, func(vec.Index) {
				c.For(c.n, func(vec.Index) {}) // A
			})
		},
		"A: error: the body of vec.For cannot use the builder's loads": func(c fixture) {
			vec.Store(c.y, c.i, vec.Scalar(c.y.Load(0))) // A
		},
		"A: error: the body of vec.For cannot use the builder's loads, stores, branches": func(c fixture) {
			c.f.If(c.n.IsZero(), func() { vec.Store(c.y, c.i, one) }) // A
		},
		"A: error: the body of vec.For cannot use the builder's loads, stores, branches, loops or variables": func(c fixture) {
			vec.Store(c.y, c.i, vec.Scalar(c.total.Get())) // A
		},
		"A: error: the constant 0.5 does not fit I32": func(c fixture) {
			vec.Store(c.y, c.i, one.Add(vec.Const[spagen.I32](0.5))) // A
		},
		"A: error: shift 32 is out of range: use 0 to 31": func(c fixture) {
			_ = vec.ShiftLeft(c.i.Expr(), 32) // A
		},
		"A: error: I32 cannot be divided by 0": func(c fixture) {
			_ = vec.Div(c.i.Expr(), 0) // A
		},
		"A: error: index 100000*i reaches past the local store": func(c fixture) {
			_ = vec.Load(c.x, c.i.Times(100000)) // A
		},
		"A: error: a value is used before it is made": func(c fixture) {
			vec.Store(c.y, c.i, vec.Select(vec.Cond{}, one, vec.Expr[spagen.I32]{})) // A
		},
		"A: error: an index is used before it is made": func(c fixture) {
			vec.Store(c.y, c.i, vec.Load(c.x, vec.Index{})) // A
		},
		"A: error: a pointer is used before it is made": func(c fixture) {
			vec.Store(spagen.Ptr[spagen.I32]{}, c.i, one) // A
		},
		"A: error: cannot vectorise: this Gather may touch the same element as the Scatter at B": func(c fixture) {
			bin := vec.Load(c.x, c.i)
			count := vec.Gather(c.Loop, c.y, bin)         // A
			vec.Scatter(c.Loop, c.y, bin, count.Add(one)) // B
		},
		"B: error: cannot vectorise: this Scatter may touch the same element as the load of [i] at A": func(c fixture) {
			next := vec.Load(c.y, c.i)          // A
			vec.Scatter(c.Loop, c.y, next, one) // B
		},
		"A: error: cannot vectorise: this Scatter is in an inner loop": func(c fixture) {
			c.For(c.n, func(j vec.Index) {
				vec.Scatter(c.Loop, c.y, j.Expr(), one) // A
			})
		},
		"B: error: cannot vectorise: this store to [i] may overlap the Gather at A": func(c fixture) {
			v := vec.Gather(c.Loop, c.near, c.i.Expr()) // A
			vec.Store(c.x, c.i, v)                      // B
		},
		"A: error: a function cannot make I16 from I32": func(c fixture) {
			_ = vec.Map(func(v spagen.I32x4) spagen.I16x8 { return v.Pack(v) }, c.i.Expr()) // A
		},
		"A: error: a function for vec.Map cannot use the builder's loads": func(c fixture) {
			vec.Store(c.y, c.i, vec.Map(func(v spagen.I32x4) spagen.I32x4 { return spagen.Gather(c.x, v) }, c.i.Expr())) // A
		},
		"A: error: the function is nil": func(c fixture) {
			_ = vec.Map((func(spagen.I32x4) spagen.I32x4)(nil), c.i.Expr()) // A
		},
		"A: error: this Else is not in the same branch as its If": func(c fixture) {
			first := c.If(one.Eq(one), func() {})
			c.If(one.Ne(one), func() {
				first.Else(func() {}) // A
			})
		},
		"A: error: a value is used outside the branch that made it": func(c fixture) {
			x := vec.Load(c.x, c.i)
			c.If(x.Lt(one), func() { x = x.Neg() })
			vec.Store(c.y, c.i, x) // A
		},
		"A: error: 9 is no Reduction": func(c fixture) {
			vec.Reduce(c.Loop, c.total, 9, one) // A
		},
	} {
		got := position.ReplaceAllStringFunc(mistakes(body), func(at string) string {
			line, _ := strconv.Atoi(position.FindStringSubmatch(at)[1])
			_, mark, _ := strings.Cut(lines[line-1], "// ")
			return mark
		})
		assert.True(t, strings.HasPrefix(got, want), "want: %s\n got: %s", want, got)
	}
}

func TestAnIndexOfAnotherLoopIsAMistake(t *testing.T) {
	var stale vec.Index
	require.Equal(t, "<nil>", mistakes(func(c fixture) { stale = c.i }))
	assert.Contains(t, mistakes(func(c fixture) { vec.Store(c.y, stale, c.i.Expr()) }), "an index is used outside the loop at")
	assert.Contains(t, mistakes(func(c fixture) { vec.Store(c.y, c.i.Add(stale), c.i.Expr()) }), "is used outside the loop at")
}

func TestNilBodiesAreMistakes(t *testing.T) {
	m := spagen.NewModule()
	n := spagen.Param[spagen.I32](m.Func("f"), "n")
	vec.For(n, nil)
	vec.For(n, func(l *vec.Loop, _ vec.Index) { l.For(n, nil) })
	_, mistakes := m.IR()
	assert.Len(t, mistakes, 2)
	assert.ErrorContains(t, mistakes.Err(), "the body is nil")
}
