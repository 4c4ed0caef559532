package polling

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// search follows what a loop's exits depend on, backwards. Its tables hold, by ID, the
// latest loop for which each thing is so, and therefore need no clearing.
type search struct {
	f     *ir.Func
	loops *ir.Loops

	fixed  []*ir.Loop // the value is the same in every trip
	seen   []*ir.Loop // the exits depend on the value
	walked []*ir.Loop // they depend on the way out of the block

	loop   *ir.Loop
	work   []*ir.Value
	stores []*ir.Value // that they are not yet known to depend on
	loads  int         // that have been compared with those
}

// watchesMemory reports whether an exit depends on a load from a fixed address, or only on
// loads that a trip may repeat. In a loop with no exit, every branch counts as one. It gives the
// inner loops that scan what is watched.
func (s *search) watchesMemory(l *ir.Loop) (watches bool, scans []*ir.Loop) {
	s.loop = l
	s.findFixed()
	if s.seen == nil {
		s.seen, s.walked = make([]*ir.Loop, s.f.NumValues()), make([]*ir.Loop, s.f.NumBlocks())
	}
	s.work, s.loads = s.work[:0], 0
	s.stores, _ = l.Effects()
	endless := l.Exits() == 0
	for _, b := range l.Blocks {
		if endless || l.Exit(b) != nil {
			s.needWayThrough(b)
		}
	}
	var watched []*ir.Value
	for len(s.work) > 0 {
		v := s.work[len(s.work)-1]
		s.work = s.work[:len(s.work)-1]
		if v.IsLoad() {
			watched = append(watched, v)
		}
		s.follow(v)
	}
	if len(watched) == 0 || !mayRepeat(l, watched) {
		return slices.ContainsFunc(watched, s.hasFixedArgs), nil
	}
	for _, v := range watched {
		if inner := s.loops.Of(v.Block); inner != l && !slices.Contains(scans, inner) {
			scans = append(scans, inner)
		}
	}
	return true, slices.DeleteFunc(scans, s.isAtWork)
}

// isAtWork reports whether an inner loop does more than scan: it stores, as in a sort, or takes
// something that changes from one outer trip to the next, as in a search for a fixed point.
func (s *search) isAtWork(inner *ir.Loop) bool {
	if stores, _ := inner.Effects(); len(stores) > 0 {
		return true
	}
	for _, b := range inner.Blocks {
		for v := range b.All {
			changes := func(a *ir.Value) bool {
				return !inner.Contains(a.Block) && s.loop.Contains(a.Block) && s.fixed[a.ID] != s.loop
			}
			if s.seen[v.ID] == s.loop && slices.ContainsFunc(v.Args, changes) {
				return true
			}
		}
	}
	return false
}

// findFixed notes the values that are the same in every trip.
func (s *search) findFixed() {
	for _, b := range s.loop.Blocks {
		for v := range b.All {
			if s.hasFixedArgs(v) && (v.IsLeaf() || v.IsPure(false) || v.Kind == ir.Copy || v.Kind == ir.Phi) {
				s.fixed[v.ID] = s.loop // a phi may pick the same one every time
			}
		}
	}
}

func (s *search) hasFixedArgs(v *ir.Value) bool {
	return !slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return s.loop.Contains(a.Block) && s.fixed[a.ID] != s.loop })
}

func (s *search) need(v *ir.Value) {
	if s.seen[v.ID] != s.loop && s.loop.Contains(v.Block) {
		s.seen[v.ID], s.work = s.loop, append(s.work, v)
	}
}

func (s *search) follow(v *ir.Value) {
	for _, a := range v.Args {
		s.need(a)
	}
	switch {
	case v.Kind == ir.Phi:
		for _, p := range v.Block.Preds {
			s.needWayThrough(p)
		}
	case v.IsStore():
		s.needWayThrough(v.Block)
	case v.IsLoad():
		s.needStoresFor(v)
	}
}

// needWayThrough adds the branches that decide whether b runs, and where it goes on to.
// They lie on the ways back to the blocks that every trip runs.
func (s *search) needWayThrough(b *ir.Block) {
	if s.walked[b.ID] == s.loop || !s.loop.Contains(b) {
		return
	}
	s.walked[b.ID] = s.loop
	if s.need(b.End); !s.loop.AlwaysRuns(b) {
		for _, p := range b.Preds {
			s.needWayThrough(p)
		}
	}
}

// maxCompared keeps the search linear. Further loads are taken to read every store.
const maxCompared = 64

// needStoresFor adds the stores that a load may read.
func (s *search) needStoresFor(load *ir.Value) {
	s.loads++
	s.stores = slices.DeleteFunc(s.stores, func(store *ir.Value) bool {
		meets := s.loads > maxCompared || !s.f.Promised(store.Access, load.Access, s.loop.Region())
		if meets {
			s.need(store)
		}
		return meets
	})
}
