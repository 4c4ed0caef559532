// Package forward holds the passes that keep a value at hand in place of loading or
// computing it again: along a path, and from one trip to the next.
package forward

import (
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// MaxLookBack bounds the accesses that one access is compared with.
const MaxLookBack = 256

// Run gives a load the value that an earlier load or store has at hand, and
// removes a store that another overwrites before anything can read it. It follows
// the code from block to block as far as no paths join, and no loop ends.
func Run(f *ir.Func, _ estimate.Target) (changed bool) {
	w := forwarder{Oracle: alias.New(f), loops: f.Loops(), latest: map[place]*event{}, dead: map[*ir.Value]bool{}}
	ends := make([]*event, f.NumBlocks())
	for _, b := range w.loops.Order {
		if w.now = nil; len(b.Preds) == 1 && w.loops.Of(b) == w.loops.Of(b.Preds[0]) {
			w.now = ends[b.Preds[0].ID]
		}
		for _, v := range b.Values {
			w.visit(v)
		}
		ends[b.ID] = w.now
	}
	if w.changed {
		f.RemoveValues(func(v *ir.Value) bool { return w.dead[v] })
		cfg.Tidy(f)
	}
	return w.changed
}

type forwarder struct {
	*alias.Oracle
	loops   *ir.Loops
	now     *event // nil after a barrier, or where paths join
	latest  map[place]*event
	dead    map[*ir.Value]bool
	changed bool
}

// event is an access, in the list of those on the path to it.
type event struct {
	access *ir.Value
	before *event
}

// place is an address in a form that can be a key.
type place struct {
	terms  [3]affine.Term
	symbol string
	offset int32
}

func placeOf(address affine.Form) (p place, ok bool) {
	p = place{symbol: address.Symbol, offset: address.Const}
	return p, copy(p.terms[:], address.Terms) == len(address.Terms)
}

func (w *forwarder) visit(v *ir.Value) {
	if v.IsBarrier() {
		w.now = nil
	}
	if !v.IsAccess() {
		return
	}
	p, ok := placeOf(w.Address(v))
	if earlier := w.latest[p]; ok && earlier != nil && w.supersede(earlier, v) && v.Kind != ir.Inst {
		return
	}
	if w.now = (&event{v, w.now}); ok {
		w.latest[p] = w.now
	}
}

// supersede replaces the load v, or removes the earlier store that v overwrites.
func (w *forwarder) supersede(earlier *event, v *ir.Value) bool {
	e, loop := earlier.access, w.loops.Of(v.Block)
	switch {
	case v.IsLoad() && canStandFor(e, v) && w.isClear(earlier, v):
		loop.Record(v, "took a value from an earlier access in place of loading it")
		cfg.Replace(v, contents(e))
	case v.IsStore() && e.IsStore() && e.Block == v.Block && e.Access.SameGroups(v.Access) && w.isUnread(earlier):
		loop.Record(e, "removed a store that another overwrites")
		w.dead[e] = true
	default:
		return false
	}
	w.changed = true
	return true
}

// contents is the value that an access leaves at its address.
func contents(access *ir.Value) *ir.Value {
	if access.IsStore() {
		return access.Args[0].Resolved()
	}
	return access
}

// canStandFor reports whether access can supply the value of a load from its address.
// A load that was promised more could later move to where the other may not, and one that
// polls must read memory itself.
func canStandFor(access, load *ir.Value) bool {
	a := access.Access
	if load.IsPolled() {
		return false
	}
	return access.IsStore() || access.Access.SameGroups(load.Access) && (a == nil || !a.Speculative || a.Region == load.Access.Region)
}

// isClear reports whether load could move up to just after an earlier access.
func (w *forwarder) isClear(earlier *event, load *ir.Value) bool {
	return w.noneSince(earlier, func(v *ir.Value) bool { return v.IsPolled() || w.Ordered(v, load) })
}

// isUnread takes a polled load for a reader: whoever it waits for may be reading the store.
func (w *forwarder) isUnread(store *event) bool {
	return w.noneSince(store, func(v *ir.Value) bool { return v.IsPolled() || v.IsLoad() && w.Ordered(store.access, v) })
}

// noneSince reports whether earlier is on the path here, with no such access after it.
func (w *forwarder) noneSince(earlier *event, such func(*ir.Value) bool) bool {
	e := w.now
	for n := 0; e != nil && e != earlier && n < MaxLookBack && !such(e.access); n++ {
		e = e.before
	}
	return e == earlier
}
