package spagen_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa/testenv"
)

func TestTheExamplesHeadersCompileTogether(t *testing.T) {
	headers, err := filepath.Glob("../examples/*/spu/*.h")
	require.NoError(t, err)
	use := testenv.TempFile(t, "use.c", []byte("void use(Vertex* v, const Matrix* m) { transform_vertices(v, m, (int)v->Colour); }\n"))
	for _, language := range []string{"c", "c++"} {
		args := []string{"-x", language, "-Wall", "-Wextra", "-Werror", "-fsyntax-only", use}
		for _, header := range headers {
			args = append(args, "-include", header)
		}
		testenv.Run(t, testenv.Program(t, "g++"), args...)
	}
}
