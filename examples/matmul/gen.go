//go:build ignore

// This program generates the matrix products.
package main

import "github.com/spagen/spu/spagen"

type (
	vector = spagen.F32x4
	matrix = spagen.Ptr[vector]
)

const (
	size  = 64
	width = size / 4 // vectors in a row
	rows  = 4        // of a tile
)

func main() {
	m := spagen.NewModule()
	nest(m)
	strips(m)
	m.Main()
}

func define(m *spagen.Module, name string) (f *spagen.Func, c, a, b matrix) {
	f = m.Func(name)
	c = spagen.PtrParam[vector](f, "c", f.MemGroup("c"))
	a = spagen.PtrParam[vector](f, "a", f.MemGroup("a"))
	b = spagen.PtrParam[vector](f, "b", f.MemGroup("b"))
	return f, c, a, b
}

// nest defines c = a*b as three loops, with a tile of 4 rows by 8 vectors.
func nest(m *spagen.Module) {
	const columns = 8
	f, c, a, b := define(m, "matmul_nest")
	f.Loop(f.I32(size/rows), func(down *spagen.Loop) {
		a, c := a.Walk(down, rows*width), c.Walk(down, rows*width)
		f.Loop(f.I32(width/columns), func(across *spagen.Loop) {
			b, c := b.Walk(across, columns), c.Walk(across, columns)
			sums := newTile(f, columns)
			f.Loop(f.I32(width), func(along *spagen.Loop) {
				sums.add(a.Walk(along, 1), b.Walk(along, 4*width))
			})
			sums.store(c)
		})
	})
}

// strips defines c = a*b as one loop, with a tile of 4 whole rows.
func strips(m *spagen.Module) {
	f, c, a, b := define(m, "matmul_strips")
	f.Loop(f.I32(size/rows), func(down *spagen.Loop) {
		a, c := a.Walk(down, rows*width), c.Walk(down, rows*width)
		sums := newTile(f, width)
		for k := range width {
			sums.add(a.Add(k), b.Add(4*width*k))
		}
		sums.store(c)
	})
}

// tile is a part of the product, by row and then by vector.
type tile [rows][]*spagen.Var[vector]

func newTile(f *spagen.Func, columns int) (t tile) {
	for i := range t {
		for range columns {
			t[i] = append(t[i], spagen.NewVar(f.F32x4(0)))
		}
	}
	return t
}

// add takes in four columns of a, times four rows of b.
func (t tile) add(a, b matrix) {
	var left, splat [rows]vector
	for i := range rows {
		left[i] = a.Load(i * width)
	}
	for k, lane := range []string{"AAAA", "BBBB", "CCCC", "DDDD"} {
		for i := range rows {
			splat[i] = left[i].Swizzle(lane)
		}
		for j := range t[0] {
			right := b.Load(k*width + j)
			for i := range rows {
				t[i][j].Set(splat[i].Fma(right, t[i][j].Get()))
			}
		}
	}
}

func (t tile) store(c matrix) {
	for i := range t {
		for j, sum := range t[i] {
			c.Store(i*width+j, sum.Get())
		}
	}
}
