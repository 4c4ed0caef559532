package vec

import "slices"

// buildNetworks leaves no gather with more sources than a shuffle's two.
//
// Each round splits the sources of every such gather in halves, and has the bytes
// from each half brought together first. Gathers that want bytes from the same half
// share the vector between, as far as it has room, and that vector is a gather for
// the next round. For a stride of 2^k this finds the k stages of even and odd
// extracts in Nuzman, Rosen and Zaks, "Auto-vectorization of interleaved data for
// SIMD". It serves just as well for other strides, for stores, and with widening and
// narrowing folded in.
func (g *graph) buildNetworks() {
	for done := 0; done < len(g.vectors); {
		round := g.vectors[done:]
		done = len(g.vectors)
		between := map[[quadBytes]*vector]*vector{}
		for _, v := range round {
			if v.picks == nil || len(v.args) <= 2 {
				continue
			}
			g.site = v.site
			for _, half := range v.halves() {
				if len(half) > 1 {
					g.route(v.picks, half, between)
				}
			}
			v.args = v.picks.sources()
		}
	}
}

// halves splits the sources. An odd one goes with the half that gives fewer bytes.
func (v *vector) halves() [2][]*vector {
	n := len(v.args) / 2
	if len(v.args)%2 == 1 && v.picks.countFrom(v.args[:n]) <= v.picks.countFrom(v.args[n+1:]) {
		n++
	}
	return [2][]*vector{v.args[:n], v.args[n:]}
}

func (q *quad) countFrom(sources []*vector) (n int) {
	for _, p := range q {
		if slices.Contains(sources, p.from) {
			n++
		}
	}
	return n
}

// route has q take its bytes from some sources through one vector between.
func (g *graph) route(q *quad, sources []*vector, between map[[quadBytes]*vector]*vector) {
	var key [quadBytes]*vector
	copy(key[:], sources)
	via := between[key]
	if via == nil || via.picks.countFrom(sources)+q.countFrom(sources) > quadBytes {
		via = g.add(&vector{args: sources, picks: &quad{}})
		between[key] = via
	}
	for i, p := range q {
		if !slices.Contains(sources, p.from) {
			continue
		}
		at := i // in place, the last step may become a select, which is for the other pipe
		if via.picks[at].wanted {
			at = slices.Index(via.picks[:], pick{})
		}
		via.picks[at], q[i] = p, via.byteAt(at)
	}
}
