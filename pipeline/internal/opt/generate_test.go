package opt

import (
	"math"
	"math/rand/v2"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/opt/opttest"
	"github.com/spagen/spu/pipeline/internal/opt/rules"
	"github.com/spagen/spu/pipeline/ir"
)

// The programs that these tests make end, and keep their promises: each of two
// memory groups has its own buffer, and within a buffer anything may overlap.
const (
	firstBuffer, secondBuffer = 0x10000, 0x28000
	numVars, numPointers      = 6, 4
)

// generator makes a function that is rich in what the passes look for.
type generator struct {
	*ir.Builder
	random   *rand.Rand
	ops      []isa.Op
	vars     []*ir.Var
	pointers []*ir.Var // the even ones into the first buffer
	groups   [2]*ir.Group
	counters []*ir.Var
	breaks   []*ir.Block
	nexts    []*ir.Block
	budget   int
}

func generate(seed uint64) *ir.Func {
	r := rand.New(rand.NewPCG(seed, 0))
	g := generator{Builder: ir.NewBuilder("f", nil), random: r, ops: opttest.PureOps(), groups: [2]*ir.Group{{}, {}}, budget: 5 + r.IntN(40)}
	g.StandardABI()
	g.Func.GlobalGroups, g.Func.Settings.Level = true, 2+r.IntN(2)
	var regs []isa.Reg
	for i := range isa.Reg(numVars + numPointers) {
		if x := (&ir.Var{Initial: g.Input(3 + i)}); i < numVars {
			g.vars = append(g.vars, x)
		} else {
			g.pointers = append(g.pointers, x)
		}
		regs = append(regs, 3+i)
	}
	for g.budget > 0 {
		g.statements(3)
	}
	var results []*ir.Value
	for _, x := range append(g.vars, g.pointers...)[:r.IntN(len(regs)+1)] {
		results = append(results, g.Get(x))
	}
	g.Return(regs[:len(results)], results...)
	g.Finish()
	return g.Func
}

func (g *generator) chance(inverse int) bool { return g.random.IntN(inverse) == 0 }

func (g *generator) number(n int32) *ir.Value { return g.Const(isa.Splat(uint32(n))) }

func (g *generator) value() *ir.Value {
	switch {
	case g.chance(10):
		return g.Const(opttest.EdgyQuad(g.random))
	case g.chance(10):
		return g.Get(opttest.PickFrom(g.random, g.pointers...))
	case g.chance(8) && len(g.counters) > 0:
		return g.Get(opttest.PickFrom(g.random, g.counters...))
	case g.chance(4):
		return g.access(isa.LQD, isa.LQX)
	}
	return g.Get(opttest.PickFrom(g.random, g.vars...))
}

func (g *generator) expression(depth int) *ir.Value {
	if depth == 0 {
		return g.value()
	}
	switch g.random.IntN(5) {
	case 0:
		p := opttest.PickFrom(g.random, rules.All[:]...)
		return opttest.Instance(g.Builder, g.random, g.value, p.Parse().From)
	case 1:
		op := opttest.PickFrom(g.random, isa.SHUFB, isa.SHUFB, isa.SELB, isa.AND, isa.OR, isa.ROTQBY, isa.SHLQBY, isa.ROTQMBY, isa.ROT, isa.SHL)
		args := g.operands(len(op.Reads())-1, depth)
		return g.Inst(op, 0, append(args, g.Const(opttest.ByteControl(g.random)))...)
	case 2:
		op := opttest.PickFrom(g.random, isa.A, isa.SF, isa.OR, isa.XOR, isa.CGT, isa.FSM, isa.ROTQBY, isa.CWX)
		return g.Inst(op, 0, g.operands(len(op.Reads()), depth)...)
	}
	op := opttest.PickFrom(g.random, g.ops...)
	return g.Inst(op, opttest.RandomImm(g.random, op), g.operands(len(op.Reads()), depth)...)
}

func (g *generator) operands(n, depth int) (args []*ir.Value) {
	for range n {
		args = append(args, g.expression(g.random.IntN(depth)))
	}
	return args
}

