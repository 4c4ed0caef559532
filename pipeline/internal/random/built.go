package random

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen"
)

// FromBuilder is the program by way of the Go builder.
func (p Program) FromBuilder() (*ir.Module, error) {
	m := spagen.NewModule()
	b := &built{Func: m.Func("f"), vars: map[string]*spagen.Var[spagen.Quad]{}, groups: map[string]spagen.Group{}}
	for _, name := range parameters {
		b.vars[name] = spagen.NewVar(spagen.Param[spagen.Quad](b.Func, name))
	}
	b.end = b.NewLabel("end")
	if contains(p.body, call) {
		b.callee = buildCallee(m)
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

type built struct {
	*spagen.Func
	vars   map[string]*spagen.Var[spagen.Quad]
	groups map[string]spagen.Group
	loops  []*spagen.Loop
	end    *spagen.Label
	callee *spagen.Func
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

func (b *built) call(to, pointer, value string) {
	b.vars[to].Set(spagen.Result[spagen.Quad](b.Call(b.callee, b.get(pointer), b.get(value))))
}

func (b *built) cond(c condition) spagen.Cond {
	holds := b.get(c.value).NonZero()
	if c.op == isa.BRHZ || c.op == isa.BRHNZ {
		holds = spagen.As[spagen.U16](b.get(c.value)).NonZero()
	}
	if isa.Taken(c.op, isa.Quad{}) {
		return holds.Not()
	}
	return holds
}

func (b *built) choose(c condition, independent bool, then, otherwise func()) {
	first := then
	if independent {
		first = func() { b.Independent(then) }
	}
	b.If(b.cond(c), first).Else(otherwise)
}

// inside runs the body of a loop.
func (b *built) inside(l *spagen.Loop, options loopOptions, body func()) {
	if options.minTrip > 0 {
		l.MinTrip(options.minTrip)
	}
	if options.innermost {
		l.Independent()
	}
	if options.unroll > 0 {
		l.Unroll(options.unroll)
	}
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
