package regalloc

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/lir"
)

// A place is a register, a slot, or the recipe of a value.
type place int32

const (
	byRecipe   place = -1
	borrowSlot place = isa.NumRegs     // keeps a register while a move borrows it
	cycleSlot  place = isa.NumRegs + 1 // keeps a value while a cycle of moves turns
	firstSlot  place = isa.NumRegs + 2
)

func (p place) isReg() bool { return 0 <= p && p < isa.NumRegs }

// move gives value the content of source, which is the same value but for a phi.
type move struct {
	to, from      place
	value, source lir.Reg
}

// store is a spill, which is dropped if nothing loads the value.
type store struct {
	inst  *lir.Inst
	value lir.Reg
}

// sharedBanks bounds the work of sharing slots, which go in banks of isa.NumRegs. So
// many banks are 16 KiB, which is more frame than any real function has.
const sharedBanks = 8

// slot is where r's web spills to. Webs whose ranges are disjoint can share one.
func (a *allocator) slot(r lir.Reg) place {
	w := a.web(r)
	for i := 0; w.slot == 0; i++ {
		if i == sharedBanks {
			w.slot = firstSlot + sharedBanks*isa.NumRegs + a.unshared
			a.unshared++
			break
		}
		if i == len(a.slots) {
			a.slots = append(a.slots, newOccupancy(a.busy.span))
		}
		if free := abi.Below(isa.NumRegs).Minus(a.slots[i].taken(w.spans...)); !free.Empty() {
			a.slots[i].take(abi.Of(free.First()), w.spans...)
			w.slot = firstSlot + place(i*isa.NumRegs) + place(free.First())
		}
	}
	return w.slot
}

// source is the best place to take a value from.
func (a *allocator) source(l location) place {
	switch {
	case l.at != nowhere:
		return place(l.at)
	case a.Virtuals[l.value].Recipe != nil:
		return byRecipe
	}
	a.values[l.value].loaded = true
	return a.slot(l.value)
}

// shuffle makes moves as if all at once, and spoils no register of keep.
func (a *allocator) shuffle(moves []move, keep abi.Set) {
	spare := a.cheap.Minus(keep)
	for _, m := range moves {
		for _, p := range [...]place{m.to, m.from} {
			if p.isReg() {
				spare = spare.Without(isa.Reg(p))
			}
		}
	}
	moves = slices.DeleteFunc(moves, func(m move) bool { return m.to == m.from })
	if len(moves) == 0 {
		return
	}
	pending, readers := make(map[place]*move, len(moves)), make(map[place]int, len(moves))
	for i := range moves {
		pending[moves[i].to] = &moves[i]
		readers[moves[i].from]++
	}
	for i := range moves {
		for m := pending[moves[i].to]; m != nil && readers[m.to] == 0; m = pending[m.from] {
			a.transfer(*m, spare)
			delete(pending, m.to)
			readers[m.from]--
		}
	}
	for i := range moves {
		var cycle []move
		for m := pending[moves[i].to]; m != nil; m = pending[m.from] {
			cycle = append(cycle, *m)
			delete(pending, m.to)
		}
		if cycle != nil {
			a.turn(cycle, spare)
		}
	}
}

// turn makes a cycle of moves, each of which reads what the next one writes.
func (a *allocator) turn(cycle []move, spare abi.Set) {
	last := &cycle[len(cycle)-1]
	if spare.Empty() && !slices.ContainsFunc(cycle, func(m move) bool { return !m.to.isReg() }) {
		for _, m := range cycle[:len(cycle)-1] {
			a.swap(lir.Reg(m.to), lir.Reg(m.from))
		}
		return
	}
	aside := cycleSlot
	if !spare.Empty() {
		aside, spare = place(spare.First()), spare.Without(spare.First())
	}
	a.transfer(move{to: aside, from: last.from, source: last.source}, spare)
	last.from = aside
	for _, m := range cycle {
		a.transfer(m, spare)
	}
}

func (a *allocator) swap(x, y lir.Reg) {
	for _, dst := range [...]lir.Reg{x, y, x} {
		a.add(a.NewInst(isa.XOR, 0, dst, x, y))
	}
}

// transfer makes one move. One that touches no register goes through a spare one,
// or borrows one.
func (a *allocator) transfer(m move, spare abi.Set) {
	to, from, recipe := lir.Reg(m.to), lir.Reg(m.from), a.Virtuals[m.source].Recipe
	holds := a.Virtuals[m.value].Value
	switch {
	case m.to.isReg() && (m.from == byRecipe || len(recipe) == 1 && recipe[0].Other.Op != isa.Invalid):
		a.remake(to, recipe).Holds = holds
	case m.to.isReg() && m.from.isReg():
		a.add(a.NewMove(to, from)).Holds = holds
	case m.to.isReg():
		a.add(a.slotAccess(isa.LQD, m.from, to)).Holds = holds
	case m.from.isReg():
		if in := a.add(a.slotAccess(isa.STQD, m.to, lir.None, from)); m.value.IsVirtual() {
			a.stores = append(a.stores, store{in, m.value})
		}
	case !spare.Empty():
		via := place(spare.First())
		a.transfer(move{to: via, from: m.from, source: m.source}, spare)
		a.transfer(move{to: m.to, from: via, value: m.value}, spare)
	default:
		borrowed := a.file.All().First()
		a.transfer(move{to: borrowSlot, from: place(borrowed)}, spare)
		a.transfer(m, abi.Of(borrowed))
		a.transfer(move{to: place(borrowed), from: borrowSlot}, spare)
	}
}

func (a *allocator) slotAccess(op isa.Op, slot place, dst lir.Reg, args ...lir.Reg) *lir.Inst {
	in := a.NewInst(op, int32(slot), dst, args...)
	in.Area = lir.Slots
	return in
}

// remake follows a recipe, and returns its last instruction.
func (a *allocator) remake(to lir.Reg, recipe []*lir.Inst) (in *lir.Inst) {
	for _, step := range recipe {
		in = a.add(a.NewInst(step.Op, step.Imm, to, step.Args...))
		in.Area, in.Other, in.Pooled, in.Value = step.Area, step.Other, step.Pooled, step.Value
		if in.Tied() {
			in.Args[0] = to
		}
	}
	return in
}

func (a *allocator) add(in *lir.Inst) *lir.Inst {
	in.Pos, a.out, a.added = a.pos, append(a.out, in), true
	return in
}
