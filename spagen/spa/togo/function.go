package togo

import (
	"iter"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// A translator writes the Go for one function.
type translator struct {
	f *ir.Func
	*structure
	comments  comments
	variables variables
	users     map[*ir.Value][]*ir.Value
	standard  bool // the function has the standard ABI

	names  names
	locals map[*ir.Value]string
	latest map[string]*ir.Value // by register, the value that was written last
	labels map[*ir.Block]string
	groups map[*ir.Group]string
}

func newTranslator(source *ir.Func, lines sourceLines) *translator {
	f := source.Clone()
	f.RemoveDead()
	// The builder returns where the building stops.
	if i := slices.IndexFunc(f.Blocks, func(b *ir.Block) bool { return b.End.Kind == ir.Return }); i >= 0 {
		f.Blocks = slices.Concat(f.Blocks[:i], f.Blocks[i+1:], f.Blocks[i:i+1])
	}
	t := &translator{
		f: f, structure: newStructure(f), comments: comments{f.Pos, lines.of(f.Pos.File), int(f.Pos.Line)},
		users: map[*ir.Value][]*ir.Value{}, standard: isStandard(f), names: newNames(),
		locals: map[*ir.Value]string{}, latest: map[string]*ir.Value{}, labels: map[*ir.Block]string{}, groups: map[*ir.Group]string{},
	}
	for v := range f.Values {
		// Variables go by name, and an input that only a parameter reads has none.
		if v.Kind == ir.Input && v.Name == "" {
			v.Name = v.Reg.String()
		}
		for _, a := range v.Args {
			t.users[a] = append(t.users[a], v)
		}
	}
	t.variables = findVariables(f, t.structure, t.users)
	return t
}

func (t *translator) function() []jen.Code {
	code := []jen.Code{jen.Id("f").Op(":=").Add(t.opening())}
	if !t.f.GlobalGroups {
		code = append(code, onFunc("LegacyAliasing"))
	}
	if t.f.Section != "" {
		code = append(code, jen.Id("f").Dot("Section").Op("=").Lit(t.f.Section))
	}
	if t.f.Local {
		code = append(code, jen.Id("f").Dot("Local").Op("=").True())
	}
	code = append(code, t.settings()...)
	code = append(code, t.parameters()...)
	for v := range t.f.Values {
		code = append(code, t.declareGroups(v)...)
		if x := t.variables.of(v); x.needed && x.first == v && !x.startsAtFirstWrite(t.structure) {
			x.name = t.names.fresh(v.Name)
			code = append(code, jen.Id(x.name).Op(":=").Add(builder("NewVar").Call(onFunc("Undefined"))))
		}
	}
	if t.f.GlobalGroups && len(t.f.Blocks) == 1 && len(t.f.Entry().Values) == 0 && t.f.Entry().End.Kind == ir.Return {
		code = append(code, onFunc("Return")) // or nothing would use f
	}
	return slices.Concat(code, t.declareLandings(), []jen.Code{jen.Empty()}, t.scope(t.root))
}

func (t *translator) settings() []jen.Code {
	s := t.f.Settings
	var changes []jen.Code
	if s.Level != Level {
		changes = append(changes, jen.Id("s").Dot("Level").Op("=").Lit(s.Level))
	}
	for i, on := range []bool{s.NoIMS, s.NoSMS, s.NoPipeline} {
		if on {
			changes = append(changes, jen.Id("s").Dot([]string{"NoIMS", "NoSMS", "NoPipeline"}[i]).Op("=").True())
		}
	}
	if changes == nil {
		return nil
	}
	return []jen.Code{onFunc("Configure", jen.Func().Params(jen.Id("s").Op("*").Add(builder("Settings"))).Block(changes...))}
}

func (t *translator) declareGroups(v *ir.Value) (code []jen.Code) {
	if v.Access == nil {
		return nil
	}
	for _, g := range v.Access.Groups {
		if t.groups[g] == "" {
			t.groups[g] = t.names.fresh(g.Name)
			code = append(code, jen.Id(t.groups[g]).Op(":=").Add(onFunc("MemGroup", jen.Lit(g.Name))))
		}
	}
	return code
}

func (t *translator) scope(s *scope) (code []jen.Code) {
	for _, step := range s.steps {
		if step.kind == placeStep && t.targeted[step.block] {
			code = append(code, t.declareLabel(step.block)...)
		}
	}
	for i, step := range s.steps {
		switch step.kind {
		case placeStep:
			code = append(append(code, t.placeLandings(step.block)...), t.place(s.steps, i)...)
		case codeStep:
			code = append(code, t.code(step.block)...)
		case loopStep:
			code = append(append(code, t.comments.upTo(step.loop.header.Loop.Pos)...), t.loop(step))
		case ifStep:
			code = append(append(code, t.comments.upTo(step.test.branch.Pos)...), t.choice(step))
		default:
			code = append(code, t.jump(step))
		}
	}
	return code
}

func (t *translator) declareLabel(b *ir.Block) []jen.Code {
	t.labels[b] = t.names.fresh(b.Label)
	code := []jen.Code{jen.Id(t.labels[b]).Op(":=").Add(onFunc("NewLabel", jen.Lit(labelName(b))))}
	for name, n := range tripCounts(b.Loop, false) {
		code = append(code, jen.Id(t.labels[b]).Dot(name).Op("=").Lit(n))
	}
	return code
}

// tripCounts visits the counts that a loop states, by the builder's names. A Forever adds
// the trip that leaves it by itself.
func tripCounts(info *ir.LoopInfo, forever bool) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		if info == nil {
			return
		}
		for i, n := range [...]int{info.MinTrip, info.MaxTrip, info.UsualTrip} {
			if forever && i > 0 && n > max(info.MinTrip, 1) {
				n--
			}
			if n > 0 && !yield([...]string{"MinTrip", "MaxTrip", "UsualTrip"}[i], n) {
				return
			}
		}
	}
}

