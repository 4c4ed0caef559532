package cost

import (
	"math/bits"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/quad"
	"github.com/spagen/spu/pipeline/ir"
)

// A test of a small field of bits is the one kind of branch whose odds the code shows: if
// the data is even, a field of k bits has one given value once in 2^k times. Wider fields
// are seldom even, and say no more than that the value is rare.
const (
	maxFieldBits   = 8
	minFieldChance = 1.0 / 32
)

// fieldTest finds where b goes when a field has the one value that its branch tests for,
// and the chance of that. It returns nil for any other block.
func fieldTest(b *ir.Block) (succ *ir.Block, chance float64) {
	if b.End.Kind != ir.Branch || form.TestsHalf(b.End.Op) {
		return nil, 0
	}
	test, ifNonzero := formAhead(b.End.Args[0].Resolved()), false
	if test.Op == isa.CEQ && test.Args[1].IsConst() {
		test, ifNonzero = formAhead(test.Args[0].Value), true
	}
	width := fieldWidth(&test)
	if width < 2 || width > maxFieldBits {
		return nil, 0
	}
	if succ = b.Succs[0]; form.GoesIfNonzero(b, succ) != ifNonzero {
		succ = b.Succs[1]
	}
	return succ, max(1/float64(int(1)<<width), minFieldChance)
}

// formAhead is the form of v, even if a pass has had it computed a trip ahead, and so made
// it a phi of two copies. Like form.Of, it takes the nil of a constant operand.
func formAhead(v *ir.Value) form.Form {
	if v != nil && v.Kind == ir.Phi && len(v.Args) == 2 && v.Args[0].Kind == ir.Inst && v.Args[1].Is(v.Args[0].Op) && v.Args[0].Imm == v.Args[1].Imm {
		v = v.Args[1].Resolved()
	}
	return form.Of(v)
}

// fieldWidth counts the bits that a mask or a shift right leaves of word 0, or is 0.
func fieldWidth(f *form.Form) int {
	if f.Op != isa.AND && f.Op != isa.ROTM || !f.Args[1].IsConst() {
		return 0
	}
	// The bits of compares, gathered or not, are seldom even or independent.
	if op := form.Of(f.Args[0].Value).Op; op == isa.GB || op == isa.GBH || op == isa.GBB || form.ComparesWords(op) {
		return 0
	}
	return bits.OnesCount32(quad.Eval(f.Op, quad.Ones(), f.Args[1].Quad)[0])
}

// fieldExit is the chance that b leaves l by a test of a field, or 0.
func fieldExit(l *ir.Loop, b *ir.Block) float64 {
	succ, chance := fieldTest(b)
	if succ == nil || b.Likely != nil || l.Contains(succ) {
		return 0
	}
	return chance
}
