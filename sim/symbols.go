package sim

import (
	"debug/elf"
	"encoding/binary"
	"fmt"
	"strings"

	"github.com/spagen/spu/isa"
)

// A definition is one of a unit's symbols.
type definition struct {
	unit  *unit
	index int
}

func (d definition) symbol() *elf.Symbol { return &d.unit.Symbols[d.index] }

// The strengths of a global's definitions. The strongest is the one that counts.
const (
	weak = iota
	common
	strong
)

func (d definition) strength() int {
	switch sym := d.symbol(); {
	case sym.Section == elf.SHN_COMMON:
		return common
	case elf.ST_BIND(sym.Info) == elf.STB_WEAK:
		return weak
	}
	return strong
}

func (d definition) value() uint64 {
	switch sym := d.symbol(); sym.Section {
	case elf.SHN_COMMON:
		return d.unit.values[d.index]
	case elf.SHN_ABS:
		return sym.Value
	default:
		return uint64(d.unit.addrs[sym.Section]) + sym.Value
	}
}

func isLocal(sym *elf.Symbol) bool { return elf.ST_BIND(sym.Info) == elf.STB_LOCAL }

func chooseGlobals(units []*unit) (map[string]definition, error) {
	globals := map[string]definition{}
	for _, u := range units {
		for i := range u.Symbols {
			sym, d := &u.Symbols[i], definition{u, i}
			if isLocal(sym) || sym.Section == elf.SHN_UNDEF {
				continue
			}
			switch old, seen := globals[sym.Name]; {
			case !seen || d.strength() > old.strength():
				globals[sym.Name] = d
			case d.strength() == strong:
				return nil, fmt.Errorf("%s: %q is already defined in %s", u.name, sym.Name, old.unit.name)
			case d.strength() == common && old.strength() == common && sym.Size > old.symbol().Size:
				globals[sym.Name] = d
			}
		}
	}
	return globals, nil
}

// resolve gives each symbol its value. Like GNU ld, it provides _end and __stack.
func (u *unit) resolve(globals map[string]definition, given map[string]uint64, end uint32) {
	for i := range u.Symbols {
		sym := &u.Symbols[i]
		global, isGlobal := globals[sym.Name]
		value, isGiven := given[sym.Name]
		switch {
		case isLocal(sym) && sym.Section != elf.SHN_UNDEF:
			u.values[i] = definition{u, i}.value()
		case isGlobal:
			u.values[i] = global.value()
		case isGiven:
			u.values[i] = value
		case sym.Name == "_end":
			u.values[i] = uint64(end+15) &^ 15
		case sym.Name == "__stack":
			u.values[i] = stackBase
		default:
			u.missing[i] = true
		}
	}
}

// relocate patches contents, a copy of the section with the given index.
func (u *unit) relocate(section int, contents []byte) error {
	be := binary.BigEndian
	for _, r := range u.Sections[section].Relocs {
		sym, field := &u.Symbols[r.Symbol], contents[r.Offset:]
		value := u.values[r.Symbol] + uint64(r.Addend)
		switch missing := u.missing[r.Symbol]; {
		case missing && elf.ST_BIND(sym.Info) != elf.STB_WEAK:
			return fmt.Errorf("undefined symbol %q", sym.Name)
		case missing && r.Type == isa.RelocADDPIC:
			// A missing weak symbol stays zero wherever the code is loaded.
			add, _ := isa.Decode(be.Uint32(field))
			word, _ := isa.Inst{Op: isa.AI, RT: add.RT, RA: add.RA}.Encode()
			be.PutUint32(field, word)
		case r.Type == isa.RelocPPU64:
			be.PutUint64(field, value)
		default:
			if r.Type.Relative() {
				value -= uint64(u.addrs[section] + r.Offset)
			}
			word, err := r.Type.Patch(be.Uint32(field), int32(value))
			if err != nil {
				return fmt.Errorf("%s+%#x cannot reach %q: %w", u.Sections[section].Name, r.Offset, sym.Name, err)
			}
			be.PutUint32(field, word)
		}
	}
	return nil
}

func (p *Program) indexSymbols(u *unit) {
	var functionEnd uint64
	for i := range u.Symbols {
		if sym := &u.Symbols[i]; elf.ST_TYPE(sym.Info) == elf.STT_FUNC {
			functionEnd = max(functionEnd, u.values[i]+sym.Size)
		}
	}
	for i := range u.Symbols {
		sym, addr := &u.Symbols[i], uint32(u.values[i])
		kind := elf.ST_TYPE(sym.Info)
		if sym.Name == "" || u.missing[i] || kind == elf.STT_SECTION || kind == elf.STT_FILE {
			continue
		}
		if _, taken := p.symbols[sym.Name]; !taken || !isLocal(sym) {
			p.symbols[sym.Name] = addr
		}
		// A local label inside a function would hide the function's name.
		inner := kind != elf.STT_FUNC && isLocal(sym) && (u.values[i] < functionEnd || strings.HasPrefix(sym.Name, ".L"))
		if home := u.Home(sym); home != nil && home.Code() && !inner {
			p.labels = append(p.labels, label{sym.Name, addr, p.overlayOf(sym.Section)})
		}
	}
}
