package lir

import (
	"fmt"
	"strings"

	"github.com/spagen/spu/isa"
)

// String is the function as text, for dumps.
func (f *Func) String() string {
	var s strings.Builder
	fmt.Fprintf(&s, "func %s\n", f.Source.Name)
	for _, b := range f.Blocks {
		fmt.Fprintf(&s, "%v: from %v, weight %.3g", b, b.Preds, b.Weight)
		if b.Fixed() {
			s.WriteString(", kernel")
		}
		for _, phi := range b.Phis {
			fmt.Fprintf(&s, "\n\t%v = phi %v", phi.Dst, phi.Args)
		}
		for in := range b.All {
			fmt.Fprintf(&s, "\n\t%v", in)
		}
		fmt.Fprintf(&s, " -> %v\n", b.Succs)
	}
	return s.String()
}

func (b *Block) String() string { return fmt.Sprintf("b%d", b.Index) }

func (r Reg) String() string {
	switch {
	case r == None:
		return "_"
	case r.IsVirtual():
		return fmt.Sprintf("r%d", r-isa.NumRegs)
	}
	return isa.Reg(r).String()
}

func (in *Inst) String() string {
	var words []string
	if in.Dst != None {
		words = append(words, in.Dst.String(), "=")
	}
	switch in.Kind {
	case Arrive:
		words = append(words, "arrive")
	case Undef:
		words = append(words, "undef")
	case SetStack:
		words = append(words, "setstack")
	default:
		words = append(words, in.Op.String())
	}
	for _, a := range in.Args {
		words = append(words, a.String())
	}
	if in.Area != NoArea {
		words = append(words, [...]string{Caller: "caller", "arrays", "scratch", "slots", "saves"}[in.Area])
	}
	switch {
	case in.Pooled != nil:
		words = append(words, in.Pooled.String())
	case in.Label != nil:
		words = append(words, in.Label.String())
	case in.Table != 0:
		words = append(words, fmt.Sprint("table ", in.Table-1))
	case in.Fixed != nil:
		words = append(words, fmt.Sprintf("in %d", in.Fixed))
	case in.Kind < Call && in.Op.ImmKind() != isa.NoImm:
		words = append(words, fmt.Sprint(in.Imm))
	}
	if in.Holds != nil && in.Holds.Name != "" {
		words = append(words, "#", in.Holds.Name)
	}
	return strings.Join(words, " ")
}
