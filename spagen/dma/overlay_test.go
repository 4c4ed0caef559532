package dma_test

import (
	"fmt"
	"math/rand/v2"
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

func executable(t *testing.T, m *spagen.Module) []byte {
	return render(t, m, emit.Paths{Executable: "elf"})[0].Data
}

// stir is some code of about so many bytes, and the same in Go.
func stir(x spagen.U32, bytes int) spagen.U32 {
	for i := range bytes / 12 {
		x = x.Xor(x.ShiftRight(7)).Ai(i%500 + 1)
	}
	return x
}

func stirred(x uint32, bytes int) uint32 {
	for i := range bytes / 12 {
		x = x ^ x>>7 + uint32(i%500+1)
	}
	return x
}

// A node is a function of a random program. It calls others until its fuel runs out.
type node struct {
	bytes int
	calls []edge
	tail  bool // its last call is a tail call
}

type edge struct{ callee, way int }

// The ways to reach a callee.
const (
	byPointer = iota
	byAlias
	byVerbatim // assembled code that branches to it
	byName
	byLabel // verbatim code that is not marked as a function, which ld warns of
)

func randomNodes(random *rand.Rand) []node {
	nodes := make([]node, 8)
	for i := range nodes {
		nodes[i] = node{bytes: 12 + random.IntN(200), tail: random.IntN(3) == 0}
		for range random.IntN(3) {
			nodes[i].calls = append(nodes[i].calls, edge{random.IntN(len(nodes)), min(random.IntN(byName+2), byName)})
		}
	}
	nodes[0].calls = append(nodes[0].calls, edge{1, byName}, edge{2, byName})
	return nodes
}

func evaluate(nodes []node, i int, x uint32, fuel int) uint32 {
	for k, call := range nodes[i].calls {
		if fuel == 0 {
			break
		}
		result := evaluate(nodes, call.callee, x, fuel-1)
		if nodes[i].tail && k == len(nodes[i].calls)-1 {
			return result
		}
		x += result
	}
	return stirred(x, nodes[i].bytes)
}

func reach(from, to *spagen.Func, way int, name string) spagen.Callee {
	switch m := from.Module(); way {
	case byPointer:
		return spagen.Addr[spagen.U32](from, m.Data(name, to.Symbol())).Load(0)
	case byAlias:
		return m.Alias(name, to.Symbol(), false)
	case byVerbatim:
		return reach(from, to, byLabel, name).(spagen.Symbol).Function()
	case byLabel:
		return m.Verbatim(name, to.Symbol().Reloc(isa.RelocREL16), spagen.Values(must(isa.Inst{Op: isa.BR}.Encode())))
	}
	return to
}

func defineNodes(m *spagen.Module, nodes []node) (funcs []*spagen.Func) {
	for i := range nodes {
		funcs = append(funcs, m.Func(fmt.Sprint("f", i)))
		funcs[i].Local = i%2 == 0
	}
	for i, f := range funcs {
		x, fuel := spagen.NewVar(spagen.Param[spagen.U32](f, "x")), spagen.Param[spagen.I32](f, "fuel")
		f.If(fuel.Cgti(0), func() {
			for k, call := range nodes[i].calls {
				callee := reach(f, funcs[call.callee], call.way, fmt.Sprint("way", i, ".", k))
				if nodes[i].tail && k == len(nodes[i].calls)-1 {
					f.TailCall(callee, x.Get(), fuel.Ai(-1))
					return
				}
				x.Set(x.Get().Add(spagen.Result[spagen.U32](f.Call(callee, x.Get(), fuel.Ai(-1)))))
			}
		})
		f.Return(stir(x.Get(), nodes[i].bytes))
	}
	return funcs
}

// An overlay calls resident code, which replaces it by a way that a linker could miss.
func TestAnOverlayComesBackAfterAnyCall(t *testing.T) {
	for way := range byLabel + 1 {
		nodes := []node{
			{bytes: 24, calls: []edge{{1, way}, {3, way}}},
			{bytes: 24, calls: []edge{{2, byName}}},
			{bytes: 24, calls: []edge{{3, way}}, tail: true},
			{bytes: 400},
		}
		m := spagen.NewModule()
		funcs := defineNodes(m, nodes)
		dma.Overlay("r", "first", funcs[0])
		dma.Overlay("r", "last", funcs[3])
		runNodes(t, nodes, funcs[0], uint64(way), executable)
	}
}

func runNodes(t *testing.T, nodes []node, root *spagen.Func, seed uint64, link func(*testing.T, *spagen.Module) []byte) {
	const fuel = 5
	dma.Program(root.Module(), func(f *spagen.Func, args [4]spagen.U64) spagen.I32 {
		return spagen.Result[spagen.U32](f.Call(root, args[0].Low32(), f.I32(fuel))).Signed()
	})
	spu := sim.New(must(sim.Load(link(t, root.Module()))), sim.Config{CycleLimit: 1e7})
	require.NoError(t, spu.Start(seed, 0, 0, spu.Image()))
	r, err := spu.Run()
	require.NoError(t, err, "seed %d", seed)
	assert.Equal(t, evaluate(nodes, 0, uint32(seed), fuel), r.ExitStatus, "seed %d", seed)
}

// Resident code calls overlays and the reverse, in every way, and recursively.
func TestAnyCallGraphRunsInAnyLayout(t *testing.T) { runRandomGraphs(t, 24, executable) }

func TestGNULdsManagerRunsThemToo(t *testing.T) {
	runRandomGraphs(t, 8, func(t *testing.T, m *spagen.Module) []byte {
		files := render(t, m, emit.Paths{Object: "o", LDScript: "ld"})
		return testenv.Link(t, [][]byte{files[0].Data}, "-T", testenv.TempFile(t, "ld", files[1].Data))
	})
}

func runRandomGraphs(t *testing.T, seeds uint64, link func(*testing.T, *spagen.Module) []byte) {
	for seed := range seeds {
		random, m := rand.New(rand.NewPCG(seed, 0)), spagen.NewModule()
		nodes := randomNodes(random)
		funcs := defineNodes(m, nodes)
		for i, f := range funcs {
			if region := random.IntN(3); (region > 0 || i == 1) && (seed%4 > 0 || i < 2) {
				dma.Overlay(fmt.Sprint("r", region), fmt.Sprint("o", random.IntN(3)), f)
			}
		}
		if m.Level = int(seed % 3); seed%4 == 0 {
			m.Partition(3000)
		}
		runNodes(t, nodes, funcs[0], seed, link)
	}
}

func TestTailCallsBetweenOverlaysTakeNoStack(t *testing.T) {
	const calls = 10_000
	m := spagen.NewModule()
	funcs := []*spagen.Func{m.Func("ping"), m.Func("pong")}
	for i, f := range funcs {
		dma.Overlay(fmt.Sprint("r", i), "o", f)
		n := spagen.Param[spagen.I32](f, "n")
		f.If(n.IsZero().Unlikely(), func() { f.Return(f.I32(int32(7 + i))) })
		f.TailCall(funcs[1-i], n.Ai(-1))
	}
	dma.Program(m, func(f *spagen.Func, _ [4]spagen.U64) spagen.I32 {
		return spagen.Result[spagen.I32](f.Call(funcs[0], f.I32(calls+1)))
	})
	_, spu := load(t, executable(t, m))
	require.NoError(t, spu.Start(0, 0, 0, spu.Image()))
	r := must(spu.Run())
	assert.Equal(t, uint32(8), r.ExitStatus)
	t.Logf("%d cycles a call", r.Cycles/calls)
}

func TestAnOverlayKnowsItsOwnAddresses(t *testing.T) {
	m := spagen.NewModule()
	g := m.Func("g")
	dma.Overlay("r", "o", g)
	dma.Overlay("r", "other", m.Func("uncalled"))
	result := spagen.NewVar(spagen.PICAddr[spagen.I32](g, m.ReadOnly("forty", spagen.Values[int32](40))).Load(0))
	var cases []spagen.SwitchCase
	for i := range 12 {
		cases = append(cases, spagen.Case(i, func() { result.Set(stir(result.Get().Unsigned(), 24*i).Signed()) }))
	}
	g.Switch(spagen.Param[spagen.I32](g, "n"), cases...)
	g.Return(result.Get())
	dma.Program(m, func(f *spagen.Func, args [4]spagen.U64) spagen.I32 {
		return spagen.Result[spagen.I32](f.Call(g, args[0].Low32().Signed()))
	})
	_, spu := load(t, executable(t, m))
	for i := range 12 {
		require.NoError(t, spu.Start(uint64(i), 0, 0, spu.Image()))
		assert.Equal(t, stirred(40, 24*i), must(spu.Run()).ExitStatus)
	}
	_, spu = load(t, executable(t, m))
	assert.Equal(t, stirred(40, 24), must(spu.Call("g", isa.Quad{1})).Value[0], "a call from Go loads it too")
	assert.ErrorContains(t, spu.Enter("uncalled"), "in an overlay that is not loaded")
}

// large is a program whose one overlay takes several commands, and 72 arguments.
func large(t *testing.T, host isa.Host) []byte {
	m := spagen.NewModule()
	g := m.Func("g")
	dma.Overlay("r", "g", g)
	sum := g.U32(0)
	for i := range 72 {
		sum = sum.RotateLeft(1).Add(spagen.Param[spagen.U32](g, fmt.Sprint("p", i)))
	}
	g.Configure(func(s *spagen.Settings) { s.Level = 0 })
	g.Return(stir(sum, 17_000))
	dma.ProgramOn(m, host, func(f *spagen.Func, _ [4]spagen.U64) spagen.I32 {
		args := make([]spagen.Value, 72)
		for i := range args {
			args[i] = f.U32(uint32(i))
		}
		f.Wrch(isa.ChWrTagMask, f.U32(0x50))
		return spagen.Result[spagen.U32](f.Call(g, args...)).Add(f.Rdch(isa.ChRdTagMask)).Andi(0xff).Signed()
	})
	return executable(t, m)
}

func TestEachHostPassesTheImageInItsOwnWay(t *testing.T) {
	var sum uint32
	for i := range uint32(72) {
		sum = sum<<1 | sum>>31 + i
	}
	for host, start := range map[isa.Host]func(*sim.Machine) error{
		isa.PS3Thread: func(spu *sim.Machine) error { return spu.Start(0, 0, 0, spu.Image()) },
		isa.Linux:     func(spu *sim.Machine) error { return spu.Start(0, 0, spu.Image()) },
		isa.RawSPU:    func(spu *sim.Machine) error { spu.WriteMailbox(uint32(spu.Image())); return spu.Start() },
	} {
		_, spu := load(t, large(t, host))
		require.NoError(t, start(spu))
		r, err := spu.Run()
		require.NoError(t, err)
		assert.Equal(t, (stirred(sum, 17_000)+0x50)&0xff, r.ExitStatus, host)
	}
}

func TestAProgramHaltsAtOnceWithoutItsImage(t *testing.T) {
	_, spu := load(t, large(t, isa.PS3Thread))
	assert.ErrorContains(t, spu.Start(1), "argument 4 must be the address of its executable")
	for _, wrong := range []uint64{0, spu.Image() + 4, spu.Image() + 16} {
		require.NoError(t, spu.Start(0, 0, 0, wrong))
		_, err := spu.Run()
		assert.Equal(t, "dma.halt_unless_given_the_executable", requireFault(t, sim.Halted, err).Symbol)
	}
}

func TestAnObjectWithOverlaysRunsWithThemAllResident(t *testing.T) {
	m := spagen.NewModule()
	g := m.Func("g")
	dma.Overlay("r", "g", g)
	g.Return(g.I32(7))
	dma.Program(m, func(f *spagen.Func, _ [4]spagen.U64) spagen.I32 { return spagen.Result[spagen.I32](f.Call(g)) })
	_, spu := load(t, must(m.Object()))
	require.NoError(t, spu.Start())
	assert.Equal(t, uint32(7), must(spu.Run()).ExitStatus)
}

func TestWhatCannotBeOverlaid(t *testing.T) {
	m := spagen.NewModule()
	custom := m.CustomFunc("custom", spagen.ABI{})
	dma.Overlay("r", "o", custom)
	m.ReadOnly("pointer", custom.Symbol())
	dma.Program(m, func(f *spagen.Func, args [4]spagen.U64) spagen.I32 { return stir(args[0].Low32(), 2000).Signed() })
	_, err := emit.Executable(must(m.Compile()), emit.Options{})
	assert.ErrorContains(t, err, "custom must have the standard ABI")

	m.Partition(2000)
	_, err = m.Compile()
	assert.Regexp(t, `overlay_test.go:\d+.*cannot be partitioned into 2000 bytes: it needs \d+, of which main has \d+`, err)
}
