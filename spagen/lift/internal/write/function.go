package write

import (
	"debug/elf"
	"fmt"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/lift/internal/flow"
)

// A lifter writes one function with variables.
type lifter struct {
	*writer
	*flow.Func
	vars    map[*flow.Var]string
	local   scope
	targets map[flow.Place]string
	source  string // the line that was last described
}

func (w *writer) function(f *flow.Func, how Lifted) {
	l := &lifter{writer: w, Func: f, vars: map[*flow.Var]string{}, local: newScope(&w.global), targets: map[flow.Place]string{}}
	w.line("")
	name, first := w.announce(f), w.lines+1
	for _, other := range w.labelsAt(f.Place)[1:] {
		w.line(".equiv %s, %s", other, name)
	}
	w.line(".func %s", name)
	w.statement(".input", registerRanges(how.Inputs)...)
	w.statement(".output", registerRanges(how.Outputs)...)
	if how.Ordered {
		w.statement(".ordered")
	}
	l.declare(how.Entry)
	l.nameTargets()
	last := f.Blocks[len(f.Blocks)-1].Insts
	for in := range f.Insts {
		if label := l.targets[in.Place]; label != "" {
			w.line("%s:", label)
		}
		if isEnd := in == last[len(last)-1] && in.Role == flow.Return && !in.Op.IsConditional(); !in.Dead && !isEnd {
			l.describe(in)
			l.instruction(in)
		}
	}
	w.line(".endfunc")
	w.owners = append(w.owners, owner{f, first, w.lines})
}

func registerRanges(set ir.RegSet) (ranges []string) {
	for r := 0; r < isa.NumRegs; r++ {
		first := r
		for r < isa.NumRegs && set.Has(isa.Reg(r)) {
			r++
		}
		switch {
		case r == first+1:
			ranges = append(ranges, fmt.Sprintf("$%d", first))
		case r > first:
			ranges = append(ranges, fmt.Sprintf("$%d-$%d", first, r-1))
		}
	}
	return ranges
}

// declare names each variable for where it was: p4 is a pointer from $4, v4 another value.
func (l *lifter) declare(entry []*flow.Var) {
	var lists [2][2][]string // by whether they are fixed, and unread
	name := func(v *flow.Var) {
		if v == nil || l.vars[v] != "" {
			return
		}
		if v.Fixed && v.Reg == ir.StackReg {
			l.vars[v] = "$sp"
			return
		}
		stem := fmt.Sprintf("%c%d", "vp"[index(v.IsPointer)], v.Reg)
		if v.IsSlot {
			stem = fmt.Sprint("slot", max(v.Offset, -v.Offset))
		} else if v.Reg == ir.StackReg {
			stem = "sp"
		}
		l.vars[v] = l.local.unique(stem)
		list := &lists[index(v.Fixed)][index(v.Unread)]
		*list = append(*list, l.vars[v]+[...]string{"", "=" + v.Reg.String()}[index(v.Fixed)])
	}
	for in := range l.Insts {
		for _, v := range append(in.Vars[:], in.Slot) {
			name(v)
		}
	}
	for _, fixed := range []int{1, 0} {
		l.list("    .reg   ", lists[fixed][0], "")
		l.list("    .reg   ", lists[fixed][1], " : readoptional")
	}
	for _, v := range entry {
		switch {
		case v.IsSlot:
			l.statement("il", l.vars[v], "0")
		case !v.Fixed:
			l.statement("mov", l.vars[v], v.Reg.String())
		}
	}
}

func index(b bool) int {
	if b {
		return 1
	}
	return 0
}

// nameTargets labels the places that are jumped to. Data can name those of a jump
// through a register, so their labels are the file's.
func (l *lifter) nameTargets() {
	for in := range l.Insts {
		for _, to := range in.Cases {
			l.targets[to] = l.label(to)
		}
	}
	for in := range l.Insts {
		to := in.Place
		if in.Role == flow.Jump {
			to = in.Target.Place
		}
		switch {
		case in.Role != flow.Jump && in.Role != flow.Stuck || l.targets[to] != "":
		case to != l.Place && l.Holds(to) && l.SymbolsAt(to) != nil:
			l.targets[to] = l.labelsAt(to)[0]
		case to.Offset <= in.Offset:
			l.targets[to] = l.local.unique(fmt.Sprintf("loop_%x", to.Offset))
		default:
			l.targets[to] = l.local.unique(fmt.Sprintf("L%x", to.Offset))
		}
	}
}

func (l *lifter) describe(in *flow.Inst) {
	if line := l.Line(in.Place); line != "" && line != l.source && l.Holds(in.Place) {
		l.source = line
		l.comment("    ", line)
	}
}

func (l *lifter) instruction(in *flow.Inst) {
	rt, ra, imm, suffix := l.vars[in.Vars[isa.RT]], l.vars[in.Vars[isa.RA]], "", ""
	switch in.Role {
	case flow.Copy:
		l.statement("mov", rt, ra)
	case flow.Spill:
		l.statement("mov", l.vars[in.Slot], rt)
	case flow.Reload:
		l.statement("mov", rt, l.vars[in.Slot])
	case flow.Here:
		l.statement("mfpc", rt)
	case flow.Linked:
		l.statement("il", rt, "0")
	case flow.Distance:
		l.statement("gpo", rt)
	case flow.Stuck:
		l.statement("br", l.targets[in.Place])
	default:
		if q, known := l.constant(in); known {
			l.statement("il128", rt, fmt.Sprintf("0x%08x_%08x_%08x_%08x", q[0], q[1], q[2], q[3]))
			return
		}
		if in.Role == flow.Jump {
			imm = l.targets[in.Target.Place]
		} else if in.Target != nil {
			imm = l.reference(*in.Target, in.Half)
		}
		for i, to := range in.Cases {
			suffix += [...]string{" : ", ", "}[min(i, 1)] + l.targets[to]
		}
		l.statement(in.Op.String(), strings.Join(operands(in.Inst, imm, "", func(o isa.Operand) string { return l.register(in, o) }), ", ")+suffix)
	}
}

func (l *lifter) register(in *flow.Inst, o isa.Operand) string {
	switch {
	case in.Vars[o.Field] != nil:
		return l.vars[in.Vars[o.Field]]
	case in.Role == flow.Aligner:
		return "$sp"
	case o.Optional:
		return ""
	}
	return "$lr"
}

// constant is what a load brings from read-only data that no other object can name.
func (l *lifter) constant(in *flow.Inst) (q isa.Quad, known bool) {
	if in.Op != isa.LQR && in.Op != isa.LQA || in.Target == nil || in.Target.Linked || !isLocal(&l.Symbols[in.Target.Symbol]) {
		return q, false
	}
	s, at := &l.Sections[in.Target.Section], in.Target.Plus(-(in.Target.Offset & 15))
	if s.Flags&(elf.SHF_WRITE|elf.SHF_EXECINSTR|elf.SHF_ALLOC) != elf.SHF_ALLOC || s.Addralign < 16 {
		return q, false
	}
	for i := int32(-7); i < 16; i++ {
		for _, r := range l.RelocsAt(at.Plus(i)) {
			if i+int32(r.Type.Bytes()) > 0 {
				return q, false
			}
		}
	}
	for i := range q {
		if q[i], known = l.Word(at.Plus(int32(4 * i))); !known {
			break
		}
	}
	return q, known
}
