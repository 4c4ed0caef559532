package syntax

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

// Limits on a file, all far above what a kernel needs.
const (
	localStore = 256 << 10

	maxInstructions = localStore / 4
	maxNames        = 2 * maxInstructions // of registers, groups, labels and symbols
	maxAlign        = 17                  // the operand of .align
	maxBranches     = 8192                // with labels, in one function
	maxLoopDepth    = 100
	maxCrossings    = 1 << 20
)

// declaration takes the name that a statement declares.
func (p *Parser) declaration(what string) (token.Token, error) {
	name, err := p.Name(what)
	if err != nil {
		return name, err
	}
	return name, p.countName(name)
}

func (p *Parser) countName(name token.Token) error {
	if p.names++; p.names > maxNames {
		return name.Limitf("the file declares more than the limit of %d names", maxNames)
	}
	return nil
}

func (p *Parser) countInstruction(at token.Token) error {
	if p.instructions++; p.instructions > maxInstructions {
		return at.Limitf("there are more than %d instructions, which is all that the 256 KiB local store holds", maxInstructions)
	}
	return nil
}

// checkFlow refuses a function whose control flow would take too long to follow.
func (p *Parser) checkFlow(f *function, end token.Token) error {
	blocks := len(f.Labels) + len(f.branches)
	switch {
	case blocks > maxBranches:
		return end.Limitf("%s has more labels and branches than the limit of %d", f.Name, maxBranches)
	case len(f.branches) > maxLoopDepth && f.loopDepth() > maxLoopDepth:
		return end.Limitf("the loops of %s nest deeper than the limit of %d", f.Name, maxLoopDepth)
	}
	if p.crossings += f.crossings(blocks); p.crossings > maxCrossings {
		return end.Limitf("there are too many registers live across too many branches and calls: the limit on their product is %d", maxCrossings)
	}
	return nil
}

// loopDepth is the most labels that any one statement has a branch back to after it.
func (f *function) loopDepth() (deepest int) {
	change, open := make([]int, len(f.Body)+1), map[*Label]bool{}
	for i, s := range slices.Backward(f.Body) {
		if s.Target != nil && s.Target.Index <= i && !open[s.Target] {
			open[s.Target] = true
			change[s.Target.Index]++
			change[i+1]--
		}
	}
	depth := 0
	for _, n := range change {
		depth += n
		deepest = max(deepest, depth)
	}
	return deepest
}

// crossings bounds the values that SSA form adds: a phi for each shared register in
// each block, and a result for each argument register at each call.
func (f *function) crossings(blocks int) (n int) {
	for _, s := range f.Body {
		if s.Kind == ir.Call || s.Kind == ir.TailCall {
			n += int(ir.LastArg)
		}
	}
	const negligible = 1024
	if blocks*len(f.Body) > negligible {
		n += blocks * f.sharedRegisters()
	}
	return n
}

// sharedRegisters counts those that some block reads before it writes them.
func (f *function) sharedRegisters() int {
	writtenIn, shared := map[*ir.Var]int{}, map[*ir.Var]bool{}
	block, labels := 1, f.Labels
	for i, s := range f.Body {
		for ; len(labels) > 0 && labels[0].Index == i; labels = labels[1:] {
			block++
		}
		for _, o := range s.Args {
			if writtenIn[o.Var] != block {
				shared[o.Var] = true
			}
		}
		if s.Dst != nil {
			writtenIn[s.Dst.Var] = block
		}
		if s.Target != nil {
			block++
		}
	}
	return len(shared)
}
