package ir

import (
	"iter"
	"slices"

	"github.com/spagen/spu/pipeline/mach"
)

// From is the argument that a phi takes from pred.
func (v *Value) From(pred *Block) *Value { return v.Args[v.Block.PredIndex(pred)].Resolved() }

// IsLeaf reports whether v is no instruction, and the same wherever it stands.
func (v *Value) IsLeaf() bool {
	switch v.Kind {
	case Const, Undef, PC, PICOffset, StackArray, Scratch:
		return true
	default:
		return false
	}
}

// IsPure reports whether v is an instruction that may be moved, repeated or dropped
// at will. Status is the function's ReadsStatus.
func (v *Value) IsPure(status bool) bool {
	return v.Kind == Inst && v.Op.Pure() && !v.HasEffect(status)
}

// Incoming lists what each phi of b takes from pred.
func (b *Block) Incoming(pred *Block) []*Value {
	i := b.PredIndex(pred)
	args := make([]*Value, len(b.Phis))
	for j, phi := range b.Phis {
		args[j] = phi.Args[i].Resolved()
	}
	return args
}

// Other is where b's branch goes if not to succ.
func (b *Block) Other(succ *Block) *Block { return b.Succs[1-slices.Index(b.Succs, succ)] }

// CountUses counts, by ID, the operands that name each value.
func (f *Func) CountUses() []int32 {
	uses := make([]int32, f.NumValues())
	for v := range f.Values {
		for _, a := range v.Args {
			uses[a.ID]++
		}
	}
	return uses
}

// Accesses lists the loads and stores of some blocks, in order.
func Accesses(blocks ...*Block) (list []*Value) {
	for _, b := range blocks {
		for _, v := range b.Values {
			if v.IsAccess() {
				list = append(list, v)
			}
		}
	}
	return list
}

// Exit is the first successor of b that lies outside the loop, or nil.
func (l *Loop) Exit(b *Block) *Block {
	for _, s := range b.Succs {
		if !l.Contains(s) {
			return s
		}
	}
	return nil
}

// Exits counts the blocks that can leave the loop.
func (l *Loop) Exits() (n int) {
	for _, b := range l.Blocks {
		if l.Exit(b) != nil {
			n++
		}
	}
	return n
}

// Carries reports whether v is a phi that carries a value from trip to trip of l.
func (l *Loop) Carries(v *Value) bool { return v.Kind == Phi && v.Block == l.Header }

// OwnValues visits the values of the loop that lie in no loop inside it.
func (l *Loop) OwnValues() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		for _, b := range l.Blocks {
			for i := 0; l.nest.Of(b) == l && i < len(b.Values); i++ {
				if !yield(b.Values[i]) {
					return
				}
			}
		}
	}
}

// Effects lists the loop's stores in order, and says whether it has a barrier.
func (l *Loop) Effects() (stores []*Value, barrier bool) {
	for _, b := range l.Blocks {
		for _, v := range b.Values {
			if barrier = barrier || v.IsBarrier(); v.IsStore() {
				stores = append(stores, v)
			}
		}
	}
	return stores, barrier
}

// Record tells the loop's report, once, of a kind of change. The loop may be nil.
func (l *Loop) Record(at *Value, text string) {
	if l != nil && l.Header.Loop != nil {
		l.Header.Loop.Record(at, text)
	}
}

// Record tells the report, once, of a kind of change. Copies of info do not see it.
func (info *LoopInfo) Record(at *Value, text string) {
	if !slices.ContainsFunc(info.Rewrites, func(r mach.Rewrite) bool { return r.Text == text }) {
		info.Rewrites = append(slices.Clip(info.Rewrites), mach.Rewrite{Pos: at.Pos.Plain(), Text: text})
	}
}

// AlwaysRuns reports whether every trip that goes round the loop runs b.
func (l *Loop) AlwaysRuns(b *Block) bool {
	return !slices.ContainsFunc(l.Header.Preds, func(p *Block) bool { return l.Contains(p) && !l.nest.Dominates(b, p) })
}

// Speculate notes that v, if it is a load, may now run where the source's does not.
func (v *Value) Speculate() {
	if v.IsLoad() && v.Access != nil {
		v.Access = v.Access.In(v.Access.Region)
		v.Access.Speculative = true
	}
}

// SameGroups reports whether two accesses go through one pointer, in the same groups, and
// a test has shown the same of both. Either may be nil.
func (a *Access) SameGroups(b *Access) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Pointer == b.Pointer && a.Tested == b.Tested && slices.Equal(a.Groups, b.Groups)
}

// IsPolled reports whether v is a load of a loop that may be waiting: see Access.Polled.
func (v *Value) IsPolled() bool { return v.Access != nil && v.Access.Polled }
