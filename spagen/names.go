package spagen

import (
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/internal/site"
)

// naming puts values in the Go variables that receive them, for listings, traces and
// debuggers. One call of the user's may make several values. Each takes the name from
// the one before, so that the last, which is the result, keeps it.
type naming struct {
	keys    map[site.Variable]string
	first   site.Site // of the first operation of the user's call in progress
	named   *ir.Value // the value of that call that has the name
	untyped bool      // named has not yet been handed out as a Value
}

// begin notes the start of an operation. A Go loop that makes one call again comes
// back to the same first step.
func (n *naming) begin(at site.Site) {
	if at.Pos != n.first.Pos || at.Step == n.first.Step {
		n.first, n.named, n.untyped = at, nil, false
	}
}

// variable is the Name for the values of the Go variable that the call in progress
// is assigned to, or empty if there is none.
func (f *Func) variable() string { return f.declare(f.site.Variable) }

func (f *Func) declare(x site.Variable) string {
	if x.Name == "" || f.keys[x] != "" {
		return f.keys[x]
	}
	if f.keys == nil {
		f.keys = map[site.Variable]string{}
	}
	f.keys[x] = f.ir.Declare(&ir.Declaration{Name: x.Name, Pos: x.Declared})
	return f.keys[x]
}

// name puts v in the Go variable that the call in progress is assigned to, if any.
func (f *Func) name(v *ir.Value) {
	if name := f.variable(); name != "" {
		if f.named != nil {
			f.named.Name = ""
		}
		v.Name, f.named, f.untyped = name, v, true
	}
}

// nameResults puts the results of a call in the Go variables that take them. A value that
// has a name keeps it.
func nameResults(call site.Site, results ...Value) {
	variables := call.Results()
	if len(variables) != len(results) {
		return
	}
	for i, result := range results {
		if r := registerOf(result); r.scope != nil && r.v.Name == "" && variables[i].Name != "" {
			r.v.Name = r.scope.f.declare(variables[i])
			r.scope.f.ir.Declared[r.v.Name].Type = new(result.valueType().Type)
		}
	}
}

// resultPair hands two values to the user.
func resultPair[A, B Value](f *Func, x, y *ir.Value) (A, B) {
	a, b := wrap[A](f.result(x)), wrap[B](f.result(y))
	if !f.site.InLibrary {
		nameResults(f.site, a, b)
	}
	return a, b
}

// noteType gives the variable that has just received r the type of its Value.
func noteType[T Value](r reg) {
	if r.scope == nil {
		return
	}
	if f := r.scope.f; f.untyped && f.named == r.v {
		f.untyped, f.ir.Declared[r.v.Name].Type = false, new(typeOf[T]().Type)
	}
}
