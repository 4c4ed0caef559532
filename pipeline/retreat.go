package pipeline

import (
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spagen/spu/pipeline/ir"
)

// A failed proof, or any other fault of the compiler's own, need not stop a build. The
// function is compiled again with less ambition, and whatever comes of that is proved
// like any other code.

// internalError starts the message of such a fault.
const internalError = "internal error"

// retreat returns what compile makes of f or, if that is an internal error, of f under
// the most ambitious settings that avoid it, with a note. It asks allowed before it does.
func retreat(f *ir.Func, allowed func() bool, compile func(*ir.Func) ir.Diagnostics) ir.Diagnostics {
	first := compile(f)
	i := slices.IndexFunc(first, func(d ir.Diagnostic) bool { return strings.HasPrefix(d.Message, internalError) })
	if i < 0 || !allowed() {
		return first
	}
	for _, settings := range humbler(f.Settings) {
		plain := *f
		plain.Settings = settings
		if diagnostics := compile(&plain); diagnostics.Err() == nil {
			return append(diagnostics, ir.Diagnostic{Pos: f.Pos, Severity: ir.Note, Message: fmt.Sprintf(
				"%s is correct but slower than it should be: it is compiled at level %d with no pipelining, after an %s",
				f.Name, settings.Level, first[i].Message)})
		}
	}
	return first
}

// humbler lists the settings to fall back on, the best first.
func humbler(s ir.Settings) (list []ir.Settings) {
	for level := s.Level; level >= 0; level-- {
		next := s
		if next.Level, next.NoPipeline = level, true; next != s && s.Level > 0 {
			list = append(list, next)
		}
	}
	return list
}

// mayRetreat is false where a fault must be seen: under Verify, and in every test of
// this module, whichever front end or command it goes through.
func (o *Options) mayRetreat() bool {
	build, ok := debug.ReadBuildInfo()
	ownTest := ok && build.Main.Path == "github.com/spagen/spu" && strings.HasSuffix(build.Path, ".test")
	return !o.Verify && !ownTest
}
