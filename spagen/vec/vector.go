package vec

import (
	"slices"

	"github.com/spagen/spu/spagen"
)

// vector is a register's worth of a plan: an operation on args, or else a gather of
// bytes from other vectors.
type vector struct {
	id    int
	args  []*vector
	emit  func(e *emitter, args []spagen.Quad) spagen.Quad
	picks *quad // of a gather
	site  spagen.Site
	holds *node // if that is all that it holds

	depth depth
	cost  slots
	like  *vector // one that holds the same in another trip, or itself
}

// depth is how many loops a vector changes in.
type depth uint8

func (b *block) depth() depth {
	switch {
	case b == nil:
		return 0
	case b.isInner():
		return 2
	}
	return 1
}

// pick is where a byte comes from. The zero pick is a byte that may hold anything.
type pick struct {
	from   *vector // nil for a constant
	n      uint8   // the byte's place in from, or the constant
	wanted bool
}

// quad is the picks of one vector.
type quad [quadBytes]pick

func (v *vector) byteAt(n int) pick { return pick{v, uint8(n), true} }

// hold notes that vectors have the values of a pack, which they can be named after if it is one node.
func (nodes pack) hold(vectors []*vector) []*vector {
	for _, v := range vectors {
		if len(nodes) == 1 && !nodes[0].partial && v.holds == nil {
			v.holds = nodes[0]
		}
	}
	return vectors
}

// bytesOf lists the first n bytes of some vectors.
func bytesOf(vectors []*vector, n int) []pick {
	picks := make([]pick, n)
	for i := range picks {
		picks[i] = vectors[i/quadBytes].byteAt(i % quadBytes)
	}
	return picks
}

// sources lists the vectors that a gather reads, oldest first.
func (q *quad) sources() (sources []*vector) {
	for _, p := range q {
		if p.from != nil && !slices.Contains(sources, p.from) {
			sources = append(sources, p.from)
		}
	}
	slices.SortFunc(sources, func(a, b *vector) int { return a.id - b.id })
	return sources
}

// graph holds the vectors of a plan.
type graph struct {
	vectors []*vector
	gathers map[quad]*vector
	site    spagen.Site // of the vectors made now
}

func (g *graph) add(v *vector) *vector {
	v.id, v.like, v.site = len(g.vectors), v, g.site
	for _, a := range v.args {
		v.depth = max(v.depth, a.depth)
	}
	g.vectors = append(g.vectors, v)
	return v
}

// vectorsOf puts bytes into vectors, sixteen to each.
func (g *graph) vectorsOf(picks []pick) (vectors []*vector) {
	for chunk := range slices.Chunk(picks, quadBytes) {
		var q quad
		copy(q[:], chunk)
		vectors = append(vectors, g.gather(q))
	}
	return vectors
}

// gather gives a vector with the picked bytes: one that has them already, if it can.
func (g *graph) gather(q quad) *vector {
	inPlace, constants := true, quad{}
	for i, p := range q {
		if p.from == nil && p.n != 0 {
			constants[i] = p
		}
		inPlace = inPlace && (!p.wanted || p.from != nil && int(p.n) == i)
	}
	sources := q.sources()
	switch {
	case inPlace && len(sources) == 1:
		return sources[0]
	case len(sources) > 0 && constants != quad{}: // a shuffle can make only zeros
		from := g.gather(constants)
		for i, p := range constants {
			if p.wanted {
				q[i] = from.byteAt(i)
			}
		}
		return g.gather(q)
	case g.gathers[q] == nil:
		g.gathers[q] = g.add(&vector{args: sources, picks: &q})
	}
	return g.gathers[q]
}

// shuffle emits a gather from at most two vectors.
func (v *vector) shuffle(f *spagen.Func, args []spagen.Quad) spagen.Quad {
	const zero = 0x80
	var control [quadBytes]uint8
	for i, p := range v.picks {
		switch {
		case len(args) == 0:
			control[i] = p.n
		case !p.wanted:
			control[i] = uint8(i)
		case p.from == nil:
			control[i] = zero
		default:
			control[i] = uint8(slices.Index(v.args, p.from))*quadBytes + p.n
		}
	}
	bytes := f.U8x16(control[:]...).Quad()
	if len(args) == 0 {
		return bytes
	}
	return args[0].Shufb(args[len(args)-1], bytes)
}
