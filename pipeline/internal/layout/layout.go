// Package layout turns allocated blocks into the final run of instructions: it
// adds branches, hints and the padding that pairing needs, and describes the result.
//
// Wherever it can trade size for speed it weighs them on one scale: cycles for each
// call, by the blocks' estimated weights, against the policy's price for each word.
// Products of weights are converted to float64 for the reason that package cost gives.
package layout

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

type layout struct {
	*lir.Func
	priceInLoops float64
	chunks       []*chunk
	first        []*chunk // of each block, by Index
}

// chunk is a run of instructions that only its last can leave, and that is entered
// only at the top.
type chunk struct {
	index int
	block *lir.Block // that it starts in
	items []item
	pads  []bool // by item, and one more: a nop or lnop goes before it

	target  *chunk   // of its branch, if that has a fixed one in the function
	targets []*chunk // of its computed jump, but for target
	falls   bool     // control can go on to the next chunk
	weight  float64
	taken   float64 // the weight of its branch being taken
	from    *chunk  // its likeliest earlier predecessor
	arrives float64 // the weight of that edge
	ways    int     // the edges into it, but for the back edges of its loop
	latch   *chunk  // the last that branches back to it
	entered bool    // something reaches it

	hintFor *chunk // if it holds a hint, the chunk whose branch that names
	hinted  bool   // its own branch has a hint
	claimed bool   // a hint must stay in force through it, so it can hold no other
	relaxed bool   // its branch waits for its hint anyway, so pairing gains nothing

	address int // in words; an upper bound until the code is assembled
}

// item is an instruction, and the cycle of its chunk that it should issue in.
type item struct {
	*lir.Inst
	cycle int
	opens *lir.Block // the block that it is the first of
}

// Func lays out a function whose frame is built and whose blocks are arranged. An error is the source's fault.
func Func(f *lir.Func) (*mach.Func, error) {
	l := &layout{Func: f, priceInLoops: f.PriceInLoops()}
	l.makeChunks()
	l.schedule()
	if f.Policy.Optimise {
		l.spaceChannels()
		l.feedFetch()
		l.placeHints()
		l.feedFetch() // hints take the port too
		l.guardLandings()
		for l.pad(); l.lengthenHints() || l.guardLandings(); {
			l.pad()
		}
	} else if l.guards() {
		for l.guardLandings() {
		}
	}
	out := l.assemble()
	if size := 4 * len(out.Insts); size > isa.LocalStoreSize {
		return nil, ir.Errorf(f.Source.Pos, "%s is %d bytes of code, and local store holds %d", out.Name, size, isa.LocalStoreSize)
	}
	return out, l.reportLoops(out)
}

// priceIn is the cycles of each call that a word must save in c.
func (l *layout) priceIn(c *chunk) float64 {
	if c.block.Loop != nil {
		return l.priceInLoops
	}
	return l.Policy.WordPrice
}

// last is the chunk's last instruction, or a nop if it has none.
func (c *chunk) last() item {
	if len(c.items) == 0 {
		return item{Inst: &lir.Inst{Op: isa.NOP}, cycle: -1}
	}
	return c.items[len(c.items)-1]
}

// branch is the chunk's branch, call or return, or nil.
func (c *chunk) branch() *lir.Inst {
	if n := len(c.items); n > 0 && c.items[n-1].Kind >= lir.Call {
		return c.items[n-1].Inst
	}
	return nil
}

// dropsHint reports whether no hint is known to be in force after in.
func dropsHint(in *lir.Inst) bool {
	return in.Kind == lir.Call || in.Op == isa.SYNC || in.Op == isa.SYNCC
}

// words is the chunk's size with its padding.
func (c *chunk) words() int {
	n := len(c.items)
	for _, pad := range c.pads {
		if pad {
			n++
		}
	}
	return n
}
