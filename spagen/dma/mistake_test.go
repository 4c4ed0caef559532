package dma_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/dma"
)

// A scene has what the mistakes are made with.
type scene struct {
	*spagen.Func
	local  spagen.Ptr[spagen.U32]
	main   dma.Ptr[spagen.U32]
	tag    dma.Tag
	stream *dma.Stream
}

func (s scene) cache(config dma.CacheConfig) dma.CachedPtr[spagen.U32] {
	return dma.Cached(dma.NewCache(s.Module(), "c", config), s.main)
}

func (s scene) list() dma.List[spagen.U32] {
	return dma.NewList(spagen.Cast[spagen.U64](s.local), s.main)
}

func (s scene) run() { s.stream.Run(s.I32(1), func(dma.Chunk) {}) }

func TestMistakesAreReportedAtTheUsersLine(t *testing.T) {
	for want, build := range map[string]func(scene){
		"the body is nil":                       func(s scene) { s.stream.Run(s.I32(1), nil) },
		"cannot move 12 bytes":                  func(s scene) { dma.Get(s.local, s.main, s.I32(3), s.tag) },
		"cannot move 16400 bytes":               func(s scene) { dma.Put(s.main, s.local, s.I32(4100), s.tag) },
		"cannot move -16 bytes":                 func(s scene) { dma.Put(s.main, s.local, s.I32(-4), s.tag) },
		"local address is 4 past":               func(s scene) { dma.Get(s.local.Add(1), s.main, s.I32(2), s.tag) },
		"main address is 8 past":                func(s scene) { s.list().Set(s.I32(0), s.main.Aligned().Add(-2), s.I32(4)) },
		"main address 4: they must agree":       func(s scene) { dma.Get(s.local, s.main.Aligned().Add(1), s.I32(1), s.tag) },
		"main address 12: they must agree":      func(s scene) { dma.PutAll(dma.PtrTo[spagen.U32](s.U64(28)), s.local, s.I32(9), s.tag) },
		"65537 elements is out of range":        func(s scene) { dma.GetAll(s.local, s.main, s.I32(65537), s.tag) },
		"0x1002 is no multiple of 4":            func(s scene) { dma.PtrTo[spagen.U32](s.U64(0x1002)) },
		"its elements have 16 bytes":            func(s scene) { dma.Cast[spagen.U32x4](s.main.Aligned().Add(1)) },
		"and so not aligned":                    func(s scene) { s.main.Aligned().Add(1).Aligned() },
		"tag 32 is out of range":                func(s scene) { dma.NewTag(s.I32(32)) },
		"used before it is made":                func(s scene) { dma.Get(s.local, s.main, s.I32(4), dma.Tag{}) },
		"list entry 2048":                       func(s scene) { s.list().Set(s.I32(2048), s.main, s.I32(4)) },
		"list of 2049 entries":                  func(s scene) { s.list().Get(s.local, s.I32(2049), s.tag) },
		"no signal register 3":                  func(s scene) { dma.ReadSignal(s.Func, 3) },
		"chunk of 0 items":                      func(s scene) { dma.NewStream(s.Func, "t", 0) },
		"chunk of this array has 12 bytes":      func(s scene) { dma.In(s.stream, dma.Cast[spagen.U8](s.main)); s.run() },
		"0 elements an item":                    func(s scene) { dma.In(s.stream, s.main).PerItem(0) },
		"added to stream s after Run":           func(s scene) { s.run(); dma.Out(s.stream, s.main) },
		"stream s is run twice":                 func(s scene) { s.run(); s.run() },
		"outside the body of stream s":          func(s scene) { b := dma.In(s.stream, s.main); s.run(); b.Local() },
		"8 items a trip":                        func(s scene) { s.stream.Run(s.I32(1), func(c dma.Chunk) { c.Trips(8) }) },
		"the line of cache c is 96":             func(s scene) { s.cache(dma.CacheConfig{Line: 96}).Load(0) },
		"the number of ways of cache c is 32":   func(s scene) { s.cache(dma.CacheConfig{Ways: 32}).Load(0) },
		"is 256: use a power of two from 512":   func(s scene) { s.cache(dma.CacheConfig{Size: 256}).Load(0) },
		"cache c belongs to another module":     func(s scene) { dma.Cached(dma.NewCache(spagen.NewModule(), "c", dma.CacheConfig{}), s.main) },
		"is already in section .overlay.r.once": func(s scene) { dma.Overlay("r", "once", s.Func); dma.Overlay("r", "twice", s.Func) },
		"an atomic inside Atomically": func(s scene) {
			dma.Atomically(s.main, func(_ *spagen.Loop, p spagen.Ptr[spagen.U32]) { p.Store(0, dma.AtomicLoad(s.main.Add(64))) })
		},
		"an atomic in the condition of WaitUntil": func(s scene) {
			dma.WaitUntil(s.main, func(v spagen.U32) spagen.Cond { return v.Gt(dma.AtomicLoad(s.main.Add(64))) })
		},
		"given to Update may only compute": func(s scene) {
			p := s.cache(dma.CacheConfig{})
			p.Update(0, func(spagen.U32) spagen.U32 { return p.Load(1000) })
		},
	} {
		f := spagen.NewModule().Func("f")
		build(scene{f, spagen.StackArray[spagen.U32](f, 8), dma.Param[spagen.U32](f, "p"), dma.NewTag(f.I32(0)), dma.NewStream(f, "s", 12)})
		_, err := f.Module().Compile()
		if assert.ErrorContains(t, err, want) {
			assert.True(t, strings.HasPrefix(err.Error(), "mistake_test.go:"), "%v", err)
		}
	}
}
