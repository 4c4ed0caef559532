package bitfacts_test

import (
	"testing"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/bitfacts"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/opt/opttest"
	"github.com/spagen/spu/pipeline/internal/quad"
)

func TestDeducedFactsHold(t *testing.T) {
	for r, s := range opttest.Samples {
		f := form.Of(s.Value)
		if f.Op == isa.Invalid {
			continue
		}
		var args []bitfacts.Facts
		for _, a := range f.Operands() {
			k := bitfacts.Exactly(s.QuadOf(a))
			if !a.IsConst() {
				k.Low, k.High = bitfacts.FromKnown(k.Low, opttest.EdgyQuad(r))
			}
			args = append(args, k)
		}
		k, is := bitfacts.Deduce(f.Op, args), bitfacts.Exactly(s.Result())
		if !quad.Within(k.Low, is.Low) || !quad.Within(is.High, k.High) || k.Mask && !is.Mask || k.Splat && !is.Splat {
			t.Fatalf("%v of %v gives %v, against %+v", f.Op, args, s.Result(), k)
		}
	}
}

func TestBitsThatAreNotDemandedDoNotMatter(t *testing.T) {
	for r, s := range opttest.Samples {
		wanted := opttest.PickFrom(r, opttest.EdgyQuad(r), quad.WordZero(opttest.EdgyWord(r)), quad.And(opttest.EdgyQuad(r), opttest.ByteControl(r)))
		before := s.Result()
		if x := bitfacts.PassesOn(s.Value, wanted); x != nil && !quad.Disjoint(wanted, quad.Xor(before, s.Quads[x.Reg])) {
			t.Fatalf("%v %d of %v changes bits of %v", s.Op, s.Imm, s.Quads, wanted)
		}
		read := bitfacts.OperandDemands(s.Value, wanted)
		for i := range s.Quads {
			s.Quads[i] = quad.Xor(s.Quads[i], quad.And(quad.Not(read[i]), opttest.PickFrom(r, quad.Ones(), opttest.EdgyQuad(r))))
		}
		if !quad.Disjoint(wanted, quad.Xor(before, s.Result())) {
			t.Fatalf("bits %v of %v %d depend on more than %v", wanted, s.Op, s.Imm, read)
		}
	}
}