func (g *generator) access(displaced, indexed isa.Op, data ...*ir.Value) (v *ir.Value) {
	i := opttest.PickFrom(g.random, 0, 0, 0, 1, 1, 2, 3)
	p := g.Get(g.pointers[i])
	switch g.random.IntN(10) {
	case 3:
		v = g.Inst(indexed, 0, append(data, g.number(opttest.PickFrom[int32](g.random, 4, 16, -32)), p)...)
	case 4:
		v = g.Inst(displaced, 16, append(data, g.number([2]int32{firstBuffer, secondBuffer}[i%2]+g.random.Int32N(40)))...)
	case 0:
		v = g.Inst(indexed, 0, append(data, p, g.Inst(isa.ANDI, 0x34, g.Get(g.vars[0])))...)
	case 1:
		v = g.Inst(displaced, 0, append(data, g.Inst(isa.A, 0, p, g.Inst(isa.ANDI, 0x30, g.Get(g.vars[1]))))...)
	case 2:
		v = g.Inst(displaced, 16, append(data, g.Inst(opttest.PickFrom(g.random, isa.AI, isa.ANDI), opttest.PickFrom[int32](g.random, -4, -16, -32), p))...)
	default:
		v = g.Inst(displaced, 16*(g.random.Int32N(4)-2), append(data, p)...)
	}
	if !g.chance(8) {
		v.Access.Groups = g.groups[i%2 : i%2+1]
	}
	return v
}

func (g *generator) statements(depth int) {
	for range 1 + g.random.IntN(4) {
		g.budget--
		switch n := g.random.IntN(20); {
		case n == 0 && depth > 1 && g.chance(2):
			g.oddLoop()
		case n < 3 && depth > 0 && g.budget > 0:
			g.loop(depth - 1)
		case n < 6 && depth > 0 && g.budget > 0:
			g.conditional(depth - 1)
		case n < 7 && len(g.breaks) > 0:
			on := g.Func.NewBlock()
			g.test(opttest.PickFrom(g.random, opttest.PickFrom(g.random, g.breaks...), g.nexts[len(g.nexts)-1]), on)
			g.Start(on)
		case n < 11:
			g.access(isa.STQD, isa.STQX, g.expression(1))
		case n < 13:
			g.bump(opttest.PickFrom(g.random, g.pointers...))
		case n < 14 && g.chance(4):
			g.Inst(isa.WRCH, 28, g.expression(1))
		default:
			g.Set(opttest.PickFrom(g.random, g.vars...), g.expression(g.random.IntN(4)))
		}
	}
}

func (g *generator) bump(p *ir.Var) {
	g.Set(p, g.Inst(isa.AI, opttest.PickFrom[int32](g.random, 16, 16, 16, -16, 32, 4), g.Get(p)))
}

func (g *generator) test(yes, no *ir.Block) {
	cond := g.expression(g.random.IntN(2))
	switch g.random.IntN(4) {
	case 0:
		cond = g.Inst(isa.ANDI, 1<<g.random.IntN(8), cond)
	case 1, 2:
		cond = g.Inst(opttest.PickFrom(g.random, isa.CGT, isa.FCGT, isa.CGTH, isa.CLGTB), 0, cond, g.value())
	}
	if g.chance(3) {
		op := opttest.PickFrom(g.random, isa.CEQI, isa.CEQHI, isa.CLGTI, isa.XORI, isa.ANDI)
		cond = g.Inst(op, opttest.PickFrom[int32](g.random, 0, 0, -1, 1), cond)
	}
	from := g.Block()
	g.Branch(opttest.PickFrom(g.random, isa.BRZ, isa.BRNZ, isa.BRHZ, isa.BRHNZ), cond, yes, no)
	if g.chance(8) {
		from.Likely = yes
	}
}

func (g *generator) conditional(depth int) {
	yes, no, join := g.Func.NewBlock(), g.Func.NewBlock(), g.Func.NewBlock()
	for g.chance(4) { // && and ||
		more := g.Func.NewBlock()
		g.test(more, opttest.PickFrom(g.random, yes, no))
		g.Start(more)
	}
	g.test(yes, no)
	alike := g.random.IntN(12)
	for i, arm := range []*ir.Block{yes, no} {
		if g.Start(arm); i == 0 || g.chance(2) {
			g.statements(depth)
		}
		switch alike {
		case 0, 1:
			g.Inst(isa.STQD, 16, g.value(), g.Get(g.pointers[0]))
		case 2:
			g.Inst(isa.STQD, 16, g.Get(g.vars[2]), g.Get(g.pointers[2*i]))
		case 3:
			g.Inst(isa.WRCH, 28, g.value())
		}
		g.Jump(join)
	}
	g.Start(join)
}

