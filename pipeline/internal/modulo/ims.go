package modulo

import (
	"cmp"
	"math/bits"
	"slices"
)

// Order is the order in which Iterative takes up the nodes.
type Order uint8

const (
	// ByPath takes first the nodes that end the longest paths, for a short trip.
	ByPath Order = iota
	// ByBoth weighs ByPath against BySource.
	ByBoth
	// BySource follows the source backwards, for few live values.
	BySource
	// ByLatest follows the Latest schedule backwards.
	ByLatest
)

// Iterative is Rau's iterative modulo scheduling (1994), run from the bottom up.
// It puts each node in the last free slot that its placed successors allow. Where
// there is none it takes a slot by force, and whatever is then in the way goes back
// in the queue. It gives up, and returns nil, after placing steps nodes.
func (p *Problem) Iterative(order Order, steps int) Schedule {
	m := iterative{Problem: p, s: p.begin(), last: make([]int32, len(p.Nodes))}
	m.queue = newQueue(p.priorities(order))
	for n := range m.last {
		m.last[n] = p.late[n] + 1
	}
	for ; steps >= 0; steps-- {
		n, ok := m.queue.pop()
		if !ok {
			return m.s
		}
		if n != p.Anchor {
			m.schedule(n)
		}
	}
	return nil
}

func (p *Problem) priorities(order Order) []int32 {
	keys := slices.Clone(p.early)
	var ranks int32 = 1
	for _, n := range p.Nodes {
		ranks = max(ranks, n.Rank)
	}
	for n, node := range p.Nodes {
		inSource := int32(int64(node.Rank) * int64(p.Interval) / int64(ranks))
		switch order {
		case ByPath:
		case ByBoth:
			keys[n] += inSource / 2
		case BySource:
			keys[n] = node.Rank
		case ByLatest:
			keys[n] = p.late[n]
		}
	}
	return keys
}

type iterative struct {
	*Problem
	s      Schedule
	last   []int32 // where each node was put before
	queue  queue
	rivals []int32
}

// maxPush is how far a node may push its placed predecessors up for the sake of a free
// slot. Beyond that it does less harm to evict another node.
const maxPush = 4

func (m *iterative) schedule(n int32) {
	early, late := m.window(m.s, n)
	time, ok := m.table.latest(n, max(m.early[n], min(early, late)-maxPush), late)
	if !ok {
		// Never the same slot twice running, or two nodes would trade it forever.
		if time = min(late, m.last[n]-1); time < m.early[n] {
			time = m.early[n] + m.below(m.late[n]-m.early[n]+1)
		}
		m.last[n] = time
		if !m.clear(n, time) {
			m.queue.push(n)
			return
		}
	}
	m.last[n] = time
	m.place(m.s, n, time)
	for _, a := range m.preds[n] {
		if t := m.s[a.node]; t != unplaced && t+a.gap > time {
			m.Blame[a.edge]++
			m.evict(a.node)
		}
	}
	for _, a := range m.succs[n] {
		if t := m.s[a.node]; t != unplaced && time+a.gap > t {
			m.Blame[a.edge]++
			m.evict(a.node)
		}
	}
}

// clear evicts what keeps n from issuing at time, and reports whether it then can.
func (m *iterative) clear(n, time int32) bool {
	m.rivals = m.table.rivals(m.rivals[:0], n, time)
	if slices.Contains(m.rivals, m.Anchor) {
		return false
	}
	for _, r := range m.rivals {
		if m.s[r] != unplaced {
			m.evict(r)
		}
	}
	return m.table.fits(n, time)
}

func (m *iterative) evict(n int32) {
	m.table.remove(n, m.s[n])
	m.s[n] = unplaced
	m.queue.push(n)
}

// queue gives out nodes by falling priority, and then by falling number.
type queue struct {
	nodes, places []int32
	waiting       []uint64 // a bit for each place
	first         int      // no word before it has a bit
}

// newQueue makes a queue that holds every node.
func newQueue(priority []int32) queue {
	n := len(priority)
	q := queue{nodes: make([]int32, n), places: make([]int32, n), waiting: make([]uint64, (n+63)/64)}
	for i := range q.nodes {
		q.nodes[i] = int32(i)
	}
	slices.SortFunc(q.nodes, func(a, b int32) int { return cmp.Or(int(priority[b]-priority[a]), int(b-a)) })
	for place, node := range q.nodes {
		q.places[node] = int32(place)
		q.push(node)
	}
	return q
}

func (q *queue) push(n int32) {
	place := int(q.places[n])
	q.waiting[place/64] |= 1 << (place % 64)
	q.first = min(q.first, place/64)
}

func (q *queue) pop() (int32, bool) {
	for ; q.first < len(q.waiting); q.first++ {
		if word := q.waiting[q.first]; word != 0 {
			q.waiting[q.first] &= word - 1
			return q.nodes[q.first*64+bits.TrailingZeros64(word)], true
		}
	}
	return 0, false
}
