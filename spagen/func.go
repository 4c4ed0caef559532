package spagen

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/internal/site"
)

// Func is a function being built. Each call adds to it at the current point. It
// ends, and returns, where the building stops.
type Func struct {
	// Doc is the comment on the function in the C header and the Go bindings.
	Doc string
	// Section is the section that the code goes in, if not .text.
	Section string
	// Local hides the function from the linker.
	Local bool

	m      *Module
	b      *ir.Builder
	ir     *ir.Func
	scope  *scope
	site   site.Site
	steps  int // operations so far
	orphan bool
	impure string // within Pure, its mistake
	jumps  []jumpSet
	barred []bar // the calls that are mistakes here

	configure []func(*Settings)
	params    []param
	returns   *resultType
	groups    map[string]*ir.Group
	calls     []*Call
	naming
	registers
	flow
	finished bool
}

type param struct {
	typeName string // empty if declared by ParamOfType
	value    *ir.Value
}

// resultType is what the first Return gave.
type resultType struct {
	valueType // no name for no value
	pos       *ir.Pos
}

// Settings are a function's optimisation level and its choice of schedulers.
type Settings = ir.Settings

// Func adds a function of the standard ABI, which C can call. Declare its
// parameters with [Param] and [PtrParam], in order.
func (m *Module) Func(name string) *Func {
	f := m.newFunc(name)
	f.b.StandardABI()
	f.ir.Signature = &mach.Signature{}
	return f
}

func (m *Module) newFunc(name string) *Func {
	m.define(name)
	b := ir.NewBuilder(name, m.sites.Here().Pos)
	b.Func.GlobalGroups = true
	f := &Func{m: m, b: b, ir: b.Func, groups: map[string]*ir.Group{}}
	f.scope = &scope{f: f, what: "function"}
	m.funcs = append(m.funcs, f)
	return f
}

// Module is the module that the function belongs to.
func (f *Func) Module() *Module { return f.m }

// Configure changes the function's settings. Change runs when the module is
// compiled, on settings that have the module's level.
func (f *Func) Configure(change func(*Settings)) {
	if change == nil {
		f.m.Errorf("the change is nil")
		return
	}
	f.configure = append(f.configure, change)
}

// enter starts an operation, and finds the user's line that asked for it.
func (f *Func) enter() *Func {
	f.site = f.m.sites.Here()
	f.b.Pos = f.site.Pos
	f.begin(f.site)
	f.steps++
	if f.finished {
		f.errorf("%s has been compiled, and cannot be added to", f.ir.Name)
	}
	return f
}

func (f *Func) errorf(format string, args ...any) { f.m.report(ir.Errorf(f.b.Pos, format, args...)) }

// within checks a number that the user gave. One out of range becomes the least.
func (f *Func) within(what string, n, least, most int) int {
	if n < least || n > most {
		f.errorf("%s %d is out of range: use %d to %d", what, n, least, most)
		return least
	}
	return n
}

// given reports an argument that the user left nil.
func (f *Func) given(what string, present bool) bool {
	if !present {
		f.errorf("the %s is nil", what)
	}
	return present
}

// Param declares the function's next parameter.
func Param[T Value](f *Func, name string) T {
	t := typeOf[T]()
	return wrap[T](f.enter().param(name, t))
}

// PtrParam declares the function's next parameter, a pointer whose accesses are
// in the given memory groups.
func PtrParam[T Value](f *Func, name string, groups ...Group) Ptr[T] {
	return Param[Ptr[T]](f, name).In(groups...)
}

// ParamOfType declares the next parameter with a C type that no Value has, such
// as a pointer to a struct.
func (f *Func) ParamOfType(name string, t mach.Type) Quad {
	return Quad{reg: f.enter().param(name, valueType{Type: t})}
}

func (f *Func) param(name string, t valueType) reg {
	f.m.checkName("parameter", name, "")
	sig, r := f.ir.Signature, int(ir.FirstArg)+len(f.params)
	switch {
	case sig == nil:
		f.errorf("%s has a custom ABI, and so no parameters: use Input", f.ir.Name)
	case r > int(ir.LastArg):
		f.errorf("%s has more than the %d parameters that fit in registers", f.ir.Name, len(f.params))
	case slices.ContainsFunc(sig.Params, func(p mach.Param) bool { return p.Name == name }):
		f.errorf("%s already has a parameter %s", f.ir.Name, name)
	default:
		v := f.b.Input(isa.Reg(r))
		d := &ir.Declaration{Name: name, Pos: f.b.Pos.Plain(), Type: &t.Type}
		d.Pos.In = f.ir.Pos.Plain().In // even if a helper declares it
		v.Name, v.Pos = f.ir.Declare(d), f.b.Pos
		sig.Params = append(sig.Params, mach.Param{Name: name, Type: t.Type})
		f.params = append(f.params, param{t.name, v})
		return reg{v: v, scope: f.outermost()}
	}
	return f.result(f.b.Emit(ir.Undef))
}

func (f *Func) outermost() *scope {
	s := f.scope
	for s.parent != nil {
		s = s.parent
	}
	return s
}

// Return leaves the function, with one result or none. The first Return decides
// the function's result type, and every other path must agree with it.
func (f *Func) Return(result ...Value) {
	f.enter()
	switch {
	case f.ir.Signature == nil && len(result) > 0:
		f.errorf("%s has a custom ABI: give its results through Output", f.ir.Name)
	case len(result) > 1:
		f.errorf("a function of the standard ABI has one result, not %d", len(result))
	case len(result) == 1 && f.given("result", result[0] != nil):
		f.expectResult(result[0].valueType())
		f.b.Return([]isa.Reg{ir.FirstArg}, f.use(result[0].register()))
		return
	case len(result) == 0:
		f.expectResult(valueType{})
	}
	f.leave()
}

// ReturnOfType is [Func.Return] for a result with a C type that no Value has.
func (f *Func) ReturnOfType(result Quad, t mach.Type) {
	if f.Return(result); f.ir.Signature != nil {
		f.ir.Signature.Result = &t
	}
}

func (f *Func) expectResult(t valueType) {
	switch {
	case f.returns == nil:
		f.returns = &resultType{t, f.b.Pos}
		if t.name != "" {
			f.ir.Signature.Result = &t.Type
		}
	case f.returns.name != t.name:
		f.errorf("this returns %s, but %s returns %s at %s", orNothing(t.name), f.ir.Name, orNothing(f.returns.name), f.returns.pos)
	}
}

func orNothing(typeName string) string {
	if typeName == "" {
		return "nothing"
	}
	return typeName
}
