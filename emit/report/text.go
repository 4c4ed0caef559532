// Package report tells why each loop of a module takes the cycles that it does:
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

// Summary writes one line for each loop: its cycles a trip, the bound and what
// sets it, its stages or why it has none, its registers and its bytes.
func Summary(w io.Writer, m *mach.Module) error { return eachLoop(w, m, line) }

func eachLoop(w io.Writer, m *mach.Module, describe func(*mach.Func, *mach.Loop) string) error {
	var text []byte
	for _, f := range m.Funcs {
		for _, l := range f.Loops {
			text = append(text, located(l.Pos, describe(f, l))...)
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

func line(f *mach.Func, l *mach.Loop) string {
	facts := []string{speed(l)}
	if hasBounds(l) {
		facts = append(facts, fmt.Sprintf("bound %s (%s)", decimal(perTrip(l, l.Bounds.Least())), limit(l.Bounds)))
	}
	switch {
	case l.Pipelined:
		facts = append(facts, count(l.Stages, "stage"))
	case l.Reason == "":
		facts = append(facts, "not pipelined")
	default:
		facts = append(facts, "not pipelined ("+l.Reason+")")
	}
	facts = append(facts, count(l.Registers, "register"), count(l.Bytes, "byte"))
	return title(f, l) + ": " + strings.Join(facts, ", ") + "\n"
}

// hasBounds is false for a loop whose trips differ.
func hasBounds(l *mach.Loop) bool { return l.Bounds.Least() > 0 }

func title(f *mach.Func, l *mach.Loop) string {
	name := f.Name
	if l.Name != "" && l.Name != f.Name {
		name += "/" + l.Name
	}
	if l.Remainder {
		name += " (remainder)"
	}
	return name
}

func speed(l *mach.Loop) string {
	switch {
	case l.Cycles == 0:
		return "cycles depend on the data"
	case l.Unroll > 1:
		return fmt.Sprintf("%s cycles a trip (%d for %d trips)", decimal(cyclesPerTrip(l)), l.Cycles, l.Unroll)
	}
	return count(l.Cycles, "cycle") + " a trip"
}

// perTrip shares cycles out among the source's trips, if the loop was unrolled.
func perTrip(l *mach.Loop, cycles int) float64 { return float64(cycles) / float64(max(l.Unroll, 1)) }

func cyclesPerTrip(l *mach.Loop) float64 { return perTrip(l, l.Cycles) }

// limit names what sets the bound.
func limit(b mach.Bounds) string {
	var causes []string
	switch least := b.Least(); {
	case least == 0:
		return ""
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
