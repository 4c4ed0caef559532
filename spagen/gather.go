package spagen

import (
	"math/bits"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/internal/lanes"
)

// ScalarOf is a scalar whose vector is V. Go infers V.
type ScalarOf[V Vector] interface {
	Value
	Splat() V
}

// Gather gives each lane the element of p that the same lane of index names. The loads
// are in p's memory groups. If there are fewer indices than lanes, the other lanes are
// zero; if there are more, the last are not used.
func Gather[S ScalarOf[V], V Vector, I IntVector](p Ptr[S], index I) V {
	f := enter(p.reg, index.register())
	o, words := lanesOf[V](f), lanes.On(f.b, mach.Uint32)
	checkAlignment[S](f, p.addressOr(f.use(p.reg)))
	checkIndices[S, V](p, index, false)
	result, start := f.b.Const(isa.Quad{}), words.Splat(f.use(p.reg))
	for i, chunk := range offsetsOf(f, index, o) {
		var quads []*ir.Value
		for _, offset := range chunk.lanes {
			quads = append(quads, f.load(*f.addBytes(p.reg, offset, false).address))
		}
		result = o.Collect(result, 4*i, words.Add(start, chunk.all), quads)
	}
	return wrap[V](f.result(result))
}

// Scatter stores each lane of v to the element of p that the same lane of index names,
// from the left, so the last of two with one index stays. Each is a scalar [Ptr.Store] in
// p's memory groups. Lanes that have no index are not stored.
func Scatter[S ScalarOf[V], V Vector, I IntVector](p Ptr[S], index I, v V) {
	f := enter(p.reg, index.register(), v.register())
	o := lanesOf[V](f)
	checkIndices[S, V](p, index, true)
	for i, chunk := range offsetsOf(f, index, o) {
		for j, offset := range chunk.lanes {
			element := wrap[S](f.result(o.Lane(f.use(v.register()), 4*i+j)))
			Ptr[S]{reg: f.addBytes(p.reg, offset, false)}.Store(0, element)
		}
	}
}

// checkIndices reports a constant index that misses p's array.
func checkIndices[S Value, V Vector, I IntVector](p Ptr[S], index I, isStore bool) {
	f := enter(p.reg)
	v, indices, size := f.use(index.register()), lanesOf[I](f), typeOf[S]().Size()
	if v.Kind != ir.Const {
		return
	}
	bytes, width := v.Quad.Bytes(), indices.Bytes()
	for lane := range min(indices.Count(), lanesOf[V](f).Count()) {
		var n int32
		if indices.Signed {
			n = int32(int8(bytes[lane*width])) >> 7
		}
		for _, b := range bytes[lane*width:][:width] {
			n = n<<8 | int32(b)
		}
		f.checkBounds(p.addressOr(p.v).plus(int(n)*size), size, isStore)
	}
}

// offsets are those of up to four elements, in bytes: as a vector of words, and each alone.
type offsets struct {
	all   *ir.Value
	lanes []*ir.Value
}

func offsetsOf[I IntVector](f *Func, index I, element lanes.Ops) (chunks []offsets) {
	words, indices := lanes.On(f.b, mach.Uint32), lanesOf[I](f)
	n := min(element.Count(), indices.Count())
	for i, chunk := range indices.Words(f.use(index.register()))[:(n+3)/4] {
		c := offsets{all: words.ShiftLeft(chunk, bits.TrailingZeros(uint(element.Bytes())))}
		for lane := range min(4, n-4*i) {
			c.lanes = append(c.lanes, words.Lane(c.all, lane))
		}
		chunks = append(chunks, c)
	}
	return chunks
}

// LoadLE reads element i of little-endian data: [Ptr.Load], with the bytes of each lane reversed.
func (p Ptr[T]) LoadLE(i int) T { return swapBytes(p.Load(i)) }

// StoreLE writes element i of little-endian data: [Ptr.Store], with the bytes of each lane reversed.
func (p Ptr[T]) StoreLE(i int, v T) { p.Store(i, swapBytes(v)) }

func swapBytes[T Value](v T) T {
	t := typeOf[T]()
	if t.Pointer {
		t.Elem = mach.Uint32
	}
	return wrap[T](unary(lanes.Ops.ByteSwap, t.Elem, v.register()))
}
