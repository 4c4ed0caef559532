package sim

import (
	"reflect"

	"github.com/spagen/spu/sim/internal/byteorder"
)

// A Slice is an array of numbers, or of arrays and structs of them, in main memory.
// There it has the SPU's byte order, and the layout that Go and C give it.
type Slice[T any] struct {
	// Addr is its address, a multiple of 64 KiB.
	Addr uint64

	data   []byte
	layout byteorder.Layout
}

// Place copies values to a new part of main memory. The type T must have a fixed size.
func Place[T any](mem *Memory, values []T) (Slice[T], error) {
	layout, err := byteorder.Of(reflect.TypeFor[T]())
	if err != nil {
		return Slice[T]{}, err
	}
	data := layout.Encode(reflect.ValueOf(values))
	return Slice[T]{mem.Add(data), data, layout}, nil
}

// Values returns a copy of the elements as they are now.
func (s Slice[T]) Values() []T { return s.decode(s.data) }

// At returns element i.
func (s Slice[T]) At(i int) T { return s.decode(s.element(i))[0] }

// Set stores element i, as the PPU would.
func (s Slice[T]) Set(i int, value T) {
	copy(s.element(i), s.layout.Encode(reflect.ValueOf(&value)))
}

func (s Slice[T]) size() int { return int(reflect.TypeFor[T]().Size()) }

func (s Slice[T]) element(i int) []byte {
	return s.data[:len(s.data):len(s.data)][i*s.size():][:s.size()]
}

func (s Slice[T]) decode(data []byte) []T {
	values := make([]T, len(data)/max(s.size(), 1))
	copy(byteorder.Memory(reflect.ValueOf(values)), s.layout.Swapped(data))
	return values
}
