// Package report tells why each function and loop of a module takes the cycles that it does:
// as text, as JSON, and as a self-contained HTML page.
//
// Cycles are those of the machine model that the module was scheduled for.
package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spagen/spu/pipeline/mach"
)

// Summary writes a line for each function and for each of its loops. That of an
// innermost loop has its cycles a trip, the bound and what sets it, its stages or why it
// has none, its registers, its bytes, and the cycles of entering and leaving it. What a
// library wrote is left out, since it is not the user's to tune.
func Summary(w io.Writer, m *mach.Module) error {
	return eachNest(w, m, func(f *mach.Func, n *mach.Nest) string {
		if n.Library != "" {
			return ""
		}
		return located(n.Pos, line(f, n))
	})
}

func eachNest(w io.Writer, m *mach.Module, describe func(*mach.Func, *mach.Nest) string) error {
	var text []byte
	for _, f := range m.Funcs {
		if f.Nest != nil {
			text = append(text, describe(f, f.Nest)...)
		}
		for _, n := range loopsOf(f) {
			text = append(text, describe(f, n)...)
		}
	}
	_, err := w.Write(text)
	return err
}

func located(at mach.Pos, text string) string {
	if at.File == "" {
		return text
	}
	return mach.Pos{File: at.File, Line: at.Line}.String() + ": " + text
}

func line(f *mach.Func, n *mach.Nest) string {
	if n == f.Nest {
		return callLine(f)
	}
	facts := []string{speed(n)}
	if n.Loop != nil {
		facts = append(facts, schedule(n.Loop)...)
	}
	if n.Entry > 0 {
		facts = append(facts, count(n.Entry, "cycle")+" to enter and leave")
	}
	if n.Loop != nil && slices.ContainsFunc(n.Loop.Advice, func(a mach.Advice) bool { return a.Kind == mach.Promised }) {
		facts = append(facts, "after a test for overlap that a promise would save")
	}
	return title(f, n) + ": " + strings.Join(facts, ", ") + "\n"
}

func schedule(l *mach.Loop) (facts []string) {
	if hasBounds(l) {
		facts = append(facts, fmt.Sprintf("bound %s (%s)", decimal(perTrip(l, l.Bounds.Least())), limit(l.Bounds)))
	}
	switch {
	case l.Pipelined:
		facts = append(facts, count(l.Stages, "stage"))
	case l.Reason == "" || l.Reason == mach.Overlapping:
		facts = append(facts, "not pipelined")
	default:
		facts = append(facts, "not pipelined ("+l.Reason+")")
	}
	registers := count(l.Registers, "register")
	if l.Values > 0 {
		registers += fmt.Sprintf(" for %d values", l.Values)
	}
	return append(facts, registers, count(l.Bytes, "byte"))
}

// hasBounds is false for a loop whose trips differ.
func hasBounds(l *mach.Loop) bool { return l.Bounds.Least() > 0 }

func title(f *mach.Func, n *mach.Nest) string {
	name := f.Name
	if n.Name != "" && n.Name != f.Name {
		name += "/" + n.Name
	}
	switch {
	case n.Loop != nil && n.Loop.Reason == mach.Overlapping:
		name += " (overlapping)"
	case n.Remainder:
		name += " (remainder)"
	case slices.ContainsFunc(n.Inner, func(inner *mach.Nest) bool { return inner.Pos == n.Pos && inner.Loop != nil }):
		name += " (rare path)" // its usual trips have become a loop of their own
	}
	if n.Library != "" {
		name += " (" + n.Library + ")"
	}
	return name
}

func speed(n *mach.Nest) string {
	l := n.Loop
	switch {
	case l == nil || l.Cycles == 0:
		if len(n.Paths) == 0 {
			return "cycles depend on the data"
		}
		if n.Unroll > 1 {
			return pathCycles(n, fmt.Sprintf("pass of %d trips", n.Unroll))
		}
		return pathCycles(n, "trip")
	case l.Unroll > 1:
		return fmt.Sprintf("%s cycles a trip (%s for %d trips)", decimal(cyclesPerTrip(n)), decimal(n.Trip()), l.Unroll)
	case n.Trip() != float64(l.Cycles):
		return decimal(n.Trip()) + " cycles a trip"
	}
	return count(l.Cycles, "cycle") + " a trip"
}

// perTrip shares cycles out among the source's trips, if the loop was unrolled.
func perTrip(l *mach.Loop, cycles int) float64 { return float64(cycles) / float64(max(l.Unroll, 1)) }

func cyclesPerTrip(n *mach.Nest) float64 { return n.Trip() / float64(max(n.Loop.Unroll, 1)) }

// limit names what sets the bound.
func limit(b mach.Bounds) string {
	var causes []string
	switch least := b.Least(); {
	case least == 0:
		return ""
	case b.Resource() == least && b.HeldByDoubles():
		causes = append(causes, "double precision")
	case b.Even == least && b.Odd == least:
		causes = append(causes, "both pipes")
	case b.Even == least:
		causes = append(causes, "even pipe")
	case b.Odd == least:
		causes = append(causes, "odd pipe")
	}
	if b.Recurrence == b.Least() {
		causes = append(causes, "recurrence")
	}
	return strings.Join(causes, " and ")
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// decimal gives at most two places.
func decimal(x float64) string {
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%.2f", x), "0"), ".")
}
