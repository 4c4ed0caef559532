package site

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTrimmedPathsAreFoundInTheModule(t *testing.T) {
	want, err := filepath.Abs("site.go")
	require.NoError(t, err)
	assert.Equal(t, want, onDisk("github.com/spagen/spu/spagen/internal/site/site.go"))
	for _, other := range []string{want, "./gen.go", "github.com/spagen/spunk/gen.go"} {
		assert.Equal(t, other, onDisk(other))
	}
}
