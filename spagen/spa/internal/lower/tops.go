package lower

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa/internal/syntax"
)

// tops keeps apart nested loops that start at one statement. With one block for their
// top they would be one loop, and the inner one could not be pipelined.
//
// Branches back close different loops if they name different labels, or if the first
// of them closes a single basic block.
type tops struct {
	inner map[int][]*ir.Block // by statement: those after the outermost's, in order
	of    map[*syntax.Stmt]*ir.Block
}

func (l *lowerer) findTops() {
	type loop struct {
		label    *syntax.Label
		oneBlock bool
	}
	l.tops = tops{map[int][]*ir.Block{}, map[*syntax.Stmt]*ir.Block{}}
	blocks, taken := map[loop]*ir.Block{}, map[int]bool{}
	for i, s := range slices.Backward(l.src.Body) {
		if s.Target == nil || s.Target.Index > i {
			continue
		}
		at := s.Target.Index
		key := loop{s.Target, !slices.ContainsFunc(l.src.Body[at:i], isBranch)}
		if blocks[key] == nil {
			if blocks[key] = l.blocks[at]; taken[at] {
				blocks[key] = l.Func.NewBlock()
				l.tops.inner[at] = append(l.tops.inner[at], blocks[key])
			}
			blocks[key].Label, taken[at] = s.Target.Name, true
		}
		l.tops.of[s] = blocks[key]
	}
}

func isBranch(s *syntax.Stmt) bool { return s.Target != nil || s.Kind.Ends() }

func (l *lowerer) target(s *syntax.Stmt) *ir.Block {
	return cmp.Or(l.tops.of[s], l.blocks[s.Target.Index])
}
