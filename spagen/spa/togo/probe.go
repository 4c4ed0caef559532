package togo

import (
	"github.com/dave/jennifer/jen"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa/internal/syntax"
)

// probe translates .assert or .printf.
func (t *translator) probe(v *ir.Value) *jen.Statement {
	what := v.Inspection
	if what.Assert {
		return onFunc("Assert", t.read(v.Args[0]).Dot("NonZero").Call(), jen.Lit(what.Text))
	}
	args := []jen.Code{jen.Lit(what.Text)}
	for i, field := range what.Fields {
		arg := t.read(v.Args[i])
		if field.Type.Elem != mach.Opaque {
			arg = builder("As").Types(builder(syntax.TypeName(field.Type))).Call(arg)
		}
		args = append(args, arg)
	}
	return onFunc("Printf", args...)
}
