package advice

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/expand"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Limits says what sets a trip's bound, and what would lower it.
func Limits(t *trip.Trip, cpu *isa.Model, b mach.Bounds) []mach.Advice {
	switch {
	case b.Recurrence > b.Resource():
	case b.HeldByDoubles():
		return []mach.Advice{doubles(t, cpu, b)}
	default:
		return []mach.Advice{fullPipe(t, b)}
	}
	g := deps.Build(t, cpu, deps.MaxLag)
	_, cycle := g.RecurrenceBound(1)
	// Read the cycle in source order, from where a trip enters it.
	first := slices.Index(cycle, slices.MinFunc(cycle, func(a, b int32) int {
		return cmp.Compare(t.Nodes[g.Edges[a].From].Rank, t.Nodes[g.Edges[b].From].Rank)
	}))
	r := recurrence{t, g, cpu, b, slices.Concat(cycle[first:], cycle[:first])}
	var list []mach.Advice
	for _, find := range [...]func() (mach.Advice, bool){r.overlap, r.reduction} {
		if a, ok := find(); ok {
			list = append(list, a)
		}
	}
	// The whole chain is worth a look only where nothing more specific gains as much.
	if chain := r.chain(); !slices.ContainsFunc(list, func(a mach.Advice) bool { return a.Gain >= chain.Gain }) {
		list = append(list, chain)
	}
	return list
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// A recurrence is the dependence cycle that sets a trip's bound.
type recurrence struct {
	trip   *trip.Trip
	graph  *deps.Graph
	cpu    *isa.Model
	bounds mach.Bounds
	cycle  []int32
}

func (r recurrence) step(node int32, note string) mach.Step {
	n := &r.trip.Nodes[node]
	return mach.Step{Pos: n.Source.Pos.Plain(), Text: text(r.trip, n) + note}
}

// gainWithout is how far the bound falls when the edges that match are gone.
func (r recurrence) gainWithout(gone func(modulo.Edge, mach.EdgeKind) bool) int {
	rest := modulo.Graph{Nodes: r.graph.Nodes}
	for i, e := range r.graph.Edges {
		if !gone(e, r.graph.Kinds[i]) {
			rest.Edges = append(rest.Edges, e)
		}
	}
	bound, _ := rest.RecurrenceBound(int32(r.bounds.Resource()))
	return r.bounds.Recurrence - int(bound)
}

func (r recurrence) chain() mach.Advice {
	a := mach.Advice{Kind: mach.Recurrence}
	var latency, trips int
	carried := map[modulo.Edge]bool{}
	for _, i := range r.cycle {
		e := r.graph.Edges[i]
		carried[e] = e.Distance > 0
		latency, trips = latency+int(e.Latency), trips+int(e.Distance)
		a.Steps = append(a.Steps, r.step(e.From, "  ("+count(int(e.Latency), "cycle")+")"))
	}
	a.Steps = few(a.Steps)
	a.Gain = r.gainWithout(func(e modulo.Edge, _ mach.EdgeKind) bool { return carried[e] })
	a.Text = fmt.Sprintf("each trip waits for an earlier one, through a chain that takes %d cycles in %s: shorten it, or work on independent data in between",
		latency, count(trips, "trip"))
	if a.Gain == 0 {
		a.Text += "; another chain takes as long"
	}
	return a
}

// overlap finds two accesses on the cycle that only may meet.
func (r recurrence) overlap() (mach.Advice, bool) {
	nodes, outside := r.trip.Nodes, r.trip.Outside
	mayMeet := func(e modulo.Edge, kind mach.EdgeKind) bool {
		if kind != mach.MemoryEdge || nodes[e.From].Source.IsPolled() && nodes[e.To].Source.IsPolled() { // no group frees those
			return false
		}
		from := outside.Address(nodes[e.From].Source)
		step, steady := outside.Step(from, r.trip.Loop)
		return !from.SameBase(outside.Address(nodes[e.To].Source)) || e.Distance > 0 && (!steady || !step.IsConst())
	}
	i := slices.IndexFunc(r.cycle, func(e int32) bool { return mayMeet(r.graph.Edges[e], r.graph.Kinds[e]) })
	if i < 0 {
		return mach.Advice{}, false
	}
	e := r.graph.Edges[r.cycle[i]]
	cause := "nothing says that they do not"
	if a, b := nodes[e.From].Source.Access, nodes[e.To].Source.Access; a != nil && b != nil {
		if g := slices.IndexFunc(a.Groups, func(g *ir.Group) bool { return slices.Contains(b.Groups, g) }); g >= 0 {
			cause = "they share the memory group " + a.Groups[g].Name
		}
	}
	return mach.Advice{
		Kind: mach.Overlap, Gain: r.gainWithout(mayMeet), Steps: []mach.Step{r.step(e.From, ""), r.step(e.To, "")},
		Text: "these accesses may touch one quadword, since " + cause + ": if they never do, put them, and others like them, in different memory groups",
	}, true
}

// reduction finds a cycle that only adds to a sum which nothing else in the loop reads.
func (r recurrence) reduction() (mach.Advice, bool) {
	nodes := r.trip.Nodes
	var steps []mach.Step
	for _, i := range r.cycle {
		e := r.graph.Edges[i]
		if r.graph.Kinds[i] != mach.ValueEdge || !accumulates(&nodes[e.To], e.From) || r.readers(e.From) > 1 {
			return mach.Advice{}, false
		}
		steps = append(steps, r.step(e.From, ""))
	}
	gain := r.gainWithout(func(e modulo.Edge, kind mach.EdgeKind) bool {
		return kind == mach.ValueEdge && e.Distance > 0 && accumulates(&nodes[e.To], e.From) && r.readers(e.From) == 1
	})
	least := r.bounds.Recurrence - gain
	return mach.Advice{
		Kind: mach.Reduction, Gain: gain, Steps: few(steps),
		Text: fmt.Sprintf("%s is a sum that waits for itself: split it over %d accumulators, and add them up after the loop",
			nodeName(&nodes[r.graph.Edges[r.cycle[0]].From]), (r.bounds.Recurrence+least-1)/least),
	}, gain > 0
}

func (r recurrence) readers(node int32) (count int) {
	for i, e := range r.graph.Edges {
		if e.From == node && r.graph.Kinds[i] == mach.ValueEdge {
			count++
		}
	}
	return count
}

// accumulates reports whether n folds something into the value of node sum, by an
// operation whose order is a matter of rounding at most.
func accumulates(n *trip.Node, sum int32) bool {
	switch n.Op {
	case isa.FA, isa.DFA, isa.A, isa.AH, isa.AND, isa.OR, isa.XOR:
		return true
	case isa.FS, isa.DFS, isa.DFMA, isa.DFNMS, isa.MPYHHA, isa.MPYHHAU:
		return n.Args[0].Node == sum
	case isa.FMA, isa.FNMS, isa.MPYA:
		return n.Args[2].Node == sum
	}
	return false
}

// Pressure names the values that take most registers where a schedule needs too many.
func Pressure(p *expand.Plan, g *deps.Graph, needed, available, gain int) mach.Advice {
	live := modulo.Pressure(g.Values, p.Times, p.Interval)
	peak := int32(slices.Index(live, slices.Max(live)))
	a := mach.Advice{Kind: mach.Pressure, Gain: gain, Text: fmt.Sprintf(
		"a schedule of %d cycles needs %d more registers than there are: split the loop, or keep fewer values. "+
			"%d come from outside the loop, and of the other %d these live longest",
		p.Interval, needed-available, needed-live[peak], live[peak])}
	life := func(v modulo.Value) int32 { return v.End(p.Times, p.Interval) - p.Times[v.Writer] }
	values := slices.DeleteFunc(slices.Clone(g.Values), func(v modulo.Value) bool {
		return modulo.Row(peak-p.Times[v.Writer], p.Interval) >= life(v)
	})
	slices.SortStableFunc(values, func(a, b modulo.Value) int { return cmp.Compare(life(b), life(a)) })
	for _, v := range values[:min(len(values), maxSteps)] {
		n := &p.Trip.Nodes[v.Writer]
		a.Steps = append(a.Steps, mach.Step{Pos: origin(n).Pos.Plain(), Text: nodeName(n) + "  (" + count(int(life(v)), "cycle") + ")"})
	}
	return a
}

// NotPipelined points at what keeps a loop from being pipelined.
func NotPipelined(l *ir.Loop, reason string) mach.Advice {
	a := mach.Advice{Kind: mach.NotPipelined, Text: "the loop is not pipelined, because " + reason}
	seen := map[mach.Step]bool{}
	note := func(v *ir.Value, text string) {
		at := v.Pos.Plain()
		if at.In != nil && at.In.Name == "Printf" {
			text = "a print: it is dropped from a release"
		}
		if key := (mach.Step{Pos: at.Alone(), Text: text}); !seen[key] {
			seen[key], a.Steps = true, append(a.Steps, mach.Step{Pos: at, Text: text})
		}
	}
	for _, b := range l.Blocks {
		for _, v := range b.Values {
			if v.Kind == ir.Call {
				note(v, "a call: put the function's work in the loop, or the call outside it")
			}
		}
		if len(b.Succs) == 2 && l.Contains(b.Succs[0]) && l.Contains(b.Succs[1]) {
			note(b.End, "a branch that stays in the loop: compute both sides and select")
		}
	}
	a.Steps = few(a.Steps)
	return a
}
