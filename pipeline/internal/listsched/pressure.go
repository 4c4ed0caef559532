package listsched

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/lir"
)

// pressure counts the live values as a block's instructions issue.
type pressure struct {
	liveness    lir.Liveness
	reads       []int32 // by register: those still to come, a read after the block included
	live, limit int
}

func newPressure(f *lir.Func) *pressure {
	return &pressure{liveness: f.Liveness(), reads: make([]int32, len(f.Virtuals))}
}

func (p *pressure) start(b *lir.Block, limit int) {
	p.live, p.limit = len(p.liveness.In[b.Index])+len(b.Phis), limit
	for in := range b.All {
		for _, a := range in.Args {
			p.reads[a] = 0
		}
		if in.Dst != lir.None {
			p.reads[in.Dst] = 0
		}
	}
	for _, r := range p.liveness.Out[b.Index] {
		p.reads[r] = 1
	}
	for in := range b.All {
		for _, a := range in.Args {
			p.reads[a]++
		}
	}
}

// growth is the change in live values if in issues now.
func (p *pressure) growth(in *lir.Inst) (n int) {
	if in.Dst != lir.None && p.reads[in.Dst] > 0 {
		n++
	}
	for i, a := range in.Args {
		if !a.IsVirtual() || slices.Contains(in.Args[:i], a) {
			continue
		}
		left := p.reads[a]
		for _, same := range in.Args[i:] {
			if same == a {
				left--
			}
		}
		if left == 0 {
			n--
		}
	}
	return n
}

func (p *pressure) allows(in *lir.Inst) bool { return p.live < p.limit || p.growth(in) <= 0 }

func (p *pressure) issue(in *lir.Inst) {
	p.live += p.growth(in)
	for _, a := range in.Args {
		p.reads[a]--
	}
}

// peak is the most values that are live at once if b's instructions are in order.
func (p *pressure) peak(b *lir.Block, order []*lir.Inst) int {
	p.start(b, 0)
	most := p.live
	for _, in := range order {
		p.issue(in)
		most = max(most, p.live)
	}
	return most
}
