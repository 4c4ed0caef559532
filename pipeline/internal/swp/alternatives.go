package swp

import (
	"math"
	"slices"

	"github.com/spagen/spu/pipeline/internal/expand"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/ir"
)

// maxSlower is the most cycles that a trip may give up for smaller code or, in a long
// loop, the most sixty-fourths.
const maxSlower = 2

// An alternative is a shape, and its size if its schedule is like the model's.
type alternative struct {
	shape
	size  expand.Size
	start int32 // of the first trip
	idle  int   // slots
}

// A neighbourhood collects the shapes near a model.
type neighbourhood struct {
	*search
	model            *candidate
	jumps            []bool
	chains, pointers int // that guards would need
	list             []alternative
}

func (s *search) alternatives(model *candidate) []alternative {
	n := neighbourhood{search: s, model: model, jumps: []bool{false}}
	if (s.returnsAtOnce(model.Trip) || turnsParent(model.Trip.Loop)) && !model.Lagging {
		n.jumps = append(n.jumps, true)
	}
	n.chains, n.pointers = s.guards(model)
	step := max(1, model.Interval/64)
	slowest := model.Interval + maxSlower*step
	if s.level >= 3 {
		slowest = model.Interval
	}
	for sh := model.shape; sh.interval <= slowest; sh.interval += step {
		for _, sh.merges = range s.mergesFor(sh.interval) {
			n.addEntries(sh)
		}
	}
	return n.list
}

// addEntries varies the stage at which a shape's kernel starts.
func (n *neighbourhood) addEntries(sh shape) {
	first, guarded, unguarded := n.entries(n.model, sh.interval)
	if n.chains == 0 {
		guarded = unguarded
	}
	for entry := guarded; entry <= unguarded; entry++ {
		a := alternative{shape: sh, start: entry * sh.interval}
		if a.entry = entry; entry == unguarded {
			a.entry = 0
		}
		if entry > first {
			a.start = slices.Min(n.model.Times)
		}
		a.size.Prolog = prolog(n.model, entry, sh.interval)
		most := min(n.model.Copies+1, maxCopies)
		for a.copies = fewestCopies(n.model.Trip, n.CPU.Latency, sh.interval); a.copies <= most; a.copies++ {
			for _, a.jump = range n.jumps {
				n.add(a)
			}
		}
	}
}

// add keeps an alternative if its instructions fit and it is not known to fail.
func (n *neighbourhood) add(a alternative) {
	links := int(a.links()) * n.chains
	a.idle = 2*int(a.interval) - len(n.trip(a.merges).Nodes) - links
	if a.jump {
		a.idle--
	}
	a.size.SetUp = n.plan.SetUp(a.merges, a.entry != 0) + links*int(a.copies)
	if a.entry != 0 {
		a.size.SetUp += n.pointers
	}
	if a.idle >= 0 && a.shape != n.model.shape && !n.failedLike(a.shape) {
		n.list = append(n.list, a)
	}
}

// failedLike reports whether the schedulers have failed on an easier shape.
func (s *search) failedLike(sh shape) bool {
	return slices.ContainsFunc(s.failures, func(f shape) bool {
		return f.interval >= sh.interval && f.copies >= sh.copies && f.merges >= sh.merges
	})
}

// guards counts the chains that guards would need, and those of them that are
// pointers. There are none if a store cannot be guarded.
func (s *search) guards(model *candidate) (chains, pointers int) {
	t := s.trip(model.shape.merges).Clone()
	plain := len(t.Nodes)
	if model.Lagging || !expand.AddGuards(t, 1, s.scratch) {
		return 0, 0
	}
	for _, n := range t.Nodes[plain:] {
		if n.Walk != nil {
			pointers++
		}
	}
	return len(t.Nodes) - plain, pointers
}

// entries are the model's first stage at another interval, and the earliest at which
// the kernel can start, with guards and without.
func (s *search) entries(model *candidate, interval int32) (first, guarded, unguarded int32) {
	first = firstStage(model.Times, interval)
	guarded, unguarded = first, first
	for i := range model.Trip.Nodes {
		if n, stage := &model.Trip.Nodes[i], modulo.Stage(model.Times[i], interval); !model.Trip.CanRunEarly(n) {
			if unguarded = max(unguarded, stage); n.Role != trip.Exit && n.Role != trip.Guard && !n.Op.IsStore() {
				guarded = max(guarded, stage)
			}
		}
	}
	if unguarded != -1 {
		guarded = unguarded
	}
	return first, guarded, unguarded
}

func prolog(model *candidate, entry, interval int32) (instructions int) {
	for i := range model.Trip.Nodes {
		if role := model.Trip.Nodes[i].Role; role == trip.Plain || role == trip.Exit {
			instructions += int(max(0, entry-modulo.Stage(model.Times[i], interval)))
		}
	}
	return instructions
}

// mostPromising finds the alternative that should cost least, of those that seem to
// have slots for their long lives.
func (s *search) mostPromising(model *candidate, list []alternative) (best int, cost int64) {
	cost = math.MaxInt64
	size := model.Size()
	padding := size.Kernel/int(model.Copies) - len(model.Trip.Nodes)
	setUp := size.SetUp - s.plan.SetUp(model.shape.merges, false)
	for i, a := range list {
		heirs := s.heirs[a.copies]
		if heirs > a.idle {
			continue
		}
		slots := 2 * int(a.interval)
		a.size.Kernel = int(a.copies) * min(slots, slots-a.idle+heirs+padding)
		a.size.SetUp, a.size.Pool, a.size.Epilog = a.size.SetUp+max(0, setUp), size.Pool, size.Epilog
		if c := s.price(a.shape, a.copies, a.start, a.size, model.registers); c < cost {
			best, cost = i, c
		}
	}
	return best, cost
}

// returnsAtOnce reports whether the last exit leads straight to the function's
// return. Unless it closes the kernel, it can then be the return, and the mispredicted
// exit is the only one.
func (s *search) returnsAtOnce(t *trip.Trip) bool {
	b, _ := t.Leaves(&t.Nodes[t.Closing])
	for hops := 0; len(b.Values) == 0 && b.End != nil && b.End.Kind == ir.Jump && hops < 4; hops++ {
		b = b.Succs[0]
	}
	return len(b.Values) == 0 && b.End != nil && b.End.Kind == ir.Return && len(b.End.Args) == 0
}

// turnsParent reports whether an exit that does not close the kernel can be the only
// taken branch of the loop around it, whose end is then laid out before its start.
func turnsParent(l *ir.Loop) bool { return l.IsBrief() && len(l.Parent.Children) == 1 }
