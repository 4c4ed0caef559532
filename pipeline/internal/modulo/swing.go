package modulo

// Direction is the way that a sweep goes through the graph.
type Direction uint8

// The directions.
const (
	BottomUp Direction = iota
	TopDown
)

// Swing is swing modulo scheduling (Llosa and others, 1996). It takes the nodes in
// sweeps up and down the graph, the least mobile first, so that when a node's turn
// comes its placed neighbours are mostly on one side. It puts the node as near to
// them as it fits, and never backs up: it returns nil at the first that does not.
func (p *Problem) Swing(first Direction) Schedule {
	w := swing{Problem: p, s: p.begin()}
	n := len(p.Nodes)
	p.Steps += 4 * n
	deepest, highest, tightest := make([]int32, n), make([]int32, n), make([]int32, n)
	for i := range n {
		mobility := min(p.late[i]-p.early[i], 255)
		deepest[i], highest[i] = p.early[i]<<8-mobility, -p.late[i]<<8-mobility
		tightest[i] = -mobility<<16 + [...]int32{p.early[i], -p.late[i]}[first]
	}
	for dir, priority := range [...][]int32{BottomUp: deepest, TopDown: highest} {
		w.ready[dir] = newQueue(priority)
		clear(w.ready[dir].waiting)
	}
	for _, seed := range newQueue(tightest).nodes {
		w.ready[first].push(seed)
		for dir, idle := first, 0; idle < 2; dir = 1 - dir {
			placed, ok := w.sweep(dir)
			if !ok {
				return nil
			}
			if idle++; placed {
				idle = 0
			}
		}
	}
	return w.s
}

type swing struct {
	*Problem
	s     Schedule
	ready [2]queue // by direction: the neighbours of the placed nodes
}

// sweep places nodes until none is left in that direction.
func (w *swing) sweep(dir Direction) (placed, ok bool) {
	for {
		n, more := w.ready[dir].pop()
		if !more {
			return placed, true
		}
		if w.s[n] != unplaced {
			continue
		}
		nearest := w.table.latest
		if dir == TopDown {
			nearest = w.table.earliest
		}
		early, late := w.window(w.s, n)
		time, fits := nearest(n, early, late)
		if !fits {
			return placed, false
		}
		w.place(w.s, n, time)
		placed = true
		for side, arcs := range [...][]arc{BottomUp: w.preds[n], TopDown: w.succs[n]} {
			for _, a := range arcs {
				if w.Edges[a.edge].Distance == 0 && w.s[a.node] == unplaced {
					w.ready[side].push(a.node)
				}
			}
		}
	}
}
