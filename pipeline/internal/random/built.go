package random

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen"
)

// fromBuilder is the program by way of the Go builder.
func (p Program) fromBuilder() (*ir.Module, error) {
	m := spagen.NewModule()
	b := &built{Func: m.Func("f"), vars: map[string]*spagen.Var[spagen.Quad]{}, groups: map[string]spagen.Group{}}
	for i, name := range parameters {
		switch {
		case p.untyped:
			b.vars[name] = spagen.NewVar(spagen.Param[spagen.Quad](b.Func, name))
		case i <= buffers:
			b.vars[name] = spagen.NewVar(spagen.PtrParam[spagen.Quad](b.Func, name).Quad())
		default:
			b.vars[name] = spagen.NewVar(spagen.Param[spagen.I32](b.Func, name).Quad())
		}
	}
	b.end = b.NewLabel("end")
	if p.calls() {
		b.callee = buildCallee(m)
	}
	if p.HasCustomABI() {
		b.custom = buildCustomCallee(m)
	}
	switch {
	case !contains(p.body, local):
	case p.local < inData:
		b.table = spagen.StackArray[spagen.Quad](b.Func, localSlots, b.group("own"))
	case p.local == inData:
		b.table = spagen.Addr[spagen.Quad](b.Func, m.Zeroed("table", 16*localSlots), b.group("own"))
	default:
		b.table = spagen.PICAddr[spagen.Quad](b.Func, m.Zeroed("table", 16*localSlots), b.group("own"))
	}
	p.write(b)
	program, mistakes := m.IR()
	return program, mistakes.Err()
}

func buildCallee(m *spagen.Module) *spagen.Func {
	g := m.Func("g")
	p, x := spagen.Param[spagen.Quad](g, "p"), spagen.Param[spagen.Quad](g, "x")
	y := p.Lqd(0).A(x)
	y.Stqd(p, 0)
	g.Return(y.Xor(p))
	return g
}

// buildCustomCallee overwrites registers that the standard ABI would keep.
func buildCustomCallee(m *spagen.Module) spagen.Symbol {
	h := m.CustomFunc("h", spagen.ABI{In: spagen.Regs(3, 4), Out: append(spagen.Regs(3, 3), overwritten[:]...)})
	p, x := spagen.Input[spagen.Quad](h, 3), spagen.Input[spagen.Quad](h, 4)
	y := p.Lqd(0).A(x)
	y.Stqd(p, 0)
	for _, r := range overwritten {
		h.Output(r, y)
	}
	h.Output(3, y.Xor(p))
	return m.Extern("h")
}

var overwritten = [...]isa.Reg{9, 80, 81, 83, 127}

type built struct {
	*spagen.Func
	vars   map[string]*spagen.Var[spagen.Quad]
	groups map[string]spagen.Group
	loops  []*spagen.Loop
	end    *spagen.Label
	callee *spagen.Func
	custom spagen.Symbol
	table  spagen.Ptr[spagen.Quad]
}

func (b *built) get(name string) spagen.Quad { return b.vars[name].Get() }

func (b *built) group(name string) spagen.Group {
	if _, ok := b.groups[name]; !ok {
		b.groups[name] = b.MemGroup(name)
	}
	return b.groups[name]
}

func (b *built) declare(name string, physical isa.Reg) {
	if physical != 0 {
		b.vars[name] = b.Reg(physical)
	} else {
		b.vars[name] = spagen.NewVar(b.Undefined())
	}
}

func (b *built) inst(op isa.Op, imm int32, to string, args []string, groups ...string) {
	in, operands := spagen.Inst{Op: op, Imm: int(imm)}, make([]spagen.Value, len(args))
	if imm == symbolic {
		in.Imm, in.Symbol = 0, b.Module().Extern(smallName)
	}
	for i, name := range args {
		operands[i] = b.get(name)
	}
	for _, name := range groups {
		in.Groups = append(in.Groups, b.group(name))
	}
	if result := b.Inst(in, operands...); op.Writes() {
		b.vars[to].Set(result)
	}
}

func (b *built) constant(to string, q isa.Quad) { b.vars[to].Set(b.Quad(q[:]...)) }
func (b *built) move(to, from string)           { b.vars[to].Set(b.get(from)) }

