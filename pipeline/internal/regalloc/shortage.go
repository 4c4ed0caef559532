package regalloc

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spagen/spu/pipeline/ir"
)

// Shortage says that a function needs more registers than it may use.
type Shortage struct{ ir.Diagnostic }

// Unwrap is the message for the user.
func (s Shortage) Unwrap() error { return s.Diagnostic }

// shortage explains how many registers are missing where the most values are live.
// Values that can be made again do not count.
func (a *allocator) shortage() Shortage {
	change := make([]int, a.end()+1)
	for r, v := range a.values {
		if a.Virtuals[r].Recipe == nil {
			for _, s := range v.spans {
				change[s.from]++
				change[s.to]--
			}
		}
	}
	var live, peak int
	var worst point
	for at, n := range change {
		if live += n; live > peak {
			peak, worst = live, point(at)
		}
	}
	pos, names := a.Source.Pos, []string(nil)
	for r, virtual := range a.Virtuals {
		if v, spans := virtual.Value, a.values[r].spans; v != nil && virtual.Recipe == nil && spans.covers(worst) {
			names = append(names, describe(v))
			if spans[0].from == worst && v.Pos != nil {
				pos = v.Pos
			}
		}
	}
	slices.Sort(names)
	remedy := "it has no stack to spill to: make $1 an input, or keep fewer registers"
	if a.Source.HasStack {
		remedy = "one instruction can need 4"
	}
	have := a.file.All().Len()
	return Shortage{ir.Errorf(pos, "%s needs %d more registers than the %d that it may use, and %s\n\tlive at the peak: %s",
		a.Source.Name, max(peak-have, 1), have, remedy, strings.Join(names, ", "))}
}

func describe(v *ir.Value) string {
	switch {
	case v.Name != "":
		return v.Name
	case v.Kind == ir.Input || v.Pinned:
		return v.Reg.String()
	}
	return fmt.Sprintf("the value of line %d", v.Pos.Plain().Line)
}
