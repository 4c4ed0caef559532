package togo

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

func (t *translator) code(b *ir.Block) (code []jen.Code) {
	for _, v := range b.Values {
		if v.Kind == ir.Input {
			continue
		}
		if code = append(code, t.comments.upTo(v.Pos)...); v.Kind == ir.Call {
			code = append(code, t.call(v))
		} else {
			code = append(code, t.write(v, t.expression(v)))
		}
	}
	switch b.End.Kind {
	case ir.TailCall:
		return append(append(code, t.comments.upTo(b.End.Pos)...), t.call(b.End))
	case ir.Goto:
		return append(code, t.computedJump(b.End))
	}
	return append(code, t.leave(b.End)...)
}

func (t *translator) expression(v *ir.Value) *jen.Statement {
	switch v.Kind {
	case ir.Inst:
		return t.instruction(v)
	case ir.Const:
		return t.constant(v)
	case ir.Copy:
		if v.Op == isa.Invalid {
			return t.read(v.Args[0])
		}
		return t.read(v.Args[0]).Dot([...]string{isa.Even: "Mve", isa.Odd: "Mvo"}[v.Op.Pipe()]).Call()
	case ir.Result:
		return jen.Id(t.locals[v.Args[0]]).Dot("Reg").Call(jen.Lit(int(v.Reg)))
	case ir.PC:
		return onFunc("Mfpc")
	case ir.PICOffset:
		return onFunc("Gpo")
	case ir.Probe:
		return t.probe(v)
	case ir.MoveStack:
		return onFunc("Reg", jen.Lit(int(ir.StackReg))).Dot("Set").Call(t.read(v.Args[0]))
	default:
		return onFunc("Undefined")
	}
}

// instruction calls the method that is named for the mnemonic, if that takes the operands.
func (t *translator) instruction(v *ir.Value) *jen.Statement {
	var regs, imm, groups []jen.Code
	for _, a := range v.Args {
		regs = append(regs, t.read(a))
	}
	for i := 0; v.Access != nil && i < len(v.Access.Groups); i++ {
		groups = append(groups, jen.Id(t.groups[v.Access.Groups[i]]))
	}
	op, kind := v.Op, v.Op.ImmKind()
	if kind != isa.NoImm {
		imm = append(imm, immediate(v))
	}
	if takesSymbol := kind == isa.ImmAbs || kind == isa.ImmRel; takesSymbol != (v.Ref != nil) || !kind.WarnRange().Contains(int64(v.Imm)) {
		return onFunc("Inst", append([]jen.Code{instLiteral(v, groups)}, regs...)...)
	}
	method := strings.ToUpper(op.String()[:1]) + op.String()[1:]
	switch {
	case op.Class() == isa.ClassSPR && op.Writes():
		return asQuad(onFunc(method, imm...))
	case len(regs) == 0, op.Class() == isa.ClassSPR, op == isa.FSCRWR, op == isa.STOPD:
		return onFunc(method, slices.Concat(imm, regs, groups)...)
	case op.Tied():
		regs = append(regs[1:], regs[0])
	}
	return jen.Add(regs[0]).Dot(method).Call(slices.Concat(regs[1:], imm, groups)...)
}

func instLiteral(v *ir.Value, groups []jen.Code) jen.Code {
	operand := "Imm"
	if v.Ref != nil {
		operand = "Symbol"
	}
	fields := []jen.Code{jen.Id("Op").Op(":").Qual(isaPath, strings.ToUpper(v.Op.String())), jen.Id(operand).Op(":").Add(immediate(v))}
	if groups != nil {
		fields = append(fields, jen.Id("Groups").Op(":").Index().Add(builder("Group")).Values(groups...))
	}
	return builder("Inst").Values(fields...)
}

func immediate(v *ir.Value) jen.Code {
	switch kind := v.Op.ImmKind(); {
	case v.Ref != nil:
		return symbol(*v.Ref)
	case kind == isa.ImmChannel && isa.ChannelName(v.Imm) != "":
		_, name, _ := strings.Cut(isa.ChannelName(v.Imm), "_")
		return jen.Qual(isaPath, "Ch"+name)
	case v.Imm > 9 && (kind == isa.ImmX16 || kind == isa.ImmB10 || kind == isa.ImmAbs):
		return jen.Id(fmt.Sprintf("%#x", v.Imm))
	}
	return jen.Lit(int(v.Imm))
}

// constant writes a mask or floats as such, where its users show it to be one.
func (t *translator) constant(v *ir.Value) *jen.Statement {
	usedBy := func(is func(user *ir.Value) bool) bool { return slices.ContainsFunc(t.users[v], is) }
	if mask := spell(v.Quad); mask != "" && usedBy(func(u *ir.Value) bool { return u.Is(isa.SHUFB) && u.Args[2] == v }) {
		return asQuad(onFunc("Shuffle", jen.Lit(mask)))
	}
	words := v.Quad[:]
	if v.Quad == isa.Splat(words[0]) {
		words = words[:1]
	}
	if !slices.ContainsFunc(words, hasNoFloatLiteral) && usedBy(takesFloats) {
		return asQuad(onFunc("F32x4", each(words, floatLiteral)...))
	}
	return onFunc("Quad", each(words, wordLiteral)...)
}

func takesFloats(v *ir.Value) bool {
	return v.Kind == ir.Inst && (v.Op.Class() == isa.ClassFP6 || strings.HasPrefix(v.Op.String(), "fc"))
}

func hasNoFloatLiteral(word uint32) bool {
	exponent := word >> 23 & 0xff
	return word != 0 && (exponent == 0 || exponent == 0xff)
}

func floatLiteral(word uint32) jen.Code {
	return jen.Id(strconv.FormatFloat(float64(math.Float32frombits(word)), 'g', -1, 32))
}

func wordLiteral(word uint32) jen.Code { return jen.Id(fmt.Sprintf("0x%08x", word)) }

func each[T any](items []T, literal func(T) jen.Code) (code []jen.Code) {
	for _, item := range items {
		code = append(code, literal(item))
	}
	return code
}

// spell returns the shortest shuffle mask that gives q, or "".
func spell(q isa.Quad) string {
	control := q.Bytes()
	for width := byte(4); width > 0; width /= 2 {
		var mask []byte
		for element := range slices.Chunk(control[:], int(width)) {
			switch c := element[0]; {
			case c < 16:
				mask = append(mask, 'A'+c/width)
			case c < 32:
				mask = append(mask, 'a'+(c-16)/width)
			default:
				mask = append(mask, "????00X8"[c>>5])
			}
		}
		if parsed, err := isa.ParseShuffle(string(mask)); err == nil && parsed == q {
			return string(mask)
		}
	}
	return ""
}
