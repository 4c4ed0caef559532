package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa/testenv"
)

const oldKernel = `
	.global cube
cube:	lqd $6,0($4); fm $7,$6,$6; fm $7,$7,$6; stqd $7,0($3)
	ai $3,$3,16; ai $4,$4,16; ai $5,$5,-1; brnz $5,cube
	lr $3,$7
	bi $0
`

const oldCaller = `
	.global first
first:	ila $3,points; ila $4,points; il $5,20; br cube
	.data
	.align 4
points:	.rept 20; .float 1,2,3,4; .endr
`

func TestTheManualsRuleLiftsAnObjectIntoAProgram(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "existing.md"))
	require.NoError(t, err)
	rule := regexp.MustCompile("(?s)```make\n(.*?)```").FindSubmatch(page)[1]
	dir := t.TempDir()
	testenv.Run(t, "go", "build", "-ldflags=-s", "-o", dir, "../spa")
	t.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH")) // TestMain has put spagen there
	t.Chdir(dir)
	makefile := fmt.Sprintf("all: old new\nold: first.o kernel.o\nnew: first.o kernel.fast.o\nold new:\n\t%q --no-warn-rwx-segments -e first -o $@ $^\n%s",
		testenv.Binutil(t, "ld"), rule)
	for name, content := range map[string][]byte{
		"Makefile": []byte(makefile), "first.o": testenv.Assemble(t, oldCaller), "kernel.o": testenv.Assemble(t, oldKernel),
	} {
		require.NoError(t, os.WriteFile(name, content, 0o666))
	}
	testenv.Run(t, testenv.Program(t, "make"))
	testenv.Run(t, testenv.Program(t, "make"), "--question")

	text, err := os.ReadFile("kernel.lifted.spa")
	require.NoError(t, err)
	assert.Contains(t, string(text), "cube is lifted")
	for _, program := range []string{"old", "new"} {
		assert.Contains(t, testenv.Run(t, "spagen", "run", program, "--call", "first"), "3f8000004100000041d8000042800000")
	}
}
