package spagen

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// Group is a memory group. Accesses in different groups are promised never to
// touch the same quadword, anywhere in the function, and the compiler reorders
// them freely. An access with no group promises nothing.
type Group struct {
	f     *Func
	group *ir.Group
}

// MemGroup is the function's memory group of that name.
func (f *Func) MemGroup(name string) Group {
	if f.groups[name] == nil {
		f.m.checkName("memory group", name, ".$")
		f.groups[name] = &ir.Group{Name: name}
	}
	return Group{f, f.groups[name]}
}

// Independent promises that, within one run of body, accesses that share no memory
// group never touch the same quadword. See [Loop.Independent].
func (f *Func) Independent(body func()) {
	f.independent = f.enter().b.Pos
	region := &ir.Region{Parent: f.b.Region, Independent: true}
	f.b.Region = region
	f.runBody(body)
	f.b.Region = region.Parent
}

// LegacyAliasing gives the whole function the promises of .spa text in place of
// the builder's. Every innermost loop is independent, and so is each basic block
// outside them, and groups tell accesses apart only within a nest of loops.
func (f *Func) LegacyAliasing() { f.ir.GlobalGroups = false }

func (f *Func) ownGroups(groups []Group) []*ir.Group {
	var own []*ir.Group
	for _, g := range groups {
		switch {
		case g.f == nil:
			f.errorf("a Group is used before it is made: make it with MemGroup")
		case g.f != f:
			f.errorf("memory group %s belongs to function %s, not to %s", g.group.Name, g.f.ir.Name, f.ir.Name)
		case !slices.Contains(own, g.group):
			own = append(own, g.group)
		}
	}
	return own
}

func sameGroups(a, b []*ir.Group) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(g *ir.Group) bool { return !slices.Contains(b, g) })
}