// loop makes a loop of at most a dozen trips, counted in any of the usual ways.
func (g *generator) loop(depth int) {
	header, next, done := g.Func.NewBlock(), g.Func.NewBlock(), g.Func.NewBlock()
	counter, step := &ir.Var{}, opttest.PickFrom[int32](g.random, 1, 1, 1, 4, 16, 3, 48)*opttest.PickFrom[int32](g.random, 1, -1)
	wild, patience := g.chance(4), &ir.Var{}
	goOn := g.counting(counter, step, wild)
	most := opttest.PickFrom[int32](g.random, 12, 12, 5, 2)
	g.Set(patience, g.number(most))
	header.Loop = &ir.LoopInfo{Unroll: opttest.PickFrom(g.random, 0, 0, 0, 0, 2, 3, 4)}
	if wild && g.chance(2) {
		header.Loop.MaxTrip = int(most)
	}
	g.counters, g.breaks, g.nexts = append(g.counters, counter), append(g.breaks, done), append(g.nexts, next)
	g.Start(header)
	atTop := g.chance(4)
	count := func(on *ir.Block) {
		g.Set(counter, g.Inst(isa.AI, step, g.Get(counter)))
		goOn(on, done)
	}
	if atTop {
		body := g.Func.NewBlock()
		count(body)
		g.Start(body)
	}
	if wild {
		on := g.Func.NewBlock()
		g.Set(patience, g.Inst(isa.AI, -1, g.Get(patience)))
		g.Branch(isa.BRZ, g.Get(patience), done, on)
		g.Start(on)
	}
	if g.chance(3) {
		g.lopsided()
	} else {
		g.statements(depth)
		g.statements(0)
	}
	if g.Start(next); g.chance(2) {
		g.bump(g.pointers[0])
	}
	if atTop {
		g.Jump(header)
	} else {
		count(header)
	}
	g.Start(done)
	if g.chance(3) {
		g.Set(opttest.PickFrom(g.random, g.vars...), g.Get(counter))
	}
	n := len(g.breaks) - 1
	g.counters, g.breaks, g.nexts = g.counters[:n], g.breaks[:n], g.nexts[:n]
}

// oddLoop makes a loop that counts in a halfword, or shifts its state out, and whose pointers
// move by one stride that is known only at run time.
func (g *generator) oddLoop() {
	header, done, state := g.Func.NewBlock(), g.Func.NewBlock(), &ir.Var{}
	shifts, step := g.chance(3), opttest.PickFrom[int32](g.random, 1, -1, 4, -16, 3)
	limit := opttest.PickFrom(g.random, g.number(0), g.value())
	start := g.Inst(isa.AI, 1, g.Inst(isa.ANDI, 7, g.value()))
	if !shifts {
		start = g.Inst(isa.SFH, 0, g.Inst(isa.MPYI, step, start), limit)
	}
	g.Set(state, opttest.PickFrom(g.random, start, g.Inst(isa.XOR, 0, start, g.number(0x50000))))
	stride := g.Inst(isa.ANDI, 0x34, g.value())
	header.Loop = &ir.LoopInfo{Unroll: opttest.PickFrom(g.random, 0, 0, 0, 2, 3)}
	g.Start(header)
	g.lopsided()
	bump := opttest.PickFrom(g.random, isa.A, isa.SF)
	for _, p := range g.pointers {
		g.Set(p, g.Inst(bump, 0, stride, g.Get(p)))
	}
	if shifts {
		g.Set(state, g.Inst(isa.ROTMI, -2-g.random.Int32N(4), g.Get(state)))
		g.Branch(opttest.PickFrom(g.random, isa.BRNZ, isa.BRHNZ), g.Get(state), header, done)
	} else {
		g.Set(state, g.Inst(opttest.PickFrom(g.random, isa.AHI, isa.AI), step, g.Get(state)))
		g.Branch(isa.BRHZ, g.Inst(isa.CEQH, 0, g.Get(state), limit), header, done)
	}
	g.Start(done)
}

