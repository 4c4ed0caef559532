package layout

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/internal/timing"
)

// guards reports whether a landing gets its hbrp even where no slot is idle.
func (l *layout) guards() bool { return timing.GuardsLandings(l.Source.Settings) }

// guardLandings gives each long run after a hinted branch its two hbrp, in idle slots
// where there are any. A caller may have hinted the entry, and a callee its return. Padding
// can make a run long enough, so it reports whether it found one that is new.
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
	runs := l.straightRuns(func(c *chunk) bool { return c.hinted || c.last().Kind == lir.Call })
	for i, c := range l.chunks {
		if landing[i] && runs[i] >= timing.HangRun && !c.guarded {
			c.guarded, changed = true, true
			first := l.prefetch(c, 0, timing.FirstWindow)
			l.prefetch(c, first+1, timing.SecondWindow)
		}
	}
	return changed
}

// prefetch puts an hbrp between two counts of words from c's top, and says where.
func (l *layout) prefetch(c *chunk, from, to int) int {
	var best site
	top, place := c, from
	for words := 0; words < to && !best.idle; c = l.chunks[min(c.index+1, len(l.chunks)-1)] {
		for i := 0; i < len(c.items) && words < to && !best.idle; i++ {
			if c.items[i].Op == isa.HBRP && words >= from {
				return words // another landing's serves this one too
			}
			if g, ok := l.gapBefore(c, i); ok && words >= from && !c.nearHint(g) && (g.idle || best.host == nil) {
				best, place = site{host: c, gap: g}, words
			}
			words += 1 + c.mayPad(i)
		}
	}
	switch always := l.guards(); {
	case best.idle || best.host != nil && always:
		best.host.insert(best.gap, l.filler(isa.HBRP, best.host.items[best.at].Pos))
	case always && from == 0: // a hint is too near to every gap
		top.insert(gap{}, l.filler(isa.LNOP, l.Source.Pos))
		top.insert(gap{}, l.filler(isa.HBRP, l.Source.Pos))
	}
	return place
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
