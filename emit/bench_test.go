package emit_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/pipeline/mach"
)

// BenchmarkOutputs times each output for one kernel and for a thousand.
func BenchmarkOutputs(b *testing.B) {
	all := kernels(b)
	for _, n := range []int{1, 1000} {
		m := module()
		for i := range n {
			f := *all[i%len(all)].Funcs[0]
			f.Name = fmt.Sprint(f.Name, i)
			m.Funcs = append(m.Funcs, &f)
		}
		for name, paths := range map[string]emit.Paths{
			"object": {Object: "k"}, "assembly": {Assembly: "k"}, "header": {CHeader: "k"}, "report": {Report: "k"}, "json": {JSON: "k"},
		} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) { render(b, m, paths) })
		}
	}
}

func render(b *testing.B, m *mach.Module, paths emit.Paths) {
	for b.Loop() {
		_, err := emit.Render(m, paths, emit.Options{FunctionSections: true})
		require.NoError(b, err)
	}
}

func BenchmarkWrite(b *testing.B) {
	files := []emit.File{{Path: filepath.Join(b.TempDir(), "k.o"), Data: make([]byte, 3000)}}
	for b.Loop() {
		require.NoError(b, emit.Write(files, "bench_test.go"))
	}
}
