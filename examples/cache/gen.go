//go:build ignore

// This program generates the kernels that use a table through a cache.
package main

import (
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/dma"
)

func main() {
	m := spagen.NewModule()
	cache := dma.NewCache(m, "cache", dma.CacheConfig{Size: 64 << 10, Line: 128, Ways: 4})
	sum(m, cache)
	addPairs(m, cache)

	f := m.Func("misses")
	f.Doc = "The number of lines that the cache has fetched."
	f.Return(cache.Misses(f))
	m.Main()
}

func sum(m *spagen.Module, cache *dma.Cache) {
	f := m.Func("sum")
	f.Doc = "Adds up the entries of the table at n indices."
	table := dma.Cached(cache, dma.Param[spagen.U32](f, "table"))
	indices := spagen.PtrParam[spagen.U32](f, "indices", f.MemGroup("indices"))
	total := spagen.NewVar(f.U32(0))
	f.Loop(spagen.Param[spagen.I32](f, "n"), func(l *spagen.Loop) {
		total.Set(total.Get().Add(table.Index(indices.Walk(l, 1).Load(0)).Load(0)))
	})
	f.Return(total.Get())
}

func addPairs(m *spagen.Module, cache *dma.Cache) {
	f := m.Func("add_pairs")
	f.Doc = "For each of n pairs of indices, adds the first's entry of the table to the second's."
	table := dma.Cached(cache, dma.Param[spagen.U32](f, "table"))
	pairs := spagen.PtrParam[spagen.U32](f, "pairs", f.MemGroup("pairs"))
	f.Loop(spagen.Param[spagen.I32](f, "n"), func(l *spagen.Loop) {
		pair := pairs.Walk(l, 2)
		amount := table.Index(pair.Load(0)).Load(0)
		table.Index(pair.Load(1)).Update(0, amount.Add)
	})
	cache.Flush(f)
}
