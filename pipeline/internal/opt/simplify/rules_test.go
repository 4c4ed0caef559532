package simplify

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/bitfacts"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/opt/loopopt"
	"github.com/spagen/spu/pipeline/internal/opt/opttest"
	"github.com/spagen/spu/pipeline/internal/opt/rules"
	"github.com/spagen/spu/pipeline/ir"
)

func TestEveryRuleHolds(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, rule := range rules.All {
		p, tried := rule.Parse(), 0
		require.LessOrEqual(t, len(p.From), rules.MaxNodes)
		for range 3000 {
			m := matcher{Pattern: &p}
			for i, n := range p.From {
				m.terms[i].Quad = opttest.QuadOfClass(r, n.Name)
			}
			if p.When.IsTrue(bitfacts.Exactly(m.bound('x').Quad), bitfacts.Exactly(m.bound('y').Quad)) {
				if tried++; m.evaluate(p.From, 0) != m.evaluate(p.To, 0) {
					t.Fatalf("%s is not %s for %v", rule.From, rule.To, m.terms[:len(p.From)])
				}
			}
		}
		require.Greater(t, tried, 30, rule.From)
	}
}

// inLoop makes a function that returns an expression, from a loop that it leaves at once.
func inLoop(r *rand.Rand, e rules.Expression) (f *ir.Func, body *ir.Block) {
	b, next := ir.NewBuilder("f", nil), isa.Reg(10)
	body, done := b.Func.NewBlock(), b.Func.NewBlock()
	b.Start(body)
	more := b.Inst(isa.RDCH, 29)
	varying := func() *ir.Value {
		if next++; r.IntN(2) == 0 {
			return b.Inst(isa.RDCH, 29) // it varies, but is none of the loop's state
		}
		x := &ir.Var{Initial: b.Input(next)}
		defer b.Set(x, more)
		return b.Get(x)
	}
	root := opttest.Instance(b, r, varying, e)
	b.Branch(isa.BRNZ, more, body, done)
	b.Start(done)
	b.Return([]isa.Reg{3}, root)
	b.Finish()
	return b.Func, body
}

func TestEveryRuleIsReached(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for _, rule := range rules.All {
		p, gone := rule.Parse(), false
		for try := 0; try < 20 || try < 1000 && !gone; try++ {
			f, body := inLoop(r, p.From)
			run := ir.Interpreter{}
			for i := range run.Regs {
				run.Regs[i] = opttest.EdgyQuad(r)
			}
			Clean(f, estimate.Target{})
			again, before, old := run, estimate.Size(body), f.NumValues()
			require.NoError(t, run.Run(f))
			Run(f, estimate.Target{})
			loopopt.Hoist(f, estimate.Target{Registers: 126})
			require.NoError(t, again.Run(f))
			require.Equal(t, run.Regs[3], again.Regs[3], rule.From)
			result := f.Blocks[len(f.Blocks)-1].End.Args[0]
			gone = gone || form.Of(result).Op != p.From[0].Op || p.When.IsAboutCost() && int(result.ID) >= old || estimate.Size(body) < before
		}
		require.True(t, gone, "nothing becomes of %s", rule.From)
	}
}
