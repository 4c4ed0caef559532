package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestReadmeShowsThisKernelAndItsOutput(t *testing.T) {
	readme, err := os.ReadFile("../../README.md")
	require.NoError(t, err)
	source, err := os.ReadFile("main.go")
	require.NoError(t, err)
	var output strings.Builder
	require.NoError(t, run(&output))
	assert.Equal(t, 3, strings.Count(output.String(), "out[3999] = 1999.5,"))

	shown := regexp.MustCompile("(?s)```go\n(.*?)```\n\n```text\n(.*?)```").FindStringSubmatch(string(readme))
	require.NotNil(t, shown)
	assert.Contains(t, strings.ReplaceAll(string(source), "\n\t", "\n"), shown[1])
	assert.Equal(t, shown[2], output.String())
}
