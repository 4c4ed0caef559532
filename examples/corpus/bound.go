package corpus

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
)

// Bounds are the cycles a trip that each pipe, and the longest cycle of dependences,
// need for a kernel's instructions as they are written. No scheduler that leaves
// the instructions alone can beat the greatest.
type Bounds struct {
	Even, Odd, Recurrence float64
}

// Least is the greatest of the bounds.
func (b Bounds) Least() float64 { return max(b.Even, b.Odd, b.Recurrence) }

// Bounds counts the instructions that the source runs in a trip, on average over its
// data. The recurrence is that of level 1's report, so it is 0 if the body branches.
func (k Kernel) Bounds() (Bounds, error) {
	source, err := k.Parse(ir.Settings{})
	if err != nil {
		return Bounds{}, err
	}
	few, err := countSlots(source.Funcs[0], k.Data(), 120)
	if err != nil {
		return Bounds{}, err
	}
	many, _ := countSlots(source.Funcs[0], k.Data(), 240)
	b := Bounds{Even: float64(many[isa.Even]-few[isa.Even]) / 120, Odd: float64(many[isa.Odd]-few[isa.Odd]) / 120}
	build, err := k.Compile(ir.Settings{Level: 1}, pipeline.Options{})
	if err != nil {
		return b, err
	}
	for _, loop := range build.Module.Funcs[0].Loops {
		b.Recurrence = max(b.Recurrence, float64(loop.Written.Recurrence))
	}
	return b, nil
}

func countSlots(f *ir.Func, data []byte, trips int) (slots [2]int, err error) {
	_, err = Watch(f, data, trips, func(b *ir.Block) {
		for v := range b.All {
			switch blocked := isa.Cell.Blocks(v.Op); {
			case blocked > 0:
				slots[isa.Even], slots[isa.Odd] = slots[isa.Even]+1+blocked, slots[isa.Odd]+1+blocked
			case v.Op != isa.Invalid:
				slots[v.Op.Pipe()]++
			case v.Kind == ir.Copy || v.Kind == ir.Const:
				slots[isa.Even]++
			case v.Kind == ir.Jump && !fallsThrough(f, b):
				slots[isa.Odd]++
			}
		}
	})
	return slots, err
}

func fallsThrough(f *ir.Func, b *ir.Block) bool {
	return slices.Index(f.Blocks, b.Succs[0]) == slices.Index(f.Blocks, b)+1
}
