package spagen

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// Branch is an If that can still take an Else.
type Branch struct {
	f    *Func
	then *ir.Block // the last block of the first arm
	join *ir.Block
	step int
}

// If runs then if c holds. The compiler turns a short branch into selects.
func (f *Func) If(c Cond, then func()) *Branch {
	pos := f.enter().b.Pos
	arm, join := f.ir.NewBlock(), f.ir.NewBlock()
	f.branch(c.Not(), join, arm)
	f.b.Start(arm)
	f.nest("branch", then)
	last := f.b.Block()
	f.b.Pos = pos
	f.b.Start(join)
	f.steps++
	return &Branch{f, last, join, f.steps}
}

// Else runs otherwise if the condition does not hold. It must follow its If at once.
func (br *Branch) Else(otherwise func()) {
	f := br.f
	pos := f.enter().b.Pos
	if f.steps != br.step+1 {
		f.errorf("Else must follow its If at once, and only once")
		f.nest("branch", otherwise)
		return
	}
	// The block where the arms would have met becomes the second arm.
	join, jump := f.ir.NewBlock(), br.then.End
	br.then.Open()
	br.then.Close(jump, join)
	f.nest("branch", otherwise)
	f.b.Pos = pos
	f.b.Start(join)
}

// flow is a function's use of labels.
type flow struct {
	labels      []*Label
	hasLabels   bool
	loopsByGoto bool
	farUses     []farUse
	independent *ir.Pos // the first use of Independent
}

// farUse is a use in another block than the definition's, which a Goto might skip.
type farUse struct {
	from, in   *ir.Block
	name       string
	made, used *ir.Pos
}

// Label is a place to jump to, for control flow that If and the loops cannot say.
// It belongs to the branch or loop body that made it: a jump may leave those, but
// not enter them.
type Label struct {
	// MinTrip promises that the loop which starts at the label makes so many trips.
	MinTrip int
	// MaxTrip promises that one run of that loop passes the label at most so many times, and
	// UsualTrip advises how often it mostly does. Zero says nothing.
	MaxTrip, UsualTrip int

	scope        *scope
	block        *ir.Block
	symbol       string // that names its address, if any
	made, placed *ir.Pos
	isPlaced     bool
	isUsed       bool
}

// NewLabel makes a label, to be placed with [Func.Place]. Listings show its name.
func (f *Func) NewLabel(name string) *Label {
	f.enter().m.checkName("label", name, ".$")
	l := &Label{scope: f.scope, block: f.ir.NewBlock(), made: f.b.Pos}
	l.block.Label = name
	f.labels, f.hasLabels = append(f.labels, l), true
	return l
}

// Place puts a label at this point.
func (f *Func) Place(l *Label) {
	switch f.enter(); {
	case !f.isLabel(l):
	case l.isPlaced:
		f.errorf("label %s is already placed at %s", l.block.Label, l.placed)
	case l.scope != f.scope:
		f.errorf("label %s must be placed in the %s that made it at %s", l.block.Label, l.scope.what, l.made)
	default:
		l.isPlaced, l.placed = true, f.b.Pos
		f.b.Start(l.block)
	}
}

// Goto jumps to a label.
func (f *Func) Goto(l *Label) {
	if f.enter().reaches(l) {
		f.b.Jump(l.block)
	}
}

// GotoIf jumps to a label if c holds.
func (f *Func) GotoIf(c Cond, l *Label) {
	if f.enter().reaches(l) {
		f.jumpIf(c, l.block)
	}
}

func (f *Func) jumpIf(c Cond, to *ir.Block) {
	next := f.ir.NewBlock()
	f.branch(c, to, next)
	f.b.Start(next)
}

func (f *Func) isLabel(l *Label) bool {
	if l == nil || l.scope == nil {
		f.errorf("a Label is used before it is made: make it with NewLabel")
		return false
	}
	return true
}

func (f *Func) reaches(l *Label) bool {
	if !f.isLabel(l) {
		return false
	}
	if !l.scope.encloses(f.scope) {
		f.errorf("label %s cannot be reached from outside the %s that made it at %s", l.block.Label, l.scope.what, l.made)
		return false
	}
	l.isUsed = true
	f.loopsByGoto = f.loopsByGoto || l.isPlaced
	return true
}

func (f *Func) closeLabels() {
	for _, l := range f.labels {
		if l.isUsed && !l.isPlaced {
			f.m.report(ir.Errorf(l.made, "label %s is never placed", l.block.Label))
			f.b.Start(l.block)
			f.b.Jump(l.block)
		}
	}
}

// markGotoLoops follows FinishText, which finds the loops that gotos form.
func (f *Func) markGotoLoops() {
	for _, l := range f.labels {
		if l.block.Loop != nil {
			info := l.block.Loop
			info.MinTrip, info.MaxTrip, info.UsualTrip, info.Pos = l.MinTrip, l.MaxTrip, l.UsualTrip, l.placed
			f.checkTrips(info)
		}
	}
	if f.independent != nil {
		f.m.report(ir.Errorf(f.independent, "Independent cannot be used with LegacyAliasing, or with a Goto that jumps back"))
	}
}

func (f *Func) checkFarUses() {
	if len(f.farUses) == 0 {
		return
	}
	dominators, reached := f.ir.Dominators(), make([]bool, f.ir.NumBlocks())
	for _, b := range f.ir.Blocks {
		reached[b.ID] = true
	}
	for _, u := range slices.DeleteFunc(f.farUses, func(u farUse) bool { return !reached[u.in.ID] }) {
		if !reached[u.from.ID] || !dominators.Dominates(u.from, u.in) {
			f.m.report(ir.Errorf(u.used, "a Goto can skip %s: carry it in a Var made before", describe(u.name, u.made)))
		}
	}
}
