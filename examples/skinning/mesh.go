package skinning

// Job is what the PPU hands over. It and all its arrays lie at multiples of 16.
type Job struct {
	// The addresses of the bones, and of an element for each vertex.
	Bones, Positions, Normals, Influences, Out uint64

	BoneCount, VertexCount int32 // from 1 to MaxBones; any
}

// MaxBones is how many bones one command can fetch.
const MaxBones = 16 << 10 / boneBytes

// Bone is the first three rows of a matrix, with the translation at their ends. It may turn, move
// and scale evenly.
type Bone [3][4]float32

const boneBytes = 48

// Position is x, y and z as half floats, and one that is not used.
type Position [4]uint16

// Normal has signed fractions of 11, 11 and 10 bits: x at the low end, then y, then z.
type Normal uint32

// Influence is a bone and its weight. The low 18 bits are the bone's offset in bytes, and so
// serve as an address, since the SPU ignores the rest. The whole word over 2^32 is the weight.
type Influence uint32

// NewInfluence rounds a weight from 0 to 1 to 14 bits.
func NewInfluence(bone int, weight float64) Influence {
	return Influence(min(uint32(weight*(1<<14)+0.5), 1<<14-1)<<18 | uint32(bone*boneBytes))
}

// Vertex is a result.
type Vertex struct {
	X, Y, Z float32
	Normal  Normal
}
