//go:build ignore

// This program generates the histograms.
package main

import (
	"fmt"

	"github.com/spagen/spu/spagen"
)

const binVectors = 256 / 4

func main() {
	m := spagen.NewModule()
	for _, tables := range []int{1, 4} {
		histogram(m.Func(fmt.Sprintf("histogram_x%d", tables)), tables)
	}
	m.Main()
}

func histogram(f *spagen.Func, n int) {
	f.Doc = fmt.Sprintf("Sets 256 counts to how often each byte occurs in text, which has %d bytes a trip.", n)
	counts := spagen.PtrParam[spagen.U32x4](f, "counts", f.MemGroup("counts"))
	text := spagen.PtrParam[spagen.U8](f, "text", f.MemGroup("text"))
	trips := spagen.Param[spagen.I32](f, "trips")

	tables := make([]spagen.Ptr[spagen.U32x4], n)
	for i := range tables {
		tables[i] = spagen.StackArray[spagen.U32x4](f, binVectors, f.MemGroup(fmt.Sprint("table", i)))
	}
	f.Loop(f.I32(binVectors), func(l *spagen.Loop) {
		for _, table := range tables {
			table.Walk(l, 1).Store(0, f.U32x4(0))
		}
	})
	f.Loop(trips, func(l *spagen.Loop) {
		for i, table := range tables {
			bin := spagen.Cast[spagen.U32](table).Index(text.Walk(l, n).Load(i).Widen())
			bin.Store(0, bin.Load(0).Ai(1))
		}
	})
	f.Loop(f.I32(binVectors), func(l *spagen.Loop) {
		sum := tables[0].Walk(l, 1).Load(0)
		for _, table := range tables[1:] {
			sum = sum.Add(table.Walk(l, 1).Load(0))
		}
		counts.Walk(l, 1).Store(0, sum)
	})
}
