package lift

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/lift/internal/flow"
	"github.com/spagen/spu/spagen/lift/internal/write"
	"github.com/spagen/spu/spagen/spa"
)

// A build is the text as it stands, compiled.
type build struct {
	*write.File
	code   *mach.Module
	object []byte
}

// build compiles the text. A function that the compiler will not take is refused, and the rest tried again.
func (l *lifter) build() (*build, error) {
	for {
		b, before := &build{File: l.write()}, len(l.lifted)
		err := b.compile(l.CPU)
		if err == nil {
			return b, nil
		}
		diagnostics, _ := errors.AsType[ir.Diagnostics](err)
		for _, d := range diagnostics {
			if f := b.Owner(int(d.Pos.Plain().Line)); f != nil && d.Severity == ir.Error {
				message, _, _ := strings.Cut(d.Message, "\n")
				f.Refuse("the compiler does not take it: %s", message)
			}
		}
		if l.dropRefused(); before == 0 {
			return nil, fmt.Errorf("it cannot be written as .spa: %s", firstMessage(err))
		}
		if len(l.lifted) == before {
			l.refuseLargest(firstMessage(err))
		}
	}
}

// refuseLargest answers an error of the whole, such as that it no longer fits the local store.
func (l *lifter) refuseLargest(why string) {
	lifted := slices.DeleteFunc(slices.Clone(l.Funcs), func(f *flow.Func) bool { return f.Refusal != "" })
	slices.SortStableFunc(lifted, func(f, g *flow.Func) int { return cmp.Compare(g.End-g.Offset, f.End-f.Offset) })
	for _, f := range lifted[:(len(lifted)+1)/2] {
		f.Refuse("with it lifted, %s", why)
	}
	l.dropRefused()
}

func firstMessage(err error) string {
	diagnostics, _ := errors.AsType[ir.Diagnostics](err)
	if i := slices.IndexFunc(diagnostics, func(d ir.Diagnostic) bool { return d.Severity == ir.Error }); i >= 0 {
		return diagnostics[i].Message
	}
	_, message, _ := strings.Cut(err.Error(), "error: ")
	return cmp.Or(message, err.Error())
}

func (b *build) compile(cpu *isa.Model) error {
	unit, diagnostics := spa.Parse("lifted.spa", b.Text, spa.Options{NoPICWarnings: true})
	if err := diagnostics.Err(); err != nil {
		return err
	}
	if b.code, diagnostics = pipeline.Compile(unit.Module, pipeline.Options{CPU: cpu}); diagnostics.Err() != nil {
		return diagnostics
	}
	var err error
	b.object, err = emit.Object(b.code, emit.Options{NoDebug: true})
	return err
}
