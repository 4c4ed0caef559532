package sim_test

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/dis"
)

func assemble(t testing.TB, sources ...string) (objects [][]byte) {
	for _, source := range sources {
		objects = append(objects, testenv.Assemble(t, source+"\n"))
	}
	return objects
}

// everyRelocation is two files that use each type of relocation that GNU ld resolves.
func everyRelocation(t testing.TB) [][]byte {
	return assemble(t, `
		.file 1 "first.spa"
		.global f
		.weak absent
	f:	.loc 1 7
		lqd $3,small($4); lqa $3,table+16; ilhu $3,big@h; iohl $3,big@l; ila $3,table; brsl $0,g
		shli $3,$3,tiny; hbrr near,g; hbr near,$0; ai $3,$3,small; il $3,small; lqr $3,table; bra g
		.reloc .,SPU_ADDR16X,small
		ilh $3,0
		.reloc .,SPU_ADD_PIC,absent
		a $3,$3,$126
		.reloc .,SPU_ADD_PIC,table
		a $3,$3,$126
		.data
		.long g+4, g-., absent, 0`, `
		.global g, near, table, small, tiny, big
		.set small,48; .set tiny,5; .set big,0x1234abcd
		.align 3
	g:	nop
	near:	bi $0
		.data
		.align 4
	table:	.long 1,2,3,4`)
}

func TestLinksAsGNULdDoes(t *testing.T) {
	objects := everyRelocation(t)
	ours, err := sim.Load(objects...)
	require.NoError(t, err)
	table, _ := ours.Symbol("table")
	script := fmt.Sprintf("SECTIONS { .text 0x100 : { *(.text) } .data %#x : { *(.data) } }", table-16)
	theirs, err := sim.Load(testenv.Link(t, objects, "-e", "f", "-T", testenv.TempFile(t, "script", []byte(script))))
	require.NoError(t, err)
	assert.Equal(t, sim.New(theirs, sim.Config{}).Read(0, 0x200), sim.New(ours, sim.Config{}).Read(0, 0x200))
	for _, p := range []*sim.Program{ours, theirs} {
		assert.Equal(t, sim.Location{PC: 0x104, Symbol: "f", Offset: 4, File: "first.spa", Line: 7}, p.Locate(0x104))
	}
}

// Most tests here take their code from testenv.Object, and so run without binutils.
func TestTheTestsOwnAssemblerAgreesWithGNUAs(t *testing.T) {
	const source = `.global f; nop; .align 4 # a comment; with a semicolon
	f: 1:	hbrr 2f,1b; hbr 2f,$0; .rept 3; lqd $3,-32($4); .endr; heqi $4,0; stop 7; stop; hbrp
	2:	brnz $3,1b; 1: br 1b; rdch $3,$SPU_RdInMbox; wrch $ch28,$5; ila $3,v+16; lqr $3,v; bra 0x2000
		.org 0x80; shufb $3,$4,$5,$6; .pushsection .bss; .space 20; .popsection; bi $0
		.data; .align 4; v: .long f,-5; .string "a;#\n"`
	var images [2][]byte
	for i, object := range [][]byte{testenv.Object(t, source), testenv.Assemble(t, source+"\n")} {
		p, err := sim.Load(object)
		require.NoError(t, err)
		images[i] = sim.New(p, sim.Config{}).Read(0, 0x200)
	}
	const padding = sim.DefaultBase + 0x88 // GNU as rounds a section's size up
	copy(images[0][padding:][:8], images[1][padding:])
	assert.Equal(t, images[1], images[0])
}

func TestSymbols(t *testing.T) {
	objects := assemble(t,
		".global f; .weak pick; .comm shared,16,16; f: ila $3,pick; ila $4,shared; ila $5,_end; lqr $6,far; bi $0; pick: nop\n"+
			".data; far: .quad ppu@ppu+1; .long ppu@ppu, 0",
		".global pick; .comm shared,64,16; pick: nop")
	p, err := sim.Linker{Base: 0x4000, Symbols: map[string]uint64{"ppu": 0x500000007}}.Link(sim.File{"a.o", objects[0]}, sim.File{"b.o", objects[1]})
	require.NoError(t, err)
	m := sim.New(p, sim.Config{})
	assert.Equal(t, uint32(0x4018), call(t, m).Value[0], "the strong definition wins")
	assert.Equal(t, uint32(64), m.Reg(5)[0]-m.Reg(4)[0], "the largest common block wins")
	assert.Equal(t, isa.Quad{5, 8, 7}, m.Reg(6))
}

