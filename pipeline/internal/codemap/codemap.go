// Package codemap carries what layout tells the checker. Package mach embeds it, and so keeps
// it out of the documentation that users read.
package codemap

// Carrier gives a function its map.
type Carrier struct{ Map Map }

// Map says where the IR's blocks and stack areas went, as a hint to the checker.
type Map struct {
	// Blocks has, by block ID, the index of the instruction where the block starts,
	// with its phis in place. A block that was skipped has that of the place it led
	// to. One that was copied into its predecessors, or is gone, has -1.
	Blocks []int32
	// Copies has, by block ID, the starts of further copies at which paths join.
	Copies map[int32][]int32
	// Tables has the index where each of the IR's jump tables starts.
	Tables []int32
	// Arrays and Scratch are the starts of those areas, from the caller's $1.
	Arrays, Scratch int32
}
