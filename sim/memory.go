package sim

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"sort"
)

// A Memory is main memory, which DMA reaches. It is made of the caller's own
// slices, and a transfer that leaves them is a fault. The zero value is empty.
// Machines that share one must run on one goroutine, as under [RunAll].
type Memory struct {
	regions []region   // by address
	holders []*Machine // of reservations
	images  map[*Program]uint64
}

type region struct {
	addr uint64
	data []byte
}

func (r region) end() uint64 { return r.addr + uint64(len(r.data)) }

// regionGap is the alignment of what Add places, and the least room left unmapped before it.
const regionGap = 1 << 16

// Add places data after all that is there, at a multiple of 64 KiB, and returns
// its address. DMA then reads and writes data itself, not a copy.
func (mem *Memory) Add(data []byte) uint64 {
	var end uint64
	if n := len(mem.regions); n > 0 {
		end = mem.regions[n-1].end()
	}
	addr := (end + 2*regionGap - 1) &^ (regionGap - 1)
	mem.regions = append(mem.regions, region{addr, data})
	return addr
}

// Map is like [Memory.Add], at an address that the caller chooses.
func (mem *Memory) Map(addr uint64, data []byte) error {
	r, i := region{addr, data}, mem.search(addr)
	if r.end() < addr {
		return fmt.Errorf("main memory has no room for %d bytes at %#x", len(data), addr)
	}
	if i < len(mem.regions) && mem.regions[i].addr < r.end() {
		return fmt.Errorf("%d bytes at %#x overlap what is mapped at %#x", len(data), addr, mem.regions[i].addr)
	}
	mem.regions = slices.Insert(mem.regions, i, r)
	return nil
}

// Clone returns a memory with a copy of every byte.
func (mem *Memory) Clone() *Memory {
	clone := &Memory{images: maps.Clone(mem.images)}
	for _, r := range mem.regions {
		clone.regions = append(clone.regions, region{r.addr, bytes.Clone(r.data)})
	}
	return clone
}

// search returns the index of the first region that ends after addr.
func (mem *Memory) search(addr uint64) int {
	return sort.Search(len(mem.regions), func(i int) bool { return mem.regions[i].end() > addr })
}

// Bytes returns the n bytes at addr, or nil unless one slice holds them all.
func (mem *Memory) Bytes(addr uint64, n int) []byte {
	if i := mem.search(addr); i < len(mem.regions) {
		if r := mem.regions[i]; r.addr <= addr && uint64(n) <= r.end()-addr {
			return r.data[addr-r.addr:][:n]
		}
	}
	return nil
}

// wrote ends the reservations on bytes that were stored to. Only an SPU that ends
// its own with an atomic command gets no event.
func (mem *Memory) wrote(atomicWriter *Machine, addr uint64, n uint32) {
	mem.holders = slices.DeleteFunc(mem.holders, func(m *Machine) bool {
		r := &m.mfc.reservation
		if r.held && r.addr < addr+uint64(n) && addr < r.addr+lineBytes {
			if r.held = false; m != atomicWriter {
				m.events |= eventReservation
			}
		}
		return !r.held
	})
}
