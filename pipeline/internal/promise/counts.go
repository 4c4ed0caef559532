package promise

import (
	"math"
	"slices"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// counts lists the loops that have a least or a greatest count. A simulator sees only
// addresses, so a loop is left out if those cannot tell its trips and runs apart.
func (s *survey) counts(f *ir.Func, code *mach.Func) (counts []mach.Count) {
	if !isReducible(s.loops) {
		return nil
	}
	starts := map[int]int{}
	for _, l := range s.loops.All {
		starts[s.start(l)]++
	}
	if slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool { return b.End.Kind == ir.TailCall }) {
		starts[0]++ // the function may begin again with no return between
	}
	for _, l := range s.loops.All {
		info, top := l.Header.Loop, s.start(l)
		if info == nil || top < 0 || starts[top] > 1 {
			continue
		}
		c := mach.Count{Min: info.MinTrip, Top: top, Close: top}
		if info.MaxTrip < math.MaxInt32 {
			c.Max = info.MaxTrip
		}
		if l.Parent != nil {
			c.Outer = s.start(l.Parent)
		}
		if i := slices.Index(s.closes, l); i >= 0 {
			c.Close = i
		}
		if info.Guard != 0 {
			c.Guard = slices.IndexFunc(code.Insts, func(in mach.Inst) bool { return in.Origin == info.Guard }) + 1
		}
		if c.Outer >= 0 && (c.Min > 1 || c.Max > 0 || c.Guard > 0) {
			counts = append(counts, c)
		}
	}
	return counts
}

// start is the index of a loop's first instruction, or -1.
func (s *survey) start(l *ir.Loop) int { return int(s.placed.Blocks[l.Header.ID]) }

// isReducible reports whether every cycle is a loop, and so passes a header.
func isReducible(loops *ir.Loops) bool {
	seen := map[*ir.Block]bool{}
	for _, b := range loops.Order {
		seen[b] = true
		if slices.ContainsFunc(b.Succs, func(to *ir.Block) bool { return seen[to] && !loops.Dominates(to, b) }) {
			return false
		}
	}
	return true
}
