package check

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// place is a pair of points in the two programs: an instruction, and the start of a
// block once its phis are set.
type place struct {
	pc    int
	block *ir.Block
}

// path is a state of both programs that has yet to be followed.
type path struct {
	place
	// quads are the source's $1, the values live into the block, and then the cells.
	quads   []quad
	events  []event // those that the machine code may still need
	era     int
	joined  bool // it starts at a join, and so must not stop there at once
	leaving bool // pc is a conditional return, and it is taken
}

// newPath is the state at the start of a block, whose live values get gives.
func (m *machine) newPath(at place, get func(*ir.Value) *quad) path {
	live := m.liveIn[at.block.ID]
	quads := make([]quad, 1, 1+len(live)+len(m.cells))
	quads[0] = m.env[sourceStack]
	for _, v := range live {
		quads = append(quads, *get(v))
	}
	return path{place: at, quads: append(quads, m.cells...)}
}

func (c *checker) current(v *ir.Value) *quad { return &c.env[v.ID] }

// fork is the path that takes, or does not take, the branch at m.pc while the
// reference takes the edge between two blocks.
func (m *machine) fork(taken bool, from, to *ir.Block, get func(*ir.Value) *quad) path {
	edge := to.PredIndex(from)
	p := m.newPath(place{m.pc + 1, to}, func(v *ir.Value) *quad {
		if v.Kind == ir.Phi && v.Block == to {
			v = v.Args[edge]
		}
		return get(v)
	})
	p.era = m.eraAfter(from, to)
	if p.leaving = taken && isConditionalReturn(m.code[m.pc].Op); p.leaving {
		p.pc = m.pc
	} else if taken {
		p.pc = m.target(m.pc)
	}
	return p
}

// follow runs both programs up to a join, a branch, a return or a pipelined loop,
// and goes through the last.
func (c *checker) follow(p *path) error {
	live := c.liveIn[p.block.ID]
	c.env[sourceStack] = p.quads[0]
	for i, v := range live {
		c.env[v.ID] = p.quads[1+i]
	}
	m := &machine{trace: c.newTrace(p.events, p.era), pc: p.pc, cells: p.quads[1+len(live):]}
	length, jumps, err := c.plan(p)
	if err != nil {
		return err
	}
	b := p.block
	for n := 0; n != jumps && c.kernels[b] == nil; n++ {
		if m.runBlock(b); b.End.Kind != ir.Jump {
			break
		}
		if n > len(c.Blocks) {
			return c.fail(p.pc, "the source loops for ever from here")
		}
		m.jump(b, b.Succs[0])
		b = b.Succs[0]
	}
	if k := c.kernels[b]; k != nil {
		return k.prove(m)
	}
	if err := m.run(length); err != nil {
		return err
	}
	return m.finish(b, jumps >= 0, p.leaving)
}

// plan finds how many instructions the machine code runs before it joins other
// paths, branches or returns. If it joins, jumps is how many the reference makes to
// get to the same place; if not, it is -1.
func (c *checker) plan(p *path) (length, jumps int, err error) {
	if p.leaving {
		return 0, -1, nil
	}
	length, jumps = -1, -1
	_, err = c.scan(p.pc, func(pc int) (bool, error) {
		switch length++; {
		case !c.startsBlock[pc]:
		case !p.joined:
			jumps = c.jumpsTo(pc, p.block, 0)
		case length > 0:
			jumps = c.jumpsTo(pc, p.block, 1)
		}
		return jumps >= 0, nil
	})
	return length, jumps, err
}

// jumpsTo counts the jumps, no fewer than least, from b to the block that starts at
// pc. Where empty blocks start there too, it goes on to the last.
func (c *checker) jumpsTo(pc int, b *ir.Block, least int) int {
	jumps := -1
	var seen []*ir.Block
	for n := 0; n <= len(c.Blocks) && c.kernels[b] == nil; n, b = n+1, b.Succs[0] {
		start := c.startOf(b)
		if slices.Contains(seen, b) || jumps >= 0 && start >= 0 && start != pc {
			break
		}
		if start == pc && n >= least {
			jumps, seen = n, append(seen, b)
		}
		if b.End.Kind != ir.Jump {
			break
		}
	}
	return jumps
}

func (c *checker) startOf(b *ir.Block) int {
	if int(b.ID) >= len(c.starts) {
		return -1
	}
	return int(c.starts[b.ID])
}

// run executes so many instructions, which plan has walked.
func (m *machine) run(length int) error {
	m.decided = len(m.events)
	for range length {
		if _, err := m.execute(m.pc); err != nil {
			return err
		}
		m.pc, _ = m.successor(m.pc)
	}
	return nil
}

// finish deals with the start of b if the path joins others there, else with its end.
func (m *machine) finish(b *ir.Block, joins, leaving bool) error {
	switch op := m.code[m.pc].Op; {
	case joins:
		m.arrive(m.newPath(place{m.pc, b}, m.current))
		return m.caughtUp()
	case b.End.Kind == ir.Return && (leaving || !op.IsConditional()):
		return m.leave(b.End)
	case b.End.Kind == ir.Return:
		return m.fail(m.pc, "the source returns here")
	}
	got, err := m.branchTest()
	want := m.testOf(b.End.Op, m.env[b.End.Args[0].ID][0])
	if err != nil || leaving || got.value != want.value {
		return m.fail(m.pc, "the source has %s here", describe(b.End))
	}
	for i, to := range b.Succs {
		taken := (i == 0) == (got.onZero == want.onZero)
		m.paths = append(m.paths, m.fork(taken, b, to, m.current))
	}
	return m.caughtUp()
}

// test is a condition: whether a word is zero.
type test struct {
	value  word
	onZero bool // the branch is taken if it is
}

func (t *terms) testOf(op isa.Op, w word) test {
	half, onZero := isa.Taken(op, isa.Quad{1 << 16}) == isa.Taken(op, isa.Quad{}), isa.Taken(op, isa.Quad{})
	for n, ok := t.nodeOf(w, zeroMask); ok; n, ok = t.nodeOf(w, zeroMask) {
		w, half, onZero = n.args[0], false, !onZero
	}
	if half {
		w = t.scale(w, 1<<16)
	}
	return test{w, onZero}
}

// branchTest is the condition of the branch at m.pc.
func (m *machine) branchTest() (test, error) {
	in := &m.code[m.pc]
	if !in.Op.IsConditional() || m.hints[m.pc].Ref.Symbol != "" {
		return test{}, m.fail(m.pc, "the source has a conditional branch here")
	}
	return m.testOf(in.Op, m.cells[in.RT][0]), nil
}
