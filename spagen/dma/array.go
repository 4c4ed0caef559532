package dma

import "github.com/spagen/spu/spagen"

// The MFC cannot change a byte's place in its quadword, and a kernel wants the
// vectors of all its arrays lined up. So a chunk of an array that starts some bytes,
// its skew, into a quadword arrives that far into its buffer, and slides down to
// the start. Results slide up again before they leave. Chunks are whole quadwords,
// so the skew is the same for each.

// An array is one of a stream's arrays in main memory, with its buffers.
type array struct {
	s             *Stream
	name          string
	site          spagen.Site
	read, written bool
	start         address
	itemBytes     int

	buffers        spagen.Symbol
	stride         int        // from one buffer to the other
	source, target addressVar // of the next get and the next put
	current        spagen.U32 // the buffer that the body works in
}

func (a *array) aligned() bool { return a.start.known && a.start.skew == 0 }

func (a *array) allocate() {
	m, bytes := a.s.f.Module(), int64(a.s.chunk)*int64(a.itemBytes)
	if bytes%quadBytes != 0 || bytes > localBytes {
		m.Errorf("a chunk of this array has %d bytes: use a multiple of 16 that fits the local store", bytes)
		bytes = 0
	}
	if !a.aligned() {
		bytes += quadBytes
	}
	a.stride = (int(bytes) + busBytes - 1) &^ (busBytes - 1)
	total := a.stride
	if !a.s.Single {
		total *= 2
	}
	a.buffers = m.Zeroed(a.name, total).Align(busBytes)
	a.source, a.target = newAddressVar(a.start), newAddressVar(a.start)
}

func (a *array) buffer(turn spagen.I32) spagen.U32 {
	f := a.s.f
	first := spagen.Addr[spagen.Quad](f, a.buffers).Addr()
	return first.Add(turn.Neg().Unsigned().And(f.U32(uint32(a.stride))))
}

func (a *array) skew() spagen.U32 {
	if a.start.known {
		return a.s.f.U32(uint32(a.start.skew))
	}
	return a.start.low.Andi(quadBytes - 1)
}

func (a *array) bytes(items spagen.I32) spagen.U32 {
	if isPowerOfTwo(a.itemBytes) {
		return items.Unsigned().ShiftLeft(log2(a.itemBytes))
	}
	return items.Unsigned().Mul(a.s.f.U32(uint32(a.itemBytes)))
}

// transfer moves the next items between a turn's buffer and main memory.
func (a *array) transfer(opcode uint32, next addressVar, turn, items spagen.I32, tag Tag) {
	bytes := a.bytes(items)
	move(opcode, a.buffer(turn).Add(a.skew()), next.get(), bytes, tag)
	next.advance(bytes)
}

type direction string

const (
	slideDown direction = "dma.slide_down"
	slideUp   direction = "dma.slide_up"
)

func (a *array) slide(d direction, items spagen.I32) {
	if f := a.s.f; !a.aligned() {
		f.If(a.skew().NonZero().Unlikely(), func() {
			f.Call(f.Module().Helper(string(d), d.define), spagen.PtrTo[spagen.U8x16](a.current), a.bytes(items), a.skew())
		})
	}
}

// define makes each quadword of a buffer from two neighbours.
func (d direction) define(f *spagen.Func) {
	buffer := spagen.PtrParam[spagen.U8x16](f, "buffer")
	bytes, skew := spagen.Param[spagen.U32](f, "bytes"), spagen.Param[spagen.U32](f, "skew")
	ahead := 1
	if d == slideUp {
		ahead, bytes, skew = 0, bytes.Add(skew), skew.Sfi(quadBytes)
	}
	indices := f.U32x4(0x00010203, 0x04050607, 0x08090a0b, 0x0c0d0e0f)
	pattern := spagen.As[spagen.Shuffle](indices.Add(spagen.As[spagen.U32x4](skew.Low8().Splat())))
	previous := spagen.NewVar(buffer.Load(0))
	f.Loop(bytes.Ai(quadBytes-1).ShiftRight(log2(quadBytes)).Signed(), func(l *spagen.Loop) {
		l.SetName("quadwords")
		l.MinTrip(1)
		p := buffer.Walk(l, 1)
		next := p.Load(ahead)
		p.Store(0, previous.Get().Shufb(next, pattern))
		previous.Set(next)
	})
}
