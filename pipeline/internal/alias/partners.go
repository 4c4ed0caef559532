package alias

import (
	"slices"

	"github.com/spagen/spu/isa"
)

// fewSites is how many accesses are quicker to pair off one by one than to look up.
const fewSites = 256

// partners finds the earlier accesses that one may have to keep its order with, so that a
// loop of thousands does not ask about every pair.
type partners struct {
	sites    []site
	promises *promises
	classes  map[class]int
	members  [][]int // by class
	at       map[spot][]int
	list     []int
}

// Accesses of one class differ only in their offsets.
type class struct {
	base, promise int32
	store         bool
}

// A spot is sixteen bytes of offsets from a base.
type spot struct {
	base, quad int32
	store      bool
}

func spotOf(base, offset int32, store bool) spot {
	return spot{base, offset & isa.QuadAddressMask, store}
}

func newPartners(sites []site, p *promises) *partners {
	x := &partners{sites: sites, promises: p}
	if len(sites) > fewSites {
		x.classes, x.at = map[class]int{}, map[spot][]int{}
	}
	return x
}

// before lists them in ascending order, until it is called again. It must be called for each
// access in turn.
func (x *partners) before(j int) []int {
	if x.at == nil {
		x.list = append(x.list, j)
		return x.list[:j]
	}
	b := x.sites[j]
	x.list = x.list[:0]
	for _, members := range x.members {
		a := x.sites[members[0]]
		if (a.store || b.store) && (a.base != b.base || !b.steady) && !x.promises.between(a, b).isWhole() {
			x.list = append(x.list, members...)
		}
	}
	trips := int32(0)
	if b.steady && b.step != 0 {
		trips = Far - 1
	}
	for n := -trips; n <= trips; n++ {
		for _, near := range [...]int32{-16, 0, 16} {
			offset := b.offset + n*b.step + near
			if x.list = append(x.list, x.at[spotOf(b.base, offset, true)]...); b.store {
				x.list = append(x.list, x.at[spotOf(b.base, offset, false)]...)
			}
		}
	}
	x.add(j)
	slices.Sort(x.list)
	return slices.Compact(x.list)
}

func (x *partners) add(j int) {
	b := x.sites[j]
	c, s := class{b.base, b.promise, b.store}, spotOf(b.base, b.offset, b.store)
	if _, known := x.classes[c]; !known {
		x.classes[c], x.members = len(x.members), append(x.members, nil)
	}
	x.members[x.classes[c]], x.at[s] = append(x.members[x.classes[c]], j), append(x.at[s], j)
}
