package nest

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/ir"
)

// A run is one execution of an inner loop, copied trip by trip into code that has no
// branch. Its trips go on after the source's have ended, and so compute nonsense, but their
// stores then go to scratch and their results are not kept. Only those results wait for the
// exits' tests, which keeps the tests off the loop's recurrences.
type run struct {
	*inner
	*code
	around *cfg.TripCopy // the trip of the outer loop
	trip   *cfg.TripCopy // the latest of its own
	home   *ir.Region    // of its trips

	state []*ir.Value // for the header's phis
	alive *ir.Value   // the mask that the source would still be in the loop
	// outs are for the join's phis: what the last exit that was reached alive would have given.
	outs []*ir.Value
	// trips has the count in every word, or zero if alive did not hold at the start.
	trips  *ir.Value
	closed []bool // by phi of the join: its out is final from the start
}

// begin goes on from the start of a loop, which has been copied, under a mask.
func (in *inner) begin(c *code, around *cfg.TripCopy, alive *ir.Value) *run {
	r := &run{inner: in, code: c, around: around, home: in.Region(), alive: alive}
	r.outs, r.closed = make([]*ir.Value, len(in.join.Phis)), make([]bool, len(in.join.Phis))
	if g := in.guard; g != nil {
		r.trip = around
		r.capture(g, nil)
		r.alive = c.and(alive, c.goes(g.from, in.Preheader(), around.Of(g.from.End.Args[0])))
		r.copy(around, in.Preheader())
	}
	r.state = around.OfAll(in.Header.Incoming(in.Preheader()))
	if in.count != nil {
		r.trips = c.splat(c.and(around.Of(in.count), r.alive))
	}
	return r
}

func (r *run) copy(t *cfg.TripCopy, b *ir.Block) {
	r.guarded(r.alive, func(into *ir.Block) { t.CopyValues(b, into) })
}

// foresee computes at once the outs that follow from the count, such as a pointer's last value.
// The trips then need not capture those.
func (r *run) foresee() {
	for i := range r.outs {
		p, ok := r.progressionOf(i)
		if !ok {
			continue
		}
		first := r.around.Of(p.phi.From(r.Preheader()))
		out := r.Plus(r.Inst(isa.A, first, r.times(r.trips, p.step)), p.offset)
		if p.offset != 0 || r.outs[i] != first { // or else a count of zero gives the guard's
			out = r.choose(r.alive, out, r.outs[i])
		}
		r.outs[i], r.closed[i] = out, true
	}
}

// limit keeps the run alive only if the source has more than so many trips. Every word of
// done holds that number.
func (r *run) limit(done *ir.Value) {
	if len(r.exits) == 0 {
		r.alive = nil // the new mask implies the old
	}
	r.alive = r.and(r.alive, r.Inst(isa.CLGT, r.trips, done))
}

// step copies a trip, and all its exits but a counted latch. Adjust, unless it is nil, sees
// each store and its copy before that is guarded.
func (r *run) step(adjust func(store, copied *ir.Value)) {
	r.trip = r.around.Inside(r.Loop, r.home, r.state)
	next := 0
	for _, b := range r.Blocks {
		r.guarded(r.alive, func(into *ir.Block) {
			r.trip.CopyValues(b, into)
			for _, v := range b.Values {
				if v.IsStore() && adjust != nil {
					adjust(v, r.trip.Of(v))
				}
			}
		})
		if next < len(r.exits) && r.exits[next].from == b {
			r.capture(&r.exits[next], r.exits[:next])
			r.alive = r.and(r.alive, r.goes(b, b.Other(r.Exit(b)), r.trip.Of(b.End.Args[0])))
			next++
		}
	}
	r.state = r.trip.Carried()
}

// leave takes the results of a counted latch, in case the latest trip was the last.
func (r *run) leave() { r.capture(&r.latch, r.exits) }

// capture takes the results of a way out whether or not it is taken, since a later way will
// overwrite them if not. The earlier ways of the same trip have been captured, so a result that
// the last of those shares needs no second select.
func (r *run) capture(w *way, earlier []way) {
	if w.arm != nil {
		for _, phi := range w.arm.Phis {
			r.trip.Set(phi, r.trip.Of(phi.Args[0]))
		}
		r.guarded(r.value(r.alive), func(into *ir.Block) { r.trip.CopyValues(w.arm, into) })
	}
	for i, a := range w.args {
		if !r.closed[i] && (a.Kind != ir.Undef || r.outs[i] == nil) && (len(earlier) == 0 || earlier[len(earlier)-1].args[i] != a) {
			r.outs[i] = r.choose(r.alive, r.trip.Of(a), r.outs[i])
		}
	}
}

// finish gives the outs to the copy of the outer trip.
func (r *run) finish() {
	for i, phi := range r.join.Phis {
		r.around.Set(phi, r.outs[i])
	}
}
