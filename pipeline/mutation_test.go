package pipeline_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/internal/check"
	"github.com/spagen/spu/pipeline/internal/random"
	"github.com/spagen/spu/pipeline/mach"
)

var mutants = flag.Int("mutants", 250, "how many changes of behaviour the checker must catch")

// A mutation makes a mistake that a compiler could make, at or after instruction i.
// It reports whether it applies there.
type mutation struct {
	name  string
	apply func(r *rand.Rand, f *mach.Func, i int) bool
}

var mutations = []mutation{
	{"wrong register", func(r *rand.Rand, f *mach.Func, i int) bool {
		in, operands := &f.Insts[i], f.Insts[i].Op.Operands()
		if len(operands) == 0 {
			return false
		}
		o := operands[r.IntN(len(operands))]
		in.SetReg(o.Field, f.Insts[near(r, f, i)].RT)
		return o.HasReg()
	}},
	{"wrong offset", func(r *rand.Rand, f *mach.Func, i int) bool {
		in := &f.Insts[i]
		in.Imm += in.Op.ImmKind().Align() * int32(r.IntN(5)-2)
		return in.Op.ImmKind() != isa.NoImm
	}},
	{"wrong stage", func(_ *rand.Rand, f *mach.Func, i int) bool {
		// The reader of a copy gets the original, which belongs to a later trip.
		in := &f.Insts[i]
		for _, field := range in.Op.Reads() {
			for j := range f.Insts {
				if c := &f.Insts[j]; isCopy(c) && c.Part == mach.Kernel && c.Loop == in.Loop && c.RT == in.Reg(field) {
					in.SetReg(field, c.RA)
					return true
				}
			}
		}
		return false
	}},
	{"dropped copy", func(_ *rand.Rand, f *mach.Func, i int) bool { return drop(f, i, isCopy) }},
	{"dropped store", func(_ *rand.Rand, f *mach.Func, i int) bool { return drop(f, i, isStore) }},
	{"swapped stores", func(_ *rand.Rand, f *mach.Func, i int) bool { return swap(f, i, isStore, isStore) }},
	{"load past a store", func(_ *rand.Rand, f *mach.Func, i int) bool {
		return swap(f, i, isStore, isLoad) || swap(f, i, isLoad, isStore)
	}},
	{"swapped neighbours", func(_ *rand.Rand, f *mach.Func, i int) bool {
		anything := func(in *mach.Inst) bool { return in.Op.ImmKind() != isa.ImmRel }
		return swap(f, i, anything, anything)
	}},
	{"store before the exit", func(_ *rand.Rand, f *mach.Func, i int) bool {
		if i+1 == len(f.Insts) || !f.Insts[i].Op.IsConditional() || !isStore(&f.Insts[i+1]) {
			return false
		}
		f.Insts[i].Imm -= 4
		f.Insts[i], f.Insts[i+1] = f.Insts[i+1], f.Insts[i]
		return true
	}},
	{"wrong instruction", func(r *rand.Rand, f *mach.Func, i int) bool {
		in, op := &f.Insts[i], isa.Op(r.IntN(isa.NumOps))
		for !slices.Equal(op.Operands(), in.Op.Operands()) {
			op = (op + 1) % isa.NumOps
		}
		in.Op = op
		return op != isa.Invalid
	}},
	{"one pass more or less", func(r *rand.Rand, f *mach.Func, i int) bool {
		// The hints are changed to match, as a compiler's mistake would have them.
		in := &f.Insts[i]
		if in.Part != mach.Prolog || in.Op != isa.AI {
			return false
		}
		loop, old, by := *in.Loop, in.Loop, 2*r.IntN(2)-1
		in.Imm, loop.ExtraTests = in.Imm+int32(by), loop.ExtraTests+by
		for j := range f.Insts {
			if f.Insts[j].Loop == old {
				f.Insts[j].Loop = &loop
			}
		}
		return true
	}},
}

func isCopy(in *mach.Inst) bool {
	return in.Op == isa.LR || (in.Op == isa.ORI || in.Op == isa.ROTQBYI || in.Op == isa.SHLQBYI) && in.Imm == 0
}
func isStore(in *mach.Inst) bool { return in.Op.IsStore() }
func isLoad(in *mach.Inst) bool  { return in.Op.IsLoad() }

func near(r *rand.Rand, f *mach.Func, i int) int { return min(max(i+r.IntN(17)-8, 0), len(f.Insts)-1) }

func drop(f *mach.Func, i int, fits func(*mach.Inst) bool) bool {
	applies := fits(&f.Insts[i])
	f.Insts[i].Inst, f.Insts[i].Ref = isa.Inst{Op: isa.LNOP}, mach.Ref{}
	return applies
}

// swap exchanges instruction i with the next that fits, short of a branch.
func swap(f *mach.Func, i int, first, second func(*mach.Inst) bool) bool {
	for j := i + 1; first(&f.Insts[i]) && j < len(f.Insts) && !f.Insts[j-1].Op.IsBranch() && !f.Insts[j].Op.IsBranch(); j++ {
		if second(&f.Insts[j]) {
			f.Insts[i], f.Insts[j] = f.Insts[j], f.Insts[i]
			return true
		}
	}
	return false
}

// mutate gives a changed copy of f, or nil. It favours the instructions of loops.
func (m mutation) mutate(r *rand.Rand, f *mach.Func) *mach.Func {
	mutant := *f
	for range 200 {
		mutant.Insts = append(mutant.Insts[:0:0], f.Insts...)
		i := r.IntN(len(f.Insts))
		if f.Insts[i].Loop == nil && r.IntN(4) > 0 || !m.apply(r, &mutant, i) {
			continue
		}
		if !slices.ContainsFunc(mutant.Insts, func(in mach.Inst) bool { _, err := in.Encode(); return err != nil }) {
			return &mutant
		}
	}
	return nil
}

// The simulator decides whether a change alters what the code does. The checker must
// then refuse it, with every hint still saying that all is well.
func TestCheckerCatchesMutations(t *testing.T) {
	caught, total, harmless := map[string]int{}, 0, 0
	for seed := *firstSeed; total < fewerIfShort(*mutants); seed++ {
		trial := random.NewTrial(seed)
		if trial.HasCustomABI() {
			continue // CompileFunc knows nothing of callees
		}
		source, err := trial.Source()
		require.NoError(t, err)
		code, diagnostics := pipeline.Compile(source, trial.Options)
		require.NoError(t, diagnostics.Err(), "seed %d", seed)
		good, reference, err := pipeline.CompileFunc(source.Funcs[0], trial.Options)
		require.NoError(t, err)
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		for _, m := range mutations {
			if code.Funcs[0] = m.mutate(r, good); code.Funcs[0] == nil {
				continue
			}
			verdict := check.Func(reference, code.Funcs[0], trial.CPU)
			if difference := random.Compare(source, code, trial.Counts()); difference == nil {
				harmless++
			} else if total++; assert.Error(t, verdict, "seed %d, %s: %v", seed, m.name, difference) {
				caught[m.name]++
			}
		}
	}
	t.Logf("%d changes altered behaviour, and %d did not; caught: %v", total, harmless, caught)
}
