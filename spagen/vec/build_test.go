package vec_test

import (
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vec"
)

// builder writes a program with package vec, as the function
//
//	f(n, m, a scalar of each kind, results, arrays...)
//
// Whatever has a type parameter is held as an any.
type builder struct {
	*program
	m       spagen.I32
	scalars [kinds]any
	ptrs    []any
	sums    []any

	l      *vec.Loop
	i, j   vec.Index
	values []any
}

// typed is what the builder does for one kind.
type typed interface {
	param(f *spagen.Func, name string) any
	pointer(f *spagen.Func, name string, aligned bool, groups []spagen.Group) any
	newTotal(initial any) any
	report(total any, to spagen.Ptr[spagen.Quad])
	newVar(b *builder, initial any) any
	statement(b *builder, s statement)
	expr(b *builder, e *expr) any
	compare(b *builder, e *expr) vec.Cond
}

func (k kind) typed() typed {
	return [...]typed{
		element[spagen.F32]{nil, without[spagen.F32]},
		element[spagen.I32]{integer[spagen.I32], without[spagen.I32]}, element[spagen.I16]{integer[spagen.I16], without[spagen.I16]},
		element[spagen.U8]{integer[spagen.U8], without[spagen.U8]}, element[spagen.U32]{integer[spagen.U32], without[spagen.U32]},
		element[spagen.U16]{integer[spagen.U16], without[spagen.U16]}, element[spagen.I8]{integer[spagen.I8], without[spagen.I8]},
	}[k]
}

func (p *program) build(f *spagen.Func) {
	n := spagen.Param[spagen.I32](f, "n")
	if p.count >= 0 {
		n = f.I32(int32(p.count))
	}
	b := &builder{program: p, m: spagen.Param[spagen.I32](f, "m")}
	for k := range kinds {
		b.scalars[k] = k.typed().param(f, k.String())
	}
	results := spagen.PtrParam[spagen.Quad](f, "results")
	for i, a := range p.arrays {
		name := string(rune('a' + i))
		groups := []spagen.Group{f.MemGroup(name)}
		if p.overlap {
			if groups = nil; a.grouped {
				groups = append(groups, f.MemGroup("all"))
			}
		}
		b.ptrs = append(b.ptrs, a.kind.typed().pointer(f, name, a.aligned, groups))
	}
	for _, t := range p.totals {
		b.sums = append(b.sums, t.kind.typed().newTotal(b.scalars[t.kind]))
	}
	vec.For(n, func(l *vec.Loop, i vec.Index) {
		if b.l, b.i, b.j = l, i, i; p.reorder {
			l.Reorder()
		}
		for _, k := range p.vars {
			b.values = append(b.values, k.typed().newVar(b, b.scalars[k]))
		}
		b.statements(p.body)
	})
	for i, t := range p.totals {
		t.kind.typed().report(b.sums[i], results.Add(i))
	}
}

func (b *builder) statements(body []statement) {
	for _, s := range body {
		if s.op == "if" {
			b.l.If(b.cond(s.value), func() { b.statements(s.body) }).Else(func() { b.statements(s.otherwise) })
			continue
		}
		if s.op != "for" {
			s.value.kind.typed().statement(b, s)
			continue
		}
		trips := b.m
		if s.target >= 0 {
			trips = b.m.Func().I32(int32(s.target))
		}
		b.l.For(trips, func(j vec.Index) {
			b.j = j
			b.statements(s.body)
			b.j = b.i
		})
	}
}

func (b *builder) index(x index) vec.Index { return b.i.Times(x.i).Add(b.j.Times(x.j)).Plus(x.c) }

func (b *builder) expr(e *expr) any { return e.kind.typed().expr(b, e) }

func (b *builder) cond(e *expr) vec.Cond {
	switch e.op {
	case "both":
		return b.cond(e.args[0]).And(b.cond(e.args[1]))
	case "either":
		return b.cond(e.args[0]).Or(b.cond(e.args[1]))
	case "unless":
		return b.cond(e.args[0]).And(b.cond(e.args[1]).Not())
	}
	return e.kind.typed().compare(b, e)
}

type element[T vec.Element] struct {
	integer func(op string, x vec.Expr[T], n int) vec.Expr[T]
	mapped  func(x, y vec.Expr[T]) vec.Expr[T]
}

// without is x &^ y, by way of the builder.
func without[T vec.Lanes[V], V interface {
	vec.VectorOf[T]
	Andc(V) V
}](x, y vec.Expr[T]) vec.Expr[T] {
	return vec.Map2(V.Andc, x, y)
}

