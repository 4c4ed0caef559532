package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
)

func TestFilesAreCurrent(t *testing.T) {
	for name, f := range files() {
		saved, err := os.ReadFile(filepath.Join("..", "..", name))
		require.NoError(t, err)
		assert.True(t, string(saved) == f.GoString(), "%s is stale: run go generate", name)
	}
}

func TestEveryInstructionHasATypedMethod(t *testing.T) {
	for op := isa.Invalid + 1; op < isa.NumOps; op++ {
		if !writable(op) || onFunc(op) || op.IsLoad() || op.IsStore() || op == isa.LR || op == isa.IOHL {
			continue // Ptr, values and constants stand for these
		}
		assert.True(t, slices.ContainsFunc(allTypes(), func(v valueType) bool {
			_, has := ruleFor(op, v)
			return has && v.shape != quad
		}), "%v", op)
	}
}
