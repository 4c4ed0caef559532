package sim_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheManualsCodeIsTakenFromTests(t *testing.T) {
	read := func(path string) string {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		return strings.ReplaceAll(string(text), "\t", "")
	}
	tested := read("example_test.go") + read("simtest/example_test.go") + read("../spagen/cmd/spagen/testdata/run.txtar")
	blocks := regexp.MustCompile("(?s)```(?:go)?\n(.*?)```").FindAllStringSubmatch(read("../docs/simulator.md"), -1)
	require.NotEmpty(t, blocks)
	for _, block := range blocks {
		assert.True(t, strings.Contains(tested, block[1]) || strings.HasPrefix(block[1], "go test"), "no test has:\n%s", block[1])
	}
}
