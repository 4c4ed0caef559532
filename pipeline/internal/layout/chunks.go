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
	order := l.blockOrder()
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

// blockOrder leaves out the blocks that only jump, and puts cold ones last.
func (l *layout) blockOrder() []*lir.Block {
	var hot, cold []*lir.Block
	for _, b := range l.Blocks {
		switch to := destination(b); {
		case to != b:
			if to.Label == "" {
				to.Label = b.Label
			}
		case b.Cold && l.level > 0:
			cold = append(cold, b)
		default:
			hot = append(hot, b)
		}
	}
	for i, b := range hot {
		if b.Kernel && b.End.Kind == lir.Jump && b.Succs[0].IsHeader() && b.Loop.Parent != nil {
			turn(hot, i)
		}
	}
	return append(hot, cold...)
}

// turn moves what follows a kernel that a jump closes, in the loop around it, to the
// front of that loop. The kernel's exit is mispredicted wherever it goes, and so the
// outer loop goes round at no further cost.
func turn(order []*lir.Block, jump int) {
	outer := order[jump].Loop.Parent
	first, end := slices.Index(order, outer.Header), jump+1
	for end < len(order) && order[end].Loop == outer {
		end++
	}
	if first >= 0 && (end == len(order) || !outer.Contains(order[end])) {
		copy(order[first:], slices.Concat(order[jump+1:end], order[first:jump+1]))
	}
}

// destination is the first block from b on that does more than jump.
func destination(b *lir.Block) *lir.Block {
	for onlyJumps(b) {
		b = b.Succs[0]
	}
	return b
}

func onlyJumps(b *lir.Block) bool {
	if len(b.Insts) > 0 || b.End.Kind != lir.Jump || b.Index == 0 || b.Kernel {
		return false
	}
	hostsHint := b.Succs[0].IsHeader() && b.Succs[0].Index == b.Index+1
	return !hostsHint && !slices.ContainsFunc(b.Preds, func(p *lir.Block) bool { return p.Index >= b.Index })
}

func (k *chunker) start(c *chunk) {
	k.chunks, k.current, c.falls = append(k.chunks, c), c, true
}

func (k *chunker) block(b, next *lir.Block) {
	// A kernel's cycle can span a jump between its blocks.
	if joined := b.Kernel && len(b.Preds) == 1 && len(b.Preds[0].Succs) == 1 && k.current.falls; !joined {
		k.start(k.first[b.Index])
	}
	k.body(b)
	switch b.End.Kind {
	case lir.Jump:
		k.jump(b.End, destination(b.Succs[0]), next)
	case lir.Branch:
		k.branch(b, next)
	default:
		k.end(b.End, nil, k.current.weight, false)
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

// jump goes to a block, or repeats it if it is a short way to return.
func (k *chunker) jump(in *lir.Inst, to, next *lir.Block) {
	switch {
	case to == next:
	case k.worthRepeating(to):
		k.body(to)
		k.end(to.End, nil, k.current.weight, false)
	default:
		k.end(in, to, k.current.weight, false)
	}
}

func (k *chunker) worthRepeating(b *lir.Block) bool {
	const share = 4 // of a jump's cycles, that repeating should not cost more than
	return k.level > 0 && b.End.Kind == lir.Return &&
		share*k.price*float64(len(b.Insts)) <= isa.MispredictCycles &&
		!slices.ContainsFunc(b.Insts, func(in *lir.Inst) bool { return in.Op.IsBranch() || in.After != nil })
}

func (k *chunker) branch(b, next *lir.Block) {
	in, share := b.End, b.Taken
	to, other := destination(b.Succs[0]), destination(b.Succs[1])
	if other != next && (to == next || share < 0.5) {
		to, other, share, in.Op = other, to, 1-share, inverse(in.Op)
	}
	weight := k.current.weight
	if k.level > 0 && len(to.Insts) == 0 && to.End.Kind == lir.Return {
		in.Op, in.Args, to = indirect(in.Op), []lir.Reg{in.Args[0], to.End.Args[0]}, nil
	}
	k.end(in, to, float64(weight*share), true)
	if other != next {
		// It lies on the edge, so outside any loop that the edge leaves.
		edge := &lir.Block{Loop: b.Loop}
		for edge.Loop != nil && !edge.Loop.Contains(other) {
			edge.Loop = edge.Loop.Parent
		}
		jump := k.NewJump()
		jump.Pos = in.Pos
		k.start(&chunk{block: edge, weight: weight - k.current.taken})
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

// link drops the returns that nothing reaches any more, and finds each chunk's
// likeliest predecessor.
func (l *layout) link() {
	for _, c := range l.chunks {
		if c.target != nil {
			c.target.entered = true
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

// targetReg is the register that holds a branch's target, if one does.
func targetReg(branch *lir.Inst) lir.Reg {
	if branch.Op.ImmKind() != isa.NoImm {
		return lir.None
	}
	return branch.Args[len(branch.Args)-1]
}

func (l *layout) filler(op isa.Op, pos *ir.Pos) *lir.Inst {
	in := l.NewInst(op, 0, lir.None)
	in.Pos = pos
	return in
}
