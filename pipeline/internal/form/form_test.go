package form_test

import (
	"testing"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/opt/opttest"
	"github.com/spagen/spu/pipeline/internal/quad"
)

func TestFormsAndImmediatesAgreeWithTheInstructions(t *testing.T) {
	for _, s := range opttest.Samples {
		f := form.Of(s.Value)
		if f.Op == isa.Invalid {
			continue
		}
		var args []isa.Quad
		for _, a := range f.Operands() {
			args = append(args, s.QuadOf(a))
		}
		if quad.Eval(f.Op, args...) != s.Result() {
			t.Fatalf("%v %d of %v is not %v of %v", s.Op, s.Imm, s.Quads, f.Op, args)
		}
		if op, imm, rest, ok := f.Immediate(); ok && isa.Eval(op, imm, []isa.Quad{s.QuadOf(rest)}, nil) != s.Result() {
			t.Fatalf("%v of %v is not %v %d", f.Op, args, op, imm)
		}
		if form.Commutes(f.Op) {
			if args[0], args[1] = args[1], args[0]; quad.Eval(f.Op, args...) != s.Result() {
				t.Fatalf("%v does not commute on %v", f.Op, args)
			}
		}
	}
}
