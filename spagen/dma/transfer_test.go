package dma_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/dma"
)

func TestAddressesHave64Bits(t *testing.T) {
	const base, i = border - 8, 0xf000_0003
	for name, c := range map[string]struct {
		step func(p dma.Ptr[spagen.F64], i spagen.U32) spagen.U64
		want uint64
	}{
		"on":       {func(p dma.Ptr[spagen.F64], _ spagen.U32) spagen.U64 { return p.Add(1<<30 + 1).Addr() }, border + 8<<30},
		"back":     {func(p dma.Ptr[spagen.F64], _ spagen.U32) spagen.U64 { return p.Add(2).Add(-3).Addr() }, base - 8},
		"unsigned": {func(p dma.Ptr[spagen.F64], i spagen.U32) spagen.U64 { return p.Index(i).Addr() }, base + 8*i},
		"signed":   {func(p dma.Ptr[spagen.F64], i spagen.U32) spagen.U64 { return p.Index(i.Signed()).Addr() }, base + 8*(i-1<<32)},
		"bytes":    {func(p dma.Ptr[spagen.F64], i spagen.U32) spagen.U64 { return dma.Cast[spagen.U8](p).Index(i).Addr() }, base + i},
		"signed bytes": {func(p dma.Ptr[spagen.F64], i spagen.U32) spagen.U64 {
			return dma.Cast[spagen.U8](p).Index(i.Signed()).Addr()
		}, base + i - 1<<32},
	} {
		object := compile(t, func(f *spagen.Func) {
			f.Return(c.step(dma.Param[spagen.F64](f, "p"), spagen.Param[spagen.U32](f, "i")))
		})
		assert.Equal(t, c.want, simtest.Value[uint64](simtest.Call(t, object, "f", uint64(base), uint32(i))), name)
	}
}

// copier moves 64 words through the local store, with whatever order gives the put.
func copier(t *testing.T, order func(tag, other dma.Tag) dma.Tag) simtest.Object {
	return compile(t, func(f *spagen.Func) {
		to, from := dma.Param[spagen.U32](f, "to"), dma.Param[spagen.U32](f, "from")
		buffer, n := spagen.StackArray[spagen.U32](f, 64), f.I32(64)
		tag, other := dma.NewTag(spagen.Param[spagen.I32](f, "tag")), dma.NewTag(f.I32(0))
		dma.Get(buffer, from, n, tag)
		dma.Put(to, buffer, n, order(tag, other))
		dma.Wait(other, tag)
	})
}

func TestEachWayToOrderTransfers(t *testing.T) {
	for name, order := range map[string]func(tag, other dma.Tag) dma.Tag{
		"wait":    func(tag, _ dma.Tag) dma.Tag { dma.Wait(tag); return tag },
		"fence":   func(tag, _ dma.Tag) dma.Tag { return tag.Fence() },
		"barrier": func(tag, _ dma.Tag) dma.Tag { return tag.Barrier() },
		"sync":    func(tag, _ dma.Tag) dma.Tag { dma.Sync(tag); return tag },
		"queue":   func(_, other dma.Tag) dma.Tag { dma.Barrier(other); return other },
	} {
		to, from := make([]byte, 256), noise(256, 1)
		simtest.Call(t, copier(t, order), "f", uint64(border), uint64(128), 31, mapped(t, map[uint64][]byte{border: to, 128: from}))
		assert.Equal(t, from, to, name)
	}
	unordered := copier(t, func(tag, _ dma.Tag) dma.Tag { return tag })
	_, err := simtest.Try(unordered, "f", uint64(256), uint64(0), 31, mapped(t, map[uint64][]byte{0: noise(512, 1)}))
	requireFault(t, sim.DMAInFlight, err)
}

func TestTagsCanBePolled(t *testing.T) {
	object := compile(t, func(f *spagen.Func) {
		out, busy, idle := spagen.PtrParam[spagen.U32](f, "out"), dma.NewTag(f.I32(3)), dma.NewTag(f.I32(5))
		buffer := spagen.StackArray[spagen.U32](f, 4)
		dma.Get(buffer, dma.PtrTo[spagen.U32](f.U64(16)), f.I32(4), busy)
		out.Store(0, dma.WaitAny(busy, idle))
		polls := f.DoWhile(func(*spagen.Loop) spagen.Cond { return dma.Done(idle, busy).Not() })
		out.Store(1, polls.Index().Unsigned())
		out.Store(2, buffer.Load(3))
	})
	out := make([]uint32, 4)
	simtest.Call(t, object, "f", out, mapped(t, map[uint64][]byte{16: {15: 7}}))
	assert.Equal(t, uint32(1<<5), out[0])
	assert.Greater(t, out[1], uint32(2))
	assert.Equal(t, uint32(7), out[2])
}

