package pipeline_test

import (
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/internal/opt"
	"github.com/spagen/spu/pipeline/ir"
)

func architecture(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../docs/architecture.md")
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// packageMap reads the manual's groups of internal packages, and gives the packages that each
// package may import.
func packageMap(t *testing.T) map[string][]string {
	t.Helper()
	_, text, _ := strings.Cut(architecture(t), "## The compiler's packages")
	text, _, _ = strings.Cut(text, "\n## ")
	groups, may := map[string][]string{}, map[string][]string{}
	for _, section := range strings.Split(text, "\n### ")[1:] {
		name, _, _ := strings.Cut(section, "\n")
		for _, row := range regexp.MustCompile("(?m)^\\| (`[^|]*) \\|").FindAllStringSubmatch(section, -1) {
			groups[name] = append(groups[name], strings.Split(strings.ReplaceAll(row[1], "`", ""), ", ")...)
		}
		allowed := slices.Clone(groups[name])
		for item := range strings.SplitSeq(regexp.MustCompile(`Imports: ([^.]*)`).FindStringSubmatch(section)[1], ", ") {
			allowed = append(append(allowed, groups[item]...), strings.Trim(item, "`"))
		}
		for _, pkg := range groups[name] {
			may[pkg] = allowed
		}
	}
	return may
}

func TestTheManualMapsEveryInternalPackage(t *testing.T) {
	may, seen := packageMap(t), map[string]bool{}
	forEachImport(t, func(file, imported string) {
		pkg, internal := strings.CutPrefix(path.Dir(file), "pipeline/internal/")
		seen[pkg] = internal
		if used, ours := strings.CutPrefix(imported, module+"pipeline/internal/"); ours && may[pkg] != nil {
			assert.Contains(t, may[pkg], used, "%s imports more than docs/architecture.md allows", file)
		}
	})
	for pkg, internal := range seen {
		assert.True(t, !internal || may[pkg] != nil, "%s needs a row in docs/architecture.md", pkg)
	}
	for pkg := range may {
		assert.DirExists(t, "internal/"+pkg)
	}
}

// Numbers of values and registers may drift, but the instructions and their order must hold.
func TestTheManualsLoopGoesAsItSays(t *testing.T) {
	text := architecture(t)
	source := regexp.MustCompile("(?s)```spa\n(.*?)```").FindStringSubmatch(text)[1]
	mnemonic := regexp.MustCompile(`(?m)^\s*(?:v\d+ = |[0-9a-f]+(?:\t|  ))?([a-z]+) `)
	listings := regexp.MustCompile("(?s)```dump (\\w+)\n(.*?)```").FindAllStringSubmatch(text, -1)
	require.NotEmpty(t, listings)
	for _, listing := range listings {
		var dump strings.Builder
		_, diagnostics := pipeline.Compile(parse(t, source, ir.Settings{Level: 2}), pipeline.Options{DumpAfter: listing[1], Dump: &dump})
		require.NoError(t, diagnostics.Err())
		rest := mnemonic.FindAllStringSubmatch(dump.String(), -1)
		for _, want := range mnemonic.FindAllStringSubmatch(listing[2], -1) {
			i := slices.IndexFunc(rest, func(got []string) bool { return got[1] == want[1] })
			require.GreaterOrEqual(t, i, 0, "after %s there is no %q where the manual has it:\n%s", listing[1], want[0], &dump)
			rest = rest[i+1:]
		}
	}
}

func TestTheManualListsEveryPass(t *testing.T) {
	page, err := os.ReadFile("../docs/optimiser.md")
	require.NoError(t, err)
	listed := []string{"source"}
	for _, row := range regexp.MustCompile("(?m)^\\| `([a-z]+)` \\| `-O").FindAllStringSubmatch(string(page), -1) {
		listed = append(listed, row[1])
	}
	assert.Equal(t, opt.Names(), listed, "the table in docs/optimiser.md")
}
