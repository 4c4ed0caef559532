package vec_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/spagen/spu/spagen/vec"
)

// A program is a scalar loop as data. It is both built with package vec and run by
// the plain interpreter of reference_test.go.
type program struct {
	arrays  []array
	vars    []kind
	totals  []total
	body    []statement
	count   int // of the loop, or -1 for the parameter n
	reorder bool
	overlap bool // arrays may overlap: each has no group, or one that they share
}

type kind int

const (
	f32 kind = iota
	i32
	i16
	u8
	u32
	u16
	i8
	kinds
)

func (k kind) size() int      { return [...]int{4, 4, 2, 1, 4, 2, 1}[k] }
func (k kind) String() string { return [...]string{"f32", "i32", "i16", "u8", "u32", "u16", "i8"}[k] }

type array struct {
	kind    kind
	aligned bool
	grouped bool // where arrays may overlap
	stride  int  // the usual one
}

type total struct {
	kind kind
	by   vec.Reduction
}

type index struct{ i, j, c int }

type statement struct {
	op              string // store, scatter, set, reduce, if or for
	target          int    // the array, variable or total; of a loop, its count or -1 for m
	at              index
	value           *expr
	index           *expr // of a scatter
	body, otherwise []statement
}

type expr struct {
	op   string
	kind kind
	args []*expr
	n    int // an array, a variable, a shift or a divisor
	at   index
	c    float64
}

func (e *expr) String() string {
	if e == nil {
		return ""
	}
	switch e.op {
	case "load":
		return fmt.Sprintf("a%d%v", e.n, e.at)
	case "const":
		return fmt.Sprint(e.c)
	}
	return fmt.Sprintf("%s.%v%v%v", e.op, e.kind, e.n, e.args)
}

func (p *program) String() string {
	var s strings.Builder
	fmt.Fprintf(&s, "arrays %v, vars %v, totals %v, count %d, reorder %v, overlap %v\n", p.arrays, p.vars, p.totals, p.count, p.reorder, p.overlap)
	var list func(body []statement, indent string)
	list = func(body []statement, indent string) {
		for _, st := range body {
			fmt.Fprintln(&s, indent, st.op, st.target, st.at, st.index, st.value)
			list(st.body, indent+"\t")
			list(st.otherwise, indent+"else\t")
		}
	}
	list(p.body, "\t")
	return s.String()
}

type generator struct {
	*rand.Rand
	*program
	inputs   int  // the arrays below this are only read
	inPlace  bool // the others are read too
	inner    bool
	scatters bool // to the last array, which nothing else touches
	branches int  // around the statements being made
}

func oneOf[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func randomProgram(seed uint64) *program {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), program: &program{count: -1}}
	g.inputs, g.inPlace, g.reorder = 1+g.IntN(2), g.IntN(2) == 0, g.IntN(2) == 0
	usual, stride := kind(g.IntN(int(kinds))), g.stride()
	for range g.inputs + 1 + g.IntN(2) {
		g.arrays = append(g.arrays, array{oneOf(g, usual, usual, kind(g.IntN(int(kinds)))), g.IntN(4) == 0, g.IntN(3) == 0, oneOf(g, stride, stride, g.stride())})
	}
	g.overlap = g.IntN(3) == 0
	g.scatters = !g.overlap && len(g.arrays) > g.inputs+1 && g.IntN(2) == 0
	for range g.IntN(3) {
		g.vars = append(g.vars, oneOf(g, usual, kind(g.IntN(int(kinds)))))
	}
	for range g.IntN(3) {
		t := total{oneOf(g, usual, kind(g.IntN(int(kinds)))), vec.Reduction(g.IntN(6))}
		if t.kind == f32 && t.by <= vec.Max {
			g.reorder = false // so that the result is defined to the bit
		}
		g.totals = append(g.totals, t)
	}
	if g.IntN(8) == 0 {
		g.count = oneOf(g, 1, 3, 16, 21, 48)
	}
	g.body = g.statements()
	return g.program
}

// affine is how many arrays are reached by Load and Store.
func (g *generator) affine() int {
	if g.scatters {
		return len(g.arrays) - 1
	}
	return len(g.arrays)
}

// lastComputed is the greatest index that is computed. It is small, so that indices often repeat.
const lastComputed = 15

func (g *generator) computedIndex() *expr {
	k := oneOf(g, i32, u8, i16)
	return &expr{op: "and", kind: k, args: []*expr{g.expr(k, 1), {op: "const", kind: k, c: lastComputed}}}
}

// branch sometimes has both arms store to the same elements.
func (g *generator) branch() statement {
	g.branches++
	s := statement{op: "if", value: g.cond(g.arrays[0].kind, 1), body: g.statements()}
	switch g.IntN(3) {
	case 0:
		s.otherwise = g.statements()
	case 1:
		for _, st := range s.body {
			if st.op == "store" {
				st.value = g.expr(st.value.kind, 1)
				s.otherwise = append(s.otherwise, st)
			}
		}
	}
	g.branches--
	return s
}

func (g *generator) stride() int {
	return oneOf(g, 1, 1, 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 8, 5, -1, -2, 19, 40)
}

func (g *generator) index(a int) index {
	at := index{i: g.arrays[a].stride, c: oneOf(g, 0, 0, 0, 1, 2, 3, -1, g.IntN(40)-20)}
	if g.IntN(8) == 0 {
		at.i = oneOf(g, 0, g.stride())
	}
	if g.inner {
		at.j = oneOf(g, 0, 1, 1, -1, 2, 16, 80, 81)
	}
	return at
}

