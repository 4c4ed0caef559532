package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestVetFindsTheGeneratorsThatTheBuildIgnores(t *testing.T) {
	const ignored, builder = "//go:build ignore\n\npackage main\n", `import "github.com/spagen/spu/spagen"` + "\n"
	dir, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	require.NoError(t, os.Mkdir(filepath.Join(dir, "lib"), 0o700))
	for name, text := range map[string]string{
		"go.mod":     "module example.com/k\n",
		"doc.go":     "package k\n" + strings.Replace(builder, " ", " _ ", 1),
		"lib/lib.go": "package lib\n" + `import "github.com/spagen/spu/spagen/vec"`,
		"gen.go":     ignored + builder + "func main() {}\n",
		"gen2.go":    ignored + builder + "func main() {}\n",
		"shared.go":  ignored + builder + "func helper() {}\n",
		"other.go":   ignored + "func main() {}\n",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	t.Chdir(dir)
	units, err := (&vetCommand{Packages: []string{"./..."}}).units(os.Stderr)
	require.NoError(t, err)
	in := func(name string) string { return filepath.Join(dir, name) }
	assert.Equal(t, [][]string{{in("gen.go"), in("shared.go")}, {in("gen2.go"), in("shared.go")}, {"example.com/k/lib"}}, units)
}
