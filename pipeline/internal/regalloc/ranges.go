package regalloc

import (
	"cmp"
	"slices"
	"sort"

	"github.com/spagen/spu/pipeline/internal/lir"
)

// A point is a place in the function's blocks, laid end to end. The top of a block
// and each instruction have two: one to read at, then one to write at.
type point = int32

const stride point = 2

// span is the points from from, up to but not including to.
type span struct{ from, to point }

// spans are disjoint and ascending.
type spans []span

// after drops the spans that end at or before p.
func (s spans) after(p point) spans {
	if len(s) > 0 && s[0].to > p {
		return s
	}
	return s[sort.Search(len(s), func(i int) bool { return s[i].to > p }):]
}

func (s spans) covers(p point) bool {
	rest := s.after(p)
	return len(rest) > 0 && rest[0].from <= p
}

func (s spans) overlaps(t spans) bool {
	for len(s) > 0 && len(t) > 0 {
		switch {
		case s[0].to <= t[0].from:
			s = s.after(t[0].from)
		case t[0].to <= s[0].from:
			t = t.after(s[0].from)
		default:
			return true
		}
	}
	return false
}

// union merges spans that do not overlap.
func (s spans) union(t spans) spans {
	out := make(spans, 0, len(s)+len(t))
	for len(s)+len(t) > 0 {
		if len(s) == 0 || len(t) > 0 && t[0].from < s[0].from {
			s, t = t, s
		}
		if n := len(out); n > 0 && out[n-1].to == s[0].from {
			out[n-1].to = s[0].to
		} else {
			out = append(out, s[0])
		}
		s = s[1:]
	}
	return out
}

func (a *allocator) findRanges() {
	a.values, a.blocks = make([]value, len(a.Virtuals)), make([]blockInfo, len(a.Blocks))
	var at point
	for i, b := range a.Blocks {
		a.blocks[i].span = span{at, at + stride*point(len(b.Insts)+2)}
		at = a.blocks[i].to
	}
	// Most values have one span and few uses.
	const usual = 2
	firstSpans, firstUses := make(spans, len(a.values)), make([]point, usual*len(a.values))
	for i := range a.values {
		a.values[i] = value{spans: firstSpans[i : i : i+1], uses: firstUses[usual*i : usual*i : usual*(i+1)], at: nowhere}
	}
	for _, b := range slices.Backward(a.Blocks) {
		a.scanBlock(b)
	}
	for i := range a.values {
		v := &a.values[i]
		slices.Reverse(v.spans)
		slices.Reverse(v.uses)
		v.own.spans, v.own.plan, v.own.pin = v.spans, nowhere, nowhere
	}
}

// scanBlock goes up the block, so it adds to each list in descending order. A
// span reaches the top of the block until its definition is met.
func (a *allocator) scanBlock(b *lir.Block) {
	info := &a.blocks[b.Index]
	live := len(a.live.Out[b.Index])
	for _, r := range a.live.Out[b.Index] {
		a.extend(r, b, info.to)
	}
	at := info.to - stride
	for _, s := range b.Succs {
		for _, phi := range s.Phis {
			if r := phi.Args[slices.Index(s.Preds, b)]; r != lir.None {
				a.values[r].uses = append(a.values[r].uses, at)
			}
		}
	}
	live += a.scanReads(b.End, b, at)
	for _, in := range slices.Backward(b.Insts) {
		at -= stride
		if in.Dst != lir.None {
			live += a.define(in.Dst, b, at+1)
			info.peak = max(info.peak, live)
			live--
		}
		live += a.scanReads(in, b, at)
		info.peak, info.calls = max(info.peak, live), info.calls || in.Kind == lir.Call
	}
	for _, phi := range b.Phis {
		a.define(phi.Dst, b, info.from)
	}
	info.peak = max(info.peak, live)
}

func (a *allocator) scanReads(in *lir.Inst, b *lir.Block, at point) (born int) {
	for _, r := range in.Args {
		if !r.IsVirtual() {
			continue
		}
		end := at + 1
		if in.Tied() && r != in.Args[0] {
			end++ // a copy to the result would overwrite it
		}
		born += a.extend(r, b, end)
		a.values[r].uses = append(a.values[r].uses, at)
	}
	return born
}

// extend makes r live from the top of b to end, and counts it if it was not.
func (a *allocator) extend(r lir.Reg, b *lir.Block, end point) int {
	v, top := &a.values[r], a.blocks[b.Index].from
	v.own.depth = max(v.own.depth, b.Depth())
	n := len(v.spans)
	switch {
	case n > 0 && v.spans[n-1].from == top:
		return 0
	case n > 0 && v.spans[n-1].from == end:
		v.spans[n-1].from = top
	default:
		v.spans = append(v.spans, span{top, end})
	}
	return 1
}

// define starts r's range at a point, and counts it if nothing reads it.
func (a *allocator) define(r lir.Reg, b *lir.Block, at point) int {
	unread := a.extend(r, b, at+1)
	v := &a.values[r]
	v.spans[len(v.spans)-1].from = at
	return unread
}

// loopSpan is the points of a loop's blocks.
func (a *allocator) loopSpan(l *lir.Loop) span {
	return span{a.blocks[l.Header.Index].from, a.blocks[l.Last.Index].to}
}

// useIn finds r's first use within s.
func (a *allocator) useIn(r lir.Reg, s span) (point, bool) {
	uses := a.values[r].uses
	i, _ := slices.BinarySearchFunc(uses, s.from, cmp.Compare)
	if i < len(uses) && uses[i] < s.to {
		return uses[i], true
	}
	return 0, false
}

// beyondLoop is the distance that leaving a loop adds to a use. It is more points than any
// function has, so that a use inside the loop always comes first.
const beyondLoop = 1 << 24

// nextUse estimates the distance from a point of b to r's next use.
func (a *allocator) nextUse(r lir.Reg, b *lir.Block, at point) (distance int64) {
	for l := b.Loop; l != nil; l = l.Parent {
		loop := a.loopSpan(l)
		if use, ok := a.useIn(r, span{at, loop.to}); ok {
			return distance + int64(use-at)
		}
		if use, ok := a.useIn(r, loop); ok && a.values[r].spans[0].from < loop.from {
			return distance + int64(loop.to-at+use-loop.from)
		}
		distance += beyondLoop
	}
	if use, ok := a.useIn(r, span{at, a.end()}); ok {
		return distance + int64(use-at)
	}
	return distance + beyondLoop
}

func (a *allocator) end() point { return a.blocks[len(a.blocks)-1].to }
