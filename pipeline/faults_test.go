package pipeline_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/internal/random/gorun"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen/spa"
	"github.com/spagen/spu/spagen/spa/togo"
)

var longFaults = flag.Bool("faults.long", false, "run the faults that take millions of trips at every level, and not just at -O2")

// Each file once gave a wrong value. Its first lines give the arguments of f, as spagen run
// takes them, and the right result or memory.
func TestFaultsGiveTheRightValue(t *testing.T) {
	paths, err := filepath.Glob("testdata/faults/*.spa")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		var args []uint32
		isLong := false
		for _, match := range regexp.MustCompile(`--arg (\w+)`).FindAllSubmatch(text, -1) {
			n, err := strconv.ParseUint(string(match[1]), 0, 32)
			require.NoError(t, err)
			args, isLong = append(args, uint32(n)), isLong || n > 1<<20
		}
		want := strings.Fields(string(regexp.MustCompile(`// want:(.*)`).FindSubmatch(text)[1]))
		for level := range 4 {
			if isLong && !*longFaults && (level != 2 || testing.Short()) {
				continue
			}
			source := parse(t, string(text), ir.Settings{Level: level})
			assert.Equal(t, want, shownBy(t, source, args, want[0] == "result"), "%s at -O%d", path, level)
			if !isLong {
				assert.Equal(t, want, shownBy(t, translated(t, text, level), args, want[0] == "result"), "%s in Go, at -O%d", path, level)
			}
		}
	}
}

func translated(t *testing.T, text []byte, level int) *ir.Module {
	unit, diagnostics := spa.Parse("k.spa", text, spa.Options{})
	require.NoError(t, diagnostics.Err())
	generator, err := togo.Generate(unit)
	require.NoError(t, err)
	m, err := gorun.Module(generator)
	require.NoError(t, err)
	for _, f := range m.Funcs {
		f.Settings.Level = level
	}
	return m
}

// shownBy calls f, and gives its result or the two quadwords that its first argument points to.
func shownBy(t *testing.T, source *ir.Module, args []uint32, result bool) (words []string) {
	code, diagnostics := pipeline.Compile(source, pipeline.Options{Verify: true})
	require.NoError(t, diagnostics.Err())
	m := sim.New(load(t, code), sim.Config{})
	r, err := m.Call("f", splats(args...)...)
	require.NoError(t, err)
	if result {
		return []string{"result", fmt.Sprintf("%08x", r.Value[0])}
	}
	for at := args[0]; at < args[0]+32; at += 4 {
		if at%16 == 0 {
			words = append(words, fmt.Sprintf("%x:", at))
		}
		words = append(words, fmt.Sprintf("%x", m.Read(at, 4)))
	}
	return words
}
