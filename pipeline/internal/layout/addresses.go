package layout

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/mach"
)

// chunkOf is where the code of b starts.
func (l *layout) chunkOf(b *lir.Block) *chunk { return l.first[b.Destination().Index] }

// address completes an instruction that makes an address in the function.
func (a *assembler) address(out *mach.Inst, in *lir.Inst) {
	from := a.here[in.After] + 1
	var to int
	switch {
	case in.Label != nil:
		to = a.chunkOf(in.Label).address
	case in.Table != 0:
		to = int(a.out.Map.Tables[in.Table-1])
	default:
		out.Ref = mach.Ref{Symbol: a.out.Name, Addend: int32(4 * from)}
		return
	}
	if distance := 4 * (to - from); isa.ImmS16.Range().Contains(int64(distance)) {
		out.Op, out.Imm = isa.IL, int32(distance)
	} else {
		out.Imm = int32(distance & isa.InstAddressMask) // addresses wrap
	}
}

// addTables puts the jump tables after the code, where they need no relocation. An entry
// is held as a selb that never runs, since the low 21 bits of that are free.
func (a *assembler) addTables() {
	for _, table := range a.Tables {
		start := len(a.out.Insts)
		a.out.Map.Tables, a.out.TableWords = append(a.out.Map.Tables, int32(start)), a.out.TableWords+len(table)
		for _, b := range table {
			bits := 4 * (a.chunkOf(b).address - start) & isa.InstAddressMask
			entry := isa.Inst{Op: isa.SELB, RB: isa.Reg(bits >> 14), RA: isa.Reg(bits >> 7 & 127), RC: isa.Reg(bits & 127)}
			a.out.Insts = append(a.out.Insts, mach.Inst{Inst: entry, Pos: a.out.Pos})
		}
	}
}

// addSymbols defines the source's names for the targets of its computed jumps.
func (a *assembler) addSymbols() {
	index := map[string]int{}
	for _, b := range a.Blocks {
		if b.Symbol != "" {
			index[b.Symbol] = a.chunkOf(b).address
		}
	}
	for _, name := range a.Source.Symbols {
		a.out.Symbols = append(a.out.Symbols, mach.Label{Name: name, Index: index[name]})
	}
}

func (a *assembler) noteTargets(index int, c *chunk) {
	var targets []int
	for _, to := range append(c.targets, c.target) {
		if to != nil {
			targets = append(targets, to.address)
		}
	}
	if slices.Sort(targets); a.out.Targets == nil {
		a.out.Targets = map[int][]int{}
	}
	a.out.Targets[index] = slices.Compact(targets)
}
