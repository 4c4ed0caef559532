package check

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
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
	// quads are the source's $1, the version of memory, the values live into the block,
	// and then the cells.
	quads   []quad
	events  []event // those that the machine code may still need
	early   []earlyLoad
	era     int
	joined  bool // it starts at a join, and so must not stop there at once
	exited  bool // it has left a pipelined loop, with no effect still to come
	leaving bool // pc is a branch that may return, and it does
}

// The places in path.quads.
const (
	stackQuad = iota
	memoryQuad
	liveQuads
)

// newPath is the state at the start of a block, whose live values get gives.
func (m *machine) newPath(at place, get func(*ir.Value) *quad) path {
	live := m.liveIn[at.block.ID]
	quads := make([]quad, liveQuads, liveQuads+len(live)+len(m.cells))
	quads[stackQuad], quads[memoryQuad][0] = m.env[sourceStack], m.memory
	for _, v := range live {
		quads = append(quads, *get(v))
	}
	return path{place: at, quads: append(quads, m.cells...)}
}

func (c *checker) current(v *ir.Value) *quad { return &c.env[v.ID] }

// follow runs both programs up to a join, a branch, a return or a pipelined loop,
// and goes through the last.
func (c *checker) follow(p *path) error {
	live := c.liveIn[p.block.ID]
	c.env[sourceStack] = p.quads[stackQuad]
	for i, v := range live {
		c.env[v.ID] = p.quads[liveQuads+i]
	}
	m := &machine{trace: c.newTrace(p.events, p.era), pc: p.pc, cells: p.quads[liveQuads+len(live):]}
	m.memory, m.early = p.quads[memoryQuad][0], p.early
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
		case !c.startsBlock[pc] && p.exited && c.waysInto[pc] > 1 && c.hints[pc].Part != mach.Kernel:
			jumps = 0 // the copies of a kernel share an epilog; the top of the next loop is no such join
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
		here := c.starts[place{pc, b}]
		if slices.Contains(seen, b) || jumps >= 0 && c.startOf(b) >= 0 && !here {
			break
		}
		if here && n >= least {
			jumps, seen = n, append(seen, b)
		}
		if b.End.Kind != ir.Jump {
			break
		}
	}
	return jumps
}

func (c *checker) startOf(b *ir.Block) int {
	if int(b.ID) >= len(c.blocks) {
		return -1
	}
	return int(c.blocks[b.ID])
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
	if joins {
		m.arrive(m.newPath(place{m.pc, b}, m.current))
		return m.caughtUp()
	}
	if err := m.heedHint(); err != nil {
		return err
	}
	switch {
	case b.End.Kind == ir.Goto && !leaving:
		return m.jumpAmong(b)
	case b.End.Kind.Leaves() && (leaving || !m.code[m.pc].Op.IsConditional()):
		return m.leave(b.End)
	case b.End.Kind.Leaves():
		return m.fail(m.pc, "the source returns here")
	}
	got, err := m.branchHere()
	want := m.testOf(b.End.Op, m.env[b.End.Args[0].ID][0])
	if err != nil || leaving || got.value != want.value {
		return m.fail(m.pc, "the source has %s here", describe(b.End))
	}
	for i, to := range b.Succs {
		m.goOn(got.way((i == 0) == (got.onZero == want.onZero)), b, to)
	}
	return nil
}

// goOn adds the path on which the branch at m.pc goes to pc. Effects that are still to
// come go with it.
func (m *machine) goOn(pc int, from, to *ir.Block) {
	p := m.fork(pc, from, to, m.current)
	m.handOn(&p, m.firstPending(), len(m.events))
	m.paths = append(m.paths, p)
}
