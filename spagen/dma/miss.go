package dma

import "github.com/spagen/spu/spagen"

// A slot is the place of one line in a cache.
type slot struct {
	c      *Cache
	offset spagen.U32             // in data
	tag    spagen.Ptr[spagen.U32] // its low word; the high one is a vector further
}

func (c *Cache) slot(offset spagen.U32) slot {
	way := offset.ShiftRight(log2(c.wayBytes()))
	word := way.Add(way.Andi(-lanes)) // past the high words of earlier ways
	return slot{c, offset, spagen.Cast[spagen.U32](c.tags(offset)).Index(word)}
}

func (s slot) local() spagen.U32 { return s.c.data(s.offset.Func()).Add(s.offset) }

// line is the address in main memory of what the slot holds.
func (s slot) line() address {
	return address{high: s.tag.Load(lanes), low: s.c.lineStart(s.tag.Load(0))}
}

func (c *Cache) lineStart(low spagen.U32) spagen.U32 {
	return low.Andc(low.Func().U32(uint32(c.Line - 1)))
}

func (s slot) isDirty() spagen.Cond {
	bits := s.c.dirty(s.offset)
	union := bits.Load(0)
	for i := 1; i < s.c.Line/s.c.grain(); i++ {
		union = union.Or(bits.Load(i))
	}
	return union.Orx().NonZero()
}

// writeBack starts to put the slot's dirty bytes, from a copy of its line.
func (s slot) writeBack(from spagen.U32, to address) {
	s.offset.Func().Call(s.c.helper("write_back", s.c.defineWriteBack), s.offset, from, to.high, to.low)
}

// defineMiss defines what lookUp calls. A dirty line leaves by way of the spare, so
// that its puts run beside the get and not before it.
func (c *Cache) defineMiss(f *spagen.Func) {
	a, tag := addressParam(f), Tag{id: f.I32(cacheTag)}
	inWay := a.low.And(f.U32(uint32(c.wayBytes() - 1)))
	oldest := part[spagen.U8](c, f, "oldest").Index(inWay.ShiftRight(log2(c.Line)))
	way := oldest.Load(0).Widen()
	offset := way.ShiftLeft(log2(c.wayBytes())).Add(inWay)
	s, spare := c.slot(c.lineStart(offset)), part[spagen.Quad](c, f, "spare")

	dirty := s.isDirty()
	f.If(dirty, func() {
		line := spagen.PtrTo[spagen.Quad](s.local(), c.group(f, "data"))
		step := c.grain() / quadBytes
		f.Loop(f.I32(int32(c.Line/c.grain())), func(l *spagen.Loop) {
			for i := range step {
				spare.Walk(l, step).Store(i, line.Walk(l, step).Load(i))
			}
		})
	})
	command(f.U32(opGet), s.local(), address{high: a.high, low: c.lineStart(a.low)}, f.U32(uint32(c.Line)), tag.id)
	f.If(dirty, func() { s.writeBack(spare.Addr(), s.line()) })

	s.tag.Store(0, a.low.Or(f.U32(uint32(c.Line-1))))
	s.tag.Store(lanes, a.high)
	oldest.Store(0, way.Ai(1).Andi(c.Ways-1).Low8())
	c.misses(f).Store(0, c.Misses(f).Ai(1))
	Wait(tag)
	f.Return(c.data(f).Add(offset))
}

// defineWriteBack puts each run of dirty bytes of a line, and marks the line clean.
func (c *Cache) defineWriteBack(f *spagen.Func) {
	dirty := c.dirty(spagen.Param[spagen.U32](f, "offset"))
	from, to := spagen.Param[spagen.U32](f, "from"), addressParam(f)
	f.Loop(f.I32(int32(c.Line/c.grain())), func(l *spagen.Loop) {
		l.SetName("grains")
		dirty := dirty.Walk(l, 1)
		bits, at := spagen.NewVar(dirty.Load(0)), spagen.NewVar(l.Index().Unsigned().ShiftLeft(log2(c.grain())))
		dirty.Store(0, f.U32x4(0))
		skip := func(n spagen.U32) {
			bits.Set(bits.Get().Shlqbybi(n).Shlqbi(n))
			at.Set(at.Get().Add(n))
		}
		f.While(func() spagen.Cond { return bits.Get().Orx().NonZero() }, func(l *spagen.Loop) {
			l.SetName("runs")
			skip(leadingZeros(bits.Get()))
			run := leadingZeros(bits.Get().Not())
			move(opPut, from.Add(at.Get()), address{high: to.high, low: to.low.Add(at.Get())}, run, Tag{id: f.I32(cacheTag)})
			skip(run)
		})
	})
}

// leadingZeros counts over all 128 bits.
func leadingZeros(v spagen.U32x4) spagen.U32 {
	words := v.Ceqi(0).Not().Gb().Clz().Ai(lanes - 32)
	return words.ShiftLeft(5).Add(v.Clz().Shlqby(words.ShiftLeft(2)).Lane(0))
}

func (c *Cache) defineFlush(f *spagen.Func) {
	f.Loop(f.I32(int32(c.Size/c.Line)), func(l *spagen.Loop) {
		l.SetName("lines")
		s := c.slot(l.Index().Unsigned().ShiftLeft(log2(c.Line)))
		f.If(s.isDirty().Unlikely(), func() { s.writeBack(s.local(), s.line()) })
	})
	tags := part[spagen.U32x4](c, f, "tags")
	f.Loop(f.I32(int32(c.sets()*c.tagQuads())), func(l *spagen.Loop) {
		l.SetName("tags")
		tags.Walk(l, 2).Store(0, f.U32x4(0))
	})
	Wait(Tag{id: f.I32(cacheTag)})
}
