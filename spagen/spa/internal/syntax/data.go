package syntax

import (
	"encoding/binary"

	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa/internal/expr"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

// A section starts on a quadword, so that its first label can be loaded.
const sectionAlign = 16

// sections holds .data and .rodata. Each is one run of bytes, since code may
// reach one label's data through another.
type sections struct {
	byKind  [2]*mach.Data
	current *mach.Data
	size    int
}

func (p *Parser) startSection(directive token.Token) error {
	kind := mach.Writable
	switch p.Line.Directive() {
	case ".text":
		p.sections.current = nil
		return nil
	case ".rodata":
		kind = mach.ReadOnly
	}
	if p.sections.byKind[kind] == nil {
		p.sections.byKind[kind] = &mach.Data{Kind: kind, Align: sectionAlign, Pos: directive.Pos().Plain()}
	}
	p.sections.current = p.sections.byKind[kind]
	return nil
}

// section returns the current section. If there is none, it says so once and starts one.
func (p *Parser) section(at token.Token) *mach.Data {
	if p.sections.current == nil {
		p.Log.Error(at.Errorf("%s is outside any function or data section; put .data or .rodata before it", at.Describe()))
		p.sections.current = &mach.Data{}
	}
	return p.sections.current
}

func (p *Parser) dataLabel(name token.Token) error {
	d := p.section(name)
	d.Symbols = append(d.Symbols, mach.DataSymbol{Name: name.Text, Offset: len(d.Bytes)})
	return p.symbols.define(name)
}

func (p *Parser) put(at token.Token, bytes []byte) error {
	if p.sections.size += len(bytes); p.sections.size > localStore {
		return at.Limitf("the data does not fit in the 256 KiB local store")
	}
	d := p.section(at)
	d.Bytes = append(d.Bytes, bytes...)
	return nil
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
	return p.put(directive, make([]byte, -len(d.Bytes)&(1<<power-1)))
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
	if d := p.section(directive); err == nil {
		d.Relocs = append(d.Relocs, mach.DataReloc{Offset: len(d.Bytes), Ref: *ref})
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

// finishData gives each label the bytes up to the next one.
func (p *Parser) finishData() {
	global := map[string]bool{}
	for _, name := range p.symbols.globals {
		global[name.Text] = true
	}
	for _, d := range p.sections.byKind {
		if d == nil || len(d.Bytes)+len(d.Symbols) == 0 {
			continue
		}
		d.Size = len(d.Bytes)
		end, next := d.Size, d.Size
		for i := len(d.Symbols) - 1; i >= 0; i-- {
			s := &d.Symbols[i]
			if s.Offset < next {
				end, next = next, s.Offset
			}
			s.Size, s.Global = end-s.Offset, global[s.Name]
		}
		p.file.Data = append(p.file.Data, d)
	}
}
