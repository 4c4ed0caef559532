package debuginfo

import "github.com/spagen/spu/pipeline/mach"

// A scope is a function, a use of a macro or Go helper in it, or a body that the
// builder ran. Scheduling scatters its instructions among those of others.
type scope struct {
	call   *mach.Call // nil for the function
	parent *scope
	inner  []*scope
	runs   []mach.Span // its instructions and those of the inner scopes
	vars   []*mach.Var
}

type scopes struct {
	f      *mach.Func
	root   *scope
	byCall map[*mach.Call]*scope
}

// scopesOf gives the tree of a function's scopes, with only those that have code.
func scopesOf(f *mach.Func) *scope {
	t := scopes{f, &scope{}, map[*mach.Call]*scope{}}
	at := t.root
	for i := range f.Insts {
		if pos := f.Insts[i].Pos; pos.Line != 0 { // as in the line table
			at = t.of(pos)
		}
		for s := at; s.parent != nil; s = s.parent {
			if s.runs == nil {
				s.parent.inner = append(s.parent.inner, s)
			}
			s.runs = mach.Extend(s.runs, i)
		}
	}
	for i := range f.Vars {
		s := t.of(f.Vars[i].Pos)
		for s.parent != nil && s.runs == nil {
			s = s.parent
		}
		s.vars = append(s.vars, &f.Vars[i])
	}
	return t.root
}

func (t *scopes) of(pos mach.Pos) *scope {
	if known := t.byCall[pos.In]; known != nil {
		return known
	}
	s := t.root
	for _, call := range t.f.Scopes(pos) {
		if t.byCall[call] == nil {
			t.byCall[call] = &scope{call: call, parent: s}
		}
		s = t.byCall[call]
	}
	t.byCall[pos.In] = s
	return s
}

// all visits s and the scopes in it.
func (s *scope) all(visit func(*scope)) {
	visit(s)
	for _, inner := range s.inner {
		inner.all(visit)
	}
}
