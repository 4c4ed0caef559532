package emit_test

import (
	"debug/elf"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/pipeline/mach"
)

func TestFunctionsShareConstantsWithoutPadding(t *testing.T) {
	m := module(function("f", loadConst(isa.Splat(1)), loadConst(isa.Splat(2))), function("g", loadConst(isa.Splat(1))))
	f := open(t, object(t, m, emit.Options{}))
	assert.EqualValues(t, 24, f.Section(".text").Size)
	assert.EqualValues(t, 32, f.Section(".rodata.cst16").Size)
}

func TestLinkerMergesTheConstantsOfTwoObjects(t *testing.T) {
	objects := [][]byte{
		object(t, module(function("f", loadConst(isa.Splat(1)), loadConst(isa.Splat(2)))), emit.Options{}),
		object(t, module(function("g", loadConst(isa.Splat(3)), loadConst(isa.Splat(2)))), emit.Options{}),
	}
	assert.EqualValues(t, 48, open(t, testenv.Link(t, objects, "-e", "f")).Section(".rodata").Size)
}

func TestLinkerDropsUnusedFunctionSections(t *testing.T) {
	o := object(t, module(function("unused", inst(isa.IL, 3, 0, 1)), function("used")), emit.Options{FunctionSections: true})
	program := testenv.Link(t, [][]byte{o}, "-e", "used", "--gc-sections")
	assert.EqualValues(t, 8, open(t, program).Section(".text").Size)
}

func image(t *testing.T, program []byte) (memory []byte, entry uint64) {
	f := open(t, program)
	memory = make([]byte, isa.LocalStoreSize)
	for _, p := range f.Progs {
		_, err := io.ReadFull(p.Open(), memory[p.Vaddr:p.Vaddr+p.Filesz])
		require.NoError(t, err)
	}
	return memory, f.Entry
}

func TestExecutableEqualsTheLinkersAtTheSameAddresses(t *testing.T) {
	m := references()
	ours, err := emit.Executable(m, emit.Options{})
	require.NoError(t, err)
	script := testenv.TempFile(t, "program.ld", []byte(`SECTIONS {
		. = 0x80;
		.text : { *(.text) *(.ovl1) }
		.constants : { *(.rodata.cst16) }
		.rodata : { *(.rodata) }
		.data ALIGN(0x80) : { *(.data) }
		.bss : { *(.bss) }
		_end = ALIGN(16);
		/DISCARD/ : { *(.note.spu_name) }
	}`))
	want, wantEntry := image(t, testenv.Link(t, [][]byte{object(t, m, emit.Options{})}, "-T", script, "-e", "_start"))
	got, entry := image(t, ours)
	assert.Equal(t, want[:0x800], got[:0x800])
	assert.Equal(t, wantEntry, entry)

	f := open(t, ours)
	assert.Equal(t, elf.ET_EXEC, f.Type)
	for _, p := range f.Progs {
		assert.Zero(t, p.Off%0x80+p.Vaddr%0x80+p.Filesz%16+p.Memsz%16, "a loader moves %v by DMA", p.ProgHeader)
	}
	testenv.Run(t, testenv.Binutil(t, "readelf"), "--all", "--debug-dump", testenv.TempFile(t, "program", ours))
}

func TestRefusals(t *testing.T) {
	in := func(section string) *mach.Func {
		f := function("_start")
		f.Section, f.Pos = section, mach.Pos{File: "k.spa", Line: 3, Col: 1}
		return f
	}
	withData := func(d mach.Data) *mach.Module {
		m := module(in(""))
		m.Data = []*mach.Data{&d}
		return m
	}
	for want, m := range map[string]*mach.Module{
		"k.spa:3:1: error: _start is defined twice":         module(in(""), in("")),
		"k.spa:3:1: error: _start cannot go in .rodata.x":   module(in(".rodata.x")),
		"k.spa: error: code and data take 262152 bytes":     withData(mach.Data{Kind: mach.Zeroed, Size: isa.LocalStoreSize}),
		"error: an alignment of 24 is not a power of two":   withData(mach.Data{Align: 24}),
		"error: in f: ai: 512 is outside -512..511":         module(function("f", inst(isa.AI, 3, 3, 512))),
		"error: csflt cannot take the address of x":         module(function("f", refer(isa.CSFLT, "x", 0, mach.Whole))),
		"k.spa: error: x is not defined":                    module(function("_start", refer(isa.ILA, "x", 0, mach.Whole))),
		"k.spa: error: an executable needs a function":      module(function("main")),
		"k.spa: error: the address of __stack does not fit": module(function("_start", refer(isa.AI, "__stack", 0, mach.Whole))),
	} {
		_, err := emit.Executable(m, emit.Options{})
		assert.ErrorContains(t, err, want)
	}
}

func TestOverlaysMayTogetherExceedTheLocalStore(t *testing.T) {
	m := module()
	for _, name := range []string{"a", "b", "c"} {
		f := function(name)
		for f.Section = ".ovl." + name; len(f.Insts) < 25000; {
			f.Insts = append(f.Insts, inst(isa.LNOP, 0, 0, 0))
		}
		m.Funcs = append(m.Funcs, f)
	}
	assert.Greater(t, len(object(t, m, emit.Options{})), isa.LocalStoreSize)
}
