package describe

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// variables gives each variable of code its name as written, its type and its scope.
// Until then they go by the names of the IR's values.
func variables(source *ir.Func, code *mach.Func) {
	found := infer(source)
	written := func(name string) string {
		if d := source.Declared[name]; d != nil {
			return d.Name
		}
		return ir.WrittenName(name)
	}
	for i := range code.Vars {
		v := &code.Vars[i]
		guess, declared := found.named[v.Name], source.Declared[v.Name]
		v.Type = mach.Type{Elem: mach.Uint32, Vector: true}
		if guess != nil {
			v.Pos, v.Type.Elem = guess.pos, elements[guess.lanes]
		}
		if declared != nil {
			if v.Pos = declared.Pos; declared.Type != nil {
				v.Type = *declared.Type
			}
		} else if written(v.Name) == v.Name {
			v.Pos.In = code.Pos.In // only a macro's own registers are local to it
		}
		if s := code.Signature; s != nil {
			for _, p := range s.Params {
				if p.Name == v.Name && v.Pos.In == code.Pos.In {
					v.Type, v.Param = p.Type, true
				}
			}
		}
		v.Name = written(v.Name)
	}
	for i := range code.Insts {
		code.Insts[i].Name = written(code.Insts[i].Name)
	}
}

var elements = [...]mach.Elem{
	isa.AnyLanes: mach.Uint32, isa.ByteLanes: mach.Uint8, isa.HalfwordLanes: mach.Uint16, isa.WordLanes: mach.Uint32,
	isa.DoublewordLanes: mach.Uint64, isa.SingleLanes: mach.Float32, isa.DoubleLanes: mach.Float64,
}

// A guess is what the instructions say of a variable. Its position is that of its
// first value, in the innermost call that holds all its reads and writes.
type guess struct {
	lanes isa.Lanes
	pos   mach.Pos
}

type inference struct {
	named map[string]*guess
	byID  []*guess
}

// infer takes a variable's lanes from the first instruction that writes it in some,
// or else from one that reads it, or else from a variable that it is moved to or from.
func infer(f *ir.Func) inference {
	in := inference{map[string]*guess{}, make([]*guess, f.NumValues())}
	for v := range f.Values {
		if v.Name == "" {
			continue
		}
		if in.named[v.Name] == nil {
			in.named[v.Name] = &guess{pos: v.Pos.Plain()}
		}
		in.byID[v.ID] = in.named[v.Name]
		in.byID[v.ID].seenAt(v)
		if _, lanes := v.Op.Lanes(); v.Kind == ir.Inst {
			in.learn(v, lanes)
		}
	}
	var moves []*ir.Value
	for v := range f.Values {
		lanes, _ := v.Op.Lanes()
		for _, a := range v.Args {
			in.byID[a.ID].seenAt(v)
			in.learn(a, lanes)
		}
		if len(moved(v)) > 0 && v.Name != "" {
			moves = append(moves, v)
		}
	}
	const rounds = 3 // a guess from further away than this is no better than hex
	for range rounds {
		for _, v := range moves {
			for _, a := range moved(v) {
				if from := in.byID[a.ID]; from != nil {
					in.learn(v, from.lanes)
					in.learn(a, in.byID[v.ID].lanes)
				}
			}
		}
	}
	return in
}

func (in inference) learn(v *ir.Value, lanes isa.Lanes) {
	if g := in.byID[v.ID]; g != nil && g.lanes == isa.AnyLanes {
		g.lanes = lanes
	}
}

// seenAt widens the scope to hold v. A phi stands where some later read was.
func (g *guess) seenAt(v *ir.Value) {
	for g != nil && v.Pos != nil && v.Kind != ir.Phi && !v.Pos.Within(g.pos.In) {
		g.pos = g.pos.In.At
	}
}

// moved lists the arguments whose lanes v passes on.
func moved(v *ir.Value) []*ir.Value {
	switch {
	case v.Kind == ir.Copy, v.Is(isa.ROTQBY), v.Is(isa.ROTQBYI), v.Is(isa.SHLQBYI), v.Is(isa.ROTQMBYI):
		return v.Args[:1]
	case v.Is(isa.SHUFB), v.Is(isa.SELB):
		return v.Args[:2]
	}
	return nil
}
