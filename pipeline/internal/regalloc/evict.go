package regalloc

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/lir"
)

// A spill must wait for its value, and a reload must go well before its use. Both
// hide behind other work only if their register has not been in use just before. So
// the walk would rather evict a little more than reuse a warm register.

// warmth is how long a register stays warm after a read or write: the instructions that
// issue, mostly in pairs, during the six cycles of a load.
const warmth = 10 * stride

// pick finds an empty register for r, by eviction if need be.
func (a *allocator) pick(r lir.Reg) isa.Reg {
	if plan := a.web(r).plan; plan != nowhere && !a.full.Has(plan) {
		return plan
	}
	free := a.file.All().Minus(a.full).Prefer(a.cheap)
	if free.Empty() {
		return a.evictFurthest(free, 0)
	}
	if ahead := a.values[r].spans.after(a.now); len(ahead) > 0 && !a.crowded() {
		free = free.Prefer(free.Minus(a.busy.taken(span{a.now + 1, ahead[0].to})))
	}
	at := a.coldest(free)
	a.cheap = a.cheap.With(at)
	return at
}

// pickForReload is pick for a value that comes from memory.
func (a *allocator) pickForReload(r lir.Reg) isa.Reg {
	free := a.file.All().Minus(a.full)
	if free.Empty() || !a.crowded() || !a.Source.HasStack || !a.Policy.Rewrite {
		return a.pick(r)
	}
	if plan := a.web(r).plan; free.Has(plan) && !a.isWarm(plan) {
		return plan
	}
	if at := a.coldest(free); !a.isWarm(at) {
		return at
	}
	return a.evictFurthest(free, int64(4*warmth))
}

// crowded reports whether the current block has more live values than registers.
func (a *allocator) crowded() bool { return a.blocks[a.block.Index].peak > a.file.All().Len() }

func (a *allocator) isWarm(at isa.Reg) bool { return a.touched[at] > a.now-warmth }

func (a *allocator) coldest(regs abi.Set) isa.Reg {
	best := regs.First()
	for at := range regs.All() {
		if a.touched[at] < a.touched[best] {
			best = at
		}
	}
	return best
}

// evictFurthest empties the register of the most dispensable value. If some are free,
// it takes one of those unless that value is cold and more dispensable than least.
func (a *allocator) evictFurthest(free abi.Set, least int64) isa.Reg {
	victim, furthest := nowhere, least-1
	for at := range a.file.All().And(a.full).Minus(a.locked).All() {
		d := a.dispensability(a.holds[at], a.now+1)
		if a.isWarm(at) && a.Source.HasStack {
			d = min(d, int64(a.now-a.touched[at]))
		}
		if d > furthest {
			victim, furthest = at, d
		}
	}
	switch {
	case victim != nowhere:
		a.evict(a.holds[victim])
		return victim
	case free.Empty():
		a.starved = true
		return 0
	}
	return a.coldest(free)
}

// dispensability is the distance to r's next use, or more if losing r's register
// costs no store.
func (a *allocator) dispensability(r lir.Reg, at point) int64 {
	distance := a.nextUse(r, a.block, at)
	switch l := a.web(r).homeless; {
	case a.Virtuals[r].Recipe != nil && !a.Source.HasStack:
		return distance + 1<<48
	case l != nil && l == a.block.Loop && int64(at)+distance == int64(a.loopSpan(l).to-stride):
		return beyondLoop // the back edge would store it anyway
	case a.Virtuals[r].Recipe != nil || a.values[r].stored:
		return 2 * distance
	}
	return distance
}

func (a *allocator) evict(r lir.Reg) {
	if v := &a.values[r]; !v.stored && a.Virtuals[r].Recipe == nil {
		a.transfer(move{to: a.slot(r), from: place(v.at), value: r, source: r}, abi.Set{})
		v.stored = true
	}
	a.release(r)
}
