package transform

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func (m Matrix) turn(v [4]float32) (turned [4]float32) {
	for i := range turned {
		turned[i] = m.Columns[0][i]*v[0] + m.Columns[1][i]*v[1] + m.Columns[2][i]*v[2]
	}
	return turned
}

func TestAgainstGo(t *testing.T) {
	m := Matrix{[4][4]float32{{1, 2, 3, 0}, {-4, 5, 0.5, 0}, {7, -8, 9, 0}, {100, 200, 300, 1}}}
	for n := range 12 {
		mesh := make([]Vertex, 12)
		for i := range mesh {
			x := float32(i + 1)
			mesh[i] = Vertex{[4]float32{x, -2 * x, 3, 1}, [4]float32{1, x, -1, 0}, [2]float32{x, x}, 0xc0ffee, x / 4}
		}
		want, got := slices.Clone(mesh), slices.Clone(mesh)
		for i, v := range want[:n] {
			for j, x := range m.turn(v.Position) {
				want[i].Position[j] = x*v.Scale + m.Columns[3][j]
			}
		}
		TransformPositions(t, got, []Matrix{m}, int32(n))
		assert.Equal(t, want, got, "%d positions", n)

		for i, v := range want[:n] {
			want[i].Normal = m.turn(v.Normal)
		}
		TransformVertices(t, mesh, []Matrix{m}, int32(n))
		assert.Equal(t, want, mesh, "%d vertices", n)
	}
}