func TestLinkErrors(t *testing.T) {
	for want, sources := range map[string][]string{
		`object 1: undefined symbol "g"`:               {"br g"},
		`object 2: "g" is already defined in object 1`: {".global g; g: nop", ".global g; g: nop"},
		`.text+0x0 cannot reach "g": R_SPU_ADDR10I`:    {"ai $3,$3,g", ".global g; .set g,512"},
		"past the 256 KiB local store":                 {".section .bss; .space 0x40000"},
	} {
		var objects [][]byte
		for _, source := range sources {
			objects = append(objects, testenv.Object(t, source))
		}
		_, err := sim.Load(objects...)
		assert.ErrorContains(t, err, want)
	}
}

func TestMoveShowsWhatIsNotPositionIndependent(t *testing.T) {
	p, err := load(t, "lqr $3,v; lqa $4,v; bi $0; .data; v: .long 1,2,3,4").Move(0x8000)
	require.NoError(t, err)
	m := sim.New(p, sim.Config{})
	assert.Equal(t, isa.Quad{1, 2, 3, 4}, call(t, m).Value)
	assert.Zero(t, m.Reg(4))
	assert.Equal(t, "f+0x4", p.Locate(0x8104).String())
}

func TestOverlaysOfGNULd(t *testing.T) {
	const script = `SECTIONS { OVERLAY : { .ovl1 { *(.one) } .ovl2 { *(.two) } } } INSERT AFTER .text;`
	executable := testenv.Link(t, assemble(t, `
		.global _start
		.type one,@function; .type two,@function
	_start:	il $3,1; brsl $0,one; brsl $0,two; brsl $0,one; stop 0x2000
		.section .one,"ax"
		.align 4
	one:	ai $3,$3,10; bi $0
		.section .two,"ax"
		.align 4
	two:	shli $3,$3,1; bi $0`), "-T", testenv.TempFile(t, "script", []byte(script)))
	p, err := sim.Load(executable)
	require.NoError(t, err)
	m := sim.New(p, sim.Config{Host: isa.Linux})
	require.NoError(t, m.Start())
	result, err := m.Run()
	require.NoError(t, err)
	assert.Equal(t, uint32((1+10)*2+10), result.Value[0])

	m = sim.New(p, sim.Config{})
	require.NoError(t, m.Start())
	_, err = m.Run()
	assert.ErrorContains(t, err, "bad DMA", "nothing sets _EAR_ for a thread")
}

func TestForeignFiles(t *testing.T) {
	object := testenv.Object(t, "nop")
	changed := func(offset int, value byte) []byte {
		file := bytes.Clone(object)
		file[offset] = value
		return file
	}
	for want, file := range map[string][]byte{
		"not an ELF file":               []byte("ai $3,$3,1\n"),
		"damaged ELF file":              object[:len(object)/2],
		"for EM_PPC64, not for the SPU": changed(19, byte(elf.EM_PPC64)),
		"of type ET_DYN":                changed(17, byte(elf.ET_DYN)),
	} {
		_, err := sim.Load(file)
		assert.ErrorContains(t, err, want)
	}
}

// exercise does all that a user can with a file. Any error will do, but no panic.
func exercise(file []byte) {
	_, _ = dis.Disassemble(file)
	p, err := sim.Load(file)
	if err != nil {
		return
	}
	m := sim.New(p, sim.Config{CycleLimit: 2000})
	m.Confine()
	if functions := p.Functions(); m.Start() == nil || len(functions) > 0 && m.Enter(functions[0]) == nil {
		_, _ = m.Run()
		m.LineProfile()
	}
}

func seedFiles(t testing.TB) [][]byte {
	objects := everyRelocation(t)
	return [][]byte{testenv.Link(t, objects, "-r"), testenv.Link(t, objects, "-e", "f")}
}

// FuzzLoad wants -fuzzminimizetime=0, or it spends all its time shrinking ELF files.
func FuzzLoad(f *testing.F) {
	for _, file := range seedFiles(f) {
		f.Add(file)
	}
	f.Fuzz(func(_ *testing.T, file []byte) { exercise(file) })
}

func TestDamagedFiles(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	for _, seed := range seedFiles(t) {
		for at := 0; at+4 <= len(seed); at += 4 {
			for _, word := range []uint32{0xffffffff, random.Uint32N(64) << (8 * random.IntN(4))} {
				file := bytes.Clone(seed)
				binary.BigEndian.PutUint32(file[at:], word)
				assert.NotPanics(t, func() { exercise(file) }, "with %#x at %d", word, at)
			}
		}
	}
}

// FuzzRun runs any words as code, with channels and DMA within reach.
func FuzzRun(f *testing.F) {
	f.Add(sim.New(load(f, strings.Repeat("nop;", 2)+dma(get, 0x1000, 0x10000, 128, 1)+wait(1)+"bi $0"), sim.Config{}).Read(sim.DefaultBase, 128))
	p := load(f, "bi $0")
	f.Fuzz(func(_ *testing.T, code []byte) {
		m := sim.New(p, sim.Config{CycleLimit: 5000})
		m.Main().Add(make([]byte, 1024))
		m.Write(sim.DefaultBase, code)
		_, _ = m.Call("f")
	})
}
