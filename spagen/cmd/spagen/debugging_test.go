package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa/testenv"
)

func TestTheDebuggingPageQuotesTheCommand(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "debugging.md"))
	require.NoError(t, err)
	source := regexp.MustCompile("(?s)```spa\n(.*?)```").FindSubmatch(page)[1]
	dir := filepath.Dir(testenv.TempFile(t, "norm.spa", source))
	runs := regexp.MustCompile("(?m)^\\$ spagen (.*)\n((?:[^$`].*\n)+)").FindAllStringSubmatch(string(page), -1)
	require.Len(t, runs, 3)
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	for _, run := range runs {
		command := exec.CommandContext(t.Context(), "spagen", strings.Fields(run[1])...) // TestMain puts it on the path
		command.Dir = dir
		output, _ := command.CombinedOutput() // one of them faults
		assert.Contains(t, squeeze(string(output)), squeeze(run[2]))
	}
}
