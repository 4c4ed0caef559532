package advice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// A pipe is not called full if it idles for more than one cycle in nearlyFull. It is a matter of taste.
const nearlyFull = 16

// Finish brings the report on each loop into line with the final code, which knows
// what the pipeliner could not.
func Finish(f *mach.Func) {
	for _, l := range f.Loops {
		if l.Registers > f.Registers {
			l.Values, l.Registers = l.Registers, f.Registers
		}
		if l.Pipelined {
			renameOps(f, l)
		}
		// The reason is in the report already.
		l.Advice = slices.DeleteFunc(l.Advice, func(a mach.Advice) bool {
			return l.Overlapping || a.Kind == mach.NotPipelined && len(a.Steps) == 0
		})
		if l.Test != nil && !l.Remainder {
			l.Advice = append(l.Advice, mach.Advice{Kind: mach.Promised, Text: fmt.Sprintf(
				"a test before the loop shows that no load reads what it stores: different memory groups would save its %d instructions, and a second loop of %d",
				l.Test.Own, l.Test.Copy)})
		}
		l.Optimal = l.Optimal && l.Cycles == l.Interval()
		traded := l.Fastest > 0 && l.Fastest < l.Interval()
		// A schedule that was slowed for size fills its spare slots, so its pipes say nothing.
		if traded || (l.Interval()-l.Bounds.Least())*nearlyFull > l.Interval() {
			l.Advice = slices.DeleteFunc(l.Advice, func(a mach.Advice) bool { return a.Kind == mach.FullPipe })
		}
		if traded {
			l.Optimal, l.Advice = false, slices.Insert(l.Advice, 0, mach.Advice{
				Kind: mach.Size, Gain: l.Interval() - l.Fastest,
				Text: fmt.Sprintf("the kernel could take %d cycles, and was given more for the sake of smaller code: compile at -O3", l.Fastest),
			})
		}
	}
}

// renameOps gives each op the mnemonic that it has in the kernel. An access's form and a
// branch's sense are chosen after scheduling.
func renameOps(f *mach.Func, l *mach.Loop) {
	type key struct {
		pos          mach.Pos
		stage        int
		class        isa.Class
		store, tests bool
	}
	keyOf := func(op isa.Op, pos mach.Pos, stage int) key {
		if op.IsBranch() { // layout may make one of its own
			pos, stage = mach.Pos{}, 0
		}
		return key{pos, stage, op.Class(), op.IsStore(), op.IsConditional()}
	}
	final := map[key][]isa.Op{}
	for i := range f.Insts {
		if in := &f.Insts[i]; in.Loop == l && in.Part == mach.Kernel && varies(in.Op) {
			k := keyOf(in.Op, in.Pos, in.Stage)
			final[k] = append(final[k], in.Op)
		}
	}
	var ops []*mach.LoopOp
	for i := range l.Ops {
		if varies(l.Ops[i].Op) {
			ops = append(ops, &l.Ops[i])
		}
	}
	slices.SortStableFunc(ops, func(a, b *mach.LoopOp) int { return a.Time%l.Interval() - b.Time%l.Interval() })
	for _, op := range ops {
		k := keyOf(op.Op, op.Pos, op.Time/l.Interval())
		if found := final[k]; len(found) > 0 {
			op.Op, op.Text, final[k] = found[0], found[0].String()+strings.TrimPrefix(op.Text, op.Op.String()), found[1:]
		}
	}
}

func varies(op isa.Op) bool { return op.IsLoad() || op.IsStore() || op.IsBranch() }
