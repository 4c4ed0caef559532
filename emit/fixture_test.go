package emit_test

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

func inst(op isa.Op, rt, ra isa.Reg, imm int32) mach.Inst {
	return mach.Inst{Inst: isa.Inst{Op: op, RT: rt, RA: ra, Imm: imm}}
}

func refer(op isa.Op, symbol string, addend int32, half mach.Half) mach.Inst {
	return mach.Inst{Inst: isa.Inst{Op: op, RT: 3, RA: 4}, Ref: mach.Ref{Symbol: symbol, Addend: addend, Half: half}}
}

func loadConst(q isa.Quad) mach.Inst { return mach.Inst{Inst: isa.Inst{Op: isa.LQR, RT: 3}, Const: &q} }

func function(name string, body ...mach.Inst) *mach.Func {
	return &mach.Func{Name: name, Insts: append(body, inst(isa.BI, 0, 0, 0))}
}

func module(funcs ...*mach.Func) *mach.Module {
	return &mach.Module{Source: "k.spa", CPU: isa.Cell, Funcs: funcs}
}

// references has every kind of reference to every kind of symbol.
func references() *mach.Module {
	helper, far := function("helper", loadConst(isa.Splat(7)), loadConst(isa.Splat(8))), function("far")
	helper.Local, far.Local, far.Section = true, true, ".ovl1"
	body := []mach.Inst{loadConst(isa.Splat(8)), inst(isa.BRSL, 2, 0, 4)}
	for _, symbol := range []string{"helper", "far", "_start", "table", "counter", "buffer", "_end"} {
		for _, op := range []isa.Op{isa.BR, isa.BRA, isa.BRSL, isa.BRASL, isa.BRZ, isa.HBRR, isa.HBRA, isa.LQR, isa.STQA, isa.LQD, isa.ILA, isa.IL} {
			body = append(body, refer(op, symbol, 16, mach.Whole))
		}
		body = append(body, refer(isa.ILHU, symbol, -4, mach.High), refer(isa.IOHL, symbol, -4, mach.Low))
	}
	m := module(helper, function("_start", body...), far)
	m.Data = []*mach.Data{
		{Kind: mach.Zeroed, Align: 128, Size: 200, Symbols: []mach.DataSymbol{{Name: "buffer", Size: 200}}},
		{Kind: mach.Writable, Align: 1, Bytes: []byte{1, 2, 3}, Size: 3, Symbols: []mach.DataSymbol{{Name: "past", Offset: 3}}},
		{Kind: mach.Writable, Align: 16, Bytes: make([]byte, 4), Size: 4, Symbols: []mach.DataSymbol{{Name: "counter", Size: 4, Global: true}}},
		{
			Kind: mach.ReadOnly, Align: 16, Bytes: bytes.Repeat([]byte{9}, 45), Size: 45,
			Symbols: []mach.DataSymbol{{Name: "table", Offset: 16, Size: 29}},
			Relocs: []mach.DataReloc{
				{Offset: 24, Ref: mach.Ref{Symbol: "helper", Addend: 4}},
				{Offset: 1, Ref: mach.Ref{Symbol: "buffer", Addend: 8}},
				{Offset: 16, Ref: mach.Ref{Symbol: "counter"}},
			},
		},
	}
	return m
}

func object(t testing.TB, m *mach.Module, o emit.Options) []byte {
	t.Helper()
	b, err := emit.Object(m, o)
	require.NoError(t, err)
	return b
}

func assembly(t testing.TB, m *mach.Module, o emit.Options) string {
	t.Helper()
	b, err := emit.Assembly(m, o)
	require.NoError(t, err)
	return string(b)
}

func open(t testing.TB, file []byte) *elf.File {
	t.Helper()
	f, err := elf.NewFile(bytes.NewReader(file))
	require.NoError(t, err)
	return f
}

// loaded describes all in an object that decides the linked program, one fact a line.
func loaded(t testing.TB, file []byte) (facts []string) {
	t.Helper()
	f := open(t, file)
	symbols, err := f.Symbols()
	require.NoError(t, err)
	for i, sym := range symbols {
		if elf.ST_TYPE(sym.Info) == elf.STT_SECTION {
			symbols[i].Name = f.Sections[sym.Section].Name
			continue
		}
		home := sym.Section.String()
		if sym.Section != elf.SHN_UNDEF && sym.Section < elf.SHN_LORESERVE {
			home = f.Sections[sym.Section].Name
		}
		facts = append(facts, fmt.Sprintf("symbol %s info %#x at %s+%d size %d", sym.Name, sym.Info, home, sym.Value, sym.Size))
	}
	for _, s := range f.Sections {
		content, _ := s.Data() // none in .bss
		if s.Flags&elf.SHF_ALLOC != 0 && s.Size > 0 {
			facts = append(facts, fmt.Sprintf("section %s %v %v align %d size %d: %x", s.Name, s.Type, s.Flags, s.Addralign, s.Size, content))
		}
		if s.Type != elf.SHT_RELA || f.Sections[s.Info].Flags&elf.SHF_ALLOC == 0 {
			continue
		}
		relocs := make([]elf.Rela32, s.Size/s.Entsize)
		_, err := binary.Decode(content, binary.BigEndian, relocs)
		require.NoError(t, err)
		for _, r := range relocs {
			facts = append(facts, fmt.Sprintf("%s %d %v %s%+d", s.Name, r.Off, isa.Reloc(r.Info), symbols[elf.R_SYM32(r.Info)-1].Name, r.Addend))
		}
	}
	slices.Sort(facts)
	return facts
}
