package opt

import (
	"math/rand/v2"
	"testing"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

func pureOps() (ops []isa.Op) {
	for op := range isa.Op(isa.NumOps) {
		if op.Pure() && op.Class() != isa.ClassEDP {
			ops = append(ops, op)
		}
	}
	return ops
}

func randomImm(r *rand.Rand, op isa.Op) int32 {
	legal := op.ImmKind().Range()
	if imm := int32(edgyWord(r)); legal.Contains(int64(imm)) {
		return imm
	}
	return legal.Min + r.Int32N(legal.Max-legal.Min+1)
}

// byteControl is a constant that moves or masks whole bytes for most instructions.
func byteControl(r *rand.Rand) isa.Quad {
	var bytes [16]byte
	for i := range bytes {
		bytes[i] = pickFrom(r, byte(r.IntN(32)), byte(r.IntN(16)), byte(r.IntN(16)), byte(i), byte(r.Uint32()))
	}
	return pickFrom(r, isa.QuadFromBytes(bytes), eval(isa.FSMB, edgyQuad(r)), and(edgyQuad(r), isa.Splat(0x00380038)))
}

// sample is an instruction, some of whose operands are constants, and their values.
type sample struct {
	*ir.Value
	quads []isa.Quad
}

func (s sample) result() isa.Quad { return isa.Eval(s.Op, s.Imm, s.quads, nil) }

func (s sample) quadOf(t term) isa.Quad {
	if t.isConst() {
		return t.quad
	}
	return s.quads[t.value.Reg]
}

func samples(yield func(*rand.Rand, sample) bool) {
	r, f := rand.New(rand.NewPCG(3, 3)), &ir.Func{}
	for _, op := range pureOps() {
		for range 400 {
			s := sample{Value: f.NewInst(op, randomImm(r, op), nil)}
			for i := range op.Reads() {
				arg := f.NewConst(pickFrom(r, edgyQuad(r), byteControl(r)), nil)
				s.Args, s.quads = append(s.Args, arg), append(s.quads, arg.Quad)
				if r.IntN(3) > 0 {
					arg.Kind, arg.Reg = ir.Input, isa.Reg(i)
				}
			}
			if !yield(r, s) {
				return
			}
		}
	}
}

func TestFormsAndImmediatesAgreeWithTheInstructions(t *testing.T) {
	for _, s := range samples {
		f := formOf(s.Value)
		if f.op == isa.Invalid {
			continue
		}
		var args []isa.Quad
		for _, a := range f.operands() {
			args = append(args, s.quadOf(a))
		}
		if eval(f.op, args...) != s.result() {
			t.Fatalf("%v %d of %v is not %v of %v", s.Op, s.Imm, s.quads, f.op, args)
		}
		if op, imm, rest, ok := f.immediate(); ok && isa.Eval(op, imm, []isa.Quad{s.quadOf(rest)}, nil) != s.result() {
			t.Fatalf("%v of %v is not %v %d", f.op, args, op, imm)
		}
		if commutes(f.op) {
			if args[0], args[1] = args[1], args[0]; eval(f.op, args...) != s.result() {
				t.Fatalf("%v does not commute on %v", f.op, args)
			}
		}
	}
}

func TestDeducedFactsHold(t *testing.T) {
	for r, s := range samples {
		f := formOf(s.Value)
		if f.op == isa.Invalid {
			continue
		}
		var args []facts
		for _, a := range f.operands() {
			k := exactly(s.quadOf(a))
			if !a.isConst() {
				k.low, k.high = fromKnown(k.low, edgyQuad(r))
			}
			args = append(args, k)
		}
		k, is := deduce(f.op, args), exactly(s.result())
		if !within(k.low, is.low) || !within(is.high, k.high) || k.mask && !is.mask || k.splat && !is.splat {
			t.Fatalf("%v of %v gives %v, against %+v", f.op, args, s.result(), k)
		}
	}
}

func TestBitsThatAreNotDemandedDoNotMatter(t *testing.T) {
	for r, s := range samples {
		wanted := pickFrom(r, edgyQuad(r), wordZero(edgyWord(r)), and(edgyQuad(r), byteControl(r)))
		before := s.result()
		if x := passesOn(s.Value, wanted); x != nil && !disjoint(wanted, xor(before, s.quads[x.Reg])) {
			t.Fatalf("%v %d of %v changes bits of %v", s.Op, s.Imm, s.quads, wanted)
		}
		read := operandDemands(s.Value, wanted)
		for i := range s.quads {
			s.quads[i] = xor(s.quads[i], and(not(read[i]), pickFrom(r, ones(), edgyQuad(r))))
		}
		if !disjoint(wanted, xor(before, s.result())) {
			t.Fatalf("bits %v of %v %d depend on more than %v", wanted, s.Op, s.Imm, read)
		}
	}
}

func TestByteMapsAgreeWithTheInstructions(t *testing.T) {
	for _, s := range samples {
		m, ok := byteMapOf(s.Value)
		if !ok {
			continue
		}
		var bytes [16]byte
		for i, p := range m {
			if bytes[i] = p.n; p.from != nil {
				bytes[i] = s.quadOf(termOf(p.from)).Bytes()[p.n]
			}
		}
		if isa.QuadFromBytes(bytes) != s.result() {
			t.Fatalf("%v %d of %v is not %v", s.Op, s.Imm, s.quads, m)
		}
	}
}
