package separation

import (
	"maps"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// A stream is an address in the first trip of the innermost loop, less any constant, and its step.
type stream struct{ start, step poly }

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
	steady := poly{}
	for m, k := range a.address {
		if index := p.atoms[m[0]]; index != nil && m[1] == 0 && l.Contains(index.Block) && !l.Carries(index) && k > 0 {
			a.high += min(greatest(index)*int64(k), slack)
		} else {
			steady[m] = k
		}
	}
	start, step, ok := p.line(steady, l)
	if !ok {
		return a
	}
	offset := start[monomial{}]
	delete(start, monomial{})
	a.low, a.high = int64(offset), a.high+int64(offset)
	i := slices.IndexFunc(p.streams, func(s *stream) bool { return maps.Equal(s.start, start) && maps.Equal(s.step, step) })
	if i < 0 {
		i, p.streams = len(p.streams), append(p.streams, &stream{start, step})
	}
	a.stream = p.streams[i]
	return a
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
