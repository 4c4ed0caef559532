package trip

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// A loop may carry more values than there are registers. Nothing can be added to a kernel
// once it is scheduled, so some must move to the stack before that: each is loaded ahead of
// its first reader in a trip, and stored once its next value is known. The loads and stores
// are then scheduled like the source's own. The checker sees them as spills.

// maxSpills is as many slots as a displacement reaches.
const maxSpills = 512

// Spill keeps up to count of a loop's carried values in the stack, and says how many it does.
// Undo puts the function back as it was.
func Spill(f *ir.Func, loop *ir.Loop, count int) (spilled int, undo func()) {
	s := spiller{f: f, loop: loop, added: map[*ir.Value][]*ir.Value{}, uses: map[*ir.Value][]*ir.Value{}, place: map[*ir.Value]int{}}
	s.survey()
	spills := s.choose(min(count, maxSpills))
	undo = s.snapshot()
	s.base, s.access = f.NewValue(ir.StackArray, loop.Header.Loop.Pos), &ir.Access{Private: true, Groups: []*ir.Group{{Name: "spilled"}}}
	s.base.Imm = f.StackArrays
	f.StackArrays += int32(16 * len(spills))
	pre := loop.Preheader()
	pre.Values, s.base.Block = slices.Insert(pre.Values, firstFree(pre), s.base), pre
	for i, sp := range spills {
		s.spill(sp, int32(16*i))
	}
	s.insert()
	return len(spills), undo
}

type spiller struct {
	f      *ir.Func
	loop   *ir.Loop
	blocks []*ir.Block               // the preheader, the loop, and where its exits lead
	order  []*ir.Value               // the values of those
	place  map[*ir.Value]int         // in that order
	uses   map[*ir.Value][]*ir.Value // in that order
	length int                       // of a trip

	base   *ir.Value
	access *ir.Access
	added  map[*ir.Value][]*ir.Value // by the value that they come before
}

// firstFree is the first place in a block after its inputs.
func firstFree(b *ir.Block) int {
	i := 0
	for i < len(b.Values) && b.Values[i].Kind == ir.Input {
		i++
	}
	return i
}

func (s *spiller) survey() {
	s.blocks = append([]*ir.Block{s.loop.Preheader()}, s.loop.Blocks...)
	for _, b := range s.loop.Blocks {
		if s.length += len(b.Values) + 1; s.loop.Exit(b) != nil {
			s.blocks = append(s.blocks, s.loop.Exit(b))
		}
	}
	for _, b := range s.blocks {
		for v := range b.All {
			s.place[v], s.order = len(s.order), append(s.order, v)
			for _, a := range v.Args {
				s.uses[a] = append(s.uses[a], v)
			}
		}
	}
}

// readers are the instructions of the loop that use v.
func (s *spiller) readers(v *ir.Value) []*ir.Value {
	return slices.DeleteFunc(slices.Clone(s.uses[v]), func(u *ir.Value) bool { return u.Kind == ir.Phi || !s.loop.Contains(u.Block) })
}

// A spill is a carried value, and where in the order it would be loaded and stored.
type spill struct {
	phi, first, next *ir.Value
	load, store      int // each comes before the value in that place
}

// exitPlace is the place of the branch that leads to a phi, or -1 if u is no exit's phi.
func (s *spiller) exitPlace(u *ir.Value) int {
	if u.Kind != ir.Phi || s.loop.Contains(u.Block) {
		return -1
	}
	return s.place[u.Block.Preds[0].End]
}

// plan reports whether a phi, once spilled, would need a register for under half of a trip.
func (s *spiller) plan(phi *ir.Value) (sp spill, ok bool) {
	sp = spill{phi: phi, first: phi.From(s.loop.Preheader()), next: phi.From(s.loop.Latch())}
	readers, later := s.readers(phi), s.readers(sp.next)
	if len(readers) == 0 || sp.next.Is(isa.AI) && sp.next.Args[0] == phi {
		return sp, false
	}
	sp.load = s.place[readers[0]]
	born := s.place[sp.next]
	if s.loop.Carries(sp.next) && len(later) > 0 {
		born = s.place[later[0]] // in a delay line, it may itself be loaded only then
	} else if sp.next.Kind != ir.Inst || !s.loop.Contains(sp.next.Block) {
		return sp, false
	}
	after := s.order[max(born, sp.load)]
	sp.store = s.place[after] + 1
	busy := s.place[readers[len(readers)-1]] - sp.load + sp.store - born
	if len(later) > 0 {
		busy = max(busy, s.place[later[len(later)-1]]-born)
	}
	leavesSooner := func(u *ir.Value) bool { return 0 <= s.exitPlace(u) && s.exitPlace(u) < sp.load }
	return sp, 2*busy < s.length && after != after.Block.End && !slices.ContainsFunc(s.uses[phi], leavesSooner)
}

// choose spreads the spills evenly through the trip, as the idle slots for them are.
func (s *spiller) choose(count int) (spills []spill) {
	for _, phi := range s.loop.Header.Phis {
		if sp, ok := s.plan(phi); ok {
			spills = append(spills, sp)
		}
	}
	slices.SortStableFunc(spills, func(a, b spill) int { return a.load - b.load })
	return interleave(spills, count)[:min(count, len(spills))]
}

func (s *spiller) snapshot() (restore func()) {
	arrays, blocks, values := s.f.StackArrays, make([]ir.Block, len(s.blocks)), make([]ir.Value, len(s.order))
	for i, b := range s.blocks {
		blocks[i] = *b
		b.Phis, b.Values = slices.Clone(b.Phis), slices.Clone(b.Values)
	}
	for i, v := range s.order {
		values[i] = *v
	}
	return func() {
		s.f.StackArrays = arrays
		for i, b := range s.blocks {
			*b = blocks[i]
		}
		for i, v := range s.order {
			*v = values[i]
		}
	}
}

func (s *spiller) spill(sp spill, offset int32) {
	store := func(v, before *ir.Value) {
		st := s.f.NewInst(isa.STQD, offset, v.Pos, v, s.base)
		// Stores come first, to free their registers. None is for a load in the same place.
		st.Access, s.added[before] = s.access, slices.Insert(s.added[before], 0, st)
	}
	// A phi becomes the load, so that its readers need no change.
	load := func(v, before *ir.Value) {
		v.Block.Phis = slices.DeleteFunc(v.Block.Phis, func(p *ir.Value) bool { return p == v })
		v.Kind, v.Op, v.Imm, v.Args, v.Access, v.Origin = ir.Inst, isa.LQD, offset, []*ir.Value{s.base}, s.access, 0
		s.added[before] = append(s.added[before], v)
	}
	if pre := s.loop.Preheader(); sp.first.Block == pre && sp.first.Kind == ir.Inst {
		store(sp.first, s.order[s.place[sp.first]+1])
	} else {
		store(sp.first, pre.End)
	}
	store(sp.next, s.order[sp.store])
	load(sp.phi, s.order[sp.load])
	for _, out := range s.uses[sp.next] {
		if s.exitPlace(out) < sp.store {
			continue
		}
		if i := slices.IndexFunc(s.uses[out], func(u *ir.Value) bool { return u.Block == out.Block }); i >= 0 {
			load(out, s.uses[out][i])
		} else {
			load(out, out.Block.End)
		}
	}
}

func (s *spiller) insert() {
	for _, b := range s.blocks {
		old := b.Values
		b.Values = nil
		for _, v := range append(old, b.End) {
			for _, w := range s.added[v] {
				b.Add(w)
			}
			if v != b.End {
				b.Add(v)
			}
		}
	}
}
