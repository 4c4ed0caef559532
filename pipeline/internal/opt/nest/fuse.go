package nest

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/ir"
)

// fuse makes one loop of a nest. Its trip is one of the inner loop and then, under the mask
// that this was the last, the end of the outer trip and the start of the next. The pipeline
// never drains, but every trip pays for the outer loop's work.
func fuse(fn *function, outer *ir.Loop) plan {
	if len(outer.Children) != 1 {
		return nil
	}
	in := fn.innerOf(outer.Children[0])
	if in == nil {
		return nil
	}
	before, after := in.parts()
	if len(after) != 1 || !fn.canGuard(before...) || !fn.canGuard(after...) {
		return nil
	}
	in.dropCount() // its test is as cheap as a count would be
	trips, _ := cost.Trips(in.Loop)
	return func() (*ir.LoopInfo, float64) {
		info := *outer.Header.Loop
		info.MaxTrip, info.UsualTrip = 0, 0
		info.Form.Fuse(in.Header.Loop.Form, in.Header.Loop.Name, in.Header.Loop.Pos.Plain())
		in.fuse(fn.f, before, &info)
		return &info, 1 / trips
	}
}

func (in *inner) fuse(f *ir.Func, before []*ir.Block, info *ir.LoopInfo) {
	outer := in.Parent
	c := &code{cfg.Writer{F: f, Pos: outer.Latch().End.Pos}}
	// The context is what an outer trip has computed by the time that its inner loop starts.
	context := slices.Clone(outer.Header.Phis)
	for _, b := range before {
		context = append(context, slices.DeleteFunc(slices.Clone(b.Values), func(v *ir.Value) bool { return !v.HasResult() })...)
	}
	start := func(carried []*ir.Value, mask *ir.Value) (*run, []*ir.Value) {
		t := cfg.NewTripCopy(f, outer, outer.Region(), carried)
		c.guarded(mask, func(into *ir.Block) { t.CopyValues(outer.Header, into) })
		return in.begin(c, t, mask), t.OfAll(context)
	}

	var first []*ir.Value
	c.At, first = cfg.Enter(outer)
	r, held := start(first, nil)
	vars := variables{header: f.NewBlock()}
	vars.header.Loop = info
	for _, list := range [][]*ir.Value{held, r.state} {
		for i := range list {
			vars.carry(c, &list[i])
		}
	}
	state, entered := r.state, r.alive
	if in.guard != nil {
		vars.carry(c, &entered)
	}
	vars.enter(c)

	r.around, r.alive = cfg.NewTripCopy(f, outer, outer.Region(), held), entered
	for i, v := range context {
		r.around.Set(v, held[i])
	}
	if clear(r.outs); in.guard != nil {
		r.trip = r.around
		r.capture(in.guard, nil)
	}
	r.step(nil)
	r.finish()
	done, latch := c.not(r.alive), outer.Latch()
	c.guarded(done, func(into *ir.Block) { r.around.CopyValues(latch, into) })
	more := c.goes(latch, outer.Header, r.around.Of(latch.End.Args[0]))

	// Only stores need the whole mask. Leaving it out keeps the rest off the recurrence.
	var restart *ir.Value
	if hasStore(before) {
		restart = c.and(done, more)
	}
	next, fresh := start(r.around.Carried(), restart)
	for i := range held {
		if restart == nil {
			fresh[i].Speculate()
		}
		held[i] = c.choose(done, fresh[i], held[i])
	}
	for i := range state {
		state[i] = c.choose(done, next.state[i], r.state[i])
	}
	if in.guard != nil {
		entered = c.Inst(isa.OR, r.alive, next.alive)
	}
	exit := outer.Exit(latch)
	results := r.around.OfAll(exit.Incoming(latch))
	c.Branch(c.and(done, c.not(more)), exit, vars.header)
	vars.close()
	cfg.Feed(exit, results)
	info.Record(in.Latch().End, "fused the inner loop with this one")
}

func hasStore(blocks []*ir.Block) bool {
	return slices.ContainsFunc(blocks, func(b *ir.Block) bool { return slices.ContainsFunc(b.Values, (*ir.Value).IsStore) })
}
