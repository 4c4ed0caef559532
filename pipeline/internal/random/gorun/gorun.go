// Package gorun interprets the generators that togo makes of random programs, since a Go
// build would take a hundred times as long as the rest of a trial. Their calls go to the real
// builder, by reflection. Like Go, it refuses variables that are not declared or not used.
package gorun

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"reflect"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen"
)

// Module is what a generator builds.
func Module(text []byte) (m *ir.Module, err error) {
	file, err := parser.ParseFile(token.NewFileSet(), "gen.go", text, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	defer func() {
		if mistake := recover(); mistake != nil {
			err = fmt.Errorf("the translation is no valid Go: %v\n%s", mistake, text)
		}
	}()
	module := spagen.NewModule()
	for _, d := range file.Decls { // in the order in which main calls them
		if f, ok := d.(*ast.FuncDecl); ok && f.Name.Name != "main" {
			(*goScope)(nil).run(f.Type, f.Body, []reflect.Value{reflect.ValueOf(module)})
		}
	}
	m, mistakes := module.IR()
	return m, mistakes.Err()
}

// imported has what translations of random programs name in other packages.
var imported = func() map[string]reflect.Value {
	values := map[string]reflect.Value{}
	for name, v := range map[string]any{
		"spagen.NewVar": spagen.NewVar[spagen.Quad], "spagen.As[spagen.U16]": spagen.As[spagen.U16], "spagen.Regs": spagen.Regs,
		"spagen.As[spagen.I32]": spagen.As[spagen.I32], "spagen.As[spagen.U32]": spagen.As[spagen.U32],
		"spagen.Param[spagen.Quad]": spagen.Param[spagen.Quad], "spagen.Param[spagen.I32]": spagen.Param[spagen.I32],
		"spagen.Param[spagen.Ptr[spagen.I32]]": spagen.Param[spagen.Ptr[spagen.I32]], "spagen.Param[spagen.Ptr[spagen.Quad]]": spagen.Param[spagen.Ptr[spagen.Quad]],
		"spagen.Input[spagen.Quad]": spagen.Input[spagen.Quad], "spagen.Values[uint32]": spagen.Values[uint32],
		"spagen.Inst": spagen.Inst{}, "spagen.ABI": spagen.ABI{}, "spagen.Group": spagen.Group{}, "mach.Type": mach.Type{},
		"isa.Reg": isa.Reg(0), "mach.Int32": mach.Int32, "true": true, "false": false,
	} {
		values[name] = reflect.ValueOf(v)
	}
	for op := range isa.Op(isa.NumOps) {
		values["isa."+strings.ToUpper(op.String())] = reflect.ValueOf(op)
	}
	for channel := range int32(128) {
		if _, name, ok := strings.Cut(isa.ChannelName(channel), "_"); ok {
			values["isa.Ch"+name] = reflect.ValueOf(int(channel))
		}
	}
	return values
}()

// A goScope is the variables of a running Go function.
type goScope struct {
	outer  *goScope
	values map[string]reflect.Value
	unused map[string]bool
}

func (outer *goScope) run(signature *ast.FuncType, body *ast.BlockStmt, args []reflect.Value) (results []reflect.Value) {
	s := &goScope{outer, map[string]reflect.Value{}, map[string]bool{}}
	for i, param := range signature.Params.List {
		s.values[param.Names[0].Name] = args[i]
	}
	for _, statement := range body.List {
		switch statement := statement.(type) {
		case *ast.ExprStmt:
			s.eval(statement.X.(*ast.CallExpr), nil)
		case *ast.ReturnStmt:
			results = append(results, s.eval(statement.Results[0], nil))
		default:
			s.assign(statement.(*ast.AssignStmt))
		}
	}
	for name := range s.unused {
		panic(name + " is declared and not used")
	}
	return results
}

func (s *goScope) assign(a *ast.AssignStmt) {
	id, isName := a.Lhs[0].(*ast.Ident)
	switch {
	case isName && id.Name == "_":
		s.eval(a.Rhs[0], nil)
	case a.Tok == token.DEFINE:
		v := s.eval(a.Rhs[0], nil)
		if s.values[id.Name].IsValid() {
			panic(id.Name + " is declared twice")
		}
		s.values[id.Name], s.unused[id.Name] = reflect.New(v.Type()).Elem(), true
		s.values[id.Name].Set(v)
	case isName:
		to := s.home(id.Name).values[id.Name]
		to.Set(s.eval(a.Rhs[0], to.Type()))
	default:
		to := s.eval(a.Lhs[0], nil)
		to.Set(s.eval(a.Rhs[0], to.Type()))
	}
}

func (s *goScope) home(name string) *goScope {
	for ; s != nil; s = s.outer {
		if s.values[name].IsValid() {
			return s
		}
	}
	panic(name + " is not declared")
}

// eval gives an expression's value. Want, unless nil, is the type that a constant or a literal takes.
func (s *goScope) eval(e ast.Expr, want reflect.Type) reflect.Value {
	if v, ok := imported[qualified(e)]; ok {
		return v
	}
	switch e := e.(type) {
	case *ast.Ident:
		home := s.home(e.Name)
		delete(home.unused, e.Name)
		return home.values[e.Name]
	case *ast.SelectorExpr:
		x := s.eval(e.X, nil)
		if method := x.MethodByName(e.Sel.Name); method.IsValid() {
			return method
		}
		return reflect.Indirect(x).FieldByName(e.Sel.Name)
	case *ast.CallExpr:
		return s.call(s.eval(e.Fun, nil), e.Args)
	case *ast.FuncLit:
		return reflect.MakeFunc(want, func(args []reflect.Value) []reflect.Value { return s.run(e.Type, e.Body, args) })
	case *ast.CompositeLit:
		return s.composite(e)
	}
	return literal(e, want)
}

func (s *goScope) call(f reflect.Value, operands []ast.Expr) reflect.Value {
	t, args := f.Type(), make([]reflect.Value, len(operands))
	for i, a := range operands {
		want := t.In(min(i, t.NumIn()-1))
		if t.IsVariadic() && i >= t.NumIn()-1 {
			want = want.Elem()
		}
		args[i] = s.eval(a, want)
	}
	return append(f.Call(args), reflect.Value{})[0]
}

func (s *goScope) composite(e *ast.CompositeLit) reflect.Value {
	if array, ok := e.Type.(*ast.ArrayType); ok {
		element := imported[qualified(array.Elt)].Type()
		list := reflect.Zero(reflect.SliceOf(element))
		for _, x := range e.Elts {
			list = reflect.Append(list, s.eval(x, element))
		}
		return list
	}
	if _, ok := e.Type.(*ast.MapType); ok { // the registers of a Transfer
		args := reflect.ValueOf(map[isa.Reg]spagen.Value{})
		for _, x := range e.Elts {
			pair := x.(*ast.KeyValueExpr)
			args.SetMapIndex(s.eval(pair.Key, args.Type().Key()), s.eval(pair.Value, args.Type().Elem()))
		}
		return args
	}
	v := reflect.New(imported[qualified(e.Type)].Type()).Elem()
	for _, x := range e.Elts {
		pair := x.(*ast.KeyValueExpr)
		field := v.FieldByName(pair.Key.(*ast.Ident).Name)
		field.Set(s.eval(pair.Value, field.Type()))
	}
	return v
}

// qualified spells a name with its package and type argument, and is empty for anything else.
func qualified(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		if pkg, ok := e.X.(*ast.Ident); ok {
			return pkg.Name + "." + e.Sel.Name
		}
	case *ast.IndexExpr:
		return qualified(e.X) + "[" + qualified(e.Index) + "]"
	}
	return ""
}

func literal(e ast.Expr, want reflect.Type) reflect.Value {
	sign := token.ADD
	if negated, ok := e.(*ast.UnaryExpr); ok {
		e, sign = negated.X, negated.Op
	}
	lit, ok := e.(*ast.BasicLit)
	if !ok {
		panic(fmt.Sprintf("the interpreter does not know %T %s", e, qualified(e)))
	}
	c := constant.MakeFromLiteral(lit.Value, lit.Kind, 0)
	switch {
	case lit.Kind == token.STRING:
		return reflect.ValueOf(constant.StringVal(c)).Convert(want)
	case want.Kind() == reflect.Float32:
		x, _ := constant.Float32Val(constant.UnaryOp(sign, c, 0))
		return reflect.ValueOf(x)
	}
	n, _ := constant.Int64Val(constant.UnaryOp(sign, c, 0))
	return reflect.ValueOf(n).Convert(want)
}
