package pipeline_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// layers says what each part of the module may import of the rest, beside its own
// subpackages. A name that ends in a slash takes in what lies below it. The first
// entry that holds a package applies.
var layers = []struct {
	part string
	may  []string
}{
	{"isa/", nil},
	{"sim/", []string{"isa"}},
	{"pipeline/mach", []string{"isa", "pipeline/internal/codemap"}},
	{"pipeline/ir", []string{"isa", "pipeline/mach", "pipeline/internal/marks"}},
	{"pipeline/internal/check", []string{"isa", "pipeline/ir", "pipeline/mach", "pipeline/internal/codemap"}},
	{"pipeline/internal/random/", []string{"isa", "pipeline", "pipeline/ir", "pipeline/mach", "emit", "sim/", "spagen", "spagen/spa/"}},
	{"pipeline/", []string{"isa"}},
	{"emit/", []string{"isa", "pipeline/mach"}},
	{"spagen/spa/", []string{"isa", "pipeline/ir", "pipeline/mach"}},
	{"spagen/dma/", []string{"isa", "spagen"}},
	{"spagen/vec/", []string{"isa", "spagen", "spagen/vmath"}},
	{"spagen/vmath/internal/fit", []string{"isa", "sim/simtest", "spagen", "spagen/vmath/"}},
	{"spagen/vmath/", []string{"pipeline/mach", "spagen"}},
	{"spagen/", []string{"isa", "pipeline", "pipeline/ir", "pipeline/mach", "emit/", "sim/"}},
	{"examples/", []string{"isa", "pipeline", "pipeline/ir", "pipeline/mach", "emit/", "sim/", "spagen/"}},
}

func holds(part, pkg string) bool {
	return pkg == part || strings.HasSuffix(part, "/") && strings.HasPrefix(pkg+"/", part)
}

const module = "github.com/spagen/spu/"

// forEachImport visits the imports of the module's files, less its tests.
func forEachImport(t *testing.T, visit func(file, imported string)) {
	t.Helper()
	files := 0
	require.NoError(t, fs.WalkDir(os.DirFS(".."), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/testdata/") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../"+name, nil, parser.ImportsOnly)
		require.NoError(t, err)
		files++
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			visit(name, imported)
		}
		return nil
	}))
	assert.Greater(t, files, 100)
}

func TestImportsFollowTheArchitecture(t *testing.T) {
	forEachImport(t, func(name, imported string) {
		if ours, is := strings.CutPrefix(imported, module); is {
			assert.True(t, mayImport(path.Dir(name), ours), "%s imports %s", name, ours)
		}
		if imported == "golang.org/x/tools/go/packages" {
			assert.Equal(t, "spagen/structs", path.Dir(name), "it is slow, and breaks with Go releases")
		}
	})
}

func mayImport(pkg, imported string) bool {
	for _, layer := range layers {
		if holds(layer.part, pkg) {
			return holds(layer.part, imported) || slices.ContainsFunc(layer.may, func(part string) bool { return holds(part, imported) })
		}
	}
	return false
}
