package vet_test

import (
	"testing"

	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/spagen/internal/vet"
)

func TestMistakes(t *testing.T) {
	analysistest.Run(t, testenv.Root(t), vet.NewAnalyzer(), "./spagen/internal/vet/testdata")
}
