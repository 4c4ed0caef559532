package ps3

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/sim"
)

func read(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

// defined reads a number from main.c, so that the two cannot drift apart.
func defined(t *testing.T, name string) int {
	match := regexp.MustCompile(`#define ` + name + ` (\d+)`).FindSubmatch(read(t, "source/main.c"))
	require.NotNil(t, match, name)
	n, err := strconv.Atoi(string(match[1]))
	require.NoError(t, err)
	return n
}

func TestTheStepsOfMainC(t *testing.T) {
	threads, vectors := defined(t, "THREADS"), defined(t, "VECTORS")
	values, expected := make([]uint32, 0, threads*4*vectors), make([]uint32, threads)
	for i := range threads {
		for j := range 4 * vectors {
			values = append(values, uint32(i+j))
			expected[i] += uint32(i + j)
		}
	}
	var text strings.Builder
	config := sim.Config{Main: new(sim.Memory), Stdout: &text} // sysSpuPrintfInitialize
	words, err := sim.Place(config.Main, values)
	require.NoError(t, err)

	image, err := sim.Load(read(t, "data/spu.bin")) // sysSpuImageImport
	require.NoError(t, err)
	results, spus := &sim.PPUQueue{Size: defined(t, "QUEUE_SIZE")}, make([]*sim.Machine, threads)
	for i := range spus {
		spus[i] = sim.New(image, config) // sysSpuThreadInitialize
		require.NoError(t, spus[i].Connect(defined(t, "RESULT_PORT"), results))
	}
	group, err := sim.NewGroup(spus...)
	require.NoError(t, err)
	for i, spu := range spus { // sysSpuThreadGroupStart
		require.NoError(t, spu.Start(uint64(i), words.Addr+uint64(16*vectors*i), uint64(vectors), spu.Image()))
	}

	sums := make([]uint32, threads)
	for range threads {
		event, err := group.Receive(results)
		require.NoError(t, err)
		sums[event.Data0] = event.Data1
	}
	_, err = group.Join()
	require.NoError(t, err)
	assert.Equal(t, expected, sums)
	for i, spu := range spus {
		assert.Zero(t, spu.Result().ExitStatus)
		assert.Contains(t, text.String(), fmt.Sprintf("SPU %d: %d vectors add up to %d\n", i, vectors, expected[i]))
	}
	t.Log("\n" + text.String())
}

// PSL1GHT is not needed: testdata has stand-ins for its rules and its declarations.
func TestTheMakefileCompilesMainC(t *testing.T) {
	for _, program := range []string{"make", "gcc"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip(err)
		}
	}
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(".")))
	output, err := exec.CommandContext(t.Context(), "make", "-C", dir, "--always-make", "build/main.o", "kernels",
		"PSL1GHT="+filepath.Join(dir, "testdata/psl1ght"), "GO=echo go").CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.FileExists(t, filepath.Join(dir, "build/main.o"))
	assert.Contains(t, string(output), "\ngo run gen.go -exe data/spu.bin")
	assert.Contains(t, string(output), "cmd/spa -o build/spu/sum.o --cheader build/spu/sum.h")
}
