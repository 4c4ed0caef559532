package transform

// Vertex is a corner of a mesh.
type Vertex struct {
	Position [4]float32
	Normal   [4]float32
	UV       [2]float32
	Colour   uint32
	Scale    float32
}

// Matrix is an affine transform, column by column.
type Matrix struct {
	Columns [4][4]float32
}
