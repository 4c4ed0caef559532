package modulo

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// Order is the order in which Iterative takes up the nodes.
type Order uint8

const (
	// ByPath takes first the nodes that end the longest paths, for a short trip.
	ByPath Order = iota
	// ByDeadline is ByPath, but takes first the nodes that wait for an earlier trip,
	// since they cannot be put off for long.
	ByDeadline
	// ByBoth weighs ByPath against BySource.
	ByBoth
	// BySource follows the source backwards, for few live values.
	BySource
	// ByLatest follows the Latest schedule backwards.
	ByLatest
)

// Iterative is Rau's iterative modulo scheduling (1994), run from the bottom up.
// It puts each node in the last free slot that its placed neighbours allow. Where
// there is none it takes a slot by force, and whatever is then in the way goes back
// in the queue. A node grows dearer to evict each time, so that trouble moves on to
// those with room to spare. It gives up, and returns nil, after placing steps nodes.
func (p *Problem) Iterative(order Order, steps int) Schedule {
	return p.Repair(nil, order, steps)
}

// Repair is Iterative, but starts from as much of a draft as is valid here. The draft
// may lack the last nodes.
func (p *Problem) Repair(draft Schedule, order Order, steps int) Schedule {
	m := iterative{Problem: p, s: p.begin(), evictions: make([]int32, len(p.Nodes))}
	m.queue = newQueue(p.priorities(order))
	for _, n := range m.queue.nodes {
		if int(n) < len(draft) && n != p.Anchor {
			if early, late := p.window(m.s, n); early <= draft[n] && draft[n] <= late && p.table.fits(n, draft[n]) {
				p.place(m.s, n, draft[n])
			}
		}
	}
	for ; steps >= 0; steps-- {
		n, ok := m.queue.pop()
		if !ok {
			return m.s
		}
		if p.Steps++; m.s[n] == unplaced {
			m.schedule(n)
		}
	}
	return nil
}

func (p *Problem) priorities(order Order) []int32 {
	keys := slices.Clone(p.early)
	if order == ByDeadline {
		for _, e := range p.Edges[:p.Causes] {
			if e.Distance > 0 {
				keys[e.To] = max(keys[e.To], p.late[e.From]+e.Gap(p.Interval))
			}
		}
		relax(keys, p.succs, +1)
	}
	var ranks int32 = 1
	for _, n := range p.Nodes {
		ranks = max(ranks, n.Rank)
	}
	for n, node := range p.Nodes {
		inSource := int32(int64(node.Rank) * int64(p.Interval) / int64(ranks))
		switch order {
		case ByPath, ByDeadline:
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
	s         Schedule
	evictions []int32
	queue     queue
	victims   []int32
}

func (m *iterative) schedule(n int32) {
	early, late := m.window(m.s, n)
	time, ok := m.table.latest(n, early, late)
	if !ok {
		if time, ok = m.cheapest(n, early, late); !ok {
			m.queue.push(n)
			return
		}
		for _, victim := range m.inTheWay(n, time, 1) {
			if m.s[victim] != unplaced {
				m.table.remove(victim, m.s[victim])
				m.s[victim] = unplaced
				m.evictions[victim]++
				m.queue.push(victim)
			}
		}
	}
	m.place(m.s, n, time)
}

// cheapest is the time, of a few in or near n's window, that evicts least.
func (m *iterative) cheapest(n, early, late int32) (best int32, ok bool) {
	const margin, choices = 3, 10
	lo, hi := max(m.early[n], min(early, late)-margin), min(m.late[n], max(early, late)+margin)
	least := int32(math.MaxInt32)
	for i := range min(choices, hi-lo+1) {
		time := hi - i
		if hi-lo >= choices {
			// Where the neighbours disagree, one side or the other has to give way.
			time = min(max([...]int32{late - i/2, early + i/2}[i%2], lo), hi)
			if early <= late && i >= 2 {
				time = late - m.below(min(late-lo+1, 4*choices))
			}
		}
		for !m.allowed(n, time) && time > m.early[n] {
			time--
		}
		cost := m.below(4)
		for _, victim := range m.inTheWay(n, time, 0) {
			cost += 4 + 2*m.evictions[victim]
			if victim == m.Anchor {
				cost = math.MaxInt32
				break
			}
		}
		if cost < least && m.allowed(n, time) {
			best, least, ok = time, cost, true
		}
	}
	m.Steps += 4
	return best, ok
}

// allowed reports whether n wants nothing that is reserved at that time.
func (m *iterative) allowed(n, time int32) bool {
	for i, set := range m.Nodes[n].Uses {
		if m.Reserved[Row(time+int32(i), m.Interval)]&set != 0 {
			return false
		}
	}
	return true
}

// inTheWay lists the placed nodes that keep n from issuing at time, and adds blame to
// the edges that do.
func (m *iterative) inTheWay(n, time, blame int32) []int32 {
	m.victims = m.table.rivals(m.victims[:0], n, time)
	for _, a := range m.preds[n] {
		if t := m.s[a.node]; t != unplaced && t+a.gap > time {
			m.Blame[a.edge] += blame
			m.victims = append(m.victims, a.node)
		}
	}
	for _, a := range m.succs[n] {
		if t := m.s[a.node]; t != unplaced && time+a.gap > t {
			m.Blame[a.edge] += blame
			m.victims = append(m.victims, a.node)
		}
	}
	return m.victims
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
