package check

import "slices"

// Paths that reach one place go on as one. Where their words differ, a variable
// takes over, and words that differ in the same way share it: that keeps every
// equality between a register and a value, with no need to know which is which.
//
// A loop's head is met before its back edges are. The first sweep of the function
// assumes that no word changes round the loop. Each back edge that proves this wrong
// splits the words into finer classes, a variable for each, and sweeps go on until
// one splits nothing. That last sweep is the proof. This is the optimistic value
// numbering of Simpson's thesis, "Value-driven redundancy elimination", run on two
// programs at once.

// junction is a place where paths join.
type junction struct {
	place
	waiting [][]quad // the states that have arrived
	head    []quad   // the state that went on, once it has
	classes []class  // of its words; they last from sweep to sweep
}

// class is shared by words that change alike round a loop.
type class int32

const (
	unchanged class = 0
	lost      class = -1
)

// wordAt is word i of a state, in which slots that were never written are left out.
func wordAt(state []quad, i int) word {
	if i/4 >= len(state) {
		return word{}
	}
	return state[i/4][i%4]
}

func (c *checker) arrive(p path) {
	j := c.junctions[p.place]
	if j == nil {
		j = &junction{place: p.place}
		c.junctions[p.place] = j
	}
	switch {
	case j.head != nil:
		c.refined = j.refine(p.quads) || c.refined
		return
	case j.waiting == nil:
		i, _ := slices.BinarySearchFunc(c.ready, j, func(a, b *junction) int { return c.rank[b.block.ID] - c.rank[a.block.ID] })
		c.ready = slices.Insert(c.ready, i, j)
	}
	j.waiting = append(j.waiting, p.quads)
}

// nextJunction joins the paths that wait at the earliest place.
func (c *checker) nextJunction() path {
	j := c.ready[len(c.ready)-1]
	c.ready = c.ready[:len(c.ready)-1]
	state := c.join(j.waiting)
	c.generalise(state, j.classes)
	j.waiting, j.head = nil, slices.Clone(state)
	return path{place: j.place, quads: state, joined: true}
}

// join gives a state of which each of the states is an instance.
func (t *terms) join(states [][]quad) []quad {
	first, others := states[0], states[1:]
	var differing []int
	for q := range first {
		if !slices.ContainsFunc(others, func(s []quad) bool { return q >= len(s) || s[q] != first[q] }) {
			continue
		}
		for lane, w := range first[q] {
			switch i := 4*q + lane; {
			case !w.known() || slices.ContainsFunc(others, func(s []quad) bool { return !wordAt(s, i).known() }):
				first[q][lane] = word{}
			case slices.ContainsFunc(others, func(s []quad) bool { return wordAt(s, i) != w }):
				differing = append(differing, i)
			}
		}
	}
	bases := make([]word, len(differing)) // by leader: its variable, less its word
	for n, leader := range t.leaders(first, others, differing) {
		w := &first[differing[n]/4][differing[n]%4]
		if leader == n {
			bases[n] = t.sub(t.fresh(), *w)
		}
		*w = t.add(*w, bases[leader])
	}
	return first
}

// leaders gives each of the listed words the first that differs from it by the same
// amount in every state. A word that is alone in that is looked at no further, or the dead
// registers at the exits of a long loop would cost a term for each exit.
func (t *terms) leaders(first []quad, others [][]quad, words []int) []int {
	type way struct {
		leader int
		gap    word
	}
	leaders, alone, ways := make([]int, len(words)), make([]bool, len(words)), map[way]int{}
	for _, s := range others {
		clear(ways)
		for n, i := range words {
			if alone[n] {
				continue
			}
			key := way{leaders[n], t.sub(wordAt(s, i), wordAt(first, i))}
			if leader, seen := ways[key]; seen {
				leaders[n], alone[leader] = leader, false
			} else {
				leaders[n], alone[n], ways[key] = n, true, n
			}
		}
	}
	return leaders
}

// generalise puts variables in place of the words that change round a loop.
func (t *terms) generalise(state []quad, classes []class) {
	type key struct {
		class class
		entry word
	}
	variables := map[key]word{}
	for i, class := range classes[:min(len(classes), 4*len(state))] {
		switch w := &state[i/4][i%4]; {
		case class == lost:
			*w = word{}
		case class != unchanged && w.known():
			k := key{class, *w}
			if _, seen := variables[k]; !seen {
				variables[k] = t.fresh()
			}
			*w = variables[k]
		}
	}
}

// refine reports whether the state on a back edge is no instance of the head's, and
// if so splits the classes.
func (j *junction) refine(back []quad) bool {
	for len(j.classes) < 4*len(j.head) {
		j.classes = append(j.classes, unchanged)
	}
	if j.covers(back) {
		return false
	}
	type key struct {
		class class
		back  word
	}
	classes := map[key]class{}
	for i, old := range j.classes {
		switch head, w := wordAt(j.head, i), wordAt(back, i); {
		case old == lost, old == unchanged && (head == w || !head.known()):
		case !w.known():
			j.classes[i] = lost
		default:
			k := key{old, w}
			if classes[k] == unchanged {
				classes[k] = class(len(classes) + 1)
			}
			j.classes[i] = classes[k]
		}
	}
	return true
}

func (j *junction) covers(back []quad) bool {
	becomes := map[word]word{}
	for i := range 4 * len(j.head) {
		head, w := wordAt(j.head, i), wordAt(back, i)
		want, seen := becomes[head]
		switch {
		case !head.known():
		case j.classes[i] == unchanged:
			if head != w {
				return false
			}
		case !w.known(), seen && want != w:
			return false
		default:
			becomes[head] = w
		}
	}
	return true
}
