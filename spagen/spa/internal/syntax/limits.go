package syntax

import (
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

	// SSA construction may make a phi for each shared register in each block.
	maxPhis = 1 << 20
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
func checkFlow(f *function, end token.Token) error {
	blocks := len(f.Labels) + len(f.branches)
	if blocks > maxBranches {
		return end.Limitf("%s has more labels and branches than the limit of %d", f.Name, maxBranches)
	}
	if blocks*len(f.Body) > maxPhis/4 && blocks*f.sharedRegisters() > maxPhis {
		return end.Limitf("%s has too many registers live across too many branches: the limit on their product is %d", f.Name, maxPhis)
	}
	return nil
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
