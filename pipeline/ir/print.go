package ir

import (
	"fmt"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

var kindNames = [...]string{
	Inst: "inst", Const: "const", Copy: "copy", Phi: "phi", Input: "input", Undef: "undef",
	Call: "call", Result: "result", PC: "pc", PICOffset: "picoffset", StackArray: "stackarray",
	Scratch: "scratch", MoveStack: "movestack", Probe: "probe", Jump: "jump", Branch: "branch", Return: "return",
	Label: "label", Table: "table", Entry: "entry", Goto: "goto", TailCall: "tailcall", replaced: "replaced",
}

// String is the kind's name in lower case.
func (k Kind) String() string { return kindNames[k] }

// String lists the function, a value on each line.
func (f *Func) String() string {
	var s strings.Builder
	s.WriteString(annotate("func "+f.Name, f.notes()) + "\n")
	for _, b := range f.Blocks {
		s.WriteString(b.heading() + "\n")
		for v := range b.All {
			s.WriteString("\t" + v.LongString() + "\n")
		}
	}
	for i, table := range f.Tables {
		fmt.Fprintf(&s, "table %d: blocks %v\n", i, table)
	}
	return s.String()
}

func (f *Func) notes() []string {
	notes := []string{fmt.Sprint("level ", f.Settings.Level)}
	if f.HasStack {
		notes = append(notes, fmt.Sprint("stack ", f.StackArrays))
	}
	if f.GlobalGroups {
		notes = append(notes, "global groups")
	}
	return notes
}

// String is the block's name in listings: "b3".
func (b *Block) String() string {
	if b == nil {
		return "b?"
	}
	return fmt.Sprintf("b%d", b.ID)
}

func (b *Block) heading() string {
	text := b.String() + ":"
	if len(b.Preds) > 0 {
		text += " <- " + join(b.Preds)
	}
	var notes []string
	if b.Label != "" {
		notes = append(notes, b.Label)
	}
	if b.Symbol != "" {
		notes = append(notes, "symbol "+b.Symbol)
	}
	if b.Loop != nil {
		notes = append(notes, "loop")
		for i, n := range [...]int{b.Loop.MinTrip, b.Loop.UsualTrip, b.Loop.MaxTrip, b.Loop.Unroll, b.Loop.Unrolled} {
			if n > 0 {
				notes = append(notes, fmt.Sprint([...]string{"min ", "usual ", "max ", "unroll ", "unrolled "}[i], n))
			}
		}
	}
	if b.Kernel != nil {
		notes = append(notes, "kernel")
	}
	if b.Likely != nil {
		notes = append(notes, "likely "+b.Likely.String())
		if b.Chance > 0 {
			notes = append(notes, fmt.Sprint("chance ", b.Chance))
		}
	}
	return annotate(text, notes)
}

// String is the value's name in listings: "v7".
func (v *Value) String() string {
	if v == nil {
		return "v?"
	}
	return fmt.Sprintf("v%d", v.ID)
}

// LongString is the value's line in a listing: "v7 = ai v3, 16  ; p".
func (v *Value) LongString() string {
	text := strings.TrimSpace(v.mnemonic() + " " + strings.Join(v.operands(), ", "))
	if v.HasResult() || v.Kind == Call {
		text = v.String() + " = " + text
	}
	if v.Kind.Ends() && !v.Kind.Leaves() && v.Block != nil {
		text += " -> " + join(v.Block.Succs)
	}
	return annotate(text, v.notes())
}

func (v *Value) mnemonic() string {
	switch {
	case v.Kind == Inst || v.Kind == Branch:
		return v.Op.String()
	case v.Kind == Call || v.Kind == TailCall || v.Kind == Copy && v.Op != isa.Invalid:
		return v.Kind.String() + "." + v.Op.String()
	}
	return v.Kind.String()
}

func (v *Value) operands() []string {
	var list []string
	for i, a := range v.Args {
		if i < len(v.Regs) {
			list = append(list, v.Regs[i].String()+"="+a.String())
		} else {
			list = append(list, a.String())
		}
	}
	switch {
	case v.Ref != nil:
		return append(list, v.Ref.String())
	case v.Kind == Const:
		return append(list, v.Quad.String())
	case v.Kind == Input || v.Kind == Result:
		return append(list, v.Reg.String())
	case v.Kind == Label:
		return append(list, fmt.Sprintf("b%d", v.Imm))
	case v.Kind == Table || v.Kind == StackArray || v.Kind == Scratch || v.Kind == Inst && v.Op.ImmKind() != isa.NoImm:
		return append(list, fmt.Sprint(v.Imm))
	}
	return list
}

func (v *Value) notes() []string {
	var notes []string
	if v.Name != "" {
		notes = append(notes, v.Name)
	}
	if v.Pinned {
		notes = append(notes, "in "+v.Reg.String())
	}
	if v.Access != nil {
		for _, g := range v.Access.Groups {
			notes = append(notes, "group "+g.Name)
		}
		if v.Access.Polled {
			notes = append(notes, "is polled")
		}
	}
	if v.Origin != 0 && v.Origin != v.ID {
		notes = append(notes, fmt.Sprintf("from v%d", v.Origin))
	}
	if p := v.Place; p.Part != mach.Outside {
		part := [...]string{mach.Prolog: "prolog", mach.Kernel: "kernel", mach.Epilog: "epilog"}[p.Part]
		notes = append(notes, fmt.Sprintf("%s stage %d cycle %d", part, p.Stage, p.Cycle))
	}
	return notes
}

func annotate(text string, notes []string) string {
	if len(notes) == 0 {
		return text
	}
	return text + "  ; " + strings.Join(notes, ", ")
}

func join(blocks []*Block) string {
	names := make([]string, len(blocks))
	for i, b := range blocks {
		names[i] = b.String()
	}
	return strings.Join(names, ", ")
}
