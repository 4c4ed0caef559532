package layout

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
)

// One hint is in force at a time, so hints compete. Branches take turns, those that
// gain most first. Each looks back along its likeliest path for the best gap, and
// then claims the chunks from there on: no later hint may stand in them or reach
// across them. A branch can be hinted once, before the loops around it, if that
// gains more than the other branches in them stand to lose.

// reach is the words that may lie between a hint and its branch. It leaves 8 for the hbrp
// and lnop that are added afterwards; a hint that still ends up too far becomes an lnop.
const reach = isa.HintMaxReach/4 - 8

type hinter struct {
	*layout
	shared map[*lir.Loop]bool    // a hint is given or dropped inside, so none from outside would last
	held   map[*lir.Loop]bool    // a hint from outside must last through it
	stakes map[*lir.Loop]float64 // the sum of what each branch inside would gain, were it the only one
}

// site is a place for a hint.
type site struct {
	host *chunk
	gap
	gain  float64
	stall int
	loop  *lir.Loop // that it stands before
}

func (l *layout) placeHints() {
	h := hinter{l, map[*lir.Loop]bool{}, map[*lir.Loop]bool{}, map[*lir.Loop]float64{}}
	var wanted []*chunk
	address := 0
	for _, c := range l.chunks {
		c.address, address = address, address+c.mostWords(len(c.items))+1
		if c.branch() != nil && c.advantage() > 0 {
			wanted = append(wanted, c)
		}
		if c.last().Steers() {
			c.hinted, c.claimed, c.hintFor = true, true, c
		}
		if dropsHint(c.last().Inst) || c.hinted {
			h.share(c)
		}
	}
	slices.SortStableFunc(wanted, func(x, y *chunk) int { return cmp.Compare(y.advantage(), x.advantage()) })
	alone := make([]float64, len(wanted))
	for i, c := range wanted {
		if c.block.Loop != nil {
			alone[i] = h.bestSite(c, nil).gain
		}
		if c.closesInnerLoop() {
			alone[i] += kernelWeight // so that no other branch takes its hint away
		}
		for loop := c.block.Loop; loop != nil; loop = loop.Parent {
			h.stakes[loop] += alone[i]
		}
	}
	for i, c := range wanted {
		if best := h.bestSite(c, &alone[i]); best.gain > 0 {
			h.place(c, best)
		}
	}
}

// advantage is how much more often c's branch is taken than not.
func (c *chunk) advantage() float64 { return c.taken + c.taken - c.weight }

func (c *chunk) closesInnerLoop() bool {
	return c.target != nil && c.target.latch == c && c.target.block.Loop.Report != nil
}

// mostWords bounds the size of the first n items: only a pair that follows a lone
// instruction can need padding.
func (c *chunk) mostWords(n int) int {
	words := n
	for i := range n {
		words += c.mayPad(i)
	}
	return words
}

func (c *chunk) mayPad(i int) int {
	paired := func(i int) bool { return i >= 0 && i+1 < len(c.items) && c.items[i].cycle == c.items[i+1].cycle }
	if paired(i) && !paired(i-2) {
		return 1
	}
	return 0
}

func (h *hinter) share(c *chunk) {
	for l := c.block.Loop; l != nil; l = l.Parent {
		h.shared[l] = true
	}
}

func (h *hinter) free(c *chunk) bool {
	for l := c.block.Loop; l != nil; l = l.Parent {
		if h.held[l] {
			return false
		}
	}
	return !c.claimed
}

// search is the state of one branch's look back.
type search struct {
	branch        *chunk
	address       int // of the branch
	cycles, words int // from the end of the current chunk to the branch
	loop          *lir.Loop
	runs          float64 // the weight of the path: of the loop's entry, once outside it
	toll          float64 // what other branches lose if the hint is this far out
	best          site
}

// bestSite looks back from b's branch for the best place for its hint. A hint before an
// outer loop shuts out every other branch in that loop, so the search goes so far only if
// it is given b's own part of the stakes, to weigh against the rest.
func (h *hinter) bestSite(b *chunk, stake *float64) site {
	s := search{branch: b, address: b.address + b.mostWords(len(b.items)), cycles: -1, words: -1, runs: b.weight}
	steers := b.last().Steers()
	for c := b; steers && c == b || h.free(c) && h.scan(c, &s); c = c.from {
		s.cycles, s.words = s.cycles+c.last().cycle+1, s.words+len(c.items)
		if c.from == nil || dropsHint(c.from.last().Inst) || c.ways > 1 && b.last().Kind == lir.Goto {
			break
		}
		if c.ways > 1 && b.closesInnerLoop() && s.loop != nil && s.best.gain > 0 {
			break // whoever came the other way would mispredict in every trip
		}
		inside, outside := c.block.Loop, c.from.block.Loop
		if inside == outside {
			continue
		}
		if inside == nil || inside.Parent != outside || h.shared[inside] && (!steers || c != b) || targetReg(b.branch()) != lir.None {
			break
		}
		if s.loop != nil {
			if stake == nil {
				break
			}
			s.toll = h.stakes[inside] - *stake
		}
		s.loop, s.runs = inside, c.arrives
	}
	return s.best
}

