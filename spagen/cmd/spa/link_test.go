package main

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/sim"
)

// compiler stands in for spu-gcc. The host's compiler checks main.c, and main.s takes its place.
const compiler = `#!/bin/sh
case $* in
*main.c) %q -Wall -Werror -I. -fsyntax-only main.c && %q -o main.o main.s ;;
*) %q --no-warn-rwx-segments -e main -o program main.o scale.o ;;
esac
`

const caller = `
	.data
	.align 4
	.global points
points:	.float 1, 2, 3, 4, 5, 6, 7, 8
twice:	.float 2, 2, 2, 2
	.text
	.global main
main:	stqd $0,16($1); stqd $1,-32($1); ai $1,$1,-32
	ila $3,points; lqr $4,twice; il $5,2
	brsl $0,scale
	il $3,0; wrch $SPU_WrOutMbox,$3; stop 0x102
`

func TestTheManualsMakefileLinksAKernelIntoAProgram(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "c.md"))
	require.NoError(t, err)
	files := map[string]string{
		"spu-gcc":          fmt.Sprintf(compiler, testenv.Program(t, "gcc"), testenv.Binutil(t, "as"), testenv.Binutil(t, "ld")),
		"main.s":           caller,
		"sys/spu_thread.h": "void spu_thread_exit(int);\n",
	}
	for _, block := range regexp.MustCompile("(?s)```\\w+\n(?://|#) (\\S+)\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		files[block[1]] = block[2]
	}
	t.Chdir(t.TempDir())
	require.NoError(t, os.Mkdir("sys", 0o777))
	for name, text := range files {
		require.NoError(t, os.WriteFile(name, []byte(text), 0o777))
	}
	testenv.Run(t, testenv.Program(t, "make"), "CC=./spu-gcc")
	testenv.Run(t, testenv.Program(t, "make"), "--question")

	executable, err := os.ReadFile("program")
	require.NoError(t, err)
	program, err := sim.Load(executable)
	require.NoError(t, err)
	machine := sim.New(program, sim.Config{})
	require.NoError(t, machine.Start())
	_, err = machine.Run()
	require.NoError(t, err)
	address, _ := program.Symbol("points")
	var points [8]float32
	_, err = binary.Decode(machine.Read(address, 32), binary.BigEndian, &points)
	require.NoError(t, err)
	assert.Equal(t, [8]float32{2, 4, 6, 8, 10, 12, 14, 16}, points)
}
