package listsched

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
)

// maxLoose bounds the accesses that are compared in pairs, which keeps the time linear.
// One more is a fence. There are no more registers to load into than this.
const maxLoose = 128

// memory tracks the instructions whose order no register shows.
type memory struct {
	oracle *alias.Oracle
	status bool // float instructions keep their side of each barrier

	barrier       int32
	since         []int32 // those that the next barrier must follow
	loads, stores []access
	channels      []int32 // the last few channel instructions
}

type access struct {
	node int32
	site alias.Site
}

func (m *memory) reset() {
	m.channels = m.channels[:0]
	m.restart(0)
}

func (m *memory) restart(barrier int32) {
	m.barrier, m.since, m.loads, m.stores = barrier, m.since[:0], m.loads[:0], m.stores[:0]
}

func (g *graph) memoryEdges(n int32) {
	in := g.nodes[n].Inst
	touches := in.Op.IsStore() || in.Op.IsLoad() && in.Pooled == nil && (in.Value == nil || in.Value.Kind != ir.Entry)
	switch {
	case isBarrier(in), in.Value != nil && in.Value.IsPolled(), touches && len(g.loads)+len(g.stores) >= maxLoose:
		g.edge(g.barrier, n, 0)
		for _, earlier := range g.since {
			g.edge(earlier, n, 0)
		}
		g.restart(n)
		g.channelEdges(n)
	case touches:
		g.accessEdges(n)
		fallthrough
	case g.status && in.Op.Float(), in.Area == lir.Caller: // which reads $1, and a barrier may set that
		g.edge(g.barrier, n, 0)
		g.since = append(g.since, n)
	}
}

func isBarrier(in *lir.Inst) bool {
	if in.Kind == lir.Plain {
		return !in.Op.Pure() && !in.Op.IsLoad() && !in.Op.IsStore()
	}
	return in.Kind != lir.Move && in.Kind != lir.Undef
}

func (g *graph) accessEdges(n int32) {
	in, this := g.nodes[n].Inst, access{node: n}
	if fromSource(in) {
		this.site = g.oracle.Site(in.Value)
	}
	g.follow(g.stores, this)
	if in.Op.IsStore() {
		g.follow(g.loads, this)
		g.stores = append(g.stores, this)
	} else {
		g.loads = append(g.loads, this)
	}
}

func (g *graph) follow(earlier []access, this access) {
	for _, e := range earlier {
		if g.overlap(e, this) {
			g.edge(e.node, this.node, 1)
		}
	}
}

func (g *graph) overlap(a, b access) bool {
	x, y := g.nodes[a.node].Inst, g.nodes[b.node].Inst
	if fromSource(x) && fromSource(y) {
		return g.oracle.Overlap(a.site, b.site)
	}
	// The compiler's own slots have their offsets from $1 in Imm, or all have 0.
	return !fromSource(x) && !fromSource(y) && x.Imm == y.Imm
}

func fromSource(in *lir.Inst) bool { return in.Value != nil && in.Value.Kind != ir.Copy }

// channelEdges keeps uses of one channel far enough apart not to be retried.
func (g *graph) channelEdges(n int32) {
	in := g.nodes[n].Inst
	if !in.Op.IsChannel() {
		return
	}
	for _, earlier := range g.channels[max(len(g.channels)-isa.ChannelRetryCycles, 0):] {
		if isa.ChannelGroup(g.nodes[earlier].Imm) == isa.ChannelGroup(in.Imm) {
			g.edge(earlier, n, isa.ChannelRetryCycles)
		}
	}
	g.channels = append(g.channels, n)
}
