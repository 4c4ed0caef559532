package vec

import (
	"fmt"
	"slices"
)

// schedule is the order in which statements run, each for several trips at once.
//
// Loads stay where they were written. A store waits until an access needs it done,
// or else until its block ends. That brings the stores of one stride together, lets a
// load of the same element take the stored value, and puts the store after loads
// that must see the old one. The order is then checked against every dependence of
// the scalar loop, so nothing rests on how it was chosen.
type schedule struct {
	*Loop
	lanes      int
	statements map[*block][]statement // with groups in place of stores
	deferred   []*group               // come last in a trip of the outer loop
	groups     []*group
	forwarded  map[*access]*node
	rank       map[*access]int // of those that remain: the place in the order
	now        int
}

// group is stores to different elements within one stride of an array.
type group struct {
	members []*access // by index
}

// schedule gives nil for a loop that it refuses.
func (l *Loop) schedule() *schedule {
	l.checkDoubts()
	l.checkStores()
	l.checkIndexed()
	l.checkReductions()
	if l.failed {
		return nil
	}
	least, most := l.laneRange()
	for lanes := most; ; lanes /= 2 {
		s := l.newSchedule(lanes)
		s.deferred = s.order(l.outer)
		s.place(s.deferred)
		x, y, distance := s.broken()
		if x == nil {
			return s
		}
		if lanes == least {
			l.errorAt(y.site, "cannot vectorise: this %s must follow the %s at %s, %s, and a vector holds %d trips",
				y, x, x.site, tripsEarlier(distance), lanes)
			return nil
		}
	}
}

func (l *Loop) newSchedule(lanes int) *schedule {
	return &schedule{
		Loop: l, lanes: lanes,
		statements: map[*block][]statement{}, forwarded: map[*access]*node{}, rank: map[*access]int{},
	}
}

func tripsEarlier(n int) string {
	if n == 1 {
		return "which can touch the same element 1 trip earlier"
	}
	return fmt.Sprintf("which can touch the same element %d trips earlier", n)
}

func (l *Loop) checkStores() {
	for _, a := range l.accesses {
		if a.isStore && a.i == 0 {
			l.errorAt(a.site, "cannot vectorise: this %s writes the same element in every trip of i: "+
				"for a sum or the like, use vec.Reduce", a)
		}
	}
}

// laneRange gives the trips that fill a vector of the narrowest array, and the most
// that are worth taking at once: an inner loop waits for its last trip, unless it has
// several vectors to work on.
func (l *Loop) laneRange() (least, most int) {
	least = quadBytes / f32.size()
	inner, sparse := false, false
	for _, a := range l.accesses {
		if a.i != 0 {
			least = max(least, quadBytes/a.array.kind.size())
		}
		if a.block.isInner() {
			inner, sparse = true, sparse || max(a.i, -a.i) > 1
		}
	}
	if inner && !sparse {
		return least, quadBytes
	}
	return least, least
}

// order schedules a block, and gives the stores that still wait at its end.
func (s *schedule) order(b *block) (waiting []*group) {
	release := func(before ...*access) {
		waiting = slices.DeleteFunc(waiting, func(g *group) bool {
			needed := slices.ContainsFunc(before, func(a *access) bool { return g.precedes(a, s.lanes) })
			if needed {
				s.place([]*group{g})
				s.statements[b] = append(s.statements[b], g)
			}
			return needed
		})
	}
	for _, st := range b.statements {
		switch st := st.(type) {
		case *block:
			release(slices.DeleteFunc(slices.Clone(s.accesses), func(a *access) bool { return a.block != st })...)
			for _, g := range s.place(s.order(st)) {
				s.statements[st] = append(s.statements[st], g)
			}
		case *access:
			same := storeTo(st, waiting)
			if same != nil && !st.isStore && same.mask == nil {
				s.forwarded[st] = same.value
				break
			}
			if same != nil && st.isStore && st.mask == nil { // it is overwritten unread
				waiting = without(same, waiting)
			}
			if release(st); st.isStore {
				waiting = join(st, waiting)
				continue
			}
			s.now++
			s.rank[st] = s.now
		}
		s.statements[b] = append(s.statements[b], st)
	}
	return waiting
}

func (s *schedule) place(groups []*group) []*group {
	for _, g := range groups {
		s.now++
		for _, a := range g.members {
			s.rank[a] = s.now
		}
	}
	s.groups = append(s.groups, groups...)
	return groups
}

// broken finds a dependence from x to y that the order does not keep.
func (s *schedule) broken() (x, y *access, distance int) {
	remaining := slices.DeleteFunc(slices.Clone(s.accesses), func(a *access) bool { return s.rank[a] == 0 || a.array.firstStore == nil })
	for _, y := range remaining {
		for _, x := range remaining {
			if x.array != y.array || !x.isStore && !y.isStore {
				continue
			}
			distance := -1
			if s.rank[x] >= s.rank[y] {
				from := 1
				if x.written < y.written {
					from = 0
				}
				distance = nearest(x, y, from, s.lanes, sameTrip)
			}
			if distance < 0 && x.block == y.block && x.block.isInner() {
				distance = nearest(x, y, 1, s.lanes, laterFirst)
			}
			if distance >= 0 {
				return x, y, distance
			}
		}
	}
	return nil, nil, 0
}

func (g *group) isGuarded() bool {
	return slices.ContainsFunc(g.members, func(m *access) bool { return m.mask != nil })
}

// precedes reports whether an access that is written after the group depends on it,
// within so many trips.
func (g *group) precedes(a *access, trips int) bool {
	return slices.ContainsFunc(g.members, func(m *access) bool { return nearest(m, a, 0, trips, sameTrip) >= 0 })
}

// storeTo finds the waiting store to the element of a.
func storeTo(a *access, waiting []*group) *access {
	for _, g := range waiting {
		for _, m := range g.members {
			if m.array == a.array && m.Index == a.Index {
				return m
			}
		}
	}
	return nil
}

func without(store *access, waiting []*group) []*group {
	return slices.DeleteFunc(waiting, func(g *group) bool {
		g.members = slices.DeleteFunc(g.members, func(m *access) bool { return m == store })
		return len(g.members) == 0
	})
}

func join(a *access, waiting []*group) []*group {
	for _, g := range waiting {
		low, high := g.members[0], g.members[len(g.members)-1]
		if low.array == a.array && low.i == a.i && low.j == a.j && max(high.c, a.c)-min(low.c, a.c) < max(a.i, -a.i) {
			at, _ := slices.BinarySearchFunc(g.members, a.c, func(m *access, c int) int { return m.c - c })
			g.members = slices.Insert(g.members, at, a)
			return waiting
		}
	}
	return append(waiting, &group{members: []*access{a}})
}
