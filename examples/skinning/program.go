package skinning

import (
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/dma"
	"github.com/spagen/spu/spagen/vmath"
)

// Chunk is the vertices in a buffer: 16 KiB of results, the most that one command moves.
const Chunk = 1024

type floats = spagen.F32x4

// Program makes m the program. The thread's first argument is the address of a [Job].
func Program(m *spagen.Module) {
	dma.Program(m, func(f *spagen.Func, args [4]spagen.U64) spagen.I32 {
		job, tag := spagen.StackArray[spagen.U64](f, 6), dma.NewTag(f.I32(1))
		dma.Get(job, dma.PtrTo[spagen.U64](args[0]), f.I32(6), tag)
		dma.Wait(tag)
		boneCount, vertexCount := job.Load(5).High32().Signed(), job.Load(5).Low32().Signed()
		f.If(boneCount.Ai(-1).Unsigned().Ge(f.U32(MaxBones)), func() { f.Return(f.I32(1)) })

		bones := spagen.Addr[floats](f, m.Zeroed("bones", MaxBones*boneBytes).Align(128), f.MemGroup("bones"))
		dma.Get(bones, dma.PtrTo[floats](job.Load(0)), boneCount.Mul(f.I32(3)), tag)
		dma.Wait(tag)

		s := dma.NewStream(f, "mesh", Chunk)
		positions := dma.In(s, dma.PtrTo[spagen.U64](job.Load(1)).Aligned())
		normals := dma.In(s, dma.PtrTo[spagen.I32](job.Load(2)).Aligned())
		influences := dma.In(s, dma.PtrTo[spagen.U32x4](job.Load(3)))
		out := dma.Out(s, dma.PtrTo[floats](job.Load(4)))
		s.Run(vertexCount, func(c dma.Chunk) {
			f.Loop(c.Trips(4), func(l *spagen.Loop) {
				// Blend each vertex's bones row by row, and then put a vertex in each lane.
				var rows [3][4]floats
				for vertex := range 4 {
					four := influences.Local().Walk(l, 4).Load(vertex)
					for i := range 4 {
						influence := four.SplatLane(i)
						weight, offset := influence.Cuflt(32), influence.Lane(0)
						for r := range rows {
							if row := bones.Add(r).AddBytes(offset).Load(0); i == 0 {
								rows[r][vertex] = row.Mul(weight)
							} else {
								rows[r][vertex] = row.MulAdd(weight, rows[r][vertex])
							}
						}
					}
				}
				var pose vmath.Mat4[floats]
				for r := range rows {
					pose[r] = vmath.Vec4[floats](spagen.Transpose(rows[r][:]...))
				}

				halves := spagen.Cast[spagen.U16x8](positions.Local()).Walk(l, 2)
				first, second := halves.Load(0), halves.Load(1)
				x, y := vmath.FastFromHalves(first.Shufb(second, f.Shuffle("AEaeBFbf")))
				z, _ := vmath.FastFromHalves(first.Shufb(second, f.Shuffle("CGcg0000")))
				p := pose.TransformPoint(vmath.Vec3[floats]{x, y, z})

				packed := spagen.Cast[spagen.I32x4](normals.Local()).Walk(l, 1).Load(0)
				n := pose.TransformDirection(vmath.Vec3[floats]{
					packed.ShiftLeft(21).Csflt(31),
					packed.ShiftLeft(10).And(f.I32x4(-1 << 21)).Csflt(31),
					packed.And(f.I32x4(-1 << 22)).Csflt(31),
				}).FastNormalize()
				// At this scale the conversion saturates, so 1 does not wrap to -1.
				packed = n[2].Cflts(31).
					Selb(n[1].Cflts(31).ShiftRight(10), spagen.As[spagen.Mask32x4](f.U32x4(1<<22-1))).
					Selb(n[0].Cflts(31).ShiftRight(21), spagen.As[spagen.Mask32x4](f.U32x4(1<<11-1)))

				for i, vertex := range spagen.Transpose(p[0], p[1], p[2], packed.Unsigned().AsFloat()) {
					out.Local().Walk(l, 4).Store(i, vertex)
				}
			})
		})
		return f.I32(0)
	})
}
