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

// Each file of testdata/console gives the flags to run it with, and either some text
// that a console's behaviour makes it print, or why it must fail.
func TestConsoleRecords(t *testing.T) {
	const dir = "testdata/console"
	files, err := os.ReadDir(dir)
	require.NoError(t, err)
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	for _, file := range files {
		t.Run(file.Name(), func(t *testing.T) {
			input := file.Name()
			source, err := os.ReadFile(filepath.Join(dir, input))
			require.NoError(t, err)
			header := map[string]string{}
			for _, match := range regexp.MustCompile(`(?m)^(?://|#) (run|want|fails):(.*)`).FindAllStringSubmatch(string(source), -1) {
				header[match[1]] = squeeze(match[2])
			}
			if filepath.Ext(input) == ".s" {
				input = testenv.TempFile(t, "in.o", testenv.Object(t, string(source)))
			}
			command := exec.CommandContext(t.Context(), "spagen", append([]string{"run", input}, strings.Fields(header["run"])...)...)
			command.Dir = dir
			output, err := command.CombinedOutput()
			assert.Equal(t, header["fails"] != "", err != nil, "%s", output)
			assert.Contains(t, squeeze(string(output)), header["want"]+strings.TrimPrefix(header["fails"], "a thread that exits "))
		})
	}
}
