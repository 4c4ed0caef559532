package sim

import (
	"debug/elf"
	"errors"
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim/internal/elfread"
)

// DefaultBase is the address at which [Load] links objects.
const DefaultBase = 0x100

// Load links relocatable objects at [DefaultBase], or loads one executable.
// The caller must not change their bytes afterwards.
func Load(objects ...[]byte) (*Program, error) {
	files := make([]File, len(objects))
	for i, data := range objects {
		files[i] = File{fmt.Sprint("object ", i+1), data}
	}
	return Linker{Base: DefaultBase}.Link(files...)
}

// A File is the bytes of an ELF file, and its name for messages.
type File struct {
	Name string
	Data []byte
}

// A Linker lays out code, read-only data, data and zeroed space, in that order.
type Linker struct {
	// Base is the address of the first object's code. An executable keeps its own addresses.
	Base uint32
	// Symbols gives values to symbols that no object defines, those of @ppu among them.
	Symbols map[string]uint64
}

// A unit is one file of a link.
type unit struct {
	*elfread.File
	name    string
	addrs   []uint32 // of each section
	values  []uint64 // of each symbol
	missing []bool   // of each symbol
}

// Link links relocatable objects, or loads one executable.
// The caller must not change their bytes afterwards.
func (l Linker) Link(files ...File) (*Program, error) {
	if len(files) == 0 {
		return nil, errors.New("nothing to link")
	}
	units := make([]*unit, len(files))
	for i, file := range files {
		f, err := elfread.Parse(file.Data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name, err)
		}
		units[i] = &unit{f, file.Name, make([]uint32, len(f.Sections)), make([]uint64, len(f.Symbols)), make([]bool, len(f.Symbols))}
		if f.Executable && len(files) > 1 {
			return nil, fmt.Errorf("%s: an executable cannot be linked with other files", file.Name)
		}
	}
	if units[0].Executable {
		return loadExecutable(units[0], files[0].Data)
	}
	return l.link(units)
}

func (l Linker) link(units []*unit) (*Program, error) {
	globals, err := chooseGlobals(units)
	if err != nil {
		return nil, err
	}
	room := allocator{uint64(l.Base)}
	room.placeSections(units)
	imageEnd := room.next
	commons := room.placeCommons(units, globals)
	if room.next > isa.LocalStoreSize {
		return nil, fmt.Errorf("the program ends at %#x, past the %d KiB local store", room.next, isa.LocalStoreSize>>10)
	}
	p := &Program{span: span{l.Base, uint32(room.next)}, image: make([]byte, imageEnd-uint64(l.Base)), writable: commons}
	for _, u := range units {
		u.resolve(globals, l.Symbols, p.end)
		if err := u.copyInto(p); err != nil {
			return nil, fmt.Errorf("%s: %w", u.name, err)
		}
	}
	p.index(units)
	p.entry, p.hasEntry = p.symbols[isa.EntrySymbol]
	return p, p.readHost(units...)
}

type allocator struct{ next uint64 }

func (a *allocator) take(size, align uint64) uint32 {
	start := (a.next + align - 1) / align * align
	a.next = start + size
	return uint32(start)
}

func sectionRank(s *elfread.Section) int {
	switch {
	case s.Code():
		return 0
	case !s.Writable():
		return 1
	case s.Data != nil:
		return 2
	}
	return 3
}

func (a *allocator) placeSections(units []*unit) {
	for rank, align := range [...]uint64{4, 16, 16, 16} {
		for _, u := range units {
			for i := range u.Sections {
				switch s := &u.Sections[i]; {
				case !s.Allocated() || sectionRank(s) != rank:
				case s.Size == 0:
					u.addrs[i] = uint32(a.next)
				default:
					u.addrs[i] = a.take(s.Size, max(s.Addralign, align))
				}
			}
		}
	}
}

func (a *allocator) placeCommons(units []*unit, globals map[string]definition) (placed []span) {
	for _, u := range units {
		for i, sym := range u.Symbols {
			if sym.Section == elf.SHN_COMMON && globals[sym.Name] == (definition{u, i}) {
				addr := a.take(sym.Size, max(sym.Value, 16))
				u.values[i] = uint64(addr)
				placed = append(placed, span{addr, uint32(a.next)})
			}
		}
	}
	return placed
}

func (u *unit) copyInto(p *Program) error {
	for i := range u.Sections {
		if s := &u.Sections[i]; s.Allocated() && len(s.Data) > 0 {
			contents := p.image[u.addrs[i]-p.start:]
			copy(contents, s.Data)
			if err := u.relocate(i, contents); err != nil {
				return err
			}
		}
	}
	return nil
}

func loadExecutable(u *unit, file []byte) (*Program, error) {
	if len(u.Segments) == 0 {
		return nil, fmt.Errorf("%s: the executable has nothing to load", u.name)
	}
	p := &Program{span: span{start: isa.LocalStoreSize}, entry: u.Entry, hasEntry: true, file: file}
	for _, s := range u.Segments {
		p.start, p.end = min(p.start, s.Addr), max(p.end, s.Addr+s.Size)
		// What is copied and what is filled with zeros count apart.
		p.segments += int(oneIf(len(s.Data) > 0) + oneIf(len(s.Data) < int(s.Size)))
	}
	p.image = make([]byte, p.end-p.start)
	for _, s := range u.Segments {
		if !s.Overlay {
			copy(p.image[s.Addr-p.start:], s.Data)
		}
	}
	for i := range u.Sections {
		u.addrs[i] = uint32(u.Sections[i].Addr)
	}
	for i, sym := range u.Symbols {
		u.values[i], u.missing[i] = sym.Value, sym.Section == elf.SHN_UNDEF
	}
	p.overlays = u.overlays()
	p.index([]*unit{u})
	p.writable = slices.DeleteFunc(p.writable, func(s span) bool { return s.start > s.end || s.end > p.end })
	return p, p.readHost(u)
}
