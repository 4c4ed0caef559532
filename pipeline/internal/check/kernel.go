package check

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// A pipelined loop is a chain of blocks, so that there is one path that stays in it.
// The reference runs along that path some trips ahead, and the machine code follows.
// Each exit is a path of its own, which takes along the effects that are still to
// come, for the epilog to finish.
//
// The prolog and the first passes of the kernel are simply run, which disposes of
// short trip counts and of the work that is done for trips before the first. Once
// the kernel is steady, its state is sampled at one of its branches for a few
// passes, and the pattern of the samples is proved by induction (invariant.go).

// kernel is a loop of the reference that the hints say is pipelined.
type kernel struct {
	*ir.Loop
	hint    *mach.Loop
	region  *ir.Region
	top     int           // the kernel's first instruction
	index   map[ir.ID]int // of each value in a trip's list; the header's phis come first
	values  []*ir.Value
	effects []*ir.Value // its barriers and stores, less most of those that are alike
	exits   int
	lags    bool // some of the source's work is left to epilogs
}

// maxStages bounds what a hint can make the checker do.
const maxStages = 256

func (c *checker) findKernels() error {
	var loops *ir.Loops
	tops, lags := map[*mach.Loop]int{}, map[*mach.Loop]bool{}
	c.kernels = map[*ir.Block]*kernel{}
	for pc := range c.hints {
		hint := &c.hints[pc]
		if hint.Part == mach.Epilog && hint.Origin != 0 {
			lags[hint.Loop] = true
		}
		if hint.Loop == nil || !hint.Loop.Pipelined || hint.Part != mach.Kernel {
			continue
		}
		if _, seen := tops[hint.Loop]; !seen {
			tops[hint.Loop] = pc
		}
		if !c.code[pc].Op.IsBranch() || !c.originIs(hint.Origin, ir.Branch) {
			continue
		}
		if loops == nil {
			loops = c.Loops()
		}
		loop := loops.Of(c.origin(hint.Origin).Block)
		if loop == nil || !loop.IsChain() || hint.Loop.Stages > maxStages || hint.Loop.ExtraTests > maxStages {
			return c.fail(pc, "its loop cannot have been pipelined")
		}
		if c.kernels[loop.Header] == nil {
			c.kernels[loop.Header] = newKernel(loop, hint.Loop, tops[hint.Loop])
		}
	}
	for _, k := range c.kernels {
		k.lags = lags[k.hint]
	}
	return nil
}

func newKernel(loop *ir.Loop, hint *mach.Loop, top int) *kernel {
	k := &kernel{Loop: loop, hint: hint, region: loop.Region(), top: top, index: map[ir.ID]int{}}
	for _, b := range loop.Blocks {
		for v := range b.All {
			k.index[v.ID], k.values = len(k.values), append(k.values, v)
			recent := k.effects[max(0, len(k.effects)-16):]
			if v.HasEffect(false) && !slices.ContainsFunc(recent, func(w *ir.Value) bool { return areAlike(v, w) }) {
				k.effects = append(k.effects, v)
			}
		}
		k.exits += len(b.Succs) - 1
	}
	return k
}

// loopRun is both programs on the path that stays in a pipelined loop.
type loopRun struct {
	*machine
	loop    *kernel
	carried []quad   // the phis of the next trip
	trips   [][]quad // the values of each trip that the reference has run
	starts  []int    // the first event of each
	tests   []exitTest
	next    int    // the test that the next branch stands for
	exits   []path // those found so far

	pass    int     // counts the runs of the kernel's first instruction
	tags    []tag   // by cell
	written []int   // by cell: the pass that last did so
	step    *uint32 // see counterStep; found on demand
}

// exitTest is one run of a branch of the reference.
type exitTest struct {
	test
	block  *ir.Block
	trip   int
	events int // how many come before it
}

// tag says, as a hint, which instruction of the kernel computed a cell's content.
type tag struct {
	set    bool
	origin ir.ID
	trip   int32
	pass   int
}

func (k *kernel) newRun(m *machine, phis []quad) *loopRun {
	return &loopRun{machine: m, loop: k, carried: phis}
}

// prove checks the loop from its entry, and leaves the paths that exit to follow.
func (k *kernel) prove(m *machine) error {
	if i := slices.IndexFunc(k.values, func(v *ir.Value) bool { return v.Kind == ir.MoveStack }); i >= 0 {
		return fmt.Errorf("a pipelined loop has %s", describe(k.values[i]))
	}
	phis := make([]quad, len(k.Header.Phis))
	for i, phi := range k.Header.Phis {
		if phis[i] = m.env[phi.ID]; !slices.Contains(m.liveIn[k.Header.ID], phi) {
			phis[i] = splat(zero)
		}
	}
	r := k.newRun(m, phis)
	if r.outrunsItsBound() {
		return nil
	}
	if err := r.runExtraTests(); err != nil {
		return err
	}
	samples, err := r.sample()
	if err != nil {
		return err
	}
	exits, err := r.induce(samples)
	m.paths = append(append(m.paths, r.exits...), exits...)
	return err
}

