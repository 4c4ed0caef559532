package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa"
)

func parsed(t *testing.T, line string) *config {
	c, err := parseConfig(strings.Fields(line))
	require.NoError(t, err, line)
	return c
}

func TestDefaults(t *testing.T) {
	c := parsed(t, "-o k.o k.spa")
	assert.Equal(t, ir.Settings{Level: 2}, c.settings)
	assert.Equal(t, emit.Options{Align: 16}, c.emit)
}

func TestEveryWayToWriteTheOptions(t *testing.T) {
	for _, line := range []string{
		"-o k.o -O3 --ims false --sms false --asmout k.s --header h.txt --singlecol true --swpindent true --preout k.pre --align 128 " +
			"--dwarf2 false --fetch true --define A=2 --definesingle B --definedouble C=3 -I inc --quiet --nopicwarn --noswp --verboseswp " +
			"--stackcheck --functionsections --cpu powerxcell --report k.html --report k.json --cheader k.h k.spa",
		"-ims 0 -sms=0 -singlecol k.spa -swpindent 1 -fetch -dwarf2 0 -s k.s -p k.pre -header=h.txt -align 0x80 -O 7 -DA=2 -Df B -Dd C=3 " +
			"-Iinc -quiet -nopicwarn -noswp -verboseswp -stackcheck -functionsections -cpu=powerxcell -report k.json -report k.html -cheader k.h --o k.o",
	} {
		c := parsed(t, line)
		assert.Equal(t, []string{"k.spa", "h.txt", "k.pre"}, []string{c.source, c.header, c.preout})
		assert.Equal(t, emit.Paths{Object: "k.o", Assembly: "k.s", CHeader: "k.h", Report: "k.html", JSON: "k.json"}, c.paths)
		assert.Equal(t, emit.Options{Align: 128, FunctionSections: true, NoDebug: true, SingleColumn: true, IndentStages: true}, c.emit)
		assert.Equal(t, spa.Options{
			Defines:       []spa.Define{{Text: "A=2"}, {Text: "B", Type: spa.Single}, {Text: "C=3", Type: spa.Double}},
			IncludeDirs:   []string{"inc"},
			Settings:      &ir.Settings{Level: 3, NoIMS: true, NoSMS: true, NoPipeline: true, Fetch: true, StackCheck: true},
			NoPICWarnings: true, KeepPreprocessed: true,
		}, c.parse)
		assert.NotSame(t, isa.Cell, c.compile.CPU)
		assert.True(t, c.quiet && c.verbose)
	}
}

func TestAGluedDefineIsAnInteger(t *testing.T) {
	assert.Equal(t, []spa.Define{{Text: "fast=1"}, {Text: "debug"}}, parsed(t, "-Dfast=1 -Ddebug -o k.o k.spa").parse.Defines)
}

func TestBadCommandLines(t *testing.T) {
	for line, want := range map[string]string{
		"k.spa":                       "no output is named",
		"-o k.o":                      "no source file",
		"-o k.o a.spa b.spa":          "a.spa and b.spa",
		"k.spa -o":                    "-o needs a value",
		"k.spa -o k.o --verbosewsp":   "did you mean --verboseswp?",
		"k.spa -o k.o -x":             "unknown option -x",
		"k.spa -o k.o -Ofast":         "a level from 0 to 3",
		"k.spa -o k.o --align 24":     "a power of two",
		"k.spa -o k.o --ims=maybe":    "true, false, 1 or 0",
		"k.spa -o k.o --cpu ppu":      "cell or powerxcell",
		"k.spa --cheader h -emitdeps": "needs a target",
	} {
		_, err := parseConfig(strings.Fields(line))
		assert.ErrorContains(t, err, want, line)
	}
}
