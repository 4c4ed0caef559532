package main

import (
	"fmt"
	"slices"
	"strings"

	j "github.com/dave/jennifer/jen"

	"github.com/spagen/spu/isa"
)

func addInstructions(f *j.File) {
	for _, t := range allTypes() {
		for op := isa.Invalid + 1; op < isa.NumOps; op++ {
			if r, ok := ruleFor(op, t); ok {
				instruction(op, t, r).addTo(f)
			}
		}
	}
	for op := isa.Invalid + 1; op < isa.NumOps; op++ {
		if writable(op) && onFunc(op) {
			funcInstruction(op).addTo(f)
		}
	}
}

func ruleFor(op isa.Op, t valueType) (rule, bool) {
	if t.shape == quad {
		return rule{result: same}, writable(op) && !onFunc(op)
	}
	for _, r := range rules() {
		if slices.Contains(r.ops, op) && r.on(t) {
			return r, true
		}
	}
	return rule{}, false
}

// instruction orders registers as C's intrinsics do: as in assembly, with one that
// is both read and written last. The first is the receiver.
func instruction(op isa.Op, t valueType, r rule) method {
	order := op.Reads()
	if op.Tied() {
		order = append(slices.Clone(order[1:]), isa.RT)
	}
	var registers []field
	for i, reads := range order {
		p := field{reads.String(), t.name}
		if i > 0 && i <= len(r.others) {
			p.typ = r.others[i-1](t)
		}
		registers = append(registers, p)
	}
	m := describe(op, registers[0], registers[1:])
	if op.Writes() {
		m.result = r.result(t)
	}
	var operands []j.Code
	for _, reads := range op.Reads() {
		operands = append(operands, registers[slices.Index(order, reads)].register())
	}
	if op.IsLoad() || op.IsStore() {
		m.body = j.Id("enter").Call(operands...).Add(typedCall(op, operands))
		return m
	}
	imm := j.Lit(0)
	if p, ok := immediate(op); ok {
		imm = j.Id(p.name)
	}
	m.body = j.Id("inst").Call(append([]j.Code{opcode(op), imm}, operands...)...)
	return m
}

func funcInstruction(op isa.Op) method {
	m := describe(op, field{"f", "*Func"}, nil)
	var operands []j.Code
	for _, reads := range op.Reads() {
		p := field{reads.String(), "Value"}
		m.params, operands = append(m.params, p), append(operands, p.register())
	}
	switch {
	case op.Writes() && op.Class() == isa.ClassSPR:
		m.result = "U32"
	case op.Writes():
		m.result = "Quad"
	}
	m.body = j.Id("f").Dot("enter").Call().Add(typedCall(op, operands))
	return m
}

func typedCall(op isa.Op, operands []j.Code) *j.Statement {
	fields := []j.Code{j.Id("Op").Op(":").Add(opcode(op))}
	if p, ok := immediate(op); ok && p.typ == "Symbol" {
		fields = append(fields, j.Id("Symbol").Op(":").Id(p.name))
	} else if ok {
		fields = append(fields, j.Id("Imm").Op(":").Id(p.name))
	}
	if op.IsLoad() || op.IsStore() {
		fields = append(fields, j.Id("Groups").Op(":").Id("groups"))
	}
	return j.Dot("typed").Call(append([]j.Code{j.Id("Inst").Values(fields...)}, operands...)...)
}

func opcode(op isa.Op) *j.Statement { return j.Qual(isaPath, strings.ToUpper(op.String())) }

func describe(op isa.Op, receiver field, registers []field) method {
	m := method{receiver: receiver, name: capitalised(op.String()), doc: op.Doc() + ".", params: registers}
	if p, ok := immediate(op); ok {
		m.params = append(m.params, p)
		if k, r := op.ImmKind(), op.ImmKind().WarnRange(); p.typ == "int" && k != isa.ImmI7 {
			m.doc += fmt.Sprintf(" The %s is %d to %d.", strings.Replace(p.name, "imm", "immediate", 1), r.Min, r.Max&^(k.Align()-1))
		}
	}
	if op.IsLoad() || op.IsStore() {
		m.params = append(m.params, field{"groups", "...Group"})
	}
	m.doc += " " + timing(op)
	return m
}

func immediate(op isa.Op) (field, bool) {
	name := "imm"
	switch k := op.ImmKind(); {
	case k == isa.NoImm:
		return field{}, false
	case k == isa.ImmAbs, k == isa.ImmRel:
		return field{"address", "Symbol"}, true
	case k == isa.ImmChannel:
		name = "channel"
	case k == isa.ImmScale155, k == isa.ImmScale173:
		name = "scale"
	case strings.Contains(op.Doc(), "offset"):
		name = "offset"
	}
	return field{name, "int"}, true
}

func timing(op isa.Op) string {
	text := capitalised(op.Pipe().String()) + " pipe"
	switch {
	case !op.Writes():
		return text + "."
	case !isa.Cell.Supports(op):
		return fmt.Sprintf("%s, latency %d.", text, isa.PowerXCell.Latency(op))
	case isa.Cell.Blocks(op) > 0:
		return fmt.Sprintf("%s, latency %d, and nothing else issues for %d cycles; on the PowerXCell 8i, latency %d.",
			text, isa.Cell.Latency(op), isa.Cell.Blocks(op), isa.PowerXCell.Latency(op))
	}
	return fmt.Sprintf("%s, latency %d.", text, isa.Cell.Latency(op))
}
