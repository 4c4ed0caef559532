package dma

import (
	"fmt"

	"github.com/spagen/spu/spagen"
)

// Stream runs a kernel over arrays in main memory, a chunk at a time. Each array
// has two buffers in the local store: while the kernel works in one, the other is
// written back and filled again.
//
// Name the arrays with [In], [Out] and [InOut], then call [Stream.Run]. They may
// have any length and alignment, and no byte outside them is read or written. An
// output may be the very same array as an input, but must not overlap another in
// any other way.
type Stream struct {
	// Single gives each array one buffer, so that the kernel and the transfers take turns.
	Single bool

	f      *spagen.Func
	name   string
	chunk  int
	arrays []*array
	state  streamState
}

type streamState uint8

const (
	declaring streamState = iota
	inBody
	ended
)

// NewStream makes a stream whose chunks have so many items. An item is one element
// of each array, unless [Buffer.PerItem] says otherwise. A chunk of each array must
// be a multiple of 16 bytes, and is fastest as a multiple of 128.
//
// The buffers are zeroed data of the module, under symbols that start with name.
func NewStream(f *spagen.Func, name string, chunk int) *Stream {
	if chunk < 1 || chunk > localBytes {
		f.Module().Errorf("a chunk of %d items is out of range: use 1 to %d", chunk, localBytes)
		chunk = quadBytes
	}
	return &Stream{f: f, name: name, chunk: chunk}
}

// Buffer is the place of an array's chunks in the local store.
type Buffer[T spagen.Value] struct{ a *array }

// In adds an array that the kernel reads.
func In[T spagen.Value](s *Stream, p Ptr[T]) Buffer[T] { return add(s, p, &array{read: true}) }

// Out adds an array of which the kernel writes every element.
func Out[T spagen.Value](s *Stream, p Ptr[T]) Buffer[T] { return add(s, p, &array{written: true}) }

// InOut adds an array that the kernel changes in place.
func InOut[T spagen.Value](s *Stream, p Ptr[T]) Buffer[T] {
	return add(s, p, &array{read: true, written: true})
}

func add[T spagen.Value](s *Stream, p Ptr[T], a *array) Buffer[T] {
	s.expect(declaring, "an array is added to stream %s after Run")
	a.s, a.name = s, fmt.Sprintf("%s.%d", s.name, len(s.arrays))
	a.start, a.itemBytes, a.site = p.address, sizeOf[T](), s.f.Module().Here()
	s.arrays = append(s.arrays, a)
	return Buffer[T]{a}
}

// PerItem gives each item n elements of the array, as for pixels or structs, and returns b.
func (b Buffer[T]) PerItem(n int) Buffer[T] {
	s := b.a.s
	if n < 1 || n > localBytes {
		s.f.Module().Errorf("%d elements an item is out of range: use 1 to %d", n, localBytes)
	} else if s.expect(declaring, "PerItem is called after the Run of stream %s") {
		b.a.itemBytes = n * sizeOf[T]()
	}
	return b
}

// Local points to the current chunk, within the body of [Stream.Run]. It is aligned
// to 128 bytes, and in a memory group of its own.
//
// There is always room for a whole chunk. So the kernel may work in whole vectors
// past the end of a short one: what it reads there is undefined, and what it writes
// there is dropped.
func (b Buffer[T]) Local() spagen.Ptr[T] {
	s := b.a.s
	if !s.expect(inBody, "Local is used outside the body of stream %s") {
		return spagen.PtrTo[T](s.f.U32(0))
	}
	return spagen.PtrTo[T](b.a.current, s.f.MemGroup(b.a.name)).Aligned()
}

func (s *Stream) expect(state streamState, mistake string) bool {
	if s.state != state {
		s.f.Module().Errorf(mistake, s.name)
	}
	return s.state == state
}

// Chunk is the items that one run of a stream's body works on.
type Chunk struct {
	Start spagen.I32 // the index of the first
	Len   spagen.I32 // how many: at least one, and less than a whole chunk only in the last

	s *Stream
}

// Trips is how many trips of n items cover the chunk. The number n is a power of two
// that divides the stream's chunk.
func (c Chunk) Trips(n int) spagen.I32 {
	if !isPowerOfTwo(n) || c.s.chunk%n != 0 {
		errorf(c.Len, "%d items a trip is no power of two that divides the chunk of %d", n, c.s.chunk)
		return c.Len
	}
	return c.Len.Add(c.s.f.I32(int32(n - 1))).ShiftRight(log2(n))
}

// Run runs body on each chunk of the first n items, in order, or on none if n is
// zero or less. The outputs are in main memory when it ends, so body must not leave
// it by a Return, Break or Goto. A stream runs at one place in the code.
func (s *Stream) Run(n spagen.I32, body func(Chunk)) {
	if !s.expect(declaring, "stream %s is run twice") {
		return
	}
	f := s.f
	if body == nil {
		f.Module().Errorf("the body is nil")
		return
	}
	for _, a := range s.arrays {
		f.Module().At(a.site, a.allocate)
	}
	// Turn, 0 or 1, picks the buffers and the tags of a chunk.
	start, turn := spagen.NewVar(f.I32(0)), spagen.NewVar(f.I32(0))
	length := func(from spagen.I32) spagen.I32 { return n.Sub(from).Min(f.I32(int32(s.chunk))) }

	f.If(n.Cgti(0).Likely(), func() {
		if !s.Single {
			s.fetch(turn.Get(), length(start.Get()))
		}
		f.DoWhile(func(l *spagen.Loop) spagen.Cond {
			l.SetName("chunks")
			c, now := Chunk{start.Get(), length(start.Get()), s}, turn.Get()
			start.Set(c.Start.Add(c.Len))
			if s.Single {
				s.fetch(now, c.Len)
			} else {
				turn.Set(now.Xori(1))
				s.fetch(turn.Get(), length(start.Get()))
			}
			s.work(now, c, body)
			return start.Get().Lt(n).Likely()
		})
		tagStatus(f.U32(0b1111<<streamTags), updateAll)
	})
	s.state = ended
}

// An array that changes in place is refilled behind a barrier, since the put from the
// same buffer may still be under way. Such arrays have tags of their own and go
// last, so that the other gets keep the MFC busy meanwhile.
func (s *Stream) tag(turn spagen.I32, inPlace bool) Tag {
	if inPlace {
		return Tag{id: turn.Ai(streamTags + 2)}
	}
	return Tag{id: turn.Ai(streamTags)}
}

func (s *Stream) fetch(turn, items spagen.I32) {
	for _, a := range s.arrays {
		if a.read && !a.written {
			a.transfer(opGet, a.source, turn, items, s.tag(turn, false))
		}
	}
	tag := s.tag(turn, true).Barrier()
	for _, a := range s.arrays {
		if a.read && a.written {
			a.transfer(opGet, a.source, turn, items, tag)
			tag.order = 0
		}
	}
}

// work waits for a turn's gets, and so also for the puts that last used its buffers.
func (s *Stream) work(turn spagen.I32, c Chunk, body func(Chunk)) {
	tagStatus(s.f.U32(0b0101<<streamTags).Shl(turn.Unsigned()), updateAll)
	for _, a := range s.arrays {
		if a.current = a.buffer(turn); a.read {
			a.slide(slideDown, c.Len)
		}
	}
	s.state = inBody
	body(c)
	for _, a := range s.arrays {
		if a.written {
			a.slide(slideUp, c.Len)
			a.transfer(opPut, a.target, turn, c.Len, s.tag(turn, a.read))
		}
	}
}
