package object

import (
	"debug/elf"
	"encoding/binary"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// A call goes through the overlay manager if its callee may be absent, or if its caller
// may be by the time that it returns. The second is so when an overlay calls resident
// code that can lead to a load. A pointer may be called from anywhere, so it points to
// the stub in both cases.

type stubber struct {
	overlays
	file    *File
	manager *Symbol
	section *Section
	stubs   map[place]*Symbol
	funcs   map[place]*Func
	loading map[*Func]bool // the functions that can lead to a load
}

// A place is the same under any alias.
type place struct {
	section *Section
	offset  int
}

func (r Reloc) target() place { return place{r.Symbol.Section, r.Symbol.Offset + int(r.Addend)} }

// addStubs turns references to stubs, and returns the section that holds those.
func (f *File) addStubs(o overlays, manager *Symbol) (*Section, error) {
	t := &stubber{overlays: o, file: f, manager: manager, section: NewSection(".overlay_stubs", Code), stubs: map[place]*Symbol{}}
	t.findLoading()
	for _, s := range f.Sections {
		for i := range s.Relocs {
			r := &s.Relocs[i]
			if s.Kind == Metadata || !t.needsStub(s, *r) {
				continue
			}
			if callee := t.funcs[r.target()]; hasCustomABI(callee) {
				return t.section, mach.Errorf(callee.Pos, "%s must have the standard ABI, since it is called through the overlay manager", callee.Name)
			}
			r.Symbol, r.Addend = t.stubOf(*r), 0
		}
	}
	return t.section, nil
}

// findLoading works back from the overlays, and from the calls that could lead anywhere.
func (t *stubber) findLoading() {
	t.funcs, t.loading = map[place]*Func{}, map[*Func]bool{}
	var all, work []*Func
	for _, s := range t.file.Sections {
		all = append(all, s.Funcs...)
	}
	for _, f := range all {
		t.funcs[place{f.Symbol.Section, f.Symbol.Offset}] = f
	}
	callers := map[*Func][]*Func{}
	for _, f := range all {
		for i, r := range f.Refs {
			if callee := t.funcs[r.target()]; callee != nil {
				callers[callee] = append(callers[callee], f)
			} else if f.Insts[i].Op.IsBranch() { // verbatim code, whose calls are not known
				work = append(work, f)
			}
		}
		if f.Symbol.Section.Overlay || callsThroughPointer(f.Func) {
			work = append(work, f)
		}
	}
	for ; len(work) > 0; work = work[1:] {
		if f := work[0]; !t.loading[f] {
			t.loading[f], work = true, append(work, callers[f]...)
		}
	}
}

// callsThroughPointer counts tail calls too, which are all the jumps through a register
// that are no return and stay in no table.
func callsThroughPointer(f *mach.Func) bool {
	const linkRegister = 0
	for i, in := range f.Code() {
		if in.Op.IsBranch() && in.Op.ImmKind().Reloc() == isa.RelocNONE && f.Targets[i] == nil && (in.Op.IsCall() || in.RA != linkRegister) {
			return true
		}
	}
	return false
}

func (t *stubber) needsStub(from *Section, r Reloc) bool {
	to, callee := r.Symbol, t.funcs[r.target()]
	if to.Section == nil || to.Section.Kind != Code {
		return false
	}
	mayLoad := callee == nil || t.loading[callee]
	if from.Kind == Code && isJump(from, r) {
		return to.Section != from && (to.Section.Overlay || from.Overlay && mayLoad)
	}
	return to.Type == elf.STT_FUNC && r.Addend == 0 && (to.Section.Overlay || mayLoad && !hasCustomABI(callee))
}

// isJump tells a branch or its hint from an address that is taken, or a word of a table.
func isJump(from *Section, r Reloc) bool {
	if r.Type != isa.RelocREL16 && r.Type != isa.RelocADDR16 {
		return false
	}
	in, _ := isa.Decode(binary.BigEndian.Uint32(from.Bytes[r.Offset:]))
	return in.Op.IsBranch() || in.Op.IsHint()
}

// hasCustomABI takes verbatim code, which is nil, to have the standard one.
func hasCustomABI(f *Func) bool { return f != nil && f.Signature == nil }

func (t *stubber) stubOf(r Reloc) *Symbol {
	if t.stubs[r.target()] != nil {
		return t.stubs[r.target()]
	}
	s, callee := t.section, r.Symbol
	name := callee.Name
	if f := t.funcs[r.target()]; f != nil {
		name = f.Name // and not an alias, since the simulator looks the stub up
	}
	stub := &Symbol{Name: name + isa.StubSuffix, Type: elf.STT_FUNC, Section: s, Offset: s.reserve(0, PairBytes), Size: mach.StubBytes}
	add := func(in isa.Inst, target *Symbol, addend int) {
		at := s.reserve(InstBytes, InstBytes)
		word, _ := in.Encode() // it has no immediate yet
		binary.BigEndian.PutUint32(s.Bytes[at:], word)
		s.Relocs = append(s.Relocs, Reloc{at, in.Op.ImmKind().Reloc(), target, int32(addend)})
	}
	add(isa.Inst{Op: isa.ILA, RT: isa.OverlayRegionsReg}, t.table.Start, 0)
	add(isa.Inst{Op: isa.ILA, RT: isa.OverlayReg}, t.table.Start, t.records[callee.Section]) // the first, if it is resident
	add(isa.Inst{Op: isa.ILA, RT: isa.OverlayCalleeReg}, callee, int(r.Addend))
	add(isa.Inst{Op: isa.BR}, t.manager, 0)
	t.stubs[r.target()], t.file.Symbols = stub, append(t.file.Symbols, stub)
	return stub
}
