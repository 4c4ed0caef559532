package dma_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/dma"
)

// startGroup starts threads whose arguments are their number, and then the given ones.
func startGroup(t *testing.T, n int, memory *sim.Memory, main func(*spagen.Func, [4]spagen.U64) spagen.I32, args ...uint64) *sim.Group {
	m := spagen.NewModule()
	dma.Program(m, main)
	program, spus := must(sim.Load(executable(t, m))), make([]*sim.Machine, n)
	for i := range spus {
		spus[i] = sim.New(program, sim.Config{Main: memory, CycleLimit: 1e7})
		require.NoError(t, spus[i].Start(append([]uint64{uint64(i)}, args...)...))
	}
	return must(sim.NewGroup(spus...))
}

func TestEventsGoBothWays(t *testing.T) {
	g := startGroup(t, 1, nil, func(f *spagen.Func, _ [4]spagen.U64) spagen.I32 {
		report := func(status spagen.U32) { dma.ThrowEvent(63, f.U32(0), status) }
		report(dma.SendEvent(63, f.U32(0), f.U32(0))) // mail is waiting
		report(dma.ReceiveEvent(f.U32(4)).Status)
		report(dma.ReadMailbox(f))
		report(dma.TryReceiveEvent(f.U32(4)).Status)
		report(dma.ReceiveEvent(f.U32(5)).Status)
		dma.Yield(f)
		report(dma.SendEvent(0, f.U32(0), f.U32(0)))
		e := dma.ReceiveEvent(f.U32(4))
		return dma.SendEvent(63, e.Data[0], e.Data[1].Sub(e.Data[2])).Add(e.Status).Signed()
	})
	spu, in, out := g.Machines[0], new(sim.SPUQueue), new(sim.PPUQueue)
	require.NoError(t, spu.Bind(4, in))
	require.NoError(t, spu.Connect(63, out))
	spu.WriteMailbox(77)
	for _, want := range []uint32{isa.StatusBusy, isa.StatusBusy, 77, isa.StatusBusy, isa.StatusInvalid, isa.StatusNotConnected} {
		assert.Equal(t, want, must(g.Receive(out)).Data1)
	}
	in.Send(0xff123456, 9, 2)
	assert.Equal(t, sim.UserEvent{Port: 63, Data0: 0x123456, Data1: 7}, must(g.Receive(out)))
	must(g.Join())
	assert.Zero(t, spu.Result().ExitStatus)
}

// Each thread adds to a vector and puts it in the next one's local store. The last ends the group.
func TestThreadsPassDataAlongAChain(t *testing.T) {
	g := startGroup(t, 6, new(sim.Memory), func(f *spagen.Func, args [4]spagen.U64) spagen.I32 {
		number, tag := args[0].Low32().Signed(), dma.NewTag(f.I32(1))
		box := spagen.Addr[spagen.I32x4](f, f.Module().Zeroed("box", 16))
		f.If(number.NonZero(), func() { dma.ReadSignal(f, 2) })
		box.Store(0, box.Load(0).Add(number.Splat()))
		f.If(number.Ceqi(5), func() { dma.ExitGroup(box.Load(0).Lane(3)) })
		dma.Put(dma.LocalStoreOf(number.Ai(1), box), box, f.I32(1), tag)
		dma.SendSignal(dma.SignalOf(number.Ai(1), 2), f.U32(1), tag.Fence())
		return dma.ReadMailbox(f).Signed()
	})
	assert.Equal(t, sim.Ending{GroupExit: true, Status: 15}, must(g.Join()))
}

func TestAtomicsOfEachKindAcrossSixThreads(t *testing.T) {
	type line struct {
		Pair         [2]float64
		Lock, Inside uint32
		Short        uint16
		Last         uint8
		Arrived      int32
		_            [96]byte
	}
	const rounds = 5
	memory := new(sim.Memory)
	lines := must(sim.Place(memory, make([]line, 2)))
	g := startGroup(t, 6, memory, func(f *spagen.Func, args [4]spagen.U64) spagen.I32 {
		words := dma.PtrTo[spagen.U32](args[1])
		lock, inside, arrived := words.Add(4), words.Add(5), dma.Cast[spagen.I32](words.Add(7))
		f.Wrch(isa.ChWrEventMask, f.U32(0x20))
		f.Loop(f.I32(rounds), func(*spagen.Loop) {
			dma.AtomicAdd(dma.Cast[spagen.F64x2](words), f.F64x2(1, 0.5))
			dma.AtomicUpdate(dma.Cast[spagen.U16](words.Add(6)), f.U16(3).Add)
			// A load and a separate store lose no count, under a lock.
			f.DoWhile(func(*spagen.Loop) spagen.Cond { return dma.CompareAndSwap(lock, f.U32(0), f.U32(1)).Not() })
			dma.AtomicSwap(inside, dma.AtomicLoad(inside).Ai(1))
			dma.AtomicSwap(lock, f.U32(0))
		})
		dma.Atomically(arrived, func(_ *spagen.Loop, local spagen.Ptr[spagen.I32]) {
			local.Store(0, local.Load(0).Ai(1))
			spagen.Cast[spagen.U8](local).Store(-2, local.Load(0).Unsigned().Low8())
		})
		return dma.WaitUntil(arrived, f.I32(6).Eq).Add(f.Rdch(isa.ChRdEventMask).Signed())
	}, lines.Addr+128)
	must(g.Join())
	assert.Equal(t, []line{{}, {Pair: [2]float64{6 * rounds, 3 * rounds}, Inside: 6 * rounds, Short: 18 * rounds, Last: 6, Arrived: 6}}, lines.Values())
	for _, spu := range g.Machines {
		assert.Equal(t, uint32(6+0x20), spu.Result().ExitStatus)
	}
}

