package report_test

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit/report"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/spagen/spa"
)

// fields lists the path and the type of each value in a JSON text.
func fields(t *testing.T, text []byte) (list []string) {
	var walk func(path string, value any)
	walk = func(path string, value any) {
		switch value := value.(type) {
		case map[string]any:
			for key, field := range value {
				walk(path+"."+key, field)
			}
		case []any:
			for _, item := range value {
				walk(path+"[]", item)
			}
		case nil:
		default:
			list = append(list, fmt.Sprintf("%s %T", path, value))
		}
	}
	var whole any
	require.NoError(t, json.Unmarshal(text, &whole))
	walk("", whole)
	return list
}

// first.json is what the first release wrote of first.spa. Whatever reads the one must
// find all the same fields in ours.
func TestJSONKeepsEveryFieldOfTheFirstRelease(t *testing.T) {
	first, err := os.ReadFile("testdata/first.json")
	require.NoError(t, err)
	unit, diagnostics := spa.ParseFile("testdata/first.spa", spa.Options{})
	require.NoError(t, diagnostics.Err())
	m, diagnostics := pipeline.Compile(unit.Module, pipeline.Options{})
	require.NoError(t, diagnostics.Err())
	ours, err := report.JSON(m)
	require.NoError(t, err)
	assert.Subset(t, fields(t, ours), fields(t, first))
}
