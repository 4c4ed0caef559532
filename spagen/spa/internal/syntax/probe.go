package syntax

import (
	"fmt"
	"strings"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

// printf parses .printf "format", x, y:f32x4.
func (p *Parser) printf(directive token.Token) error {
	format, err := p.text("a format")
	if err != nil {
		return err
	}
	var args []Operand
	var types []*mach.Type
	for p.Accept(",") {
		arg, err := p.register()
		if err != nil {
			return err
		}
		t, err := p.laneType()
		if err != nil {
			return err
		}
		args, types = append(args, arg), append(types, t)
	}
	what, err := ir.NewPrint(format, types)
	if err != nil {
		return directive.Wrap(err)
	}
	return p.probe(directive, what, args...)
}

// assert parses .assert x, "message".
func (p *Parser) assert(directive token.Token) error {
	holds, err := p.register()
	if err != nil {
		return err
	}
	if err := p.Expect(","); err != nil {
		return err
	}
	message, err := p.text("a message")
	if err != nil {
		return err
	}
	return p.probe(directive, &ir.Inspection{Assert: true, Text: message}, holds)
}

func (p *Parser) probe(directive token.Token, what *ir.Inspection, args ...Operand) error {
	p.fn.Body = append(p.fn.Body, &Stmt{Kind: ir.Probe, Pos: directive.Pos(), Args: args, Inspection: what})
	return p.countInstruction(directive)
}

// laneType parses the :f32x4 that may follow a register. The names are the builder's.
func (p *Parser) laneType() (*mach.Type, error) {
	if !p.Accept(":") {
		return nil, nil
	}
	for elem := mach.Int8; elem <= mach.Float64; elem++ {
		for _, t := range []mach.Type{{Elem: elem}, {Elem: elem, Vector: true}} {
			if strings.EqualFold(p.Peek().Text, TypeName(t)) {
				p.Take()
				return &t, nil
			}
		}
	}
	return nil, p.Expected("a type, such as f32x4, u8x16 or i32")
}

// TypeName is the builder's name for a scalar or a vector of numbers, such as F32x4.
func TypeName(t mach.Type) string {
	name := fmt.Sprintf("%c%d", " IUIUIUIUFF"[t.Elem], 8*t.Elem.Size())
	if t.Vector {
		name += fmt.Sprint("x", 16/t.Elem.Size())
	}
	return name
}
