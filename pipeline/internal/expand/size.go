package expand

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/constant"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/ir"
)

// Size is an estimate of what Emit makes.
type Size struct {
	Kernel, Prolog, Epilog int // instructions
	SetUp, Pool            int // instructions and bytes of constants that the source lacks
	Invariants             int // registers that the kernel only reads
}

// Bytes is the whole size.
func (s Size) Bytes() int { return 4*(s.Kernel+s.Prolog+s.Epilog+s.SetUp) + s.Pool }

// Size estimates the plan's code without making it.
func (p *Plan) Size() Size {
	t, stages := p.Trip, p.Stages()
	z := sizer{seen: map[*ir.Value]bool{}, read: map[*ir.Value]bool{}}
	z.Kernel = int(p.Copies) * p.kernelWords()
	for i := range int32(len(t.Nodes)) {
		n := &t.Nodes[i]
		for _, a := range n.Args {
			if n.IsReload() {
				z.make(a.Value)
			} else {
				z.invariant(a.Value)
			}
		}
		if n.Walk != nil {
			base, _ := p.address(stages, i)
			z.invariant(base)
		}
		switch n.Role {
		case trip.Bump:
			z.make(t.Outside.Bumped(n, 0))
			if stages[i] != p.Entry {
				z.SetUp++
			}
		case trip.Copy, trip.Guard:
			z.SetUp += int(p.Copies)
		case trip.Jump, trip.Hole:
		case trip.Plain, trip.Exit:
			z.Prolog += int(max(0, p.Entry-stages[i]))
			if p.Lagging {
				z.Epilog += int(max(0, stages[i]+1) * (p.Copies + p.Last + 1))
			}
		}
	}
	z.Invariants = len(z.read)
	return z.Size
}

// kernelWords counts the instructions of a pass, and the padding that pairs need.
func (p *Plan) kernelWords() (words int) {
	previous := int32(-2)
	for _, n := range p.Order() {
		slot := p.Slot(n)
		if paired := slot%2 == 1 && previous == slot-1; paired && words%2 == 0 {
			words++
		}
		words, previous = words+1, slot
	}
	return words
}

type sizer struct {
	Size
	seen, read map[*ir.Value]bool
}

func (z *sizer) invariant(v *ir.Value) {
	if v != nil {
		z.read[v] = true
		z.make(v)
	}
}

func (z *sizer) make(v *ir.Value) {
	if v.Block != nil || z.seen[v] {
		return
	}
	z.seen[v] = true
	z.SetUp++
	if v.Kind == ir.Const {
		z.Pool += constant.Cheapest(v.Quad).Bytes() - 4
	}
	for _, a := range v.Args {
		z.make(a)
	}
}

// address is what node n of the kernel adds to the carrier, or to the guard, to make
// its walk: a base, or if that is nil a displacement.
func (p *Plan) address(stages []int32, n int32) (base *ir.Value, displacement int32) {
	t, node := p.Trip, &p.Trip.Nodes[n]
	w := node.Walk
	first := t.Nodes[w.Carrier].Before[0]
	switch {
	case node.IsCopy():
		return nil, 0
	case node.Role == trip.Guard:
		return t.Outside.Gap(w.Start, first, 0), 0
	case w.Guard != trip.None:
		return displace(t.Outside, w.Start, w.Start, w.Offset-p.skew(stages, w.Guard, w.Carrier))
	}
	return displace(t.Outside, w.Start, first, w.Offset-p.skew(stages, n, w.Carrier))
}

// displace is what an access adds to a register that started as first, to reach
// start + offset: a base, or if that is nil a displacement.
func displace(o *trip.Outside, start, first *ir.Value, offset int32) (base *ir.Value, displacement int32) {
	if a, b := o.Of(start), o.Of(first); a.SameBase(b) {
		if d := offset + a.Const - b.Const; d%16 == 0 && isa.ImmD14.Range().Contains(int64(d)) {
			return nil, d
		}
	}
	return o.Gap(start, first, offset), 0
}
