package flow

import (
	"math/bits"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// Promises are what the user knows of a function's registers. Less than 0 says nothing.
type Promises struct {
	// Results says that it has the standard ABI, with results in so many registers from $3 up.
	Results int
	// Arguments is the most registers in which it passes arguments, and it passes none on the stack.
	Arguments int
}

// A set holds locations.
type set [(isa.NumRegs + maxSlots) / 64]uint64

func (s *set) has(l location) bool { return s[l/64]>>(l%64)&1 != 0 }
func (s *set) add(l location)      { s[l/64] |= 1 << (l % 64) }
func (s *set) remove(l location)   { s[l/64] &^= 1 << (l % 64) }

func (s *set) addAll(t *set) {
	for i := range s {
		s[i] |= t[i]
	}
}

func (s *set) all(yield func(location) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(location(64*i + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// liveness finds what is read before it is written. An instruction whose result nothing
// reads does not count as reading, so a restore goes, and then its save.
type liveness struct {
	*Func
	outputs, kept            ir.RegSet // the second is those of the first that end as they began
	atCall, atReturn, atTail set
	crossing                 ir.RegSet // the scratch registers that are read after a call
}

// findLiveness solves for the promises. Without any, a scratch register is an output
// too, unless a call can leave it undefined.
func (f *Func) findLiveness(p Promises) *liveness {
	l := f.newLiveness(p, ir.RegSet{})
	l.solve()
	// The second try is for one that is computed from another which is undefined.
	for _, undefined := range []ir.RegSet{l.crossing, scratchRegisters()} {
		if p.Results < 0 && l.crossing != (ir.RegSet{}) {
			l = f.newLiveness(p, undefined)
			l.solve()
		}
	}
	return l
}

func scratchRegisters() (set ir.RegSet) {
	for r := range ir.FirstSaved {
		if isScratch(r) {
			set.Add(r)
		}
	}
	return set
}

func (f *Func) newLiveness(p Promises, undefined ir.RegSet) *liveness {
	l, calls := &liveness{Func: f}, f.has(Call)
	for r := ir.StackReg + 1; r < isa.NumRegs; r++ {
		index := int(r) - int(ir.FirstArg)
		isPassed := ir.IsArg(r) && (p.Arguments < 0 || index < p.Arguments)
		isOutput := r >= ir.FirstSaved || p.Results < 0 && !undefined.Has(r) || ir.IsArg(r) && index < p.Results
		isKept := isOutput && !f.abi.changed.Has(r) && (!calls || r >= ir.FirstSaved)
		if isOutput {
			l.outputs.Add(r)
		}
		if isKept {
			l.kept.Add(r)
		}
		if isOutput && !isKept {
			l.atReturn.add(location(r))
		}
		if (isOutput || isPassed) && !isKept {
			l.atTail.add(location(r))
		}
		if isPassed {
			l.atCall.add(location(r))
		}
	}
	return l
}

// reads lists the register fields that the instruction still reads, once it is lifted.
func (in *Inst) reads() []isa.Field {
	switch in.Role {
	case Timing, Reload, Aligner, Here, Linked, Distance:
		return nil
	case Copy:
		return []isa.Field{isa.RA}
	case Spill:
		return []isa.Field{isa.RT}
	case Return:
		return slices.DeleteFunc(slices.Clone(in.Op.Reads()), func(f isa.Field) bool { return f == isa.RA })
	}
	return in.Op.Reads()
}

// written is the one location that the instruction writes, other than as a call.
func (in *Inst) written() (location, bool) {
	if in.Role == Spill {
		return in.slot, true
	}
	return location(in.RT), in.Op.Writes() && in.Role != Call && !in.endsBlock()
}

// handsOver is what a call or an exit passes on without naming it.
func (l *liveness) handsOver(in *Inst) *set {
	switch in.Role {
	case Call:
		return &l.atCall
	case Return:
		return &l.atReturn
	case TailCall, Unknown:
		return &l.atTail
	}
	return &set{}
}

func (l *liveness) hasEffect(in *Inst) bool {
	switch {
	case in.RT == ir.StackReg && l.frame.escapes && in.Op.Writes():
		return true
	case in.Role == Spill || in.Role == Here:
		return false
	}
	// A float instruction sets flags, which only the compiler can tell that nothing reads.
	return in.Op.Float() || !in.Op.Pure() && !in.Op.IsLoad()
}

func (l *liveness) solve() {
	for _, b := range l.Blocks {
		b.live = set{}
	}
	for changed := true; changed; {
		changed = false
		for _, b := range slices.Backward(l.Blocks) {
			var live set
			for _, next := range b.Succs {
				live.addAll(&next.live)
			}
			for _, in := range slices.Backward(b.Insts) {
				l.step(in, &live)
			}
			changed, b.live = changed || live != b.live, live
		}
	}
}

// step takes the live set from after an instruction to before it.
func (l *liveness) step(in *Inst, live *set) {
	to, writes := in.written()
	in.Unread = writes && !live.has(to)
	if in.Dead = in.Role == Timing || in.Unread && !l.hasEffect(in); in.Dead {
		return
	}
	if writes {
		live.remove(to)
	}
	for r := isa.Reg(0); in.Role == Call && r < ir.FirstSaved; r++ {
		if isScratch(r) && live.has(location(r)) {
			l.crossing.Add(r)
		}
		if r != ir.StackReg {
			live.remove(location(r))
		}
	}
	live.addAll(l.handsOver(in))
	for _, field := range in.reads() {
		live.add(location(in.Reg(field)))
	}
	if in.Role == Reload {
		live.add(in.slot)
	}
}
