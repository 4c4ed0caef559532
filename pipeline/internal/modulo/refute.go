package modulo

// Refute reports whether a search of so many steps shows that g has no schedule
// at the interval, however many stages it takes.
//
// It looks only at the nodes that share a dependence cycle with node n. If they
// cannot be placed, nor can the whole; and since they tie each other down, they
// have only finitely many placings once n is fixed.
func (g *Graph) Refute(n, interval int32, steps int) bool {
	const farStages = 1 << 12
	after, before := reachable(g.arcs(interval, false), n), reachable(g.arcs(interval, true), n)
	part, index := &Graph{}, make([]int32, len(g.Nodes))
	for i, node := range g.Nodes {
		if index[i] = nobody; after[i] && before[i] {
			node.Late, index[i] = farStages, int32(len(part.Nodes))
			part.Nodes = append(part.Nodes, node)
		}
	}
	for _, e := range g.Edges {
		if e.From, e.To = index[e.From], index[e.To]; e.From != nobody && e.To != nobody {
			part.Edges = append(part.Edges, e)
		}
	}
	part.Anchor = index[n]
	if part.Overlong(interval) != nil {
		return true
	}
	p := NewProblem(part, make([]Resources, interval))
	p.Limit(-farStages * interval)
	_, refuted := p.Exact(steps)
	return refuted
}

func reachable(arcs [][]arc, from int32) []bool {
	seen := make([]bool, len(arcs))
	seen[from] = true
	for work := []int32{from}; len(work) > 0; work = work[1:] {
		for _, a := range arcs[work[0]] {
			if !seen[a.node] {
				seen[a.node], work = true, append(work, a.node)
			}
		}
	}
	return seen
}
