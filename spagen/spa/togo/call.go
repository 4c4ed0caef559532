package togo

import (
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// call translates a call or a tail call.
func (t *translator) call(v *ir.Value) jen.Code {
	var callee jen.Code
	if v.Ref != nil {
		callee = symbol(*v.Ref)
	} else {
		callee = t.address(v.Args[len(v.Regs)])
	}
	regs := slices.Clone(v.Regs)
	for _, result := range t.users[v] {
		regs = append(regs, result.Reg)
	}
	isOwn := func(r isa.Reg) bool { return !ir.IsArg(r) }
	method := map[isa.Op]string{isa.BRSL: "Call", isa.BISL: "Call", isa.BRASL: "CallAbsolute", isa.BR: "TailCall", isa.BI: "TailCall"}[v.Op]
	var code *jen.Statement
	if method == "" || slices.ContainsFunc(regs, isOwn) || v.Kind == ir.TailCall && !t.standard {
		code = onFunc("Transfer", jen.Qual(isaPath, strings.ToUpper(v.Op.String())), callee, t.registerMap(v, regs))
	} else {
		code = onFunc(method, append([]jen.Code{callee}, t.arguments(v)...)...)
	}
	if t.users[v] == nil {
		return code
	}
	t.locals[v] = t.names.fresh("call")
	return jen.Id(t.locals[v]).Op(":=").Add(code)
}

func (t *translator) address(v *ir.Value) jen.Code {
	return builder("As").Types(builder("U32")).Call(t.read(v))
}

func (t *translator) arguments(call *ir.Value) (args []jen.Code) {
	for i, r := range call.Regs {
		for len(args) < int(r-ir.FirstArg) {
			args = append(args, onFunc("Undefined"))
		}
		args = append(args, t.read(call.Args[i]))
	}
	return args
}

// registerMap gives each of the registers what the call passes in it, if anything.
func (t *translator) registerMap(call *ir.Value, regs []isa.Reg) jen.Code {
	return jen.Map(jen.Qual(isaPath, "Reg")).Add(builder("Value")).ValuesFunc(func(g *jen.Group) {
		for _, r := range slices.Compact(slices.Sorted(slices.Values(regs))) {
			value := onFunc("Undefined")
			if i := slices.Index(call.Regs, r); i >= 0 {
				value = t.read(call.Args[i])
			}
			g.Lit(int(r)).Op(":").Add(value)
		}
	})
}

// declareLandings makes a label for each place that a computed jump can go to. The
// symbol of one that cannot be reached stands for the function.
func (t *translator) declareLandings() (code []jen.Code) {
	for _, name := range t.f.Symbols {
		i := slices.IndexFunc(t.f.Blocks, func(b *ir.Block) bool { return b.Symbol == name })
		if i < 0 {
			code = append(code, jen.Id("m").Dot("Alias").Call(jen.Lit(name), onFunc("Symbol"), jen.False()))
			continue
		}
		b, written := t.f.Blocks[i], name[strings.LastIndexByte(name, '.')+1:]
		t.labels[b] = t.names.fresh(written)
		code = append(code, jen.Id(t.labels[b]).Op(":=").Add(onFunc("NewLabel", jen.Lit(written))), onFunc("LabelSymbol", jen.Id(t.labels[b]), jen.Lit(name)))
	}
	return code
}

// placeLandings puts those labels that lead to b.
func (t *translator) placeLandings(b *ir.Block) (code []jen.Code) {
	for _, p := range b.Preds {
		if p.IsLanding() {
			code = append(code, onFunc("Place", jen.Id(t.labels[p])))
		}
	}
	return code
}

func (t *translator) computedJump(end *ir.Value) jen.Code {
	args := []jen.Code{t.address(end.Args[0])}
	for _, landing := range end.Block.Succs {
		args = append(args, jen.Id(t.labels[landing]))
	}
	return onFunc("GotoAddress", args...)
}