// scan weighs each gap of c, last first, and reports whether to look further back.
func (h *hinter) scan(c *chunk, s *search) bool {
	reg, address := targetReg(s.branch.branch()), c.address+c.mostWords(len(c.items))
	first, ready := 0, 0
	for i, it := range c.items {
		if reg != lir.None && it.Dst == reg && it.Inst != s.branch.branch() {
			first, ready = i+1, it.cycle+h.CPU.Latency(it.Op)
		}
	}
	for i := len(c.items); i >= first; i-- {
		if i < len(c.items) {
			address -= 1 + c.mayPad(i)
		}
		if s.address-address > reach {
			return false
		}
		if g, ok := h.gapBefore(c, i); ok && !h.keptForGuards(c, address, s) {
			if g.cycle < ready {
				g.cycle, g.idle = ready, i < len(c.items) && ready < c.items[i].cycle
			}
			h.weigh(c, g, ready, s)
		}
	}
	return first == 0
}

func (h *hinter) weigh(c *chunk, g gap, ready int, s *search) {
	cycles, words, delay := s.cycles+c.last().cycle+1-g.cycle, s.words+len(c.items)+1-g.at, 0
	if !g.idle {
		if delay = 1; g.at < len(c.items) {
			delay = max(1, ready+1-c.items[g.at].cycle)
		}
		cycles += delay
	}
	stall := max(isa.HintCycles-cycles, 0)
	// A hint that only some paths pass is worth only their share.
	cover := min(c.weight/s.runs, 1)
	gain := float64(cover * (float64(s.branch.advantage()*(isa.MispredictCycles-1)) - float64(s.runs*float64(stall))))
	price := h.priceIn(s.branch)
	if s.branch.closesInnerLoop() {
		// However seldom the loop is reached, there is no telling how long it then runs.
		price = min(price, s.branch.weight/isa.HintMinInsts)
	}
	gain -= float64(c.weight*float64(delay)) + float64(price*float64(1+max(isa.HintMinInsts-words, 0)))
	if s.loop != nil {
		gain += price/2 - s.toll // other things equal, it leaves the loop alone
	}
	if gain > s.best.gain {
		s.best = site{c, g, gain, stall, s.loop}
	}
}

func (h *hinter) place(b *chunk, at site) {
	branch := b.branch()
	hint := h.filler(isa.HBRR, branch.Pos)
	if reg := targetReg(branch); reg != lir.None {
		hint.Op, hint.Args = isa.HBR, []lir.Reg{reg}
	} else if branch.Op.ImmKind() == isa.ImmAbs {
		hint.Op = isa.HBRA
	}
	at.host.insert(at.gap, hint)
	at.host.hintFor, b.hinted = b, true
	for c := b; c != at.host.from; c = c.from {
		c.claimed = true
		h.share(c)
	}
	if at.loop != nil {
		h.held[at.loop] = true
	}
	if at.host == b && !b.block.Fixed() {
		b.relaxed = b.pairs() <= at.stall
	}
}

func (c *chunk) pairs() (n int) {
	for i := 1; i < len(c.items); i++ {
		if c.items[i-1].cycle == c.items[i].cycle {
			n++
		}
	}
	return n
}

// lengthenHints adds an lnop after each hint that, even with the padding, is too
// close to its branch to count. It reports whether there was one.
func (l *layout) lengthenHints() (changed bool) {
	for _, c := range l.chunks {
		if c.hintFor == nil || c.last().Steers() {
			continue
		}
		at := slices.IndexFunc(c.items, func(it item) bool { return it.Op.IsHint() })
		words := (&chunk{items: c.items[at+1:], pads: c.pads[at+1:]}).words()
		for on := c.hintFor; on != c; on = on.from {
			words += on.words()
		}
		if c.hintFor.pads[len(c.hintFor.items)] {
			words--
		}
		if words < isa.HintMinInsts {
			c.insert(l.idleGap(c, at+1), l.filler(isa.LNOP, c.items[at].Pos))
			changed = true
		}
	}
	return changed
}

// idleGap is the first idle gap from item i on, or else the gap before item i,
// which must follow an odd instruction.
func (l *layout) idleGap(c *chunk, i int) gap {
	for at := i; at <= len(c.items); at++ {
		if g, ok := l.gapBefore(c, at); ok && g.idle {
			return g
		}
	}
	g, _ := l.gapBefore(c, i)
	return g
}
