package spagen_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/spagen"
)

// scale multiplies n vectors a trip by a, with a setting on its loop.
func scale(f *spagen.Func, n int, setting func(*spagen.Loop)) {
	a := spagen.Param[spagen.F32x4](f, "a")
	x := spagen.PtrParam[spagen.F32x4](f, "x")
	f.Loop(spagen.Param[spagen.I32](f, "trips"), func(l *spagen.Loop) {
		setting(l)
		for i := range n {
			scaled := x.Walk(l, n).Load(i).Fm(a)
			x.Walk(l, n).Store(i, scaled)
		}
	})
}

func family(variants int) *spagen.Module {
	m := spagen.NewModule()
	for i := range variants {
		scale(m.Func(fmt.Sprint("scale", i)), 1+i%8, func(l *spagen.Loop) { l.Unroll(1 + i/8%2) })
	}
	return m
}

// generate runs Main in dir, which stands for the current folder in the arguments.
func generate(m *spagen.Module, dir, args string) (status int, stdout, stderr string) {
	var out, errs bytes.Buffer
	status = m.Run(strings.Fields(strings.ReplaceAll(args, "./", dir+"/")), &out, &errs)
	return status, out.String(), errs.String()
}

func TestTheSummaryMarksRemaindersAndLeavesOutHelpers(t *testing.T) {
	m := build(func(f *spagen.Func) { scale(f, 1, func(l *spagen.Loop) { l.Unroll(8) }) })
	m.Helper("shared", func(f *spagen.Func) { scale(f, 1, func(*spagen.Loop) {}) })
	_, stdout, _ := generate(m, t.TempDir(), "")
	assert.Regexp(t, `^.*: f: .* a call .*\n.*: f: .*\n.*: f \(remainder\): .*\n$`, stdout)
	_, stdout, _ = generate(m, t.TempDir(), "-verbose")
	assert.Contains(t, stdout, ": shared: ")
}

func TestOutputsAreTheSameEverywhere(t *testing.T) {
	names := []string{"spu/k.o", "spu/k.s", "spu/k.h", "k_sim.go", "k.html", "k.json"}
	var outputs [2]map[string]string
	var runs sync.WaitGroup
	for i := range outputs {
		dir := filepath.Join(t.TempDir(), "my-kernels")
		outputs[i] = map[string]string{}
		runs.Go(func() {
			status, stdout, stderr := generate(family(2), dir,
				"-o ./spu/k.o -s ./spu/k.s -cheader ./spu/k.h -go ./k_sim.go -report ./k.html -json ./k.json")
			assert.Zero(t, status, stderr)
			assert.Regexp(t, `^(main_test.go:\d+: scale\d: .* cycles a (call|trip).*\n){4}$`, stdout)
			for _, name := range names {
				text, err := os.ReadFile(filepath.Join(dir, name))
				assert.NoError(t, err)
				outputs[i][name] = string(text)
			}
		})
	}
	runs.Wait()
	for _, name := range names {
		assert.True(t, outputs[0][name] == outputs[1][name], "%s differs", name)
		assert.False(t, strings.Contains(outputs[0][name], testenv.Root(t)), "%s has an absolute path", name)
	}
	for name, text := range map[string]string{
		"spu/k.s": "scaled", "spu/k.o": "scaled", "k.html": "x.Walk(l, n).Store", "k_sim.go": "package mykernels",
		"spu/k.h": "void scale1(vec_float4 a, vec_float4* x, int32_t trips);",
	} {
		assert.True(t, strings.Contains(outputs[0][name], text), "%s lacks %q", name, text)
	}
}

func TestFlags(t *testing.T) {
	listing := func(args string) string {
		dir := t.TempDir()
		status, stdout, stderr := generate(family(1), dir, "-quiet -s ./k.s "+args)
		require.Zero(t, status, stderr)
		require.Empty(t, stdout+stderr)
		text, err := os.ReadFile(filepath.Join(dir, "k.s"))
		require.NoError(t, err)
		return string(text)
	}
	assert.Equal(t, listing(""), listing("-O 2"))
	assert.Equal(t, listing("-O0"), listing("-O=0"))
	assert.NotEqual(t, listing(""), listing("-O0"))

	_, stdout, _ := generate(family(1), "", "-verbose -dumpafter "+pipeline.Passes()[0])
	assert.Contains(t, stdout, "resmii")
	assert.Contains(t, stdout, "func scale0")

	doubles := func(f *spagen.Func) { f.Return(spagen.Param[spagen.F64x2](f, "x").Dftsv(1)) }
	status, _, stderr := generate(build(doubles), "", "")
	assert.Equal(t, 1, status)
	assert.Regexp(t, `^main_test.go:\d+:\d+: error: .*dftsv`, stderr)
	status, _, stderr = generate(build(doubles), "", "-cpu powerxcell")
	assert.Zero(t, status, stderr)
}

func TestFailureWritesNothing(t *testing.T) {
	limited := func(cycles int) *spagen.Module {
		return build(func(f *spagen.Func) { scale(f, 4, func(l *spagen.Loop) { l.MaxCycles(cycles); l.Unroll(2) }) })
	}
	for _, c := range []struct {
		m          *spagen.Module
		args, want string
		status     int
	}{
		{build(func(f *spagen.Func) { f.I32(0).Ai(999) }), "", "out of range", 1},
		{limited(7), "", "cycles", 1},
		{build(func(f *spagen.Func) {
			f.Forever(func(l *spagen.Loop) { l.MaxCycles(1000); scale(f, 1, func(*spagen.Loop) {}) })
		}), "", "make its time unknown", 1},
		{spagen.NewModule(), "", "no functions and no data", 1},
		{family(1), "-s ./k.s", "Go would try to assemble", 1},
		{family(1), "-s ./new/k.s -go ./new/k.go", "Go would try to assemble", 1},
		{family(1), "-exe ./k.elf", "_start", 1},
		{family(1), "-cheader ./k.o", "k.o", 1},
		{family(1), "-dumpafter nothing", "there is no pass", 1},
		{family(1), "-O4", "use 0 to 3", 2},
		{family(1), "-cpu x86", "use cell or powerxcell", 2},
		{family(1), "k.s", "unexpected argument", 2},
	} {
		dir := filepath.Dir(testenv.TempFile(t, "doc.go", []byte("package k")))
		require.NoError(t, os.WriteFile(filepath.Join(dir, "k.o"), []byte("old"), 0o600))
		status, _, stderr := generate(c.m, dir, "-o ./k.o "+c.args)
		assert.Equal(t, c.status, status, c.want)
		assert.Contains(t, stderr, c.want)
		entries, _ := os.ReadDir(dir)
		old, _ := os.ReadFile(filepath.Join(dir, "k.o"))
		assert.Len(t, entries, 2, c.want)
		assert.Equal(t, "old", string(old), c.want)
	}
	status, _, stderr := generate(limited(12), t.TempDir(), "-go ./k.go")
	assert.Zero(t, status, "a limit that is met, and that source order need not meet: %s", stderr)
}