func TestAnyBytesAtAnyAddress(t *testing.T) {
	object := compile(t, func(f *spagen.Func) {
		to, from := dma.Param[spagen.U8](f, "to"), dma.Param[spagen.U8](f, "from")
		buffer, n, tag := spagen.PtrParam[spagen.U8](f, "buffer"), spagen.Param[spagen.I32](f, "n"), dma.NewTag(f.I32(1))
		dma.GetAll(buffer, from, n, tag)
		dma.PutAll(to, buffer, n, tag.Barrier())
		dma.Wait(tag)
	})
	for skew := range 16 {
		for _, n := range []int{1, 2, 3, 7, 8, 15, 16, 17, 30, 47, 16384, 40_001} {
			to, from, buffer := make([]byte, n), noise(n, 2), make([]byte, n)
			a, b := uint64(border-16+skew), uint64(skew)
			simtest.Call(t, object, "f", a, b, buffer, n, simtest.Misalign(buffer, skew), mapped(t, map[uint64][]byte{a: to, b: from}))
			assert.True(t, slices.Equal(from, to), "%d bytes at %d", n, skew)
		}
	}
}

func TestListsGatherAndScatter(t *testing.T) {
	const rows, row = 5, 32
	object := compile(t, func(f *spagen.Func) {
		to, from := dma.Param[spagen.U8](f, "to"), dma.Param[spagen.U8](f, "from")
		buffer, tag := spagen.StackArray[spagen.U8](f, rows*row), dma.NewTag(f.I32(2))
		gather := dma.NewList(spagen.StackArray[spagen.U64](f, rows), from)
		scatter := dma.NewList(spagen.StackArray[spagen.U64](f, rows), to)
		f.Loop(f.I32(rows), func(l *spagen.Loop) {
			gather.Set(l.Index(), from.Index(l.Index().Mpyi(3*row)), f.I32(row))
			scatter.Set(l.Index(), to.Add((rows-1)*row).Index(l.Index().Mpyi(-row)), f.I32(row))
		})
		gather.Get(buffer, f.I32(rows), tag)
		scatter.Put(buffer, f.I32(rows), tag.Fence())
		dma.Wait(tag)
	})
	to, from := make([]byte, rows*row), noise(3*rows*row, 3)
	simtest.Call(t, object, "f", uint64(64), uint64(border), mapped(t, map[uint64][]byte{64: to, border: from}))
	for i := range rows {
		assert.Equal(t, from[3*row*i:][:row], to[(rows-1-i)*row:][:row])
	}

	_, err := simtest.Try(object, "f", uint64(64), uint64(border-row))
	requireFault(t, sim.Halted, err)
}

func TestMailboxesAndSignals(t *testing.T) {
	object := compile(t, func(f *spagen.Func) {
		to := dma.Param[spagen.U32](f, "to")
		f.If(dma.HasMail(f), func() { dma.WriteMailbox(dma.ReadMailbox(f).Ai(1)) })
		f.If(dma.HasMail(f).Or(dma.HasSignal(f, 1)), func() { f.Return() })
		dma.WriteInterruptMailbox(dma.ReadSignal(f, 2))
		dma.SendSignal(to, f.U32(0x01020304), dma.NewTag(f.I32(4)))
	})
	register := make([]byte, 4)
	r := simtest.Call(t, object, "f", uint64(border+12), mapped(t, map[uint64][]byte{border + 12: register}),
		simtest.Prepare(func(spu *sim.Machine) { spu.WriteMailbox(41); spu.Signal2(9) }))
	word, _ := r.Machine.ReadMailbox()
	assert.Equal(t, uint32(42), word)
	word, _ = r.Machine.ReadInterruptMailbox()
	assert.Equal(t, uint32(9), word)
	assert.Equal(t, []byte{1, 2, 3, 4}, register)
}
