package loopopt

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/quad"
	"github.com/spagen/spu/pipeline/ir"
)

// Induction merges the variables of a loop that are always equal, turns a compare
// with a limit into a count down to zero, folds offsets and shifts into the variables
// that they follow, and notes the trip counts that it knows.
func Induction(f *ir.Func, t estimate.Target) (changed bool) {
	loops, status, uses := cfg.ShapeLoops(f), f.ReadsStatus(), f.CountUses()
	for _, l := range loops.All {
		changed = mergeEqualPhis(l, status) || changed
	}
	if changed {
		f.Resolve()
		uses = f.CountUses()
	}
	for _, l := range loops.All {
		c := counted.Of(f, l, status)
		if c == nil {
			continue
		}
		l.NoteLatch(c.Trips(), c.Trips())
		// The pipeliner can merge a counter of words with a pointer, and one of halfwords not.
		cond := l.Latch().End.Args[0]
		costly := c.Half || form.ComparesWords(form.Of(cond).Op) && uses[cond.ID] == 1
		if costly && wantsCountdown(t, f, l, c.Compare == isa.CEQ && !c.Half) {
			changed = c.CountDown(l) || changed
		}
	}
	f.RemoveDead()
	uses = f.CountUses()
	for _, l := range loops.All {
		if shareStrides(t, f, l, uses, status) {
			f.RemoveDead()
			changed, uses = true, f.CountUses()
		}
	}
	for _, l := range loops.All {
		changed = rebase(f, l, loops, uses) || changed
	}
	if changed {
		cfg.Tidy(f)
	}
	return changed
}

// wantsCountdown weighs the instructions before the loop against a compare and a
// bump in it, unless those are cheap.
func wantsCountdown(t estimate.Target, f *ir.Func, l *ir.Loop, cheap bool) bool {
	if !estimate.IsPipelinable(f, l) {
		return false
	}
	m := t.Model(f, l, true)
	without := m.Interval(1)
	m.Shared[isa.Even] += 2
	return cheap || m.Interval(1) > without
}

// rebase finds the variables that move by a constant, and are only ever read with
// an invariant added or with their words shifted. It makes them hold that result.
func rebase(f *ir.Func, l *ir.Loop, loops *ir.Loops, uses []int32) (changed bool) {
	pre, latch := l.Preheader(), l.Latch()
	for v := range l.OwnValues() {
		phi, i := steppedOperand(v, l)
		if phi == nil || int(v.ID) >= len(uses) || v == phi.From(latch) || uses[phi.ID]+uses[phi.From(latch).ID] != 3 {
			continue
		}
		next, moving := phi.From(latch), v.Args[i].Resolved()
		first := pre.Add(f.CloneValue(v, slices.Clone(v.Args)...))
		first.Args[i] = phi.From(pre)
		phi.Args[l.Header.PredIndex(pre)] = first
		if v.Op == isa.SHLI {
			step := isa.Eval(v.Op, v.Imm, []isa.Quad{form.Of(next).Args[1].Quad}, nil)
			next.Op, next.Imm, next.Args = isa.A, 0, []*ir.Value{phi, pre.Add(f.NewConst(step, v.Pos))}
		}
		l.Record(v, "made a variable step through the results of "+v.Op.String())
		uses[moving.ID] += uses[v.ID] - 1
		cfg.Replace(v, moving)
		changed = true
	}
	return changed
}

// steppedOperand finds the bumped phi that v, or its bump, is operand i of, if v only
// offsets or shifts it.
func steppedOperand(v *ir.Value, l *ir.Loop) (phi *ir.Value, i int) {
	if op := form.Of(v).Op; op != isa.A && op != isa.SF && (op != isa.SHL || v.Op != isa.SHLI) {
		return nil, 0
	}
	inside := func(a *ir.Value) bool { return l.Contains(a.Resolved().Block) }
	i = slices.IndexFunc(v.Args, inside)
	if i < 0 || slices.ContainsFunc(v.Args[i+1:], inside) || form.Of(v).Op == isa.SF && i == 0 {
		return nil, 0
	}
	moving := v.Args[i].Resolved()
	if phi = moving; moving.Kind != ir.Phi {
		phi = form.Of(moving).Args[0].Value
	}
	if phi == nil || !counted.IsBumped(phi, l) || moving != phi && moving != phi.From(l.Latch()) {
		return nil, 0
	}
	return phi, i
}

// mergeEqualPhis merges phis that start alike, and that one instruction updates alike.
func mergeEqualPhis(l *ir.Loop, status bool) (changed bool) {
	type course struct {
		first  *ir.Value
		update form.Signature
	}
	pre, latch := l.Preheader(), l.Latch()
	seen := map[course]*ir.Value{}
	for _, phi := range l.Header.Phis {
		next := phi.From(latch)
		key := course{phi.From(pre), form.Signature{Kind: ir.Phi, Data: quad.WordZero(uint32(next.ID))}}
		if next.IsPure(status) && slices.Contains(next.Args, phi) {
			key.update = form.SignatureOf(next).Without(phi)
		}
		if twin := seen[key]; twin == nil {
			seen[key] = phi
		} else {
			l.Record(phi, "merged two variables that are always equal")
			cfg.Replace(phi, twin)
			changed = true
		}
	}
	return changed
}
