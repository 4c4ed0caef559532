package forward

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/polling"
	"github.com/spagen/spu/pipeline/ir"
)

// Reuse keeps a value for the next trip where that trip would load or compute it
// again, as a window that slides along an array does.
//
// For each value w it looks for next(w): the value of one trip that w will have in
// the following one. A phi's comes round the back edge, and an invariant is its own.
// A load's is whatever is loaded or stored one step further on, if no store between
// the two can overlap. An instruction's is the same instruction on the next of each
// operand, if the loop has one. Then w is a phi of its first value and next(w).
// This is predictive commoning (O'Brien and others), for a distance of one trip.
func Reuse(f *ir.Func, t estimate.Target) (changed bool) {
	loops := cfg.ShapeLoops(f)
	var room []int
	oracle, status := alias.New(f), f.ReadsStatus()
	sums := oracle.AddressSums(f)
	for _, l := range loops.All {
		if !l.IsChain() {
			continue
		}
		r := reuser{Oracle: oracle, FirstTrip: counted.NewFirstTrip(f, l, status), sums: sums, next: map[*ir.Value]*ir.Value{}}
		if found := r.find(loops); len(found) > 0 {
			if room == nil {
				room = t.Room(f, loops)
			}
			r.carry(found[:min(len(found), max(room[l.Header.ID], 0))])
			changed = true
		}
	}
	if changed {
		cfg.Tidy(f)
		polling.Mark(f, f.Loops()) // a first trip's loads may now stand in a waiting loop
	}
	return changed
}

type reuser struct {
	*alias.Oracle
	*counted.FirstTrip
	sums map[*ir.Value]bool
	next map[*ir.Value]*ir.Value

	computed map[form.Signature]*ir.Value
	accessed map[place]*ir.Value // the last access of each
	stores   []*ir.Value
	rank     map[*ir.Value]int // of an access: the stores up to and including it
}

// find lists, in order, the values that are worth taking from the trip before.
func (r *reuser) find(loops *ir.Loops) (found []*ir.Value) {
	r.index(loops)
	for v := range r.Loop.OwnValues() {
		var next *ir.Value
		if v.IsLoad() {
			next = r.nextLoad(v)
		} else if v.IsPure(r.Status) {
			next = r.nextResult(v)
		}
		if next != nil && next != v && r.Repeat(v) != nil {
			if r.next[v] = next; !r.sums[v] {
				found = append(found, v)
			}
		}
	}
	return found
}

func (r *reuser) index(loops *ir.Loops) {
	r.computed, r.accessed = map[form.Signature]*ir.Value{}, map[place]*ir.Value{}
	r.rank = map[*ir.Value]int{}
	barrier := false
	for v := range r.Loop.OwnValues() {
		switch barrier = barrier || v.IsBarrier(); {
		case v.IsPure(r.Status):
			r.computed[form.SignatureOf(v)] = v
		case v.IsAccess():
			if v.IsStore() {
				r.stores = append(r.stores, v)
			}
			if p, ok := placeOf(r.Address(v)); ok {
				r.accessed[p], r.rank[v] = v, len(r.stores)
			}
		}
	}
	if barrier || len(r.stores) > MaxLookBack {
		clear(r.accessed)
	}
}

func (r *reuser) nextOf(v *ir.Value) *ir.Value {
	switch v = v.Resolved(); {
	case !r.Loop.Contains(v.Block) || v.IsLeaf():
		return v
	case r.Loop.Carries(v):
		return v.From(r.Loop.Latch())
	}
	return r.next[v]
}

func (r *reuser) nextResult(v *ir.Value) *ir.Value {
	var args [3]*ir.Value
	for i, a := range v.Args {
		if args[i] = r.nextOf(a); args[i] == nil {
			return nil
		}
	}
	ahead := *v
	ahead.Args = args[:len(v.Args)]
	return r.computed[form.SignatureOf(&ahead)]
}

func (r *reuser) nextLoad(load *ir.Value) *ir.Value {
	address := r.Address(load)
	step, ok := r.Step(address, r.Loop)
	if !ok {
		return nil
	}
	ahead, ok := address.Add(step, 1)
	p, fits := placeOf(ahead)
	source := r.accessed[p]
	rank, ranked := r.rank[load]
	if !ok || !fits || !ranked || source == nil || !canStandFor(source, load) || r.mayBeStale(source) ||
		slices.ContainsFunc(r.stores[:rank], func(s *ir.Value) bool { return r.Ordered(s, load) }) ||
		slices.ContainsFunc(r.stores[r.rank[source]:], func(s *ir.Value) bool { return r.Distance(s, load, r.Loop) == 1 }) {
		return nil
	}
	return contents(source)
}

// mayBeStale reports whether a speculative load has promises that end with its trip. The next
// trip's load cannot vouch for those, even if it stands in the same region.
func (r *reuser) mayBeStale(source *ir.Value) bool {
	if source.Access == nil || !source.Access.Speculative {
		return false
	}
	for in := source.Access.Region; !in.Encloses(r.Loop.Region()); in = in.Parent {
		if in.Independent || in.Tested {
			return true
		}
	}
	return false
}

func (r *reuser) carry(values []*ir.Value) {
	header := r.Loop.Header
	for _, v := range values {
		if v.Block != header { // the first trip may leave before it
			r.Known[v].Speculate()
		}
		phi := header.Add(r.F.NewValue(ir.Phi, v.Pos, r.Known[v], r.next[v]))
		if header.Preds[0] != r.Pre {
			slices.Reverse(phi.Args)
		}
		r.Loop.Record(v, "kept a value from the trip before in place of "+v.Op.String())
		cfg.Replace(v, phi)
	}
}