func integer[T vec.Integer](op string, x vec.Expr[T], n int) vec.Expr[T] {
	return map[string]func(vec.Expr[T], int) vec.Expr[T]{"shl": vec.ShiftLeft[T], "shr": vec.ShiftRight[T], "div": vec.Div[T]}[op](x, n)
}

func (element[T]) param(f *spagen.Func, name string) any { return spagen.Param[T](f, name) }
func (element[T]) newTotal(initial any) any              { return spagen.NewVar(initial.(T)) }

func (element[T]) report(total any, to spagen.Ptr[spagen.Quad]) {
	spagen.Cast[T](to).Store(0, total.(*spagen.Var[T]).Get())
}

func (element[T]) newVar(b *builder, initial any) any {
	return vec.NewVar(b.l, vec.Scalar(initial.(T)))
}

func (element[T]) pointer(f *spagen.Func, name string, aligned bool, groups []spagen.Group) any {
	p := spagen.PtrParam[T](f, name, groups...)
	if aligned {
		return p.Aligned()
	}
	return p
}

func (element[T]) statement(b *builder, s statement) {
	switch value := b.expr(s.value).(vec.Expr[T]); s.op {
	case "store":
		vec.Store(b.ptrs[s.target].(spagen.Ptr[T]), b.index(s.at), value)
	case "scatter":
		vec.Scatter(b.l, b.ptrs[s.target].(spagen.Ptr[T]), convert[spagen.I32](b.expr(s.index)), value)
	case "set":
		b.values[s.target].(*vec.Var[T]).Set(value)
	default:
		vec.Reduce(b.l, b.sums[s.target].(*spagen.Var[T]), b.totals[s.target].by, value)
	}
}

func (element[T]) compare(b *builder, e *expr) vec.Cond {
	x, y := b.expr(e.args[0]).(vec.Expr[T]), b.expr(e.args[1]).(vec.Expr[T])
	return map[string]func(vec.Expr[T]) vec.Cond{"eq": x.Eq, "ne": x.Ne, "lt": x.Lt, "le": x.Le, "gt": x.Gt, "ge": x.Ge}[e.op](y)
}

func (t element[T]) expr(b *builder, e *expr) any {
	arg := func(i int) vec.Expr[T] { return b.expr(e.args[i]).(vec.Expr[T]) }
	switch e.op {
	case "load":
		return vec.Load(b.ptrs[e.n].(spagen.Ptr[T]), b.index(e.at))
	case "gather":
		return vec.Gather(b.l, b.ptrs[e.n].(spagen.Ptr[T]), convert[spagen.I32](b.expr(e.args[0])))
	case "map":
		return t.mapped(arg(0), arg(1))
	case "var":
		return b.values[e.n].(*vec.Var[T]).Get()
	case "scalar":
		return vec.Scalar(b.scalars[e.kind].(T))
	case "index":
		return b.index(e.at).Expr()
	case "const":
		return vec.Const[T](e.c)
	case "convert":
		return convert[T](b.expr(e.args[0]))
	case "select":
		return vec.Select(b.cond(e.args[2]), arg(0), arg(1))
	case "muladd":
		return arg(0).MulAdd(arg(1), arg(2))
	case "shl", "shr", "div":
		return t.integer(e.op, arg(0), e.n)
	}
	x := arg(0)
	if len(e.args) == 1 {
		return map[string]func() vec.Expr[T]{"neg": x.Neg, "abs": x.Abs, "not": x.Not}[e.op]()
	}
	return map[string]func(vec.Expr[T]) vec.Expr[T]{
		"add": x.Add, "sub": x.Sub, "mul": x.Mul, "min": x.Min, "max": x.Max, "and": x.And, "or": x.Or, "xor": x.Xor,
	}[e.op](arg(1))
}

func convert[T vec.Element](x any) vec.Expr[T] {
	switch x := x.(type) {
	case vec.Expr[spagen.F32]:
		return vec.Convert[T](x)
	case vec.Expr[spagen.I32]:
		return vec.Convert[T](x)
	case vec.Expr[spagen.U32]:
		return vec.Convert[T](x)
	case vec.Expr[spagen.U16]:
		return vec.Convert[T](x)
	case vec.Expr[spagen.I8]:
		return vec.Convert[T](x)
	case vec.Expr[spagen.I16]:
		return vec.Convert[T](x)
	}
	return vec.Convert[T](x.(vec.Expr[spagen.U8]))
}