func (g *generator) statements() (body []statement) {
	for range 1 + g.IntN(3) {
		switch choice := g.IntN(11); {
		case choice == 8 && g.scatters && !g.inner:
			body = append(body, statement{op: "scatter", target: g.affine(), index: g.computedIndex(), value: g.expr(g.arrays[g.affine()].kind, 1)})
		case choice > 8 && g.branches < 2:
			body = append(body, g.branch())
		case choice < 2 && len(g.vars) > 0:
			v := g.IntN(len(g.vars))
			update := &expr{op: oneOf(g, "add", "max", "sub"), kind: g.vars[v], args: []*expr{{op: "var", kind: g.vars[v], n: v}, g.expr(g.vars[v], 2)}}
			body = append(body, statement{op: "set", target: v, value: update})
		case choice == 2 && len(g.totals) > 0:
			t := g.IntN(len(g.totals))
			body = append(body, statement{op: "reduce", target: t, value: g.expr(g.totals[t].kind, 2)})
		case choice == 3 && !g.inner:
			g.inner = true
			body = append(body, statement{op: "for", target: oneOf(g, -1, -1, -1, 0, 2, 33), body: g.statements()})
			g.inner = false
		default:
			body = append(body, g.stores()...)
		}
	}
	return body
}

// stores makes stores to some or all of one stride, which are often alike.
func (g *generator) stores() (stores []statement) {
	a := g.inputs + g.IntN(g.affine()-g.inputs)
	at, k, all, alike := g.index(a), g.arrays[a].kind, g.IntN(3) > 0, g.IntN(3) > 0
	if at.i == 0 {
		at.i = 1
	}
	model := g.expr(k, 3)
	for n, c := range g.Perm(min(max(at.i, -at.i), 8)) {
		value := g.vary(model, c)
		if !alike {
			value = g.expr(k, 1)
		}
		if all || n == 0 || g.IntN(2) == 0 {
			stores = append(stores, statement{op: "store", target: a, at: index{at.i, at.j, at.c + c}, value: value})
		}
	}
	return stores
}

// vary gives an expression of the same shape, on other elements and constants.
func (g *generator) vary(e *expr, offset int) *expr {
	v := *e
	v.at.c, v.args = v.at.c+offset, nil
	if e.op == "const" && e.c != lastComputed && g.IntN(2) == 0 {
		v.c = g.constant(e.kind)
	}
	for _, a := range e.args {
		v.args = append(v.args, g.vary(a, offset))
	}
	return &v
}

func (g *generator) constant(k kind) float64 {
	if k == f32 {
		return oneOf(g, 0, 1, -0.5, g.NormFloat64()*100)
	}
	return float64(number(k, wrap(k, oneOf(g, 0, 1, 4, 128, 0x8000, math.MaxUint32, 1<<31, g.Uint32(), g.Uint32N(300)))))
}

func (g *generator) expr(k kind, depth int) *expr {
	if depth == 0 || g.IntN(5) == 0 {
		return g.leaf(k)
	}
	e := &expr{kind: k, op: oneOf(g, "add", "add", "sub", "mul", "mul", "muladd", "neg", "abs", "min", "max", "and", "or", "xor", "not",
		"select", "select", "convert", "convert", "shl", "shr", "div", "map", "gather")}
	operands := 1
	switch e.op {
	case "neg", "abs", "not":
	case "gather":
		if g.overlap {
			return g.expr(k, depth)
		}
		a := g.IntN(g.inputs)
		return converted(&expr{op: "gather", kind: g.arrays[a].kind, n: a, args: []*expr{g.computedIndex()}}, k)
	case "convert":
		return converted(g.expr(kind(g.IntN(int(kinds))), depth-1), k)
	case "shl", "shr", "div":
		if k == f32 {
			return g.expr(k, depth)
		}
		if e.n = g.IntN(8 * k.size()); e.op == "div" {
			e.n = int(g.constant(k))
		}
		if e.op == "div" && e.n == 0 {
			e.n = 3
		}
	case "muladd":
		operands = 3
	default:
		operands = 2
	}
	for range operands {
		e.args = append(e.args, g.expr(k, depth-1))
	}
	if e.op == "select" {
		e.args = append(e.args, g.cond(k, depth-1))
	}
	return e
}

func converted(e *expr, to kind) *expr { return &expr{op: "convert", kind: to, args: []*expr{e}} }

func (g *generator) cond(usual kind, depth int) *expr {
	if depth > 0 && g.IntN(3) == 0 {
		return &expr{op: oneOf(g, "both", "either", "unless"), args: []*expr{g.cond(usual, depth-1), g.cond(usual, depth-1)}}
	}
	k := oneOf(g, usual, kind(g.IntN(int(kinds))))
	return &expr{op: oneOf(g, "eq", "ne", "lt", "le", "gt", "ge"), kind: k, args: []*expr{g.expr(k, depth), g.leaf(k)}}
}

func (g *generator) leaf(k kind) *expr {
	switch choice := g.IntN(12); {
	case choice < 2:
		return &expr{op: "const", kind: k, c: g.constant(k)}
	case choice == 2:
		return &expr{op: "scalar", kind: k}
	case choice == 3:
		return converted(&expr{op: "index", kind: i32, at: g.index(0)}, k)
	case choice < 6 && len(g.vars) > 0:
		v := g.IntN(len(g.vars))
		return converted(&expr{op: "var", kind: g.vars[v], n: v}, k)
	}
	a := g.IntN(g.inputs)
	if g.inPlace {
		a = g.IntN(g.affine())
	}
	return converted(&expr{op: "load", kind: g.arrays[a].kind, n: a, at: g.index(a)}, k)
}