// lopsided makes work for one pipe.
func (g *generator) lopsided() {
	pool := []*ir.Value{g.access(isa.LQD, isa.LQX), g.access(isa.LQD, isa.LQX)}
	recent := func() *ir.Value { return pool[len(pool)-1-g.random.IntN(min(len(pool), 3))] }
	even := g.chance(2)
	for range 4 + g.random.IntN(12) {
		x, y := recent(), recent()
		switch shift := opttest.PickFrom(g.random, isa.SHLI, isa.ROTI, isa.ROTMI, isa.SHLHI, isa.ROTHI, isa.ROTHMI); {
		case !even:
			for _, mask := range opttest.PickFrom(g.random, []string{"AaCc", "BbDd"}, []string{"ABab", "CDcd"}, []string{"ADc0"}, []string{"AaDb"}, []string{"Ba8d"},
				[]string{"BbDdFfHh"}, []string{"DCBAHGFELKJIPONM"}, []string{"1a0c0e0g"}) {
				control, _ := isa.ParseShuffle(mask)
				pool = append(pool, g.Inst(isa.SHUFB, 0, x, y, g.Const(control)))
			}
		case g.chance(4):
			mask := g.Inst(opttest.PickFrom(g.random, isa.CGT, isa.CGTB, isa.SF), 0, x, y)
			pool = append(pool, g.Inst(isa.SELB, 0, x, y, mask), g.Inst(isa.SELB, 0, y, recent(), mask))
		case g.chance(3):
			pool = append(pool, g.Inst(opttest.PickFrom(g.random, isa.ANDI, isa.ANDHI), opttest.RandomImm(g.random, isa.ANDI), x))
		default:
			pool = append(pool, g.Inst(isa.XOR, 0, y, g.Inst(shift, opttest.RandomImm(g.random, shift)>>g.random.IntN(4), x)))
		}
	}
	for _, v := range pool[len(pool)-2:] {
		g.access(isa.STQD, isa.STQX, g.Inst(isa.A, 0, v, opttest.PickFrom(g.random, pool...)))
	}
}

// counting starts a counter, and returns what emits its test. A wild one has its
// limit where numbers wrap, and may miss it.
func (g *generator) counting(counter *ir.Var, step int32, wild bool) func(on, done *ir.Block) {
	trips := g.number(1 + g.random.Int32N(9))
	if !g.chance(3) {
		trips = g.Inst(isa.AI, 1, g.Inst(isa.ANDI, opttest.PickFrom[int32](g.random, 3, 7, 11), g.value()))
	}
	kind := opttest.PickFrom(g.random, isa.BRNZ, isa.CEQ, isa.CGT, isa.CLGT)
	limit, short := g.number(0), int32(0)
	if kind != isa.BRNZ {
		limit = opttest.PickFrom(g.random, g.number(1000), g.Inst(isa.ORI, 0x100, g.Inst(isa.ANDI, 0xff, g.value())))
		limit = g.Inst(isa.A, 0, limit, g.number(opttest.PickFrom[int32](g.random, 600, 0x7fff0000, -0x10000, -0x7fff0000)))
	}
	if kind == isa.CGT || kind == isa.CLGT {
		short = g.random.Int32N(5) * step / 2 // so that it may step past the limit, or start there
	}
	if wild && kind != isa.BRNZ {
		edge := g.number(opttest.PickFrom[int32](g.random, 0, math.MaxInt32) + g.random.Int32N(9) - 4)
		limit, short = opttest.PickFrom(g.random, edge, g.Inst(isa.XOR, 0, edge, g.Inst(isa.ANDI, 3, g.value()))), g.random.Int32N(9)-4
	}
	g.Set(counter, g.Inst(isa.AI, short, g.Inst(isa.SF, 0, g.Inst(isa.MPYI, step, trips), limit)))
	inclusive := g.chance(2)
	return func(on, done *ir.Block) {
		low, high := g.Get(counter), limit
		if step < 0 {
			low, high = high, low
		}
		switch {
		case kind == isa.BRNZ:
			g.Branch(opttest.PickFrom(g.random, isa.BRNZ, isa.BRNZ, isa.BRHNZ), g.Get(counter), on, done)
		case kind == isa.CEQ || inclusive:
			g.Branch(isa.BRNZ, g.Inst(kind, 0, low, high), done, on)
		default:
			g.Branch(isa.BRNZ, g.Inst(kind, 0, high, low), on, done)
		}
	}
}
