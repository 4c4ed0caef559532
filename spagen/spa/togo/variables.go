package togo

import (
	"github.com/spagen/spu/pipeline/ir"
)

// A variable is a register that needs a spagen.Var: one that has a phi, or whose
// value is used where Go cannot see it. The front end propagates no copies, so at
// each use of a value its register still holds it, and the writes and reads of the
// source are all that the Var needs.
type variable struct {
	needed bool
	first  *ir.Value   // its first write in the text
	blocks []*ir.Block // where it is read or written
	name   string      // empty until it is declared
	merged *variable   // the aliases of a physical register have one variable
}

func (x *variable) root() *variable {
	for x.merged != nil {
		x = x.merged
	}
	return x
}

// variables maps the source's names of registers to their variables.
type variables map[string]*variable

func (vs variables) of(v *ir.Value) *variable {
	if vs[v.Name] == nil {
		vs[v.Name] = &variable{}
	}
	return vs[v.Name].root()
}

func findVariables(f *ir.Func, s *structure, users map[*ir.Value][]*ir.Value) variables {
	vs := variables{}
	for _, b := range f.Blocks {
		for _, phi := range b.Phis {
			for _, a := range phi.Args {
				if x, y := vs.of(phi), vs.of(a); x != y {
					y.merged = x
				}
			}
		}
	}
	for v := range f.Values {
		if v.Kind == ir.Phi {
			vs.of(v).needed = true
			continue
		}
		for _, a := range v.Args {
			x := vs.of(a)
			x.blocks = append(x.blocks, v.Block)
			x.needed = x.needed || !s.reaches(a.Block, v.Block)
		}
		if v.HasResult() && users[v] != nil { // a result that nothing reads is not kept
			x := vs.of(v)
			if x.blocks = append(x.blocks, v.Block); x.first == nil {
				x.first = v
			}
		}
	}
	return vs
}

// reaches reports whether a Go variable that one block declares can be used in another.
func (s *structure) reaches(from, to *ir.Block) bool {
	return s.index[from] <= s.index[to] && s.scopeOf[from].encloses(s.scopeOf[to]) && s.dom.Dominates(from, to)
}

// startsAtFirstWrite reports whether the first write can declare the variable.
func (x *variable) startsAtFirstWrite(s *structure) bool {
	for _, b := range x.blocks {
		if !s.reaches(x.first.Block, b) {
			return false
		}
	}
	return true
}
