package overlay

import (
	"fmt"

	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/dma"
)

const (
	stages = 40
	rounds = 420 // of a stage, in four instructions each
)

// key gives the constants of a round.
func key(stage, round int) (addend, rotation int) {
	n := uint32(stage*rounds+round+1) * 0x9e3779b9
	return int(n>>23) | 1, int(n>>8%31) + 1
}

// Hash makes m a program whose exit status is a hash of its first argument. As in
// any program with overlays, the fourth is the address of its executable.
func Hash(m *spagen.Module) {
	funcs := make([]*spagen.Func, stages)
	for i := range funcs {
		funcs[i] = m.Func(fmt.Sprint("stage", i))
		funcs[i].Local = true
		dma.Overlay([]string{"even", "odd"}[i%2], fmt.Sprint("stage", i), funcs[i])
	}
	// Each stage calls the next half way through. The one after that takes its place,
	// so the overlay manager has to load it again on the way back.
	for i, f := range funcs {
		x := mix(spagen.Param[spagen.U32](f, "x"), i, 0, rounds/2)
		if i+1 < stages {
			x = spagen.Result[spagen.U32](f.Call(funcs[i+1], x))
		}
		f.Return(mix(x, i, rounds/2, rounds))
	}
	dma.Program(m, func(f *spagen.Func, args [4]spagen.U64) spagen.I32 {
		return spagen.Result[spagen.U32](f.Call(funcs[0], args[0].Low32())).Signed()
	})
}

func mix(x spagen.U32, stage, from, to int) spagen.U32 {
	for round := from; round < to; round++ {
		addend, rotation := key(stage, round)
		x = x.Xor(x.ShiftRight(15)).Ai(addend).RotateLeft(rotation)
	}
	return x
}
