package object

import (
	"debug/elf"
	"encoding/binary"
	"slices"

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
	stubs   map[*Symbol]*Symbol
	funcs   map[*Symbol]*Func
	loading map[*Symbol]bool // the functions that can lead to a load
}

// addStubs turns references to stubs, and returns the section that holds those.
func (f *File) addStubs(o overlays, manager *Symbol) (*Section, error) {
	t := &stubber{overlays: o, file: f, manager: manager, section: NewSection(".overlay_stubs", Code), stubs: map[*Symbol]*Symbol{}}
	t.findLoading()
	for _, s := range f.Sections {
		for i := range s.Relocs {
			r := &s.Relocs[i]
			if s.Kind == Metadata || !t.needsStub(s, *r) {
				continue
			}
			if callee := t.funcs[r.Symbol]; callee != nil && callee.Signature == nil {
				return t.section, mach.Errorf(callee.Pos, "%s must have the standard ABI, since it is called through the overlay manager", callee.Name)
			}
			r.Symbol = t.stubOf(r.Symbol)
		}
	}
	return t.section, nil
}

// findLoading works back from the overlays, and from the calls through pointers.
func (t *stubber) findLoading() {
	t.funcs, t.loading = map[*Symbol]*Func{}, map[*Symbol]bool{}
	callers := map[*Symbol][]*Symbol{}
	var work []*Symbol
	for _, s := range t.file.Sections {
		for _, f := range s.Funcs {
			t.funcs[f.Symbol] = f
			for _, r := range f.Refs {
				callers[r.Symbol] = append(callers[r.Symbol], f.Symbol)
			}
			if s.Overlay || slices.ContainsFunc(f.Insts, func(in mach.Inst) bool { return in.Op == isa.BISL }) {
				work = append(work, f.Symbol)
			}
		}
	}
	for ; len(work) > 0; work = work[1:] {
		if f := work[0]; !t.loading[f] {
			t.loading[f], work = true, append(work, callers[f]...)
		}
	}
}

func (t *stubber) needsStub(from *Section, r Reloc) bool {
	to := r.Symbol
	if to.Type != elf.STT_FUNC || to.Section == nil || r.Addend != 0 {
		return false
	}
	in, _ := isa.Decode(binary.BigEndian.Uint32(from.Bytes[r.Offset:]))
	if from.Kind == Code && (in.Op.IsBranch() || in.Op.IsHint()) {
		return to.Section != from && (to.Section.Overlay || from.Overlay && t.loading[to])
	}
	return to.Section.Overlay || t.loading[to] && t.funcs[to].Signature != nil
}

func (t *stubber) stubOf(callee *Symbol) *Symbol {
	if t.stubs[callee] != nil {
		return t.stubs[callee]
	}
	s := t.section
	stub := &Symbol{Name: callee.Name + isa.StubSuffix, Type: elf.STT_FUNC, Section: s, Offset: s.reserve(0, PairBytes), Size: mach.StubBytes}
	add := func(in isa.Inst, target *Symbol, addend int) {
		at := s.reserve(InstBytes, InstBytes)
		word, _ := in.Encode() // it has no immediate yet
		binary.BigEndian.PutUint32(s.Bytes[at:], word)
		s.Relocs = append(s.Relocs, Reloc{at, in.Op.ImmKind().Reloc(), target, int32(addend)})
	}
	add(isa.Inst{Op: isa.ILA, RT: isa.OverlayRegionsReg}, t.table.Start, 0)
	add(isa.Inst{Op: isa.ILA, RT: isa.OverlayReg}, t.table.Start, t.records[callee.Section]) // the first, if it is resident
	add(isa.Inst{Op: isa.ILA, RT: isa.OverlayCalleeReg}, callee, 0)
	add(isa.Inst{Op: isa.BR}, t.manager, 0)
	t.stubs[callee], t.file.Symbols = stub, append(t.file.Symbols, stub)
	return stub
}
