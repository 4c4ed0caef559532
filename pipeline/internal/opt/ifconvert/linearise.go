package ifconvert

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/bitfacts"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// predicate holds when word 0 of mask is all ones, and not when it is zero; or the
// other way round. A nil mask always holds.
type predicate struct {
	mask    *ir.Value
	negated bool
}

func (p predicate) not() predicate { return predicate{p.mask, !p.negated} }

// arrival is a way into a block: when it is taken, and what it gives the phis.
type arrival struct {
	when predicate
	args []*ir.Value
}

// liner lines up the blocks of a region.
type liner struct {
	cfg.Writer
	arrivals map[*ir.Block][]arrival
	spans    []span // of the block At
}

// linearise makes head, the arms and join follow one another.
func linearise(f *ir.Func, head *ir.Block, arms []*ir.Block, join *ir.Block) {
	l := liner{Writer: cfg.Writer{F: f, Pos: head.End.Pos}, arrivals: map[*ir.Block][]arrival{}}
	chain := slices.Concat([]*ir.Block{head}, arms, []*ir.Block{join})
	for i, b := range chain[:len(chain)-1] {
		var when predicate
		if l.At = b; b != head {
			when = l.admit(b)
		}
		l.depart(b, when, chain[i+1:])
	}
	results := make([]*ir.Value, len(join.Phis))
	last := chain[len(chain)-2]
	for i := range results {
		results[i] = l.merge(join, i)
	}
	for i, b := range chain[1 : len(chain)-1] {
		cfg.Link(chain[i], b, nil)
	}
	cfg.Link(last, join, results)
}

// admit turns b's phis into selects and guards its stores. It returns b's predicate.
func (l *liner) admit(b *ir.Block) predicate {
	values := b.Values
	b.Values = nil
	when := l.arrivals[b][0].when
	for _, a := range l.arrivals[b][1:] {
		when = l.and(when.not(), a.when.not()).not()
	}
	for i, phi := range b.Phis {
		cfg.Replace(phi, l.merge(b, i))
	}
	b.Phis = nil
	l.addGuarded(values, when)
	return when
}

// depart notes the edges from b to the blocks ahead, and makes b go on to the first
// of them. Their Preds are left for the caller to fill.
func (l *liner) depart(b *ir.Block, when predicate, ahead []*ir.Block) {
	var exit *ir.Block
	if i := slices.IndexFunc(b.Succs, func(s *ir.Block) bool { return !slices.Contains(ahead, s) }); i >= 0 {
		exit = b.Succs[i]
	}
	var taken predicate
	if b.End.Kind == ir.Branch {
		taken = l.test(b.End)
	}
	edgeTo := func(s *ir.Block) predicate {
		return l.and(when, predicate{taken.mask, taken.negated != (s != b.Succs[0])})
	}
	for _, s := range b.Succs {
		if s == exit {
			continue
		}
		a := arrival{when, s.Incoming(b)}
		if exit == nil && taken.mask != nil {
			a.when = edgeTo(s)
		}
		l.arrivals[s] = append(l.arrivals[s], a)
		s.RemovePred(b)
	}
	if exit == nil {
		b.End, b.Succs = l.F.NewValue(ir.Jump, b.End.Pos), []*ir.Block{ahead[0]}
	} else {
		leave := edgeTo(exit)
		b.End.Op, b.End.Args[0], b.Succs = form.BranchOp(false, leave.negated), leave.mask, []*ir.Block{exit, ahead[0]}
	}
	// An unlikely exit stays so, and a likely one if it needs no other condition.
	if b.End.Block = b; exit == nil || b.Likely == exit && when.mask != nil {
		b.Likely, b.Chance = nil, 0
	} else if b.Likely != nil && b.Likely != exit {
		b.Likely = ahead[0]
	}
}

// test is the predicate that a branch is taken.
func (l *liner) test(branch *ir.Value) predicate {
	mask, nonzero := Mask(l.F, l.At, branch, branch.Args[0].Resolved())
	return predicate{mask, nonzero == form.TestsZero(branch.Op)}
}

// maskDepth is how much logic between compares is looked through to find a mask.
const maskDepth = 4

// Mask adds to a block what turns the operand of a branch into a mask in word 0. That is all
// ones if the branch finds cond nonzero, or else if it finds it zero.
func Mask(f *ir.Func, at *ir.Block, branch, cond *ir.Value) (mask *ir.Value, nonzero bool) {
	if bitfacts.IsMask(form.TermOf(cond), maskDepth) {
		return cond, true
	}
	if form.TestsHalf(branch.Op) {
		cond = at.Add(f.NewInst(isa.XSHW, 0, branch.Pos, cond))
	}
	return at.Add(f.NewInst(isa.CEQI, 0, branch.Pos, cond)), false
}

func (l *liner) and(p, q predicate) predicate {
	switch {
	case p.mask == nil:
		return q
	case p.negated && q.negated:
		return predicate{l.Inst(isa.OR, p.mask, q.mask), true}
	case p.negated:
		return predicate{mask: l.Inst(isa.ANDC, q.mask, p.mask)}
	case q.negated:
		return predicate{mask: l.Inst(isa.ANDC, p.mask, q.mask)}
	}
	return predicate{mask: l.Inst(isa.AND, p.mask, q.mask)}
}

// merge is the value of b's i'th phi, whichever way b was reached.
func (l *liner) merge(b *ir.Block, i int) *ir.Value {
	ways := l.arrivals[b]
	// The commonest argument needs no select of its own.
	count, result := map[*ir.Value]int{}, ways[0].args[i].Resolved()
	for _, a := range ways {
		if v := a.args[i].Resolved(); v.Kind != ir.Undef {
			if count[v]++; count[v] >= count[result] {
				result = v
			}
		}
	}
	common := result
	for _, a := range ways {
		if v := a.args[i].Resolved(); v != common && v.Kind != ir.Undef {
			result = l.choose(a.when, v, result, l.Inst(isa.FSM, a.when.mask))
		}
	}
	return result
}

// choose is yes if p holds, and else no. Mask is p's, over the words that matter.
func (l *liner) choose(p predicate, yes, no, mask *ir.Value) *ir.Value {
	if p.negated {
		yes, no = no, yes
	}
	return l.Inst(isa.SELB, no, yes, mask)
}
