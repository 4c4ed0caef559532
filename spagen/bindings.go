package spagen

import (
	"fmt"
	"go/build"
	"go/token"
	"path"
	"path/filepath"
	"strings"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/emit/gobind"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/internal/site"
)

// bindings is the text of the Go bindings, for the package in a folder.
func (m *Module) bindings(code *mach.Module, dir string) ([]byte, error) {
	object, err := emit.Object(code, emit.Options{})
	if err != nil {
		return nil, err
	}
	twin, err := m.sourceOrder()
	if err != nil {
		return nil, err
	}
	if dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	return gobind.Generate(code, gobind.Options{Package: packageName(dir), ImportPath: importPath(dir), Object: object, Twin: twin})
}

// sourceOrder is the object at level 0, which simtest checks promises against.
func (m *Module) sourceOrder() ([]byte, error) {
	program, _ := m.IR()
	for i, f := range program.Funcs {
		f = f.Clone()
		f.Settings.Level, program.Funcs[i] = 0, f
		for _, b := range f.Blocks {
			if b.Loop != nil {
				b.Loop.MaxCycles = 0
			}
		}
	}
	code, diagnostics := pipeline.Compile(program, pipeline.Options{CPU: m.CPU})
	if err := diagnostics.Err(); err != nil {
		return nil, fmt.Errorf("in source order, for the Go bindings:\n%w", err)
	}
	return emit.Object(code, emit.Options{})
}

// packageName is the name of the Go package in a folder, or else of the folder.
func packageName(dir string) string {
	if pkg, _ := build.ImportDir(dir, 0); pkg.Name != "" {
		return pkg.Name
	}
	if name := strings.ReplaceAll(filepath.Base(dir), "-", ""); token.IsIdentifier(name) {
		return name
	}
	return "kernels"
}

// importPath is empty for a folder outside any Go module.
func importPath(dir string) string {
	root, module := site.Module(dir)
	if module == "" {
		return ""
	}
	return path.Join(module, filepath.ToSlash(dir[len(root):]))
}
