package vec

import (
	"slices"

	"github.com/spagen/spu/spagen"
)

// Where no memory groups set a written array apart from another, a test before the loop does.
// If it fails, a plain loop takes one element at a time, in source order.

// doubt is a written array, and another that may overlap it.
type doubt struct{ written, other *array }

func (l *Loop) doubts() (doubts []doubt) {
	for i, a := range l.arrays {
		for j, b := range l.arrays {
			if a.firstStore != nil && i != j && (b.firstStore == nil || j < i) && !a.isApartFrom(b) {
				doubts = append(doubts, doubt{a, b})
			}
		}
	}
	return doubts
}

// checkDoubts refuses the arrays that no test can tell apart, since their reach is not known.
func (l *Loop) checkDoubts() {
	for _, d := range l.doubts() {
		if slices.ContainsFunc(l.indexed, func(a *access) bool { return a.array == d.written || a.array == d.other }) {
			l.errorAt(d.written.firstStore.site, "cannot vectorise: this %s may overlap the %s at %s: "+
				"with a computed index, give their pointers different memory groups", d.written.firstStore, d.other.first, d.other.first.site)
		}
	}
}

// isSafe holds if each pair of arrays shares no element, or is one array worked on in place.
func (s *schedule) isSafe(doubts []doubt) (safe spagen.Cond) {
	for i, d := range doubts {
		a, b := s.reachOf(d.written), s.reachOf(d.other)
		c := a.endsBefore(b).And(b.endsBefore(a))
		if s.worksInPlace(d) {
			c = c.Or(d.written.bytes.Addr().Eq(d.other.bytes.Addr()))
		}
		if i > 0 {
			c = c.And(safe)
		}
		safe = c
	}
	return safe
}

// reach is the bytes from the first that a loop may touch of an array to the last.
type reach struct{ start, length spagen.U32 }

// endsBefore measures round the local store, since addresses wrap.
func (r reach) endsBefore(other reach) spagen.Cond {
	return other.start.Sub(r.start).And(r.start.Func().U32(localStoreBytes - 1)).Ge(r.length)
}

func (s *schedule) reachOf(a *array) reach {
	f, size := s.f, a.kind.size()
	var forms []Index // each with its least c
	var spans []int   // and how much its greatest is more
	for _, x := range s.accesses {
		if x.array != a {
			continue
		}
		at := slices.IndexFunc(forms, func(y Index) bool { return y.i == x.i && y.j == x.j && (x.j == 0 || y.block == x.block) })
		if at < 0 {
			at, forms, spans = len(forms), append(forms, x.Index), append(spans, 0)
		}
		least := min(forms[at].c, x.c)
		forms[at].c, spans[at] = least, max(forms[at].c+spans[at], x.c)-least
	}
	var from, to spagen.I32
	for i, x := range forms {
		low, high := f.I32(int32(x.c*size)), f.I32(int32((x.c+spans[i]+1)*size))
		extend := func(b *block, step int) {
			if step < 0 {
				low = low.Sub(b.travel(-step))
			} else if step > 0 {
				high = high.Add(b.travel(step))
			}
		}
		extend(s.outer, x.i*size)
		extend(x.block, x.j*size)
		if i > 0 {
			low, high = low.Min(from), high.Max(to)
		}
		from, to = low, high
	}
	return reach{a.bytes.Addr().Add(from.Unsigned()), to.Sub(from).Unsigned()}
}

// travel is the bytes from a block's first trip to its last. It stops counting once that is
// more than the local store, so it cannot overflow, and no test passes.
func (b *block) travel(step int) spagen.I32 {
	f := b.count.Func()
	return b.count.Ai(-1).Unsigned().Min(f.U32(uint32(localStoreBytes/step + 1))).Signed().Mul(f.I32(int32(step)))
}

// worksInPlace reports whether the schedule also holds if the two arrays are the same. It does
// if the other is only read, each element before it is written or long after.
func (s *schedule) worksInPlace(d doubt) bool {
	if d.other.firstStore != nil || d.other.kind.size() != d.written.kind.size() {
		return false
	}
	for _, store := range s.accesses {
		for _, original := range s.accesses {
			if store.array != d.written || !store.isStore || original.array != d.other {
				continue
			}
			load, from := *original, 1
			if load.array = d.written; store.written < load.written {
				from = 0
			}
			tooLate := s.rank[store] != 0 && s.rank[store] < s.rank[original] && nearest(&load, store, 0, s.lanes, anyTrips) >= 0
			// A store may lag by a vector's trips.
			if store.block.isInner() || load.block.isInner() || store.i != load.i || tooLate || nearest(store, &load, from, 2*s.lanes, anyTrips) >= 0 {
				return false
			}
		}
	}
	return true
}

// inSourceOrder is the schedule of the scalar loop itself.
func (l *Loop) inSourceOrder() *schedule {
	s := l.newSchedule(1)
	var copyOf func(b *block)
	copyOf = func(b *block) {
		for _, st := range b.statements {
			switch x := st.(type) {
			case *block:
				copyOf(x)
			case *access:
				if x.isStore {
					st = s.place([]*group{{members: []*access{x}}})[0]
				}
			}
			s.statements[b] = append(s.statements[b], st)
		}
	}
	copyOf(l.outer)
	return s
}

func (s *schedule) isScalar() bool { return s.lanes == 1 }
