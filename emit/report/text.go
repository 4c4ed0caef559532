// Package report tells why each function and loop of a module takes the cycles that it does:
// as text, as JSON, and as a self-contained HTML page.
//
// Cycles are those of the machine model that the module was scheduled for.
package report

import (
	"fmt"
	"io"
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
	if n.Trip() > 0 && len(n.Paths) == 1 && n.Paths[0].Mispredicts > 0 {
		facts = append(facts, "with no hint for its branch")
	}
	if n.Loop != nil {
		facts = append(facts, schedule(n)...)
	}
	if n.Entry > 0 {
		facts = append(facts, count(n.Entry, "cycle")+" to enter and leave")
	}
	if n.Peeled > 0 {
		facts = append(facts, count(n.Peeled, "trip")+" made outside it")
	}
	if n.Test != nil && !n.Remainder {
		facts = append(facts, "after a test for overlap that a promise would save")
	}
	return title(f, n) + ": " + strings.Join(facts, ", ") + "\n"
}

func schedule(n *mach.Nest) (facts []string) {
	l := n.Loop
	if hasBounds(l) {
		facts = append(facts, fmt.Sprintf("bound %s (%s)", boundPerTrip(n), limit(l.Bounds)))
	}
	switch {
	case l.Pipelined:
		facts = append(facts, count(l.Stages, "stage"))
	case l.Reason == "" || l.Overlapping:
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
	for _, note := range [...]string{n.Role(), n.Library} {
		if note != "" {
			name += " (" + note + ")"
		}
	}
	return name
}

func speed(n *mach.Nest) string {
	switch {
	case n.Trip() == 0 && len(n.Paths) == 0:
		return "cycles depend on the data"
	case n.RarePath:
		return pathCycles(n, "each time")
	case n.Trip() == 0 && n.SourceTrips() > 1:
		return pathCycles(n, "a pass of "+trips(n)+tripScope(n))
	case n.Trip() == 0:
		return pathCycles(n, "a trip"+tripScope(n))
	case n.SourceTrips() > 1:
		return fmt.Sprintf("%s cycles a trip%s (%s for %s)", decimal(cyclesPerTrip(n)), tripScope(n), decimal(n.Trip()), trips(n))
	case n.Trip() == 1:
		return "1 cycle a trip" + tripScope(n)
	}
	return decimal(n.Trip()) + " cycles a trip" + tripScope(n)
}

// trips says what one pass of a loop does, if that is several trips of the source.
func trips(n *mach.Nest) string {
	if n.Abreast > 1 {
		return count(n.SourceTrips(), "trip") + " side by side"
	}
	return count(n.SourceTrips(), "trip")
}

// tripScope follows "a trip", where that is not simply one of the loop that is named.
func tripScope(n *mach.Nest) (text string) {
	if n.Fused != "" {
		text += " of " + n.Fused
	}
	if n.Flattened {
		text += " with its flattened loops"
	}
	return text
}

// perTrip shares the cycles of a pass out among the source's trips.
func perTrip(n *mach.Nest, cycles float64) float64 { return cycles / float64(n.SourceTrips()) }

func cyclesPerTrip(n *mach.Nest) float64 { return perTrip(n, n.Trip()) }

func boundPerTrip(n *mach.Nest) string { return decimal(perTrip(n, float64(n.Loop.Bounds.Least()))) }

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
