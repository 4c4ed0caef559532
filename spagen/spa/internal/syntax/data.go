package syntax

import (
	"encoding/binary"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa/internal/expr"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

func (p *Parser) dataLabel(name token.Token) error {
	d := p.section(name)
	d.Symbols = append(d.Symbols, mach.DataSymbol{Name: name.Text, Offset: d.Size, Pos: name.Pos().Plain()})
	return p.symbols.define(name)
}

func (p *Parser) put(at token.Token, bytes []byte) error {
	if p.sections.size += len(bytes); p.sections.size > localStore {
		return at.Limitf("the data does not fit in the 256 KiB local store")
	}
	d := p.section(at)
	if d.Size += len(bytes); d.Kind != mach.Zeroed {
		d.Bytes = append(d.Bytes, bytes...)
	} else if slices.ContainsFunc(bytes, func(b byte) bool { return b != 0 }) {
		return at.Errorf("%s holds only zeros: put other values in .data", d.SectionName())
	}
	return nil
}

// space parses .space BYTES, FILL.
func (p *Parser) space(directive token.Token) error {
	size, err := p.integer("the size", 0, localStore)
	var fill int64
	if err == nil && p.Accept(",") {
		fill, err = p.integer("the byte to fill with", -128, 255)
	}
	if err != nil {
		return err
	}
	return p.put(directive, slices.Repeat([]byte{byte(fill)}, int(size)))
}

// strings parses a list of strings, and puts end after each.
func (p *Parser) strings(directive token.Token, end string) error {
	return p.items(directive, func() ([]byte, error) {
		text, err := p.text("a string")
		return []byte(text + end), err
	})
}

// text parses a string with C's escapes.
func (p *Parser) text(what string) (string, error) {
	if p.Peek().Kind != token.String {
		return "", p.Expected(what + ", in quotes")
	}
	t := p.Take()
	text, err := token.Unescape(t.Unquoted())
	return text, t.Wrap(err)
}

func (p *Parser) align(directive token.Token) error {
	power, err := p.integer("the power of two in .align", 0, maxAlign)
	if err != nil {
		return err
	}
	d := p.sections.current
	if p.fn != nil || d == nil {
		p.Log.Notef(directive.Pos(), ".align is dropped outside data: the assembler aligns code itself; see --align")
		return nil
	}
	d.Align = max(d.Align, 1<<power)
	padding := make([]byte, -d.Size&(1<<power-1))
	if d.Kind == mach.Verbatim {
		fillWithNops(padding, d.Size)
	}
	return p.put(directive, padding)
}

// items parses a list of which item gives the bytes.
func (p *Parser) items(directive token.Token, item func() ([]byte, error)) error {
	return p.List(func() error {
		bytes, err := item()
		if err != nil {
			return err
		}
		return p.put(directive, bytes)
	})
}

func (p *Parser) integers(directive token.Token, size int) error {
	what := "the value of " + directive.Text
	return p.items(directive, func() ([]byte, error) {
		start := p.Peek()
		v, err := p.expression()
		if err != nil {
			return nil, err
		}
		if v.Kind == expr.Address && size == 4 {
			return make([]byte, size), p.address(directive, start, v)
		}
		n, err := p.inRange(start, v, what, -1<<(8*size-1), 1<<(8*size)-1)
		return binary.BigEndian.AppendUint32(nil, uint32(n))[4-size:], err
	})
}

func (p *Parser) address(directive, at token.Token, v expr.Value) error {
	ref, err := p.reference(at, v, false)
	if err == nil {
		p.relocate(directive, isa.RelocNONE, ref)
	}
	return err
}

// A reloc is a relocation whose symbol may still get another name.
type reloc struct {
	mach.DataReloc
	ref   *mach.Ref
	data  *mach.Data
	bytes int // that it changes
	at    token.Loc
}

// relocate has the linker change the data that comes next.
func (p *Parser) relocate(at token.Token, kind isa.Reloc, ref *mach.Ref) {
	d := p.section(at)
	p.symbols.relocs = append(p.symbols.relocs, reloc{mach.DataReloc{Offset: d.Size, Type: kind}, ref, d, kind.Bytes(), at.Loc})
}

// rawReloc parses .reloc TYPE, SYMBOL.
func (p *Parser) rawReloc(directive token.Token) error {
	kind := isa.RelocNONE + 1
	for kind.Valid() && kind.String() != p.Peek().Text {
		kind++
	}
	if !kind.Valid() {
		return p.Expected("a type of relocation, such as R_SPU_PPU32")
	}
	p.Take()
	if err := p.Expect(","); err != nil {
		return err
	}
	ref, err := p.symbolOperand()
	if err == nil {
		p.relocate(directive, kind, ref)
	}
	return err
}

func (p *Parser) floats(directive token.Token) error {
	return p.items(directive, func() ([]byte, error) {
		bits, err := p.float()
		return binary.BigEndian.AppendUint32(nil, bits), err
	})
}

func (p *Parser) quads(directive token.Token) error {
	return p.items(directive, func() ([]byte, error) {
		q, err := p.quad()
		bytes := q.Bytes()
		return bytes[:], err
	})
}
