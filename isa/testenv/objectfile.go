package testenv

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"slices"

	"github.com/spagen/spu/isa"
)

// An objectFile is what [Object] has assembled. It has its own small writer, so that
// the simulator's tests owe nothing to package emit.
type objectFile struct {
	sections []*section
	symbols  []*symbol
}

type section struct {
	name   string
	align  uint32
	data   []byte
	relocs []reloc
}

type symbol struct {
	name             string
	section          *section
	value            uint32
	global, absolute bool
}

type reloc struct {
	offset uint32
	kind   isa.Reloc
	symbol *symbol
	addend int32
}

func (o *objectFile) section(name string) *section {
	if i := slices.IndexFunc(o.sections, func(s *section) bool { return s.name == name }); i >= 0 {
		return o.sections[i]
	}
	o.sections = append(o.sections, &section{name: name, align: 1})
	return o.section(name)
}

func (o *objectFile) symbol(name string) *symbol {
	if i := slices.IndexFunc(o.symbols, func(s *symbol) bool { return s.name == name }); i >= 0 {
		return o.symbols[i]
	}
	o.symbols = append(o.symbols, &symbol{name: name})
	return o.symbol(name)
}

func (s *section) flags() elf.SectionFlag {
	const data = elf.SHF_ALLOC | elf.SHF_WRITE
	return map[string]elf.SectionFlag{".text": elf.SHF_ALLOC | elf.SHF_EXECINSTR, ".data": data, ".bss": data}[s.name]
}

func encode[T any](b []byte, v T) []byte {
	b, _ = binary.Append(b, binary.BigEndian, v) // ELF's records have a fixed size
	return b
}

// file has each section, then the symbols, the relocations, and one table for all names.
func (o *objectFile) file() []byte {
	names, headers, body := []byte{0}, []elf.Section32{{}}, bytes.Repeat([]byte{0}, binary.Size(elf.Header32{}))
	nameOf := func(name string) uint32 {
		names = append(append(names, name...), 0)
		return uint32(len(names) - len(name) - 1)
	}
	add := func(h elf.Section32, kind elf.SectionType, data []byte) {
		h.Type, h.Off, h.Size = uint32(kind), uint32(len(body)), uint32(len(data))
		headers, body = append(headers, h), append(body, data...)
	}
	for _, s := range o.sections {
		kind := elf.SHT_PROGBITS
		if s.name == ".bss" {
			kind = elf.SHT_NOBITS
		}
		add(elf.Section32{Name: nameOf(s.name), Flags: uint32(s.flags()), Addralign: s.align}, kind, s.data)
	}
	symtab, strtab := len(headers), len(headers)+1+len(o.sections)
	symbols := encode(nil, elf.Sym32{})
	for _, sym := range o.symbols {
		record := elf.Sym32{Name: nameOf(sym.name), Value: sym.value, Shndx: uint16(slices.Index(o.sections, sym.section) + 1)}
		if sym.absolute {
			record.Shndx = uint16(elf.SHN_ABS)
		}
		if sym.global || record.Shndx == 0 {
			record.Info = elf.ST_INFO(elf.STB_GLOBAL, elf.STT_NOTYPE)
		}
		symbols = encode(symbols, record)
	}
	add(elf.Section32{Name: nameOf(".symtab"), Link: uint32(strtab)}, elf.SHT_SYMTAB, symbols)
	for i, s := range o.sections {
		var table []byte
		for _, r := range s.relocs {
			table = encode(table, elf.Rela32{Off: r.offset, Info: elf.R_INFO32(uint32(slices.Index(o.symbols, r.symbol)+1), uint32(r.kind)), Addend: r.addend})
		}
		add(elf.Section32{Name: nameOf(".rela" + s.name), Link: uint32(symtab), Info: uint32(i + 1)}, elf.SHT_RELA, table)
	}
	last := elf.Section32{Name: nameOf(".strtab")}
	add(last, elf.SHT_STRTAB, names)

	header := elf.Header32{
		Type: uint16(elf.ET_REL), Machine: isa.ELFMachine, Version: 1, Shoff: uint32(len(body)),
		Shentsize: uint16(binary.Size(last)), Shnum: uint16(len(headers)), Shstrndx: uint16(strtab),
	}
	copy(header.Ident[:], append([]byte(elf.ELFMAG), byte(elf.ELFCLASS32), byte(elf.ELFDATA2MSB), 1))
	copy(body, encode(nil, header))
	return encode(body, headers)
}
