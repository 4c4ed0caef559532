package layout

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
)

// chunker cuts blocks into chunks and writes their branches.
type chunker struct {
	*layout
	current *chunk
	opens   *lir.Block // for the next instruction
}

func (l *layout) makeChunks() {
	k := &chunker{layout: l}
	l.first = make([]*chunk, len(l.Blocks))
	order := l.Order
	for _, b := range order {
		k.first[b.Index] = &chunk{block: b, weight: b.Weight}
	}
	for i, b := range order {
		var next *lir.Block
		if i+1 < len(order) {
			next = order[i+1]
		}
		k.block(b, next)
	}
	l.link()
}

func (k *chunker) start(c *chunk) {
	k.chunks, k.current, c.falls = append(k.chunks, c), c, true
}

func (k *chunker) block(b, next *lir.Block) {
	// A kernel's cycle can span a jump between its blocks.
	if joined := len(b.Preds) == 1 && b.SharesKernel(b.Preds[0]) && len(b.Preds[0].Succs) == 1 && k.current.falls; !joined {
		k.start(k.first[b.Index])
	}
	k.body(b)
	switch {
	case b.End.Steers():
		k.end(b.End, b.Succs[0], k.current.weight, false)
		k.current.targets = []*chunk{k.chunkOf(b.Succs[1])}
	case b.End.Kind == lir.Jump:
		k.jump(b.End, b.Succs[0].Destination(), next)
	case b.End.Kind == lir.Branch:
		k.branch(b, next)
	default:
		k.end(b.End, nil, k.current.weight, false)
		for _, s := range b.Succs {
			k.current.targets = append(k.current.targets, k.chunkOf(s))
		}
	}
}

func (k *chunker) body(b *lir.Block) {
	k.opens, k.current.items = b, slices.Grow(k.current.items, len(b.Insts)+4)
	for _, in := range b.Insts {
		if k.add(in); dropsHint(in) {
			if in.Kind == lir.Call {
				k.current.taken = k.current.weight
			}
			k.start(&chunk{block: b, weight: k.current.weight})
		}
	}
}

func (k *chunker) add(in *lir.Inst) {
	k.current.items, k.opens = append(k.current.items, item{Inst: in, opens: k.opens}), nil
}

func (k *chunker) end(branch *lir.Inst, to *lir.Block, taken float64, falls bool) {
	k.add(branch)
	if k.current.taken, k.current.falls = taken, falls; to != nil {
		k.current.target = k.first[to.Index]
	}
}

func (k *chunker) jump(in *lir.Inst, to, next *lir.Block) {
	switch {
	case to == next:
	case k.isBareReturn(to):
		k.end(to.End, nil, k.current.weight, false)
	default:
		k.end(in, to, k.current.weight, false)
	}
}

// isBareReturn reports whether a branch to b can be the return itself.
func (k *chunker) isBareReturn(b *lir.Block) bool {
	return k.Policy.Optimise && len(b.Insts) == 0 && b.End.Kind == lir.Return
}

func (k *chunker) branch(b, next *lir.Block) {
	in, share := b.End, b.Chances[0]
	to, other := b.Succs[0].Destination(), b.Succs[1].Destination()
	if other != next && (to == next || share < 0.5) {
		to, other, share, in.Op = other, to, 1-share, inverse(in.Op)
	}
	weight := k.current.weight
	if k.isBareReturn(to) {
		in.Op, in.Args, to = indirect(in.Op), []lir.Reg{in.Args[0], to.End.Args[0]}, nil
	}
	k.end(in, to, float64(weight*share), true)
	if other != next {
		jump := k.NewJump()
		jump.Pos = in.Pos
		k.start(&chunk{block: &lir.Block{Loop: b.LoopOfEdge(other)}, weight: weight - k.current.taken})
		k.jump(jump, other, next)
	}
}

func inverse(op isa.Op) isa.Op {
	ops := [...]isa.Op{isa.BRZ, isa.BRNZ, isa.BRHZ, isa.BRHNZ}
	return ops[slices.Index(ops[:], op)^1]
}

func indirect(op isa.Op) isa.Op {
	ops := [...]isa.Op{isa.BRZ, isa.BRNZ, isa.BRHZ, isa.BRHNZ, isa.BIZ, isa.BINZ, isa.BIHZ, isa.BIHNZ}
	return ops[slices.Index(ops[:], op)+4]
}

// link drops the tails that nothing reaches any more, and finds each chunk's
// likeliest predecessor.
func (l *layout) link() {
	for _, c := range l.chunks {
		if c.target != nil {
			c.target.entered = true
		}
		for _, to := range c.targets {
			to.entered = true
			to.ways++
		}
	}
	falls := true
	l.chunks = slices.DeleteFunc(l.chunks, func(c *chunk) bool {
		c.entered = c.entered || falls
		falls = c.entered && c.falls
		return !c.entered
	})
	for i, c := range l.chunks {
		c.index = i
	}
	for i, c := range l.chunks {
		if c.target != nil && c.target.index > i {
			c.target.offer(c, c.taken)
		} else if c.target != nil && c.target.block.IsHeader() {
			c.target.latch = c
		} else if c.target != nil {
			c.target.ways++
		}
		if c.falls && l.fallsRound(c) {
			l.chunks[i+1].latch = c
		} else if c.falls {
			l.chunks[i+1].offer(c, c.fallWeight())
		}
	}
}

// fallsRound reports whether c falls into the header of its own loop, which was turned.
func (l *layout) fallsRound(c *chunk) bool {
	next := l.chunks[c.index+1].block
	return next != c.block && next.IsHeader() && next.Loop.Contains(c.block)
}

func (c *chunk) offer(pred *chunk, weight float64) {
	if c.ways++; weight >= c.arrives {
		c.from, c.arrives = pred, weight
	}
}

func (c *chunk) fallWeight() float64 {
	switch {
	case !c.falls:
		return 0
	case c.last().Kind == lir.Call:
		return c.weight
	}
	return c.weight - c.taken
}

// targetReg is the register that holds a branch's target, if a hint must read it. A
// kernel that steers itself needs only a first hint, and that is for its top.
func targetReg(branch *lir.Inst) lir.Reg {
	if branch.Op.ImmKind() != isa.NoImm || branch.Steers() {
		return lir.None
	}
	return branch.Args[len(branch.Args)-1]
}

func (l *layout) filler(op isa.Op, pos *ir.Pos) *lir.Inst {
	in := l.NewInst(op, 0, lir.None)
	in.Pos = pos
	return in
}
