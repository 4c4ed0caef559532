package token

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Limits on a run's diagnostics.
const (
	maxErrors      = 500
	maxMessages    = 200_000    // repeats and notes included
	maxComparisons = 20_000_000 // table cells, for all suggestions
)

// A Log collects the diagnostics of a run. A line of a macro gives each of its
// messages once, however often it is expanded.
type Log struct {
	Diagnostics ir.Diagnostics

	seen        map[logKey]bool
	errors      int
	messages    int
	stopped     bool
	comparisons int
}

type logKey struct {
	pos     mach.Pos
	message string
}

// Failed reports whether there has been an error.
func (l *Log) Failed() bool { return l.errors > 0 }

// Stopped reports whether the run should end at once.
func (l *Log) Stopped() bool { return l.stopped }

// Error records an error made by a Loc. It ignores nil.
func (l *Log) Error(err error) {
	if err == nil {
		return
	}
	d, ok := errors.AsType[ir.Diagnostic](err)
	if !ok {
		d = ir.Errorf(nil, "%v", err)
	}
	if l.add(d) {
		l.errors++
	}
	if l.errors == maxErrors {
		l.add(ir.Errorf(d.Pos, "giving up after %d errors", maxErrors))
	}
	l.stopped = l.stopped || l.errors == maxErrors || errors.Is(err, errStop)
}

// Warnf records something that SPA also warned of.
func (l *Log) Warnf(pos *ir.Pos, format string, args ...any) {
	l.add(ir.Diagnostic{Pos: pos, Severity: ir.Warning, Message: fmt.Sprintf(format, args...)})
}

// Notef records something that SPA passed over in silence, and that must therefore fail no build.
func (l *Log) Notef(pos *ir.Pos, format string, args ...any) {
	l.add(ir.Diagnostic{Pos: pos, Severity: ir.Note, Message: fmt.Sprintf(format, args...)})
}

func (l *Log) add(d ir.Diagnostic) (added bool) {
	if l.messages++; l.messages == maxMessages {
		l.Error(errors.Join(ir.Errorf(d.Pos, "giving up after %d messages, repeats included", maxMessages), errStop))
	}
	key := logKey{d.Pos.Plain(), d.Message}
	if l.stopped || l.seen[key] {
		return false
	}
	if l.seen == nil {
		l.seen = map[logKey]bool{}
	}
	l.seen[key] = true
	l.Diagnostics = append(l.Diagnostics, d)
	return true
}

// Suggest returns "; did you mean 'x'?" for the known name nearest to a typo, or
// "" if none is near. The order of the names does not matter.
func (l *Log) Suggest(typo string, known ...iter.Seq[string]) string {
	best, nearest := "", min(len(typo)-1, 1+len(typo)/4)
	for _, names := range known {
		for name := range names {
			if l.comparisons += (len(typo) + 8) * (len(name) + 8); l.comparisons > maxComparisons {
				return ""
			}
			d := distance(strings.ToLower(typo), strings.ToLower(name))
			if name != typo && (d < nearest || d == nearest && (best == "" || name < best)) {
				best, nearest = name, d
			}
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean '" + best + "'?"
}

// distance counts edits, and a lone swap of neighbours as one.
func distance(a, b string) int {
	i := 0
	for i < min(len(a), len(b)) && a[i] == b[i] {
		i++
	}
	if len(a) == len(b) && i+1 < len(a) && a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:] {
		return 1
	}
	return levenshtein.ComputeDistance(a, b)
}