func TestOtherHostsHaveMailboxesAndTheirOwnExit(t *testing.T) {
	for _, host := range []isa.Host{isa.RawSPU, isa.Linux} {
		m := spagen.NewModule()
		dma.ProgramOn(m, host, func(f *spagen.Func, args [4]spagen.U64) spagen.I32 {
			dma.WriteMailbox(args[1].Low32())
			return f.I32(0x1a5)
		})
		for m.Level = 0; m.Level <= 3; m.Level++ {
			_, spu := load(t, executable(t, m))
			args := []uint64{1, 2}[:min(host.Arguments(), 2)]
			require.NoError(t, spu.Start(args...))
			assert.Equal(t, uint32(0xa5), must(spu.Run()).ExitStatus)
			word, ok := spu.ReadMailbox()
			assert.True(t, ok)
			assert.EqualValues(t, len(args), word)
		}
	}
}

func TestUsingWhatTheHostLacksIsAMistake(t *testing.T) {
	for want, c := range map[string]struct {
		host isa.Host
		use  func(f *spagen.Func)
	}{
		"a PS3 thread, where the PPU cannot read": {isa.PS3Thread, func(f *spagen.Func) { dma.WriteMailbox(f.U32(1)) }},
		"use dma.SendEvent":                       {isa.PS3Thread, func(f *spagen.Func) { dma.WriteInterruptMailbox(f.U32(1)) }},
		"only Linux runs on a PowerXCell":         {isa.RawSPU, func(f *spagen.Func) { f.Module().CPU = isa.PowerXCell }},
		"Linux, where there is no event queue":    {isa.Linux, func(f *spagen.Func) { dma.ReceiveEvent(f.U32(1)) }},
		"raw SPU, where there is no thread group": {isa.RawSPU, dma.Yield},
		"nothing serves Printf":                   {isa.Linux, func(f *spagen.Func) { f.Printf("hello") }},
		"already for Linux":                       {isa.RawSPU, func(f *spagen.Func) { f.Module().SetHost(isa.Linux) }},
		`"ps4" is no host`:                        {"ps4", func(*spagen.Func) {}},
		"port 64 is out of range":                 {isa.PS3Thread, func(f *spagen.Func) { dma.ThrowEvent(64, f.U32(0), f.U32(0)) }},
		"thread 6 is out of range":                {isa.PS3Thread, func(f *spagen.Func) { dma.SignalOf(f.I32(6), 1) }},
	} {
		m := spagen.NewModule()
		c.use(m.Func("before_the_program"))
		dma.ProgramOn(m, c.host, func(f *spagen.Func, _ [4]spagen.U64) spagen.I32 { return f.I32(0) })
		_, err := m.Compile()
		assert.ErrorContains(t, err, want)
		assert.Regexp(t, `^thread_test.go:`, err)
	}
}

// C code sets the tag mask once, and then waits under it between calls.
func TestTheCallersTagMaskIsKept(t *testing.T) {
	for name, use := range map[string]func(*spagen.Func, dma.Ptr[spagen.U32]){
		"stream": func(f *spagen.Func, p dma.Ptr[spagen.U32]) {
			s := dma.NewStream(f, "s", 8)
			dma.InOut(s, p)
			s.Run(f.I32(20), func(dma.Chunk) { f.Rdch(isa.ChRdTagMask).Xori(0x50).Hlgti(0) })
		},
		"cache": func(f *spagen.Func, p dma.Ptr[spagen.U32]) {
			cache := dma.NewCache(f.Module(), "c", dma.CacheConfig{})
			dma.Cached(cache, p).Store(0, f.U32(1))
			cache.Flush(f)
		},
	} {
		object := compile(t, func(f *spagen.Func) {
			f.Wrch(isa.ChWrTagMask, f.U32(0x50))
			use(f, dma.Param[spagen.U32](f, "p"))
			f.Return(f.Rdch(isa.ChRdTagMask))
		})
		r := simtest.Call(t, object, "f", uint64(128), simtest.InMain(make([]uint32, 32), 128))
		assert.Equal(t, 0x50, simtest.Value[int](r), name)
	}
}
