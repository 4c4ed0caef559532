package irtext

import (
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// value reads a line such as "v7 = ai v3, 16" or "brnz v7 -> b2, b3".
func (p *parser) value(text string, notes []string) {
	v := p.f.NewValue(ir.Inst, &ir.Pos{Pos: mach.Pos{File: p.f.Name, Line: p.line}})
	if name, rest, named := strings.Cut(text, " = "); named {
		if p.values[name] != nil {
			p.errorf("%s is defined twice", name)
		}
		p.values[name], text = v, rest
	}
	text, succs, _ := strings.Cut(text, "->")
	mnemonic, operands, _ := strings.Cut(strings.TrimSpace(text), " ")
	p.mnemonic(v, mnemonic)
	p.operands(v, list(operands))
	if v.IsAccess() {
		v.Access = &ir.Access{}
	}
	for _, note := range notes {
		p.valueNote(v, note)
	}
	if b := p.block; v.Kind.Ends() {
		v.Block, b.End = b, v
		p.later(func() { b.Succs = p.findBlocks(list(succs)) })
	} else {
		b.Add(v)
	}
}

// mnemonic reads an instruction, a kind of value, or both, as in "call.brsl".
func (p *parser) mnemonic(v *ir.Value, text string) {
	name, op, both := strings.Cut(text, ".")
	for kind := ir.Const; kind <= ir.TailCall; kind++ {
		if kind.String() == name {
			v.Kind = kind
		}
	}
	if v.Kind == ir.Inst {
		op = text
	} else if !both {
		return
	}
	var known bool
	if v.Op, known = isa.Lookup(op); !known {
		p.errorf("there is no instruction %q", op)
	} else if v.Kind == ir.Inst && v.Op.IsConditional() {
		v.Kind = ir.Branch
	}
}

func (p *parser) operands(v *ir.Value, items []string) {
	if last := len(items) - 1; last >= 0 && p.immediate(v, items[last]) {
		items = items[:last]
	}
	for _, item := range items {
		if reg, name, passed := strings.Cut(item, "="); passed {
			v.Regs, item = append(v.Regs, p.register(reg)), name
		}
		p.later(func() {
			if v.Args = append(v.Args, p.values[item]); p.values[item] == nil {
				p.errorf("there is no value %s", item)
			}
		})
	}
}

// immediate reads v's last operand, unless that is a value.
func (p *parser) immediate(v *ir.Value, text string) bool {
	switch v.Kind {
	case ir.Const:
		v.Quad = p.quad(text)
	case ir.Input, ir.Result:
		v.Reg = p.register(text)
	case ir.Label:
		p.later(func() { v.Imm = p.findBlock(text).ID })
	case ir.Table, ir.StackArray, ir.Scratch:
		v.Imm = p.number(text)
	case ir.Inst, ir.Call, ir.TailCall:
		if v.Op.ImmKind() == isa.NoImm {
			return false
		} else if strings.ContainsAny(text[:1], "-0123456789") {
			v.Imm = p.number(text)
		} else {
			v.Ref = p.reference(text)
		}
	default:
		return false
	}
	return true
}

// quad reads 32 hexadecimal digits, or a number that stands for four equal words.
func (p *parser) quad(text string) isa.Quad {
	if q, err := isa.ParseQuad(text); err == nil {
		return q
	}
	return isa.Splat(uint32(p.number(text)))
}

// reference reads a symbol such as "table+16@h".
func (p *parser) reference(text string) *mach.Ref {
	text, half, _ := strings.Cut(text, "@")
	ref := &mach.Ref{Symbol: text, Half: map[string]mach.Half{"h": mach.High, "l": mach.Low}[half]}
	if i := strings.IndexAny(text, "+-"); i > 0 {
		ref.Symbol, ref.Addend = text[:i], p.number(text[i:])
	}
	return ref
}

func (p *parser) register(text string) isa.Reg {
	n := p.number(strings.TrimPrefix(text, "$"))
	if n < 0 || n >= isa.NumRegs {
		p.errorf("there is no register %s", text)
		return 0
	}
	return isa.Reg(n)
}

func (p *parser) valueNote(v *ir.Value, note string) {
	switch key, rest, _ := strings.Cut(note, " "); {
	case rest == "":
		v.Name = note
	case key == "in":
		v.Pinned, v.Reg = true, p.register(rest)
	case key == "group" && v.Access != nil:
		if p.groups[rest] == nil {
			p.groups[rest] = &ir.Group{Name: rest}
		}
		v.Access.Groups = append(v.Access.Groups, p.groups[rest])
	case note == "is polled" && v.Access != nil:
		v.Access.Polled = true
	default:
		p.errorf("this value can have no note %q", note)
	}
}
