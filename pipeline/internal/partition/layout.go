package partition

import (
	"slices"

	"github.com/spagen/spu/pipeline/mach"
)

// A problem is functions to place. Those that must stay put are always resident.
type problem struct {
	bytes   []int  // of each function
	calls   []bool // it may need a stub even where it is resident
	movable []int
	room    int // for the movable functions and all stubs
	tours   []tour

	overlayBytes []int // scratch, by overlay
}

// A layout gives each function an overlay, and each overlay a region.
type layout struct {
	overlay []int // by function; at most the number of functions
	region  []int // by overlay
}

const (
	resident   = 0 // in place of an overlay
	maxRegions = 8 // the manager searches them for each caller
)

func (l layout) clone() layout { return layout{slices.Clone(l.overlay), slices.Clone(l.region)} }

func (p *problem) allResident() layout {
	return layout{make([]int, len(p.bytes)), make([]int, len(p.bytes)+1)}
}

// size is the local store that a layout takes. It also fills overlayBytes.
func (p *problem) size(l layout) (bytes int) {
	p.overlayBytes = append(p.overlayBytes[:0], make([]int, len(l.region))...)
	for _, f := range p.movable {
		if p.overlayBytes[l.overlay[f]] += p.bytes[f]; l.overlay[f] != resident && !p.calls[f] {
			bytes += mach.StubBytes
		}
	}
	var regions [maxRegions]int
	for o := resident + 1; o < len(l.region); o++ {
		regions[l.region[o]] = max(regions[l.region[o]], p.overlayBytes[o])
	}
	for _, size := range regions {
		bytes += inRegion(size)
	}
	return bytes + p.overlayBytes[resident]
}

func inRegion(bytes int) int { return (bytes + mach.OverlayAlign - 1) &^ (mach.OverlayAlign - 1) }

// The prices of a load and of a call through the manager, in bytes moved. Both are far
// below their time, so that they only decide between layouts that move about as much.
const (
	loadPrice     = 128
	crossingPrice = 1
)

// cost is the bytes that the tours load. It needs overlayBytes.
func (p *problem) cost(l layout) (total float64) {
	for _, t := range p.tours {
		var occupant [maxRegions]int
		previous := resident
		if t.repeats {
			for _, f := range t.stops {
				if previous = l.overlay[f]; previous != resident {
					occupant[l.region[previous]] = previous
				}
			}
		}
		bytes := 0
		for _, f := range t.stops {
			o := l.overlay[f]
			if o != previous {
				bytes, previous = bytes+crossingPrice, o
			}
			if o != resident && occupant[l.region[o]] != o {
				bytes, occupant[l.region[o]] = bytes+p.overlayBytes[o]+loadPrice, o
			}
		}
		total += float64(t.weight * float64(bytes))
	}
	return total
}

// A priced layout is one that fits.
type priced struct {
	layout
	cost float64
}

func (p *problem) price(l layout) (result priced, fits bool) {
	if p.size(l) > p.room {
		return result, false
	}
	return priced{l, p.cost(l)}, true
}
