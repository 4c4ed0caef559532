package pipeline

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// A function with a custom ABI may overwrite the registers that the standard one keeps.
// It is compiled before its callers in the module, which then know just which it writes.
// Where calls form a cycle, or the callee is weak, the caller assumes all that the callee's ABI allows.

// calleesFirst sorts the functions into waves, each of which can compile in parallel, and
// gives each unit the callees of a custom ABI that it has.
func calleesFirst(units []unit, linkage []mach.Linkage) (waves [][]*unit) {
	custom, isWeak := map[string]*unit{}, map[string]bool{}
	for i := range units {
		if u := &units[i]; u.source.Signature == nil {
			custom[u.source.Name] = u
		}
	}
	mach.AddAliases(custom, linkage)
	for _, k := range linkage {
		isWeak[k.Name] = isWeak[k.Name] || k.Kind == mach.Weak
	}
	waveOf := map[*unit]int{} // -1 while its callees are visited
	var visit func(u *unit) int
	visit = func(u *unit) (wave int) {
		if known, seen := waveOf[u]; seen {
			return known
		}
		waveOf[u] = -1
		for v := range u.source.Values {
			if v.Kind != ir.Call && v.Kind != ir.TailCall || v.Ref == nil || custom[v.Ref.Symbol] == nil {
				continue
			}
			c := callee{unit: custom[v.Ref.Symbol]}
			c.name, c.allowed = v.Ref.Symbol, abi.Below(isa.NumRegs).Minus(abi.Keep(c.source))
			before := visit(c.unit)
			c.isKnown, wave = before >= 0 && !isWeak[c.name], max(wave, before+1)
			u.callees = append(u.callees, c)
		}
		if waveOf[u] = wave; wave == len(waves) {
			waves = append(waves, nil)
		}
		waves[wave] = append(waves[wave], u)
		return wave
	}
	for i := range units {
		visit(&units[i])
	}
	return waves
}

// callee is a function of the module that has a custom ABI.
type callee struct {
	*unit
	name    string
	allowed abi.Set // what its ABI lets it overwrite
	isKnown bool    // it is compiled before the caller, and the linker cannot replace it
}

// learnClobbers gives the unit a source that says what its callees overwrite.
func (u *unit) learnClobbers() {
	if u.callees == nil {
		return
	}
	u.source = new(*u.source)
	u.source.Clobbers = map[string]ir.RegSet{}
	for _, c := range u.callees {
		clobbers := c.allowed
		if c.isKnown && c.code != nil {
			clobbers = clobbers.And(c.writes())
		}
		u.source.Clobbers[c.name] = clobbers.RegSet()
	}
}

// writes is the registers that the final code may write, itself or through its callees.
func (u *unit) writes() (regs abi.Set) {
	for _, in := range u.code.Code() {
		if in.Op.Writes() {
			regs = regs.With(in.RT)
		}
	}
	for _, b := range u.source.Blocks {
		regs = regs.Or(abi.Of(b.End.Regs...)) // a result may be there already
	}
	for _, clobbers := range u.source.Clobbers {
		regs = regs.Or(abi.SetOf(clobbers))
	}
	return regs
}