// extend runs the reference until it has so many trips.
func (r *loopRun) extend(trips int) {
	for k := r.loop; len(r.trips) < trips; {
		r.when.loop, r.when.trip = k.Loop, len(r.trips)
		r.starts = append(r.starts, len(r.events))
		r.setPhis(k.Header, r.carried)
		for i, b := range k.Blocks {
			if r.runBlock(b); b.End.Kind == ir.Branch {
				t := r.testOf(b.End.Op, r.env[b.End.Args[0].ID][0])
				r.tests = append(r.tests, exitTest{t, b, len(r.trips), len(r.events)})
			}
			if i+1 < len(k.Blocks) {
				r.jump(b, k.Blocks[i+1])
			}
		}
		r.carried = r.incoming(k.Blocks[len(k.Blocks)-1], k.Header)
		trip := make([]quad, len(k.values))
		for i, v := range k.values {
			trip[i] = r.env[v.ID]
		}
		r.trips = append(r.trips, trip)
	}
}

// nextTest is the test that the next branch stands for.
func (r *loopRun) nextTest() *exitTest {
	r.extend(r.next/r.loop.exits + 1)
	return &r.tests[r.next]
}

// toBranch runs the machine code up to its next conditional branch.
func (r *loopRun) toBranch() (err error) {
	r.extend(r.next/r.loop.exits + r.loop.hint.Stages)
	r.decided = r.nextTest().events
	r.pc, err = r.scan(r.pc, func(pc int) (bool, error) {
		if pc == r.loop.top {
			r.pass++
		}
		moved, err := r.execute(pc)
		if err == nil && moved.to != none {
			r.retag(moved)
		}
		return false, err
	})
	return err
}

func (r *loopRun) inKernel() bool {
	return r.hints[r.pc].Loop == r.loop.hint && r.hints[r.pc].Part == mach.Kernel
}

func (r *loopRun) retag(moved move) {
	for len(r.tags) < len(r.cells) {
		r.tags, r.written = append(r.tags, tag{}), append(r.written, 0)
	}
	r.written[moved.to] = r.pass
	switch hint := &r.hints[r.pc]; {
	case moved.from != none:
		r.tags[moved.to] = r.tags[moved.from]
	case r.inKernel():
		r.tags[moved.to] = tag{true, hint.Origin, hint.Trip, r.pass}
	default:
		r.tags[moved.to] = tag{}
	}
}

// stay checks the branch at r.pc against the next test, and goes on in the loop. If
// fork is set, it keeps the path that leaves.
func (r *loopRun) stay(fork bool) error {
	got, err := r.branchHere()
	if err != nil {
		return err
	}
	want := r.nextTest()
	if !r.agree(got.value, want.value) {
		return r.fail(r.pc, "in trip %d the source has %s here", want.trip, describe(want.block.End))
	}
	if i := r.firstPending(); i < want.events && r.events[i].trip < want.trip-r.loop.hint.Stages {
		return r.fail(r.pc, "it has fallen too far behind %s", describe(r.events[i].value))
	}
	out := r.loop.exitIndex(want.block)
	leaves := (out == 0) == (got.onZero == want.onZero)
	if fork {
		r.exits = append(r.exits, r.exit(got.way(leaves), want, want.block.Succs[out]))
	}
	r.next++
	return r.goTo(got.way(!leaves))
}

// exitIndex says which successor of b lies outside the loop.
func (k *kernel) exitIndex(b *ir.Block) int {
	return slices.IndexFunc(b.Succs, func(s *ir.Block) bool { return !k.Contains(s) })
}

// goTo takes a way that stays in the loop.
func (r *loopRun) goTo(pc int) error {
	if pc == toCaller {
		return r.fail(r.pc, "it leaves the loop where the source stays")
	}
	r.pc = pc
	return nil
}

func (r *loopRun) exit(pc int, at *exitTest, to *ir.Block) path {
	p := r.fork(pc, at.block, to, func(v *ir.Value) *quad {
		if i, inside := r.loop.index[v.ID]; inside {
			return &r.trips[at.trip][i]
		}
		return r.current(v)
	})
	p.quads[memoryQuad][0] = r.fresh()
	first := r.firstPending()
	if p.exited = !r.loop.lags && first >= at.events; r.loop.lags {
		// An epilog may load for any trip in flight, and even load again.
		if oldest := at.trip - r.loop.hint.Stages; oldest > 0 {
			first = min(first, r.starts[oldest])
		} else {
			first = 0
		}
	}
	r.handOn(&p, first, at.events)
	return p
}
