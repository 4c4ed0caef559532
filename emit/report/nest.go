package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spagen/spu/pipeline/mach"
)

// loopsOf lists a function's loops, each outer one before those in it. An innermost
// loop that the function's Nest lacks has no paths.
func loopsOf(f *mach.Func) (loops []*mach.Nest) {
	found := map[*mach.Loop]bool{}
	f.Nest.Each(func(n *mach.Nest) {
		if n != f.Nest {
			found[n.Loop], loops = true, append(loops, n)
		}
	})
	for _, l := range f.Loops {
		if !found[l] {
			loops = append(loops, l.Nest())
		}
	}
	return loops
}

// callLine is the line on a function as a whole.
func callLine(f *mach.Func) string {
	return fmt.Sprintf("%s: %s, %s\n", f.Name, pathCycles(f.Nest, "a call"), count(f.Bytes(), "byte"))
}

// pathCycles sums up the paths that enter the most loops. The others skip the work, unless
// one of them is the usual one. Unit is as in "a call".
func pathCycles(n *mach.Nest, unit string) string {
	switch {
	case len(n.Paths) == 0 && n.More:
		return "cycles depend on the data"
	case len(n.Paths) == 0:
		return "never returns"
	}
	first := n.Paths[0]
	least, most, ways, calls := first.Cycles, first.Cycles, 0, false
	var inner []int
	for _, p := range n.Paths {
		if len(p.Loops) == len(first.Loops) {
			least, most, ways, calls = min(least, p.Cycles), max(most, p.Cycles), ways+1, calls || p.Calls > 0
			inner = append(inner, p.Loops...)
		}
	}
	text := count(most, "cycle") + " " + unit
	if least < most {
		text = fmt.Sprintf("%d to %s", least, text)
	}
	if n.More {
		text += fmt.Sprintf(" on %d of its many paths", ways)
	} else if least < most {
		text += fmt.Sprintf(" on %d paths", ways)
	}
	slices.Sort(inner)
	text += besides(n, slices.Compact(inner), calls, shortName)
	if i := slices.IndexFunc(n.Paths, func(p mach.Path) bool { return p.Usual }); i >= 0 && len(n.Paths[i].Loops) < len(first.Loops) {
		usual := n.Paths[i]
		return count(usual.Cycles, "cycle") + " " + unit + " as predicted" + besides(n, usual.Loops, usual.Calls > 0, shortName) + ", or " + text
	}
	return text
}

// besides names what a path's cycles leave out.
func besides(n *mach.Nest, loops []int, calls bool, name func(*mach.Nest) string) string {
	const mostNamed = 3
	var names, parts []string
	for _, i := range loops {
		names = append(names, name(n.Inner[i]))
	}
	if names = slices.Compact(names); len(names) > mostNamed {
		names = []string{count(len(loops), "loop")}
	}
	if len(names) == mostNamed {
		names = []string{names[0] + ", " + names[1], names[2]}
	}
	if len(names) > 0 {
		parts = append(parts, " plus the trips of "+strings.Join(names, " and "))
	}
	if calls {
		parts = append(parts, " plus what it calls")
	}
	return strings.Join(parts, "")
}

func shortName(n *mach.Nest) string {
	if n.Library != "" {
		return "a loop of " + n.Library
	}
	return cmp.Or(n.Fused, mach.LoopName(n.Name, n.Pos))
}

func nameAndRole(n *mach.Nest) string {
	if n.Role() == "" || n.Fused != "" {
		return shortName(n)
	}
	return shortName(n) + " (" + n.Role() + ")"
}

// pathText is a path's figures, without the lines that it goes through.
func pathText(n *mach.Nest, p mach.Path) string {
	text := count(p.Cycles, "cycle")
	if p.Mispredicts > 0 {
		text += " with " + count(p.Mispredicts, "mispredict")
	}
	if text += besides(n, p.Loops, p.Calls > 0, nameAndRole); p.Usual {
		text += ", the predicted way"
	}
	return text
}

// lineName is a line as seen from the file of a nest.
func lineName(n *mach.Nest, at mach.Pos) string {
	if at.File == n.Pos.File {
		return fmt.Sprint("line ", at.Line)
	}
	return mach.Pos{File: at.File, Line: at.Line}.String()
}

// paths lists them, where there is a choice.
func (t *text) paths(n *mach.Nest) {
	if len(n.Paths) < 2 {
		return
	}
	t.heading("paths")
	for _, p := range n.Paths {
		text := pathText(n, p)
		for i, at := range p.Through {
			text += [...]string{", through ", ", "}[min(i, 1)] + lineName(n, at)
		}
		t.itemf("%s", text)
	}
}

func (p *page) paths(n *mach.Nest) {
	if len(n.Paths) < 2 {
		return
	}
	longest := slices.MaxFunc(n.Paths, func(a, b mach.Path) int { return a.Cycles - b.Cycles }).Cycles
	p.printf(`<h4>Paths%s</h4>`, when(n.More, " <small>there are more than these</small>"))
	p.pane("", "Paths")
	p.printf(`<table class="paths">`)
	for _, path := range n.Paths {
		p.printf(`<tr><td class="bar"><i class="result" style="width:%d%%"></i><td>%s<td>`, percent(path.Cycles, longest), pathText(n, path))
		for _, at := range path.Through {
			p.printf(`<span%s>%s</span> `, p.link(at), lineName(n, at))
		}
	}
	p.printf("</table></div>\n")
}
