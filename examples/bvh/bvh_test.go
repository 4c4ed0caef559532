package bvh

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type node struct {
	Slabs    [3][2][4]float32 // by axis, end and child
	Children [4]int32
}

const nodeBytes = 7 * 16

type tree struct {
	*rand.Rand
	nodes  []node
	leaves int32
}

// grow adds a node whose boxes lie in a given one. Whole numbers, and directions that are
// powers of two, keep the arithmetic exact.
func (t *tree) grow(low, high [3]int, depth int) int32 {
	at := len(t.nodes)
	t.nodes = append(t.nodes, node{})
	for i := range 4 {
		var from, to [3]int
		for axis := range 3 {
			size := (high[axis] - low[axis]) * 2 / 3
			from[axis] = low[axis] + t.IntN(high[axis]-low[axis]-size+1)
			to[axis] = from[axis] + size
			t.nodes[at].Slabs[axis][0][i], t.nodes[at].Slabs[axis][1][i] = float32(from[axis]), float32(to[axis])
		}
		child := ^t.leaves
		if t.leaves++; depth > 0 && t.IntN(8) > 0 {
			child = t.grow(from, to, depth-1)
		}
		t.nodes[at].Children[i] = child
	}
	return int32(at * nodeBytes)
}

func (t *tree) search(at int32, origin, inverse [4]float32) (leaves []int32, visits int) {
	n := &t.nodes[at/nodeBytes]
	for i, child := range n.Children {
		enter, leave := float32(0), float32(math.MaxFloat32)
		for axis, slab := range n.Slabs {
			a, b := (slab[0][i]-origin[axis])*inverse[axis], (slab[1][i]-origin[axis])*inverse[axis]
			enter, leave = max(enter, min(a, b)), min(leave, max(a, b))
		}
		if enter <= leave && child < 0 {
			leaves = append(leaves, child)
		} else if enter <= leave {
			more, v := t.search(child, origin, inverse)
			leaves, visits = append(leaves, more...), visits+v
		}
	}
	return leaves, visits + 1
}

func TestLeavesAndCyclesForAVisit(t *testing.T) {
	boxes := tree{Rand: rand.New(rand.NewPCG(1, 1))}
	boxes.grow([3]int{}, [3]int{4096, 4096, 4096}, 5)
	image, err := binary.Append(nil, binary.BigEndian, boxes.nodes)
	require.NoError(t, err)
	vectors := make([][4]float32, len(image)/16)
	_, err = binary.Decode(image, binary.BigEndian, vectors)
	require.NoError(t, err)
	cycles, visits, met := 0, 0, 0
	for range 40 {
		var origin, inverse [4]float32
		for axis := range 3 {
			origin[axis], inverse[axis] = float32(1024+boxes.IntN(2048)), float32((1-2*boxes.IntN(2))<<boxes.IntN(3))
		}
		want, n := boxes.search(0, origin, inverse)
		got := make([]int32, boxes.leaves+4)
		found, result := BvhLeaves(t, got, vectors, origin, inverse)
		require.ElementsMatch(t, want, got[:found])
		cycles, visits, met = cycles+int(result.Cycles), visits+n, met+len(want)
	}
	t.Logf("%.1f cycles a visit, over %d visits that met %d leaves", float64(cycles)/float64(visits), visits, met)
	assert.Positive(t, met)
	assert.LessOrEqual(t, cycles, 55*visits)
}
