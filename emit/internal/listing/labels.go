package listing

import (
	"strconv"
	"strings"

	"github.com/spagen/spu/emit/internal/object"
	"github.com/spagen/spu/isa"
)

// labels are the names within a function, by instruction index.
type labels struct {
	names   map[int][]string
	entered map[int]bool // labelled for more than a hint's sake
}

// labelsOf keeps the function's own labels, and adds any that branches and hints lack.
func (w *writer) labelsOf(f *object.Func) *labels {
	l := &labels{names: map[int][]string{}, entered: map[int]bool{}}
	for _, label := range f.Labels {
		l.names[label.Index] = append(l.names[label.Index], w.newLabel(f.Name+"."+label.Name))
		l.entered[label.Index] = true
	}
	for _, symbol := range f.Symbols {
		l.names[symbol.Index], l.entered[symbol.Index] = append(l.names[symbol.Index], spell(symbol.Name)), true
	}
	need := func(index int, displacement int32) (target int) {
		target = index + int(displacement)/object.InstBytes
		if target >= 0 && target <= len(f.Insts) && l.names[target] == nil {
			w.numbered++
			l.names[target] = []string{w.newLabel(strconv.Itoa(w.numbered))}
		}
		return target
	}
	for i := range f.Insts {
		in := &f.Insts[i]
		for _, target := range f.Targets[i] {
			l.entered[need(target, 0)] = true
		}
		if in.Op.IsHint() {
			need(i, in.Hint)
		}
		if _, refers := f.Refs[i]; !refers && in.Op.ImmKind() == isa.ImmRel && in.Op != isa.BRSL {
			l.entered[need(i, in.Imm)] = true
		}
	}
	return l
}

// newLabel makes a name that is the file's only one, and stays out of its symbols.
func (w *writer) newLabel(name string) string {
	name = ".L" + strings.Map(func(c rune) rune {
		if isForeign(c) {
			return '_'
		}
		return c
	}, name)
	label := name
	for n := 2; w.taken[label]; n++ {
		label = name + "." + strconv.Itoa(n)
	}
	w.taken[label] = true
	return label
}

// at names the place that lies displacement bytes from an instruction, if it has a label.
func (l *labels) at(index int, displacement int32) string {
	if names := l.names[index+int(displacement)/object.InstBytes]; names != nil {
		return names[0]
	}
	return ""
}

// hinted names the branch of a hint.
func (l *labels) hinted(f *object.Func, i int) string {
	if !f.Insts[i].Op.IsHint() {
		return ""
	}
	return l.at(i, f.Insts[i].Hint)
}

// inline is the label of an instruction in the middle of a line, if it has one.
func (l *labels) inline(index int) string {
	if name := l.at(index, 0); name != "" {
		return name + ": "
	}
	return ""
}
