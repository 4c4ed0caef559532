package spagen

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// Var is a variable of the kernel: state that crosses trips or branches. A Go
// variable cannot carry that, since a loop's body runs once, while generating.
type Var[T Value] struct{ x *variable }

type variable struct {
	ir.Var
	scope  *scope
	block  *ir.Block
	pos    *ir.Pos
	groups []*ir.Group // of a pointer
}

// NewVar makes a variable with an initial value. A pointer variable keeps that
// value's memory groups.
func NewVar[T Value](initial T) *Var[T] {
	r := initial.register()
	f := enter(r)
	x := &variable{Var: ir.Var{Name: f.variable()}, scope: f.scope, block: f.b.Block(), pos: f.b.Pos, groups: r.groups()}
	if d := f.ir.Declared[x.Name]; d != nil {
		d.Type = new(initial.valueType().Type)
	}
	f.b.Set(&x.Var, f.use(r))
	return &Var[T]{x}
}

// Get is the variable's value at this point.
func (v *Var[T]) Get() T {
	f := enter(v.origin())
	if !f.seesVar(v) {
		return wrap[T](f.result(f.b.Emit(ir.Undef)))
	}
	return wrap[T](f.result(f.b.Get(&v.x.Var)).in(v.x.groups))
}

// Set gives the variable a new value.
func (v *Var[T]) Set(to T) {
	r := to.register()
	f := enter(r, v.origin())
	value := f.use(r)
	if !f.seesVar(v) {
		return
	}
	if !sameGroups(v.x.groups, r.groups()) {
		f.errorf("this pointer has other memory groups than %s: give it the same with In", describe(v.x.Name, v.x.pos))
	}
	if v.x.Physical {
		value = f.setPhysical(v.x.Reg, value)
	}
	f.b.Set(&v.x.Var, value)
}

func (v *Var[T]) state() *variable {
	if v == nil {
		return nil
	}
	return v.x
}

func (v *Var[T]) origin() reg {
	if x := v.state(); x != nil {
		return reg{scope: x.scope}
	}
	return reg{}
}

func (f *Func) seesVar(v interface{ state() *variable }) bool {
	x := v.state()
	if x == nil {
		f.errorf("a Var is used before it is made: make it with NewVar")
		return false
	}
	if f.impure != "" {
		f.errorf("%s", f.impure)
	}
	return f.sees(x.scope, x.block, x.Name, x.pos)
}

// Accumulator is a reduction that is split over several variables, so that a trip
// need not wait for the result of the one before. Updates go to each in turn.
// Float results differ from those of one variable, as the order of the sum does.
type Accumulator[T Value] struct {
	parts   []*Var[T] // the one that has waited longest first
	combine func(T, T) T
}

// NewAccumulator makes a reduction over n variables. Each starts as identity,
// which combine must leave any value unchanged by: 0 for Add, say.
func NewAccumulator[T Value](identity T, n int, combine func(T, T) T) *Accumulator[T] {
	const most = 64
	f, a := enter(identity.register()), &Accumulator[T]{combine: combine}
	if !f.given("function that combines", combine != nil) {
		n = 1
	}
	for range f.within("number of accumulators", n, 1, most) {
		a.parts = append(a.parts, NewVar(identity))
	}
	return a
}

// Update replaces the next partial result with what step makes of it.
func (a *Accumulator[T]) Update(step func(partial T) T) {
	if step == nil {
		enter(a.parts[0].origin()).given("step", false)
		return
	}
	updated := step(a.parts[0].Get())
	for i, part := range a.parts[1:] {
		a.parts[i].Set(part.Get())
	}
	a.parts[len(a.parts)-1].Set(updated)
}

// Total combines the partial results: neighbours in pairs, the oldest first, and
// then the pairs in the same way.
func (a *Accumulator[T]) Total() T {
	level := make([]T, len(a.parts))
	for i, part := range a.parts {
		level[i] = part.Get()
	}
	for len(level) > 1 {
		var next []T
		for pair := range slices.Chunk(level, 2) {
			if len(pair) == 2 {
				pair[0] = a.combine(pair[0], pair[1])
			}
			next = append(next, pair[0])
		}
		level = next
	}
	return level[0]
}
