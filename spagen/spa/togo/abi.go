package togo

import (
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa/internal/syntax"
)

func inputs(f *ir.Func) (regs []isa.Reg) {
	for _, v := range f.Entry().Values {
		if v.Kind == ir.Input && v.Reg > ir.StackReg {
			regs = append(regs, v.Reg)
		}
	}
	slices.Sort(regs)
	return regs
}

// outputs are the registers of the function's return, which is its last block if it has one.
func outputs(f *ir.Func) []isa.Reg {
	if end := f.Blocks[len(f.Blocks)-1].End; end.Kind == ir.Return {
		return end.Regs
	}
	return nil
}

func kept(f *ir.Func) (regs []isa.Reg) {
	for r := range isa.Reg(isa.NumRegs) {
		if f.Keep.Has(r) {
			regs = append(regs, r)
		}
	}
	return regs
}

// isStandard reports whether f is a .cfunc that asks no more of physical registers than C would.
func isStandard(f *ir.Func) bool {
	sig, keep := f.Signature, kept(f)
	return sig != nil && len(sig.Params) <= ir.NumArgs &&
		len(keep) == isa.NumRegs-int(ir.FirstSaved) && keep[0] == ir.FirstSaved &&
		(len(outputs(f)) == 0 || len(outputs(f)) == 1 && sig.Result != nil) &&
		!slices.ContainsFunc(inputs(f), func(r isa.Reg) bool { return !ir.IsArg(r) })
}

func (t *translator) opening() jen.Code {
	if t.standard {
		return jen.Id("m").Dot("Func").Call(jen.Lit(t.f.Name))
	}
	abi := jen.Dict{}
	for field, regs := range map[string][]isa.Reg{"In": inputs(t.f), "Out": outputs(t.f), "Keep": kept(t.f)} {
		if len(regs) > 0 {
			abi[jen.Id(field)] = registerList(regs)
		}
	}
	if t.f.HasStack {
		abi[jen.Id("Stack")] = jen.True()
	}
	return jen.Id("m").Dot("CustomFunc").Call(jen.Lit(t.f.Name), builder("ABI").Values(abi))
}

// registerList writes long runs of registers as ranges.
func registerList(regs []isa.Reg) jen.Code {
	const shortestRange = 4
	var lists, single []jen.Code
	flush := func() {
		if single != nil {
			lists, single = append(lists, jen.Index().Qual(isaPath, "Reg").Values(single...)), nil
		}
	}
	for len(regs) > 0 {
		n := 1
		for n < len(regs) && int(regs[n]) == int(regs[0])+n {
			n++
		}
		if n < shortestRange {
			single, regs = append(single, jen.Lit(int(regs[0]))), regs[1:]
			continue
		}
		flush()
		lists, regs = append(lists, builder("Regs").Call(jen.Lit(int(regs[0])), jen.Lit(int(regs[n-1])))), regs[n:]
	}
	if flush(); len(lists) == 1 {
		return lists[0]
	}
	return jen.Qual("slices", "Concat").Call(lists...)
}

// parameters declares them in order, and then the other inputs.
func (t *translator) parameters() (code []jen.Code) {
	var values [isa.NumRegs]*ir.Value
	for _, v := range t.f.Entry().Values {
		if v.Kind == ir.Input {
			values[v.Reg] = v
		}
	}
	for i := 0; t.standard && i < len(t.f.Signature.Params); i++ {
		p, v := t.f.Signature.Params[i], &values[int(ir.FirstArg)+i]
		declaration, typed := onFunc("ParamOfType", jen.Lit(p.Name), typeLiteral(p.Type)), goType(p.Type)
		if typed != nil {
			declaration = builder("Param").Types(typed).Call(jen.Id("f"), jen.Lit(p.Name))
		}
		switch {
		case *v == nil:
			code = append(code, jen.Id("_").Op("=").Add(declaration))
		case typed == nil || isQuad(p.Type):
			code = append(code, t.write(*v, declaration))
		default:
			code = append(code, t.write(*v, asQuad(declaration)))
		}
		*v = nil
	}
	for r, v := range values {
		if v != nil {
			code = append(code, t.write(v, builder("Input").Types(builder("Quad")).Call(jen.Id("f"), jen.Lit(r))))
		}
	}
	return code
}

func (t *translator) leave(end *ir.Value) (code []jen.Code) {
	for i, r := range end.Regs {
		result := t.read(end.Args[i])
		if !t.standard {
			code = append(code, onFunc("Output", jen.Lit(int(r)), result))
			continue
		}
		switch kind := *t.f.Signature.Result; {
		case goType(kind) == nil || kind.Pointer:
			code = append(code, onFunc("ReturnOfType", result, typeLiteral(kind)))
		case isQuad(kind):
			code = append(code, onFunc("Return", result))
		default:
			code = append(code, onFunc("Return", builder("As").Types(goType(kind)).Call(result)))
		}
	}
	return code
}

func isQuad(t mach.Type) bool { return t.C == "qword" }

// goType is the builder's type for a C type, or nil if it has none.
func goType(t mach.Type) jen.Code {
	name := syntax.TypeName(t)
	switch {
	case t.Elem == mach.Opaque && t.Vector && slices.Contains(strings.Fields(strings.ReplaceAll(t.C, "*", " ")), "qword"):
		name = "Quad"
	case t.Elem == mach.Opaque:
		return nil
	}
	if t.Pointer {
		return builder("Ptr").Types(builder(name))
	}
	return builder(name)
}

func typeLiteral(t mach.Type) jen.Code {
	fields := []jen.Code{jen.Id("C").Op(":").Lit(t.C)}
	for i, on := range []bool{t.Pointer, t.Const, t.Vector} {
		if on {
			fields = append(fields, jen.Id([]string{"Pointer", "Const", "Vector"}[i]).Op(":").True())
		}
	}
	return jen.Qual(machPath, "Type").Values(fields...)
}
