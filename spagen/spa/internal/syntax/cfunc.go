package syntax

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

// resultName is the register that a .cfunc returns.
const resultName = "@result"

// startCFunc parses a C declaration. Like SPA, it only needs the names, and
// whether the result is void. The types go to C headers and Go bindings.
func (p *Parser) startCFunc(directive token.Token) error {
	p.begin(directive)
	f := p.fn
	f.Signature = &mach.Signature{}
	for _, set := range []*ir.RegSet{&f.Inputs, &f.Outputs} {
		set.Add(ir.StackReg)
		addRange(set, ir.FirstSaved, isa.NumRegs-1)
	}
	open := slices.IndexFunc(p.Line, func(t token.Token) bool { return t.Is("(") })
	if open < 3 || p.Line[open-1].Kind != token.Name {
		f.lenient = true
		return directive.Errorf("expected a C declaration, such as: .cfunc void f(qword* p, int n)")
	}
	result := slices.DeleteFunc(slices.Clone(p.Line[1:open-1]), func(t token.Token) bool {
		return t.Kind == token.String || t.Text == "extern" || t.Text == "static" || t.Text == "inline"
	})
	if !isVoid(result) {
		f.Signature.Result = new(cType(result))
		f.Result = f.declare(resultName)
	}
	p.Log.Error(p.name(p.Line[open-1]))
	p.Next = open + 1
	params, err := p.Split("([<", ")]>")
	f.lenient = err != nil
	if len(params) == 1 && isVoid(params[0]) {
		return nil
	}
	for _, param := range params {
		p.Log.Error(p.parameter(directive, param))
	}
	return err
}

func isVoid(line token.Line) bool { return len(line) == 1 && line[0].Text == "void" }

func (p *Parser) parameter(directive token.Token, param token.Line) error {
	f := p.fn
	if len(param) == 0 {
		return directive.Errorf("parameter %d of %s is empty", len(f.Params)+1, f.Name)
	}
	if bad := slices.IndexFunc(param, isNoPartOfC); bad >= 0 {
		return (&token.Cursor{Line: param, Next: bad}).Expected("a type and a name")
	}
	if last := param[len(param)-1]; last.Kind == token.Number {
		return last.Errorf("expected the name of a parameter, found %s; is it also a preprocessor symbol?", last.Describe())
	}
	reg, kind := &Reg{Name: "arg" + strconv.Itoa(len(f.Params)+1), Var: &ir.Var{}}, param
	if i := nameIndex(param); i >= 0 {
		if f.regs[param[i].Text] != nil {
			return param[i].Errorf("%s has two parameters called '%s'", f.Name, param[i].Text)
		}
		reg, kind = f.declare(param[i].Text), withoutName(param, i)
	}
	switch r := int(ir.FirstArg) + len(f.Params); {
	case r >= int(ir.FirstSaved):
		return param[0].Errorf("%s has more than the %d parameters that fit in $3-$79", f.Name, len(f.Params))
	case r == int(ir.LastArg)+1:
		p.Log.Notef(param[0].Pos(), "this parameter is read from $%d, as in SPA, but C passes it on the stack", r)
	}
	f.Inputs.Add(ir.FirstArg + isa.Reg(len(f.Params)))
	f.Params = append(f.Params, reg)
	f.Signature.Params = append(f.Signature.Params, mach.Param{Name: reg.Name, Type: cType(kind)})
	return nil
}

func isNoPartOfC(t token.Token) bool {
	return t.Kind != token.Name && t.Kind != token.Number && t.Kind != token.Punct || t.Is(".")
}

// nameIndex finds the name in "const T* p", "T a[4]" or "T (*f)(int)". It is -1 in a bare type.
func nameIndex(param token.Line) int {
	i := len(param) - 1
	if end := slices.IndexFunc(param, func(t token.Token) bool { return t.Is("[") || t.Is(")") }); end >= 0 {
		i = end - 1
	}
	if i < 0 || param[i].Kind != token.Name {
		return -1
	}
	switch param[i].Text {
	case "char", "short", "int", "long", "float", "double", "unsigned", "signed", "const":
		return -1
	}
	return i
}

// withoutName returns a parameter's type in a form that a name can follow.
func withoutName(param token.Line, name int) token.Line {
	star := token.Token{Kind: token.Punct, Text: "*"}
	switch rest := param[name+1:]; {
	case len(rest) == 0:
		return param[:name]
	case len(rest) <= 3 && rest[0].Is("["):
		return append(param[:name:name], star)
	default:
		return token.Line{{Kind: token.Name, Text: "void"}, star}
	}
}

// cType recognises the usual spellings. Any other type is opaque.
func cType(line token.Line) mach.Type {
	t := mach.Type{C: line.String()}
	var words []string
	for _, word := range line {
		switch word.Text {
		case "*", "&":
			if t.Pointer {
				return mach.Type{C: t.C, Pointer: true}
			}
			t.Pointer = true
		case "const":
			t.Const = t.Const || !t.Pointer
		case "vector", "__vector":
			t.Vector = true
		case "volatile", "restrict", "__restrict", "__restrict__":
		default:
			words = append(words, word.Text)
		}
	}
	name := strings.Join(words, " ")
	if lanes, ok := strings.CutPrefix(name, "vec_"); ok {
		name, t.Vector = strings.TrimRight(lanes, "0123456789"), true
	}
	t.Elem, t.Const = elemOf(name), t.Const && t.Pointer
	t.Vector = t.Vector || t.Elem == mach.Opaque && name != "void"
	return t
}

func elemOf(name string) mach.Elem {
	switch strings.TrimSuffix(name, " int") {
	case "signed char", "int8_t":
		return mach.Int8
	case "char", "unsigned char", "uint8_t", "uchar", "bool":
		return mach.Uint8
	case "short", "signed short", "int16_t":
		return mach.Int16
	case "unsigned short", "uint16_t", "ushort":
		return mach.Uint16
	case "int", "signed", "long", "int32_t", "intptr_t", "ptrdiff_t":
		return mach.Int32
	case "unsigned", "unsigned long", "uint32_t", "uint", "size_t", "uintptr_t":
		return mach.Uint32
	case "long long", "signed long long", "int64_t", "llong":
		return mach.Int64
	case "unsigned long long", "uint64_t", "ullong":
		return mach.Uint64
	case "float":
		return mach.Float32
	case "double":
		return mach.Float64
	}
	return mach.Opaque
}
