package dma_test

import (
	"encoding/binary"
	"fmt"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/dma"
)

func render(t *testing.T, m *spagen.Module, paths emit.Paths) []emit.File {
	code, err := m.Compile()
	require.NoError(t, err)
	files, err := emit.Render(code, paths, emit.Options{})
	require.NoError(t, err)
	return files
}

func load(t *testing.T, file []byte) (*sim.Program, *sim.Machine) {
	program, err := sim.Load(file)
	require.NoError(t, err)
	return program, sim.New(program, sim.Config{})
}

func TestAProgramSetsUpItsStackAndTakesItsArguments(t *testing.T) {
	m := spagen.NewModule()
	dma.Program(m, func(f *spagen.Func, args [4]spagen.U64) spagen.I32 {
		report := spagen.Addr[spagen.U64](f, m.Zeroed("report", 48))
		for i, arg := range args {
			report.Store(i, arg)
		}
		spagen.Cast[spagen.Quad](report).Store(2, f.Reg(1).Get())
		dma.Put(dma.PtrTo[spagen.U64](args[0]), report, f.I32(6), dma.NewTag(f.I32(17)))
		return f.I32(-3)
	})
	for m.Level = 0; m.Level <= 3; m.Level++ {
		files := render(t, m, emit.Paths{Object: "o", Executable: "elf"})
		for _, file := range [][]byte{files[1].Data, testenv.Link(t, [][]byte{files[0].Data})} {
			program, spu := load(t, file)
			report := make([]byte, 48)
			args := []uint64{spu.Main().Add(report), 1 << 63, 2, 0x0123456789abcdef}
			require.NoError(t, spu.Start(args...))
			spu.SetReg(1, isa.Splat(0x1230))
			spu.Write(0x3ffd0, noise(48, 1))
			r, err := spu.Run()
			require.NoError(t, err)

			be := binary.BigEndian
			want, _ := binary.Append(nil, be, args)
			assert.Equal(t, want, report[:32])
			assert.Equal(t, int32(-3), int32(r.ExitStatus))
			assert.Greater(t, r.Stalls[sim.StallChannel], uint64(200), "the exit waits for the put")
			assert.Equal(t, uint32(0x3ffd0), be.Uint32(report[32:]))
			assert.Equal(t, 0x3ffd0-(program.End()+15)&^15, be.Uint32(report[36:]))
			assert.Equal(t, uint32(0x3fff0), be.Uint32(spu.Read(0x3ffd0, 4)))
			assert.Equal(t, make([]byte, 16), spu.Read(0x3fff0, 16))
		}
	}
}

func here() string {
	_, file, line, _ := runtime.Caller(1)
	return fmt.Sprint(filepath.Base(file), ":", line)
}

func TestOverlaysAreCalledThroughPointersAndNamedInFaults(t *testing.T) {
	m := spagen.NewModule()
	first, second := m.Func("first"), m.Func("second")
	dma.Overlay("r", "one", first)
	dma.Overlay("r", "two", second)
	second.Local = true
	var halts [2]string

	x := spagen.Param[spagen.U32](first, "x")
	halts[0] = func() string { x.Heqi(0); return here() }()
	first.Return(spagen.Result[spagen.U32](first.Call(second, x)).Add(first.U32(0x12345678)))
	y := spagen.Param[spagen.U32](second, "y")
	halts[1] = func() string { y.Heqi(1); return here() }()
	second.Return(y.ShiftLeft(1))

	table := m.ReadOnly("table", first.Symbol(), second.Symbol())
	dma.Program(m, func(f *spagen.Func, args [4]spagen.U64) spagen.I32 {
		x := spagen.NewVar(args[0].Low32())
		f.Loop(f.I32(2), func(l *spagen.Loop) {
			x.Set(spagen.Result[spagen.U32](f.Call(spagen.Addr[spagen.U32](f, table).Index(l.Index()).Load(0), x.Get())))
		})
		return x.Get().Signed()
	})
	files := render(t, m, emit.Paths{Object: "o", Executable: "elf", LDScript: "ld"})
	for linker, link := range map[string]func(*testing.T) []byte{
		"ours": func(*testing.T) []byte { return files[1].Data },
		"GNU ld": func(t *testing.T) []byte {
			return testenv.Link(t, [][]byte{files[0].Data}, "-T", testenv.TempFile(t, "ld", files[2].Data))
		},
	} {
		t.Run(linker, func(t *testing.T) {
			file := link(t)
			run := func(arg uint64) (sim.Result, error) {
				program, spu := load(t, file)
				addr, _ := program.Symbol("second")
				assert.Empty(t, program.Locate(addr).Symbol, "first is there too")
				require.NoError(t, spu.Start(arg, 0, 0, spu.Image()))
				return spu.Run()
			}
			r, err := run(5)
			require.NoError(t, err)
			assert.Equal(t, uint32(2*(2*5+0x12345678)), r.ExitStatus)
			for i, name := range []string{"first", "second"} {
				_, err := run(uint64(i))
				fault := requireFault(t, sim.Halted, err)
				assert.Equal(t, name, fault.Symbol)
				assert.Equal(t, halts[i], fmt.Sprint(fault.File, ":", fault.Line))
			}
		})
	}
}

func TestScriptsTakeOnlyPlainNames(t *testing.T) {
	for region, want := range map[string]string{"a) *(b": "letters, digits and _", "a.b": "letters, digits and _", "": "no function is in an overlay"} {
		m := spagen.NewModule()
		if f := m.Func("f"); region != "" {
			dma.Overlay(region, "one", f)
		}
		code, err := m.Compile()
		require.NoError(t, err)
		_, err = emit.LDScript(code, emit.Options{})
		assert.ErrorContains(t, err, want)
	}
}

func TestAnExecutableHasRoomForCommonSymbols(t *testing.T) {
	m := spagen.NewModule()
	shared := m.Common("shared", 32, 16)
	dma.Program(m, func(f *spagen.Func, _ [4]spagen.U64) spagen.I32 { return spagen.Addr[spagen.I32](f, shared).Load(0) })
	program, _ := load(t, executable(t, m))
	at, _ := program.Symbol("shared")
	assert.NotZero(t, at)
	assert.LessOrEqual(t, at+32, program.End())
}
