// Package dma generates the code for work that does not fit in the local store.
//
//   - [Get], [Put], [List] and [Wait] are single commands of the MFC, on a [Ptr] into
//     main memory. Sizes and alignments that are known while generating are checked.
//   - A [Stream] runs a kernel over arrays of any length, and overlaps their
//     transfers with its work.
//   - A [Cache] serves irregular loads and stores.
//   - [Atomically] and its kin change main memory that other processors share.
//   - [Program] adds the start-up code of a PS3 SPU thread, which talks to the PPU
//     through [SendEvent], [ReceiveEvent], [ReadMailbox] and [ReadSignal].
//   - [Overlay] lets functions take turns in one part of the local store.
//
// Streams use the tags 26 to 29, caches 30, and the overlay manager 0. Other
// transfers may share those, at the price of waiting for each other. Every wait
// leaves the tag mask as it found it.
package dma

const (
	quadBytes   = 16
	busBytes    = 128 // what main memory moves at once, and the fastest alignment
	maxTransfer = 16 << 10
	localBytes  = 256 << 10

	overlayTag = 0
	streamTags = 26 // and the next three
	cacheTag   = 30
	numTags    = 32
)
