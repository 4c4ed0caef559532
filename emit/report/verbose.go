package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// Verbose writes all that is known of each loop, under the headings and in the
// terms of SPA's --verboseswp, then the rewrites that were made and advice.
// It includes the lines of [Summary].
func Verbose(w io.Writer, m *mach.Module) error {
	return eachNest(w, m, func(f *mach.Func, n *mach.Nest) string {
		var t text
		t.WriteString(located(n.Pos, line(f, n)))
		t.paths(n)
		t.rewrites(n.Rewrites)
		if l := n.Loop; l != nil {
			t.statistics(l)
			t.WriteString(history(l))
			t.advice(l)
		}
		return t.String() + "\n"
	})
}

// history tells what the compiler tried and did.
func history(l *mach.Loop) string {
	var t text
	t.scheduling(l)
	t.adjustments(l)
	t.rewrites(l.Rewrites)
	return t.String()
}

// Statistics returns the start of what [Verbose] says of a loop: its line, its
// bounds and its use of the pipes.
func Statistics(f *mach.Func, l *mach.Loop) string {
	var t text
	for _, n := range loopsOf(f) {
		if n.Loop == l && t.Len() == 0 {
			t.WriteString(line(f, n))
		}
	}
	t.statistics(l)
	return t.String()
}

func (t *text) statistics(l *mach.Loop) {
	if !hasBounds(l) {
		return
	}
	b := l.Bounds
	t.heading("loop stats")
	t.itemf("resmii : %-8s (resource constrained)", starred(b.Resource(), b.Least()))
	t.itemf("recmii : %-8s (recurrence constrained)", starred(b.Recurrence, b.Least()))
	t.heading("resource usage")
	t.pipe(b, isa.Even, b.Even)
	t.pipe(b, isa.Odd, b.Odd)
	if b.Doubles > 0 {
		t.itemf("double precision blocks both pipes for %d cycles", b.Doubles)
	}
	t.heading("misc")
	if n := l.Nest(); n.SourceTrips() > 1 {
		t.itemf("these figures are for %s", trips(n))
	}
	if l.Linear > 0 {
		t.itemf("linear schedule = %d cycles (for information only)", l.Linear)
	}
	if w := l.Written; w.Least() > 0 && (w.Even != b.Even || w.Odd != b.Odd || w.Recurrence != b.Recurrence) {
		t.itemf("before rewrites: even pipe %d, odd pipe %d, recurrence %d", w.Even, w.Odd, w.Recurrence)
	}
}

// text is items under headings. A heading without items is left out.
type text struct {
	strings.Builder
	pending string
}

func (t *text) heading(name string) { t.pending = name + ":\n" }

func (t *text) itemf(format string, args ...any) {
	fmt.Fprintf(t, "%s    %s\n", t.pending, fmt.Sprintf(format, args...))
	t.pending = ""
}

func starred(bound, largest int) string { return fmt.Sprint(bound) + star(bound == largest) }

func star(limits bool) string {
	if limits {
		return " (*)"
	}
	return ""
}

func (t *text) pipe(b mach.Bounds, pipe isa.Pipe, cycles int) {
	var units []string
	use, total := map[string]int{}, 0
	for _, c := range b.Classes {
		if c.Pipe != pipe {
			continue
		}
		name := unit(c.Class)
		if use[name] == 0 {
			units = append(units, name)
		}
		use[name] += c.Count
		total += c.Count
	}
	for i, name := range units {
		units[i] = fmt.Sprintf("%s[%d]", name, use[name])
	}
	t.itemf("%s pipe : %d inst. (%d%% use)%s", pipe, total, percent(cycles, b.Resource()), star(cycles == b.Resource()))
	if total > 0 {
		t.itemf("    %s", strings.Join(units, " "))
	}
}

func percent(part, whole int) int { return (100*part + whole/2) / max(whole, 1) }

// unit names a class in two letters, as SPA and IBM's manuals do.
func unit(c isa.Class) string {
	switch c {
	case isa.ClassFX2:
		return "FX"
	case isa.ClassFX3:
		return "WS"
	case isa.ClassFXB:
		return "BO"
	case isa.ClassFP6:
		return "SP"
	case isa.ClassFP7:
		return "FI"
	case isa.ClassFPD, isa.ClassEDP:
		return "DP"
	case isa.ClassSHUF:
		return "SH"
	case isa.ClassSPR:
		return "CH"
	case isa.ClassHINT:
		return "HB"
	}
	return c.String()
}

func (t *text) scheduling(l *mach.Loop) {
	t.heading("software pipelining")
	for _, a := range l.Attempts {
		t.itemf("%s", attempt(a))
	}
	if !l.Pipelined {
		t.itemf("not pipelined: %s", l.Reason)
		return
	}
	t.itemf("best pipelined schedule = %d cycles %s", l.Interval(), inParallel(l.Stages))
	if l.Optimal {
		t.itemf("no schedule of these instructions is shorter")
	}
}

func attempt(a mach.Attempt) string {
	switch {
	case a.Bytes > 0:
		return fmt.Sprintf("valid schedule for %s@%d %s, about %s, %s", a.Scheduler, a.Interval, inParallel(a.Stages), count(a.Bytes, "byte"), count(a.Registers, "register"))
	case a.Stages > 0:
		return fmt.Sprintf("valid schedule for %s@%d %s", a.Scheduler, a.Interval, inParallel(a.Stages))
	case a.Refuted:
		return fmt.Sprintf("schedule failed for %s@%d (none exists)", a.Scheduler, a.Interval)
	}
	return fmt.Sprintf("schedule failed for %s@%d", a.Scheduler, a.Interval)
}

func inParallel(stages int) string {
	return fmt.Sprintf("(pipelined, %s in parallel)", count(stages, "iteration"))
}

func (t *text) adjustments(l *mach.Loop) {
	if !l.Pipelined {
		return
	}
	t.heading("software pipelining adjustments")
	t.collapses("epilog", l.EpilogStages, l.Stages-1)
	t.collapses("prolog", l.PrologStages, l.Stages-1)
	if l.Copies > 1 {
		t.itemf("kernel repeated %d times to rename registers that live too long", l.Copies)
	}
	t.itemf("not generating non-pipelined loop since trip count >=%d", max(l.MinTrip, 1))
}

func (t *text) collapses(part string, kept, stages int) {
	for stage := 1; stage <= stages; stage++ {
		outcome := "collapsed"
		if stage > stages-kept {
			outcome = "couldn't collapse"
		}
		t.itemf("%s %s stage %d/%d", outcome, part, stage, stages)
	}
}

func (t *text) rewrites(list []mach.Rewrite) {
	t.heading("rewrites")
	for _, r := range list {
		t.itemf("%s", located(r.Pos, r.Text))
	}
}

func (t *text) advice(l *mach.Loop) {
	t.heading("advice")
	for _, a := range l.Advice {
		if a.Gain > 0 {
			t.itemf("%s (%s)", a.Text, atStake(l, a))
		} else {
			t.itemf("%s", a.Text)
		}
		for _, s := range a.Steps {
			t.itemf("    %s", located(s.Pos, s.Text))
		}
	}
}

func atStake(l *mach.Loop, a mach.Advice) string {
	text := count(a.Gain, "cycle") + " at stake"
	if n := l.Nest(); n.SourceTrips() > 1 {
		text += " in " + count(n.SourceTrips(), "trip")
	}
	return text
}
