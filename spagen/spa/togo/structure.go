package togo

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// Structuring never reorders blocks: it finds the runs of them that the source
// meant as a loop or as the arm of an if. A run qualifies if control enters it only
// at its first block, which is the builder's rule for jumps. What is left over is a
// goto, so any graph comes out as itself with some empty blocks added.

// maxDepth is the nesting beyond which a goto reads better than an if.
const maxDepth = 16

// A step is one statement of a scope.
type step struct {
	kind  stepKind
	block *ir.Block // the one to place, run or go to
	test  *test     // a jump without one is always taken
	loop  *loop
	arms  []*scope
}

type stepKind uint8

const (
	placeStep stepKind = iota // a label, if one turns out to be needed
	codeStep
	loopStep
	ifStep
	gotoStep
	breakStep
)

// A test holds if the branch that ends a block is taken or, if negated, if it is not.
type test struct {
	branch  *ir.Value
	negated bool
}

// A scope is the body of a function, a loop or an arm.
type scope struct {
	parent *scope
	depth  int
	steps  []step
}

func (s *scope) encloses(inner *scope) bool {
	for inner != nil && inner != s {
		inner = inner.parent
	}
	return inner == s
}

type loop struct {
	header, after *ir.Block
	again         *test // nil unless the loop is a do-while
	name          string
}

// A structure is a function's blocks in nested scopes.
type structure struct {
	root     *scope
	scopeOf  map[*ir.Block]*scope
	index    map[*ir.Block]int
	targeted map[*ir.Block]bool // by a goto
	dom      *ir.Dominators

	blocks []*ir.Block // less the landings of computed jumps, which the builder adds
	flat   bool        // there is such a jump, which may enter any run
	open   []*loop
}

func newStructure(f *ir.Func) *structure {
	s := &structure{
		scopeOf: map[*ir.Block]*scope{}, index: map[*ir.Block]int{}, targeted: map[*ir.Block]bool{},
		dom: f.Dominators(), blocks: slices.DeleteFunc(slices.Clone(f.Blocks), (*ir.Block).IsLanding),
	}
	for i, b := range s.blocks {
		s.index[b] = i
	}
	s.flat = len(s.blocks) < len(f.Blocks)
	s.root = s.sequence(&scope{}, run{0, len(s.blocks)}, nil)
	return s
}

// A run is the blocks from first up to, and not including, end.
type run struct{ first, end int }

func (r run) has(i int) bool { return r.first <= i && i < r.end }

func (s *structure) at(i int) *ir.Block {
	if i == len(s.blocks) {
		return nil
	}
	return s.blocks[i]
}

// sequence makes a scope of a run, whose end leads to follow.
func (s *structure) sequence(parent *scope, r run, follow *ir.Block) *scope {
	sc := &scope{parent: parent, depth: parent.depth + 1}
	for r.first < r.end {
		b := s.blocks[r.first]
		var to *ir.Block
		isTop := len(s.open) > 0 && s.open[len(s.open)-1].header == b
		if !isTop {
			sc.steps = append(sc.steps, step{kind: placeStep, block: b})
		}
		if end := s.loopEnd(r); end > 0 && !isTop && !s.flat {
			r.first, to = end, s.loop(sc, run{r.first, end})
		} else {
			r.first, to = s.block(sc, r, follow)
		}
		if next := s.at(r.first); to != nil && (r.first < r.end && to != next || r.first == r.end && to != follow) {
			s.jump(sc, to, nil)
		}
	}
	return sc
}

// loopEnd returns the end of the loop that starts the run and lies within it, or 0. One
// with a second way back stays gotos: Continue would join the two, and so change what
// it promises about memory.
func (s *structure) loopEnd(r run) int {
	header, end := s.blocks[r.first], 0
	for _, p := range header.Preds {
		if s.dom.Dominates(header, p) {
			if !r.has(s.index[p]) || end > 0 {
				return 0
			}
			end = s.index[p] + 1
		}
	}
	if end == 0 || !s.enteredAtTop(run{r.first, end}) {
		return 0
	}
	return end
}

func (s *structure) enteredAtTop(r run) bool {
	return !slices.ContainsFunc(s.blocks[r.first+1:r.end], func(b *ir.Block) bool { return s.entries(b, r) > 0 })
}

// entries counts the edges to b from outside a run.
func (s *structure) entries(b *ir.Block, r run) (n int) {
	for _, p := range b.Preds {
		if !r.has(s.index[p]) {
			n++
		}
	}
	return n
}

func (s *structure) isArm(r run) bool {
	return s.entries(s.blocks[r.first], r) == 1 && s.enteredAtTop(r)
}

// loop adds a loop, and returns where leaving it leads.
func (s *structure) loop(sc *scope, r run) *ir.Block {
	l, last := &loop{header: s.blocks[r.first], after: s.at(r.end)}, s.blocks[r.end-1]
	if last.End.Kind == ir.Branch {
		l.again = &test{branch: last.End}
	}
	s.open = append(s.open, l)
	sc.steps = append(sc.steps, step{kind: loopStep, loop: l, arms: []*scope{s.sequence(sc, r, l.header)}})
	s.open = s.open[:len(s.open)-1]
	if l.after == nil || s.entries(l.after, r) == len(l.after.Preds) {
		return nil
	}
	return l.after
}

// block adds the run's first block with any if that it starts. It returns the index
// of the next block to add, and where control goes.
func (s *structure) block(sc *scope, r run, follow *ir.Block) (next int, to *ir.Block) {
	b := s.blocks[r.first]
	s.scopeOf[b] = sc
	sc.steps = append(sc.steps, step{kind: codeStep, block: b})
	r.first++
	switch {
	case b.End.Kind.Leaves(), b.End.Kind == ir.Goto, slices.ContainsFunc(s.open, func(l *loop) bool { return l.again != nil && l.again.branch == b.End }):
		return r.first, nil
	case b.End.Kind == ir.Jump:
		return r.first, b.Succs[0]
	}
	taken := b.Succs[0]
	joinsAt := func(i int) bool { return r.has(i) || i == r.end && s.at(i) == follow }
	then := run{r.first, s.index[taken]}
	if s.flat || sc.depth > maxDepth || then.end <= then.first || !joinsAt(then.end) || !s.isArm(then) {
		s.jump(sc, taken, &test{branch: b.End})
		return r.first, b.Succs[1]
	}
	arms := []run{then}
	if last := s.blocks[then.end-1]; last.End.Kind == ir.Jump {
		if otherwise := (run{then.end, s.index[last.Succs[0]]}); otherwise.end > otherwise.first && joinsAt(otherwise.end) && s.isArm(otherwise) {
			arms = append(arms, otherwise)
		}
	}
	next = arms[len(arms)-1].end
	choice := step{kind: ifStep, test: &test{b.End, true}}
	for _, arm := range arms {
		choice.arms = append(choice.arms, s.sequence(sc, arm, s.blocks[next]))
	}
	sc.steps = append(sc.steps, choice)
	return next, s.blocks[next]
}

func (s *structure) jump(sc *scope, to *ir.Block, when *test) {
	j := step{kind: gotoStep, block: to, test: when}
	for _, l := range s.open {
		if to == l.after {
			j.kind, j.loop = breakStep, l
		}
	}
	s.targeted[to] = s.targeted[to] || j.kind == gotoStep
	sc.steps = append(sc.steps, j)
}
