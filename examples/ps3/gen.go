//go:build ignore

// This program generates the threads' executable, with the .spa files beside it.
package main

import (
	"log"
	"path/filepath"

	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/dma"
	"github.com/spagen/spu/spagen/spa"
)

// resultPort is RESULT_PORT of source/main.c.
const resultPort = 10

func main() {
	m := spagen.NewModule()
	paths, _ := filepath.Glob("*.spa") // the pattern is valid
	for _, path := range paths {
		unit, diagnostics := spa.ParseFile(path, spa.Options{})
		if err := diagnostics.Err(); err != nil {
			log.Fatal(err)
		}
		m.Include(unit.Module)
	}
	dma.Program(m, thread)
	m.Main()
}

// thread takes its number, and the address and the number of its vectors. Its exit
// status is 0 if the PPU got its sum.
func thread(f *spagen.Func, args [4]spagen.U64) spagen.I32 {
	number, count := args[0].Low32(), args[2].Low32().Signed()
	sums := spagen.NewVar(f.U32x4(0))

	s := dma.NewStream(f, "words", 1024)
	words := dma.In(s, dma.PtrTo[spagen.U32x4](args[1]))
	s.Run(count, func(c dma.Chunk) {
		sums.Set(spagen.Result[spagen.U32x4](f.Call(f.Module().Extern("sum"), sums.Get(), words.Local(), c.Len)))
	})
	v := sums.Get()
	total := v.Lane(0).Add(v.Lane(1)).Add(v.Lane(2).Add(v.Lane(3)))

	f.Printf("SPU %u: %d vectors add up to %u\n", number, count, total)
	return dma.SendEvent(resultPort, number, total).Signed()
}
