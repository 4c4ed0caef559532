package describe

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/timing"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// A cost is what one instruction of a route adds to its time.
type cost struct {
	index, block  int // in the code, and in the route
	cycles        int
	missed, calls bool
}

// time runs a route so many times, and then once more for its costs.
func (n *nests) time(r route, warmUps int) []cost {
	t := timer{graph: n.graph, cpu: n.cpu, clock: timing.NewClock(n.cpu), hint: none}
	costs := t.run(r)
	for range warmUps {
		if t.hint == none {
			t.inherit(costs)
		}
		costs = t.run(r)
	}
	return costs
}

// A timer follows the hints and branches of a route.
type timer struct {
	*graph
	cpu     *isa.Model
	clock   timing.Clock
	ready   [isa.NumRegs]int
	last    int // the index of the instruction before
	resume  int // the first cycle for the next instruction
	charged int // cycles so far

	hint        int // the index of the latest, or none, or lost
	loaded, ago int // the cycle from which it works, and the instructions since
}

const none, lost = -1, -2

// inherit finds the hint that was given before a loop that has none of its own.
func (t *timer) inherit(costs []cost) {
	for _, c := range costs {
		if !t.code.Insts[c.index].Op.IsBranch() {
			continue
		}
		for i := max(c.index-isa.HintMaxReach/4, 0); i < min(c.index-isa.HintMinReach/4, len(t.code.Insts)); i++ {
			if in := &t.code.Insts[i]; isHint(in) && i+int(in.Hint)/4 == c.index {
				t.hint, t.loaded = i, 0
			}
		}
	}
}

func isHint(in *mach.Inst) bool { return in.Op.IsHint() && in.Op != isa.HBRP }

// steers reports whether in is a bi that closes a kernel. It is that loop's test, and has its
// hint from an earlier pass.
func steers(in *mach.Inst) bool {
	return in.Op == isa.BI && in.Part == mach.Kernel && in.Loop.Pipelined
}

func (t *timer) run(r route) (costs []cost) {
	costs = make([]cost, 0, t.length(r))
	for k, b := range r.blocks {
		next := t.startOf(r.next)
		if k+1 < len(r.blocks) {
			next = t.startOf(r.blocks[k+1])
		}
		for span, i := t.spans[b.ID], t.spans[b.ID].From; i < span.To; i++ {
			c := cost{index: i, block: k}
			if i+1 < span.To {
				t.issue(&c, i+1)
			} else {
				t.issue(&c, next)
			}
			costs = append(costs, c)
		}
	}
	return costs
}

// startOf is the index of the first instruction that a block leads to, or -1 at the end.
func (g *graph) startOf(b *ir.Block) int {
	for len(g.insts(b)) == 0 {
		if b == g.end {
			return -1
		}
		b = b.Succs[0]
	}
	return g.spans[b.ID].From
}

// wrongHintCycles is the time from a hinted branch that is not taken to the next instruction.
const wrongHintCycles = 16

func (t *timer) issue(c *cost, next int) {
	in := &t.code.Insts[c.index]
	t.ago++
	named := t.hint >= 0 && t.hint+int(t.code.Insts[t.hint].Hint)/4 == c.index
	if named && timing.WaitsForHint(t.ago) {
		t.resume = max(t.resume, t.loaded)
	}
	ready := t.resume
	for _, field := range in.Op.Reads() {
		ready = max(ready, t.ready[in.Reg(field)])
	}
	cycle := t.clock.Issue(in.Op, c.index%2 == 1 && c.index == t.last+1, ready)
	if t.last = c.index; in.Op.Writes() {
		t.ready[in.RT] = cycle + t.cpu.Latency(in.Op)
	}
	hinted := named && (t.ago >= isa.HintMinInsts || cycle >= t.loaded || steers(in))
	switch c.calls = in.Op.IsBranch() && in.Op.Writes() && in.Imm != 4; {
	case isHint(in):
		t.hint, t.loaded, t.ago = c.index, cycle+isa.HintCycles, 0
	case !in.Op.IsBranch():
	case in.Op.IsConditional() && next == c.index+1:
		if c.missed = hinted; hinted {
			t.resume = cycle + wrongHintCycles
		}
	case !hinted:
		c.missed, t.resume = true, cycle+isa.MispredictCycles
	}
	end := max(cycle+1+t.cpu.Blocks(in.Op), t.resume)
	if c.cycles, t.charged = end-t.charged, end; c.calls {
		// The callee has used the hint and waited out every result.
		t.ready, t.resume, t.hint = [isa.NumRegs]int{}, end, lost
	}
}
