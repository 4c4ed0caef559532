package trace

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spagen/spu/sim"
)

// A filter narrows a trace. An empty one lets everything through.
type filter []item

type item struct {
	text string
	used bool
}

func newFilter(texts []string) (f filter) {
	for _, text := range texts {
		f = append(f, item{text: text})
	}
	return f
}

func (f filter) matches(frames []sim.Frame, variable string) bool {
	found := len(f) == 0
	for i, it := range f {
		if variable != "" && it.text == variable || slices.ContainsFunc(frames, it.names) {
			f[i].used, found = true, true
		}
	}
	return found
}

// names reports whether the item is the frame's function or its line. A file may be
// given without its folders.
func (it item) names(f sim.Frame) bool {
	line := strconv.Itoa(f.Line)
	return it.text == f.Function || f.File != "" && (it.text == line || strings.HasSuffix("/"+f.File+":"+line, "/"+it.text))
}

func (f filter) unused() error {
	for _, it := range f {
		if !it.used {
			return fmt.Errorf("nothing that ran is the function, line or variable %q: a variable needs an instruction of its own, which it may have only at -O0", it.text)
		}
	}
	return nil
}
