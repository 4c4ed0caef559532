// Package check proves that a function's final instructions do what its IR does.
//
// It runs both programs on symbols, path by path. The reference goes first and lists
// its loads and effects. The machine code must then bring about each effect, with
// the same operands and in an order that the source allows, and branch on the same
// conditions. A load may stand wherever memory is the same (memory.go). Where paths join,
// their states are merged (join.go), and a pipelined loop is proved by induction (kernel.go).
//
// The compiler's hints guide the search for a proof, and are no part of it: a wrong
// hint can only make the check fail. Nothing here uses the compiler's analyses.
package check

import (
	"cmp"
	"errors"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Snapshot returns the reference that the code made from f is checked against, and
// sets each value's Origin. A register that was never written becomes zero in both,
// so that the function has one meaning.
func Snapshot(f *ir.Func) *ir.Func {
	used := make([]bool, f.NumValues())
	for v := range f.Values {
		v.Origin = v.ID
		for _, a := range v.Args {
			used[a.ID] = true
		}
	}
	for v := range f.Values {
		if v.Kind == ir.Undef && used[v.ID] {
			v.Kind, v.Quad = ir.Const, isa.Quad{}
		}
	}
	return f.Clone()
}

// Func returns nil if it can prove that f does what the reference does, and
// otherwise says where the proof fails.
func Func(reference *ir.Func, f *mach.Func, cpu *isa.Model) error {
	c, err := newChecker(reference, f, cpu)
	if err != nil {
		return err
	}
	if err = c.prove(); err != nil && c.hasCut {
		// The compiler may have rearranged an address across the place where its sum was cut.
		c, _ = newChecker(reference, f, cpu) // as before
		c.neverCuts = true
		err = c.prove()
	}
	return err
}

func (c *checker) prove() error {
	for c.refined = true; c.refined; {
		if err := c.sweep(); err != nil && !c.refined {
			return err
		}
	}
	return c.checkAreas()
}

type checker struct {
	source
	frame
	terms

	code        []isa.Inst
	hints       []mach.Inst
	blocks      []int32        // by ID: where its label is
	starts      map[place]bool // that, and the start of each further copy
	tables      []int32        // where each starts
	sharedJumps map[int]int    // by the copy of a bi: the start of the original
	startsBlock []bool         // by instruction
	waysInto    []int          // by instruction, less those of computed jumps
	stackBytes  int
	registers   int
	hintCells   map[int]int           // by branch
	kernels     map[*ir.Block]*kernel // by header
	junctions   map[place]*junction

	// The rest belongs to one sweep.
	entry      []quad // the registers, up to the last that anything touches
	symbols    map[string]word
	loadOffset word   // of the code, from where it was linked
	env        []quad // by value ID, on the path that is being followed
	paths      []path
	ready      []*junction // the earliest last
	refined    bool
	steps      int
}

func newChecker(reference *ir.Func, f *mach.Func, cpu *isa.Model) (*checker, error) {
	code, err := decode(f, cpu)
	if err != nil {
		return nil, err
	}
	c := &checker{
		source: newSource(reference), code: code, hints: f.Insts, stackBytes: f.Stack,
		blocks: f.Map.Blocks, starts: map[place]bool{}, hintCells: map[int]int{}, startsBlock: make([]bool, len(code)),
		junctions: map[place]*junction{}, env: make([]quad, reference.NumValues()),
	}
	c.registers = countRegisters(reference, code)
	c.waysInto = c.countWays()
	c.frame = newFrame(&c.source, &f.Map)
	for _, b := range c.Blocks {
		for _, pc := range append([]int32{int32(c.startOf(b))}, f.Map.Copies[b.ID]...) {
			if pc >= 0 && int(pc) < len(code) {
				c.startsBlock[pc], c.starts[place{int(pc), b}] = true, true
			}
		}
	}
	if err := c.checkAddresses(f); err != nil {
		return nil, err
	}
	c.shareJumps()
	if err := c.readHints(); err != nil {
		return nil, err
	}
	return c, c.findKernels()
}

// countRegisters is one more than the last register that either program touches.
func countRegisters(f *ir.Func, code []isa.Inst) int {
	last := ir.StackReg
	for _, in := range code {
		if last = max(last, in.RT, in.RA, in.RB, in.RC); in.Op.IsCall() {
			last = max(last, ir.FirstSaved)
		}
	}
	for v := range f.Values {
		for _, r := range v.Regs {
			last = max(last, r)
		}
		if last = max(last, v.Reg); v.Kind == ir.Call && len(f.Clobbers) > 0 {
			last = isa.NumRegs - 1
		}
	}
	return int(last) + 1
}

// stepsPerInstruction bounds a sweep, which takes some tens of steps for each. Only
// code whose paths never join gets near it.
const stepsPerInstruction = 20_000

// sweep follows every path through the function, and returns the first failure. It goes on
// with the other paths, since a sweep that assumes too much proves and refutes nothing.
func (c *checker) sweep() (failure error) {
	c.start()
	for len(c.paths)+len(c.ready) > 0 {
		var p path
		if last := len(c.paths) - 1; last >= 0 {
			p, c.paths = c.paths[last], c.paths[:last]
		} else {
			p = c.nextJunction()
		}
		failure = cmp.Or(failure, c.follow(&p))
		if c.steps += isa.NumRegs; c.steps > stepsPerInstruction*(len(c.code)+len(c.values)) {
			c.refined = false
			return cmp.Or(failure, errors.New("there are too many paths"))
		}
	}
	return failure
}

// nodesPerInstruction is typical of a function that is mostly a pipelined loop.
const nodesPerInstruction = 40

// start makes the symbols of a sweep, and the path from the function's entry.
func (c *checker) start() {
	c.reset(4*c.registers + nodesPerInstruction*len(c.code))
	c.symbols, c.loadOffset, c.refined, c.steps, c.claimed = map[string]word{}, c.fresh(), false, 0, nil
	c.linkedAt = c.symbol(c.Name)
	c.loadedAt = c.add(c.linkedAt, c.loadOffset)
	for _, j := range c.junctions {
		j.head = nil
	}
	c.entry = c.freshQuads(c.registers)
	c.returnsTo = c.entry[ir.LinkReg][0]
	if stack := &c.entry[ir.StackReg][0]; c.HasStack {
		*stack = c.scale(*stack, 16)
	}
	for _, v := range c.values {
		if v != nil && isFixed(v) {
			c.env[v.ID] = c.fixed(v)
		}
	}
	quads := slices.Concat([]quad{stackQuad: c.entry[ir.StackReg], memoryQuad: {c.fresh()}}, c.entry, make([]quad, len(c.hintCells)))
	// The first instruction may be the top of a loop, and so a join to stop at.
	c.paths = append(c.paths, path{place: place{0, c.Entry()}, quads: quads, joined: c.jumpsTo(0, c.Entry(), 1) < 0})
}

func (c *checker) fixed(v *ir.Value) quad {
	switch v.Kind {
	case ir.Const:
		return constantQuad(v.Quad)
	case ir.Input:
		return c.entry[v.Reg]
	case ir.PC:
		return quad{c.fresh(), zero, zero, zero}
	case ir.PICOffset:
		return quad{c.loadOffset, c.fresh(), c.fresh(), c.fresh()}
	case ir.Label, ir.Table:
		return c.addressInCode(v)
	case ir.StackArray:
		return c.inFrame(c.arrays.start + v.Imm)
	case ir.Scratch:
		return c.inFrame(c.junk.start)
	default:
		return c.freshQuad()
	}
}

func (c *checker) inFrame(offset int32) (q quad) {
	for i, w := range c.entry[ir.StackReg] {
		q[i] = w.plus(uint32(offset))
	}
	return q
}

func (c *checker) symbol(name string) word {
	if _, seen := c.symbols[name]; !seen {
		c.symbols[name] = c.fresh()
	}
	return c.symbols[name]
}
