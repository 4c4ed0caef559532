// Package irtext reads a function in the form that ir.Func.String prints, so that a pass can
// be tested by a file of input and expected output.
//
// Values and blocks may have any names, and are numbered in the order of the text. A heading
// that lists no predecessors takes them in that order too. The text shows no regions, so
// accesses are independent only by their groups, in a function with "global groups".
package irtext

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spagen/spu/pipeline/internal/marks"
	"github.com/spagen/spu/pipeline/ir"
)

// Parse reads and verifies one function. Its errors give the line.
func Parse(text string) (*ir.Func, error) {
	p := parser{f: &ir.Func{}, values: map[string]*ir.Value{}, blocks: map[string]*ir.Block{}, groups: map[string]*ir.Group{}}
	for line := range strings.Lines(text) {
		p.line++
		body, notes, _ := strings.Cut(line, ";")
		if body = strings.TrimSpace(body); body != "" {
			p.statement(body, list(notes))
		}
	}
	for _, link := range p.links {
		if p.line = link.line; p.err == nil {
			link.do()
		}
	}
	if p.err != nil {
		return nil, p.err
	}
	p.fillPreds()
	return p.f, p.f.Verify()
}

type parser struct {
	f      *ir.Func
	values map[string]*ir.Value
	blocks map[string]*ir.Block
	groups map[string]*ir.Group

	block *ir.Block
	links []link
	line  int32
	err   error // the first
}

// A link looks up names, once all of them are defined.
type link struct {
	line int32
	do   func()
}

func (p *parser) later(do func()) { p.links = append(p.links, link{p.line, do}) }

func (p *parser) errorf(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf("line %d: %s", p.line, fmt.Sprintf(format, args...))
	}
}

// list splits text at its commas.
func list(text string) (items []string) {
	for item := range strings.SplitSeq(text, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

func (p *parser) statement(text string, notes []string) {
	switch first, rest, _ := strings.Cut(text, " "); {
	case first == "func":
		p.function(rest, notes)
	case first == "table":
		p.table(rest)
	case strings.HasSuffix(first, ":"):
		p.heading(strings.TrimSuffix(first, ":"), list(strings.TrimPrefix(rest, "<-")), notes)
	case p.block == nil || p.block.End != nil:
		p.errorf("a value must stand in a block, before its terminator")
	default:
		p.value(text, notes)
	}
}

func (p *parser) function(name string, notes []string) {
	p.f.Name, p.f.Settings.Level = name, 2
	for _, note := range notes {
		switch key, rest, _ := strings.Cut(note, " "); key {
		case "level":
			p.f.Settings.Level = int(p.number(rest))
		case "stack":
			p.f.HasStack, p.f.StackArrays = true, p.number(rest)
		case "global":
			p.f.GlobalGroups = true
		default:
			p.errorf("a function has no note %q", note)
		}
	}
}

// table reads "0: blocks [4 5]".
func (p *parser) table(text string) {
	_, numbers, _ := strings.Cut(strings.TrimSuffix(text, "]"), "[")
	p.later(func() {
		var table []ir.ID
		for n := range strings.FieldsSeq(numbers) {
			table = append(table, p.findBlock("b"+n).ID)
		}
		p.f.Tables = append(p.f.Tables, table)
	})
}

func (p *parser) heading(name string, preds, notes []string) {
	if p.blocks[name] != nil {
		p.errorf("%s is defined twice", name)
	}
	b := p.f.NewBlock()
	p.block, p.blocks[name] = b, b
	p.later(func() { b.Preds = p.findBlocks(preds) })
	for _, note := range notes {
		p.blockNote(b, note)
	}
}

func (p *parser) blockNote(b *ir.Block, note string) {
	key, rest, _ := strings.Cut(note, " ")
	switch {
	case note == "loop" && b.Loop == nil:
		b.Loop = &ir.LoopInfo{}
	case note == "kernel":
		b.Kernel = &marks.Kernel{}
	case rest == "":
		b.Label = note
	case key == "symbol":
		b.Symbol, p.f.Symbols = rest, append(p.f.Symbols, rest)
	case key == "likely":
		p.later(func() { b.Likely = p.findBlock(rest) })
	case key == "chance":
		var err error
		if b.Chance, err = strconv.ParseFloat(rest, 64); err != nil {
			p.errorf("%q is no chance", rest)
		}
	case b.Loop != nil && counts(b.Loop)[key] != nil:
		*counts(b.Loop)[key] = int(p.number(rest))
	default:
		p.errorf("this block can have no note %q", note)
	}
}

func counts(l *ir.LoopInfo) map[string]*int {
	return map[string]*int{"min": &l.MinTrip, "usual": &l.UsualTrip, "max": &l.MaxTrip, "unroll": &l.Unroll, "unrolled": &l.Unrolled}
}

func (p *parser) fillPreds() {
	listed := map[*ir.Block]bool{}
	for _, b := range p.f.Blocks {
		listed[b] = len(b.Preds) > 0
	}
	for _, b := range p.f.Blocks {
		for _, s := range b.Succs {
			if !listed[s] {
				s.Preds = append(s.Preds, b)
			}
		}
	}
}

func (p *parser) findBlock(name string) *ir.Block {
	if p.blocks[name] == nil {
		p.errorf("there is no block %s", name)
		return &ir.Block{}
	}
	return p.blocks[name]
}

func (p *parser) findBlocks(names []string) (blocks []*ir.Block) {
	for _, name := range names {
		blocks = append(blocks, p.findBlock(name))
	}
	return blocks
}

func (p *parser) number(text string) int32 {
	n, err := strconv.ParseInt(text, 0, 32)
	if err != nil {
		p.errorf("%q is no number", text)
	}
	return int32(n)
}
