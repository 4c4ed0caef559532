package nest

import (
	"fmt"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// A flattened loop has at most so many trips and instructions. Beyond them, its way in and
// out is a small part of its time, and the copies would fill the register file.
const maxFlatTrips, maxFlatSize = 32, 384

// flatten replaces each inner loop whose trips have a small bound with that many copies of
// its body. An outer loop that is left without a branch can then be pipelined.
func flatten(fn *function, outer *ir.Loop) plan {
	var list []*inner
	for _, l := range outer.Children {
		if most := l.Header.Loop.MaxTrip; 0 < most && most <= maxFlatTrips && most*estimate.Size(l.Blocks...) <= maxFlatSize {
			if in := fn.innerOf(l); in != nil {
				// The bound is on the trips, and so on the count only if nothing else ends them.
				if in.countMayWrap() && len(in.exits) > 0 {
					in.dropCount()
				}
				list = append(list, in)
			}
		}
	}
	if len(list) == 0 {
		return nil
	}
	return func() (*ir.LoopInfo, float64) {
		for _, in := range list {
			in.flatten(fn.f)
		}
		return outer.Header.Loop, 1
	}
}

func (in *inner) flatten(f *ir.Func) {
	outer, most := in.Parent, in.Header.Loop.MaxTrip
	c := &code{cfg.NewWriter(f, in.start(), in.Latch().End.Pos)}
	outer.Record(in.Latch().End, fmt.Sprintf("flattened an inner loop of at most %d trips", most))
	outer.Header.Loop.Form.Flatten(in.Header.Loop.Form)
	r := in.begin(c, cfg.NewTripCopy(f, outer, outer.Region(), outer.Header.Phis), nil)
	r.foresee()
	steps, firsts := storeSteps(in.Loop), map[*ir.Value]ir.Value{}
	for i := range int32(most) {
		if in.count != nil && int64(i) >= in.bounds.Least {
			r.limit(c.Word(i))
		}
		// A store keeps its first trip's base, which saves an addition before its guard.
		r.step(func(store, copied *ir.Value) {
			if i == 0 {
				firsts[store] = ir.Value{Args: []*ir.Value{copied.Args[len(copied.Args)-1]}, Imm: copied.Imm}
			} else if step, ok := steps[store]; ok && isa.ImmD14.Range().Contains(int64(firsts[store].Imm)+int64(i)*int64(step)) {
				copied.Args[1], copied.Imm = firsts[store].Args[0], firsts[store].Imm+i*step
			}
		})
		if in.count != nil && int64(i)+1 >= min(in.bounds.Least, int64(most)) {
			r.leave()
		}
	}
	c.At.Open()
	cfg.Jump(f, c.At, in.join, c.Pos, r.outs)
}

// storeSteps gives the step of each stqd that moves by whole quadwords.
func storeSteps(l *ir.Loop) map[*ir.Value]int32 {
	steps, forms := map[*ir.Value]int32{}, &affine.Analysis{}
	stores, _ := l.Effects()
	for _, v := range stores {
		if step, ok := counted.ConstantStep(forms, forms.Address(v), l); ok && v.Op == isa.STQD && step%16 == 0 {
			steps[v] = step
		}
	}
	return steps
}
