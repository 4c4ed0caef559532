package lir

import "github.com/spagen/spu/pipeline/internal/marks"

// Region is what scheduling has made of a block.
type Region struct {
	// Kernel is the pipeliner's schedule that the block is part of. Without one, its order is
	// the source's or the list scheduler's.
	Kernel *marks.Kernel
	// Stale says that instructions have come or gone since the list scheduler ran.
	Stale bool
	// InFlight has the results that are not ready when the block ends. A region that follows
	// with no mispredict starts with them.
	InFlight []InFlight
}

// InFlight says that Reg can be read so many cycles after the end of a block.
type InFlight struct {
	Reg    Reg
	Cycles int32
}

// Fixed reports whether nothing may be added to the region, or moved within it.
func (r *Region) Fixed() bool { return r.Kernel != nil }

// SharesKernel reports whether the region and b are parts of one kernel. No code can go on an edge
// between them.
func (r *Region) SharesKernel(b *Block) bool { return r.Fixed() && r.Kernel == b.Kernel }

// Disturb notes that the region's instructions have changed.
func (r *Region) Disturb() { r.Stale = !r.Fixed() }

// FlowsInto reports whether the edge to a successor is expected to cost no mispredict, which
// would let every result finish. Layout hints the likelier way, and a kernel that steers
// itself hints both.
func (b *Block) FlowsInto(to *Block) bool { return b.Chance(to) >= 0.5 || b.End.Steers() }
