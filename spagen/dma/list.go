package dma

import "github.com/spagen/spu/spagen"

const entryBytes = 8

// List gathers or scatters up to 2048 runs of elements with one command. In the
// local store the runs follow each other, and each starts a new quadword. A run of
// less than 16 bytes lies in its quadword where it does in main memory.
type List[T spagen.Value] struct {
	entries spagen.Ptr[spagen.U64]
	high    spagen.U32
}

// NewList makes a list that is kept at entries, which must not change while a
// transfer uses it. The MFC needs all its runs in one aligned 4 GiB of main memory:
// the one that near points into.
func NewList[T spagen.Value](entries spagen.Ptr[spagen.U64], near Ptr[T]) List[T] {
	return List[T]{entries, near.high}
}

// Set makes entry i the n elements at p, under the rules of [Get]. The SPU halts if
// p lies outside the list's 4 GiB.
func (l List[T]) Set(i spagen.I32, p Ptr[T], n spagen.I32) {
	if index, ok := i.Constant(); ok && (index < 0 || index >= maxTransfer/entryBytes) {
		errorf(i, "list entry %d is out of range: use 0 to %d", index, maxTransfer/entryBytes-1)
	}
	checkSkew(n, "main", p.skew, p.known, checkSize[T](n))
	p.high.Xor(l.high).Hlgti(0)
	l.entries.Index(i).Store(0, join(bytesOf[T](n), p.low))
}

// Get starts to gather the runs of the first n entries, to a multiple of 16.
func (l List[T]) Get(to spagen.Ptr[T], n spagen.I32, tag Tag) { l.transfer(opGet, to, n, tag) }

// Put starts to scatter the runs of the first n entries, from a multiple of 16.
func (l List[T]) Put(from spagen.Ptr[T], n spagen.I32, tag Tag) { l.transfer(opPut, from, n, tag) }

func (l List[T]) transfer(opcode uint32, local spagen.Ptr[T], n spagen.I32, tag Tag) {
	if count, ok := n.Constant(); ok && (count < 0 || count > maxTransfer/entryBytes) {
		errorf(n, "a list of %d entries is out of range: use 0 to %d", count, maxTransfer/entryBytes)
	}
	skew, known := local.Misalignment()
	checkSkew(n, "local", skew, known, quadBytes)
	list := address{high: l.high, low: l.entries.Addr()}
	command(n.Func().U32(opcode|opList|tag.order), local.Addr(), list, bytesOf[spagen.U64](n), tag.id)
}
