package skinning

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen"
)

type mesh struct {
	bones      []Bone
	positions  []Position
	normals    []Normal
	influences [][4]Influence
}

// randomMesh has bones that turn by up to a radian, so that no blend of them comes near to flat.
func randomMesh(vertices int) (m mesh) {
	r := rand.New(rand.NewPCG(1, uint64(vertices)))
	for i := range MaxBones {
		var b Bone
		sin, cos := math.Sincos(2*r.Float64() - 1)
		x, y, z := i%3, (i+1)%3, (i+2)%3
		b[x][x], b[x][y], b[y][x], b[y][y], b[z][z] = float32(cos), float32(-sin), float32(sin), float32(cos), 1
		b[0][3], b[1][3], b[2][3] = r.Float32(), r.Float32(), r.Float32()
		m.bones = append(m.bones, b)
	}
	for i := range vertices {
		half := func() uint16 { return uint16(r.IntN(2)<<15 | 0x3000 + r.IntN(0x1800)) } // 1/8 to 8 in size
		var four [4]Influence
		left := 1.0
		for k := range four {
			weight := left * max(r.Float64(), float64(k/3))
			four[k], left = NewInfluence(r.IntN(MaxBones), weight), left-weight
		}
		normal := Normal(r.Uint32()&^(1<<30) | 1<<31) // never near zero
		if i%7 == 0 {                                 // along the axis that its one bone turns about
			four, normal = [4]Influence{NewInfluence(1, 1)}, 1023
		}
		m.positions, m.normals, m.influences = append(m.positions, Position{half(), half(), half(), half()}), append(m.normals, normal), append(m.influences, four)
	}
	return m
}

func (n Normal) unpack() [3]float64 {
	return [3]float64{float64(int32(n<<21)>>21) / 1024, float64(int32(n<<10)>>21) / 1024, float64(int32(n)>>22) / 512}
}

// pose is vertex i, in plain Go.
func (m mesh) pose(i int) (position, normal [3]float64) {
	for _, influence := range m.influences[i] {
		weight, bone := float64(influence)/(1<<32), m.bones[influence%(1<<18)/boneBytes]
		for r, row := range bone {
			position[r] += weight * float64(row[3])
			for c, h := range m.positions[i][:3] {
				x := math.Copysign(math.Ldexp(float64(1024+h&1023), int(h>>10&31)-25), float64(int16(h)))
				position[r] += weight * float64(row[c]) * x
				normal[r] += weight * float64(row[c]) * m.normals[i].unpack()[c]
			}
		}
	}
	length := math.Hypot(math.Hypot(normal[0], normal[1]), normal[2])
	return position, [3]float64{normal[0] / length, normal[1] / length, normal[2] / length}
}

func compile(t *testing.T) *sim.Program {
	m := spagen.NewModule()
	Program(m)
	code, err := m.Compile()
	require.NoError(t, err)
	file, err := emit.Executable(code, emit.Options{})
	require.NoError(t, err)
	program, err := sim.Load(file)
	require.NoError(t, err)
	return program
}

func place[T any](t *testing.T, memory *sim.Memory, values []T) sim.Slice[T] {
	placed, err := sim.Place(memory, values)
	require.NoError(t, err)
	return placed
}

func (m mesh) run(t *testing.T, program *sim.Program, bones int32) ([]Vertex, sim.Result) {
	memory := new(sim.Memory)
	out := place(t, memory, make([]Vertex, len(m.positions)))
	job := place(t, memory, []Job{{
		place(t, memory, m.bones).Addr, place(t, memory, m.positions).Addr, place(t, memory, m.normals).Addr,
		place(t, memory, m.influences).Addr, out.Addr, bones, int32(len(m.positions)),
	}})
	spu := sim.New(program, sim.Config{Main: memory})
	require.NoError(t, spu.Start(job.Addr))
	result, err := spu.Run()
	require.NoError(t, err)
	return out.Values(), result
}

func TestSkinning(t *testing.T) {
	const many = 32 * Chunk
	program := compile(t)
	for _, n := range []int{0, 1, 6, Chunk, 2*Chunk + 3, many} {
		m := randomMesh(n)
		vertices, result := m.run(t, program, MaxBones)
		require.Zero(t, result.ExitStatus)
		for i, v := range vertices {
			position, normal := m.pose(i)
			for c, got := range [...]float32{v.X, v.Y, v.Z} {
				// A normal is cut down to a multiple of 2^-10 or 2^-9, after a square root of 12 bits.
				if math.Abs(float64(got)-position[c]) > 1e-5 || math.Abs(v.Normal.unpack()[c]-normal[c]) > 0x1p-9+0x1p-12 {
					t.Fatalf("vertex %d of %d is %v with normal %v, not %v and %v", i, n, v, v.Normal.unpack(), position, normal)
				}
			}
		}
		if n == many {
			t.Logf("%.2f cycles a vertex, from the program's start to its exit", float64(result.Cycles)/many)
			assert.LessOrEqual(t, float64(result.Cycles)/many, 32.0)
		}
	}
	for _, bones := range []int32{0, MaxBones + 1} {
		_, result := randomMesh(4).run(t, program, bones)
		assert.EqualValues(t, 1, result.ExitStatus)
	}
}
