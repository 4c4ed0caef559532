package emit_test

import (
	"debug/dwarf"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/pipeline/mach"
)

// linked puts the module after another object, so that every offset has to be relocated.
func linked(t *testing.T, m *mach.Module, o emit.Options) []byte {
	t.Helper()
	first := function("first")
	first.Pos, first.Vars = mach.Pos{File: "first.spa", Line: 1}, []mach.Var{{Name: "v", Ranges: []mach.VarRange{{To: 1}}}}
	return testenv.Link(t, [][]byte{object(t, module(first), o), object(t, m, o)}, "-e", "first")
}

func addressOf(t *testing.T, program []byte, name string) uint64 {
	t.Helper()
	symbols, err := open(t, program).Symbols()
	require.NoError(t, err)
	for _, sym := range symbols {
		if sym.Name == name {
			return sym.Value
		}
	}
	require.FailNow(t, "no symbol "+name)
	return 0
}

// scattered has lines that jump about by small and large steps, and between files.
func scattered() *mach.Module {
	random := rand.New(rand.NewPCG(3, 4))
	m := module()
	for _, name := range []string{"f", "g", "h"} {
		f := &mach.Func{Name: name}
		for len(f.Insts) < 200 {
			in := inst(isa.AI, 3, 3, 1)
			in.Pos = mach.Pos{
				File: []string{"k.spa", "k.spa", "lib/my macros.inc"}[random.IntN(3)],
				Line: 1 + random.Int32N(4<<random.IntN(14)), Col: random.Int32N(3),
			}
			for range 1 + random.IntN(6) {
				f.Insts = append(f.Insts, in)
			}
		}
		m.Funcs = append(m.Funcs, f)
	}
	return m
}

func TestAddr2lineGivesEveryInstructionsLine(t *testing.T) {
	for _, o := range []emit.Options{{}, {FunctionSections: true, Align: 16}} {
		m := scattered()
		program := linked(t, m, o)
		path := testenv.TempFile(t, "program", program)
		args, want := []string{"-f", "-e", path}, ""
		for _, f := range m.Funcs {
			start := addressOf(t, program, f.Name)
			for i, in := range f.Insts {
				args = append(args, fmt.Sprintf("%x", start+4*uint64(i)))
				want += fmt.Sprintf("%s\n%s:%d\n", f.Name, in.Pos.File, in.Pos.Line)
			}
		}
		assert.Equal(t, want, testenv.Run(t, testenv.Binutil(t, "addr2line"), args...))
		testenv.Run(t, testenv.Binutil(t, "readelf"), "--debug-dump", path)
	}
}

func TestGoReadsEveryInstructionsPosition(t *testing.T) {
	m := scattered()
	program := linked(t, m, emit.Options{FunctionSections: true})
	data, err := open(t, program).DWARF()
	require.NoError(t, err)
	for _, f := range m.Funcs {
		start := addressOf(t, program, f.Name)
		unit, err := data.Reader().SeekPC(start)
		require.NoError(t, err)
		lines, err := data.LineReader(unit)
		require.NoError(t, err)
		for i, in := range f.Insts {
			var row dwarf.LineEntry
			require.NoError(t, lines.SeekPC(start+4*uint64(i), &row))
			assert.Equal(t, in.Pos, mach.Pos{File: row.File.Name, Line: int32(row.Line), Col: int32(row.Column)})
		}
	}
}

func TestReadelfInterpretsFrames(t *testing.T) {
	f := function("f")
	for len(f.Insts) < 100 {
		f.Insts = append(f.Insts, f.Insts[0])
	}
	saved := []mach.Saved{{Reg: 0, Offset: 16}, {Reg: 127, Offset: -32}, {Reg: 80, InReg: true, Holder: 79}}
	f.Unwind = []mach.Unwind{{Index: 1, Saved: saved[:1]}, {Index: 3, Frame: 4000, Saved: saved}, {Index: 99}}
	path := testenv.TempFile(t, "program", linked(t, module(f), emit.Options{}))
	table := strings.Join(strings.Fields(testenv.Run(t, testenv.Binutil(t, "readelf"), "--debug-dump=frames-interp", path)), " ")
	assert.Contains(t, table, "pc=00000008..00000198 LOC CFA ra r80 r127 "+
		"00000008 r1+0 u u u "+
		"0000000c r1+0 c+16 u u "+
		"00000014 r1+4000 c+16 r79 c-32 "+
		"00000194 r1+0 u u u")
}

func TestNoDebug(t *testing.T) {
	for _, s := range open(t, object(t, scattered(), emit.Options{NoDebug: true})).Sections {
		assert.NotContains(t, s.Name, "debug")
	}
}
