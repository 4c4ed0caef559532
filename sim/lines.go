package sim

import (
	"bytes"
	"cmp"
	"debug/dwarf"
	"debug/elf"
	"slices"
	"strings"
)

// A lineRow gives the source line of a run of instructions.
type lineRow struct {
	span
	file    string
	line    int
	overlay elf.SectionIndex
}

// readLines returns the rows of the units' DWARF line tables, by address.
func (p *Program) readLines(units []*unit) (rows []lineRow) {
	for _, u := range units {
		rows = append(rows, u.readLines(p)...)
	}
	slices.SortStableFunc(rows, func(a, b lineRow) int { return cmp.Compare(a.start, b.start) })
	return rows
}

// readLines returns what it can: a damaged table is no reason not to run.
func (u *unit) readLines(p *Program) (rows []lineRow) {
	defer func() { _ = recover() }() // debug/dwarf is not hardened against damaged input
	data, _, err := u.dwarf()
	if err != nil {
		return nil
	}
	for entries := data.Reader(); ; entries.SkipChildren() {
		compileUnit, err := entries.Next()
		if compileUnit == nil || compileUnit.Tag == 0 || err != nil {
			return rows
		}
		if table, _ := data.LineReader(compileUnit); table != nil {
			dir, _ := compileUnit.Val(dwarf.AttrCompDir).(string)
			rows = appendRows(rows, table, dir, p.overlaidFunctions(data, compileUnit))
		}
	}
}

func appendRows(rows []lineRow, table *dwarf.LineReader, dir string, overlaid map[uint64]elf.SectionIndex) []lineRow {
	var last, next dwarf.LineEntry
	var overlay elf.SectionIndex
	for ; table.Next(&next) == nil; last = next {
		if last.File == nil || last.EndSequence {
			overlay = overlaid[next.Address]
		}
		if last.File != nil && !last.EndSequence && last.Line > 0 && next.Address > last.Address {
			file := relativeTo(dir, last.File.Name)
			rows = append(rows, lineRow{span{uint32(last.Address), uint32(next.Address)}, file, last.Line, overlay})
		}
	}
	return rows
}

// dwarf relocates the debug sections, which debug/elf cannot do for the SPU.
// Package dwarf does not read location lists, so those come apart.
func (u *unit) dwarf() (data *dwarf.Data, locations []byte, err error) {
	debug := map[string][]byte{}
	for i := range u.Sections {
		name, _ := strings.CutPrefix(u.Sections[i].Name, ".debug_")
		switch name {
		case "abbrev", "info", "line", "line_str", "loc", "ranges", "str":
			debug[name] = bytes.Clone(u.Sections[i].Data)
			if err := u.relocate(i, debug[name]); err != nil {
				return nil, nil, err
			}
		}
	}
	data, err = dwarf.New(debug["abbrev"], nil, nil, debug["info"], debug["line"], nil, debug["ranges"], debug["str"])
	if err != nil {
		return nil, nil, err
	}
	return data, debug["loc"], data.AddSection(".debug_line_str", debug["line_str"])
}
