package expand

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/trip"
)

// maxScratch is the most bytes that one pointer's ghost stores may spread over.
const maxScratch = 512

// AddGuards lets a trip's stores and exits run in ghost trips. Each store's pointer,
// and each exit's condition unless the trip is bounded, goes through a chain of so
// many copies that starts in an early stage. On entry the chain holds scratch, or
// what stays in the loop. It reports whether all could be guarded.
func AddGuards(t *trip.Trip, length int32, scratch bool) bool {
	var guards []trip.Operand // the end of each pointer's chain
	var walks []trip.Walk     // and its first store
	for i := range int32(len(t.Nodes)) {
		switch n := t.Nodes[i]; {
		case n.Role == trip.Exit && !t.IsBounded():
			head := n.Args[0].Node
			if head == trip.None || t.Nodes[head].Role != trip.Guard {
				head = t.AddCopy(n.Args[0], i)
				t.Nodes[head].Role, t.Nodes[head].Source = trip.Guard, n.Source
			}
			t.Nodes[i].Args[0] = chain(t, head, length)
		case n.Op.IsStore():
			if n.Walk == nil || !scratch {
				return false
			}
			w := *n.Walk
			g := slices.IndexFunc(walks, func(first trip.Walk) bool {
				return first.Carrier == w.Carrier && first.Start == w.Start && max(w.Offset-first.Offset, first.Offset-w.Offset) < maxScratch/2
			})
			if g < 0 {
				w.Guard = addPointerGuard(t, &n)
				g, walks, guards = len(walks), append(walks, w), append(guards, chain(t, w.Guard, length))
			}
			w.Guard = walks[g].Guard
			t.Nodes[i].Walk, t.Nodes[i].Args = &w, append(n.Args, guards[g])
		}
	}
	return true
}

func addPointerGuard(t *trip.Trip, store *trip.Node) int32 {
	w := *store.Walk
	w.Offset = 0
	op := isa.A
	if w.Start == t.Nodes[w.Carrier].Before[0] {
		op = trip.CopyOp(isa.Even)
	}
	return t.Add(trip.Node{Role: trip.Guard, Op: op, Walk: &w, Source: store.Source, Added: true, Rank: store.Rank})
}

func chain(t *trip.Trip, last, length int32) trip.Operand {
	for range length - 1 {
		next := t.AddCopy(trip.Operand{Node: last}, last)
		t.Nodes[last].Heir, last = next, next
	}
	return trip.Operand{Node: last}
}
