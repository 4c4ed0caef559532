package nest

import (
	"math"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// minHotChance is how many of the trips must keep to the hot path for outlining to be tried.
const minHotChance = 0.7

// outline gives the path that most trips take a loop of its own, which can be pipelined. A
// rare branch leaves that loop for the old body, which finishes the trip and starts the hot
// loop again.
func outline(fn *function, l *ir.Loop) plan {
	path, chance := fn.hotPath(l)
	if path == nil || chance == 1 || chance < minHotChance {
		return nil
	}
	trips, known := cost.Trips(l)
	odds := make([]float64, len(path))
	for i, b := range path[:len(path)-1] {
		odds[i] = fn.profile.Chance(b, path[i+1])
	}
	return func() (*ir.LoopInfo, float64) {
		hot, cold := *l.Header.Loop, *l.Header.Loop
		hot.MinTrip, hot.UsualTrip = 0, int(math.Round(1/(1-chance)))
		cold.MinTrip, cold.Unroll, cold.Form, cold.Rewrites = 0, 1, mach.Form{RarePath: true}, nil
		if known {
			hot.UsualTrip = min(hot.UsualTrip, int(math.Ceil(trips)))
		}
		cold.UsualTrip = int(math.Ceil(trips / float64(hot.UsualTrip)))
		hot.Record(l.Header.End, "moved the rare paths out of the loop")
		cold.Record(l.Header.End, "holds the rare paths of the loop inside it")
		copyPath(fn.f, l, path, odds, &hot, &cold)
		return &cold, float64(hot.UsualTrip)
	}
}

// hotPath follows the likeliest edges from the header to the latch, and gives the chance
// that a trip which goes round takes them all. It is nil if they could not be pipelined.
func (fn *function) hotPath(l *ir.Loop) (path []*ir.Block, chance float64) {
	chance = 1
	for b := l.Header; ; {
		if fn.loops.Of(b) != l || len(b.Succs) > 2 || slices.ContainsFunc(b.Values, stopsPipeline) {
			return nil, 0
		}
		if path = append(path, b); b == l.Latch() {
			return path, chance
		}
		next := b.Succs[0]
		if out := l.Exit(b); out != nil {
			next = b.Other(out)
		} else if len(b.Succs) == 2 {
			if next = fn.profile.Likeliest(b); next == nil {
				return nil, 0
			}
			chance *= fn.profile.Chance(b, next)
		}
		if b = next; slices.Contains(path, b) { // a cycle with two ways in
			return nil, 0
		}
	}
}

func stopsPipeline(v *ir.Value) bool {
	return v.Kind == ir.Call || v.Kind == ir.MoveStack || v.Kind == ir.Inst && v.Op.Class() == isa.ClassBR
}

// copyPath makes the hot loop. Odds has the chance that each block goes on to the next.
func copyPath(f *ir.Func, l *ir.Loop, path []*ir.Block, odds []float64, hot, cold *ir.LoopInfo) {
	header, latch := l.Header, l.Latch()
	restart, top := f.NewBlock(), f.NewBlock()
	restart.Loop, top.Loop = cold, hot
	resumed := cfg.NewPhis(f, restart, header)
	t := cfg.NewTripCopy(f, l, l.Region(), cfg.NewPhis(f, top, header))
	cfg.Jump(f, restart, top, header.End.Pos, resumed)

	copies := map[*ir.Block]*ir.Block{header: top}
	for i, b := range path {
		at, next := copies[b], top
		if i > 0 {
			for _, phi := range b.Phis {
				t.Set(phi, t.Of(phi.From(path[i-1])))
			}
		}
		if t.CopyValues(b, at); b != latch {
			next = f.NewBlock()
			copies[path[i+1]] = next
		}
		t.CopyEnd(b, at, func(s *ir.Block) *ir.Block {
			if s == path[(i+1)%len(path)] {
				return next
			}
			return s
		})
		if len(b.Succs) == 2 && l.Exit(b) == nil {
			at.Likely, at.Chance = next, odds[i]
		}
	}
	for _, p := range slices.Clone(header.Preds) {
		cfg.Redirect(p, header, restart, header.Incoming(p))
	}
	t.Rejoin(copies)
}
