package opt

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"

	"github.com/spagen/spu/pipeline/internal/irtext"
)

// Each case in testdata/passes is a function in the IR's text, a line "=> PASS", and what
// that pass and its clean-ups make of it. A file is named after the pass that it is about.
func TestPassesByFile(t *testing.T) {
	forEachCase(t, "testdata/passes/*.txtar", func(input, rest string) string {
		name, _, _ := strings.Cut(rest, "\n")
		require.True(t, Has(name), "there is no pass %q", name)
		f, err := irtext.Parse(input)
		require.NoError(t, err)
		require.NoError(t, Run(f, target(126), true, func(step string, run func() error) error {
			if first, _, _ := strings.Cut(step, "."); first != name {
				return nil
			}
			return run()
		}))
		// Reading it again numbers the values in order, whatever the pass made and dropped.
		f, err = irtext.Parse(f.String())
		require.NoError(t, err)
		return name + "\n" + strings.TrimSpace(f.String())
	})
}

var update = flag.Bool("update", false, "rewrite what is expected in testdata")

// forEachCase compares what follows "=> " in each case with what run gives.
func forEachCase(t *testing.T, pattern string, run func(input, want string) string) {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		require.NoError(t, err)
		for i, file := range archive.Files {
			input, want, _ := strings.Cut(string(file.Data), "=> ")
			got := run(input, want)
			if archive.Files[i].Data = []byte(input + "=> " + got + "\n\n"); !*update {
				assert.Equal(t, strings.TrimSpace(want), got, "%s: %s", path, file.Name)
			}
		}
		if *update {
			require.NoError(t, os.WriteFile(path, txtar.Format(archive), 0o644))
		}
	}
}
