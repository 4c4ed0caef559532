//go:build ignore

// This program generates the vertex transforms.
package main

import (
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/structs"
)

func main() {
	m := spagen.NewModule()
	types := structs.Load(m, ".")
	transform(m.Func("transform_positions"), types, false)
	transform(m.Func("transform_vertices"), types, true)
	m.Main()
}

func transform(f *spagen.Func, types structs.Package, normals bool) {
	f.Doc = "Scales the position of each of n vertices by its Scale, and multiplies it by m."
	if normals {
		f.Doc += "\nNormals are turned by m too."
	}
	vertices := structs.Param(f, "vertices", types.Type("Vertex"))
	matrix := structs.Param(f, "m", types.Type("Matrix"))
	n := spagen.Param[spagen.I32](f, "n")

	var columns [4]spagen.F32x4
	for i := range columns {
		columns[i] = structs.Field[spagen.F32x4](matrix, "Columns").Load(i)
	}
	turn := func(v spagen.F32x4) spagen.F32x4 {
		sum := columns[0].Fm(v.Swizzle("AAAA"))
		sum = columns[1].Fma(v.Swizzle("BBBB"), sum)
		return columns[2].Fma(v.Swizzle("CCCC"), sum)
	}
	f.Loop(n, func(l *spagen.Loop) {
		vertex := vertices.Walk(l, 1)
		position := structs.Field[spagen.F32x4](vertex, "Position")
		scale := structs.Field[spagen.F32](vertex, "Scale").Load(0).Splat()
		position.Store(0, turn(position.Load(0)).Fma(scale, columns[3]))
		if normals {
			normal := structs.Field[spagen.F32x4](vertex, "Normal")
			normal.Store(0, turn(normal.Load(0)))
		}
	})
}
