package spagen_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa/testenv"
)

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

// blocks gives each fenced block of a page as its match, the file named before it,
// its language and its text.
func blocks(t *testing.T, page string) [][]string {
	found := regexp.MustCompile("(?s)(?:`([\\w.]+)`:\n\n)?```(\\w+)\n(.*?)```").FindAllStringSubmatch(read(t, "../docs/"+page), -1)
	require.NotEmpty(t, found)
	return found
}

func TestManualShowsOnlyCodeThatRuns(t *testing.T) {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	var examples string
	for _, dir := range []string{".", "structs", "sweep", "dma"} {
		examples += squeeze(read(t, dir+"/example_test.go"))
	}
	for _, block := range slices.Concat(blocks(t, "builder.md"), blocks(t, "dma.md")) {
		assert.True(t, block[2] != "go" || strings.Contains(examples, squeeze(block[3])), "no example has:\n%s", block[3])
	}
}

// useCheckout writes a go.mod that takes this module from the checkout, and the
// others at the versions that are already downloaded.
func useCheckout(t testing.TB, dir, heading string) {
	root := testenv.Root(t)
	_, requirements, _ := strings.Cut(read(t, filepath.Join(root, "go.mod")), "\nrequire")
	for name, text := range map[string]string{
		"go.mod": heading + "require github.com/spagen/spu v0.0.0\nreplace github.com/spagen/spu => " + strconv.Quote(root) + "\nrequire" + requirements,
		"go.sum": read(t, filepath.Join(root, "go.sum")),
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
}

func TestTutorial(t *testing.T) {
	if testing.Short() {
		t.Skip("it links three programs")
	}
	dir := t.TempDir()
	write := func(name, text string) {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	var output []byte
	for _, block := range blocks(t, "tutorial.md") {
		name, language, text := block[1], block[2], block[3]
		if language == "go" {
			write(name, text)
			continue
		}
		for line := range strings.Lines(text) {
			switch words := strings.Fields(line); {
			case language == "text": // its figures are the compiler's to improve
				assert.Contains(t, string(output), words[0]+" "+words[1])
			case slices.Contains(words, "-replace"):
				useCheckout(t, dir, read(t, filepath.Join(dir, "go.mod")))
			case words[len(words)-1] == "tidy": // it may need the network
			default:
				command := exec.Command(words[0], words[1:]...)
				command.Dir = dir
				var err error
				output, err = command.CombinedOutput()
				require.NoError(t, err, "%s%s", line, output)
				t.Logf("%s%s", line, output)
			}
		}
	}
	assert.Contains(t, string(output), "PASS")
}
