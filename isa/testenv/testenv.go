// Package testenv finds what this module's own tests judge it against: the
// reference material in ../shared, GNU binutils for spu-elf, and other programs.
//
// Where one is absent the test is skipped, unless CI=true, which makes that a
// failure. The package is no part of the product's API. It is not internal only
// because every part of the module tests with it.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// Root returns the folder that holds go.mod.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	require.NoError(t, err)
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		require.NotEqual(t, dir, filepath.Dir(dir), "the test runs outside the module")
		dir = filepath.Dir(dir)
	}
}

// Shared returns the path of a file or folder in ../shared, such as "spu/opcodes.tsv".
func Shared(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(Root(t), "..", "shared", filepath.FromSlash(name))
	_, err := os.Stat(path)
	need(t, err)
	return path
}

// Program returns the path of a program on PATH, such as "g++" or "make".
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	need(t, err)
	return path
}

// Run runs a program, which must succeed, and returns its standard output.
// Anything on standard error counts as a failure too.
func Run(t testing.TB, program string, args ...string) string {
	t.Helper()
	stdout, stderr := run(t, program, args)
	require.Empty(t, stderr, "%s %q complained", program, args)
	return stdout
}

// TempFile writes a file in a folder of its own, and returns its path.
func TempFile(t testing.TB, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, content, 0o666))
	return path
}

func need(t testing.TB, missing error) {
	t.Helper()
	if missing == nil {
		return
	}
	if os.Getenv("CI") == "true" {
		t.Fatal(missing)
	}
	t.Skip(missing)
}