func (b *built) local(_ int, store bool, value string, slot int) {
	if store {
		b.table.Store(slot, b.get(value))
	} else {
		b.vars[value].Set(b.table.Load(slot))
	}
}

func (b *built) call(custom bool, to, pointer, value string) {
	var callee spagen.Callee = b.callee
	if custom {
		callee = b.custom
	}
	b.vars[to].Set(b.Call(callee, b.get(pointer), b.get(value)).Reg(3))
}

func (b *built) tailCall(pointer, value string) { b.TailCall(b.callee, b.get(pointer), b.get(value)) }

func (b *built) cond(c condition) spagen.Cond {
	holds := b.get(c.value).NonZero()
	if c.op == isa.BRHZ || c.op == isa.BRHNZ {
		holds = spagen.As[spagen.U16](b.get(c.value)).NonZero()
	}
	if isa.Taken(c.op, isa.Quad{}) {
		holds = holds.Not()
	}
	return c.odds.on(holds)
}

func (o odds) on(c spagen.Cond) spagen.Cond {
	switch o {
	case likely:
		return c.Likely()
	case unlikely:
		return c.Unlikely()
	default:
		return c
	}
}

func (b *built) chooseAmong(value string, values [][]int, arms []func()) {
	buildSwitch(b.Func, spagen.As[spagen.U32](b.get(value)), values, arms)
}

func buildSwitch(f *spagen.Func, x spagen.U32, values [][]int, arms []func()) {
	var cases []spagen.SwitchCase
	for i, own := range values {
		cases = append(cases, spagen.Cases(own, arms[i]))
	}
	f.Switch(x, append(cases, spagen.Default(arms[len(values)]))...)
}

func (b *built) choose(c condition, independent bool, then, otherwise func()) {
	first := then
	if independent {
		first = func() { b.Independent(then) }
	}
	b.If(b.cond(c), first).Else(otherwise)
}

func (options loopOptions) state(l *spagen.Loop) {
	for _, setting := range []struct {
		n   int
		set func(int)
	}{{options.minTrip, l.MinTrip}, {options.maxTrip, l.MaxTrip}, {options.usualTrip, l.UsualTrip}, {options.unroll, l.Unroll}} {
		if setting.n > 0 {
			setting.set(setting.n)
		}
	}
	if options.independent {
		l.Independent()
	}
}

// inside runs the body of a loop.
func (b *built) inside(l *spagen.Loop, options loopOptions, body func()) {
	options.state(l)
	b.loops = append(b.loops, l)
	body()
	b.loops = b.loops[:len(b.loops)-1]
}

func (b *built) doWhile(options loopOptions, body func() condition) {
	b.DoWhile(func(l *spagen.Loop) (again spagen.Cond) {
		b.inside(l, options, func() { again = b.cond(body()) })
		return again
	})
}

func (b *built) while(options loopOptions, test func() condition, body func()) {
	b.While(func() spagen.Cond { return b.cond(test()) }, func(l *spagen.Loop) { b.inside(l, options, body) })
}

func (b *built) counted(options loopOptions, counter, pointer string, step int, body func()) {
	start := spagen.As[spagen.Ptr[spagen.Quad]](b.get(pointer))
	l := b.Loop(spagen.As[spagen.I32](b.get(counter)), func(l *spagen.Loop) {
		b.vars[counter].Set(l.Index().Quad())
		b.vars[pointer].Set(start.Walk(l, step).Quad())
		b.inside(l, options, body)
	})
	b.vars[counter].Set(l.Index().Quad())
	b.vars[pointer].Set(start.After(l).Quad())
}

func (b *built) leave(c condition, how exit) {
	switch how {
	case outOfLoop:
		b.loops[len(b.loops)-1].BreakIf(b.cond(c))
	case toNextTrip:
		b.If(b.cond(c), b.loops[len(b.loops)-1].Continue)
	case toEnd:
		b.GotoIf(b.cond(c), b.end)
	case toCaller:
		b.If(b.cond(c), func() { b.result("v1") })
	}
}

func (b *built) finish()                     { b.Place(b.end) }
func (b *built) result(value string)         { b.Return(b.get(value)) }
func (*built) sharesGroupsAcrossLoops() bool { return true }