// labelName is the source's, or else a made-up one for the block after a branch.
func labelName(b *ir.Block) string {
	if b.Label == "" || b.Label[0] == '@' {
		return b.String()
	}
	return b.Label
}

// place also keeps a label that nothing jumps to, if it alone parts two blocks.
func (t *translator) place(steps []step, i int) []jen.Code {
	switch b := steps[i].block; {
	case t.targeted[b]:
		return []jen.Code{onFunc("Place", jen.Id(t.labels[b]))}
	case i > 0 && steps[i-1].kind == codeStep && steps[i+1].kind == codeStep:
		return []jen.Code{onFunc("Place", onFunc("NewLabel", jen.Lit(labelName(b))))}
	}
	return nil
}

func (t *translator) loop(s step) jen.Code {
	l, info := s.loop, s.loop.header.Loop
	l.name = t.names.fresh(l.header.Label)
	body := []jen.Code{jen.Id(l.name).Dot("SetName").Call(jen.Lit(labelName(l.header)))}
	for name, n := range tripCounts(info, l.again == nil) {
		body = append(body, jen.Id(l.name).Dot(name).Call(jen.Lit(n)))
	}
	body = append(body, t.scope(s.arms[0])...)
	literal := jen.Func().Params(jen.Id(l.name).Op("*").Add(builder("Loop")))
	if l.again == nil {
		return onFunc("Forever", literal.Block(body...))
	}
	body = slices.Concat(body, t.comments.upTo(l.again.branch.Pos), []jen.Code{jen.Return(t.condition(l.again))})
	return onFunc("DoWhile", literal.Add(builder("Cond")).Block(body...))
}

func (t *translator) choice(s step) jen.Code {
	code := onFunc("If", t.condition(s.test), jen.Func().Params().Block(t.scope(s.arms[0])...))
	if len(s.arms) > 1 {
		code.Dot("Else").Call(jen.Func().Params().Block(t.scope(s.arms[1])...))
	}
	return code
}

func (t *translator) jump(s step) jen.Code {
	switch {
	case s.kind == gotoStep && s.test == nil:
		return onFunc("Goto", jen.Id(t.labels[s.block]))
	case s.kind == gotoStep:
		return onFunc("GotoIf", t.condition(s.test), jen.Id(t.labels[s.block]))
	case s.test == nil:
		return jen.Id(s.loop.name).Dot("Break").Call()
	default:
		return jen.Id(s.loop.name).Dot("BreakIf").Call(t.condition(s.test))
	}
}

func (t *translator) condition(c *test) jen.Code {
	op, x := c.branch.Op, t.read(c.branch.Args[0])
	if op == isa.BRHZ || op == isa.BRHNZ {
		x = builder("As").Types(builder("U16")).Call(x)
	}
	if (op == isa.BRZ || op == isa.BRHZ) != c.negated {
		x = x.Dot("IsZero").Call()
	} else {
		x = x.Dot("NonZero").Call()
	}
	switch b := c.branch.Block; {
	case b.Likely == nil:
		return x
	case (b.Likely == b.Succs[0]) != c.negated:
		return x.Dot("Likely").Call()
	}
	return x.Dot("Unlikely").Call()
}

func (t *translator) read(v *ir.Value) *jen.Statement {
	if x := t.variables.of(v); x.needed {
		return jen.Id(x.name).Dot("Get").Call()
	}
	return jen.Id(t.locals[v])
}

// write gives a value's register the result of an expression.
func (t *translator) write(v *ir.Value, expression *jen.Statement) jen.Code {
	x, previous := t.variables.of(v), t.latest[v.Name]
	switch {
	case !v.HasResult():
		return expression
	case t.users[v] == nil:
		return jen.Id("_").Op("=").Add(expression)
	case x.needed && x.name != "":
		return jen.Id(x.name).Dot("Set").Call(expression)
	case x.needed:
		x.name = t.names.fresh(v.Name)
		return jen.Id(x.name).Op(":=").Add(builder("NewVar").Call(expression))
	}
	if t.latest[v.Name] = v; previous != nil && previous.Block == v.Block {
		t.locals[v] = t.locals[previous]
		return jen.Id(t.locals[v]).Op("=").Add(expression)
	}
	t.locals[v] = t.names.fresh(v.Name)
	return jen.Id(t.locals[v]).Op(":=").Add(expression)
}
