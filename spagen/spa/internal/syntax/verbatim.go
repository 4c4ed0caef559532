package syntax

import (
	"encoding/binary"
	"maps"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

// A verbatim block is assembled as it is written. It becomes data in a section for code.
type verbatim struct {
	*mach.Data
	labels map[string]int // the offsets of those that start with a dot, which are no symbols
	open   []assembled
	// targets has the labels that the current instruction names, by whether they are its hint.
	targets map[bool]token.Token
}

// assembled is an instruction whose labels may be still to come.
type assembled struct {
	isa.Inst
	offset  int
	at      token.Loc
	targets map[bool]token.Token
}

func (p *Parser) startVerbatim(directive token.Token) error {
	p.abandonVerbatim()
	d := &mach.Data{Kind: mach.Verbatim, Section: p.sections.code, Align: 4, Pos: directive.Pos().Plain(), Follows: len(p.file.Funcs)}
	p.verbatim = &verbatim{Data: d, labels: map[string]int{}}
	p.sections.current, p.sections.all = d, append(p.sections.all, d)
	return nil
}

func (p *Parser) abandonVerbatim() {
	if p.verbatim != nil {
		p.Log.Error(errorAt(p.verbatim.Pos, "this .verbatim has no .endverbatim"))
		p.verbatim, p.sections.current = nil, nil
	}
}

func (p *Parser) endVerbatim(directive token.Token) error {
	v := p.verbatim
	if v == nil {
		return directive.Errorf("this .endverbatim has no .verbatim")
	}
	p.verbatim, p.sections.current = nil, nil
	for _, in := range v.open {
		for _, isHint := range []bool{true, false} {
			label, named := in.targets[isHint]
			to, defined := v.labels[label.Text]
			switch {
			case !named:
			case !defined:
				p.Log.Error(label.Errorf("this .verbatim has no label '%s'%s", label.Text, p.Log.Suggest(label.Text, maps.Keys(v.labels))))
			case (to-in.offset)%4 != 0:
				p.Log.Error(label.Errorf("the label '%s' is not on a word", label.Text))
			case isHint:
				in.Hint = int32(to - in.offset)
			default:
				in.Imm = int32(to - in.offset)
			}
		}
		word, err := in.Encode()
		p.Log.Error(in.at.Wrap(err))
		binary.BigEndian.PutUint32(v.Bytes[in.offset:], word)
	}
	return nil
}

func (v *verbatim) defineLabel(name token.Token) error {
	if _, again := v.labels[name.Text]; again {
		return name.Errorf("the label '%s' is already defined", name.Text)
	}
	v.labels[name.Text] = v.Size
	return nil
}

// assemble parses an instruction of a verbatim block.
func (p *Parser) assemble(mnemonic token.Token, op isa.Op) error {
	v, s := p.verbatim, &Stmt{Op: op}
	if v.Size%4 != 0 {
		return mnemonic.Errorf("an instruction must start on a word: put .align 2 before it")
	}
	v.targets = map[bool]token.Token{}
	regs, err := p.fields(s)
	if err != nil {
		return err
	}
	in := assembled{isa.Inst{Op: op, Imm: s.Imm}, v.Size, mnemonic.Loc, v.targets}
	for field, o := range regs {
		if o.Reg != nil {
			in.SetReg(isa.Field(field), o.Var.Reg)
		}
	}
	if s.Ref != nil {
		kinds := [...]isa.Reloc{mach.Whole: op.ImmKind().Reloc(), mach.High: isa.RelocADDR16HI, mach.Low: isa.RelocADDR16LO}
		p.relocate(mnemonic, kinds[s.Ref.Half], s.Ref)
		s.Ref.Half = mach.Whole
	}
	for i := len(v.Symbols) - 1; i >= 0 && v.Symbols[i].Offset == v.Size; i-- {
		v.Symbols[i].Func = true
	}
	if err := p.put(mnemonic, make([]byte, 4)); err != nil {
		return err
	}
	v.open = append(v.open, in)
	return nil
}

// verbatimTarget takes an operand that is a label of the block, if there is one.
func (p *Parser) verbatimTarget(kind isa.ImmKind) (taken bool, err error) {
	switch t := p.Peek(); {
	case p.verbatim == nil || kind != isa.ImmRel && !kind.IsHint():
	case strings.HasPrefix(t.Text, ".") && isLabelName(t):
		p.verbatim.targets[kind.IsHint()] = p.Take()
		return true, nil
	case kind.IsHint():
		return true, p.Expected("the label of a branch, which starts with a dot")
	}
	return false, nil
}

// fillWithNops fills the whole words of padding that starts at an offset.
func fillWithNops(padding []byte, offset int) {
	for at := -offset & 3; at+4 <= len(padding); at += 4 {
		word, _ := isa.Inst{Op: [...]isa.Op{isa.NOP, isa.LNOP}[(offset+at)/4%2]}.Encode()
		binary.BigEndian.PutUint32(padding[at:], word)
	}
}
