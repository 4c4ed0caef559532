package listing

import (
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"

	"github.com/spagen/spu/emit/internal/object"
	"github.com/spagen/spu/emit/report"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// Columns of text, counted from the tab that starts a line.
const (
	remarkColumn = 28 // from the start of the instruction
	oddColumn    = 50
	stageIndent  = 2
)

// code writes a function: even-pipe instructions on the left, odd ones on the
// right, and on one line those that can issue together.
func (w *writer) code(f *object.Func) {
	labels, column := w.labelsOf(f), w.oddColumn(f)
	described, parts := map[*mach.Loop]bool{}, f.Parts()
	for i := 0; i < len(f.Code()); i++ {
		if l := f.Insts[i].Loop; l != nil && !described[l] {
			described[l] = true
			w.printf("\n")
			w.comment(report.Statistics(f.Func, l))
		}
		if part, starts := parts[i]; starts {
			w.comment(part.String())
		}
		w.labelLines(labels, i)
		w.out = append(w.out, '\t')
		odd := len(w.out) + column
		if !w.SingleColumn && f.Insts[i].Op.Pipe() == isa.Odd {
			w.padTo(odd)
		}
		w.inst(f, i, labels)
		if _, starts := parts[i+1]; !starts && !labels.entered[i+1] && !w.SingleColumn && pairsWithNext(f, i) {
			i++
			w.padTo(odd - len("; "))
			w.printf("; %s", labels.inline(i))
			w.inst(f, i, labels)
		}
		w.out = append(w.out, '\n')
	}
	for i := len(f.Code()); i < len(f.Insts); i++ {
		w.printf("\t.long\t0x%08x\t/* jump table */\n", binary.BigEndian.Uint32(f.Symbol.Section.Bytes[f.Offset(i):]))
	}
	w.labelLines(labels, len(f.Insts))
}

func (w *writer) oddColumn(f *object.Func) int {
	stages := 1
	for _, l := range f.Loops {
		if w.IndentStages {
			stages = max(stages, l.Stages)
		}
	}
	return oddColumn + stageIndent*(stages-1)
}

// pairsWithNext reports whether two instructions lie so that they can issue together.
func pairsWithNext(f *object.Func, i int) bool {
	return i%2 == 0 && i+1 < len(f.Code()) && f.Insts[i].Op.Pipe() == isa.Even && f.Insts[i+1].Op.Pipe() == isa.Odd
}

// padTo writes at least one blank.
func (w *writer) padTo(length int) {
	for w.out = append(w.out, ' '); len(w.out) < length; {
		w.out = append(w.out, ' ')
	}
}

func (w *writer) labelLines(labels *labels, i int) {
	for _, name := range labels.names[i] {
		w.printf("%s:\n", name)
	}
}

func (w *writer) inst(f *object.Func, i int, labels *labels) {
	in := &f.Insts[i]
	remark := in.Name
	if in.Staged() {
		remark = strings.TrimSpace("+" + strconv.Itoa(in.Stage) + " " + remark)
		if w.IndentStages {
			w.printf("%*s", stageIndent*in.Stage, "")
		}
	}
	start := len(w.out)
	if _, refers := f.Refs[i]; refers || assemblesQuietly(in.Inst) {
		w.out = in.Append(w.out, immediate(f, i, labels), labels.hinted(f, i))
	} else {
		w.printf(".long 0x%08x", binary.BigEndian.Uint32(f.Symbol.Section.Bytes[f.Offset(i):]))
		remark = strings.TrimSpace(in.String() + " " + remark)
	}
	if remark != "" {
		w.padTo(start + remarkColumn)
		w.out = append(append(append(w.out, "/* "...), inert(remark)...), " */"...)
	}
}

// assemblesQuietly reports whether GNU as takes the instruction's text, without a
// warning, for the same word. It drops the register of a nop.
func assemblesQuietly(in isa.Inst) bool {
	kind := in.Op.ImmKind()
	return (kind == isa.NoImm || kind.WarnRange().Contains(int64(in.Imm))) && (in.Op != isa.NOP || in.RT == 0)
}

// immediate returns the text of an immediate that is more than a number.
func immediate(f *object.Func, i int, labels *labels) string {
	in := &f.Insts[i]
	switch r, refers := f.Refs[i]; {
	case refers:
		return expression(r)
	case in.Op == isa.BRSL: // with a label or a dot, GNU as would add a relocation
		return fmt.Sprint(in.Imm)
	case in.Op.ImmKind() == isa.ImmRel:
		return labels.at(i, in.Imm)
	}
	return ""
}
