package pipeline_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit/report"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
)

// The page shows a kernel, changes to it, and what the compiler says after each.
func TestTuningPageQuotesTheCompiler(t *testing.T) {
	page, err := os.ReadFile("../docs/tuning.md")
	require.NoError(t, err)
	source, quotes := "", 0
	for _, block := range regexp.MustCompile("(?s)```(\\w+)\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		switch text := block[2]; block[1] {
		case "spa":
			source = text
		case "diff":
			for _, change := range regexp.MustCompile(`(?m)^-(.*)\n\+(.*)`).FindAllStringSubmatch(text, -1) {
				require.Contains(t, source, change[1])
				source = strings.Replace(source, change[1], change[2], 1)
			}
		default:
			code, diagnostics := pipeline.Compile(parse(t, source, ir.Settings{Level: 2}), pipeline.Options{})
			require.NoError(t, diagnostics.Err())
			var said strings.Builder
			require.NoError(t, report.Verbose(&said, code))
			for line := range strings.Lines(text) {
				assert.Contains(t, said.String(), strings.TrimSpace(line))
				quotes++
			}
		}
	}
	assert.Positive(t, quotes)
}
