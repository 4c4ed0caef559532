package pipeline

import (
	"slices"
	"sync"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// A function with a custom ABI may overwrite the registers that the standard one keeps.
// It is compiled before its callers in the module, which then know just which it writes.
// Where calls form a cycle, or the callee is weak, the caller assumes all that the callee's ABI allows.
// A call through a register may reach any such function whose address the module takes.

// calleesFirst sorts the functions into waves, each of which can compile in parallel, and
// gives each unit the callees of a custom ABI that it has.
func calleesFirst(units []unit, m *ir.Module) (waves [][]*unit) {
	custom, isWeak := map[string]*unit{}, map[string]bool{}
	for i := range units {
		if u := &units[i]; u.source.Signature == nil {
			custom[u.source.Name] = u
		}
	}
	mach.AddAliases(custom, m.Linkage)
	for _, k := range m.Linkage {
		isWeak[k.Name] = isWeak[k.Name] || k.Kind == mach.Weak
	}
	taken := sync.OnceValue(func() []string { return addressesTaken(m) })
	waveOf := map[*unit]int{} // -1 while its callees are visited
	var visit func(u *unit) int
	visit = func(u *unit) (wave int) {
		if known, seen := waveOf[u]; seen {
			return known
		}
		waveOf[u] = -1
		for _, target := range targetsOf(u.source) {
			names := []string{target}
			if target == "" && len(custom) > 0 {
				names = taken()
			}
			for _, name := range names {
				if to := custom[name]; to != nil {
					before := visit(to)
					allowed := abi.Below(isa.NumRegs).Minus(abi.Keep(to.source))
					u.callees, wave = append(u.callees, callee{to, target, allowed, before >= 0 && !isWeak[name]}), max(wave, before+1)
				}
			}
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

// targetsOf lists the names that f calls, with an empty one for calls through a register.
func targetsOf(f *ir.Func) (names []string) {
	for v := range f.Values {
		if isCall := v.Kind == ir.Call; v.Ref != nil && (isCall || v.Kind == ir.TailCall) {
			names = append(names, v.Ref.Symbol)
		} else if isCall {
			names = append(names, "")
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// addressesTaken lists the symbols that the module uses other than to call them.
func addressesTaken(m *ir.Module) (names []string) {
	for _, f := range m.Funcs {
		for v := range f.Values {
			if v.Kind == ir.Inst && v.Ref != nil {
				names = append(names, v.Ref.Symbol)
			}
		}
	}
	for _, d := range m.Data {
		for _, r := range d.Relocs {
			names = append(names, r.Ref.Symbol)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// callee is a function of the module that has a custom ABI.
type callee struct {
	*unit
	name    string  // that it is called by; empty for a register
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
		u.source.Clobbers[c.name] = clobbers.Or(abi.SetOf(u.source.Clobbers[c.name])).RegSet()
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
