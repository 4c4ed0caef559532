package spagen

import (
	"maps"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Callee is what can be called: a *[Func], a [Symbol], or an address in a [U32].
type Callee interface{ callTarget() (*mach.Ref, reg) }

func (f *Func) callTarget() (*mach.Ref, reg)  { return f.Symbol().callTarget() }
func (s Symbol) callTarget() (*mach.Ref, reg) { return &s.ref, reg{} }
func (ra U32) callTarget() (*mach.Ref, reg)   { return nil, ra.reg }

// Call is a call that has been made. [Result] gives what it returned.
type Call struct {
	scope  *scope
	v      *ir.Value
	callee *Func // if the module knows it
	args   []valueType
	result string // the type that the caller took the result as
}

// Call calls a function of the standard ABI, with the arguments in $3 and up. If
// the callee is a *Func, they are checked against its parameters.
func (f *Func) Call(callee Callee, args ...Value) *Call { return f.call(isa.BRSL, callee, args) }

// CallAbsolute is [Func.Call] by the address that the callee was linked at: for
// position-independent code that calls code which stays put.
func (f *Func) CallAbsolute(callee Symbol, args ...Value) *Call {
	return f.call(isa.BRASL, callee, args)
}

func (f *Func) call(op isa.Op, callee Callee, args []Value) *Call {
	f.enter()
	if !f.ir.HasStack && !f.movedStack {
		f.errorf("%s has no stack for a call: set ABI.Stack", f.ir.Name)
	}
	for _, b := range f.barred {
		if b.callee == callee {
			f.errorf("%s", b.mistake)
		}
	}
	ref, regs, values := f.prepareCall(callee, args)
	if ref == nil {
		op = isa.BISL
	}
	return f.noteCall(f.b.Call(op, ref, regs, values...), callee, args)
}

// TailCall leaves the function for a callee of the standard ABI, which then returns to
// this function's caller: its result is this function's, whose type [Returns] can state. The
// frame is closed first, so the function's stack arrays are gone by then. A custom ABI's
// outputs are passed as they stand.
func (f *Func) TailCall(callee Callee, args ...Value) {
	f.enter()
	op := isa.BR
	ref, regs, values := f.prepareCall(callee, args)
	if ref == nil {
		op = isa.BI
	}
	for _, r := range f.abi.Out {
		if !slices.Contains(regs, r) {
			values, regs = slices.Insert(values, len(regs), f.b.Get(&f.physicalVar(r).Var)), append(regs, r)
		}
	}
	from := f.b.Block()
	f.b.TailCall(op, ref, regs, values...)
	if c := f.noteCall(from.End, callee, args); c.callee != nil && c.callee.returns != nil && f.ir.Signature != nil {
		f.expectResult(c.callee.returns.valueType)
	}
}

// Returns says that f's result is a T, for its C header and its bindings. That is needed only
// if f leaves by nothing but tail calls, to addresses or to symbols that the module does not define.
func Returns[T Value](f *Func) {
	if f.enter(); f.ir.Signature == nil {
		f.errorf("%s has a custom ABI: list its results in ABI.Out", f.ir.Name)
		return
	}
	f.expectResult(typeOf[T]())
}

// Transfer is a call, or a tail call, with an ABI of the callee's own: it passes values in
// the given registers. Op is brsl, brasl or bisl for a call, and br, bra or bi for a tail
// call, of which there is no result to read.
func (f *Func) Transfer(op isa.Op, callee Callee, args map[isa.Reg]Value) *Call {
	ref, _, target := f.enter().prepareCall(callee, nil)
	calls, jumps := []isa.Op{isa.BRSL, isa.BRASL}, []isa.Op{isa.BR, isa.BRA}
	if ref == nil {
		calls, jumps = []isa.Op{isa.BISL}, []isa.Op{isa.BI}
	}
	regs := f.validRegs(slices.Collect(maps.Keys(args)))
	var values []*ir.Value
	for _, r := range regs {
		values = append(values, f.useAll(registersOf([]Value{args[r]})...)...)
	}
	switch {
	case slices.Contains(jumps, op):
		f.b.TailCall(op, ref, regs, append(values, target...)...)
		return nil
	case !slices.Contains(calls, op):
		f.errorf("%v cannot go to this callee: use one of %v", op, slices.Concat(calls, jumps))
	case !f.ir.HasStack && !f.movedStack:
		f.errorf("%s has no stack for a call: set ABI.Stack", f.ir.Name)
	}
	return &Call{scope: f.scope, v: f.b.Call(op, ref, regs, append(values, target...)...)}
}

// prepareCall gives the operands of a call. With no ref, the last value is the target.
func (f *Func) prepareCall(callee Callee, args []Value) (ref *mach.Ref, regs []isa.Reg, values []*ir.Value) {
	args = args[:f.within("number of arguments", len(args), 0, ir.NumArgs)]
	values = f.useAll(registersOf(args)...)
	if g, isFunc := callee.(*Func); !f.given("callee", callee != nil && (!isFunc || g != nil)) {
		callee = f.Symbol()
	}
	ref, target := callee.callTarget()
	if ref == nil {
		values = append(values, f.use(target))
	} else if ref.Symbol == "" {
		f.errorf("a Symbol is used before it is made")
	}
	return ref, Regs(ir.FirstArg, ir.FirstArg+isa.Reg(len(args))-1), values
}

// noteCall keeps a call to a function of the module, to be checked against it.
func (f *Func) noteCall(v *ir.Value, callee Callee, args []Value) *Call {
	c := &Call{scope: f.scope, v: v}
	if c.callee, _ = callee.(*Func); c.callee != nil && !slices.Contains(args, nil) {
		for _, a := range args {
			c.args = append(c.args, a.valueType())
		}
		f.calls = append(f.calls, c)
	}
	return c
}

// Result is what a call returned in $3.
func Result[T Value](c *Call) T {
	c.result = typeOf[T]().name
	return wrap[T](c.Reg(ir.FirstArg).reg)
}

// Reg is register r as the call left it: one from $3 to $74, or one that [Func.Transfer] passed.
func (c *Call) Reg(r isa.Reg) Quad {
	f, block := c.scope.f.enter(), c.v.Block
	if !slices.Contains(c.v.Regs, r) {
		r = isa.Reg(f.within("result register", int(r), int(ir.FirstArg), int(ir.LastArg)))
	}
	at := len(block.Values)
	for ; block.Values[at-1] != c.v; at-- {
		if v := block.Values[at-1]; v.Kind == ir.Result && v.Args[0] == c.v && v.Reg == r {
			return Quad{reg: reg{v: v, scope: c.scope}}
		}
	}
	v := f.ir.NewValue(ir.Result, c.v.Pos, c.v)
	v.Reg, v.Block = r, block
	f.name(v)
	block.Values = slices.Insert(block.Values, at, v)
	return Quad{reg: reg{v: v, scope: c.scope}}
}

// hasTailCall reports whether another function may give f's result, of a type unknown here.
func (f *Func) hasTailCall() bool {
	return slices.ContainsFunc(f.ir.Blocks, func(b *ir.Block) bool { return b.End != nil && b.End.Kind == ir.TailCall })
}

// check compares a call with its callee, once that is complete. A Quad fits anything.
func (c *Call) check() {
	g := c.callee
	errorf := func(format string, args ...any) { c.scope.f.m.report(ir.Errorf(c.v.Pos, format, args...)) }
	differ := func(a, b string) bool { return a != b && a != "" && b != "" && a != "Quad" && b != "Quad" }
	switch {
	case g.ir.Signature == nil:
		errorf("%s has a custom ABI, and Call follows the standard one", g.ir.Name)
		return
	case len(c.args) != len(g.params):
		errorf("%s takes %d arguments, not %d", g.ir.Name, len(g.params), len(c.args))
		return
	}
	for i, p := range g.params {
		if differ(c.args[i].name, p.typeName) {
			errorf("parameter %s of %s is %s, not %s", ir.WrittenName(p.value.Name), g.ir.Name, p.typeName, c.args[i].name)
		}
	}
	switch {
	case c.result == "", g.returns == nil && g.hasTailCall():
	case g.ir.Signature.Result == nil:
		errorf("%s returns nothing, not %s", g.ir.Name, c.result)
	case differ(c.result, g.returns.name):
		errorf("%s returns %s, not %s", g.ir.Name, g.returns.name, c.result)
	}
}
