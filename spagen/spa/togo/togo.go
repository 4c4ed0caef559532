// Package togo translates SPA source into a Go generator that builds the same
// functions with package spagen.
//
// It works from the SSA form, so macros and symbols are expanded, and code that
// nothing needs is gone. Registers become Go variables of the same names, of the
// untyped Quad. Loops and branches become the builder's own where they nest, and
// labels where they do not. Every basic block stays one basic block, which with
// Func.LegacyAliasing keeps the text's promises about memory.
package togo

import (
	"bytes"
	"fmt"
	"path"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa"
)

const (
	spagenPath = "github.com/spagen/spu/spagen"
	isaPath    = "github.com/spagen/spu/isa"
	machPath   = "github.com/spagen/spu/pipeline/mach"
)

// Level is the optimisation level that a generator need not mention.
const Level = 2

// Generate returns the source of a generator for a unit that has no errors.
func Generate(unit *spa.Unit) ([]byte, error) {
	file := jen.NewFile("main")
	file.HeaderComment("//go:build ignore")
	file.PackageComment(comment("This generator was translated from " + path.Base(unit.Module.Source) + "."))
	file.ImportNames(map[string]string{spagenPath: "spagen", isaPath: "isa", machPath: "mach"})

	global, lines := newNames(), sourceLines{unit: unit, split: map[string][]string{}}
	main := []jen.Code{jen.Id("m").Op(":=").Qual(spagenPath, "NewModule").Call()}
	var definitions []jen.Code
	define := func(name string, doc, body []jen.Code) {
		name = global.fresh(name)
		main = append(main, jen.Id(name).Call(jen.Id("m")))
		definitions = append(append(append(definitions, jen.Line()), doc...),
			jen.Func().Id(name).Params(jen.Id("m").Op("*").Qual(spagenPath, "Module")).Block(body...))
	}
	runs, left := 0, unit.Module.Data
	// Verbatim code keeps its place among the functions.
	defineData := func(name string, functions int, more []jen.Code) {
		isLater := func(d *mach.Data) bool { return d.Kind == mach.Verbatim && d.Follows > functions }
		now := slices.DeleteFunc(slices.Clone(left), isLater)
		left = slices.DeleteFunc(slices.Clone(left), func(d *mach.Data) bool { return !isLater(d) })
		if body := append(data(now, &runs), more...); len(body) > 0 {
			define(name, nil, body)
		}
	}
	defineData("data", 0, linkage(unit.Module.Linkage))
	for i, f := range unit.Module.Funcs {
		t := newTranslator(f, lines)
		define(f.Name, t.comments.heading(), t.function())
		defineData("verbatim", i+1, nil)
	}
	file.Func().Id("main").Params().Block(append(main, jen.Id("m").Dot("Main").Call())...)
	for _, d := range definitions {
		file.Add(d)
	}
	var out bytes.Buffer
	if err := file.Render(&out); err != nil {
		return nil, fmt.Errorf("formatting the generator: %w", err)
	}
	// A blank line of the source may have come to open a block.
	return bytes.ReplaceAll(out.Bytes(), []byte("{\n\n"), []byte("{\n")), nil
}

func builder(name string) *jen.Statement { return jen.Qual(spagenPath, name) }

// onFunc calls a method of the function being built.
func onFunc(method string, args ...jen.Code) *jen.Statement {
	return jen.Id("f").Dot(method).Call(args...)
}

func asQuad(x *jen.Statement) *jen.Statement { return x.Dot("Quad").Call() }
