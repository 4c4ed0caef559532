package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa/testenv"
)

func TestPrintsEachKernelBesideItsPeers(t *testing.T) {
	var out strings.Builder
	dir := t.TempDir()
	require.NoError(t, (&command{Kernels: []string{"saxpy", "merge"}, Level: 2, CPU: "cell", Listings: dir}).run(&out))
	assert.Regexp(t, `saxpy +[\d.]+ +7 +18 +11 +\d+ +229 +\d+ +80 +696 `, out.String())
	assert.Regexp(t, `merge +[\d.]+ +[\d.]+ +- +- `, out.String())
	assert.Regexp(t, `cycles over the bound +[\d.]+\n`, out.String())
	assert.FileExists(t, dir+"/saxpy.s")
}

func TestRunsGCCsCode(t *testing.T) {
	var out strings.Builder
	c := command{Kernels: []string{"myloop"}, CPU: "cell", GCC: testenv.Shared(t, "kernels/gcc-9.2"), Assembler: testenv.Binutil(t, "as")}
	require.NoError(t, c.run(&out))
	assert.Regexp(t, `myloop +[\d.]+ +9 +19 +10.6\d +\d+ +271 +\d+ +88 +1848 `, out.String())

	c.GCC = t.TempDir()
	require.ErrorContains(t, c.run(&out), "myloop.O3.s")
}

func TestRefusesAnUnknownKernel(t *testing.T) {
	require.EqualError(t, (&command{Kernels: []string{"saxby"}}).run(nil), `there is no kernel "saxby"`)
}

func TestComparesSchedulers(t *testing.T) {
	var out strings.Builder
	require.NoError(t, (&command{Kernels: []string{"sqnorm"}, Level: 2, CPU: "cell", Compare: true}).run(&out))
	assert.Regexp(t, `\| Swing \| \+0.0% \| .*% \| 0 of 1 \| - \|`, out.String())
}
