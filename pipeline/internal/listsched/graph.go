package listsched

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/internal/timing"
)

// graph holds the dependences of a run of instructions. Nodes are numbered from 1
// in their old order, so every edge goes upward. Lists are linked, and 0 ends one.
type graph struct {
	cpu   *isa.Model
	nodes []node
	links []link
	regs  []regState
	stamp int32
	memory
}

type node struct {
	*lir.Inst
	succs    int32 // a list
	waiting  int32 // predecessors that have not issued
	earliest int32 // the cycle that those which have issued allow
	height   int32 // the least cycles from its issue to the end
	issued   int32 // its cycle, once done
	done     bool
}

type link struct {
	node, latency, next int32
}

type regState struct {
	stamp   int32 // the rest is stale unless this is the graph's
	writer  int32
	readers int32 // a list, of those since the writer
}

func (g *graph) reg(r lir.Reg) *regState {
	if g.regs[r].stamp != g.stamp {
		g.regs[r] = regState{stamp: g.stamp}
	}
	return &g.regs[r]
}

func (g *graph) push(list *int32, n, latency int32) {
	g.links = append(g.links, link{n, latency, *list})
	*list = int32(len(g.links) - 1)
}

func (g *graph) edge(from, to, latency int32) {
	if from != 0 && from < to {
		g.push(&g.nodes[from].succs, to, latency)
		g.nodes[to].waiting++
	}
}

func (g *graph) latency(n int32) int32 {
	if n == 0 || g.nodes[n].Kind == lir.Undef {
		return 0
	}
	return int32(g.cpu.Latency(g.nodes[n].Op))
}

// build makes the graph of insts, which end b if last is set.
func (g *graph) build(insts []*lir.Inst, b *lir.Block, last bool) {
	g.stamp++
	g.nodes = append(slices.Grow(g.nodes[:0], len(insts)+1), node{done: true})
	g.links = append(slices.Grow(g.links[:0], 4*len(insts)), link{})
	g.reset()
	for _, in := range insts {
		g.nodes = append(g.nodes, node{Inst: in})
		n := int32(len(g.nodes) - 1)
		g.registerEdges(n)
		g.memoryEdges(n)
	}
	if last {
		g.blockEnd(b)
	}
	for n := len(g.nodes) - 1; n > 0; n-- {
		at := &g.nodes[n]
		at.height = max(at.height, int32(timing.After(g.cpu, at.Op)))
		for l := at.succs; l != 0; l = g.links[l].next {
			at.height = max(at.height, g.links[l].latency+g.nodes[g.links[l].node].height)
		}
	}
}

func (g *graph) registerEdges(n int32) {
	in := g.nodes[n].Inst
	if in.Tied() {
		g.afterReaders(in.Args[0], n) // or the operand would need a copy
	}
	for _, a := range in.Args {
		r := g.reg(a)
		g.edge(r.writer, n, g.latency(r.writer))
		g.push(&r.readers, n, 0)
	}
	if in.Dst != lir.None {
		g.afterReaders(in.Dst, n)
		g.edge(g.reg(in.Dst).writer, n, 0)
		*g.reg(in.Dst) = regState{stamp: g.stamp, writer: n}
	}
}

func (g *graph) afterReaders(r lir.Reg, n int32) {
	for l := g.reg(r).readers; l != 0; l = g.links[l].next {
		g.edge(g.links[l].node, n, 0)
	}
}
