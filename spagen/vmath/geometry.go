package vmath

import "github.com/spagen/spu/spagen"

// Coordinate is a [Single], with its arithmetic.
type Coordinate[T any] interface {
	Single
	spagen.Arith[T]
	Fms(b, c T) T
}

// Vec3 is x, y and z. With vectors for T it is four points, laid out by lane, so nothing
// here shuffles. [spagen.Transpose] gets there from a point in each vector.
type Vec3[T Coordinate[T]] [3]T

// Vec4 is x, y, z and w, laid out as in [Vec3].
type Vec4[T Coordinate[T]] [4]T

// Mat4 is four rows, with a matrix in each lane. It multiplies columns from the left, so a
// translation is at the ends of the rows. See [SplatMat4] for one matrix in every lane.
type Mat4[T Coordinate[T]] [4]Vec4[T]

// Dot is the dot product, summed from x on with one truncation for each term.
func (a Vec3[T]) Dot(b Vec3[T]) T { return addProducts(a[0].Mul(b[0]), a[1:], b[1:]) }

// Dot is the dot product, summed from x on with one truncation for each term.
func (a Vec4[T]) Dot(b Vec4[T]) T { return addProducts(a[0].Mul(b[0]), a[1:], b[1:]) }

func addProducts[T Coordinate[T]](sum T, a, b []T) T {
	for i := range a {
		sum = a[i].MulAdd(b[i], sum)
	}
	return sum
}

// Cross is the cross product, for right-handed axes.
func (a Vec3[T]) Cross(b Vec3[T]) (c Vec3[T]) {
	for i := range c {
		j, k := (i+1)%3, (i+2)%3
		c[i] = a[j].Fms(b[k], a[k].Mul(b[j]))
	}
	return c
}

// Scale is a times a number.
func (a Vec3[T]) Scale(by T) Vec3[T] { return Vec3[T]{a[0].Mul(by), a[1].Mul(by), a[2].Mul(by)} }

// Scale is a times a number.
func (a Vec4[T]) Scale(by T) Vec4[T] {
	return Vec4[T]{a[0].Mul(by), a[1].Mul(by), a[2].Mul(by), a[3].Mul(by)}
}

// Normalize is a with a length of 1. The domain is lengths from 2^-50 to 2^60, and zero stays zero.
func (a Vec3[T]) Normalize() Vec3[T] { return a.Scale(apply(a.Dot(a), rsqrt)) }

// Normalize is a with a length of 1, as for a [Vec3].
func (a Vec4[T]) Normalize() Vec4[T] { return a.Scale(apply(a.Dot(a), rsqrt)) }

// FastNormalize is [Vec3.Normalize] to about 12 bits.
func (a Vec3[T]) FastNormalize() Vec3[T] { return a.Scale(FastRsqrt(a.Dot(a))) }

// SplatMat4 puts in every lane the matrix that has these rows.
func SplatMat4(rows [4]spagen.F32x4) (m Mat4[spagen.F32x4]) {
	for i, row := range rows {
		for j := range m[i] {
			m[i][j] = row.SplatLane(j)
		}
	}
	return m
}

// Transform is m times the column v.
func (m Mat4[T]) Transform(v Vec4[T]) (product Vec4[T]) {
	for i, row := range m {
		product[i] = row.Dot(v)
	}
	return product
}

// TransformPoint is x, y and z of m times (p, 1). It does not read the last row.
func (m Mat4[T]) TransformPoint(p Vec3[T]) (product Vec3[T]) {
	for i, row := range m[:3] {
		product[i] = addProducts(row[3], row[:3], p[:])
	}
	return product
}

// TransformDirection is x, y and z of m times (d, 0). It does not read the last row or column.
func (m Mat4[T]) TransformDirection(d Vec3[T]) (product Vec3[T]) {
	for i, row := range m[:3] {
		product[i] = Vec3[T](row[:3]).Dot(d)
	}
	return product
}

// Mul is m times n, which does n first.
func (m Mat4[T]) Mul(n Mat4[T]) (product Mat4[T]) {
	for j := range 4 {
		for i, element := range m.Transform(Vec4[T]{n[0][j], n[1][j], n[2][j], n[3][j]}) {
			product[i][j] = element
		}
	}
	return product
}
