package layout

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/internal/timing"
)

// guards reports whether a landing gets its hbrp even where no slot is idle.
func (l *layout) guards() bool { return timing.GuardsLandings(l.Source.Settings) }

// guardLandings gives each long run after a hinted branch its two hbrp, in idle slots
// where there are any. A caller may have hinted the entry, and a callee its return. Padding
// can make a run long enough, or push an hbrp out of its window, so this is repeated until it
// reports that it has added nothing.
func (l *layout) guardLandings() (changed bool) {
	landing := make([]bool, len(l.chunks)+1)
	landing[0] = true
	for i, c := range l.chunks {
		if c.hinted && c.target != nil {
			landing[c.target.index] = true
		}
		for _, to := range c.targets {
			landing[to.index] = landing[to.index] || c.hinted
		}
		landing[i+1] = landing[i+1] || c.last().Kind == lir.Call
	}
	before := l.countItems()
	runs := l.straightRuns(func(c *chunk) bool { return c.hinted || c.last().Kind == lir.Call })
	// Backwards, since a later landing's hbrp may lie in an earlier one's windows too.
	for i, c := range slices.Backward(l.chunks) {
		if landing[i] && runs[i] >= timing.HangRun {
			l.prefetch(c, l.prefetch(c, nil, timing.FirstWindow), timing.SecondWindow)
		}
	}
	return l.countItems() > before
}

func (l *layout) countItems() (n int) {
	for _, c := range l.chunks {
		n += len(c.items)
	}
	return n
}

// prefetch sees to it that an hbrp lies within so many words of c's top, and after another
// unless that is nil. It returns that hbrp, or nil if it went without.
func (l *layout) prefetch(c *chunk, after *lir.Inst, within int) *lir.Inst {
	var best site
	top, open := c, after == nil
	// Words allows for the padding that may come, and actual for what there is.
	for words, actual := 0, 0; words < within; c = l.chunks[min(c.index+1, len(l.chunks)-1)] {
		for i := 0; i < len(c.items) && words < within; i++ {
			if actual += c.padsAt(i) + 1; open && c.items[i].Op == isa.HBRP && actual <= within {
				return c.items[i].Inst // another landing's serves this one too
			}
			if g, ok := l.gapBefore(c, i); ok && open && !c.nearHint(g) && (g.idle && !best.idle || best.host == nil) {
				best = site{host: c, gap: g}
			}
			words, open = words+1+c.mayPad(i), open || c.items[i].Inst == after
		}
		actual += c.padsAt(len(c.items))
	}
	hbrp := l.filler(isa.HBRP, l.Source.Pos)
	switch always := l.guards(); {
	case best.idle || best.host != nil && always:
		hbrp.Pos = best.host.items[best.at].Pos
		best.host.insert(best.gap, hbrp)
	case always && after == nil: // a hint is too near to every gap
		top.insert(gap{}, l.filler(isa.LNOP, l.Source.Pos))
		top.insert(gap{}, hbrp)
	default:
		return nil
	}
	return hbrp
}

// padsAt is the padding before item i, unless c has changed since it was padded.
func (c *chunk) padsAt(i int) int {
	if len(c.pads) == len(c.items)+1 && c.pads[i] {
		return 1
	}
	return 0
}

func (c *chunk) nearHint(g gap) bool {
	for _, it := range c.items[max(g.at-2*isa.HintGap, 0):min(g.at+2*isa.HintGap, len(c.items))] {
		if it.Op.Class() == isa.ClassHINT && max(it.cycle-g.cycle, g.cycle-it.cycle) < isa.HintGap {
			return true
		}
	}
	return false
}

// keptForGuards reports whether an address in c lies where the kernel that a search's
// branch closes will need its idle slots for hbrp.
func (l *layout) keptForGuards(c *chunk, address int, s *search) bool {
	top := s.branch.target
	return l.guards() && c.block.Fixed() && s.branch.closesInnerLoop() &&
		s.address-top.address >= timing.HangRun-2 && address-top.address < timing.SecondWindow
}
