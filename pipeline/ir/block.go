package ir

import (
	"slices"

	"github.com/spagen/spu/pipeline/mach"
)

// Block is a basic block. The two successors of a Branch are different blocks.
type Block struct {
	ID     ID
	Label  string
	Symbol string // that names its address, if the source has a Goto to it
	Phis   []*Value
	Values []*Value
	End    *Value // its terminator
	Preds  []*Block
	Succs  []*Block

	// Likely is the successor that the source or a pass expects, or nil. Chance is the
	// probability of going there, with 0 for LikelyChance. The others share the rest.
	Likely *Block
	Chance float64

	Loop *LoopInfo // on a loop's header

	blockMarks
}

// What is assumed where the source gives no number. Neither was measured on programs:
// a call of 16 trips is short enough for the way into a loop to matter, and an unlikely
// branch is as rare as such a loop's exit.
const (
	// DefaultTrips is the trips in one run of a loop of which nothing is known.
	DefaultTrips = 16
	// LikelyChance is the probability of a successor that is only said to be likely.
	LikelyChance = 1 - 1.0/DefaultTrips
)

// LoopInfo is what is known of a loop beyond its blocks. A trip is one run of its header.
// MinTrip and MaxTrip were promised by the source or proved by a pass. Wrong code follows from
// either being untrue, so a pass that changes how often the header runs must mend them.
type LoopInfo struct {
	Name      string
	Pos       *Pos
	Region    *Region
	MinTrip   int // no run makes fewer trips
	MaxTrip   int // no run makes more; 0 for no bound
	UsualTrip int // the source expects about this many; 0 if it did not say
	Unroll    int // the source asks for this factor; 0 leaves it to the compiler
	MaxCycles int // the source wants an error if one of its trips takes longer; 0 for none

	Unrolled  int  // trips of the source in one trip now; 0 means 1
	Remainder bool // it runs only the few trips that an unrolled loop leaves over
	Rewrites  []mach.Rewrite
	Form      mach.Form

	loopMarks
}

// Report starts the report on the loop, as one that is not pipelined.
func (info *LoopInfo) Report() *mach.Loop {
	r := &mach.Loop{
		Name: info.Name, Pos: info.Pos.Plain(), Remainder: info.Remainder, Form: info.Form, MinTrip: info.MinTrip,
		Rewrites: slices.Clip(info.Rewrites), Unroll: max(1, info.Unrolled), Stages: 1, Copies: 1,
	}
	if info.Region != nil && info.Region.Fallback {
		r.Overlapping, r.Test = true, nil
	}
	return r
}

// NewBlock adds an empty block to the function.
func (f *Func) NewBlock() *Block {
	f.blocks++
	b := &Block{ID: f.blocks}
	f.Blocks = append(f.Blocks, b)
	return b
}

// All visits the block's phis, values and terminator.
func (b *Block) All(yield func(*Value) bool) {
	for _, list := range [...][]*Value{b.Phis, b.Values} {
		for _, v := range list {
			if !yield(v) {
				return
			}
		}
	}
	if b.End != nil {
		yield(b.End)
	}
}

// Add appends v to the block's phis or values, and returns it.
func (b *Block) Add(v *Value) *Value {
	v.Block = b
	if v.Kind == Phi {
		b.Phis = append(b.Phis, v)
	} else {
		b.Values = append(b.Values, v)
	}
	return v
}

// Close ends the block with a terminator and adds its edges. The caller gives
// each phi of a successor its new last argument.
func (b *Block) Close(end *Value, succs ...*Block) {
	end.Block, b.End, b.Succs = b, end, succs
	for _, s := range succs {
		s.Preds = append(s.Preds, b)
	}
}

// Open removes the block's terminator and the edges that leave it.
func (b *Block) Open() {
	for _, s := range b.Succs {
		s.RemovePred(b)
	}
	b.End, b.Succs, b.Likely, b.Chance = nil, nil, nil, 0
}

// PredIndex is the position of pred among the predecessors, and so among each
// phi's arguments.
func (b *Block) PredIndex(pred *Block) int { return slices.Index(b.Preds, pred) }

// RemovePred takes pred from the predecessors, and its argument from each phi.
func (b *Block) RemovePred(pred *Block) {
	i := b.PredIndex(pred)
	b.Preds = slices.Delete(b.Preds, i, i+1)
	for _, phi := range b.Phis {
		if phi.Kind == Phi && len(phi.Args) > 0 { // a Builder's have none yet
			phi.Args = slices.Delete(phi.Args, i, i+1)
		}
	}
}

// SplitEdge puts a new empty block on the edge between from and to.
func (f *Func) SplitEdge(from, to *Block) *Block {
	mid := f.NewBlock()
	mid.End = f.NewValue(Jump, from.End.Pos)
	mid.End.Block, mid.Preds, mid.Succs = mid, []*Block{from}, []*Block{to}
	from.Succs[slices.Index(from.Succs, to)] = mid
	to.Preds[to.PredIndex(from)] = mid
	if from.Likely == to {
		from.Likely = mid
	}
	return mid
}
