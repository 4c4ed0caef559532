package object

import (
	"cmp"
	"debug/elf"
	"encoding/binary"
	"math"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// An executable's overlays are in no segment, so a loader sees two segments however
// many there are. Their code follows the segments in the file, from where the
// program's own manager fetches it. Package isa has what that expects of the linker.

// A Region is overlays that take turns at one address.
type Region struct {
	Name     string
	Overlays []*Section
}

// Regions groups the sections named .overlay.REGION.NAME, in order of appearance.
func (f *File) Regions() (regions []Region, err error) {
	for _, s := range f.Sections {
		name, valid := mach.RegionOf(s.Name)
		switch {
		case name == "" && valid || len(s.Funcs) == 0:
			continue
		case !valid:
			first := s.Funcs[0]
			return nil, mach.Errorf(first.Pos, "%s is in section %q: name an overlay and its region with letters, digits and _", first.Name, s.Name)
		}
		i := slices.IndexFunc(regions, func(r Region) bool { return r.Name == name })
		if i < 0 {
			i, regions = len(regions), append(regions, Region{Name: name})
		}
		regions[i].Overlays = append(regions[i].Overlays, s)
	}
	return regions, nil
}

// overlays is the part of a link that only a program with a manager needs.
type overlays struct {
	regions []Region
	table   *Section         // the regions, the overlays, and the address of the image
	records map[*Section]int // each overlay's offset in table
}

// prepareOverlays adds the table and the stubs. Without a manager it does nothing, and
// overlays lie one after another like any other code.
func (f *File) prepareOverlays() (o overlays, err error) {
	manager := f.find(isa.OverlayManager)
	if manager == nil || manager.Section == nil {
		return o, nil
	}
	if o.regions, err = f.Regions(); err != nil {
		return o, err
	}
	o.table, o.records = NewSection(".overlay_table", Writable), map[*Section]int{}
	o.table.reserve(QuadBytes*(1+len(o.regions)+1), QuadBytes)
	for _, r := range o.regions {
		for _, s := range r.Overlays {
			s.reserve(0, QuadBytes)
			s.Overlay, o.records[s] = true, o.table.reserve(QuadBytes, QuadBytes)
		}
	}
	if image := f.find(isa.OverlayImage); image != nil && image.Section == nil {
		*image = Symbol{
			Name: image.Name, Type: elf.STT_OBJECT, Global: true,
			Section: o.table, Offset: o.table.reserve(QuadBytes, QuadBytes), Size: QuadBytes,
		}
	}
	stubs, err := f.addStubs(o, manager)
	f.Sections = append(f.Sections, stubs, o.table)
	rank := func(s *Section) int {
		if s.Overlay {
			return 2*int(Metadata) - 1
		}
		return 2 * int(s.Kind)
	}
	slices.SortStableFunc(f.Sections, func(a, b *Section) int { return cmp.Compare(rank(a), rank(b)) })
	return o, err
}

func (f *File) find(name string) *Symbol {
	if i := slices.IndexFunc(f.Symbols, func(s *Symbol) bool { return s.Name == name }); i >= 0 {
		return f.Symbols[i]
	}
	return nil
}

// placeRegions gives the overlays their addresses, from start on.
func (o overlays) placeRegions(start int) (end int) {
	end = start
	for _, r := range o.regions {
		align := mach.OverlayAlign
		for _, s := range r.Overlays {
			align = max(align, s.Align)
		}
		address := AlignUp(end, align)
		for _, s := range r.Overlays {
			s.Address, end = address, max(end, address+s.Size)
		}
	}
	return end
}

// fillTable follows the assigning of addresses.
func (o overlays) fillTable() {
	if o.table == nil {
		return
	}
	set := func(quad, word, value int) { binary.BigEndian.PutUint32(o.table.Bytes[quad+4*word:], uint32(value)) }
	for i, r := range o.regions {
		region := QuadBytes * (1 + i)
		set(region-QuadBytes, isa.RegionEnd, r.Overlays[0].Address)
		set(region, isa.RegionEnd, r.Overlays[0].Address+slices.MaxFunc(r.Overlays, bySize).Size)
		for _, s := range r.Overlays {
			set(o.records[s], isa.OverlayRegion, o.table.Address+region)
			set(o.records[s], isa.OverlayAddress, s.Address)
			set(o.records[s], isa.OverlayBytes, s.Size)
			set(o.records[s], isa.OverlayOffset, s.FileOffset)
		}
	}
	last := QuadBytes * (1 + len(o.regions))
	set(0, isa.RegionOccupant, o.table.Address)
	set(last, isa.RegionOccupant, o.table.Address)
	set(last, isa.RegionEnd, math.MaxInt32)
}

func bySize(a, b *Section) int { return cmp.Compare(a.Size, b.Size) }
