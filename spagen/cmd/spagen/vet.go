package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
	"golang.org/x/sync/errgroup"
	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/spagen/spu/spagen/internal/progress"
	"github.com/spagen/spu/spagen/internal/vet"
)

// The go command loads the packages, and runs this program again on each of them,
// with this variable set.
const vetToolVariable = "SPAGEN_VET_TOOL"

type vetCommand struct {
	Packages []string `arg:"" optional:"" default:"." help:"Packages, or the Go files of one generator. A package's generators are checked with it."`
}

// serveGoVet does not return if go vet started the program.
func serveGoVet() {
	if os.Getenv(vetToolVariable) != "" {
		unitchecker.Main(vet.NewAnalyzer())
	}
}

func (c *vetCommand) Run(ctx *kong.Context) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	units, err := c.units(ctx.Stderr)
	if err != nil {
		return err
	}
	meter := progress.Start(ctx.Stderr, "")
	meter.Next("checking", len(units))
	outputs := make([][]byte, len(units))
	var runs errgroup.Group
	runs.SetLimit(runtime.GOMAXPROCS(0))
	for i, unit := range units {
		runs.Go(func() (err error) {
			defer meter.Step()
			cmd := exec.Command("go", append([]string{"vet", "-vettool=" + self}, unit...)...)
			cmd.Env = append(os.Environ(), vetToolVariable+"=1")
			outputs[i], err = cmd.CombinedOutput()
			return reported(err)
		})
		if i == 0 {
			_ = runs.Wait() // it fills go's cache for the others, and the last Wait gives its error
		}
	}
	err = runs.Wait()
	meter.Stop()
	_, failed := ctx.Stderr.Write(slices.Concat(outputs...))
	return errors.Join(err, failed)
}

// reported takes it that a go command which failed has said why.
func reported(err error) error {
	if _, exited := errors.AsType[*exec.ExitError](err); exited {
		return errReported
	}
	return err
}

// units lists the arguments of each run of go vet. Patterns leave out generators,
// which the build ignores, so each of those gets a run of its own. Packages that
// do not use the builder are left out, which spares go vet all that their tests import.
func (c *vetCommand) units(stderr io.Writer) ([][]string, error) {
	if filepath.Ext(c.Packages[0]) == ".go" {
		return [][]string{c.Packages}, nil
	}
	list := exec.Command("go", append([]string{"list", "-e", "-json=Dir,ImportPath,GoFiles,TestGoFiles,XTestGoFiles,IgnoredGoFiles", "--"}, c.Packages...)...)
	list.Stderr = stderr
	listing, err := list.Output()
	if err != nil {
		return nil, reported(err)
	}
	var packages []string
	var units [][]string
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var p struct {
			Dir, ImportPath                                    string
			GoFiles, TestGoFiles, XTestGoFiles, IgnoredGoFiles []string
		}
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		files := slices.Concat(p.GoFiles, p.TestGoFiles, p.XTestGoFiles)
		isMissing := len(files)+len(p.IgnoredGoFiles) == 0 // and go vet will say so
		if isMissing || slices.ContainsFunc(files, func(name string) bool { return usesBuilder(parse(p.Dir, name)) }) {
			packages = append(packages, p.ImportPath)
		}
		units = append(units, generators(p.Dir, p.IgnoredGoFiles)...)
	}
	if len(packages) > 0 {
		units = append(units, packages)
	}
	if len(listing) == 0 {
		return nil, errors.New("there are no Go files to check")
	}
	return units, nil
}

// generators pairs each program that imports the builder with the files of package
// main that have no function main of their own.
func generators(dir string, ignored []string) (units [][]string) {
	var helpers []string
	for _, name := range ignored {
		path, file := filepath.Join(dir, name), parse(dir, name)
		switch {
		case file == nil || file.Name.Name != "main":
		case !slices.ContainsFunc(file.Decls, isMain):
			helpers = append(helpers, path)
		case usesBuilder(file):
			units = append(units, []string{path})
		}
	}
	for i := range units {
		units[i] = append(units[i], helpers...)
	}
	return units
}

// parse leaves bad syntax for go vet to report.
func parse(dir, name string) *ast.File {
	file, _ := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, name), nil, parser.SkipObjectResolution)
	return file
}

// usesBuilder reports whether a file imports the builder or a library below it, under a name.
func usesBuilder(file *ast.File) bool {
	return file != nil && slices.ContainsFunc(file.Imports, func(i *ast.ImportSpec) bool {
		path, _ := strconv.Unquote(i.Path.Value)
		return strings.HasPrefix(path+"/", vet.Builder+"/") && i.Name.String() != "_"
	})
}

func isMain(d ast.Decl) bool {
	f, ok := d.(*ast.FuncDecl)
	return ok && f.Recv == nil && f.Name.Name == "main"
}
