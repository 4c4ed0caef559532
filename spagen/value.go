package spagen

import (
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Value is a virtual register of any type: a vector, a mask, a scalar or a
// pointer. It never changes. It can be used in the function that made it, up to
// the end of the branch or loop body that made it.
type Value interface {
	// Quad gives all 128 bits, untyped.
	Quad() Quad
	// Func is the function that the value belongs to.
	Func() *Func

	register() reg
	valueType() valueType
}

// Vector is a Value whose 128 bits are all defined.
type Vector interface {
	Value
	vector()
}

// Word is an [I32] or a [U32]: a count, an index or an offset.
type Word interface {
	Value
	word()
}

// As reinterprets a vector's bits, at no cost. If T is a scalar or a pointer, it
// takes the preferred slot.
func As[T Value](v Vector) T {
	f := enter(registerOf(v))
	return wrap[T](f.result(f.use(registerOf(v))))
}

// reg is what every Value holds.
type reg struct {
	v       *ir.Value
	scope   *scope
	address *address // of a pointer
}

// Quad gives all 128 bits, untyped. Those of a scalar or a pointer are undefined
// outside its preferred slot.
func (r reg) Quad() Quad { return Quad{reg: reg{v: r.v, scope: r.scope}} }

// Func is the function that the value belongs to. Generic code needs it for constants.
func (r reg) Func() *Func {
	if r.scope == nil {
		return orphanage()
	}
	return r.scope.f
}

func (r reg) register() reg { return r }

func (r *reg) setRegister(to reg) { *r = to }

func wrap[T Value](r reg) T {
	var t T
	any(&t).(interface{ setRegister(reg) }).setRegister(r)
	noteType[T](r)
	return t
}

// valueType describes one of the types that implement Value.
type valueType struct {
	name string
	mach.Type
}

// CType is how the C header spells T, for libraries that lay out memory.
func CType[T Value]() mach.Type { return typeOf[T]().Type }

func typeOf[T Value]() valueType {
	var t T
	return t.valueType()
}

// scope is a function's body, a branch or a loop's body.
type scope struct {
	f      *Func
	parent *scope
	what   string
	closed bool
}

// encloses reports whether inner is s or lies in it.
func (s *scope) encloses(inner *scope) bool {
	for inner != nil && inner != s {
		inner = inner.parent
	}
	return inner == s
}

// nest runs body in a scope of its own.
func (f *Func) nest(what string, body func()) {
	inner := &scope{f: f, parent: f.scope, what: what}
	f.scope = inner
	f.runBody(body)
	f.scope, inner.closed = inner.parent, true
}

func (f *Func) runBody(body func()) {
	if f.given("body", body != nil) {
		body()
	}
}

// enter starts an operation in the function that its operands belong to.
func enter(operands ...reg) *Func {
	var f *Func
	for _, r := range operands {
		if r.scope != nil && (f == nil || f.orphan) {
			f = r.scope.f
		}
	}
	if f == nil {
		f = orphanage()
	}
	return f.enter()
}

// orphanage is a function for operations on zero Values, which belong to none. It
// keeps the mistake until a real function uses the outcome.
func orphanage() *Func {
	f := NewModule().Func("orphan")
	f.orphan = true
	return f
}

// use checks that a value can be used at this point, and gives it.
func (f *Func) use(r reg) *ir.Value {
	if r.scope == nil {
		f.errorf("a value is used before it is made: this is the zero value of its Go type")
		return f.b.Emit(ir.Undef)
	}
	if !f.sees(r.scope, r.v.Block, r.v.Name, r.v.Pos) {
		return f.b.Emit(ir.Undef)
	}
	return r.v
}

func (f *Func) useAll(operands ...reg) []*ir.Value {
	values := make([]*ir.Value, len(operands))
	for i, r := range operands {
		values[i] = f.use(r)
	}
	return values
}

// sees checks that what was made in a scope and block is available here.
func (f *Func) sees(s *scope, block *ir.Block, name string, made *ir.Pos) bool {
	switch {
	case s.f.orphan && s.f != f && len(s.f.m.mistakes) > 0:
		f.m.report(s.f.m.mistakes[0])
	case s.f != f:
		f.errorf("%s belongs to function %s, not to %s", describe(name, made), s.f.ir.Name, f.ir.Name)
	case s.closed:
		f.errorf("%s is used outside the %s that made it: carry it out in a Var made before", describe(name, made), s.what)
	default:
		if block != f.b.Block() && f.hasLabels {
			f.farUses = append(f.farUses, farUse{block, f.b.Block(), name, made, f.b.Pos})
		}
		return true
	}
	return false
}

func describe(name string, made *ir.Pos) string {
	if name == "" {
		name = "the value"
	}
	return ir.WrittenName(name) + " from " + made.String()
}

// result hands a value to the user, under the name of the Go variable that takes it.
func (f *Func) result(v *ir.Value) reg {
	if v.Name == "" {
		f.name(v)
	}
	return reg{v: v, scope: f.scope}
}
