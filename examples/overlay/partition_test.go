package overlay

import (
	"bytes"
	"debug/elf"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/dma"
)

// kib is the size of each function of a game, in KiB.
var kib = map[string]int{
	"load": 5, "unpack": 4, "input": 2, "script": 5, "sound": 4, "menu": 3, "save": 5, "error": 4,
	"broad": 2, "narrow": 3, "solve": 2, "matrix": 1, // hot, in the physics
	"skin": 3, "cull": 2, "light": 3, // hot, in the drawing, with matrix
}

// game has two hot clusters, which share a function and do not fit together.
func game() *spagen.Module {
	m, funcs := spagen.NewModule(), map[string]*spagen.Func{}
	names := slices.Sorted(maps.Keys(kib))
	for _, name := range names {
		funcs[name] = m.Func(name)
	}
	call := func(f *spagen.Func, x *spagen.Var[spagen.U32], callees ...string) {
		for _, name := range callees {
			x.Set(spagen.Result[spagen.U32](f.Call(funcs[name], x.Get())))
		}
	}
	for i, name := range names {
		f := funcs[name]
		x := spagen.NewVar(spagen.Param[spagen.U32](f, "x"))
		call(f, x, map[string][]string{"load": {"unpack"}, "narrow": {"matrix"}, "solve": {"matrix"}, "skin": {"matrix"}}[name]...)
		f.Return(mix(x.Get(), i, 0, 62*kib[name]))
	}
	dma.Program(m, func(f *spagen.Func, args [4]spagen.U64) spagen.I32 {
		x := spagen.NewVar(args[0].Low32())
		call(f, x, "load", "menu")
		f.Loop(f.I32(10), func(*spagen.Loop) {
			call(f, x, "input", "script")
			f.Loop(f.I32(30), func(*spagen.Loop) {
				call(f, x, "broad", "narrow", "solve")
				f.If(x.Get().Andi(255).IsZero().Unlikely(), func() { call(f, x, "error") })
			})
			f.Loop(f.I32(30), func(*spagen.Loop) { call(f, x, "cull", "skin", "light") })
			call(f, x, "sound")
		})
		call(f, x, "save")
		return x.Get().Signed()
	})
	return m
}

// byHand lays the game out: a comma parts regions, a space overlays, and a plus their functions.
func byHand(code *mach.Module, layout string) {
	for r, region := range strings.Split(layout, ",") {
		for o, overlay := range strings.Fields(region) {
			for _, f := range code.Funcs {
				if slices.Contains(strings.Split(overlay, "+"), f.Name) {
					f.Section = fmt.Sprintf(".overlay.r%d.o%d", r, o)
				}
			}
		}
	}
}

// play gives the bytes that a layout loads, and those that its code takes of the local store.
func play(t *testing.T, code *mach.Module) (moved, room, result uint32) {
	file, err := emit.Executable(code, emit.Options{})
	require.NoError(t, err)
	program, err := sim.Load(file)
	require.NoError(t, err)
	spu := sim.New(program, sim.Config{})
	spu.WatchTransfers(func(transfer sim.Transfer) { moved += transfer.Size })
	require.NoError(t, spu.Start(1, 0, 0, spu.Image()))
	r, err := spu.Run()
	require.NoError(t, err)

	image, err := elf.NewFile(bytes.NewReader(file))
	require.NoError(t, err)
	largest := map[uint64]uint32{} // of the code at each address
	for _, s := range image.Sections {
		if s.Flags&elf.SHF_EXECINSTR != 0 {
			largest[s.Addr] = max(largest[s.Addr], uint32(s.Size))
		}
	}
	for _, size := range largest {
		room += size
	}
	return moved, room, r.ExitStatus
}

func TestAutomaticPartitionsAgainstLayoutsByHand(t *testing.T) {
	const once, frame = "load unpack menu save error ", "input script sound "
	m := game()
	m.Partition(256 << 10)
	source, _ := m.IR()
	code, err := m.Compile()
	require.NoError(t, err)
	reset := func() {
		for _, f := range code.Funcs {
			if strings.HasPrefix(f.Section, mach.OverlayPrefix) {
				f.Section = ""
			}
		}
	}
	_, _, want := play(t, code)

	// The limits leave 2 KiB for main, the start-up code, the manager and its stubs.
	for limit, layouts := range map[int][]string{
		12: {once + frame + "broad+narrow+solve cull+skin+light", once + frame + "broad+narrow cull+skin, solve light"},
		14: {once + frame + "broad+narrow+solve cull+skin", once + frame + "narrow+solve cull+skin+light", once + frame + "narrow+solve cull+skin, broad light"},
		18: {once + frame + "cull+light", once + frame + "broad+narrow+solve cull+light, skin", once + frame + "narrow+solve cull+light"},
		24: {once + frame, once + "input+sound script", once + "script sound"},
	} {
		best := ^uint32(0)
		for _, layout := range layouts {
			reset()
			byHand(code, layout)
			moved, room, _ := play(t, code)
			t.Logf("%d KiB by hand: %d bytes moved in %d", limit, moved, room)
			if int(room) <= limit<<10 {
				best = min(best, moved)
			}
		}
		require.NotEqual(t, ^uint32(0), best, "no layout by hand fits %d KiB", limit)

		reset()
		require.NoError(t, pipeline.Partition(source, code, limit<<10))
		moved, room, got := play(t, code)
		t.Logf("%d KiB: %d bytes moved in %d, %.2f times the best by hand", limit, moved, room, float64(moved)/float64(best))
		assert.Equal(t, want, got)
		assert.LessOrEqual(t, int(room), limit<<10)
		assert.LessOrEqual(t, float64(moved), 1.2*float64(best))
	}
}
