package main

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa/testenv"
)

func manual(t *testing.T) string {
	text, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "spa.md"))
	require.NoError(t, err)
	return string(text)
}

func TestManualsExamplesCompileCleanly(t *testing.T) {
	examples := regexp.MustCompile("(?s)```spa\n(.*?)```").FindAllStringSubmatch(manual(t), -1)
	require.NotEmpty(t, examples)
	for _, example := range examples {
		var stderr strings.Builder
		source := testenv.TempFile(t, "example.spa", []byte(example[1]))
		assert.NoError(t, run([]string{"-o", source + ".o", "-s", source + ".s", source}, io.Discard, &stderr))
		assert.Empty(t, stderr.String())
	}
}

func TestManualListsEveryOption(t *testing.T) {
	text := manual(t)
	for _, o := range new(config).options() {
		for _, name := range o.names {
			assert.Regexp(t, "`"+dashed(name)+"[` ]", text, name)
		}
	}
}
