package separation

import (
	"maps"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// A stream is an address in the first trip of the loop, less any constant, and what a
// trip adds to it: always the same, or anything between two constants.
type stream struct {
	start poly
	steps []poly
	sweep poly // how far the trips of an inner loop may take a load from there
}

// An access lies within a span of its stream, if it has one.
type access struct {
	*ir.Value
	address poly
	stream  *stream
	span
}

func (p *prover) access(v *ir.Value) access {
	a, l := access{Value: v, address: p.address(v)}, p.nest[0]
	if a.address == nil {
		return a
	}
	steady, spread := p.withoutMasked(a.address)
	var sweep poly
	if p.inner != nil {
		first, step, ok := p.line(steady, p.inner)
		if !ok || v.IsStore() && len(step) > 0 || p.overAllTrips(p.inner, step) == nil {
			return a
		}
		steady, sweep = first, p.overAllTrips(p.inner, step)
	}
	start, next := p.along(steady, l)
	if start == nil || next == nil {
		return a
	}
	steps := []poly{next.plus(steady, -1)}
	if p.inner != nil {
		if steps = p.afterRun(steps[0], p.inner); steps == nil || !p.isInvariant(steps[0], l) {
			return a
		}
	} else if !p.isInvariant(steps[0], l) {
		s, ok := p.bounded(steps[0], maxChoices)
		if !ok || max(s.high, -s.low) >= slack {
			return a
		}
		steps = []poly{constant(int32(s.low)), constant(int32(s.high))}
	}
	offset := start[monomial{}]
	delete(start, monomial{})
	a.low, a.high = int64(offset), spread+int64(offset)
	i := slices.IndexFunc(p.streams, func(s *stream) bool {
		return maps.Equal(s.start, start) && slices.EqualFunc(s.steps, steps, maps.Equal) && maps.Equal(s.sweep, sweep)
	})
	if i < 0 {
		i, p.streams = len(p.streams), append(p.streams, &stream{start, steps, sweep})
	}
	a.stream = p.streams[i]
	return a
}

// withoutMasked takes out of a sum the terms of the loop that a mask or a shift keeps
// small, and gives the most that they add.
func (p *prover) withoutMasked(sum poly) (rest poly, spread int64) {
	rest = poly{}
	for m, k := range sum {
		if v := p.inLoop(m); v != nil && k > 0 && greatest(v)*int64(k) < slack {
			spread += greatest(v) * int64(k)
		} else {
			rest[m] = k
		}
	}
	return rest, spread
}

// inLoop is the value of the loop that a monomial is, or nil.
func (p *prover) inLoop(m monomial) *ir.Value {
	if v := p.atoms[m[0]]; v != nil && m[1] == 0 && p.nest[0].Contains(v.Block) {
		return v
	}
	return nil
}

const maxChoices = 8

// bounded gives constants that a sum lies between, trying both ways of each select in it.
func (p *prover) bounded(sum poly, choices int) (s span, ok bool) {
	rest, spread := p.withoutMasked(sum)
	if n, ok := rest.constant(); ok {
		return span{int64(n), int64(n) + spread}, true
	}
	for _, m := range slices.SortedFunc(maps.Keys(rest), func(a, b monomial) int { return slices.Compare(b[:], a[:]) }) {
		if v := p.inLoop(m); v != nil && choices > 0 && v.Is(isa.SELB) && isWholeMask(v.Args[2]) {
			others := rest.plus(poly{m: 1}, -rest[m])
			a, okA := p.bounded(others.plus(p.of(v.Args[0]), rest[m]), choices-1)
			b, okB := p.bounded(others.plus(p.of(v.Args[1]), rest[m]), choices-1)
			return span{min(a.low, b.low), max(a.high, b.high) + spread}, okA && okB
		}
	}
	return s, false
}

// isWholeMask reports whether word 0 of v is all ones or all zeros.
func isWholeMask(v *ir.Value) bool {
	return slices.ContainsFunc([]isa.Op{
		isa.CEQ, isa.CEQI, isa.CGT, isa.CGTI, isa.CLGT, isa.CLGTI, isa.FCEQ, isa.FCGT, isa.FCMEQ, isa.FCMGT, isa.FSM,
	}, v.Is)
}

// address is where an access points before its low bits are dropped, unless it goes to scratch.
func (p *prover) address(v *ir.Value) poly {
	args := v.Args
	if v.IsStore() {
		args = args[1:]
	}
	switch relative := v.Is(isa.LQR) || v.Is(isa.STQR); {
	case len(args) == 2:
		return p.of(args[0]).plus(p.of(args[1]), 1)
	case len(args) == 1 && v.Ref == nil:
		return p.withoutScratch(args[0]).plus(constant(v.Imm&^15), 1)
	case len(args) == 1:
		return nil
	case v.Ref == nil && !relative:
		return constant(v.Imm)
	case v.Ref == nil:
		return nil
	case relative:
		return p.symbol(v.Ref.Symbol).plus(constant(v.Ref.Addend), 1).plus(p.symbol(loadOffset), 1)
	}
	return p.symbol(v.Ref.Symbol).plus(constant(v.Ref.Addend), 1)
}

// withoutScratch looks through the choice that a conditional store makes.
func (p *prover) withoutScratch(v *ir.Value) poly {
	for i := 0; v.Is(isa.SELB) && i < 2; i++ {
		for m := range p.of(v.Args[i]) {
			if atom := p.atoms[m[0]]; atom != nil && atom.Kind == ir.Scratch {
				return p.withoutScratch(v.Args[1-i])
			}
		}
	}
	return p.of(v)
}

// greatest bounds word 0 of v, as an unsigned number.
func greatest(v *ir.Value) int64 {
	most := ^uint32(0)
	switch {
	case v.Ref != nil:
	case v.Is(isa.ROTMI):
		most >>= -v.Imm & 63
	case v.Is(isa.ANDI):
		most = uint32(v.Imm)
	case v.Is(isa.AND):
		for _, a := range v.Args {
			if a.Kind == ir.Const {
				most = min(most, a.Quad[0])
			}
		}
	}
	return int64(most)
}
