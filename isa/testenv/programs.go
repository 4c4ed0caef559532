package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Binutil returns the path of one of GNU binutils for spu-elf: "as", "ld",
// "objdump", "readelf", "addr2line". It looks where .ci/run builds them, then on PATH.
func Binutil(t testing.TB, name string) string {
	t.Helper()
	name = "spu-elf-" + name
	home, _ := os.UserHomeDir()
	if path, err := exec.LookPath(filepath.Join(home, ".cache", "spagen-ci", "binutils", "bin", name)); err == nil {
		return path
	}
	return Program(t, name)
}

// Assemble returns the object that GNU as makes of source. A warning fails the test.
func Assemble(t testing.TB, source string) []byte {
	t.Helper()
	return output(t, Binutil(t, "as"), "--fatal-warnings", TempFile(t, "in.s", []byte(source)))
}

// Link returns the executable that GNU ld makes of the objects. A warning fails
// the test, so name an entry point: Link(t, objects, "-e", "main").
func Link(t testing.TB, objects [][]byte, flags ...string) []byte {
	t.Helper()
	args := append([]string{"--no-warn-rwx-segments"}, flags...)
	for _, object := range objects {
		args = append(args, TempFile(t, "in.o", object))
	}
	return output(t, Binutil(t, "ld"), args...)
}

// output returns the file that a program writes when given -o.
func output(t testing.TB, program string, args ...string) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "out")
	Run(t, program, append(args, "-o", path)...)
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return content
}

func run(t testing.TB, program string, args []string) (stdout, stderr string) {
	t.Helper()
	var out, complaints strings.Builder
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stdout, cmd.Stderr = &out, &complaints
	require.NoError(t, cmd.Run(), "%s %q:\n%s%s", program, args, &out, &complaints)
	return out.String(), complaints.String()
}
